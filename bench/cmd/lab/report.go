package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/bench/internal/units"
)

// report runs the working tree's benchmarks, saves the run and prints its tables.
func (l *lab) report(ctx context.Context, chosen selection) error {
	if _, err := highway(); chosen.rivals && err != nil {
		return err
	}
	path, err := l.destination("latest.txt")
	if err != nil {
		return err
	}
	s, err := l.build(ctx, workingTree, chosen)
	if err != nil {
		return err
	}
	return s.runAndReport(ctx, path)
}

func (s *subject) runAndReport(ctx context.Context, path string) error {
	if err := s.runRounds(ctx); err != nil {
		return err
	}
	r, err := parseRun(path, s.output.Bytes())
	if err != nil {
		return err
	}
	if err := save(map[string][]byte{path: r.text}); err != nil {
		return err
	}
	err = runReport(r).print(s.stdout, s.format)
	fmt.Fprintf(s.stderr, "\nThe run is saved in %s.\n", path)
	return err
}

func (l *lab) show(ctx context.Context, path string, chosen selection) error {
	r, err := l.readRun(ctx, path)
	if err != nil {
		return err
	}
	r.benchmarks = slices.DeleteFunc(r.benchmarks, func(b *benchmark) bool { return !chosen.has(b.name) })
	if len(r.benchmarks) == 0 {
		return chosen.nothingMatches()
	}
	return runReport(r).print(l.stdout, l.format)
}

// runReport has a table for each family, in which each benchmark is set against the
// naive one of its row.
func runReport(r *savedRun) *document {
	d := &document{summary: map[string]string{"machine": r.machine(), "failure": r.failure}}
	d.sections = []section{{text: r.machine() + ". Intervals are at 95% confidence, and need 6 rounds."}}
	if r.failure != "" {
		d.sections = append(d.sections, section{text: "This run holds a failure: " + r.failure})
	}
	varying := r.varyingKeys()
	for _, family := range r.families() {
		table := [][]string{{"row", "impl", "time", "±", "vs naive", "interval", "speed", "B/op", "allocs/op", "CPU time", "peak memory"}}
		var lastRow string
		for _, b := range r.benchmarks {
			if b.family != family {
				continue
			}
			time, multiple := medianOf(b.seconds), ratioOf(r.naiveSeconds(b), b.seconds)
			d.records = append(d.records, runRecord(b, varying, time, multiple))
			cells := []string{
				strings.TrimSpace(values(b.row) + b.describe(varying)), b.impl, typical(b.seconds, units.Time), "", "", "",
				typical(b.bytesPerSecond, func(v float64) string { return units.Size(v) + "/s" }),
				typical(b.bytes, wholeNumber), typical(b.allocs, wholeNumber),
				typical(b.cpuSeconds, units.Time), typical(b.peakBytes, units.Size),
			}
			if time.isBounded() && time.value > 0 {
				cells[3] = fmt.Sprintf("%.0f%%", 100*max(time.value-time.low, time.high-time.value)/time.value)
			}
			if b.impl != "naive" && multiple.value > 0 {
				cells[4] = units.Multiple(multiple.value)
				if multiple.isBounded() {
					cells[5] = units.Multiple(multiple.low) + " to " + units.Multiple(multiple.high)
				}
			}
			if cells[0] == lastRow {
				cells[0] = ""
			} else {
				lastRow = cells[0]
			}
			table = append(table, cells)
		}
		d.sections = append(d.sections, section{heading: family, text: captions[family], table: table, alignment: "llrrrlrrrrr"})
	}
	return d
}

func wholeNumber(v float64) string { return fmt.Sprintf("%.0f", v) }

// typical words the median of values, if there are any.
func typical(values []float64, word func(float64) string) string {
	if len(values) == 0 {
		return ""
	}
	return word(median(values))
}

// naiveSeconds returns the times of b's baseline, or nil.
func (r *savedRun) naiveSeconds(b *benchmark) []float64 {
	for _, other := range r.benchmarks {
		if other.impl == "naive" && other.family == b.family && other.row == b.row && maps.Equal(other.settings, b.settings) {
			return other.seconds
		}
	}
	return nil
}

func runRecord(b *benchmark, varying []string, time, multiple estimate) []field {
	if b.impl == "naive" {
		multiple = estimate{1, 1, 1}
	}
	return slices.Concat(
		[]field{textField("name", b.name), textField("settings", strings.Trim(b.describe(varying), " ()")), numberField("rounds", float64(len(b.seconds)))},
		estimateFields("seconds", time),
		estimateFields("multiple", multiple),
		[]field{
			numberField("bytes_per_second", median(b.bytesPerSecond)), numberField("allocs", median(b.allocs)),
			numberField("cpu_seconds", median(b.cpuSeconds)), numberField("peak_bytes", median(b.peakBytes)),
			numberField("allocated_bytes", median(b.bytes)),
		})
}
