package solve

import (
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

type cities struct {
	left        bag
	k           int
	moverIsOdds bool // whether the mover wants an odd sum
}

func (c cities) burn(i int) cities { return cities{c.left.without(i), c.k, !c.moverIsOdds} }

var parityRules = search.Scored[cities]{
	Moves: func(c cities, play func(cities, int64)) {
		for i := 0; i < len(c.left) && len(c.left) > c.k; i++ {
			play(c.burn(i), 0)
		}
	},
	End: func(c cities) int64 {
		var sum byte
		for _, number := range []byte(c.left) {
			sum += number
		}
		return wonIf(sum%2 == 1 == c.moverIsOdds)
	},
}

func TestGameOfParity(t *testing.T) {
	for k := 1; k <= 8; k++ {
		agree(t, lists[uint32](k, 10, 3, 4),
			func(numbers []uint32) bool { return parityRules.Value(cities{bagOf(numbers), k, true}) > 0 },
			func(numbers []uint32) bool { return GameOfParityWins(numbers, k) })
	}
}
