package judge

import (
	"fmt"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/pipeline"
	"github.com/nimsum/nimsum/solve/internal/record"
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
	input:   "T, then for each of T boards: n and n positions, in any order.",
	output:  `For each board, "Georgia will win" or "Bob will win".`,
	fields:  []*field{&poj1704Boards, &poj1704Pieces, &poj1704Positions},
	example: "2\n2\n4 3\n3\n7 2 4\n",
	answer:  "Bob will win\nGeorgia will win\n",
}

// POJ1704 is the Game of Georgia and Bob.
type POJ1704 struct {
	stairs  solve.Staircase
	cells   []uint32 // sorted
	sum     uint32
	batcher *pipeline.Batcher
}

func (g *POJ1704) countCases(in *reader) int64 { return in.number(&poj1704Boards) }

func (g *POJ1704) read(in *reader) {
	g.cells = in.uint32s(&poj1704Positions, in.count(&poj1704Pieces, &poj1704Positions), g.cells)
	g.decide(in)
}

func (g *POJ1704) decide(in *reader) {
	var ok bool
	if g.sum, ok = g.stairs.Sum(g.cells); ok {
		return
	}
	if g.cells[0] == 0 {
		in.refuse("a piece on cell 0, but cells start at 1")
	}
	cell, _ := firstRepeat(g.cells)
	in.refuse("two pieces on cell %d", cell)
}

func (g *POJ1704) answer(out *fastio.Writer) {
	out.WriteString(pick(g.sum != 0, georgiaWins, bobWins))
}

const (
	georgiaWins = "Georgia will win\n"
	bobWins     = "Bob will win\n"
)

func (g *POJ1704) answerCases(in *reader, out *fastio.Writer, cases int64) {
	if g.batcher == nil {
		g.batcher = pipeline.NewBatcher(&pipeline.Format{MaxPieces: maxList, Lost: bobWins, Won: georgiaWins})
	}
	if cases == 0 {
		return
	}
	in.caseNumber = 1
	stop := g.batcher.Answer(in.text, out, cases, uint32(in.number(&poj1704Pieces)))
	answered, rest := cases-stop.Left, stop.Rest
	in.caseNumber = 0
	if answered == cases || out.Err() != nil {
		return
	}
	// The next board is bad. Find out how: each of these ends in a refusal.
	in.caseNumber = answered + 1
	switch {
	case len(rest) == 0:
		in.refuseUnread(&poj1704Pieces, single, in.text.Err())
	case !poj1704Pieces.accepted.holds(int64(rest[0])):
		in.refuseAt(0, in.outOfRange(&poj1704Pieces, single, fmt.Sprint(rest[0])))
	case int(rest[0]) >= len(rest):
		in.refuseUnread(&poj1704Positions, len(rest)-1, in.text.Err())
	}
	g.cells = append(g.cells[:0], rest[1:][:rest[0]]...)
	g.decide(in)
}

func (g *POJ1704) report(out *record.Writer) {
	move, ok := solve.StaircaseMove(g.cells)
	if out.Winner(ok); ok {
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
