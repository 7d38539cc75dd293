package solve

import (
	"math/bits"
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

// A field of battle has a bit for each point. The first player moves when their
// number is even.
var warriorRules = search.Scored[uint]{
	Moves: func(points uint, play func(uint, int64)) {
		for rest := points; rest != 0 && bits.OnesCount(points) > 2; rest &= rest - 1 {
			play(points&^(rest&-rest), 0)
		}
	},
	End: func(points uint) int64 { return -int64(bits.Len(points) - 1 - bits.TrailingZeros(points)) },
}

func battlefields() (all []uint) {
	for points := uint(1); points < 1<<12; points++ {
		if bits.OnesCount(points)%2 == 0 {
			all = append(all, points)
		}
	}
	return all
}

func TestWarriorAndArcher(t *testing.T) {
	var duel WarriorAndArcher
	rng := newRand()
	agree(t, battlefields(),
		func(points uint) int64 { return -warriorRules.Value(points) },
		func(points uint) int64 { return int64(duel.Distance(shuffled(rng, members(uint64(points), 0)))) })
}
