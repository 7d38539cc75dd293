package solve

import (
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

func TestNimAndStepsWithTheirMoves(t *testing.T) {
	type heaps = [4]uint32
	for _, c := range []struct {
		misere, steps bool
		wins          func([]uint32) bool
		move          func([]uint32) (Take, bool)
	}{
		{false, false, func(h []uint32) bool { return NimSum(h) != 0 }, NimMove},
		{true, false, MisereNimWins, MisereNimMove},
		{false, true, func(h []uint32) bool { return StepsSum(h) != 0 }, StepsMove},
	} {
		after := func(h heaps, move Take) heaps {
			if h[move.Pile] -= move.Amount; c.steps && move.Pile > 0 {
				h[move.Pile-1] += move.Amount
			}
			return h
		}
		rules := search.Game[heaps]{Misere: c.misere, Moves: func(h heaps, play func(heaps)) {
			for i, heap := range h {
				for amount := range heap {
					play(after(h, Take{i, amount + 1}))
				}
			}
		}}
		for _, list := range lists(4, 4, through[uint32](0, 4)...) {
			h := heaps(list)
			move, ok := c.move(list)
			if _, want := rules.Move(h); c.wins(list) != rules.Wins(h) || ok != want {
				t.Fatalf("%v, misère %t, steps %t: wins %t, has a move %t", h, c.misere, c.steps, c.wins(list), ok)
			} else if ok {
				checkMove(t, &rules, h, ok, func() heaps { return after(h, move) })
			}
		}
	}
}
