package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// match pairs the wanted benchmarks of two runs. Settings that vary within a run must
// agree. One that only differs between the runs is taken to be what is compared.
func (l *lab) match(runs [2]*savedRun, chosen selection) ([]*change, error) {
	before, after := runs[0], runs[1]
	if err := l.checkComparable(before, after); err != nil {
		return nil, err
	}
	keys := slices.Concat(before.varyingKeys(), after.varyingKeys())
	if differIn("pkg", before, after) {
		keys = append(keys, "pkg")
	}
	slices.Sort(keys)
	keys = slices.Compact(keys)

	var changes []*change
	byLabel := map[string]*change{}
	for side, r := range runs {
		for _, b := range r.benchmarks {
			if !chosen.has(b.name) {
				continue
			}
			label := b.name + b.describe(keys)
			if byLabel[label] == nil {
				byLabel[label] = &change{label: label, unit: timeUnit, better: -1}
				changes = append(changes, byLabel[label])
			}
			if side == 0 {
				byLabel[label].before = b
			} else {
				byLabel[label].after = b
			}
		}
	}
	if len(changes) == 0 {
		return nil, chosen.nothingMatches()
	}
	if !slices.ContainsFunc(changes, (*change).isInBoth) {
		return nil, noneInCommon(runs)
	}
	return withMetrics(changes, runs), nil
}

// withMetrics adds a change for each metric of a benchmark that both runs have.
func withMetrics(times []*change, runs [2]*savedRun) (changes []*change) {
	for _, c := range times {
		changes = append(changes, c)
		for _, unit := range metrics(c.before, c.after) {
			if c.isInBoth() {
				better := cmp.Or(runs[1].units.GetBetter(unit), runs[0].units.GetBetter(unit))
				changes = append(changes, &change{label: c.label, before: c.before, after: c.after, unit: unit, better: better})
			}
		}
	}
	return changes
}

func noneInCommon(runs [2]*savedRun) error {
	return fmt.Errorf("%s and %s have no benchmark in common: their names, packages or settings differ", runs[0].label, runs[1].label)
}

// differIn reports whether both runs give a setting, and give it different values.
func differIn(key string, before, after *savedRun) bool {
	a, b := before.setting(key), after.setting(key)
	return cmp.Or(a...) != "" && cmp.Or(b...) != "" && !slices.Equal(a, b)
}

// checkComparable refuses runs of different code paths or machines.
func (l *lab) checkComparable(before, after *savedRun) error {
	if before.paths[0] != after.paths[0] {
		return fmt.Errorf("different code paths cannot be compared: %s measures %s, and %s %s", before.label, before.paths[0], after.label, after.paths[0])
	}
	if a, b := before.notes["kernels"], after.notes["kernels"]; a != b && a != "" && b != "" && !l.anyCPU {
		return fmt.Errorf("the runs are of different kernels, %s and %s; -any-cpu compares them anyway", a, b)
	}
	for _, key := range []string{"cpu", "goos", "goarch", procsKey} {
		a, b := before.setting(key), after.setting(key)
		differs := differIn(key, before, after)
		switch key {
		case "cpu":
			differs = !slices.Equal(a, b)
		case procsKey: // a run with -cpu has several, which are matched row by row
			differs = differs && len(a) == 1 && len(b) == 1
		}
		if differs && !l.anyCPU {
			return fmt.Errorf("the runs are from different CPUs, with %s %q and %q; -any-cpu compares them anyway", key, a, b)
		}
	}
	return nil
}

// adoptPath makes the lab measure the code path that the saved runs did. It refuses a -path
// that is not theirs.
func (l *lab) adoptPath(runs [2]*savedRun) error {
	for _, r := range runs {
		switch {
		case r == nil:
		case len(r.paths) > 1:
			return fmt.Errorf("%s joins runs of different code paths: %s", r.label, strings.Join(r.paths, " and "))
		case l.given["path"] && r.paths[0] != l.path:
			return fmt.Errorf("different code paths cannot be compared: -path asks for %s, but %s measured %s", l.path, r.label, r.paths[0])
		default:
			l.path = r.paths[0]
		}
	}
	return nil
}
