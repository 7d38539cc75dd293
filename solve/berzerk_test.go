package solve

import (
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

type berzerkState struct{ player, cell int }

func berzerkRules(n int, steps [2][]uint32) *search.Game[berzerkState] {
	return &search.Game[berzerkState]{Moves: func(s berzerkState, play func(berzerkState)) {
		for _, step := range steps[s.player] {
			if s.cell != 0 {
				play(berzerkState{1 - s.player, (s.cell + int(step)) % n})
			}
		}
	}}
}

// eachRing gives every game on up to 6 cells, and random ones that span words.
func eachRing(f func(n int, steps [2][]uint32, endings map[berzerkState]search.Ending[berzerkState])) {
	try := func(n int, steps [2][]uint32) {
		var starts []berzerkState
		for cell := range n {
			starts = append(starts, berzerkState{0, cell}, berzerkState{1, cell})
		}
		f(n, steps, berzerkRules(n, steps).Endings(starts...))
	}
	for n := 2; n <= 6; n++ {
		for _, sets := range lists(2, 2, through(1, 1<<(n-1)-1)...) {
			try(n, [2][]uint32{members(uint64(sets[0]), 1), members(uint64(sets[1]), 1)})
		}
	}
	rng := newRand()
	for _, n := range []int{63, 64, 65, 128, 129, 200} {
		for range 12 {
			var steps [2][]uint32
			for player := range steps {
				reach := 1 + rng.Uint32N(uint32(n-1))>>rng.IntN(4)
				steps[player] = shuffled(rng, through(1, reach))[:1+rng.Uint32N(reach)>>rng.IntN(5)]
			}
			try(n, steps)
		}
	}
}

var outcomeOf = map[search.Outcome]Outcome{search.Win: Win, search.Loss: Lose, 0: Loop}

func TestBerzerk(t *testing.T) {
	var berzerk Berzerk
	eachRing(func(n int, steps [2][]uint32, endings map[berzerkState]search.Ending[berzerkState]) {
		for player, outcomes := range berzerk.Solve(n, steps) {
			for cell := range n {
				if want := outcomeOf[endings[berzerkState{player, cell}].Outcome]; outcomes[cell] != want {
					t.Fatalf("%d cells, steps %v, player %d on cell %d: got %v, want %v", n, steps, player, cell, outcomes[cell], want)
				}
			}
		}
	})
}
