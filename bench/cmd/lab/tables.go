package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/bench/internal/units"
	"github.com/nimsum/nimsum/internal/workload"
)

// A column is an implementation, and what a reader should know it as.
type column struct{ impl, label string }

const goroutineBytes = "Starting goroutines may cost the runtime a few hundred bytes, whatever the input's size. " +
	"Now and then a worker's buffer also grows after the warm-up, as it is chance which worker gets which board."

// captions introduce the families' tables.
var captions = map[string]string{
	"Process": "POJ 1704 as a whole process. `cin` and `vqsort` are C++, on one thread. `onecore` is nimsum with GOMAXPROCS=1, " +
		"`avx2` is nimsum with AVX-512 turned off, and `floor` only reads the input.",
	"Race": "Whole processes, reading a file.",
	"Ladder": "One step a rung, on two million pieces. The first four steps are portable Go, in which the radix sort " +
		"takes `many`, whose cells are dense, with a bitmap. `scanner` makes a slice for each board, as naive does. " +
		"Only the last rung uses more than one core. " + goroutineBytes,
	"Solve":   "POJ 1704 from text in memory. `naive` and `onecore` use one core, and `nimsum` all. " + goroutineBytes,
	"Scale":   "POJ 1704 on boards of n pieces; two million pieces in all, or one board of more. `nimsum` uses all cores. " + goroutineBytes,
	"Scan":    "A million numbers, beside bufio.Scanner with strconv.",
	"Sort":    "A million cells, board by board, beside sort.Ints.",
	"XOR":     "The nim-sum of a million sorted cells, beside the plain loop.",
	"Radix":   "A million random keys, n at a time, beside slices.Sort.",
	"Shape":   "A million keys of each shape, 100,000 at a time.",
	"Ints":    "Half a million ints, sorted by one call that allocates, beside slices.Sort.",
	"Order":   "The order of half a million ints, beside slices.SortFunc on pairs of a key and an index.",
	"Length":  "Half a million numbers of each length, in one bulk read, beside the usual hand-written reader.",
	"Read":    "Half a million values, beside bufio.Scanner with strconv. `byteloop` is the usual hand-written reader. For integers, `nimsum` and `portable` are one bulk read, and `single` is a call for each. Each of the `lines` is a new string.",
	"Write":   "Half a million integers, beside bufio with strconv.AppendInt.",
	"Println": "Half a million integers of each kind, one a call (`single`) and as one slice. Passing a value to Println allocates, as with fmt.",
	"Contest": "Everyday jobs as whole processes, beside hand-written Go. `nimsum` is packages fastio and radix.",
	"Grundy":  "Octal games to heap 10,000, beside trying every split. Each call makes a new table.",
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

// headline is the README's table: nimsum against naive Go, and then against C++.
func headline(r *savedRun) string {
	text := tableHead("Workload", "Go with sort.Ints", "nimsum, one core", "all cores", "tuned C++", "nimsum, one core", "all cores", "purego, one core")
	for _, row := range fileRows(r) {
		naive, cpp := r.time("Process", row, "naive"), r.time("Process", row, bestRival(r, row))
		multiple := func(baseline float64, impl string) string {
			return units.Multiple(baseline / r.time("Process", row, impl))
		}
		text += tableRow(workloadOf(row),
			units.Time(naive), "**"+multiple(naive, "onecore")+"**", multiple(naive, "nimsum"),
			units.Time(cpp), "**"+multiple(cpp, "onecore")+"**", multiple(cpp, "nimsum"), multiple(cpp, "purego-onecore"))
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
		text += "\n## " + family + "\n\n"
		if family == "Ladder" {
			text += ladderTable(r)
			continue
		}
		impls := r.impls(family)
		text += captions[family] + "\n\n" + tableHead(append([]string{""}, impls...)...)
		for _, row := range r.rows(family) {
			baseline := r.time(family, row, impls[0])
			cells := []string{values(row), units.Time(baseline)}
			for _, impl := range impls[1:] {
				cell := ""
				if r.seconds(family, row, impl) != nil {
					cell = units.Multiple(baseline / r.time(family, row, impl))
				}
				cells = append(cells, cell)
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
	for i, rung := range workload.Rungs {
		cells := []string{rung.Step}
		for _, row := range r.rows("Ladder") {
			cell := units.Time(r.time("Ladder", row, rung.Impl))
			if i > 0 {
				cell += " (" + gain(r.seconds("Ladder", row, workload.Rungs[i-1].Impl), r.seconds("Ladder", row, rung.Impl)) + ")"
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
