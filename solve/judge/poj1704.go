package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
)

var (
	poj1704Boards    = field{"T", span{0, maxInt64}, span{1, 20}}
	poj1704Pieces    = field{"n", span{0, 1e8}, span{1, 1000}}
	poj1704Positions = field{"positions", span{1, maxUint32}, span{1, 10000}}
)

var poj1704Manual = manual{
	rules: `Pieces stand on distinct cells of a strip numbered from 1. A turn slides one
piece left, never onto or past another and never off the strip. Georgia
starts, and whoever cannot move loses.`,
	input:   "T, then for each of T boards: n and n positions, in any order.",
	output:  `For each board, "Georgia will win" or "Bob will win".`,
	fields:  []*field{&poj1704Boards, &poj1704Pieces, &poj1704Positions},
	example: "2\n2\n4 3\n3\n7 2 4\n",
	answer:  "Bob will win\nGeorgia will win\n",
}

// POJ1704 is the Game of Georgia and Bob.
type POJ1704 struct {
	stairs solve.Staircase
	cells  []uint32 // sorted
	sum    uint32

	sums     [256]uint32
	verdicts [256 * verdictRoom]byte
}

func (g *POJ1704) countCases(in *reader) int64 { return in.number(&poj1704Boards) }

func (g *POJ1704) read(in *reader) {
	g.cells = in.uint32s(&poj1704Positions, in.count(&poj1704Pieces, &poj1704Positions), g.cells)
	var ok bool
	if g.sum, ok = g.stairs.Sum(g.cells); !ok {
		cell, _ := firstRepeat(g.cells)
		in.refuse("two pieces on cell %d", cell)
	}
}

func (g *POJ1704) answer(out *fastio.Writer) {
	g.sums[0] = g.sum
	g.writeVerdicts(out, 1)
}

func (g *POJ1704) answerAhead(text *textSource, out *fastio.Writer, limit int64) (done int64) {
	for done < limit && out.Err() == nil {
		sums := g.sums[:]
		if limit-done < int64(len(sums)) {
			sums = sums[:limit-done]
		}
		solved, used := g.stairs.Sums(sums, text.peek())
		if solved == 0 {
			break
		}
		g.writeVerdicts(out, solved)
		text.taken += used
		done += int64(solved)
	}
	return done
}

const verdictRoom = 17

var poj1704Verdicts = [2]struct {
	text [verdictRoom]byte
	size int
}{
	{[verdictRoom]byte{'B', 'o', 'b', ' ', 'w', 'i', 'l', 'l', ' ', 'w', 'i', 'n', '\n'}, 13},
	{[verdictRoom]byte{'G', 'e', 'o', 'r', 'g', 'i', 'a', ' ', 'w', 'i', 'l', 'l', ' ', 'w', 'i', 'n', '\n'}, 17},
}

// writeVerdicts answers for the first n sums. Either verdict is copied as the
// same number of bytes, because a branch on the winner cannot be predicted.
func (g *POJ1704) writeVerdicts(out *fastio.Writer, n int) {
	size := 0
	for _, sum := range g.sums[:n] {
		verdict := &poj1704Verdicts[-int64(sum)>>63&1]
		text := verdict.text
		*(*[verdictRoom]byte)(g.verdicts[size:]) = text
		size += verdict.size
	}
	out.Write(g.verdicts[:size])
}

// firstRepeat returns the least value that sorted holds twice.
func firstRepeat(sorted []uint32) (value uint32, found bool) {
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return sorted[i], true
		}
	}
	return 0, false
}
