package octal

import "math/bits"

// A window is a sliding-window mex over the moves that do not split a heap. From one heap
// to the next, a range of amounts such as 1 to 1000 gains one option and loses one.
type window struct {
	moves []int32 // how many lead to each value
	mex   int     // the least value that none leads to

	// candidates has every value that no move leads to, so the search for the mex can skip
	// the rest. A value that has gained a move stays in it until that search meets it.
	candidates bitSet

	ranges   []amountRange // of the moves that leave one heap
	emptiers []int         // the amounts still to come whose move can take a whole heap
	emptied  bool          // whether the current heap can be taken whole
}

type amountRange struct{ least, most int }

func newWindow(g Game) (w window) {
	for _, r := range g.rules {
		repeated := len(w.emptiers) > 0 && w.emptiers[len(w.emptiers)-1] == r.amount
		if r.leaves&noHeap != 0 && !repeated {
			w.emptiers = append(w.emptiers, r.amount)
		}
		if r.leaves&oneHeap == 0 {
			continue
		}
		if n := len(w.ranges); n > 0 && r.amount <= w.ranges[n-1].most+1 {
			w.ranges[n-1].most = r.amount
		} else {
			w.ranges = append(w.ranges, amountRange{r.amount, r.amount})
		}
	}
	return w
}

// slide moves on to the heap that follows values, all of which are below bound.
func (w *window) slide(values []uint32, bound int) {
	for len(w.moves) <= bound {
		w.candidates.grow(len(w.moves))
		w.candidates.add(len(w.moves))
		w.moves = append(w.moves, 0)
	}
	heap, moves, mex := len(values), w.moves, w.mex
	if w.emptied {
		moves[0]--
	}
	w.emptied = len(w.emptiers) > 0 && w.emptiers[0] == heap
	if w.emptied {
		moves[0]++
		w.emptiers = w.emptiers[1:]
	}
	if moves[0] == 0 {
		w.candidates.add(0)
		mex = 0
	}
	for _, r := range w.ranges {
		if heap <= r.least {
			break
		}
		moves[values[heap-r.least]]++
		if gone := heap - r.most - 1; gone > 0 {
			value := int(values[gone])
			moves[value]--
			if moves[value] == 0 {
				w.candidates.add(value)
				if value < mex {
					mex = value
				}
			}
		}
	}
	for moves[mex] > 0 {
		w.candidates.remove(mex)
		mex = w.candidates.next(mex)
	}
	w.mex = mex
}

// A bitSet is a set of numbers with two levels, so that a search skips 4096 of them at a step.
type bitSet struct {
	words   []uint64 // a bit for each number
	summary []uint64 // a bit for each word that is not zero
}

// grow makes room for the numbers up to n.
func (s *bitSet) grow(n int) {
	for len(s.words) <= n/64 {
		s.words = append(s.words, 0)
	}
	for len(s.summary) <= n/64/64 {
		s.summary = append(s.summary, 0)
	}
}

func (s *bitSet) add(n int) {
	word := uint(n) / 64
	s.words[word] |= 1 << (uint(n) % 64)
	s.summary[word/64] |= 1 << (word % 64)
}

func (s *bitSet) remove(n int) {
	word := uint(n) / 64
	s.words[word] &^= 1 << (uint(n) % 64)
	if s.words[word] == 0 {
		s.summary[word/64] &^= 1 << (word % 64)
	}
}

// next returns the least member. There must be one, and none may be below from.
func (s *bitSet) next(from int) int {
	group := from / 64 / 64
	for s.summary[group] == 0 {
		group++
	}
	word := 64*group + bits.TrailingZeros64(s.summary[group])
	return 64*word + bits.TrailingZeros64(s.words[word])
}
