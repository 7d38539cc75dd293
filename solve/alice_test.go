package solve

import (
	"math/bits"
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

// A set has bit i set when it holds i+1.
var aliceRules = search.Game[int]{Moves: func(set int, play func(int)) {
	numbers := members(uint64(set), 1)
	for i, high := range numbers {
		for _, low := range numbers[:i] {
			if next := set | 1<<(high-low-1); next != set {
				play(next)
			}
		}
	}
}}

func TestAliceAndBob(t *testing.T) {
	rng := newRand()
	agree(t, through(1, 1<<12-1), aliceRules.Wins,
		func(set int) bool { return AliceAndBobTurns(shuffled(rng, members(uint64(set), 1)))%2 == 1 },
		func(set int) bool { return (bits.Len(uint(set))-bits.OnesCount(uint(set)))%2 == 1 }) // no divisor
}
