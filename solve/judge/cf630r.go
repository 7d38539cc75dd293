package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
)

var (
	cf630rSide = field{name: "n", accepted: span{1, maxInt64}, statement: span{1, 1e18}}
)

var cf630rManual = manual{
	rules: `A turn paints a cell of an n by n board that shares no side with a painted
one. Whoever cannot move loses.`,
	input:   "n.",
	output:  "1 if the first player wins, otherwise 2.",
	fields:  []*field{&cf630rSide},
	example: "7\n",
	answer:  "1\n",
}

// CF630R is the Game of painting a square board.
type CF630R struct {
	side int64
}

func (g *CF630R) read(in *reader) { g.side = in.number(&cf630rSide) }

func (g *CF630R) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.PaintingWins(g.side), "1\n", "2\n"))
}
