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
