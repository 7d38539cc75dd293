package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// These say what the default sets of nimsum's benchmarks leave out, so that a new one is in.
var (
	mainFamilies = regexp.MustCompile(`^(Solve|Ladder)/|^(Scan|Slice|Sort|XOR)/workload=(many|wide)/`)
	ofProcesses  = regexp.MustCompile(`(?i)^(Benchmark)?(Process|Size)`)
	baseline     = regexp.MustCompile(`/impl=(naive|fscan|byteloop|floor|cin|vqsort.*)$`)
	rival        = regexp.MustCompile(`^(Process|Size)/.*/impl=(cin|vqsort.*)$`)
	notInGate    = regexp.MustCompile(`^(Problem|Process|Size|Scale|Ladder|Scan|Slice|Sort|Shape|Length|Println|Grundy)/` +
		`|/impl=single$|^(Ints|Order|Contest)/.*/impl=nimsum$`)
)

// gateScope tells the user what notInGate means.
const gateScope = "These are the default rows: the main job, the sort and bulk I/O, with and without assembly; the template; and JSON Lines. " +
	"For the other games (Problem), whole processes (Process) or the rest, give a pattern or -all."

// A selection says which benchmarks are wanted.
type selection struct {
	has       func(name string) bool
	pattern   string   // the user's
	forGoTest []string // patterns that find them in another module; the first with any results counts
	scope     string   // says so to the user, unless it is all of them
	isDefault bool     // whether the user has left the choice open
	processes bool     // whether to run whole processes, which are slow to build
}

// only selects the families whose names start so.
func only(family string) selection {
	return selection{has: func(name string) bool { return strings.HasPrefix(name, family) }}
}

var laterParts = regexp.MustCompile(`/[^|]*`)

// choose reads the user's pattern, or else -bench.
func (l *lab) choose(pattern string) (s selection, err error) {
	s = selection{pattern: cmp.Or(l.bench, pattern), forGoTest: []string{cmp.Or(l.bench, ".")}}
	s.isDefault = s.pattern == "" && !l.all
	s.processes = l.all || l.bench != "" || ofProcesses.MatchString(pattern)
	if s.pattern != "" {
		s.scope = fmt.Sprintf("These are the rows that match %q.", s.pattern)
	}
	if l.bench != "" && pattern != "" {
		return s, errors.New("give -bench or a pattern, not both")
	}
	if l.bench != "" {
		s.has, err = asGoTest(l.bench)
		return s, err
	}
	expression, err := regexp.Compile("(?i)" + strings.ReplaceAll(pattern, "/", ".*"))
	if err != nil {
		return s, fmt.Errorf("the pattern %q: %w", pattern, err)
	}
	s.has = func(name string) bool { return expression.MatchString("Benchmark" + name) }
	// If it names some benchmark functions, the others are not run to look for sub-benchmarks.
	if functions, err := regexp.Compile("(?i:" + laterParts.ReplaceAllString(pattern, "") + ")"); err == nil && pattern != "" {
		s.forGoTest = []string{functions.String(), "."}
	}
	return s, nil
}

// asGoTest matches names as go test -bench does: one of the alternatives must match part by part.
func asGoTest(pattern string) (has func(name string) bool, err error) {
	var alternatives [][]*regexp.Regexp
	for _, alternative := range splitOutsideBrackets(strings.ReplaceAll(pattern, " ", "_"), "|") {
		var parts []*regexp.Regexp
		for _, text := range splitOutsideBrackets(alternative, "/") {
			part, err := regexp.Compile(text)
			if err != nil {
				return nil, fmt.Errorf("-bench: %w", err)
			}
			parts = append(parts, part)
		}
		alternatives = append(alternatives, parts)
	}
	return func(name string) bool {
		levels := strings.Split("Benchmark"+name, "/")
		return slices.ContainsFunc(alternatives, func(parts []*regexp.Regexp) bool {
			return len(parts) <= len(levels) && slices.EqualFunc(parts, levels[:len(parts)], (*regexp.Regexp).MatchString)
		})
	}, nil
}

// splitOutsideBrackets splits a regular expression only where what comes before is whole.
func splitOutsideBrackets(expression, separator string) (parts []string) {
	isWhole := true
	for piece := range strings.SplitSeq(expression, separator) {
		if isWhole {
			parts = append(parts, piece)
		} else {
			parts[len(parts)-1] += separator + piece
		}
		_, err := regexp.Compile(parts[len(parts)-1])
		isWhole = err == nil
	}
	return parts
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
		isSlow := strings.HasSuffix(name, "/impl=fscan") || quick && !strings.HasPrefix(name, "Solve/")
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

// withoutBaselines leaves them out, unless nothing else is among the rows.
func (s selection) withoutBaselines(rows []*row) selection {
	own := s.without(baseline.MatchString)
	if slices.ContainsFunc(rows, func(r *row) bool { return own.has(r.name) }) {
		return own
	}
	return s
}

func (s selection) nothingMatches() error { return fmt.Errorf("no benchmark matches %q", s.pattern) }
