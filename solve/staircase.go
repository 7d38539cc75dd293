package solve

import "github.com/nimsum/nimsum/solve/radix"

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
	var sum uint32
	if len(cells)%2 == 1 {
		sum, cells = cells[0]-1, cells[1:]
	}
	for ; len(cells) >= 8; cells = cells[8:] {
		sum ^= gap(cells[0], cells[1]) ^ gap(cells[2], cells[3]) ^ gap(cells[4], cells[5]) ^ gap(cells[6], cells[7])
	}
	for ; len(cells) >= 2; cells = cells[2:] {
		sum ^= gap(cells[0], cells[1])
	}
	return sum
}

// gap counts the free cells between two pieces.
func gap(left, right uint32) uint32 { return right - left - 1 }

// Staircase solves staircase Nim for pieces that come in any order.
type Staircase struct {
	sorter radix.Sorter[uint32]
}

// Sum sorts cells and returns their StaircaseSum. If a cell is zero or has two
// pieces, ok is false. It takes O(n) time.
func (s *Staircase) Sum(cells []uint32) (sum uint32, ok bool) {
	s.sorter.Sort(cells)
	return StaircaseSum(cells), risesFromZero(cells)
}

// Sums solves a run of boards, each a count followed by that many cells, and is
// faster than Sum when they are small. It stops when sums is full, or at a board
// that is incomplete or that Sum rejects. It returns how many sums it stored and
// how many numbers their boards took. It may reorder a board's cells.
func (s *Staircase) Sums(sums, boards []uint32) (solved, used int) {
	for {
		count, size := smallSums(sums[solved:], boards[used:])
		solved, used = solved+count, used+size
		if solved == len(sums) || used == len(boards) || uint(boards[used]) >= uint(len(boards)-used) {
			return solved, used
		}
		cells := boards[used+1:][:boards[used]]
		sum, ok := s.Sum(cells)
		if !ok {
			return solved, used
		}
		sums[solved] = sum
		solved, used = solved+1, used+1+len(cells)
	}
}

// risesFromZero reports whether sorted cells are positive and distinct.
func risesFromZero(cells []uint32) bool {
	var left uint32
	for ; len(cells) >= 4; left, cells = cells[3], cells[4:] {
		if left == cells[0] || cells[0] == cells[1] || cells[1] == cells[2] || cells[2] == cells[3] {
			return false
		}
	}
	for _, cell := range cells {
		if cell == left {
			return false
		}
		left = cell
	}
	return true
}
