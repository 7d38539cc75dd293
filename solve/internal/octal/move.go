package octal

import (
	"errors"
	"fmt"

	"github.com/nimsum/nimsum/solve/internal/pattern"
)

// A Move takes an amount from one heap, and leaves no, one or two heaps in its place.
type Move struct {
	Heap  int // its index
	Take  int64
	Leave []int64
}

// Known is what is known of a game's values: those that Search has given, and how they go on.
type Known struct {
	Values []uint32
	Period Period        // counts only if it is proved
	Rule   *pattern.Rule // or nil
}

// at returns -1 for a heap whose value is not known.
func (k Known) at(heap int64) int64 {
	switch {
	case heap < 0:
	case heap < int64(len(k.Values)):
		return int64(k.Values[heap])
	case k.Period.Proved:
		start := int64(k.Period.Start)
		return int64(k.Values[start+(heap-start)%int64(k.Period.Length)])
	case k.Rule != nil:
		if value, ok := k.Rule.At(heap); ok && value >= 0 {
			return value
		}
	}
	return -1
}

// WinningMove returns a move that wins the position, if there is one. A heap whose value is not
// known is an error. It takes time linear in the values, for each heap and rule.
func (g Game) WinningMove(known Known, heaps []int64) (move Move, ok bool, err error) {
	var sum int64
	for _, heap := range heaps {
		if known.at(heap) < 0 {
			return Move{}, false, fmt.Errorf("heap %d is outside the table, which ends at %d with no period proved or rule to go by", heap, len(known.Values)-1)
		}
		sum ^= known.at(heap)
	}
	if sum == 0 {
		return Move{}, false, nil
	}
	for i, heap := range heaps {
		want := known.at(heap) ^ sum
		if want >= known.at(heap) { // by the mex, a heap can reach every lesser value
			continue
		}
		leave := g.leaveByRules(known, heap, want)
		if leave == nil && g.Recurs() {
			leave = g.leaveByTail(known, heap, want)
		}
		if leave != nil {
			move = Move{i, heap, leave}
			for _, part := range leave {
				move.Take -= part
			}
			return move, true, nil
		}
	}
	return Move{}, false, errors.New("by the rule the first player wins, but no move was found to bear that out")
}

// leaveByRules returns the heaps that a move to the wanted value leaves, or nil if there is none.
func (g Game) leaveByRules(known Known, heap, want int64) []int64 {
	for _, r := range g.rules {
		left := heap - int64(r.amount)
		if left == 0 && r.leaves&noHeap != 0 && want == 0 {
			return []int64{}
		}
		if left > 0 && r.leaves&oneHeap != 0 && known.at(left) == want {
			return []int64{left}
		}
		if r.leaves&twoHeaps == 0 {
			continue
		}
		// Past the table, the splits only repeat.
		for part := int64(1); part <= left/2 && part <= int64(len(known.Values)); part++ {
			if known.at(part)^known.at(left-part) == want {
				return []int64{part, left - part}
			}
		}
	}
	return nil
}

// leaveByTail is leaveByRules for the amounts without limit. It looks for the heaps that
// have the right value, and then asks whether a move can leave them.
func (g Game) leaveByTail(known Known, heap, want int64) []int64 {
	if want == 0 && g.tail.leaves(heap)&noHeap != 0 {
		return []int64{}
	}
	tabulated := map[int64][]int64{}
	for size, value := range known.Values[1:] {
		tabulated[int64(value)] = append(tabulated[int64(value)], int64(size+1))
	}
	// beside returns a heap of some value that a move can leave beside another part, or else 0.
	beside := func(part, value int64, leaves byte) int64 {
		sizes := tabulated[value]
		if known.Rule != nil {
			sizes = append(known.Rule.RisingTo(value), sizes...)
		}
		for _, size := range sizes {
			if size > 0 && g.tail.leaves(heap-part-size)&leaves != 0 {
				return size
			}
		}
		return 0
	}
	if size := beside(0, want, oneHeap); size > 0 {
		return []int64{size}
	}
	for part := int64(1); part < heap && part < int64(len(known.Values)); part++ {
		if size := beside(part, want^known.at(part), twoHeaps); size > 0 {
			return []int64{part, size}
		}
	}
	return nil
}
