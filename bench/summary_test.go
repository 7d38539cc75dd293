package bench

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"

	"github.com/nimsum/nimsum/bench/internal/units"
	"github.com/nimsum/nimsum/internal/workload"
)

// maxWorkers is the most cores that the command uses.
const maxWorkers = 16

// A result is what an operation of a benchmark cost, in each of its runs.
type result struct {
	seconds []float64
	allocs  uint64 // the most in any run
	cores   int    // that it could use
}

var (
	results = map[string]*result{}
	names   []string // in the order that they ran
)

// record notes the run that b has just timed. With -cpu, it keeps the last setting's runs.
func record(b *testing.B, allocs uint64) {
	name, cores := strings.TrimPrefix(b.Name(), "Benchmark"), runtime.GOMAXPROCS(0)
	if results[name] == nil {
		names = append(names, name)
	}
	if results[name] == nil || results[name].cores != cores {
		results[name] = &result{cores: cores}
	}
	r := results[name]
	r.seconds = append(r.seconds, b.Elapsed().Seconds()/float64(b.N))
	r.allocs = max(r.allocs, allocs/uint64(b.N))
}

func (r *result) time() float64 { return median(r.seconds) }

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// resultsOf returns the results of a row's implementations, or nil unless all have run.
func resultsOf(row string, impls ...string) (found []*result) {
	for _, impl := range impls {
		r := results[row+"/impl="+impl]
		if r == nil {
			return nil
		}
		found = append(found, r)
	}
	return found
}

// printSummary sets the results against naive's. Its lines are indented, so that
// benchstat takes none of them for a result or a setting.
func printSummary(w io.Writer, isFirstRun bool) {
	var text bytes.Buffer
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	summariseMainJob(table)
	summariseLadder(table)
	summariseOthers(table)
	if isFirstRun {
		fmt.Fprintln(table, "\nOne run is only a first look; ./benchstat.sh gives intervals.")
		fmt.Fprintln(table, "To see the rest (fastio, the sort, 16 more games): go test -bench=. ./bench -all")
	}
	table.Flush()
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(w, strings.TrimRight("  "+line, " \n"))
	}
}

func summariseMainJob(w io.Writer) {
	var lines []string
	var cores int
	for _, load := range workload.All {
		row := resultsOf("Solve/workload="+load.Name, "naive", "onecore", "nimsum")
		if row == nil {
			continue
		}
		naive, one, all := row[0], row[1], row[2]
		cores = min(all.cores, maxWorkers)
		lines = append(lines, fmt.Sprintf("%s: %s\t%7s %8d allocs\t%5s %2d allocs\t%5s %2d allocs\n", load.Name, describe(load),
			units.Time(naive.time()), naive.allocs,
			units.Multiple(naive.time()/one.time()), one.allocs,
			units.Multiple(naive.time()/all.time()), all.allocs))
	}
	if lines == nil {
		return
	}
	fmt.Fprintln(w, "\nPOJ 1704: speed as a multiple of naive Go (bufio.Scanner, strconv.Atoi, sort.Ints)")
	fmt.Fprintf(w, "workload\tnaive, 1 core\tnimsum, 1 core\tnimsum, all cores (%d)\n", cores)
	fmt.Fprint(w, strings.Join(lines, ""))
	fmt.Fprintln(w, "On all cores, starting goroutines may cost the runtime a few hundred bytes, whatever the input's size.")
}

func describe(load workload.Workload) string {
	pieces := fmt.Sprint(load.Boards.Most)
	if load.Boards.Least < load.Boards.Most {
		pieces = fmt.Sprint(load.Boards.Least, "-", load.Boards.Most)
	}
	return fmt.Sprint(load.Boards.Count, " boards of ", pieces)
}

func summariseLadder(w io.Writer) {
	var impls []string
	for _, rung := range workload.Rungs {
		impls = append(impls, rung.Impl)
	}
	head := "step\tcores"
	var columns [][]*result
	for _, load := range workload.Climbed {
		if column := resultsOf("Ladder/workload="+load, impls...); column != nil {
			columns = append(columns, column)
			head += "\t" + load + ": × naive\tthis step\tallocs"
		}
	}
	if columns == nil {
		return
	}
	fmt.Fprintln(w, "\nWhat each step is worth, on two million pieces")
	fmt.Fprintln(w, head)
	for i, rung := range workload.Rungs {
		cores := 1
		if rung.Impl == "nimsum" {
			cores = min(columns[0][i].cores, maxWorkers)
		}
		fmt.Fprint(w, rung.Step, "\t", cores)
		for _, column := range columns {
			step := ""
			if i > 0 {
				step = gain(column[i-1].time() / column[i].time())
			}
			fmt.Fprintf(w, "\t%s\t%s\t%d", units.Multiple(column[0].time()/column[i].time()), step, column[i].allocs)
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w, `The last two rungs are the command's own loop. "no gain" is a change within 10%, which one run cannot tell from noise.`)
}

func gain(ratio float64) string {
	const noise = 1.1
	switch {
	case ratio > noise:
		return units.Multiple(ratio)
	case ratio < 1/noise:
		return "a loss, " + units.Multiple(ratio)
	}
	return "no gain"
}

// summariseOthers gives a line to each other family.
func summariseOthers(w io.Writer) {
	var families []string
	multiples := map[string][]float64{}
	for _, name := range names {
		row, isOurs := strings.CutSuffix(name, "/impl=nimsum")
		family, _, _ := strings.Cut(row, "/")
		pair := resultsOf(row, "naive", "nimsum")
		if !isOurs || pair == nil || family == "Solve" || family == "Ladder" {
			continue
		}
		if multiples[family] == nil {
			families = append(families, family)
		}
		multiples[family] = append(multiples[family], pair[0].time()/pair[1].time())
	}
	if families != nil {
		fmt.Fprintln(w, "\nSpeed as a multiple of naive Go. Scale uses all cores, and the others one.")
	}
	for _, family := range families {
		rows := multiples[family]
		fmt.Fprintf(w, "%s\t%6s", family, units.Multiple(median(rows)))
		if len(rows) > 1 {
			fmt.Fprintf(w, "  the median of %d rows, from %s to %s", len(rows), units.Multiple(slices.Min(rows)), units.Multiple(slices.Max(rows)))
		}
		fmt.Fprintln(w)
	}
}
