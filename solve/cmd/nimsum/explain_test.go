package main

import (
	"strings"
	"testing"

	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

func TestExplanationsAreShortAndWellFormed(t *testing.T) {
	for _, p := range judge.Problems() {
		shape := gen.Shapes(p.Name)[0]
		inputs := [][]byte{shape.Text(gen.Max, 1)}
		for seed := range uint64(40) {
			inputs = append(inputs, shape.Text(gen.Tiny, seed))
		}
		for _, input := range inputs {
			got := nimsum(string(input), "explain", p.Name)
			if got.status != 0 || len(got.stdout) > 8000 || !strings.HasSuffix(got.stdout, ".\n") || strings.Contains(got.stdout, "%!") {
				t.Fatalf("%s on %.60q: got %.999v", p.Name, input, got)
			}
		}
	}
}

func TestExplanationsNameTheWinner(t *testing.T) {
	// The judge's words for a win of the first player.
	for problem, firstWins := range map[string]string{
		"cf768e": "NO", "cf755b": "YES", "cf630r": "1", "cf603c": "Kevin", "cf533c": "Polycarp",
		"cf549c": "Stannis", "cf346a": "Alice", "cf455b": "First", "cf317d": "Vasya",
	} {
		for seed := range uint64(40) {
			input := string(gen.Shapes(problem)[0].Text(gen.Tiny, seed))
			text := nimsum(input, "explain", problem).stdout
			saysFirst := strings.HasPrefix(text, "The first player wins") || strings.HasPrefix(text, firstWins+", who starts")
			if saysFirst != (nimsum(input, problem).stdout == firstWins+"\n") || !saysFirst && strings.Contains(text, "Move:") {
				t.Fatalf("%s on %q: %s", problem, input, text)
			}
		}
	}
}

func TestExplainKeepsEarlierCases(t *testing.T) {
	got := nimsum("3 0 2 100 4294967295 2 5 5", "explain", "poj1704")
	if got.status != 1 || !strings.Contains(got.stdout, "too long to draw") || !strings.Contains(got.stderr, "case 3: two pieces on cell 5") {
		t.Errorf("got %+v", got)
	}
}

func TestExplanationsNameWhatDecided(t *testing.T) {
	for _, c := range [][3]string{
		{"cf533c", "1 0 0 1", "moves first, so he gets there first"},
		{"cf533c", "2 2 3 3", "he can keep in Vasiliy's way"},
		{"cf533c", "1 4 3 3", "is ahead in y"},
		{"cf549c", "2 1 2 8", "Daenerys has turns enough (0) to leave no odd number. Then the sum is even"},
		{"cf549c", "4 2 1 3 5 8", "Stannis can leave no even number, but that too makes the sum even"},
		{"cf549c", "3 1 1 3 8", "Stannis has turns enough (1) to leave no even number. Then the sum is odd"},
		{"cf549c", "3 2 1 3 5", "Daenerys has turns enough (0) to leave no even number. Then the sum is even"},
		{"cf549c", "2 1 1 2", "Stannis moves last and sets the parity"},
		{"cf317d", "9", "1 chain of length 3, with value 1.\n  1 chain of length 2, with value 2.\n  3 chains of length 1, with value 1."},
		{"cf603c", "4 1  1 2 3 4", "Sizes 1 to 4 are worth 1, 0, 1, 2,"},
		{"cf603c", "4 1  1 2 3 4", "Grundy values: 1 0 1 2."},
		{"cf603c", "1 3 8", "worth 2 if its half is worth 1"},
		{"cf594a", "4 20 3 11 9", "from 3 to 11"},
		{"cf455b", "1 2 a", "the second player has round 2"},
	} {
		if got := nimsum(c[1], "explain", c[0]).stdout; !strings.Contains(got, c[2]) {
			t.Errorf("%s on %s: got %s", c[0], c[1], got)
		}
	}
}

func TestMessagesNameTheCause(t *testing.T) {
	for _, c := range [][3]string{
		{"poj1704", "1\x00\n\x001\x00 \x002\x00", "UTF-16"},
		{"cf630r", "\x007\x00\n", "UTF-16"},
		{"jsonl", "{\x00}\x00", "UTF-16"},
		{"cf717d -strict", "1 1 0x1p-2 0.75", `"0x1p-2", not a number`},
	} {
		if got := nimsum(c[1], strings.Fields(c[0])...); got.status != 1 || !strings.Contains(got.stdout+got.stderr, c[2]) {
			t.Errorf("%s on %q: got %+v", c[0], c[1], got)
		}
	}
}
