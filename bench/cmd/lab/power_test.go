package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
)

var trials = flag.Int("trials", 40, "how many runs of the gate to resample")

// pairsInBudget is how many pairs the default budget bought where the rounds were recorded.
const pairsInBudget = 1150

// recordedPairs returns, for each row of the default set, the ratios in 30 rounds of a
// revision against itself. The file has them in percent.
func recordedPairs(t *testing.T) (rows [][]float64) {
	text, err := os.ReadFile("testdata/pairs.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var ratios []float64
		for _, field := range strings.Fields(line)[1:] {
			percent, _ := strconv.ParseFloat(field, 64)
			ratios = append(ratios, percent/100)
		}
		rows = append(rows, ratios)
	}
	return rows
}

// resample runs the gate on pairs drawn from the recorded ones, with one row slowed.
func resample(rng *rand.Rand, rows [][]float64, slowdown float64) (verdict, int) {
	var changes []*change
	recorded, pairs := map[*change][]float64{}, 0
	for _, ratios := range rows {
		c := &change{before: new(benchmark), after: new(benchmark)}
		changes, recorded[c] = append(changes, c), ratios
	}
	slowed, l := changes[rng.IntN(len(changes))], lab{options: options{threshold: 5}}
	gate{l.threshold}.settle(changes, 6, func(int, int) bool { return pairs < pairsInBudget }, func(c *change) error {
		before, after := 1.0, recorded[c][rng.IntN(len(recorded[c]))]
		if pairs++; rng.IntN(2) == 0 { // the sides are the same code, so either order is as likely
			before, after = after, before
		}
		if c == slowed {
			after *= slowdown
		}
		c.before.seconds, c.after.seconds = append(c.before.seconds, before), append(c.after.seconds, after)
		return nil
	})
	outcome, _ := l.conclude([2]*savedRun{{}, {}}, changes)
	return outcome, pairs
}

// docs/benchmarks.md quotes what this logs with -trials 1000.
func TestGateOnResampledRounds(t *testing.T) {
	rng, rows := rand.New(rand.NewPCG(1, 2)), recordedPairs(t)
	for _, c := range []struct {
		slowdown float64
		want     verdict
		share    float64
	}{{1, pass, 0.95}, {1.15, regression, 0.9}, {1.3, regression, 0.95}} {
		counts, pairs := map[verdict]int{}, 0
		for range *trials {
			outcome, used := resample(rng, rows, c.slowdown)
			counts[outcome]++
			pairs += used
		}
		t.Logf("one row takes %g times as long: %v, after %d pairs on average", c.slowdown, counts, pairs / *trials)
		if float64(counts[c.want]) < c.share*float64(*trials) {
			t.Errorf("fewer than %g of them gave %v", c.share, c.want)
		}
	}
}
