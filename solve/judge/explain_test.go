package judge_test

import (
	"strings"
	"testing"

	"github.com/nimsum/nimsum/fastio"
)

func explanation(t *testing.T, problem, input string) string {
	t.Helper()
	var out strings.Builder
	if err := solverOf(problem).Explain(fastio.NewScanner(strings.NewReader(input)), fastio.NewWriter(&out)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestExplanationsAreCutShortOnlyPastTheirLimits(t *testing.T) {
	repeat := strings.Repeat
	for _, c := range []struct {
		problem          string
		longest, tooLong string // inputs
		marker, want     string // what only a cut explanation has, and its whole phrase
	}{
		{"poj1704", "1 1 68", "1 1 69", "too long", "too long to draw. Pieces: 1, on cells 69 to 69."},
		{"cf768e", "12" + repeat(" 1", 12), "13" + repeat(" 1", 13), "more", " 1 and 1 more."},
		{"cf786a", "13 1 1 1 1", "14 1 1 1 1", "not shown", "cells not shown: 1."},
		{"great-party", "1 12 1" + repeat(" 1 1", 12), "1 13 1" + repeat(" 1 1", 13), "not shown", "Queries not shown: 1."},
		{"cf794c", repeat(repeat("a", 60)+" ", 2), repeat(repeat("a", 61)+" ", 2), "...", " " + repeat("a", 40) + "... (61 letters)"},
	} {
		if got := explanation(t, c.problem, c.longest); strings.Contains(got, c.marker) {
			t.Errorf("%s on %q is cut short:\n%s", c.problem, c.longest, got)
		}
		if got := explanation(t, c.problem, c.tooLong); !strings.Contains(got, c.want) {
			t.Errorf("%s on %q lacks %q:\n%s", c.problem, c.tooLong, c.want, got)
		}
	}
}
