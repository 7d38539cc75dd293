package judge

import (
	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve"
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
	input:   `n and q; n piles; then q queries "l r", with 1 <= l <= r <= n.`,
	output:  "For each query, how many runs of adjacent piles within l..r the starter wins.",
	fields:  []*field{&greatPartyCount, &greatPartyQueryCount, &greatPartyPiles, &greatPartyQueries},
	example: "3 2\n4 4 1\n1 3\n1 2\n",
	answer:  "5\n2\n",
}

// GreatParty is the Game of Great Party.
type GreatParty struct {
	party   solve.GreatParty
	piles   []uint32
	ends    []uint32
	queries []solve.Range
	wins    []int64
}

func (g *GreatParty) read(in *reader) {
	n, q := in.count(&greatPartyCount, &greatPartyPiles), in.count(&greatPartyQueryCount, &greatPartyQueries)
	g.piles = in.uint32s(&greatPartyPiles, n, g.piles)
	queries := greatPartyQueries.upTo(n)
	g.ends = in.ranges(&queries, q, g.ends)
	g.queries, g.wins = resize(g.queries, q), resize(g.wins, q)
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
