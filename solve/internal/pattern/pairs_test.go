package pattern_test

import (
	"math/rand/v2"
	"testing"

	"github.com/nimsum/nimsum/solve/internal/pattern"
)

// A pairGame has moves that leave a smaller pair. It ignores any that leaves a number below least.
type pairGame struct {
	name, kind string
	least      int
	onlyWinner bool
	moves      func(a, b int, leave func(a, b int))
}

// table has the values from (from, from) to (last, last).
func (g pairGame) table(from, last int) pattern.Table {
	known := map[[2]int]int64{}
	var valueOf func(a, b int) int64
	valueOf = func(a, b int) int64 {
		value, ok := known[[2]int{a, b}]
		if !ok {
			seen := map[int64]bool{}
			g.moves(a, b, func(a, b int) {
				if min(a, b) >= g.least {
					seen[valueOf(a, b)] = true
				}
			})
			for seen[value] && (value == 0 || !g.onlyWinner) {
				value++
			}
			known[[2]int{a, b}] = value
		}
		return value
	}
	t := pattern.Table{From: pattern.Position{A: int64(from), B: int64(from)}, Width: last - from + 1}
	for i := range t.Width * t.Width {
		t.Values = append(t.Values, valueOf(from+i/t.Width, from+i%t.Width))
	}
	return t
}

func upTo(n int, do func(k int)) {
	for k := 1; k <= n; k++ {
		do(k)
	}
}

func nim(a, b int, leave func(a, b int)) {
	upTo(max(a, b), func(k int) { leave(a-k, b); leave(a, b-k) })
}

var pairGames = []pairGame{
	{"HDU 2147", "feature", 1, true, func(a, b int, leave func(a, b int)) { leave(a-1, b); leave(a, b-1); leave(a-1, b-1) }},
	{"late periods", "tiles", 0, true, func(a, b int, leave func(a, b int)) { leave(a-2, b); leave(a-4, b); leave(a-7, b); leave(a, b-1) }},
	{"ARC 072 D", "feature", 0, true, func(a, b int, leave func(a, b int)) {
		upTo(max(a, b), func(k int) { leave(a-2*k, b+k); leave(a+k, b-2*k) })
	}},
	{"Nim", "feature", 0, false, nim},
	{"who wins Nim", "feature", 0, true, nim},
	{"from both", "feature", 0, false, func(a, b int, leave func(a, b int)) { upTo(2, func(k int) { leave(a-k, b-k) }) }},
	{"up to two in all", "feature", 0, false, func(a, b int, leave func(a, b int)) {
		upTo(2, func(k int) { upTo(k+1, func(i int) { leave(a-i+1, b-k+i-1) }) })
	}},
	{"half of the total", "feature", 0, false, func(a, b int, leave func(a, b int)) { upTo((a+b)/2, func(k int) { leave(a+b-k, 0) }) }},
	{"from the greater", "feature", 0, false, func(a, b int, leave func(a, b int)) { upTo(3, func(k int) { leave(max(a, b)-k, 0) }) }},
	{"from the gcd", "feature", 0, false, func(a, b int, leave func(a, b int)) { upTo(2, func(k int) { leave(gcd(a, b)-k, 0) }) }},
	{"from common bits", "feature", 0, false, func(a, b int, leave func(a, b int)) { upTo(2, func(k int) { leave(a&b-k, a&b-k) }) }},
	{"from any bits", "feature", 0, false, func(a, b int, leave func(a, b int)) { upTo(2, func(k int) { leave((a|b)-k, 0) }) }},
	{"only a", "tiles", 0, true, func(a, b int, leave func(a, b int)) { upTo(a, func(k int) { leave(a-k, b) }) }},
	{"two divisors", "xor", 1, false, func(a, b int, leave func(a, b int)) {
		upTo(a-1, func(d int) { leave(onlyIf(a%d == 0, d), b) })
		upTo(b-1, func(d int) { leave(a, onlyIf(b%d == 0, d)) })
	}},
	{"Nim beside 1 or 2", "xor", 0, false, func(a, b int, leave func(a, b int)) {
		upTo(a, func(k int) { leave(a-k, b) })
		leave(a, b-1)
		leave(a, b-2)
	}},
}

func TestGamesOfTwoNumbers(t *testing.T) {
	for _, game := range pairGames {
		for from := game.least; from <= 1; from++ {
			rule, truth := pattern.Find(game.table(from, 40)), game.table(from, 100)
			if rule == nil || rule.Kind() != game.kind {
				t.Errorf("%s from %d: got %v", game.name, from, rule)
				continue
			}
			for i, want := range truth.Values {
				if got, ok := rule.AtPosition(truth.Position(i)); !ok || got != want {
					t.Fatalf("%s from %d is wrong at %v: %v", game.name, from, truth.Position(i), rule)
				}
			}
		}
	}
}

func TestASmallGridIsEnough(t *testing.T) {
	if pattern.Find(pairGames[2].table(0, 11)) == nil {
		t.Error("no rule for", pairGames[2].name)
	}
}

func TestGridsWithNoRule(t *testing.T) {
	wythoff := func(a, b int, leave func(a, b int)) { nim(a, b, leave); upTo(a, func(k int) { leave(a-k, b-k) }) }
	euclid := func(a, b int, leave func(a, b int)) {
		if min(a, b) > 0 {
			upTo(max(a, b), func(k int) { leave(a-k*b, b); leave(a, b-k*a) })
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for last := 1; last <= 40; last++ {
		random := pattern.Table{Width: last, Values: byFormula(func(int64) int64 { return rng.Int64N(2) })(last * (1 + rng.IntN(40)))}
		for i, table := range []pattern.Table{
			pairGame{onlyWinner: true, moves: wythoff}.table(0, last), pairGame{moves: wythoff}.table(0, last),
			pairGame{onlyWinner: true, moves: euclid}.table(1, last), random,
		} {
			if rule := pattern.Find(table); rule != nil {
				t.Errorf("table %d, up to %d: got %v", i, last, rule)
			}
		}
	}
}
