package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"
)

// minPairs is the fewest rounds in which two revisions can be told apart.
const minPairs = 4

// diff is the regression gate. Each of the two sides is a saved run or a revision.
func (l *lab) diff(ctx context.Context, sides [2]string, chosen selection) error {
	var runs [2]*savedRun
	for i, side := range sides {
		var err error
		if runs[i], err = readRun(side); errors.As(err, new(*fs.PathError)) {
			if _, notGit := execute(ctx, l.root, nil, "git", "rev-parse", "--verify", "--end-of-options", side+"^{commit}"); notGit != nil && side != workingTree {
				return fmt.Errorf("%w; nor is it a git revision", err)
			}
		} else if err != nil {
			return err
		}
	}
	var changes []*change
	var err error
	switch {
	case runs[0] == nil && runs[1] == nil:
		changes, err = l.diffRevisions(ctx, sides, &runs, chosen.or(gateSet))
	case runs[0] == nil || runs[1] == nil:
		changes, err = l.diffWithRevision(ctx, sides, &runs, chosen.or(gateSet))
	default:
		changes, err = l.diffSaved(runs, chosen.has)
	}
	if err != nil {
		return err
	}
	files := map[string][]byte{l.oldOutput: runs[0].text, l.output: runs[1].text}
	delete(files, "")
	if err := save(files); err != nil {
		return err
	}
	report, outcome := l.gateReport(runs, changes)
	if err := report.print(l.stdout, l.format); err != nil || outcome == pass {
		return err
	}
	return exitStatus(outcome)
}

func (l *lab) diffSaved(runs [2]*savedRun, wanted func(name string) bool) ([]*change, error) {
	changes, err := l.match(runs[0], runs[1], wanted)
	gate{l.threshold}.judgeApart(changes)
	return changes, err
}

// diffWithRevision runs the side that is not saved.
func (l *lab) diffWithRevision(ctx context.Context, sides [2]string, runs *[2]*savedRun, chosen selection) ([]*change, error) {
	unsaved := slices.Index(runs[:], nil)
	saved := slices.DeleteFunc(slices.Clone(runs[1-unsaved].benchmarks), func(b *benchmark) bool { return !chosen.has(b.name) })
	if len(saved) > 0 && !canShowAChange(len(saved[0].seconds), l.rounds, len(saved)) {
		return nil, fmt.Errorf("too few samples: %d and %d rounds can show no change among %d benchmarks; run 10",
			len(saved[0].seconds), l.rounds, len(saved))
	}
	s, err := l.build(ctx, sides[unsaved], chosen)
	if err == nil {
		err = s.runRounds(ctx)
	}
	if err == nil {
		runs[unsaved], err = parseRun(sides[unsaved], s.output.Bytes())
	}
	if err != nil {
		return nil, err
	}
	return l.diffSaved(*runs, func(name string) bool {
		_, impl, _ := strings.Cut(name, "/impl=")
		return chosen.has(name) && !isCpp(impl) // which only cpp runs
	})
}

// trimRevisions is false in tests, because trimming compiles the standard library anew.
var trimRevisions = true

// diffRevisions runs each benchmark on both sides back to back, so that they meet the
// machine in the same state.
func (l *lab) diffRevisions(ctx context.Context, sides [2]string, runs *[2]*savedRun, chosen selection) ([]*change, error) {
	if l.defaultTo(6, 20*time.Millisecond); l.rounds < minPairs {
		return nil, fmt.Errorf("too few samples: -rounds must be %d or more to show a change", minPairs)
	}
	l.trimPaths = trimRevisions
	var subjects [2]*subject
	var names [2][]string
	for i, side := range sides {
		var err error
		if subjects[i], err = l.build(ctx, side, chosen); err != nil {
			return nil, err
		}
		if names[i], err = subjects[i].names(ctx); err != nil {
			return nil, err
		}
	}
	var changes, vanished []*change
	for _, name := range withoutBaselines(names[0]) {
		c := &change{label: name, before: &benchmark{name: name}}
		if slices.Contains(names[1], name) {
			c.after, changes = &benchmark{name: name}, append(changes, c)
		} else {
			vanished = append(vanished, c)
		}
	}
	if len(names[0]) == 0 {
		return nil, chosen.nothingMatches()
	} else if len(changes) == 0 {
		return nil, fmt.Errorf("%s and %s have no benchmark in common", sides[0], sides[1])
	}

	g, progress, deadline := gate{l.threshold}, l.newProgress(), time.Now().Add(l.budget)
	goOn := func(round, rows int) bool {
		left := time.Until(deadline)
		if round <= l.rounds {
			progress.beginRound()
		} else if left > 0 && (round == l.rounds+1 || round%10 == 0) {
			fmt.Fprintf(l.stderr, "round %d, for %d in doubt; at most %v left\n", round, rows, left.Round(time.Second))
		}
		return left > 0
	}
	if err := g.settle(changes, l.rounds, goOn, func(c *change) error { return takePair(ctx, subjects, c) }); err != nil {
		return nil, err
	}
	g.judgeApart(vanished)
	for i, s := range subjects {
		var err error
		if runs[i], err = parseRun(sides[i], s.output.Bytes()); err != nil {
			return nil, err
		}
	}
	return append(changes, vanished...), nil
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
		all, one := []*benchmark{c.before, c.after}[side], r.benchmarks[0]
		if len(one.seconds) == 0 {
			return fmt.Errorf("%s reports no time", c.label)
		}
		all.seconds, all.allocs = append(all.seconds, one.seconds[0]), append(all.allocs, one.allocs...)
	}
	return nil
}

// match finds each wanted benchmark of before in after. Settings that vary within a run
// must agree. One that only differs between the runs is taken to be what is compared.
func (l *lab) match(before, after *savedRun, wanted func(name string) bool) (changes []*change, err error) {
	differs := func(key string) bool {
		a, b := before.setting(key), after.setting(key)
		return !slices.Equal(a, b) && (key == "cpu" || a[0] != "" && b[0] != "")
	}
	for _, key := range []string{"cpu", "goos", "goarch", procsKey} {
		if differs(key) && !l.anyCPU && (key != procsKey || len(before.setting(key))+len(after.setting(key)) == 2) {
			return nil, fmt.Errorf("the runs are from different CPUs, with %s %q and %q; -any-cpu compares them anyway",
				key, before.setting(key), after.setting(key))
		}
	}
	keys := slices.Concat(before.varyingKeys(), after.varyingKeys())
	if differs("pkg") {
		keys = append(keys, "pkg")
	}
	slices.Sort(keys)
	keys = slices.Compact(keys)
	byLabel, inCommon := map[string]*benchmark{}, false
	for _, b := range after.benchmarks {
		byLabel[b.name+b.describe(keys)] = b
	}
	for _, b := range before.benchmarks {
		if label := b.name + b.describe(keys); wanted(b.name) {
			changes, inCommon = append(changes, &change{label: label, before: b, after: byLabel[label]}), inCommon || byLabel[label] != nil
		}
	}
	if !inCommon {
		return nil, fmt.Errorf("%s and %s have no benchmark in common", before.label, after.label)
	}
	return changes, nil
}
