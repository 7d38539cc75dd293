package solve

import (
	"math"
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

var nimRules = search.Game[bag]{Moves: func(b bag, play func(bag)) {
	for i := range len(b) {
		for rest := range b[i] {
			play(b.without(i).with(rest))
		}
	}
}}

func TestDexterinasLab(t *testing.T) {
	var lab DexterinasLab
	for _, chances := range [][]uint32{{1e6}, {0, 1e6}, {2e5, 3e5, 5e5}, {1, 99_999, 0, 4e5, 5e5}, {1e5, 1e5, 1e5, 2e5, 2e5, 3e5}} {
		for n := 1; n <= 4; n++ {
			var want float64
			for _, piles := range lists(n, n, through(0, uint32(len(chances)-1))...) {
				chance := 1.0
				for _, pile := range piles {
					chance *= float64(chances[pile]) / million
				}
				if nimRules.Wins(bagOf(piles)) {
					want += chance
				}
			}
			if got := lab.WinChance(int64(n), chances); math.Abs(got-want) > 1e-12 || math.Signbit(got) {
				t.Errorf("%d piles from %v: got %v, want %v", n, chances, got, want)
			}
		}
	}
}

// With only odd sizes below 128, one coefficient is exactly 1 and one exactly -1.
// Summed as floats they are off by enough to show in the billionth power.
func TestDexterinasLabOnManyPiles(t *testing.T) {
	chances := make([]uint32, 101)
	for size := 1; size < 100; size += 2 {
		chances[size] = million / 50
	}
	for n, want := range map[int64]float64{1e9: 1 - 2.0/128, 1e9 + 1: 1, math.MaxInt64: 1} {
		if got := new(DexterinasLab).WinChance(n, chances); math.Abs(got-want) > 1e-12 {
			t.Errorf("%d piles: got %v, want %v", n, got, want)
		}
	}
}
