package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var cf630rSide = field{name: "n", accepted: span{1, maxInt64}, statement: span{1, 1e18}}

var cf630rManual = manual{
	rules: `A turn paints a cell of an n by n board that shares no side with a painted
one. Whoever cannot move loses.`,
	input:    "n.",
	output:   "1 if the first player wins, otherwise 2.",
	solution: "The first player wins if n is odd, by taking the centre and then mirroring.",
	origin:   "Codeforces 630R.",
	fields:   []*field{&cf630rSide},
	example:  "7\n",
	answer:   "1\n",
}

// CF630R solves Codeforces 630R, Game.
type CF630R struct {
	side int64
}

func (g *CF630R) read(in *reader) { g.side = in.number(&cf630rSide) }

func (g *CF630R) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.PaintingWins(g.side), "1\n", "2\n"))
}

func (g *CF630R) report(out *record.Writer) {
	cell, ok := solve.PaintingMove(g.side)
	out.Winner(ok)
	if ok {
		out.Open("move").Int("row", cell.Y+1).Int("column", cell.X+1).Close()
	}
}

func (g *CF630R) explain(say narrator) {
	cell, ok := solve.PaintingMove(g.side)
	say.winner(ok)
	say.line("The side, %d, is %s each move through the centre.", g.side,
		pick(ok, "odd, so the first player takes the middle cell, and then mirrors", "even, so the second player can mirror"))
	say.move(ok, "paint the centre, in row %d and column %d", cell.Y+1, cell.X+1)
}
