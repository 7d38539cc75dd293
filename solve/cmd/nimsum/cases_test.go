package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/solve/judge"
)

// A judgeCase is an input and the judge's answer.
type judgeCase struct{ Name, Input, Output string }

// loadCases returns the judge's own tests of a problem, which belong to their authors and are
// not part of this project. NIMSUM_CASES names a folder that holds them as PROBLEM/NAME.in
// and PROBLEM/NAME.out. If it is not set, the test is skipped.
func loadCases(t *testing.T, problem string) (all []judgeCase) {
	t.Helper()
	root := os.Getenv("NIMSUM_CASES")
	if root == "" {
		t.Skip("NIMSUM_CASES is not set")
	}
	inputs, _ := filepath.Glob(filepath.Join(root, problem, "*.in"))
	if len(inputs) == 0 {
		t.Fatalf("%s has no cases for %s", root, problem)
	}
	read := func(path string) string {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	for _, path := range inputs {
		all = append(all, judgeCase{path, read(path), read(strings.TrimSuffix(path, ".in") + ".out")})
	}
	return all
}

func sameAnswer(got, want string) bool { return solution.Compare([]byte(got), []byte(want)) == nil }

func TestJudgesCases(t *testing.T) {
	for _, p := range judge.Problems() {
		for _, c := range loadCases(t, p.Name) {
			for _, strict := range []string{"-strict=false", "-strict"} {
				if got := nimsum(c.Input, p.Name, strict); got.status != 0 || !sameAnswer(got.stdout, c.Output) {
					t.Errorf("%s %s: got %.200v, want %.200q", c.Name, strict, got, c.Output)
				}
			}
		}
	}
}
