package bench

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/nimsum/nimsum/bench/internal/units"
)

// A timing is the seconds that an operation of a benchmark took, in each of its runs.
type timing struct {
	name    string
	seconds []float64
}

var timings []timing

func record(name string, seconds float64) {
	if len(timings) == 0 || timings[len(timings)-1].name != name {
		timings = append(timings, timing{name: name})
	}
	last := &timings[len(timings)-1]
	last.seconds = append(last.seconds, seconds)
}

// medianSeconds is 0 for a benchmark that has not run.
func medianSeconds(name string) float64 {
	if i := slices.IndexFunc(timings, func(t timing) bool { return t.name == name }); i >= 0 {
		return median(timings[i].seconds)
	}
	return 0
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// printSummary gives nimsum's speed as a multiple of naive's: for each workload of
// the main job, and for each other family as a whole. The lines are indented, so
// that benchstat takes none of them for a result or a setting.
func printSummary(w io.Writer) {
	var groups []string
	multiples := map[string][]float64{}
	for _, t := range timings {
		row, isOurs := strings.CutSuffix(t.name, "/impl=nimsum")
		naive := medianSeconds(row + "/impl=naive")
		if !isOurs || naive == 0 {
			continue
		}
		group, keys, _ := strings.Cut(strings.TrimPrefix(row, "Benchmark"), "/")
		if group == "Solve" {
			group += ", " + strings.TrimPrefix(keys, "workload=")
		}
		if multiples[group] == nil {
			groups = append(groups, group)
		}
		multiples[group] = append(multiples[group], naive/median(t.seconds))
	}
	if len(groups) == 0 {
		return
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\n  How many times as fast as naive Go nimsum was. ./benchstat.sh adds intervals.")
	for _, group := range groups {
		all := multiples[group]
		fmt.Fprintf(table, "  %s\t%6s", group, units.Multiple(median(all)))
		if len(all) > 1 {
			fmt.Fprintf(table, "  the median of %d rows, from %s to %s", len(all), units.Multiple(slices.Min(all)), units.Multiple(slices.Max(all)))
		}
		fmt.Fprintln(table)
	}
	table.Flush()
}
