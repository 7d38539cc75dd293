package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// minPairs is the fewest rounds in which two revisions can be told apart.
const minPairs = 4

// diff is the regression gate. Each of the two sides is a saved run or a revision.
func (l *lab) diff(ctx context.Context, sides [2]string, chosen selection) error {
	runs, err := l.readSides(ctx, sides)
	if err != nil {
		return err
	}
	if err := l.adoptPath(runs); err != nil {
		return err
	}
	if runs[0] == nil || runs[1] == nil {
		chosen = chosen.or(gateSet)
	}
	var changes []*change
	switch {
	case runs[0] == nil && runs[1] == nil:
		changes, err = l.diffRevisions(ctx, sides, &runs, chosen)
	case runs[0] == nil || runs[1] == nil:
		changes, err = l.diffWithRevision(ctx, sides, &runs, chosen)
	default:
		changes, err = l.diffSaved(runs, chosen)
	}
	if err != nil {
		return err
	}
	files := map[string][]byte{l.oldOutput: runs[0].text, l.output: runs[1].text}
	delete(files, "")
	if err := save(files); err != nil {
		return err
	}
	report, outcome := l.gateReport(runs, changes, chosen.scope())
	if err := report.print(l.stdout, l.format); err != nil || outcome == pass {
		return err
	}
	return exitStatus(outcome)
}

// readSides reads the sides that are saved runs, and leaves nil for a revision. A file
// that holds no results, such as a program named main, does not hide a revision.
func (l *lab) readSides(ctx context.Context, sides [2]string) (runs [2]*savedRun, err error) {
	if sides[0] == standardInput && sides[1] == standardInput {
		return runs, errors.New("only one side can be standard input")
	}
	for i, side := range sides {
		runs[i], err = l.readRun(ctx, side)
		if err == nil {
			continue
		}
		isNoRun := errors.As(err, new(*fs.PathError)) || errors.Is(err, errNoResults)
		if !isNoRun || side == standardInput {
			return runs, err
		}
		if side != workingTree && !isRevision(ctx, l.root, side) && !isRevision(ctx, "", side) {
			return runs, fmt.Errorf("%w; nor is it a git revision", err)
		}
		if l.isInOtherProject(ctx) {
			return runs, fmt.Errorf(otherProject, side, l.root)
		}
	}
	return runs, nil
}

const otherProject = `%q would be measured in nimsum's checkout, %s, and not in this project.
To compare a package of your own, save two runs:
  go test -run '^$' -bench=. -benchmem -count=10 >old.txt    # and new.txt, after your edit
  benchstat.sh diff old.txt new.txt`

func isRevision(ctx context.Context, dir, name string) bool {
	_, err := execute(ctx, dir, nil, "git", "rev-parse", "--verify", "--end-of-options", name+"^{commit}")
	return err == nil
}

// isInOtherProject reports whether the current folder is in a Go module or a git
// repository other than nimsum's.
func (l *lab) isInOtherProject(ctx context.Context) bool {
	for _, question := range [][]string{{"go", "env", "GOMOD"}, {"git", "rev-parse", "--show-toplevel"}} {
		here, _ := execute(ctx, "", nil, question...)
		ours, _ := execute(ctx, l.root, nil, question...)
		path := strings.TrimSpace(string(here))
		if path != "" && path != os.DevNull && realPath(path) != realPath(strings.TrimSpace(string(ours))) {
			return true
		}
	}
	return false
}

// realPath follows links. It returns "" for a path that does not exist.
func realPath(path string) string {
	real, _ := filepath.EvalSymlinks(path)
	return real
}

func (l *lab) diffSaved(runs [2]*savedRun, chosen selection) ([]*change, error) {
	changes, err := l.match(runs[0], runs[1], chosen)
	gate{l.threshold}.judgeApart(changes)
	return changes, err
}

// diffWithRevision runs the side that is not saved. It first refuses whatever would make
// those rounds useless.
func (l *lab) diffWithRevision(ctx context.Context, sides [2]string, runs *[2]*savedRun, chosen selection) ([]*change, error) {
	unsaved := slices.Index(runs[:], nil)
	saved := runs[1-unsaved]
	if err := checkPath(l.path); err != nil {
		return nil, fmt.Errorf("%s measured the path %s, but %w", saved.label, l.path, err)
	}
	if err := l.checkRounds(saved, chosen); err != nil {
		return nil, err
	}
	s, err := l.build(ctx, sides[unsaved], chosen)
	if err != nil {
		return nil, err
	}
	var names [2][]string
	var listing *savedRun
	names[unsaved], listing, err = s.names(ctx)
	if err != nil {
		return nil, err
	}
	names[1-unsaved] = slices.DeleteFunc(saved.names(), func(name string) bool { return !chosen.has(name) })
	if err := checkInCommon(matchNames(names[0], names[1]), sides, chosen); err != nil {
		return nil, err
	}
	if listing != nil {
		if _, err := l.match(saved, listing, chosen); err != nil {
			return nil, err
		}
	}

	if err := s.runRounds(ctx); err != nil {
		return nil, err
	}
	runs[unsaved], err = parseRun(sides[unsaved], s.output.Bytes())
	if err != nil {
		return nil, err
	}
	changes, err := l.diffSaved(*runs, chosen)
	return slices.DeleteFunc(changes, func(c *change) bool {
		_, impl, _ := strings.Cut(c.name(), "/impl=")
		return isCpp(impl) // which only cpp runs
	}), err
}

func (l *lab) checkRounds(saved *savedRun, chosen selection) error {
	rows, rounds := 0, 0
	for _, b := range saved.benchmarks {
		if chosen.has(b.name) {
			rows++
			rounds = max(rounds, len(b.seconds))
		}
	}
	if rows > 0 && !canShowAChange(rounds, l.rounds, rows) {
		return fmt.Errorf("too few samples: %s has %d rounds, and this run would have %d; %d benchmarks need %d on each side",
			saved.label, rounds, l.rounds, rows, roundsNeeded(rows))
	}
	return nil
}

// trimRevisions is false in tests, because trimming compiles the standard library anew.
var trimRevisions = true

// diffRevisions runs each benchmark on both sides back to back, so that they meet the
// machine in the same state.
func (l *lab) diffRevisions(ctx context.Context, sides [2]string, runs *[2]*savedRun, chosen selection) ([]*change, error) {
	l.defaultTo(6, 20*time.Millisecond)
	if l.rounds < minPairs {
		return nil, fmt.Errorf("too few samples: -rounds must be %d or more to show a change", minPairs)
	}
	l.trimPaths = trimRevisions
	var subjects [2]*subject
	var names [2][]string
	var err error
	for i, side := range sides {
		subjects[i], err = l.build(ctx, side, chosen)
		if err != nil {
			return nil, err
		}
		names[i], _, err = subjects[i].names(ctx)
		if err != nil {
			return nil, err
		}
	}
	changes := matchNames(withoutBaselines(names[0]), withoutBaselines(names[1]))
	if err := checkInCommon(changes, sides, chosen); err != nil {
		return nil, err
	}

	g := gate{l.threshold}
	g.judgeApart(changes) // which decides the rows that only one side has
	inBoth := slices.DeleteFunc(slices.Clone(changes), func(c *change) bool { return !c.isInBoth() })
	err = g.settle(inBoth, l.rounds, l.withinBudget(), func(c *change) error { return takePair(ctx, subjects, c) })
	if err != nil {
		return nil, err
	}
	for i, s := range subjects {
		runs[i], err = parseRun(sides[i], s.output.Bytes())
		if err != nil {
			return nil, err
		}
	}
	return changes, nil
}

// withinBudget returns a function that announces a round, and reports whether there is
// time for it.
func (l *lab) withinBudget() func(round, rows int) bool {
	progress, deadline := l.newProgress(), time.Now().Add(l.budget)
	return func(round, rows int) bool {
		left := time.Until(deadline)
		if round <= l.rounds {
			progress.beginRound()
		} else if left > 0 && (round == l.rounds+1 || round%10 == 0) {
			fmt.Fprintf(l.stderr, "round %d, for %d in doubt; at most %v left\n", round, rows, left.Round(time.Second))
		}
		return left > 0
	}
}

// takePair runs a benchmark once on each side. The sides take turns to go first.
func takePair(ctx context.Context, subjects [2]*subject, c *change) error {
	first := len(c.before.seconds) % 2
	for _, side := range []int{first, 1 - first} {
		out, err := subjects[side].runOne(ctx, c.label)
		if err != nil {
			return err
		}
		subjects[side].output.Write(out)
		r, err := parseRun("a round of "+c.label, out)
		if err != nil {
			return err
		}
		[]*benchmark{c.before, c.after}[side].addRounds(r.benchmarks[0])
	}
	if c.hasTimes() && len(c.before.seconds) != len(c.after.seconds) {
		return fmt.Errorf("%s reports a time in only some rounds", c.label)
	}
	return nil
}
