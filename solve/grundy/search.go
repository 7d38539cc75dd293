package grundy

// Search tabulates the heaps from 0 until the period is proved, or up to limit.
// It returns the values, no more than the proof needs, and their period. Now and
// then it calls progress, unless that is nil, with the heap that it has reached.
//
// n heaps take O(n²) time if a move can leave two, else O(n) for each amount.
func (g Game) Search(limit int, progress func(heap int)) ([]uint32, Period) {
	t := table{Game: g, bound: 1}
	if g.canSplit() {
		t.splits = make([][]bool, g.reach()+1)
	}
	for nextCheck := 16; len(t.values) <= limit; {
		if t.extend(); len(t.values) == nextCheck || len(t.values) > limit {
			if period := g.prove(t.values); period.Proved {
				return t.values[:g.proofLength(period)], period
			}
			nextCheck += nextCheck / 8
		}
		if progress != nil && len(t.values)%1024 == 0 {
			progress(len(t.values))
		}
	}
	if limit < g.reach() { // some moves have not come into play yet
		return t.values, Period{}
	}
	return t.values, Observe(t.values)
}

// Values is Search for all the heaps from 0 to n, even if fewer prove the period.
func (g Game) Values(n int, progress func(heap int)) ([]uint32, Period) {
	values, period := g.Search(n, progress)
	for len(values) <= n {
		values = append(values, values[len(values)-period.Length])
	}
	return values, period
}

// A table is the values of a game so far.
type table struct {
	Game
	values []uint32
	bound  int // a power of two above every value, and so above every XOR of them
	// What splitting a heap can be worth, for the latest sizes, modulo its length.
	// All rules that split share it, so they cost no more than one.
	splits [][]bool
	seen   []int // for each value, the latest heap with such a move, plus one
}

// extend adds the next heap's value.
func (t *table) extend() {
	heap := len(t.values)
	if len(t.seen) <= t.bound {
		t.seen = make([]int, t.bound+1)
	}
	if t.splits != nil {
		t.splits[heap%len(t.splits)] = splitValues(t.splits[heap%len(t.splits)], t.values, t.bound)
	}
	for _, r := range t.rules {
		left := heap - r.amount
		if left == 0 && r.leaves&noHeap != 0 {
			t.seen[0] = heap + 1
		}
		if left > 0 && r.leaves&oneHeap != 0 {
			t.seen[t.values[left]] = heap + 1
		}
		if left > 1 && r.leaves&twoHeaps != 0 {
			for value, possible := range t.splits[left%len(t.splits)] {
				if possible {
					t.seen[value] = heap + 1
				}
			}
		}
	}
	mex := 0
	for t.seen[mex] == heap+1 {
		mex++
	}
	if t.values = append(t.values, uint32(mex)); mex == t.bound {
		t.bound *= 2
	}
}

// splitValues marks, in found's memory, what two heaps that sum to len(values)
// can be worth.
func splitValues(found []bool, values []uint32, bound int) []bool {
	found = append(found[:0], make([]bool, bound)...)
	small, large := 1, len(values)-1
	for ; small+6 <= large; small, large = small+4, large-4 {
		a, b := (*[4]uint32)(values[small:]), (*[4]uint32)(values[large-3:])
		w, x, y, z := a[0]^b[3], a[1]^b[2], a[2]^b[1], a[3]^b[0]
		found[w], found[x], found[y], found[z] = true, true, true, true
	}
	for ; small <= large; small, large = small+1, large-1 {
		found[values[small]^values[large]] = true
	}
	return found
}
