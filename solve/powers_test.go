package solve

import (
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

// A position has bit x set while x may be picked.
func pickPower(free uint64, x uint32) uint64 {
	for power := x * x; power < 64 && x > 1; power *= x {
		free &^= 1 << power
	}
	return free &^ (1 << x)
}

var powersRules = search.Game[uint64]{Moves: func(free uint64, play func(uint64)) {
	for _, x := range members(free, 0) {
		play(pickPower(free, x))
	}
}}

func TestGameWithPowers(t *testing.T) {
	agree(t, through[int64](1, 17),
		func(n int64) bool { return powersRules.Wins(2<<n - 2) },
		func(n int64) bool { return GameWithPowersSum(n) != 0 },
		func(n int64) bool { return n%2 == 1 }) // banning no powers
}
