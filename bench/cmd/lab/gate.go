package main

import (
	"cmp"
	"fmt"
	"slices"

	"golang.org/x/perf/benchmath"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

const (
	// falseAlarms is the most that luck should add to the chance of a failing gate,
	// over all of its rows together.
	falseAlarms = 0.05
	// looks is the price of testing a row again after each further round: it needs
	// as much evidence as if there were this many times more rows.
	looks = 10
	// enoughRounds leave an interval so narrow that more would tell little.
	enoughRounds = 100

	// In percentage points above the threshold:
	unseenMargin = 10 // the slowdown that a pass must rule out
	plainMargin  = 50 // an interval wholly above this needs no allowance for the number of rows
)

// A verdict's number is the gate's exit status.
type verdict int

const (
	pass verdict = iota
	regression
	cannotTell
	notCompared // of a row alone, which then has no part in the gate's verdict
)

func (v verdict) String() string {
	return [...]string{"pass", "regression", "cannot tell", "not compared"}[v]
}

// These are some of the reasons for a row's verdict.
const (
	isNew     = "new"
	vanished  = "vanished"
	notJudged = "not judged"
	inDoubt   = "IN DOUBT"
)

// A change is one benchmark's time in two runs, or one of its metrics. The first kind also
// stands for its memory.
type change struct {
	label         string
	before, after *benchmark // one is nil if only the other run has the benchmark
	unit          string
	better        int // -1 if lower is better, 1 if higher is, and 0 if that is not known

	ratio   summary.Estimate // of the new cost to the old
	verdict verdict
	reason  string
}

func (c *change) name() string { return cmp.Or(c.before, c.after).name }

func (c *change) isInBoth() bool { return c.before != nil && c.after != nil }

// costs returns positive values, of which lower is better. A negative value leaves none.
func (c *change) costs(b *benchmark) (costs []float64) {
	const nextToNothing = 1e-18
	for _, value := range b.of(c.unit) {
		if value < 0 {
			return nil
		}
		cost := max(value, nextToNothing)
		if c.better > 0 {
			cost = 1 / cost
		}
		costs = append(costs, cost)
	}
	return costs
}

// isTested reports whether there are values on both sides, and a way to judge them.
func (c *change) isTested() bool {
	return c.better != 0 && c.costs(c.before) != nil && c.costs(c.after) != nil
}

// A gate judges changes. Its threshold is the slowdown that it lets pass, in percent.
type gate struct{ threshold float64 }

func (g gate) limit(margin float64) float64 { return 1 + (g.threshold+margin)/100 }

// evidence is what a statistical test has made of a row's costs.
type evidence struct {
	roundsNeeded int  // on each side, if there were too few to show any change
	significant  bool // whether luck cannot explain the change
	isPaired     bool // whether more rounds can narrow the interval
}

// rule holds all the rules of a row's verdict. docs/benchmarks.md has them as a list.
func (g gate) rule(c *change, e evidence) (verdict, string) {
	switch {
	case c.before == nil:
		return notCompared, isNew
	case c.after == nil:
		return cannotTell, vanished
	case c.unit != timeUnit && !c.isTested():
		return notCompared, notJudged
	}
	if growth := c.memoryGrowth(g.limit(0)); growth != "" {
		return regression, "ALLOCATES " + growth
	}
	isOver, mayHideMuch := c.ratio.Value > g.limit(0), c.ratio.High >= g.limit(unseenMargin)
	isWorse := isOver && e.significant || c.ratio.Low > g.limit(plainMargin)
	switch {
	case !c.isTested():
		return cannotTell, "no time"
	case isWorse && c.unit == timeUnit:
		return regression, "SLOWER"
	case isWorse:
		return regression, "WORSE"
	case e.roundsNeeded > 0:
		return cannotTell, fmt.Sprintf("too few samples: needs %d", e.roundsNeeded)
	case isOver && c.ratio.Low > 1, mayHideMuch && (isOver || e.isPaired):
		return cannotTell, inDoubt
	case c.ratio.High < 1 && c.unit == timeUnit:
		return pass, "faster"
	case c.ratio.Low > 1:
		return pass, "within the threshold"
	}
	return pass, ""
}

func (g gate) decide(c *change, e evidence) { c.verdict, c.reason = g.rule(c, e) }

func tested(changes []*change) []*change {
	return slices.DeleteFunc(slices.Clone(changes), func(c *change) bool { return !c.isTested() })
}

// judgeApart judges samples that were not taken side by side. It cannot ask for more,
// so a median within the threshold passes, however wide its interval.
func (g gate) judgeApart(changes []*change) {
	rows := len(tested(changes))
	for _, c := range changes {
		before, after := c.costs(c.before), c.costs(c.after)
		c.ratio = summary.Ratio(after, before)
		switch {
		case !c.isTested():
			g.decide(c, evidence{})
		case slices.Equal(before, after):
			c.ratio = summary.Estimate{Value: 1, Low: 1, High: 1}
			g.decide(c, evidence{})
		case !canShowAChange(len(before), len(after), rows):
			g.decide(c, evidence{roundsNeeded: roundsNeeded(rows)})
		default:
			g.decide(c, evidence{significant: pValue(before, after) <= falseAlarms/float64(rows)})
		}
	}
}

func sample(values []float64) *benchmath.Sample {
	return benchmath.NewSample(slices.Clone(values), &benchmath.DefaultThresholds)
}

// pValue is the chance that samples differ this much by luck alone, by the Mann-Whitney test.
func pValue(a, b []float64) float64 { return benchmath.AssumeNothing.Compare(sample(a), sample(b)).P }

// canShowAChange tries samples of those sizes that lie wholly apart.
func canShowAChange(n, m, rows int) bool {
	ranks := make([]float64, n+m)
	for i := range ranks {
		ranks[i] = float64(i)
	}
	return min(n, m) > 1 && pValue(ranks[:n], ranks[n:]) <= falseAlarms/float64(rows)
}

// roundsNeeded is the fewest rounds on each side that can show a change among so many rows.
func roundsNeeded(rows int) int {
	rounds := 2
	for !canShowAChange(rounds, rounds, rows) {
		rounds++
	}
	return rounds
}

// judgeInPairs judges samples that were taken in turn, as they stand so far.
func (g gate) judgeInPairs(changes []*change) error {
	rows := len(tested(changes))
	for _, c := range changes {
		before, after := c.costs(c.before), c.costs(c.after)
		switch {
		case !c.isTested():
			c.ratio = summary.Ratio(after, before)
			g.decide(c, evidence{})
		case len(before) != len(c.before.results) || len(after) != len(before):
			return fmt.Errorf("%s does not report one value of %s in each round", c.label, c.unit)
		default:
			var p float64
			c.ratio, p = summary.PairedRatio(after, before)
			g.decide(c, evidence{significant: p <= falseAlarms/float64(looks*rows), isPaired: true})
		}
	}
	return nil
}

// unsettled returns the changes that should get another round, given what share of the
// budget is spent: those in doubt, or else those whose intervals include the threshold.
// Those stop at half of the budget, as they may yet come into doubt.
func (g gate) unsettled(changes []*change, spent float64) []*change {
	var doubtful, wide []*change
	for _, c := range tested(changes) {
		isWide := c.ratio.Low <= g.limit(0) && g.limit(0) < c.ratio.High
		switch {
		case c.verdict == cannotTell && spent < 1:
			doubtful = append(doubtful, c)
		case isWide && spent < 0.5 && c.rounds() < enoughRounds:
			wide = append(wide, c)
		}
	}
	if doubtful != nil {
		return doubtful
	}
	return wide
}
