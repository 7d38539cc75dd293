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

func TestRootsAroundEveryPower(t *testing.T) {
	for base := int64(2); base*base <= GameWithPowersLimit; base++ {
		for degree, n := 2, base*base; n <= GameWithPowersLimit; degree, n = degree+1, n*base {
			if root(n, degree) != base || root(n-1, degree) != base-1 {
				t.Fatalf("the roots of degree %d at %d are %d and %d", degree, n, root(n-1, degree), root(n, degree))
			}
		}
	}
}

func TestChainsHoldEveryNumberOnce(t *testing.T) {
	for _, n := range []int64{1, 2, 26, 27, 1e9, GameWithPowersLimit} {
		numbers, sum := int64(1), uint32(1)
		for _, c := range GameWithPowersChains(n) {
			numbers, sum = numbers+int64(c.Length)*c.Count, sum^c.Value*uint32(c.Count%2)
		}
		if numbers != n || sum != GameWithPowersSum(n) {
			t.Errorf("up to %d: %d numbers, with the sum %d", n, numbers, sum)
		}
	}
}
