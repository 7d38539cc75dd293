package main

import (
	"cmp"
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

// gateScope tells the user what gateSet holds.
const gateScope = "These are the default rows: the main job, the XOR, the sort on random keys, fastio's bulk reads and writes, " +
	"JSON Lines and the 17 problems. They leave out the templates (Contest), Println, Grundy tables, single reads and writes " +
	"(impl=single), other shapes of keys (Shape) and whole processes (Process). For those, add a pattern such as " +
	"'Contest|Println|Grundy|single', or -all."

// A selection says which benchmarks are wanted.
type selection struct {
	*regexp.Regexp        // found anywhere in a full name
	pattern        string // as the user typed it
	isDefault      bool   // whether the user has left the choice open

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
		pattern:   pattern,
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
	return fmt.Errorf("no benchmark matches %q", cmp.Or(s.pattern, s.String()))
}

// scope says which rows a diff has chosen, unless that is all of them.
func (s selection) scope() string {
	if s.String() == gateSet {
		return gateScope
	}
	if s.pattern != "" {
		return fmt.Sprintf("These are the rows that match %q.", s.pattern)
	}
	return ""
}

var baseline = regexp.MustCompile(`/impl=(naive|fscan|byteloop|floor|cin|vqsort.*)$`)

// withoutBaselines leaves the benchmarks of nimsum's own code, if there are any.
func withoutBaselines(names []string) []string {
	if own := slices.DeleteFunc(slices.Clone(names), baseline.MatchString); len(own) > 0 {
		return own
	}
	return names
}
