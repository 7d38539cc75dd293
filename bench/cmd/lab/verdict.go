package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/bench/internal/units"
)

// gateReport shows each change, and ends with the verdict on them all. scope says which
// rows were chosen.
func (l *lab) gateReport(runs [2]*savedRun, changes []*change, scope string) (*document, verdict) {
	d := new(document)
	table := [][]string{{"benchmark", "old", "new", "change", "interval", "rounds", "verdict"}}
	for _, c := range changes {
		table = append(table, c.cells())
		d.records = append(d.records, c.record())
	}
	d.sections = []section{{table: table, alignment: "lrrrrrl"}}
	for _, key := range runs[0].keys() {
		before, after := runs[0].setting(key), runs[1].setting(key)
		if !slices.Equal(before, after) {
			d.sections = append(d.sections, section{text: fmt.Sprintf("The runs differ in %s: %q, then %q.", key, before, after)})
		}
	}
	if l.path != defaultPath {
		scope = strings.TrimSpace(fmt.Sprintf("Both sides measured the code path %s. %s", l.path, scope))
	}
	if scope != "" {
		d.sections = append(d.sections, section{text: scope})
	}
	outcome, why := l.conclude(runs, changes)
	why += whatWasNotCompared(changes)
	d.sections = append(d.sections, section{text: why})
	d.summary = map[string]string{"old": runs[0].label, "new": runs[1].label, "verdict": outcome.String(), "reason": why, "scope": scope}
	return d, outcome
}

// times returns the seconds of each side's rounds.
func (c *change) times() (before, after []float64) {
	none := new(benchmark)
	return cmp.Or(c.before, none).seconds, cmp.Or(c.after, none).seconds
}

func (c *change) cells() []string {
	before, after := c.times()
	var slowdown, interval string
	if c.ratio.value > 0 {
		slowdown = fmt.Sprintf("%+.1f%%", percent(c.ratio.value))
	}
	if c.ratio.isBounded() {
		interval = fmt.Sprintf("%+.0f%% to %+.0f%%", percent(c.ratio.low), percent(c.ratio.high))
	}
	rounds := fmt.Sprint(min(len(before), len(after)))
	return []string{c.label, typical(before, units.Time), typical(after, units.Time), slowdown, interval, rounds, cmp.Or(c.reason, "~")}
}

func (c *change) record() []field {
	before, after := c.times()
	fields := []field{
		textField("name", c.name()),
		textField("settings", strings.Trim(strings.TrimPrefix(c.label, c.name()), " ()")),
		numberField("rounds", float64(min(len(before), len(after)))),
		numberField("old_seconds", median(before)),
		numberField("new_seconds", median(after)),
	}
	slowdown := estimate{percent(c.ratio.value), percent(c.ratio.low), percent(c.ratio.high)}
	fields = append(fields, estimateFields("percent", slowdown)...)
	return append(fields, textField("verdict", c.verdict.String()), textField("reason", c.reason))
}

func percent(ratio float64) float64 { return 100 * (ratio - 1) }

// conclude gives the gate's verdict, which is the worst of its rows'.
func (l *lab) conclude(runs [2]*savedRun, changes []*change) (verdict, string) {
	judged := slices.DeleteFunc(slices.Clone(changes), func(c *change) bool { return c.verdict == notCompared })
	count := func(labels []string) string {
		return fmt.Sprintf("%d of %d benchmarks: %s.", len(labels), len(judged), strings.Join(labels, ", "))
	}
	if slower := labelsOf(judged, func(c *change) bool { return c.verdict == regression }); slower != nil {
		return regression, "FAIL: a regression in " + count(slower)
	}
	for _, r := range runs {
		if r.failure != "" {
			return cannotTell, fmt.Sprintf("CANNOT TELL: %s holds a failure: %s", r.label, r.failure)
		}
	}
	if open := labelsOf(judged, func(c *change) bool { return c.verdict == cannotTell }); open != nil {
		return cannotTell, "CANNOT TELL about " + count(open)
	}
	why := fmt.Sprintf("PASS: no regression beyond %g%% in %d benchmarks.", l.threshold, len(judged))
	widest := slices.MaxFunc(judged, func(a, b *change) int { return cmp.Compare(a.ratio.high, b.ratio.high) })
	if hidden := percent(widest.ratio.high); hidden > l.threshold {
		why += fmt.Sprintf(" Noise could hide up to %+.0f%%, in %s.", hidden, widest.label)
	}
	return pass, why
}

// whatWasNotCompared returns sentences to follow the verdict, each after a space.
func whatWasNotCompared(changes []*change) (text string) {
	if labels := labelsOf(changes, func(c *change) bool { return c.before == nil }); labels != nil {
		text += fmt.Sprintf(" Not compared, as new: %s.", firstFew(labels))
	}
	unmeasured := labelsOf(changes, func(c *change) bool { return c.isInBoth() && !c.hasAllocs() })
	if unmeasured != nil {
		text += fmt.Sprintf(" Without -benchmem on both sides, allocations were not compared in %s.", firstFew(unmeasured))
	}
	return text
}

func labelsOf(changes []*change, wanted func(*change) bool) (labels []string) {
	for _, c := range changes {
		if wanted(c) {
			labels = append(labels, c.label)
		}
	}
	return labels
}

func firstFew(labels []string) string {
	const few = 3
	if len(labels) <= few {
		return strings.Join(labels, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(labels[:few], ", "), len(labels)-few)
}
