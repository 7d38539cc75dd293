package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/nimsum/nimsum/bench/internal/units"
)

const (
	// falseAlarms is the most that luck should add to the chance of a failing gate,
	// over all of its rows together.
	falseAlarms = 0.05
	// looks is the price of testing a row again after each further round: it needs
	// as much evidence as if there were this many times more rows.
	looks = 10

	// In percentage points above the threshold:
	unseenMargin = 10 // the slowdown that a pass must rule out, where it can
	neverMargin  = 15 // a median that is slower by more never passes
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

// A change is one benchmark in two runs.
type change struct {
	label         string
	before, after *benchmark // one is nil if only the other run has the benchmark

	ratio   estimate // of the new time to the old
	verdict verdict
	reason  string
}

func (c *change) name() string { return cmp.Or(c.before, c.after).name }

func (c *change) isInBoth() bool { return c.before != nil && c.after != nil }

func (c *change) hasTimes() bool {
	return c.isInBoth() && len(c.before.seconds) > 0 && len(c.after.seconds) > 0
}

// A gate judges changes. Its threshold is the slowdown that it lets pass, in percent.
type gate struct{ threshold float64 }

func (g gate) limit(margin float64) float64 { return 1 + (g.threshold+margin)/100 }

// evidence is what a statistical test has made of a row's times.
type evidence struct {
	roundsNeeded int  // on each side, if there were too few to show any change
	significant  bool // whether luck cannot explain the change
	vague        bool // whether more rounds should narrow the interval before a pass
}

// rule holds all the rules of a row's verdict. docs/benchmarks.md has them as a table.
func (g gate) rule(c *change, e evidence) (verdict, string) {
	ratio, enoughRounds := c.ratio, e.roundsNeeded == 0
	switch {
	case c.before == nil:
		return notCompared, "new"
	case c.after == nil:
		return cannotTell, "vanished"
	case c.startsToAllocate() || enoughRounds && c.allocatesMoreOften():
		return regression, fmt.Sprintf("ALLOCATES %.4g, from %.4g", median(c.after.allocs), median(c.before.allocs))
	case c.takesFarMoreBytes() || enoughRounds && c.takesMoreBytes(g.limit(0)):
		return regression, fmt.Sprintf("ALLOCATES %s, from %s", typical(c.after.bytes, units.Size), typical(c.before.bytes, units.Size))
	case !c.hasTimes():
		return cannotTell, "no time"
	case !enoughRounds:
		return cannotTell, fmt.Sprintf("too few samples: needs %d", e.roundsNeeded)
	case e.significant && ratio.value > g.limit(0):
		return regression, "SLOWER"
	case e.vague || median(c.after.seconds)/median(c.before.seconds) > g.limit(neverMargin):
		return cannotTell, "IN DOUBT"
	case ratio.value > g.limit(0) && (ratio.low > 1 || ratio.high >= g.limit(unseenMargin)):
		return cannotTell, "IN DOUBT"
	case ratio.high < 1:
		return pass, "faster"
	case ratio.low > 1:
		return pass, "within the threshold"
	}
	return pass, ""
}

func (g gate) decide(c *change, e evidence) { c.verdict, c.reason = g.rule(c, e) }

// judgeApart judges samples that were not taken side by side. It cannot ask for more,
// so a median within the threshold passes, however wide its interval.
func (g gate) judgeApart(changes []*change) {
	rows := 0
	for _, c := range changes {
		if c.hasTimes() {
			rows++
		}
	}
	var tested []*change
	p := map[*change]float64{}
	for _, c := range changes {
		switch {
		case !c.hasTimes():
			c.ratio = medianOf(nil)
			g.decide(c, evidence{})
		case slices.Equal(c.before.seconds, c.after.seconds):
			c.ratio = estimate{1, 1, 1}
			g.decide(c, evidence{})
		case !canShowAChange(len(c.before.seconds), len(c.after.seconds), rows):
			c.ratio = ratioOf(c.after.seconds, c.before.seconds)
			g.decide(c, evidence{roundsNeeded: roundsNeeded(rows)})
		default:
			c.ratio = ratioOf(c.after.seconds, c.before.seconds)
			p[c] = pValue(c.before.seconds, c.after.seconds)
			tested = append(tested, c)
		}
	}
	// Holm's method: the more comparisons are left, the more evidence each one needs.
	slices.SortStableFunc(tested, func(a, b *change) int { return cmp.Compare(p[a], p[b]) })
	significant := true
	for i, c := range tested {
		significant = significant && p[c] <= falseAlarms/float64(len(tested)-i)
		g.decide(c, evidence{significant: significant})
	}
}

func canShowAChange(n, m, rows int) bool { return leastPValue(n, m) <= falseAlarms/float64(rows) }

// roundsNeeded is the fewest rounds on each side that can show a change among so many rows.
func roundsNeeded(rows int) int {
	rounds := 2
	for !canShowAChange(rounds, rounds, rows) {
		rounds++
	}
	return rounds
}

// judgePaired judges one of so many rows, whose samples were taken in pairs. It passes
// the row only once its interval is narrow enough.
func (g gate) judgePaired(c *change, rows int) {
	if !c.hasTimes() {
		g.judgeApart([]*change{c})
		return
	}
	var p float64
	c.ratio, p = pairedRatioOf(c.after.seconds, c.before.seconds)
	g.decide(c, evidence{
		significant: p <= falseAlarms/float64(looks*rows),
		vague:       c.ratio.high >= g.limit(unseenMargin),
	})
}

// settle takes so many rounds of pairs for every row, and then further rounds for the
// rows in doubt, for as long as goOn allows. takePair adds a sample to each side of a row.
func (g gate) settle(changes []*change, rounds int, goOn func(round, rows int) bool, takePair func(*change) error) error {
	open := slices.Clone(changes)
	for round := 1; len(open) > 0; round++ {
		if !goOn(round, len(open)) && round > rounds {
			break
		}
		for _, c := range open {
			if err := takePair(c); err != nil {
				return err
			}
			if round >= rounds {
				g.judgePaired(c, len(changes))
			}
		}
		if round >= rounds {
			open = slices.DeleteFunc(open, func(c *change) bool { return c.verdict != cannotTell || !c.hasTimes() })
		}
	}
	return nil
}
