package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// gateReport shows each change, and the verdict on them all.
func (l *lab) gateReport(c *comparison) (*document, verdict) {
	outcome, why := l.conclude(c)
	why += whatWasNotCompared(c.changes)
	d := &document{conclusion: why, table: [][]string{{"benchmark", "old", "new", "change", "interval", "rounds", "verdict"}}}
	for _, change := range c.changes {
		d.table = append(d.table, change.cells())
		d.records = append(d.records, change.record())
	}
	for _, key := range c.runs[0].keys() {
		if before, after := c.runs[0].setting(key), c.runs[1].setting(key); !slices.Equal(before, after) {
			d.notes = append(d.notes, fmt.Sprintf("The runs differ in %s: %q, then %q.", key, before, after))
		}
	}
	if before, after := c.runs[0].notes["kernels"], c.runs[1].notes["kernels"]; before != after && before != "" && after != "" {
		d.notes = append(d.notes, fmt.Sprintf("The runs differ in kernels: %s, then %s.", before, after))
	}
	if changed := c.changedSources(); changed != nil {
		d.notes = append(d.notes, fmt.Sprintf("Warning: the benchmarks' own source differs between the sides, in %s.", firstFew(changed)))
	}
	scope := c.chosen.scope
	if l.path != defaultPath {
		scope = strings.TrimSpace(fmt.Sprintf("Both sides measured the code path %s. %s", l.path, scope))
	}
	if scope != "" {
		d.notes = append(d.notes, scope)
	}
	d.summary = []field{
		textField("old", c.runs[0].label), textField("new", c.runs[1].label),
		textField("verdict", outcome.String()), textField("reason", why), textField("scope", scope),
		textField("notes", strings.Join(d.notes, " ")),
	}
	return d, outcome
}

// figures returns each side's value, and the change in percent. The new value is the old
// median times the estimated ratio, so that the three agree.
func (c *change) figures() (before, after float64, percent summary.Estimate) {
	before, after = summary.Median(c.before.of(c.unit)), summary.Median(c.after.of(c.unit))
	ratio := c.ratio
	if before <= 0 || after <= 0 {
		ratio = summary.Ratio(nil, nil) // there is none
	} else if c.better > 0 && ratio.IsBounded() {
		ratio = summary.Estimate{Value: 1 / ratio.Value, Low: 1 / ratio.High, High: 1 / ratio.Low}
	} else if c.better > 0 {
		ratio.Value = 1 / ratio.Value
	}
	if ratio.Value > 0 {
		after = before * ratio.Value
	}
	return before, after, summary.Estimate{Value: 100 * (ratio.Value - 1), Low: 100 * (ratio.Low - 1), High: 100 * (ratio.High - 1)}
}

func (c *change) rounds() int { return min(len(c.before.of(c.unit)), len(c.after.of(c.unit))) }

func (c *change) cells() []string {
	before, after, percent := c.figures()
	word := summary.Number
	if c.unit == timeUnit {
		word = summary.Time
	}
	var difference, interval string
	if !math.IsNaN(percent.Value) {
		difference = fmt.Sprintf("%+.1f%%", percent.Value)
	}
	if percent.IsBounded() {
		interval = fmt.Sprintf("%+.0f%% to %+.0f%%", percent.Low, percent.High)
	}
	return []string{c.title(), summary.Worded(before, word), summary.Worded(after, word), difference, interval, fmt.Sprint(c.rounds()), cmp.Or(c.reason, "~")}
}

func (c *change) title() string {
	if c.unit == timeUnit {
		return c.label
	}
	return c.label + " " + c.unit
}

func (c *change) record() []field {
	before, after, percent := c.figures()
	seconds := [2]float64{before, after}
	if c.unit != timeUnit {
		seconds = [2]float64{math.NaN(), math.NaN()}
	}
	return slices.Concat(
		[]field{
			textField("name", c.name()), textField("settings", strings.Trim(strings.TrimPrefix(c.label, c.name()), " ()")),
			numberField("rounds", float64(c.rounds())), numberField("old_seconds", seconds[0]), numberField("new_seconds", seconds[1]),
		},
		estimateFields("percent", percent),
		[]field{
			textField("verdict", c.verdict.String()), textField("reason", c.reason),
			textField("unit", c.unit), numberField("old", before), numberField("new", after),
		})
}

const pairedWay = "Saved runs cannot tell a change from a drift in the machine's speed. " +
	"To be sure, give diff two revisions or two test binaries, which it runs in turn."

// conclude gives the gate's verdict, which is the worst of its rows', and says what to do next.
func (l *lab) conclude(c *comparison) (verdict, string) {
	judged := slices.DeleteFunc(slices.Clone(c.changes), func(ch *change) bool { return ch.verdict == notCompared })
	count := func(titles []string) string {
		return fmt.Sprintf("%d of %d benchmarks: %s. ", len(titles), len(judged), firstFew(titles))
	}
	ifPaired := func(advice string) string {
		if c.isPaired() {
			return advice
		}
		return pairedWay
	}
	if worse := titlesOf(judged, func(ch *change) bool { return ch.verdict == regression }); worse != nil {
		return regression, "FAIL: a regression in " + count(worse) + ifPaired("To check a row alone, run again with a pattern that matches it.")
	}
	for _, r := range c.runs {
		if r.failure != "" {
			return cannotTell, fmt.Sprintf("CANNOT TELL: %s holds a failure: %s. Mend that, and run it again.", r.label, r.failure)
		}
	}
	if open := titlesOf(judged, func(ch *change) bool { return ch.verdict == cannotTell }); open != nil {
		advice := ifPaired("Run again on a quieter machine, with a longer -budget, or with a pattern for these rows.")
		if slices.ContainsFunc(judged, func(ch *change) bool { return ch.reason == vanished }) {
			advice = "If a row is gone on purpose, name the others with a pattern."
		}
		return cannotTell, "CANNOT TELL about " + count(open) + advice
	}
	widest := slices.MaxFunc(judged, func(a, b *change) int { return cmp.Compare(a.ratio.High, b.ratio.High) })
	bound := "The rounds are too few to rule one out."
	if widest.ratio.IsBounded() {
		percent := math.Ceil(100 * max(0, widest.ratio.High-1))
		bound = fmt.Sprintf("The 95%% intervals rule out a slowdown beyond %.0f%%; the widest bound is that of %s.", percent, widest.title())
	}
	return pass, strings.TrimSpace(fmt.Sprintf("PASS: no regression was found in %d benchmarks. %s %s", len(judged), bound, ifPaired("")))
}

// whatWasNotCompared returns sentences to follow the verdict, each after a space.
func whatWasNotCompared(changes []*change) (text string) {
	if titles := titlesOf(changes, func(c *change) bool { return c.reason == isNew }); titles != nil {
		text += fmt.Sprintf(" Not compared, as new: %s.", firstFew(titles))
	}
	var unjudged []string
	for _, c := range changes {
		if c.reason == notJudged && !slices.Contains(unjudged, c.unit) {
			unjudged = append(unjudged, c.unit)
		}
	}
	if unjudged != nil {
		text += fmt.Sprintf(` Shown but not judged: %s. A metric is judged if both runs have it, and a line such as "Unit %s better=lower".`, firstFew(unjudged), unjudged[0])
	}
	if titles := titlesOf(changes, func(c *change) bool { return c.unit == timeUnit && c.isInBoth() && !c.has(allocsUnit) }); titles != nil {
		text += fmt.Sprintf(" For want of counts on both sides (-benchmem), allocations were not compared in %s.", firstFew(titles))
	}
	return text
}

func titlesOf(changes []*change, wanted func(*change) bool) (titles []string) {
	for _, c := range changes {
		if wanted(c) {
			titles = append(titles, c.title())
		}
	}
	return titles
}

func firstFew(items []string) string {
	const few = 3
	if len(items) <= few {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:few], ", "), len(items)-few)
}
