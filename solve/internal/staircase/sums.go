package staircase

import "github.com/nimsum/nimsum/solve/radix"

// A Solver solves boards whose pieces come in any order. Its zero value is ready to use.
type Solver struct {
	sorter radix.Sorter[uint32]
	bitmap []uint64
}

// Sum sorts cells and returns their Sum.
func (s *Solver) Sum(cells []uint32) (sum uint32, legal bool) {
	if hasKernels() || !s.bitmapSort(cells) {
		s.sorter.Sort(cells)
	}
	return Sum(cells)
}

// Sums solves a run of boards, each a count followed by that many cells, and is
// faster than Sum when they are small. It stops when sums is full, or at a board
// that is incomplete or that Sum rejects. It returns how many sums it stored and
// how many numbers their boards took. It may reorder a board's cells.
func (s *Solver) Sums(sums, boards []uint32) (solved, used int) {
	for {
		count, size := smallSums(sums[solved:], boards[used:])
		solved += count
		used += size
		if solved == len(sums) || used == len(boards) {
			return solved, used
		}
		incomplete := uint(boards[used]) >= uint(len(boards)-used)
		if incomplete {
			return solved, used
		}
		cells := boards[used+1:][:boards[used]]
		sum, ok := s.Sum(cells)
		if !ok {
			return solved, used
		}
		sums[solved] = sum
		solved++
		used += 1 + len(cells)
	}
}
