package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/interval"
	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/grow"
	"github.com/nimsum/nimsum/solve/internal/record"
)

var (
	greatPartyCount      = field{name: "n", accepted: span{1, 2e6}, statement: span{1, 1e5}}
	greatPartyQueryCount = field{name: "q", accepted: span{0, 2e6}, statement: span{1, 1e5}}
	greatPartyPiles      = field{name: "piles", accepted: span{1, maxUint32}, statement: span{1, 1e6}}
	greatPartyQueries    = field{name: "queries", accepted: span{1, 2e6}, statement: span{1, 1e5}, paired: true}
)

var greatPartyManual = manual{
	rules: `A turn takes at least one stone from a pile, then either leaves the rest or
pours it onto another pile that is not empty. Whoever cannot move loses.`,
	input:  `n and q; n piles; then q queries "l r", with 1 <= l <= r <= n.`,
	output: "For each query, how many runs of adjacent piles within l..r the starter wins.",
	solution: `The starter wins unless the count of piles is even and their sizes less one
XOR to 0.`,
	origin:  "NowCoder 2022 multi-university contest 7, problem K; also Baekjoon 25655.",
	fields:  []*field{&greatPartyCount, &greatPartyQueryCount, &greatPartyPiles, &greatPartyQueries},
	example: "3 2\n4 4 1\n1 3\n1 2\n",
	answer:  "5\n2\n",
}

// GreatParty solves NowCoder's Great Party.
type GreatParty struct {
	party   solve.GreatParty
	piles   []uint32
	ends    []uint32
	queries []solve.Range
	wins    []int64
	asked   bool // whether there is a list of queries
}

func (g *GreatParty) read(in *reader) {
	n := in.count(&greatPartyCount, &greatPartyPiles)
	q := 0
	g.asked = in.source.Has(greatPartyQueries.name)
	if g.asked {
		q = in.count(&greatPartyQueryCount, &greatPartyQueries)
	}
	g.piles = in.uint32s(&greatPartyPiles, n, g.piles)
	queries := greatPartyQueries.upTo(n)
	g.ends = in.ranges(&queries, q, g.ends)
	g.queries = grow.Resized(g.queries, q)
	g.wins = grow.Resized(g.wins, q)
	for i := range g.queries {
		g.queries[i] = solve.Range{Start: int32(g.ends[2*i]) - 1, End: int32(g.ends[2*i+1])}
	}
}

func (g *GreatParty) answer(out *fastio.Writer) {
	g.party.CountWins(g.wins, g.piles, g.queries)
	for _, wins := range g.wins {
		out.Int64(wins)
		out.WriteByte('\n')
	}
}

func (g *GreatParty) report(out *record.Writer) {
	move, ok := solve.GreatPartyMove(g.piles)
	out.Winner(ok)
	if ok {
		out.Open("move").Index("pile", move.Pile).Int("take", int64(move.Take))
		if move.Onto >= 0 {
			out.Index("onto", move.Onto)
		}
		out.Close()
	}
	if g.asked {
		g.party.CountWins(g.wins, g.piles, g.queries)
		out.OpenList("counts")
		for _, wins := range g.wins {
			out.Int(record.Item, wins)
		}
		out.CloseList()
	}
}

func (g *GreatParty) explain(say narrator) {
	move, ok := solve.GreatPartyMove(g.piles)
	say.line("On all the piles, the %s player wins.", pick(ok, "first", "second"))
	if len(g.piles)%2 == 1 {
		say.line("Their count, %d, is odd. So one pile can go, leaving the others' sizes less one with a nim-sum of 0.", len(g.piles))
	} else {
		say.line("Their count, %d, is even. Whoever gets rid of a pile loses, so this is Nim on the sizes less one.", len(g.piles))
		heaps := make([]uint32, len(g.piles))
		for i, pile := range g.piles {
			heaps[i] = pile - 1
		}
		say.nimSum("sizes less one", len(heaps), solve.NimSum(heaps), func(i int) uint32 { return heaps[i] })
	}
	if move.Onto >= 0 {
		say.move(ok, "take %d from pile %d, and pour the rest onto pile %d", move.Take, move.Pile+1, move.Onto+1)
	} else {
		say.move(ok, "take %d from pile %d", move.Take, move.Pile+1)
	}
	shown := g.queries[:interval.Min(len(g.queries), shownItems)]
	g.party.CountWins(g.wins, g.piles, shown)
	for i, query := range shown {
		n := int64(query.End - query.Start)
		say.line("Within piles %d to %d, the first player wins %d of the %d subarrays.", query.Start+1, query.End, g.wins[i], n*(n+1)/2)
	}
	if len(g.queries) > shownItems {
		say.line("Queries not shown: %d.", len(g.queries)-shownItems)
	}
}
