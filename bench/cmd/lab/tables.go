package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/bench/internal/stats"
	"github.com/nimsum/nimsum/bench/internal/summary"
	"github.com/nimsum/nimsum/bench/internal/units"
)

// fileRows are the rows of whole processes that read a file.
func fileRows(processes summary.Family) []string {
	return slices.DeleteFunc(processes.Rows(), func(row string) bool { return !strings.HasSuffix(row, "/from=file") })
}

func workloadOf(row string) string { return strings.Split(summary.Label(row), ",")[0] }

// bestRival names the faster of vqsort's two builds on a row.
func bestRival(processes summary.Family, row string) string {
	if processes.Speed(row, "vqsort-shared", "vqsort").Value > 1 {
		return "vqsort-shared"
	}
	return "vqsort"
}

var inputs = map[string]string{
	"judge": "20 boards of 1000 pieces, the statement's largest",
	"many":  "10,000 such boards",
	"tiny":  "a million boards of 1 to 10",
	"mid":   "100,000 boards of 17 to 100",
	"wide":  "10 boards of a million",
}

// headline is the README's table.
func headline(r *savedRun) string {
	f := r.family("Process")
	table := [][]string{{"Input", "Plain Go", "Tuned C++", "nimsum", "nimsum's speed, × the C++", "On " + r.notes["cores"] + " cores", "As a submission"}}
	for _, row := range fileRows(f) {
		time := func(impl string) string { return worded(stats.Median(f.At(row, impl).Seconds), units.Time) }
		name, cpp := workloadOf(row), bestRival(f, row)
		speed := units.Multiple(f.Speed(row, "onecore", cpp).Value)
		table = append(table, []string{fmt.Sprintf("*%s*: %s", name, inputs[name]), time("naive"), time(cpp), time("onecore"), "**" + speed + "**", time("nimsum"), time("bundle")})
	}
	return markdownTable(table) + "\n" + r.machine() + ".\n"
}

// resultsPage is results/README.md: every figure, as a multiple of its baseline.
func resultsPage(r *savedRun) []byte {
	f := r.family("Process")
	text := "# Results\n\nAs a whole process on one core, nimsum solves POJ 1704 this many times as fast as tuned C++:\n"
	var speeds []string
	for _, row := range fileRows(f) {
		speeds = append(speeds, fmt.Sprintf("%s on *%s*", units.Multiple(f.Speed(row, "onecore", bestRival(f, row)).Value), workloadOf(row)))
	}
	text += strings.Join(speeds, ", ") + ". Below 1×, it loses.\n\n" +
		"![nimsum against C++](cpp.svg)\n![The ladder](ladder.svg)\n![The cost of a piece](scale.svg)\n\n" +
		"Each table gives the baseline's time, and how many times as fast the others are. `portable` is without assembly, as on a judge.\n" +
		"[report.txt](report.txt) is benchstat's report, [run.txt](run.txt) the raw run, and [Benchmarks](../docs/benchmarks.md) the method.\n\n" +
		r.machine() + ".\n"
	families := summary.Families(r.summary())
	lastToFirst := []string{"Contest", "Scale", "Ladder", "Solve", "Process"}
	slices.SortStableFunc(families, func(a, b summary.Family) int {
		return slices.Index(lastToFirst, b.Name()) - slices.Index(lastToFirst, a.Name())
	})
	for _, f := range families {
		text += fmt.Sprintf("\n## %s\n\n%s\n\n%s", f.Name(), summary.Captions[f.Name()], markdownTable(f.Table(false)))
	}
	return []byte(text)
}
