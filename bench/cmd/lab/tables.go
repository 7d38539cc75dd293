package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A column is an implementation, and what a reader should know it as.
type column struct{ impl, label string }

// rungs are the ladder's, from the bottom.
var rungs = []column{
	{"fscan", "fmt.Fscan, sort.Ints"},
	{"naive", "bufio.Scanner (naive)"},
	{"fastio", "fastio, portable"},
	{"radix", "radix sort"},
	{"unrolled", "unrolled XOR"},
	{"vector", "vector kernels"},
	{"batches", "batches, and all checks"},
	{"nimsum", "second core (nimsum)"},
}

// captions introduce the families' tables.
var captions = map[string]string{
	"Process": "POJ 1704 as a whole process. `onecore` is nimsum with GOMAXPROCS=1, `avx2` is nimsum with AVX-512 turned off, and `floor` only reads the input.",
	"Solve":   "POJ 1704 from text in memory.",
	"Scale":   "POJ 1704 on boards of n pieces; two million pieces in all, or one board of more.",
	"Scan":    "A million numbers, beside bufio.Scanner with strconv.",
	"Sort":    "A million cells, board by board, beside sort.Ints.",
	"XOR":     "The nim-sum of a million sorted cells, beside the plain loop.",
	"Radix":   "A million random keys, n at a time, beside slices.Sort.",
	"Shape":   "A million keys of each shape, 100,000 at a time.",
	"Read":    "Half a million values, beside bufio.Scanner with strconv. `byteloop` is the usual hand-written reader. For integers, `nimsum` and `portable` are one bulk read, and `single` is a call for each.",
	"Write":   "Half a million integers, beside bufio with strconv.AppendInt.",
	"JSONL":   "POJ 1704 in JSON Lines, beside encoding/json.",
	"Problem": "Each problem at its statement's limits, beside its textbook solution.",
}

func tableHead(cells ...string) string {
	return tableRow(cells...) + "|---" + strings.Repeat("|--:", len(cells)-1) + "|\n"
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func duration(seconds float64) string {
	for _, unit := range []string{"s", "ms", "µs"} {
		if seconds >= 0.9995 {
			return fmt.Sprintf("%.3g %s", seconds, unit)
		}
		seconds *= 1000
	}
	return fmt.Sprintf("%.3g ns", seconds)
}

func times(ratio float64) string {
	switch {
	case ratio >= 9.95:
		return fmt.Sprintf("%.0f×", ratio)
	case ratio >= 1.995:
		return fmt.Sprintf("%.1f×", ratio)
	}
	return fmt.Sprintf("%.2f×", ratio)
}

var keyName = regexp.MustCompile(`\w+=`)

// values shortens a row to the values of its keys.
func values(row string) string {
	return strings.ReplaceAll(keyName.ReplaceAllString(row, ""), "/", ", ")
}

// fileRows are the rows of whole processes that read a file.
func fileRows(r *savedRun) []string {
	return slices.DeleteFunc(r.rows("Process"), func(row string) bool { return !strings.HasSuffix(row, "/from=file") })
}

func workloadOf(row string) string { return strings.Split(values(row), ",")[0] }

// headline is the README's table.
func headline(r *savedRun) string {
	text := tableHead("Workload", "naive Go", "C++, cin", "C++, vqsort", "nimsum", "against naive", "against vqsort", "…on one core", "…as purego")
	for _, row := range fileRows(r) {
		t := func(impl string) float64 { return r.time("Process", row, impl) }
		text += tableRow(workloadOf(row), duration(t("naive")), duration(t("cin")), duration(t("vqsort")), "**"+duration(t("nimsum"))+"**",
			times(t("naive")/t("nimsum")), "**"+times(t("vqsort")/t("nimsum"))+"**", times(t("vqsort")/t("onecore")), times(t("vqsort")/t("purego")))
	}
	return "\n" + text + "\n" + r.machine() + ".\n\n"
}

// summary is results/README.md: every figure, as a multiple of its baseline.
func summary(r *savedRun) []byte {
	text := "# Results\n\n" + r.machine() + ".\n\n" +
		"Each table gives the baseline's time, and how many times faster the others are.\n" +
		"[report.txt](report.txt) has the intervals and allocations, and [run.txt](run.txt) the raw run.\n" +
		"[The method](../docs/benchmarks.md) says how to read them.\n\n" +
		"![nimsum against C++](cpp.svg)\n![The ladder](ladder.svg)\n![The cost of a piece](scale.svg)\n"
	for _, family := range r.families() {
		if text += "\n## " + family + "\n\n"; family == "Ladder" {
			text += ladderTable(r)
			continue
		}
		impls := r.impls(family)
		text += captions[family] + "\n\n" + tableHead(append([]string{""}, impls...)...)
		for _, row := range r.rows(family) {
			baseline := r.time(family, row, impls[0])
			cells := []string{values(row), duration(baseline)}
			for _, impl := range impls[1:] {
				if cells = append(cells, ""); r.seconds(family, row, impl) != nil {
					cells[len(cells)-1] = times(baseline / r.time(family, row, impl))
				}
			}
			text += tableRow(cells...)
		}
	}
	return []byte(text)
}

func ladderTable(r *savedRun) string {
	head := []string{"Rung"}
	for _, row := range r.rows("Ladder") {
		head = append(head, values(row))
	}
	text := "One change a rung, on two million pieces: the time, and the gain over the rung before.\n\n" + tableHead(head...)
	for i, rung := range append(rungs, column{"floor", "(only reading the input)"}) {
		cells := []string{rung.label}
		for _, row := range r.rows("Ladder") {
			cell := duration(r.time("Ladder", row, rung.impl))
			if 0 < i && i < len(rungs) {
				cell += " (" + gain(r.seconds("Ladder", row, rungs[i-1].impl), r.seconds("Ladder", row, rung.impl)) + ")"
			}
			cells = append(cells, cell)
		}
		text += tableRow(cells...)
	}
	return text
}

func gain(before, after []float64) string {
	if pValue(before, after) > falseAlarms {
		return "no gain"
	}
	ratio := median(before) / median(after)
	if ratio < 1 {
		return "a loss: " + times(ratio)
	}
	return times(ratio)
}
