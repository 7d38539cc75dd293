package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
)

// A batch is a run of POJ 1704 boards on its way from text to verdicts.
type batch struct {
	numbers []uint32 // for each board, a count and that many cells
	boards  int      // begun in numbers
	broken  bool     // whether reading ended at a fault

	solved, used int // boards before the first bad one, and their numbers
	verdicts     []byte

	stairs solve.Staircase
	sums   [256]uint32
}

// fill reads whole boards until it has about size numbers or limit boards. It
// asks only for numbers that must be there, a count for each board to come and
// the cells still missing, so it never reads past a board's end.
func (b *batch) fill(in *fastio.Scanner, size int, limit int64) {
	numbers, boards := b.numbers[:0], 0
	b.broken = false
	for nextCount := 0; !b.broken; {
		goal := nextCount
		if goal < size {
			if goal = size; limit-int64(boards) < int64(size-nextCount) {
				goal = nextCount + int(limit) - boards
			}
		}
		have := len(numbers)
		if have == goal {
			break
		}
		numbers = extend(numbers, goal)
		numbers = numbers[:have+in.Uint32Batch(numbers[have:])]
		b.broken = len(numbers) == have
		for ; nextCount < len(numbers); boards++ {
			if numbers[nextCount] > maxPieces {
				b.broken = true
				break
			}
			nextCount += 1 + int(numbers[nextCount])
		}
	}
	b.numbers, b.boards = numbers, boards
}

// solve words the verdicts of the boards before the first bad one.
func (b *batch) solve() {
	b.solved, b.used, b.verdicts = 0, 0, b.verdicts[:0]
	for {
		solved, used := b.stairs.Sums(b.sums[:], b.numbers[b.used:])
		if solved == 0 {
			return
		}
		b.solved, b.used = b.solved+solved, b.used+used
		b.verdicts = appendVerdicts(b.verdicts, b.sums[:solved])
	}
}

// appendVerdicts has no branch on the winner, which could not be predicted. It
// copies 16 bytes, enough for either verdict but for a line end, then ends the line.
func appendVerdicts(text []byte, sums []uint32) []byte {
	var verdicts [2][16]byte
	copy(verdicts[0][:], bobWins)
	copy(verdicts[1][:], georgiaWins)
	n := len(text)
	for need := n + len(georgiaWins)*len(sums); len(text) < need; {
		text = extend(text, need)
	}
	for _, sum := range sums {
		won := int(-int64(sum) >> 63 & 1)
		line := (*[17]byte)(text[n : n+17])
		*(*[16]byte)(line[:]), line[16] = verdicts[won], '\n'
		n += len(bobWins) + won*(len(georgiaWins)-len(bobWins))
	}
	return text[:n]
}
