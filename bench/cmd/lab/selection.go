package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The default sets of benchmarks. The gate watches nimsum, and not the baselines.
const (
	quickSet = "Solve/.*impl=(naive|onecore|nimsum)"
	mainSet  = quickSet + "|Ladder"
	gateSet  = "(Solve|XOR|Radix|Read|Write|JSONL|Problem)/.*impl=(onecore|nimsum)"
)

// A selection says which benchmarks are wanted.
type selection struct {
	*regexp.Regexp      // found anywhere in a full name
	isDefault      bool // whether the user has left the choice open

	// Whole processes are slow to build, and C++ needs a compiler, so both are on request.
	processes, rivals, onlyProcesses bool
}

// choose reads the user's pattern. As with go test, a slash in it goes on to a later
// part of the name.
func (l *lab) choose(pattern string) (selection, error) {
	expression, err := regexp.Compile("(?i)" + strings.ReplaceAll(pattern, "/", ".*"))
	if err != nil {
		return selection{}, fmt.Errorf("the pattern %q: %w", pattern, err)
	}
	return selection{
		Regexp:    expression,
		isDefault: pattern == "" && !l.all,
		processes: l.all || strings.Contains(strings.ToLower(pattern), "process"),
	}, nil
}

// or returns s, or the given set if the user has chosen none.
func (s selection) or(set string) selection {
	if s.isDefault {
		s.Regexp = regexp.MustCompile(set)
	}
	return s
}

func (s selection) has(name string) bool { return s.MatchString("Benchmark" + name) }

func (s selection) nothingMatches() error {
	return fmt.Errorf("no benchmark matches %q", strings.TrimPrefix(s.String(), "(?i)"))
}

var baseline = regexp.MustCompile(`/impl=(naive|fscan|byteloop|floor|cin|vqsort.*)$`)

// withoutBaselines leaves the benchmarks of nimsum's own code, if there are any.
func withoutBaselines(names []string) []string {
	if own := slices.DeleteFunc(slices.Clone(names), baseline.MatchString); len(own) > 0 {
		return own
	}
	return names
}
