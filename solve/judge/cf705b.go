package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/grow"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf705bCount = field{name: "n", accepted: span{1, maxList}, statement: span{1, 1e5}}
	cf705bHeaps = field{name: "heaps", accepted: span{1, maxUint32}, statement: span{1, 1e9}}
)

var cf705bManual = manual{
	rules:    "A turn splits a heap into two that are not empty. Whoever cannot move loses.",
	input:    "n, then n heaps.",
	output:   "For each prefix of the heaps, a line: 1 if the first player wins, otherwise 2.",
	solution: "A heap lasts its size less one. The first player wins if the total is odd.",
	origin:   "Codeforces 705B.",
	fields:   []*field{&cf705bCount, &cf705bHeaps},
	example:  "3\n4 5 2\n",
	answer:   "1\n1\n2\n",
}

// CF705B solves Codeforces 705B, Spider Man.
type CF705B struct {
	heaps []uint32
	wins  []bool
	lines []byte
}

func (g *CF705B) read(in *reader) {
	n := in.count(&cf705bCount, &cf705bHeaps)
	g.heaps = in.uint32s(&cf705bHeaps, n, g.heaps)
	g.wins = grow.Resized(g.wins, len(g.heaps))
	solve.SpiderMan(g.wins, g.heaps)
}

func (g *CF705B) answer(out *fastio.Writer) {
	g.lines = grow.Resized(g.lines, 2*len(g.wins))
	lines := g.lines
	for i, wins := range g.wins {
		var won byte
		if wins {
			won = 1
		}
		lines[2*i], lines[2*i+1] = '2'-won, '\n'
	}
	out.Write(lines)
}

func (g *CF705B) report(out *record.Writer) {
	move, ok := solve.SpiderManMove(g.heaps)
	out.Winner(ok)
	if ok {
		out.Open("move").Index("heap", move.Pile).Int("split", int64(move.Amount)).Close()
	}
	out.OpenList("winners")
	for _, wins := range g.wins {
		out.Text(record.Item, pick(wins, "first", "second"))
	}
	out.CloseList()
}

func (g *CF705B) explain(say narrator) {
	move, ok := solve.SpiderManMove(g.heaps)
	var turns uint64
	for _, heap := range g.heaps {
		turns += uint64(heap - 1)
	}
	say.line("On all the heaps, the %s player wins.", pick(ok, "first", "second"))
	say.line("However a heap is split, it lasts its size less one. Turns in all: %d, which is %s.", turns, pick(ok, "odd", "even"))
	say.move(ok, "any will do, such as splitting %d off heap %d", move.Amount, move.Pile+1)
}
