package search

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func countDown(p int, play func(int)) {
	if p > 0 {
		play(p - 1)
	}
}

// oneMove is a game whose only move, from 1, scores points and leaves the other player end.
func oneMove(points, end int64) *Scored[int] {
	return &Scored[int]{
		Moves: func(p int, play func(int, int64)) { countDown(p, func(next int) { play(next, points) }) },
		End:   func(int) int64 { return end },
	}
}

func TestABrokenRulePanicsWithItsName(t *testing.T) {
	floats := Game[float64]{Moves: func(float64, func(float64)) {}, Misere: true}
	asked := 0
	fickle := Game[int]{Moves: func(_ int, play func(int)) {
		asked++
		if asked == 2 {
			play(7)
		}
	}}
	for rule, calls := range map[string][]func(){
		"needs a Moves function": {
			func() { new(Game[int]).Wins(0) },
			func() { new(Game[int]).Move(0) },
			func() { new(Game[int]).Endings(0) },
			func() { new(Sum[int]).Move(0) },
			func() { new(Scored[int]).Value(0) },
			func() { new(Scored[int]).Move(0) },
		},
		"equal to itself": {
			func() { floats.Wins(math.NaN()) },
			func() { floats.Endings(math.NaN()) },
		},
		"fit in an int64": {
			func() { oneMove(math.MaxInt64, -1).Value(1) },
			func() { oneMove(math.MinInt64, 1).Move(1) },
			func() { oneMove(0, math.MinInt64).Value(1) },
		},
		"the same moves each time": {func() { fickle.Wins(0) }},
		"Draw, Win or Loss":        {func() { _ = Outcome(-1).String() }},
	} {
		for i, call := range calls {
			func() {
				defer func() {
					if message := fmt.Sprint(recover()); !strings.Contains(message, rule) {
						t.Errorf("%s, call %d: got %s", rule, i, message)
					}
				}()
				call()
			}()
		}
	}
}

func TestTheLargestLeads(t *testing.T) {
	if got := oneMove(-1, math.MinInt64).Value(1); got != math.MaxInt64 {
		t.Errorf("got %d", got)
	}
	if got := oneMove(math.MinInt64, 0).Value(1); got != math.MinInt64 {
		t.Errorf("got %d", got)
	}
}

func TestMisereMayBeSetBetweenCalls(t *testing.T) {
	game := Game[int]{Moves: countDown}
	normal := game.Wins(3)
	game.Misere = true
	if misere := game.Wins(3); !normal || misere {
		t.Errorf("got %t in normal play and %t in misère play", normal, misere)
	}
}
