package octal_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/solve/grundy"
	"github.com/nimsum/nimsum/solve/internal/octal"
)

// spelledOut repeats a code's recurring digits for the amounts up to n.
func spelledOut(code string, n int) string {
	head, recurring, _ := strings.Cut(strings.TrimSuffix(code, ")"), "(")
	return head + strings.Repeat(recurring, n)
}

var recurringCodes = []string{"0.(3)", "4.(3)", "0.(7)", "0.0(3)", "0.(03)", "0.(30)", "0.1(2)", "0.(4)", "0.7(102)", "4.0(25)", "0.(1)"}

func TestRecurringDigitsAgreeWithTheirMoves(t *testing.T) {
	const n = 120
	for _, code := range recurringCodes {
		game, _ := octal.Parse(code)
		got, period := game.Search(n, nil)
		if want := grundy.Table(n, octal.MovesOf(spelledOut(code, n))); !slices.Equal(got, want) || period.Proved {
			t.Errorf("%s: got %v and %+v, want %v", code, got, period, want)
		}
	}
	open, _ := octal.OpenSubtraction(5, 2, 7)
	got, _ := open.Search(n, nil)
	if want := grundy.Table(n, octal.MovesOf(spelledOut("0.0300(3)", n))); !slices.Equal(got, want) {
		t.Errorf("2,5-: got %v, want %v", got, want)
	}
}

// A short table and its rule must give moves that a long table bears out.
func TestMovesByARuleAreLegalAndWin(t *testing.T) {
	const short, long = 100, 400
	for _, code := range recurringCodes {
		game, _ := octal.Parse(code)
		truth, _ := game.Search(long, nil)
		known := octal.Known{Values: truth[:short], Rule: game.Rule(truth[:short])}
		end := short
		if known.Rule != nil {
			end = long
		} else if strings.Contains("0.(3) 4.(3) 0.(7) 0.0(3)", code) {
			t.Errorf("%s has no rule", code)
		}
		moves := octal.MovesOf(spelledOut(code, long))
		for heap := 0; heap < end; heap += 1 + heap/40 {
			other := heap * 7 % 30
			move, wins, err := game.WinningMove(known, []int64{int64(heap), int64(other)})
			if err != nil || wins != (truth[heap] != truth[other]) {
				t.Fatalf("%s on %d and %d: got %t, %v", code, heap, other, wins, err)
			}
			played, sum := [...]int{heap, other}[move.Heap], truth[[...]int{other, heap}[move.Heap]]
			var left []int
			for _, part := range move.Leave {
				left = append(left, int(part))
				sum ^= truth[part]
			}
			slices.Sort(left)
			legal := false
			moves(played, func(parts ...int) { legal = legal || slices.Equal(parts, left) })
			if wins && (!legal || sum != 0) {
				t.Fatalf("%s on %d and %d: %+v is illegal or loses", code, heap, other, move)
			}
		}
	}
}
