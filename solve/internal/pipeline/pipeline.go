// Package pipeline is the fast path for a long POJ 1704 input. It takes the same
// five steps as package judge does for one board, but for many boards at once:
// in batches on one goroutine (Batcher), or in chunks on several (Workers).
//
// It words no errors. It stops at the first board that it cannot answer, and
// returns what it has read of that board, for judge to read again.
package pipeline

import "github.com/nimsum/nimsum/solve/internal/staircase"

// A Format is what the pipeline needs to know of the judge's input and output.
type Format struct {
	MaxPieces uint32 // on a board; below 2^30
	Lost, Won string // the lines for a nim-sum of zero and for any other; up to maxVerdict bytes
}

// A Stop says where the pipeline stopped.
type Stop struct {
	// Left is the number of boards that have no verdict.
	Left int64
	// Rest is the numbers that were read past the last verdict. If they hold a
	// whole board, its cells may be in another order, unless one of them is 0.
	Rest []uint32
	// Batch is how many numbers the Scanner's latest batch had. They end where
	// Rest does, and include any number in it that is out of range.
	Batch int
}

// missingCells returns how many more cells the board at the start of numbers
// needs: none if numbers is empty, and less than none if more follows the board.
func missingCells(numbers []uint32) int {
	if len(numbers) == 0 {
		return 0
	}
	return 1 + int(numbers[0]) - len(numbers)
}

// beforeZeroCell returns how many numbers come before the first cell that is 0,
// given the index of the first count. It runs before the sort, which would lose
// the place that an error must name.
func beforeZeroCell(numbers []uint32, firstCount int) int {
	if staircase.HasZero(numbers) {
		nextCount := int64(firstCount)
		for i, number := range numbers {
			if int64(i) == nextCount {
				nextCount += 1 + int64(number)
			} else if number == 0 {
				return i
			}
		}
	}
	return len(numbers)
}
