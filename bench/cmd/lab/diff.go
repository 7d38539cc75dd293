package main

import (
	"context"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"
)

// minRounds is the fewest in which two sides can be told apart.
const minRounds = 4

// A comparison is of an old side and a new one.
type comparison struct {
	runs    [2]*savedRun
	sides   [2]*side // nil for a saved run
	chosen  selection
	pairs   []*pair
	changes []*change
}

func (c *comparison) isPaired() bool { return c.sides[0] != nil && c.sides[1] != nil }

// diff is the regression gate. Each side is a saved run, a revision or a test binary.
func (l *lab) diff(ctx context.Context, names [2]string, chosen selection) error {
	c := &comparison{chosen: chosen}
	if err := l.openSides(ctx, c, names); err != nil {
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

// An opener makes a side of a revision or a test binary.
type opener func(ctx context.Context, p project, name string, chosen selection) (*side, error)

// openSides reads the saved runs, and then builds the other sides for the same code path.
func (l *lab) openSides(ctx context.Context, c *comparison, names [2]string) error {
	if names[0] == standardInput && names[1] == standardInput {
		return errors.New("only one side can be standard input")
	}
	p, err := l.currentProject(ctx)
	var open [2]opener
	for i := 0; i < len(names) && err == nil; i++ {
		c.runs[i], open[i], err = l.identify(ctx, p, names[i])
	}
	if err != nil {
		return err
	}
	if err := l.adoptPath(c.runs); err != nil {
		return err
	}
	if open[0] != nil && open[1] != nil {
		l.defaultTo(6, 20*time.Millisecond)
	}
	for i, name := range names {
		if open[i] == nil {
			continue
		}
		if l.rounds < minRounds {
			return fmt.Errorf("too few samples: -rounds must be %d or more to show a change", minRounds)
		}
		if c.sides[i], err = open[i](ctx, p, name, c.chosen); err != nil {
			return err
		}
		c.runs[i] = c.sides[i].run
		if c.sides[i].isOurs() {
			c.chosen = c.chosen.forGate()
		}
	}
	if c.isPaired() && c.sides[1].isOurs() {
		c.chosen = c.chosen.withoutBaselines(c.sides[1].rows)
	}
	c.pairs = pairUp(c.sides, c.chosen)
	return nil
}

// identify returns a side's saved run, or else the way to open it. A file that holds no
// results, such as a program named main, does not hide a revision.
func (l *lab) identify(ctx context.Context, p project, name string) (r *savedRun, open opener, err error) {
	if !isProgram(name) {
		r, err = l.readRun(ctx, name)
		isNoRun := errors.As(err, new(*fs.PathError)) || errors.Is(err, errNoResults)
		if !isNoRun || name == standardInput {
			return r, nil, err
		}
	}
	switch {
	case name == workingTree || p.commit(ctx, name) != "":
		return nil, l.build, nil
	case isProgram(name):
		return nil, l.adopt, nil
	case p.git(ctx, "rev-parse", "--is-shallow-repository") == "true":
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
// tries that one's listing, and so refuses whatever would make the rounds useless.
func (l *lab) compareApart(ctx context.Context, c *comparison) (err error) {
	for i, s := range c.sides {
		if s == nil {
			continue
		}
		trial := c.runs
		trial[i] = s.listing
		if _, err := l.match(trial, c.chosen); err != nil {
			return err
		}
		if err := l.takeRounds(ctx, c.pairs); err != nil {
			return err
		}
	}
	c.changes, err = l.match(c.runs, c.chosen)
	gate{l.threshold}.judgeApart(c.changes)
	return err
}

// compareInPairs takes the first rounds for all pairs, and then spends the budget on those
// that the gate asks for.
func (l *lab) compareInPairs(ctx context.Context, c *comparison) error {
	if len(c.pairs) == 0 {
		return c.chosen.nothingMatches()
	}
	if !slices.ContainsFunc(c.pairs, func(p *pair) bool { return len(p.present()) == 2 }) {
		return noneInCommon(c.runs)
	}
	start := time.Now()
	if err := l.takeRounds(ctx, c.pairs); err != nil {
		return err
	}
	c.changes = withMetrics(c.timeChanges(), c.runs)
	g := gate{l.threshold}
	for extra := 0; ; extra++ {
		if err := g.judgeInPairs(c.changes); err != nil {
			return err
		}
		spent := time.Since(start)
		wanted := c.pairsOf(g.unsettled(c.changes, spent.Seconds()/l.budget.Seconds()))
		if len(wanted) == 0 {
			return nil
		}
		if extra%10 == 0 {
			fmt.Fprintf(l.stderr, "more rounds, for %d of %d benchmarks; at most %v left\n", len(wanted), len(c.pairs), (l.budget - spent).Round(time.Second))
		}
		for _, p := range wanted {
			if err := p.takeRound(ctx); err != nil {
				return err
			}
		}
	}
}

// timeChanges has a change for each pair. Its label names the folder, if there are several.
func (c *comparison) timeChanges() (changes []*change) {
	hasFolders := slices.ContainsFunc(c.pairs, func(p *pair) bool { return p.either().folder != c.pairs[0].either().folder })
	for _, p := range c.pairs {
		ch := &change{label: p.either().result.name, unit: timeUnit, better: -1}
		if hasFolders {
			ch.label += " (pkg: " + p.either().folder + ")"
		}
		if p.rows[0] != nil {
			ch.before = p.rows[0].result
		}
		if p.rows[1] != nil {
			ch.after = p.rows[1].result
		}
		changes = append(changes, ch)
	}
	return changes
}

// pairsOf returns the pairs that some changes come from. A benchmark's time and metrics share one.
func (c *comparison) pairsOf(changes []*change) []*pair {
	return slices.DeleteFunc(slices.Clone(c.pairs), func(p *pair) bool {
		return !slices.ContainsFunc(changes, func(ch *change) bool { return ch.before == p.either().result })
	})
}

// changedSources lists the files of benchmarks that differ between the sides.
func (c *comparison) changedSources() []string {
	changed := map[string]bool{}
	for _, p := range c.pairs {
		if len(p.present()) < 2 {
			continue
		}
		for path, before := range p.rows[0].source {
			if after := p.rows[1].source; after != nil && after[path] != before {
				changed[path] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(changed))
}
