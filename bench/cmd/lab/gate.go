package main

import (
	"cmp"
	"fmt"
	"slices"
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
)

func (v verdict) String() string { return [...]string{"pass", "regression", "cannot tell"}[v] }

// A change is one benchmark in two runs.
type change struct {
	label         string
	before, after *benchmark // after is nil if the benchmark has vanished

	ratio   estimate // of the new time to the old
	verdict verdict
	reason  string
}

// A gate judges changes. Its threshold is the slowdown that it lets pass, in percent.
type gate struct{ threshold float64 }

func (g gate) limit(margin float64) float64 { return 1 + (g.threshold+margin)/100 }

// judgeApart judges samples that were not taken side by side. It cannot ask for more,
// so a median within the threshold passes, however wide its interval.
func (g gate) judgeApart(changes []*change) {
	var tested []*change
	p := map[*change]float64{}
	for _, c := range changes {
		switch {
		case c.after == nil:
			c.ratio, c.verdict, c.reason = medianOf(nil), cannotTell, "vanished"
		case slices.Equal(c.before.seconds, c.after.seconds):
			c.ratio = estimate{1, 1, 1}
			g.decide(c, false, true)
		case !canShowAChange(len(c.before.seconds), len(c.after.seconds), len(changes)):
			c.ratio, c.verdict, c.reason = ratioOf(c.after.seconds, c.before.seconds), cannotTell, "too few samples"
		default:
			c.ratio, p[c] = ratioOf(c.after.seconds, c.before.seconds), pValue(c.before.seconds, c.after.seconds)
			tested = append(tested, c)
		}
	}
	// Holm's method: the more comparisons are left, the more evidence each one needs.
	slices.SortStableFunc(tested, func(a, b *change) int { return cmp.Compare(p[a], p[b]) })
	significant := true
	for i, c := range tested {
		significant = significant && p[c] <= falseAlarms/float64(len(tested)-i)
		g.decide(c, significant, true)
	}
}

func canShowAChange(n, m, rows int) bool { return leastPValue(n, m) <= falseAlarms/float64(rows) }

// judgePaired judges one of so many rows, whose samples were taken in pairs. It passes
// the row only once its interval is narrow enough.
func (g gate) judgePaired(c *change, rows int) {
	var p float64
	c.ratio, p = pairedRatioOf(c.after.seconds, c.before.seconds)
	g.decide(c, p <= falseAlarms/float64(looks*rows), c.ratio.high < g.limit(unseenMargin))
}

func (g gate) decide(c *change, significant, preciseEnough bool) {
	ratio, medians := c.ratio, median(c.after.seconds)/median(c.before.seconds)
	c.verdict, c.reason = pass, ""
	switch {
	case c.allocatesMore():
		c.verdict, c.reason = regression, fmt.Sprintf("ALLOCATES %.4g, from %.4g", median(c.after.allocs), median(c.before.allocs))
	case significant && ratio.value > g.limit(0):
		c.verdict, c.reason = regression, "SLOWER"
	case medians > g.limit(neverMargin) || !preciseEnough:
		c.verdict, c.reason = cannotTell, "IN DOUBT"
	case ratio.high < 1:
		c.reason = "faster"
	case ratio.value > g.limit(0) && (ratio.low > 1 || ratio.high >= g.limit(unseenMargin)):
		c.verdict, c.reason = cannotTell, "IN DOUBT"
	case ratio.low > 1:
		c.reason = "within the threshold"
	}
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

// settle takes so many rounds of pairs for every row, and then further rounds for the
// rows in doubt, for as long as goOn allows. takePair adds a sample to each side of a row.
func (g gate) settle(changes []*change, rounds int, goOn func(round, rows int) bool, takePair func(*change) error) error {
	open := changes
	for round := 1; len(open) > 0 && (goOn(round, len(open)) || round <= rounds); round++ {
		for _, c := range open {
			if err := takePair(c); err != nil {
				return err
			}
			if round >= rounds {
				g.judgePaired(c, len(changes))
			}
		}
		if round >= rounds {
			open = slices.DeleteFunc(slices.Clone(open), func(c *change) bool { return c.verdict != cannotTell })
		}
	}
	return nil
}
