package solve

import (
	"math"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/search"
)

var partyRules = search.Game[bag]{Moves: func(b bag, play func(bag)) {
	for i := range len(b) {
		others := b.without(i)
		for rest := range b[i] {
			play(others.withPiles(rest))
			for j := range len(others) {
				play(others.without(j).with(others[j] + rest))
			}
		}
	}
}}

func partyPositions() [][]uint32 {
	small := lists(0, 5, through(1, testutil.QuickOrSlow[uint32](4, 6))...)
	return append(small, []uint32{1, 5, 6, 7, 7})
}

func TestGreatParty(t *testing.T) {
	agree(t, partyPositions(),
		func(piles []uint32) bool { return partyRules.Wins(bagOf(piles)) },
		GreatPartyWins,
		func(piles []uint32) bool { return greatPartySum(piles) != 0 }) // ignoring the count
}

func TestGreatPartyCountsWinsInRanges(t *testing.T) {
	var party GreatParty
	rng := newRand()
	for round := range 400 {
		piles := make([]uint32, 1+rng.IntN(60))
		for i := range piles { // from all prefixes alike to all different
			piles[i] = math.MaxUint32 - rng.Uint32N(1<<(round%8))<<(round%2*24)
		}
		queries := make([]Range, rng.IntN(3<<(round%7)))
		want := make([]int64, len(queries))
		for i := range queries {
			a, b := rng.IntN(len(piles)+1), rng.IntN(len(piles)+1)
			queries[i] = Range{int32(min(a, b)), int32(max(a, b))}
			for start := min(a, b); start < max(a, b); start++ {
				for end := start + 1; end <= max(a, b); end++ {
					want[i] += max(0, wonIf(GreatPartyWins(piles[start:end])))
				}
			}
		}
		got := make([]int64, len(queries))
		if party.CountWins(got, piles, queries); !slices.Equal(got, want) {
			t.Fatalf("%v in %v: got %v, want %v", queries, piles, got, want)
		}
	}
}
