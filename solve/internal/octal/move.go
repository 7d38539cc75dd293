package octal

import "fmt"

// A Move takes an amount from one heap, and leaves no, one or two heaps in its place.
type Move struct {
	Heap  int // its index
	Take  int
	Leave []int64
}

// WinningMove returns a move that wins the position, if there is one. values and period
// are what Search has given. A heap beyond the values is an error, unless the period is
// proved. It takes time linear in len(values), for each heap and rule.
func (g Game) WinningMove(values []uint32, period Period, heaps []int64) (move Move, ok bool, err error) {
	valueOf := func(heap int64) uint32 {
		if heap >= int64(len(values)) {
			heap = int64(period.Start) + (heap-int64(period.Start))%int64(period.Length)
		}
		return values[heap]
	}
	var sum uint32
	for _, heap := range heaps {
		known := heap < int64(len(values)) || period.Proved
		if heap < 0 || !known {
			return Move{}, false, fmt.Errorf("heap %d is outside the table, which ends at %d with no period proved", heap, len(values)-1)
		}
		sum ^= valueOf(heap)
	}
	for i, heap := range heaps {
		want := valueOf(heap) ^ sum
		if want >= valueOf(heap) { // by the mex, a heap can reach every lesser value
			continue
		}
		for _, r := range g.rules {
			left := heap - int64(r.amount)
			if left == 0 && r.leaves&noHeap != 0 && want == 0 {
				return Move{i, r.amount, []int64{}}, true, nil
			}
			if left > 0 && r.leaves&oneHeap != 0 && valueOf(left) == want {
				return Move{i, r.amount, []int64{left}}, true, nil
			}
			if r.leaves&twoHeaps == 0 {
				continue
			}
			// Past the table, the splits only repeat.
			for part := int64(1); part <= left/2 && part <= int64(len(values)); part++ {
				if valueOf(part)^valueOf(left-part) == want {
					return Move{i, r.amount, []int64{part, left - part}}, true, nil
				}
			}
		}
	}
	return Move{}, false, nil
}
