package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// These say what the default sets of nimsum's benchmarks leave out, so that a new one is in.
var (
	mainFamilies = regexp.MustCompile(`^(Solve|Ladder)/`)
	ofProcesses  = regexp.MustCompile(`(?i)^(Benchmark)?(Process|Size)`)
	baseline     = regexp.MustCompile(`/impl=(naive|fscan|byteloop|floor|cin|vqsort.*)$`)
	rival        = regexp.MustCompile(`^(Process|Size)/.*/impl=(cin|vqsort.*)$`)
	notInGate    = regexp.MustCompile(`^(Problem|Process|Size|Scale|Ladder|Scan|Sort|Shape|Length|Println|Grundy)/` +
		`|/impl=single$|^(Ints|Order|Contest)/.*/impl=nimsum$`)
)

// gateScope tells the user what notInGate means.
const gateScope = "These are the default rows: the main job, the sort and bulk I/O, with and without assembly; the template; and JSON Lines. " +
	"For the other games (Problem), whole processes (Process) or the rest, give a pattern or -all."

// A selection says which benchmarks are wanted.
type selection struct {
	has       func(name string) bool
	scope     string // says so to the user, unless it is all of them
	isDefault bool   // whether the user has left the choice open
	processes bool   // whether to run whole processes, which are slow to build
}

// only selects the families whose names start so.
func only(family string) selection {
	return selection{has: func(name string) bool { return strings.HasPrefix(name, family) }}
}

// choose reads the user's pattern. As with go test, a slash in it goes on to a later
// part of the name.
func (l *lab) choose(pattern string) (selection, error) {
	expression, err := regexp.Compile("(?i)" + strings.ReplaceAll(pattern, "/", ".*"))
	if err != nil {
		return selection{}, fmt.Errorf("the pattern %q: %w", pattern, err)
	}
	s := selection{
		has:       func(name string) bool { return expression.MatchString("Benchmark" + name) },
		isDefault: pattern == "" && !l.all,
		processes: l.all || ofProcesses.MatchString(pattern),
	}
	if pattern != "" {
		s.scope = fmt.Sprintf("These are the rows that match %q.", pattern)
	}
	l.pattern = pattern
	return s, nil
}

func (s selection) without(isLeftOut func(name string) bool) selection {
	had := s.has
	s.has = func(name string) bool { return had(name) && !isLeftOut(name) }
	return s
}

// toRun leaves out the whole processes, unless they are asked for.
func (s selection) toRun() selection {
	return s.without(func(name string) bool { return !s.processes && ofProcesses.MatchString(name) })
}

// forReport narrows an open choice to the main job, and unless quick, its ladder.
func (s selection) forReport(quick bool) selection {
	return s.toRun().without(func(name string) bool {
		isSlow := strings.HasSuffix(name, "/impl=fscan") || quick && strings.HasPrefix(name, "Ladder/")
		return s.isDefault && (isSlow || !mainFamilies.MatchString(name))
	})
}

// forGate narrows an open choice to the gate's default rows.
func (s selection) forGate() selection {
	if s.isDefault {
		s = s.without(notInGate.MatchString).without(baseline.MatchString)
		s.scope = gateScope
	}
	return s.toRun().without(rival.MatchString) // a saved run may have them
}

// withoutBaselines leaves them out, unless nothing else is among the names.
func (s selection) withoutBaselines(names []string) selection {
	if own := s.without(baseline.MatchString); slices.ContainsFunc(names, own.has) {
		return own
	}
	return s
}

func (s selection) among(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !s.has(name) })
}

func (l *lab) nothingMatches() error { return fmt.Errorf("no benchmark matches %q", l.pattern) }
