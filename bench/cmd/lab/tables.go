package main

import (
	"fmt"
	"slices"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// bestRival names the faster of vqsort's two builds on a row.
func bestRival(processes summary.Family, row string) string {
	if processes.Speed(row, "vqsort-shared", "vqsort").Value > 1 {
		return "vqsort-shared"
	}
	return "vqsort"
}

var headlineInputs = [][2]string{
	{"many", "10,000 boards of 1000 pieces"},
	{"tiny", "a million boards of 1 to 10"},
	{"mid", "100,000 boards of 17 to 100"},
	{"wide", "10 boards of a million"},
	{"judge", "20 boards of 1000, the statement's most"},
}

// quotable gives a multiple, with its interval if that is wider than a tenth either way.
func quotable(e summary.Estimate) string {
	if e.High < 1.1*e.Value && e.Low > 0.9*e.Value {
		return summary.Multiple(e.Value)
	}
	return summary.Multiple(e.Value) + summary.Interval(e)
}

// headline is the README's table.
func headline(r *savedRun) string {
	f, rounds := r.family("Process"), 0
	table := [][]string{{"Input", "Naive Go", "nimsum", "× naive Go", "allocs/op", "× the C++", "Submission, × naive Go"}}
	for _, input := range headlineInputs {
		row := "workload=" + input[0] + "/from=file"
		time := func(impl string) string { return summary.Time(summary.Median(f.At(row, impl).Seconds)) }
		table = append(table, []string{
			fmt.Sprintf("*%s*: %s", input[0], input[1]), time("naive"), time("onecore"), "**" + quotable(f.Speed(row, "onecore", "naive")) + "**",
			summary.Number(r.family("Solve").At("workload="+input[0], "onecore").Allocs),
			quotable(f.Speed(row, "onecore", bestRival(f, row))), quotable(f.Speed(row, "bundle", "naive")),
		})
		rounds = len(f.At(row, "naive").Seconds)
	}
	many := table[1]
	lead := fmt.Sprintf("On many boards of 1000 pieces, nimsum is %s as fast as naive Go, with %s allocs/op, and %s as fast as tuned C++.", many[3], many[4], many[5])
	return fmt.Sprintf("%s\n\n%s\n%s. Ratios are taken within each of %d rounds; a 95%% interval is shown where it is wider than ±10%%.\n", lead, markdownTable(table), r.place(), rounds)
}

// resultsPage is results/README.md: every figure, as a multiple of its baseline.
func resultsPage(r *savedRun) []byte {
	text := "# Results\n\nThe [README](../README.md#speed) has the headline. Each table here gives the baseline's time, and how many times as fast the others are.\n" +
		"Below 1×, they lose. `portable` is without assembly, as on a judge.\n" +
		"[report.txt](report.txt) is benchstat's report, [run.txt](run.txt) the raw run, and [Benchmarks](../docs/benchmarks.md) the method.\n\n" +
		r.machine() + ". The processes that read a file have more rounds.\n\n![Speed against the size of a board](size.svg)\n"
	families := summary.Families(r.summary())
	lastToFirst := []string{"Contest", "Ladder", "Solve", "Size", "Process"}
	slices.SortStableFunc(families, func(a, b summary.Family) int {
		return slices.Index(lastToFirst, b.Name()) - slices.Index(lastToFirst, a.Name())
	})
	for _, f := range families {
		text += fmt.Sprintf("\n## %s\n\n%s\n", f.Name(), summary.Captions[f.Name()])
		if f.Name() != "Ladder" {
			text += "\n" + markdownTable(f.Table(false))
			continue
		}
		for _, row := range f.Rows() {
			text += "\n" + markdownTable(summary.LadderTable(r.summary(), row))
		}
	}
	return []byte(text)
}
