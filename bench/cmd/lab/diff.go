package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"
)

// falseAlarms is the most that luck should add to the chance of a failing gate,
// over all of its comparisons together.
const falseAlarms = 0.05

func (l *lab) diff(ctx context.Context, before, after, selection string) error {
	scratch, err := os.MkdirTemp("", "nimsum-lab")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	var texts [2][]byte
	var subjects [2]*subject
	labels := [2]string{before, after}
	for i, label := range labels {
		if texts[i], err = os.ReadFile(label); err == nil {
			continue
		}
		if _, notGit := execute(ctx, l.root, nil, "git", "rev-parse", "--verify", "--end-of-options", label+"^{commit}"); notGit != nil && label != workingTree {
			return fmt.Errorf("%w; nor is it a git revision", err)
		}
		if subjects[i], err = l.build(ctx, scratch, label); err != nil {
			return err
		}
	}
	if toRun := slices.DeleteFunc(slices.Clone(subjects[:]), func(s *subject) bool { return s == nil }); len(toRun) > 0 {
		if err := l.runRounds(ctx, selection, toRun...); err != nil {
			return err
		}
	} else if selection == gateSet {
		selection = "" // saved runs are compared whole
	}
	var runs [2]*savedRun
	for i, s := range subjects {
		if s != nil {
			texts[i] = s.output.Bytes()
		}
		if runs[i], err = parseRun(labels[i], texts[i]); err != nil {
			return err
		}
	}
	changes, err := l.compare(runs[0], runs[1], selection)
	if err != nil {
		return err
	}
	return l.printVerdict(changes)
}

// A change is one benchmark in two runs.
type change struct {
	before, after *benchmark
	p             float64
	significant   bool
}

func (c *change) percent() float64 {
	return 100 * (median(c.after.seconds)/median(c.before.seconds) - 1)
}

// allocatesMore is strict with code that allocated nothing. Other counts waver, so
// they must be higher in every round.
func (c *change) allocatesMore() bool {
	before, after := c.before.allocs, c.after.allocs
	if len(before) == 0 || len(after) == 0 {
		return false
	}
	return slices.Min(after) > slices.Max(before) || slices.Max(before) == 0 && median(after) > 0
}

func (l *lab) compare(before, after *savedRun, selection string) ([]*change, error) {
	if cpus := slices.Compact(slices.Concat(before.cpus, after.cpus)); len(cpus) > 1 && !l.anyCPU {
		return nil, fmt.Errorf("the runs are from different CPUs, %q; -any-cpu compares them anyway", cpus)
	}
	selected, err := regexp.Compile(selection)
	if err != nil {
		return nil, err
	}
	var changes []*change
	for _, old := range before.benchmarks {
		i := slices.IndexFunc(after.benchmarks, func(b *benchmark) bool { return b.name == old.name && b.procs == old.procs })
		if i < 0 && l.anyCPU {
			i = slices.IndexFunc(after.benchmarks, func(b *benchmark) bool { return b.name == old.name })
		}
		if !selected.MatchString("Benchmark" + old.name) {
			continue
		} else if i < 0 {
			fmt.Fprintf(l.stderr, "not in %s: %s\n", after.label, old.name)
			continue
		}
		changes = append(changes, &change{before: old, after: after.benchmarks[i]})
	}
	if len(changes) == 0 {
		return nil, fmt.Errorf("%s and %s have no benchmark in common", before.label, after.label)
	}
	for _, c := range changes {
		n, m := len(c.before.seconds), len(c.after.seconds)
		if min(n, m) < 2 || leastPValue(n, m) > falseAlarms/float64(len(changes)) {
			return nil, fmt.Errorf("too few samples: %s has %d and %d, which can show no change among %d benchmarks; run 10 rounds",
				c.before.name, n, m, len(changes))
		}
		c.p = pValue(c.before.seconds, c.after.seconds)
	}
	// Holm's method: the more comparisons are left, the more evidence each one needs.
	for i, c := range slices.SortedFunc(slices.Values(changes), func(a, b *change) int { return cmp.Compare(a.p, b.p) }) {
		if c.significant = c.p <= falseAlarms/float64(len(changes)-i); !c.significant {
			break
		}
	}
	return changes, nil
}

// leastPValue is that of two samples of these sizes that lie wholly apart.
func leastPValue(n, m int) float64 {
	ranks := make([]float64, n+m)
	for i := range ranks {
		ranks[i] = float64(i)
	}
	return pValue(ranks[:n], ranks[n:])
}

func (l *lab) printVerdict(changes []*change) error {
	table, regressions := tabwriter.NewWriter(l.stdout, 0, 0, 2, ' ', 0), 0
	fmt.Fprintln(table, "benchmark\told\tnew\tchange\tp\tverdict")
	for _, c := range changes {
		var faults []string
		if c.significant && c.percent() > l.threshold {
			faults = append(faults, "SLOWER")
		}
		if c.allocatesMore() {
			faults = append(faults, fmt.Sprintf("ALLOCATES %g, from %g", median(c.after.allocs), median(c.before.allocs)))
		}
		verdict := "~"
		switch {
		case len(faults) > 0:
			verdict, regressions = strings.Join(faults, "; "), regressions+1
		case c.significant && c.percent() < 0:
			verdict = "faster"
		case c.significant:
			verdict = "within the threshold"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%+.1f%%\t%.2g\t%s\n",
			c.before.name, duration(median(c.before.seconds)), duration(median(c.after.seconds)), c.percent(), c.p, verdict)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if regressions > 0 {
		fmt.Fprintf(l.stdout, "\nFAIL: a regression in %d of %d benchmarks.\n", regressions, len(changes))
		return errRegression
	}
	fmt.Fprintf(l.stdout, "\nPASS: no regression beyond %g%% in %d benchmarks.\n", l.threshold, len(changes))
	return nil
}
