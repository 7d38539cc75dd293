package octal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

func octal(t *testing.T, code string) Game {
	g, err := Parse(code)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// movesOf reads the rules straight from a code.
func movesOf(code string) func(int, func(...int)) {
	return func(heap int, leave func(...int)) {
		for amount, digit := range strings.Replace(code, ".", "", 1) {
			left := heap - amount
			if digit&1 != 0 && left == 0 {
				leave()
			}
			if digit&2 != 0 && left > 0 {
				leave(left)
			}
			for part := 1; digit&4 != 0 && part < left; part++ {
				leave(part, left-part)
			}
		}
	}
}

// byDefinition gives each heap up to n the least value that none of its moves leads to.
func byDefinition(n int, moves func(int, func(...int))) (values []uint32) {
	for heap := range n + 1 {
		var reached []uint32
		moves(heap, func(heaps ...int) {
			var sum uint32
			for _, left := range heaps {
				sum ^= values[left]
			}
			reached = append(reached, sum)
		})
		mex := uint32(0)
		for slices.Contains(reached, mex) {
			mex++
		}
		values = append(values, mex)
	}
	return values
}

// MovesOf serves the tests outside the package, which may import package search.
var MovesOf = movesOf

func TestPublishedPeriods(t *testing.T) {
	for code, want := range map[string]Period{
		"0.77": {12, 71, true}, ".137": {34, 52, true}, "0.156": {349, 3479, true}, "0.165": {1550, 5181, true},
		"0.07": {34, 53, true}, "0.0": {1, 0, true}, "0.333": {4, 0, true}, "0.127": {4, 46578, true},
	} {
		if _, got := octal(t, code).Search(200_000, nil); got != want {
			t.Errorf("%s: got %+v, want %+v", code, got, want)
		}
	}
}

// Values extends a proved period, so a false proof would show here.
func TestEveryShortCodeAgreesWithTheDefinition(t *testing.T) {
	step := testutil.QuickOrSlow(29, 1)
	for number := 0; number < 2<<9; number += step {
		code := fmt.Sprintf("%d.%03o", number>>9*4, number&0o777)
		got, period := octal(t, code).Values(300, nil)
		if want := byDefinition(300, movesOf(code)); !slices.Equal(got, want) || period.Proved && period.Start < 100 && period.Length < 100 && Observe(want).Length != period.Length {
			t.Fatalf("%s: got %v with %+v, want %v", code, got, period, want)
		}
	}
}

func TestEverySmallSubtractionGame(t *testing.T) {
	for set := 1; set < 1<<9; set++ {
		var amounts []int
		for amount := 9; amount > 0; amount-- {
			if set>>(amount-1)&1 != 0 {
				amounts = append(amounts, amount)
			}
		}
		g, _ := Subtraction(amounts...)
		got, period := g.Values(400, nil)
		want := byDefinition(400, func(heap int, leave func(...int)) {
			for _, amount := range amounts {
				if amount <= heap {
					leave(heap - amount)
				}
			}
		})
		if seen := Observe(want); !slices.Equal(got, want) || period != (Period{seen.Length, seen.Start, true}) {
			t.Fatalf("%v: got %v with %+v, want %v", amounts, got, period, want)
		}
	}
}

// The values pass 4096, so the search for the mex uses both levels of its set.
func TestWideRangesAgreeWithPlainCounting(t *testing.T) {
	for _, ranges := range [][]amountRange{{{2, 9000}, {9003, 18000}}, {{1, 4200}, {4300, 4400}, {9000, 9100}}} {
		var amounts []int
		for _, r := range ranges {
			for amount := r.least; amount <= r.most; amount++ {
				amounts = append(amounts, amount)
			}
		}
		g, _ := Subtraction(amounts...)
		values, _ := g.Values(40_000, nil)
		moves := make([]int, len(amounts)+1) // how many lead to each value
		for heap, value := range values {
			for _, r := range ranges {
				if heap >= r.least {
					moves[values[heap-r.least]]++
				}
				if heap > r.most {
					moves[values[heap-r.most-1]]--
				}
			}
			if want := slices.Index(moves, 0); int(value) != want {
				t.Fatalf("%v: heap %d is worth %d, want %d", ranges, heap, value, want)
			}
		}
	}
}

func TestUnprovedPeriods(t *testing.T) {
	kayles := octal(t, "0.77")
	for n, want := range map[int]Period{0: {}, 60: {}, 166: {12, 71, false}, 167: {12, 71, true}} {
		if values, got := kayles.Values(n, nil); got != want || len(values) != n+1 {
			t.Errorf("to heap %d: got %d values and %+v, want %+v", n, len(values), got, want)
		}
	}
	idle, _ := Subtraction(500)
	if _, got := idle.Search(400, nil); got != (Period{}) {
		t.Errorf("before any move is legal: got %+v", got)
	}
	reached := 0
	if values, got := octal(t, "0.007").Search(3000, func(heap int) { reached = heap }); got.Proved || len(values) != 3001 || reached < 2000 {
		t.Errorf("Treblecross: %d values, %+v, progress to %d", len(values), got, reached)
	}
}

func TestBadGames(t *testing.T) {
	for _, code := range []string{"", "77", "0.", "0.8", "0.787", "1.7", "0,77", "0.7.7", "-0.7", "0." + strings.Repeat("7", 65)} {
		if _, err := Parse(code); err == nil {
			t.Errorf("%q is accepted", code)
		}
	}
	for _, amounts := range [][]int{nil, {0}, {1, -2}, {maxAmount + 1}} {
		if _, err := Subtraction(amounts...); err == nil {
			t.Errorf("%v is accepted", amounts)
		}
	}
}

func TestLargestGames(t *testing.T) {
	if g := octal(t, "0."+strings.Repeat("7", maxDigits)); g.reach() != maxDigits {
		t.Errorf("the longest code takes up to %d", g.reach())
	}
	if _, err := Subtraction(maxAmount); err != nil {
		t.Error(err)
	}
}

func TestRepeatedAmountsCountOnce(t *testing.T) {
	repeated, _ := Subtraction(1, 1, 3, 3, 4)
	plain, _ := Subtraction(1, 3, 4)
	got, _ := repeated.Values(30, nil)
	if want, _ := plain.Values(30, nil); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPeriodIsObservedOnceEveryMoveIsLegal(t *testing.T) {
	g, _ := Subtraction(1, 21)
	for limit, want := range map[int]Period{20: {}, 21: {2, 0, false}} {
		if _, got := g.Search(limit, nil); got != want {
			t.Errorf("to heap %d: got %+v, want %+v", limit, got, want)
		}
	}
}

func TestWinningMoveRefusesANegativeHeap(t *testing.T) {
	kayles := octal(t, "0.77")
	values, period := kayles.Search(1000, nil)
	if _, _, err := kayles.WinningMove(Known{Values: values, Period: period}, []int64{-1}); err == nil {
		t.Error("heap -1 is accepted")
	}
}

func TestTooManyValuesPanicWithTheLimit(t *testing.T) {
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "fewer than 2^31 values") {
			t.Errorf("got %s", message)
		}
	}()
	requireCountable(1 << 31)
}
