package main

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

var trials = flag.Int("trials", 40, "how many runs of the gate to resample")

// pairsInBudget is how many pairs the default budget bought where the rounds were recorded.
const pairsInBudget = 1150

// A recordedRow is a row of the default set, in rounds of a revision against itself.
type recordedRow struct {
	name   string
	ratios []float64    // of the times, in 30 pairs
	memory [][3]float64 // iterations, B/op and allocs/op, if those have wavered
}

// fieldsByName reads a file that has a name and some fields on each line.
func fieldsByName(t *testing.T, path string, do func(name string, fields []string)) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		do(fields[0], fields[1:])
	}
}

func recordedRows(t *testing.T) (rows []recordedRow) {
	memory := map[string][][3]float64{}
	fieldsByName(t, "testdata/strays.txt", func(name string, rounds []string) {
		for _, round := range rounds {
			var m [3]float64
			fmt.Sscanf(round, "%g,%g,%g", &m[0], &m[1], &m[2])
			memory[name] = append(memory[name], m)
		}
	})
	fieldsByName(t, "testdata/pairs.txt", func(name string, percents []string) {
		row := recordedRow{name: name + "/impl=nimsum", memory: memory[name+"/impl=nimsum"]}
		delete(memory, row.name)
		for _, field := range percents {
			percent, _ := strconv.ParseFloat(field, 64)
			row.ratios = append(row.ratios, percent/100)
		}
		rows = append(rows, row)
	})
	if len(memory) > 0 {
		t.Fatalf("no times for %v", slices.Collect(maps.Keys(memory)))
	}
	return rows
}

// draw adds a round of that time to b, with memory figures drawn from the recorded ones.
func (row recordedRow) draw(b *benchmark, rng *rand.Rand, seconds float64) {
	m := [3]float64{100, 0, 0}
	if row.memory != nil {
		m = row.memory[rng.IntN(len(row.memory))]
	}
	b.name = row.name
	b.addTime(seconds)
	b.results[len(b.results)-1].Iters = int(m[0])
	b.values[bytesUnit] = append(b.values[bytesUnit], m[1])
	b.values[allocsUnit] = append(b.values[allocsUnit], m[2])
}

// resample runs the gate on pairs drawn from the recorded ones, with one row slowed.
func resample(t *testing.T, rng, memoryRNG *rand.Rand, rows []recordedRow, slowdown float64) (verdict, int) {
	var changes []*change
	recorded, pairs := map[*change]recordedRow{}, 0
	for _, row := range rows {
		c := timeChange(timed(), timed())
		changes, recorded[c] = append(changes, c), row
	}
	slowed, l := changes[rng.IntN(len(changes))], lab{options: options{threshold: 5}}
	takePair := func(c *change, _ int) {
		row := recorded[c]
		before, after := 1.0, row.ratios[rng.IntN(len(row.ratios))]
		pairs++
		if rng.IntN(2) == 0 { // the sides are the same code, so either order is as likely
			before, after = after, before
		}
		if c == slowed {
			after *= slowdown
		}
		row.draw(c.before, memoryRNG, before)
		row.draw(c.after, memoryRNG, after)
	}
	settle(t, changes, 6, func() float64 { return float64(pairs) / pairsInBudget }, takePair)
	outcome, _ := l.conclude(&comparison{runs: [2]*savedRun{{}, {}}, changes: changes})
	return outcome, pairs
}

func TestGateOnResampledRounds(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("resamples the gate 120 times")
	}
	rng, memoryRNG := rand.New(rand.NewPCG(1, 2)), rand.New(rand.NewPCG(3, 4))
	rows := recordedRows(t)
	for _, c := range []struct {
		slowdown float64
		want     verdict
		share    float64
	}{{1, pass, 0.95}, {1.15, regression, 0.9}, {1.3, regression, 0.95}} {
		counts, pairs := map[verdict]int{}, 0
		for range *trials {
			outcome, used := resample(t, rng, memoryRNG, rows, c.slowdown)
			counts[outcome]++
			pairs += used
		}
		t.Logf("one row takes %g times as long: %v, after %d pairs on average", c.slowdown, counts, pairs / *trials)
		if float64(counts[c.want]) < c.share*float64(*trials) {
			t.Errorf("fewer than %g of them gave %v", c.share, c.want)
		}
	}
}
