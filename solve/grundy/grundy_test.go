package grundy

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/solve/internal/search"
)

func octal(t *testing.T, code string) Game {
	g, err := Octal(code)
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

func TestPublishedPeriods(t *testing.T) {
	for code, want := range map[string]Period{
		"0.77": {12, 71, true}, ".137": {34, 52, true}, "0.156": {349, 3479, true}, "0.165": {1550, 5181, true},
		"0.07": {34, 53, true}, "0.0": {1, 0, true}, "0.333": {4, 0, true},
	} {
		if _, got := octal(t, code).Search(200_000, nil); got != want {
			t.Errorf("%s: got %+v, want %+v", code, got, want)
		}
	}
}

// Values extends a proved period, so a false proof would show here.
func TestEveryShortCodeAgreesWithTable(t *testing.T) {
	for number := range 2 << 9 {
		code := fmt.Sprintf("%d.%03o", number>>9*4, number&0o777)
		got, period := octal(t, code).Values(300, nil)
		if want := Table(300, movesOf(code)); !slices.Equal(got, want) || period.Proved && period.Start < 100 && period.Length < 100 && Observe(want).Length != period.Length {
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
		want := Table(400, func(heap int, leave func(...int)) {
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

// A heap is worth v when it loses beside a Nim heap of v. A position is that Nim
// heap followed by the game's heaps, as bytes.
func TestValuesAgreeWithSearch(t *testing.T) {
	for _, code := range []string{"0.77", "0.137", "4.21"} {
		rules := search.Game[string]{Moves: func(p string, play func(string, int64)) {
			for smaller := range p[0] {
				play(string(smaller)+p[1:], 0)
			}
			for i := 1; i < len(p); i++ {
				movesOf(code)(int(p[i]), func(heaps ...int) {
					next := []byte(p[:i] + p[i+1:])
					for _, heap := range heaps {
						next = append(next, byte(heap))
					}
					slices.Sort(next[1:])
					play(string(next), 0)
				})
			}
		}}
		values, _ := octal(t, code).Values(16, nil)
		for heap, value := range values {
			if rules.Wins(string([]byte{byte(value), byte(heap)})) {
				t.Errorf("%s: heap %d is not worth %d", code, heap, value)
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
		if _, err := Octal(code); err == nil {
			t.Errorf("%q is accepted", code)
		}
	}
	for _, amounts := range [][]int{nil, {0}, {1, -2}, {maxAmount + 1}} {
		if _, err := Subtraction(amounts...); err == nil {
			t.Errorf("%v is accepted", amounts)
		}
	}
}
