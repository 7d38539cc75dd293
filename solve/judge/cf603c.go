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
	input:  "n and k, then n piles.",
	output: `"Kevin" or "Nicky", the winner.`,
	solution: `Kevin wins unless the piles' Grundy values XOR to 0. Sizes 1 to 4 are worth
1, 2, 0, 1 if k is even, and 1, 0, 1, 2 if k is odd. A larger odd pile is worth 0.
A larger even one is worth 1, or 2 if k is odd and its half is worth 1.`,
	origin:  "Codeforces 603C.",
	fields:  []*field{&cf603cCount, &cf603cCopies, &cf603cPiles},
	example: "2 3\n6 8\n",
	answer:  "Kevin\n",
}

// CF603C solves Codeforces 603C, Lieges of Legendre.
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
	out.Winner(ok)
	if ok {
		out.Open("move").Index("pile", pile).Text("action", pick(split, "split", "take")).Close()
	}
}

func (g *CF603C) explain(say narrator) {
	pile, split, ok := solve.LiegesMove(g.piles, g.copies)
	say.line("%s wins.", pick(ok, "Kevin, who starts,", "Nicky, who goes second,"))
	if g.copies%2 == 0 {
		say.line("k is even, so a split's piles cancel. Sizes 1 and 2 are worth 1 and 2; above that, even sizes 1 and odd ones 0.")
	} else {
		say.line("k is odd, so a split is worth one of its piles. Sizes 1 to 4 are worth 1, 0, 1, 2, and larger odd ones 0.")
		say.line("A larger even size is worth 2 if its half is worth 1, and otherwise 1.")
	}
	say.nimSum("piles' Grundy values", len(g.piles), solve.LiegesSum(g.piles, g.copies), func(i int) uint32 {
		return solve.LiegesSum(g.piles[i:i+1], g.copies)
	})
	say.move(ok, "%s pile %d", pick(split, "split", "take one from"), pile+1)
}
