package solve

import (
	"math"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/search"
)

type stones [3]struct {
	size  uint32
	taken uint64 // a bit for each amount
}

func stonesOf(piles []uint32) (s stones) {
	for i, pile := range piles {
		s[i].size = pile
	}
	return s
}

func (s stones) take(pile int, amount uint32) stones {
	s[pile].size -= amount
	s[pile].taken = (s[pile].taken | 1<<amount) & (2<<s[pile].size - 1) // larger bans are moot
	return s
}

var stonesRules = search.Game[stones]{Moves: func(s stones, play func(stones)) {
	for i, pile := range s {
		for amount := uint32(1); amount <= pile.size; amount++ {
			if pile.taken>>amount&1 == 0 {
				play(s.take(i, amount))
			}
		}
	}
}}

func stonesPositions() [][]uint32 {
	upToThree := lists(1, 3, through(1, testutil.QuickOrSlow[uint32](6, 8))...)
	pairs := lists(2, 2, through(1, testutil.QuickOrSlow[uint32](11, 21))...)
	return append(upToThree, pairs...)
}

func TestGameOfStones(t *testing.T) {
	agree(t, stonesPositions(),
		func(piles []uint32) bool { return stonesRules.Wins(stonesOf(piles)) },
		func(piles []uint32) bool { return GameOfStonesSum(piles) != 0 })
}

func TestFreshPileValueAtEveryStep(t *testing.T) {
	for k, size := uint32(1), uint64(1); size <= math.MaxUint32; k, size = k+1, size+uint64(k+1) {
		if at, before := GameOfStonesSum([]uint32{uint32(size)}), GameOfStonesSum([]uint32{uint32(size - 1)}); at != k || before != k-1 {
			t.Fatalf("piles of %d and one less are worth %d and %d, want %d and one less", size, at, before, k)
		}
	}
}

// Piles below 64 are counted in a bit set, and larger ones are not.
func TestGameOfStonesOnBothSidesOfTheBitSet(t *testing.T) {
	for pile := uint32(62); pile <= 65; pile++ {
		if got := GameOfStonesSum([]uint32{pile}); got != 10 {
			t.Errorf("a pile of %d is worth %d, want 10", pile, got)
		}
	}
}
