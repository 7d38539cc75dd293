package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/bench/internal/units"
)

// A column is an implementation, and what a reader should know it as.
type column struct{ impl, label string }

// rungs are the ladder's, from the bottom.
var rungs = []column{
	{"fscan", "fmt.Fscan, sort.Ints"},
	{"naive", "bufio.Scanner (naive)"},
	{"fastio", "fastio, portable"},
	{"radix", "bitmap / insertion / radix sort"},
	{"unrolled", "unrolled XOR"},
	{"vector", "vector kernels"},
	{"batches", "boards in bulk, and all checks"},
	{"nimsum", "all cores (nimsum)"},
}

// captions introduce the families' tables.
var captions = map[string]string{
	"Process": "POJ 1704 as a whole process. `cin` and `vqsort` are C++, on one thread. `onecore` is nimsum with GOMAXPROCS=1, " +
		"`avx2` is nimsum with AVX-512 turned off, and `floor` only reads the input.",
	"Race": "Whole processes, reading a file.",
	"Ladder": "One change a rung, on two million pieces. The rung `radix` brings in package radix, which without vector kernels " +
		"sorts `many` with a bitmap, `tiny` by insertion, and only `wide` by radix.",
	"Solve":   "POJ 1704 from text in memory.",
	"Scale":   "POJ 1704 on boards of n pieces; two million pieces in all, or one board of more.",
	"Scan":    "A million numbers, beside bufio.Scanner with strconv.",
	"Sort":    "A million cells, board by board, beside sort.Ints.",
	"XOR":     "The nim-sum of a million sorted cells, beside the plain loop.",
	"Radix":   "A million random keys, n at a time, beside slices.Sort.",
	"Shape":   "A million keys of each shape, 100,000 at a time.",
	"Read":    "Half a million values, beside bufio.Scanner with strconv. `byteloop` is the usual hand-written reader. For integers, `nimsum` and `portable` are one bulk read, and `single` is a call for each.",
	"Write":   "Half a million integers, beside bufio with strconv.AppendInt.",
	"Println": "Half a million integers of each kind, one a call (`single`) and as one slice.",
	"Contest": "A million lines, one value a call with output between, as whole processes: A+B, an edge list, and mixed queries. " +
		"`small` and `template` are the two templates, and `nimsum` is the package.",
	"Grundy":  "Octal games to heap 10,000, beside trying every split.",
	"JSONL":   "POJ 1704 in JSON Lines, beside encoding/json.",
	"Problem": "Each problem at its statement's limits, beside its textbook solution.",
}

func tableHead(cells ...string) string {
	return tableRow(cells...) + "|---" + strings.Repeat("|--:", len(cells)-1) + "|\n"
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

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

// bestRival names the faster of vqsort's two builds on a row.
func bestRival(r *savedRun, row string) string {
	if r.time("Process", row, "vqsort-shared") < r.time("Process", row, "vqsort") {
		return "vqsort-shared"
	}
	return "vqsort"
}

// headline is the README's table. It leads with one core against one thread.
func headline(r *savedRun) string {
	text := tableHead("Workload", "C++, one thread", "nimsum, one core", "nimsum, all cores", "purego, one core", "naive Go")
	for _, row := range fileRows(r) {
		rival := r.time("Process", row, bestRival(r, row))
		cell := func(impl, emphasis string) string {
			time := r.time("Process", row, impl)
			return units.Time(time) + " (" + emphasis + units.Multiple(rival/time) + emphasis + ")"
		}
		text += tableRow(workloadOf(row), units.Time(rival), cell("onecore", "**"), cell("nimsum", ""), cell("purego-onecore", ""), cell("naive", ""))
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
			cells := []string{values(row), units.Time(baseline)}
			for _, impl := range impls[1:] {
				if cells = append(cells, ""); r.seconds(family, row, impl) != nil {
					cells[len(cells)-1] = units.Multiple(baseline / r.time(family, row, impl))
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
	text := captions["Ladder"] + " Each cell has the time, and the gain over the rung before.\n\n" + tableHead(head...)
	for i, rung := range append(rungs, column{"floor", "(only reading the input)"}) {
		cells := []string{rung.label}
		for _, row := range r.rows("Ladder") {
			cell := units.Time(r.time("Ladder", row, rung.impl))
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
		return "a loss: " + units.Multiple(ratio)
	}
	return units.Multiple(ratio)
}
