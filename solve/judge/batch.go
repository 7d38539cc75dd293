package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

// A batch is a run of POJ 1704 boards on its way from text to verdicts.
type batch struct {
	numbers []uint32 // for each board, a count and that many cells
	boards  int      // begun in numbers
	broken  bool     // whether reading ended at a fault

	stairs solve.Staircase
	sums   []uint32   // of the boards before the first bad one
	used   int        // numbers in those boards
	text   [2048]byte // verdicts on their way out
}

const fullBatch = 1 << 15 // numbers

// run answers boards until they are done, a write fails or one is bad. rest is
// what was read from the bad one on.
func (b *batch) run(in *fastio.Scanner, out *fastio.Writer, boards int64) (answered int64, rest []uint32) {
	for answered < boards && out.Err() == nil {
		b.fill(in, fullBatch, boards-answered)
		b.solve()
		b.write(out)
		if answered += int64(len(b.sums)); b.broken || len(b.sums) < b.boards {
			return answered, b.numbers[b.used:]
		}
	}
	return answered, nil
}

// prepare sizes b for any batch of moderate boards, so that allocations do not
// depend on how many there are. Pages cost nothing until they are touched.
func (b *batch) prepare() {
	if b.sums == nil {
		b.numbers, b.sums = make([]uint32, 0, fullBatch+fullBatch/2), make([]uint32, 0, fullBatch)
	}
}

// fill reads whole boards until it has limit of them, or size numbers, which is
// at most fullBatch. It asks only for numbers that must be there, the cells still
// missing and a count for each board to come, so it stops at a board's end.
func (b *batch) fill(in *fastio.Scanner, size int, limit int64) {
	b.prepare()
	numbers, boards := b.numbers[:0], 0
	b.broken = false
	for nextCount := 0; !b.broken; {
		goal := nextCount // the end of the latest board
		if room, toCome := size-nextCount, limit-int64(boards); room > 0 && toCome < int64(room) {
			goal += int(toCome)
		} else if room > 0 {
			goal = size
		}
		have := len(numbers)
		if have == goal {
			break
		}
		numbers = grow.Toward(numbers, goal)
		numbers = numbers[:have+in.Uint32Batch(numbers[have:])]
		b.broken = len(numbers) == have
		for ; nextCount < len(numbers); boards++ {
			if numbers[nextCount] > maxList {
				b.broken = true
				break
			}
			nextCount += 1 + int(numbers[nextCount])
		}
	}
	b.numbers, b.boards = numbers, boards
}

func (b *batch) solve() {
	solved, used := b.stairs.Sums(b.sums[:b.boards], b.numbers)
	b.sums, b.used = b.sums[:solved], used
}

// write has no branch on the winner, which could not be predicted. It copies a
// whole longer verdict's worth of bytes, and advances by the right one's length.
func (b *batch) write(out *fastio.Writer) {
	var verdicts [2][16]byte
	copy(verdicts[0][:], bobWins)
	copy(verdicts[1][:], georgiaWins)
	n := 0
	for _, sum := range b.sums {
		if n > len(b.text)-len(georgiaWins) {
			out.Write(b.text[:n])
			n = 0
		}
		won := int(-int64(sum) >> 63 & 1)
		line := (*[17]byte)(b.text[n : n+17])
		*(*[16]byte)(line[:]), line[16] = verdicts[won], '\n'
		n += len(bobWins) + won*(len(georgiaWins)-len(bobWins))
	}
	out.Write(b.text[:n])
}
