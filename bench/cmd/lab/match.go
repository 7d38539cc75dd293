package main

import (
	"fmt"
	"slices"
	"strings"
)

// match pairs the wanted benchmarks of two runs. Settings that vary within a run must
// agree. One that only differs between the runs is taken to be what is compared.
func (l *lab) match(before, after *savedRun, chosen selection) ([]*change, error) {
	if err := l.checkSameMachine(before, after); err != nil {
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
	for side, r := range []*savedRun{before, after} {
		for _, b := range r.benchmarks {
			if !chosen.has(b.name) {
				continue
			}
			label := b.name + b.describe(keys)
			if byLabel[label] == nil {
				byLabel[label] = &change{label: label}
				changes = append(changes, byLabel[label])
			}
			if side == 0 {
				byLabel[label].before = b
			} else {
				byLabel[label].after = b
			}
		}
	}
	return changes, checkInCommon(changes, [2]string{before.label, after.label}, chosen)
}

// matchNames is match for benchmarks that are yet to be run.
func matchNames(before, after []string) (changes []*change) {
	for _, name := range before {
		c := &change{label: name, before: &benchmark{name: name}}
		if slices.Contains(after, name) {
			c.after = &benchmark{name: name}
		}
		changes = append(changes, c)
	}
	for _, name := range after {
		if !slices.Contains(before, name) {
			changes = append(changes, &change{label: name, after: &benchmark{name: name}})
		}
	}
	return changes
}

// checkInCommon refuses two sides that leave nothing to compare.
func checkInCommon(changes []*change, sides [2]string, chosen selection) error {
	if len(changes) == 0 {
		return chosen.nothingMatches()
	}
	if slices.ContainsFunc(changes, (*change).isInBoth) {
		return nil
	}
	examples := [2]string{"none of the chosen rows", "none of the chosen rows"}
	for _, c := range slices.Backward(changes) {
		if c.before != nil {
			examples[0] = c.label
		} else {
			examples[1] = c.label
		}
	}
	return fmt.Errorf("%s and %s have no benchmark in common: the first has %s, and the second %s", sides[0], sides[1], examples[0], examples[1])
}

// differIn reports whether both runs give a setting, and give it different values.
func differIn(key string, before, after *savedRun) bool {
	a, b := before.setting(key), after.setting(key)
	return a[0] != "" && b[0] != "" && !slices.Equal(a, b)
}

func (l *lab) checkSameMachine(before, after *savedRun) error {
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

// adoptPath makes the lab measure the code path that the saved runs did. It refuses runs
// of different paths, and a -path that is not theirs.
func (l *lab) adoptPath(runs [2]*savedRun) error {
	chosenBy := ""
	if l.given["path"] {
		chosenBy = "-path asks for"
	}
	for _, r := range runs {
		if r == nil {
			continue
		}
		if len(r.paths) > 1 {
			return fmt.Errorf("%s joins runs of different code paths: %s", r.label, strings.Join(r.paths, " and "))
		}
		if chosenBy != "" && r.paths[0] != l.path {
			return fmt.Errorf("different code paths cannot be compared: %s %s, but %s measured %s", chosenBy, l.path, r.label, r.paths[0])
		}
		l.path, chosenBy = r.paths[0], r.label+" measured"
	}
	return nil
}
