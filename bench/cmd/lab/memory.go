package main

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// The runtime allocates a little for itself now and then, and go test charges that to
// the benchmark. These tests tell a row's own allocations from such strays.

const (
	// A round of fewer iterations can round a few strays up to some bytes an operation.
	fewIterations = 32
	strayBytes    = 4 << 10 // the most that they add to such a round, in all
	manyBytes     = 1 << 20 // an operation, which no strays explain
)

// allCores matches nimsum's rows that start goroutines, whose counts are mostly strays. They
// are judged by their bytes, and their twins on one core guard the count.
var allCores = regexp.MustCompile(`^(Solve|Scale|Ladder)/.*impl=nimsum$`)

func (c *change) has(unit string) bool { return c.before.of(unit) != nil && c.after.of(unit) != nil }

// memoryGrowth describes a rise in allocations or bytes by more than factor, if there is one.
func (c *change) memoryGrowth(factor float64) string {
	describe := func(unit string) string {
		return fmt.Sprintf("%.0f, from %.0f %s", summary.Median(c.after.of(unit)), summary.Median(c.before.of(unit)), unit)
	}
	countsStrays := c.has(bytesUnit) && allCores.MatchString(c.name())
	switch {
	case c.unit != timeUnit:
	case c.has(allocsUnit) && !countsStrays && allocatesMore(c.before.of(allocsUnit), c.after.of(allocsUnit), factor):
		return describe(allocsUnit)
	case c.has(bytesUnit) && takesMoreBytes(c.before.of(bytesUnit), c.after, factor):
		return describe(bytesUnit)
	}
	return ""
}

// allocatesMore needs every round to be over the limit, because counts waver. But code that
// never allocated need do so in only half of its rounds.
func allocatesMore(before, after []float64, factor float64) bool {
	if slices.Max(before) == 0 {
		return summary.Median(after) > 0
	}
	return min(len(before), len(after)) >= minRounds && slices.Min(after) > factor*slices.Max(before)
}

// takesMoreBytes needs every round to be over the limit, by more than strays explain. Or a
// typical round must take twice the most before, and a megabyte more.
func takesMoreBytes(before []float64, after *benchmark, factor float64) bool {
	most, rounds := slices.Max(before), after.of(bytesUnit)
	if summary.Median(rounds) > max(2, factor)*most+manyBytes {
		return true
	}
	for i, bytes := range rounds {
		iterations := float64(after.results[i].Iters)
		mayBeStrays := iterations < fewIterations && (bytes-most)*iterations <= strayBytes
		if bytes <= factor*most || mayBeStrays {
			return false
		}
	}
	return min(len(before), len(rounds)) >= minRounds
}
