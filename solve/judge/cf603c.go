package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	cf603cCount  = field{name: "n", accepted: span{1, maxList}, statement: span{1, 1e5}}
	cf603cCopies = field{name: "k", accepted: span{1, maxInt64}, statement: span{1, 1e9}}
	cf603cPiles  = field{name: "piles", accepted: span{1, maxUint32}, statement: span{1, 1e9}}
)

var cf603cManual = manual{
	rules: `A turn takes one item from a pile, or turns a pile of 2x into k piles of x.
Kevin starts, and whoever cannot move loses.`,
	input:   "n and k, then n piles.",
	output:  `"Kevin" or "Nicky", the winner.`,
	fields:  []*field{&cf603cCount, &cf603cCopies, &cf603cPiles},
	example: "2 3\n6 8\n",
	answer:  "Kevin\n",
}

// CF603C is the Game of Lieges of Legendre.
type CF603C struct {
	piles  []uint32
	copies int64
}

func (g *CF603C) read(in *reader) {
	n := in.count(&cf603cCount, &cf603cPiles)
	g.copies = in.number(&cf603cCopies)
	g.piles = in.uint32s(&cf603cPiles, n, g.piles)
}

func (g *CF603C) answer(out *fastio.Writer) {
	out.WriteString(pick(solve.LiegesSum(g.piles, g.copies) != 0, "Kevin\n", "Nicky\n"))
}

func (g *CF603C) report(out *record.Writer) {
	pile, split, ok := solve.LiegesMove(g.piles, g.copies)
	if out.Winner(ok); ok {
		out.Open("move").Index("pile", pile).Text("action", pick(split, "split", "take")).Close()
	}
}

func (g *CF603C) explain(say narrator) {
	pile, split, ok := solve.LiegesMove(g.piles, g.copies)
	say.line("%s wins.", pick(ok, "Kevin, who starts,", "Nicky, who goes second,"))
	say.nimSum("piles' Grundy values", len(g.piles), solve.LiegesSum(g.piles, g.copies), func(i int) uint32 {
		return solve.LiegesSum(g.piles[i:i+1], g.copies)
	})
	say.move(ok, "%s pile %d", pick(split, "split", "take one from"), pile+1)
}
