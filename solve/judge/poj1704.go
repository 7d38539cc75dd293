package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
	"github.com/nimsum/nimsum/solve/internal/staircase"
)

var (
	poj1704Boards    = field{name: "T", accepted: span{0, maxInt64}, statement: span{1, 20}}
	poj1704Pieces    = field{name: "n", accepted: span{0, maxList}, statement: span{1, 1000}}
	poj1704Positions = field{name: "positions", accepted: span{1, maxUint32}, statement: span{1, 10000}}
)

var poj1704Manual = manual{
	rules: `Pieces stand on distinct cells of a strip numbered from 1. A turn slides one
piece left, never onto or past another and never off the strip. Georgia
starts, and whoever cannot move loses.`,
	input:  "T, then for each of T boards: n and n positions, in any order.",
	output: `For each board, "Georgia will win" or "Bob will win".`,
	solution: `Pair the pieces from the right. Georgia wins unless the gaps inside the pairs
XOR to 0.`,
	origin:  "POJ 1704, which takes no Go; also Luogu P10507.",
	fields:  []*field{&poj1704Boards, &poj1704Pieces, &poj1704Positions},
	example: "2\n2\n4 3\n3\n7 2 4\n",
	answer:  "Bob will win\nGeorgia will win\n",
}

const (
	georgiaWins = "Georgia will win\n"
	bobWins     = "Bob will win\n"
)

// POJ1704 solves POJ 1704, Georgia and Bob.
type POJ1704 struct {
	solver staircase.Solver
	cells  []uint32
	sum    uint32
}

// read takes one board through the field reader that all problems share. A Solver
// needs it only if it is strict or explains; otherwise it runs solveInLoop.
func (g *POJ1704) read(in *reader) {
	n := countPieces(in)
	g.cells = in.uint32s(&poj1704Positions, n, g.cells)
	var legal bool
	g.sum, legal = g.solver.Sum(g.cells)
	if !legal {
		refuseSharedCell(in, g.cells)
	}
}

func (g *POJ1704) answer(out *fastio.Writer) {
	out.WriteString(pick(g.sum != 0, georgiaWins, bobWins))
}

func (g *POJ1704) countCases(in *reader) int64 {
	if g.cells == nil {
		g.cells = make([]uint32, 0, poj1704Pieces.statement.high)
	}
	return in.number(&poj1704Boards)
}

// countPieces reads n. In text it is read as a cell is, because the main loop
// cannot tell the two apart until it has decoded them.
func countPieces(in *reader) int {
	if in.text == nil {
		return in.count(&poj1704Pieces, &poj1704Positions)
	}
	return int(in.uint32(&poj1704Pieces, single))
}

func refuseSharedCell(in *reader, sorted []uint32) {
	cell, _ := firstRepeat(sorted)
	in.refuse("two pieces on cell %d", cell)
}

func (g *POJ1704) report(out *record.Writer) {
	move, ok := solve.StaircaseMove(g.cells)
	out.Winner(ok)
	if ok {
		out.Open("move").Int("from", int64(move.From)).Int("to", int64(move.To)).Close()
	}
}

func (g *POJ1704) explain(say narrator) {
	move, ok := solve.StaircaseMove(g.cells)
	say.line("%s.", pick(ok, "Georgia will win", "Bob will win"))
	drawStrip(say, g.cells, move)
	say.nimSum("counted gaps, from the right", len(g.cells)-len(g.cells)/2, g.sum, func(i int) uint32 {
		return gapBefore(g.cells, len(g.cells)-1-2*i)
	})
	say.move(ok, "slide the piece on cell %d to cell %d", move.From, move.To)
}
