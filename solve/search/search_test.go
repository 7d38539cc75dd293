package search

import (
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

func onGraph(edges [][]int, misere bool) *Game[int] {
	return &Game[int]{Misere: misere, Moves: func(p int, play func(int)) {
		for _, next := range edges[p] {
			play(next)
		}
	}}
}

// within plays by plain recursion, and calls the game a draw after so many turns.
func within(g *Game[int], p, turns int) Outcome {
	options, outcome := g.options(p), Loss
	if len(options) == 0 && g.Misere {
		return Win
	}
	for _, next := range options {
		if turns == 0 {
			return Draw
		} else if theirs := within(g, next, turns-1); theirs == Loss {
			return Win
		} else if theirs == Draw {
			outcome = Draw
		}
	}
	return outcome
}

func TestRandomGraphsAgreeWithPlainRecursion(t *testing.T) {
	const n = 6
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 1000 {
		edges, acyclic := make([][]int, n), i%2 == 0
		for range rng.IntN(2 * n) {
			if from, to := rng.IntN(n), rng.IntN(n); !acyclic || to < from {
				edges[from] = append(edges[from], to)
			}
		}
		g := onGraph(edges, i%4 < 2)
		endings := g.Endings(0, 1, 2, 3, 4, 5)
		for p, e := range endings {
			next := endings[e.Next]
			if e.Outcome != within(g, p, n) ||
				e.Outcome != Draw && (within(g, p, e.Turns) == Draw || e.Turns > 0 && within(g, p, e.Turns-1) != Draw) ||
				len(edges[p]) > 0 && (!slices.Contains(edges[p], e.Next) || next.Outcome != [...]Outcome{Draw, Loss, Win}[e.Outcome] || next.Turns != max(0, e.Turns-1)) {
				t.Fatalf("%v, misère %t, from %d: got %+v", edges, g.Misere, p, e)
			}
			if acyclic {
				if to, ok := g.Move(p); g.Wins(p) != (e.Outcome == Win) || ok != (e.Outcome == Win && e.Turns > 0) || ok && g.Wins(to) {
					t.Fatalf("%v, misère %t, from %d: Wins or Move is wrong", edges, g.Misere, p)
				}
			}
		}
	}
}

func TestADeepGameNeedsNoStack(t *testing.T) {
	depth, maxStack := 10_001, 128<<10
	if testutil.SlowTestsWanted() {
		depth, maxStack = 100_001, 1<<20
	}
	defer debug.SetMaxStack(debug.SetMaxStack(maxStack))
	step := func(p int, do func()) {
		if p > 0 {
			do()
		}
	}
	game := Game[int]{Moves: func(p int, play func(int)) { step(p, func() { play(p - 1) }) }}
	sum := Sum[int]{Moves: func(p int, leave func(...int)) { step(p, func() { leave(p - 1) }) }}
	scored := Scored[int]{Moves: func(p int, play func(int, int64)) { step(p, func() { play(p-1, 5) }) }, End: func(int) int64 { return 2 }}
	if !game.Wins(depth) || game.Endings(depth)[depth].Turns != depth || sum.Grundy(depth) != 1 || scored.Value(depth) != 3 {
		t.Error("a result is wrong")
	}
}

func TestACycleIsAnError(t *testing.T) {
	g := onGraph([][]int{{}, {0, 2}, {1}, {0}}, false)
	defer func() {
		if got := recover(); got != (CycleError[int]{1}) || !g.Wins(3) {
			t.Errorf("got %v", got)
		}
	}()
	g.Wins(1)
}

func TestSumMoveCopiesTheParts(t *testing.T) {
	parts := make([]int, 1) // reused for every move
	nim := Sum[int]{Moves: func(heap int, leave func(...int)) {
		for left := range heap {
			parts[0] = left
			leave(parts...)
		}
	}}
	if index, left, ok := nim.Move(1, 4); index != 1 || !slices.Equal(left, []int{1}) || !ok {
		t.Errorf("got part %d, leaving %v, and %t", index, left, ok)
	}
}

func TestScoredMoveIsTheFirstOfTheBest(t *testing.T) {
	game := Scored[int]{Moves: func(p int, play func(int, int64)) {
		if p == 0 {
			play(1, 4)
			play(2, 5)
			play(3, 5)
		}
	}}
	if next, ok := game.Move(0); next != 2 || !ok {
		t.Errorf("got %d and %t", next, ok)
	}
}
