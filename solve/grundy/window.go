package grundy

// A window is a sliding-window mex over the moves that do not split a heap. From one heap
// to the next, a range of amounts such as 1 to 1000 gains one option and loses one.
type window struct {
	moves []int32 // how many lead to each value
	mex   int     // the least value that none leads to

	ranges   []amountRange // of the moves that leave one heap
	emptiers []int         // the amounts still to come whose move can take a whole heap
	emptied  bool          // whether the current heap can be taken whole
}

type amountRange struct{ least, most int }

func newWindow(g Game) (w window) {
	for _, r := range g.rules {
		if n := len(w.emptiers); r.leaves&noHeap != 0 && (n == 0 || w.emptiers[n-1] != r.amount) {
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
		w.moves = append(w.moves, 0)
	}
	heap, moves, mex := len(values), w.moves, w.mex
	if w.emptied {
		moves[0]--
	}
	if w.emptied = len(w.emptiers) > 0 && w.emptiers[0] == heap; w.emptied {
		moves[0], w.emptiers = moves[0]+1, w.emptiers[1:]
	}
	if moves[0] == 0 {
		mex = 0
	}
	for _, r := range w.ranges {
		if heap <= r.least {
			break
		}
		moves[values[heap-r.least]]++
		if gone := heap - r.most - 1; gone > 0 {
			if moves[values[gone]]--; moves[values[gone]] == 0 && int(values[gone]) < mex {
				mex = int(values[gone])
			}
		}
	}
	for moves[mex] > 0 {
		mex++
	}
	w.mex = mex
}
