package main

import (
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"time"
)

// minRounds is the fewest in which two sides can be told apart.
const minRounds = 4

// A comparison is of an old side and a new one.
type comparison struct {
	runs     [2]*savedRun
	subjects [2]*subject // nil for a side that is a saved run
	chosen   selection
	changes  []*change
	isSame   bool // whether both sides are the same code, so that nothing was run
}

func (c *comparison) isPaired() bool { return c.subjects[0] != nil && c.subjects[1] != nil }

// diff is the regression gate. Each side is a saved run, a revision or a test binary.
func (l *lab) diff(ctx context.Context, sides [2]string, chosen selection) error {
	c := &comparison{chosen: chosen}
	if err := l.openSides(ctx, c, sides); err != nil {
		return err
	}
	compare := l.compareApart
	if c.isPaired() {
		compare = l.compareInPairs
	}
	if err := compare(ctx, c); err != nil {
		return err
	}
	files := map[string][]byte{l.oldOutput: c.runs[0].text, l.output: c.runs[1].text}
	delete(files, "")
	if err := save(files); err != nil {
		return err
	}
	report, outcome := l.gateReport(c)
	if err := report.print(l.stdout, l.format); err != nil || outcome == pass {
		return err
	}
	return exitStatus(outcome)
}

// openSides reads the saved runs, and then builds the other sides for the same code path.
func (l *lab) openSides(ctx context.Context, c *comparison, sides [2]string) (err error) {
	if sides[0] == standardInput && sides[1] == standardInput {
		return errors.New("only one side can be standard input")
	}
	p := l.currentProject(ctx)
	var open [2]func(context.Context, project, string) (*subject, error)
	for i, side := range sides {
		if c.runs[i], open[i], err = l.identify(ctx, p, side); err != nil {
			return err
		}
	}
	if err := l.adoptPath(c.runs); err != nil {
		return err
	}
	for i, side := range sides {
		if open[i] == nil {
			continue
		}
		if l.rounds < minRounds {
			return fmt.Errorf("too few samples: -rounds must be %d or more to show a change", minRounds)
		}
		s, err := open[i](ctx, p, side)
		if err != nil {
			return err
		}
		c.subjects[i], c.runs[i] = s, s.run
		if s.listing.isOurs() {
			c.chosen = c.chosen.forGate()
		}
	}
	return nil
}

// identify returns a side's saved run, or else the way to make a subject of it. A file
// that holds no results, such as a program named main, does not hide a revision.
func (l *lab) identify(ctx context.Context, p project, side string) (*savedRun, func(context.Context, project, string) (*subject, error), error) {
	var err error
	if !isProgram(side) {
		var r *savedRun
		r, err = l.readRun(ctx, side)
		isNoRun := errors.As(err, new(*fs.PathError)) || errors.Is(err, errNoResults)
		if !isNoRun || side == standardInput {
			return r, nil, err
		}
	}
	switch {
	case side == workingTree || p.commit(ctx, side) != "":
		return nil, l.build, nil
	case isProgram(side):
		return nil, l.adopt, nil
	case ask(ctx, p.dir, "git", "rev-parse", "--is-shallow-repository") == "true":
		return nil, nil, fmt.Errorf("%w; nor is it a revision of this checkout, which is shallow: try git fetch --unshallow", err)
	}
	return nil, nil, fmt.Errorf("%w; nor is it a git revision or a test binary", err)
}

// isProgram reports whether a file is a Go program. It leaves a pipe unread.
func isProgram(path string) bool {
	info, err := os.Stat(path)
	if err == nil && info.Mode().IsRegular() {
		_, err = buildinfo.ReadFile(path)
		return err == nil
	}
	return false
}

// compareApart is for sides of which one at least is saved. Before it runs the other, it
// refuses whatever would make those rounds useless.
func (l *lab) compareApart(ctx context.Context, c *comparison) (err error) {
	for i, s := range c.subjects {
		if s == nil {
			continue
		}
		if err := l.checkComparable(c.runs[1-i], s.listing); err != nil {
			return err
		}
		isSaved := func(name string) bool {
			return slices.ContainsFunc(c.runs[1-i].benchmarks, func(b *benchmark) bool { return b.ownName() == name })
		}
		if names := c.chosen.among(s.names); len(names) > 0 && !slices.ContainsFunc(names, isSaved) {
			return noneInCommon(c.runs)
		}
		if err := s.runRounds(ctx, c.chosen); err != nil {
			return err
		}
	}
	if err := l.checkComparable(c.runs[0], c.runs[1]); err != nil {
		return err
	}
	c.changes, err = l.match(c.runs, c.chosen)
	gate{l.threshold}.judgeApart(c.changes)
	return err
}

// compareInPairs runs each benchmark on both sides back to back, so that they meet the
// machine in the same state.
func (l *lab) compareInPairs(ctx context.Context, c *comparison) (err error) {
	l.defaultTo(6, 20*time.Millisecond)
	before, after := c.subjects[0], c.subjects[1]
	if after.listing.isOurs() {
		c.chosen = c.chosen.withoutBaselines(after.names)
	}
	names := c.chosen.among(before.names)
	for _, name := range c.chosen.among(after.names) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return l.nothingMatches()
	}
	c.isSame = l.output == "" && l.oldOutput == "" && isSameCode(ctx, before, after)
	if c.isSame {
		return nil
	}

	// The sides take turns to go first.
	takePair := func(name string, round int) error {
		for _, s := range []*subject{c.subjects[(round+1)%2], c.subjects[round%2]} {
			if !slices.Contains(s.names, name) {
				continue
			}
			if err := s.runOne(ctx, name); err != nil {
				return err
			}
		}
		return nil
	}
	goOn := l.withinBudget()
	goOn(1, len(names))
	for _, name := range names { // the first round shows which units there are
		if err := takePair(name, 1); err != nil {
			return err
		}
	}
	if c.changes, err = l.match(c.runs, c.chosen); err != nil {
		return err
	}
	return gate{l.threshold}.settle(c.changes, l.rounds, goOn, func(ch *change, round int) error { return takePair(ch.before.ownName(), round) })
}

// withinBudget returns a function that announces a round, and reports whether there is
// time for it.
func (l *lab) withinBudget() func(round, rows int) bool {
	deadline := time.Now().Add(l.budget)
	return func(round, rows int) bool {
		left := time.Until(deadline)
		if round <= l.rounds {
			l.announce(round)
		} else if left > 0 && (round == l.rounds+1 || round%10 == 0) {
			fmt.Fprintf(l.stderr, "round %d, for %d in doubt; at most %v left\n", round, rows, left.Round(time.Second))
		}
		return left > 0
	}
}
