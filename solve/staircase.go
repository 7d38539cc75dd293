package solve

import "github.com/nimsum/nimsum/solve/internal/staircase"

// StaircaseSum returns the nim-sum of a position of staircase Nim (POJ 1704),
// where a turn slides a piece left along a strip, never onto or past another.
// The player to move loses exactly when the sum is zero.
//
// Pair the pieces from the right, the last with the wall if need be. A move of
// a pair's left piece can be copied by its right piece, so only the gaps inside
// pairs count, each as a Nim heap.
//
// cells must be positive and strictly increasing. It takes O(n) time.
func StaircaseSum(cells []uint32) uint32 {
	sum, legal := staircase.Sum(cells)
	require(legal, "a staircase needs positive, strictly increasing cells")
	return sum
}

// A Slide moves the piece on one cell to another.
type Slide struct{ From, To uint32 }

// StaircaseMove finds the rightmost counted gap that can be narrowed so as to
// make the nim-sum zero. Its domain and cost are those of StaircaseSum.
func StaircaseMove(cells []uint32) (move Slide, ok bool) {
	sum := StaircaseSum(cells)
	for i := len(cells) - 1; i >= 0 && sum != 0; i -= 2 {
		free := cells[i] - 1
		if i > 0 {
			free -= cells[i-1]
		}
		if narrowed := free ^ sum; narrowed < free {
			return Slide{cells[i], cells[i] - (free - narrowed)}, true
		}
	}
	return Slide{}, false
}

// Staircase solves staircase Nim for pieces that come in any order.
type Staircase struct {
	solver staircase.Solver
}

// Sum sorts cells and returns their StaircaseSum. If a cell is zero or has two
// pieces, ok is false. It takes O(n) time.
func (s *Staircase) Sum(cells []uint32) (sum uint32, ok bool) { return s.solver.Sum(cells) }
