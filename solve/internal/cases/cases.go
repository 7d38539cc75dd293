// Package cases loads the judges' own tests, which belong to their authors and
// are not part of this project. NIMSUM_CASES names a folder that holds them as
// PROBLEM/NAME.in and PROBLEM/NAME.out.
package cases

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/solution"
)

// A Case is an input and the judge's answer.
type Case struct{ Name, Input, Output string }

// Load returns a problem's cases. It skips the test if NIMSUM_CASES is not set.
func Load(t *testing.T, problem string) []Case {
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
	var all []Case
	for _, path := range inputs {
		all = append(all, Case{path, read(path), read(strings.TrimSuffix(path, ".in") + ".out")})
	}
	return all
}

// Same compares two outputs as a judge does.
func Same(got, want string) bool { return solution.Compare([]byte(got), []byte(want)) == nil }
