package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/bench/internal/units"
)

// gateReport shows each change, and ends with the verdict on them all.
func (l *lab) gateReport(runs [2]*savedRun, changes []*change) (*document, verdict) {
	d := new(document)
	table := [][]string{{"benchmark", "old", "new", "change", "interval", "rounds", "verdict"}}
	for _, c := range changes {
		after := cmp.Or(c.after, new(benchmark))
		rounds := min(len(c.before.seconds), len(after.seconds))
		cells := []string{c.label, typical(c.before.seconds, units.Time), typical(after.seconds, units.Time), "", "", fmt.Sprint(rounds), cmp.Or(c.reason, "~")}
		if c.ratio.value > 0 {
			cells[3] = fmt.Sprintf("%+.1f%%", percent(c.ratio.value))
		}
		if c.ratio.isBounded() {
			cells[4] = fmt.Sprintf("%+.0f%% to %+.0f%%", percent(c.ratio.low), percent(c.ratio.high))
		}
		table = append(table, cells)
		d.records = append(d.records, slices.Concat(
			[]field{
				textField("name", c.before.name), textField("settings", strings.Trim(c.label[len(c.before.name):], " ()")), numberField("rounds", float64(rounds)),
				numberField("old_seconds", median(c.before.seconds)), numberField("new_seconds", median(after.seconds)),
			},
			estimateFields("percent", estimate{percent(c.ratio.value), percent(c.ratio.low), percent(c.ratio.high)}),
			[]field{textField("verdict", c.verdict.String()), textField("reason", c.reason)}))
	}
	d.sections = []section{{table: table, alignment: "lrrrrrl"}}
	for _, key := range runs[0].keys() {
		if before, after := runs[0].setting(key), runs[1].setting(key); !slices.Equal(before, after) {
			d.sections = append(d.sections, section{text: fmt.Sprintf("The runs differ in %s: %q, then %q.", key, before, after)})
		}
	}
	outcome, why := l.conclude(runs, changes)
	d.sections = append(d.sections, section{text: why})
	d.summary = map[string]string{"old": runs[0].label, "new": runs[1].label, "verdict": outcome.String(), "reason": why}
	return d, outcome
}

func percent(ratio float64) float64 { return 100 * (ratio - 1) }

func (l *lab) conclude(runs [2]*savedRun, changes []*change) (verdict, string) {
	labels := map[verdict][]string{}
	for _, c := range changes {
		labels[c.verdict] = append(labels[c.verdict], c.label)
	}
	count := func(v verdict) string {
		return fmt.Sprintf("%d of %d benchmarks: %s.", len(labels[v]), len(changes), strings.Join(labels[v], ", "))
	}
	if len(labels[regression]) > 0 {
		return regression, "FAIL: a regression in " + count(regression)
	}
	for _, r := range runs {
		if r.failure != "" {
			return cannotTell, fmt.Sprintf("CANNOT TELL: %s holds a failure: %s", r.label, r.failure)
		}
	}
	if len(labels[cannotTell]) > 0 {
		return cannotTell, "CANNOT TELL about " + count(cannotTell)
	}
	why := fmt.Sprintf("PASS: no regression beyond %g%% in %d benchmarks.", l.threshold, len(changes))
	widest := slices.MaxFunc(changes, func(a, b *change) int { return cmp.Compare(a.ratio.high, b.ratio.high) })
	if hidden := percent(widest.ratio.high); hidden > l.threshold {
		why += fmt.Sprintf(" Noise could hide up to %+.0f%%, in %s.", hidden, widest.label)
	}
	return pass, why
}
