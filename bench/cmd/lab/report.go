package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/perf/benchmath"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// runOurs runs the working tree's benchmarks, saves the run and reports on it.
func (l *lab) runOurs(ctx context.Context, chosen selection) error {
	path, err := l.destination("latest.txt")
	if err != nil {
		return err
	}
	s, err := l.buildOurs(ctx)
	if err != nil {
		return err
	}
	if err := s.runRounds(ctx, chosen); err != nil {
		return err
	}
	if s.run.benchmarks == nil { // as when a raced program fails on every input
		return fmt.Errorf("the run %w", errNoResults)
	}
	if err := save(map[string][]byte{path: s.run.text}); err != nil {
		return err
	}
	defer fmt.Fprintf(l.stderr, "\nThe run is saved in %s.\n", path)
	return l.printReport(ctx, s.run)
}

// show reports on saved runs. The last operand is a pattern, unless it is a file.
func (l *lab) show(ctx context.Context, operands []string) error {
	paths, pattern := operands, ""
	last := operands[len(operands)-1]
	if info, err := os.Stat(last); len(operands) > 1 && last != standardInput && (err != nil || info.IsDir()) {
		paths, pattern = operands[:len(operands)-1], last
	}
	chosen, err := l.choose(pattern)
	if err != nil {
		return err
	}
	var runs []*savedRun
	for _, path := range paths {
		r, err := l.readRun(ctx, path)
		if err != nil {
			return err
		}
		r.benchmarks = slices.DeleteFunc(r.benchmarks, func(b *benchmark) bool { return !chosen.has(b.name) })
		if len(r.benchmarks) == 0 {
			return fmt.Errorf("%w in %s, nor is that a file", chosen.nothingMatches(), r.label)
		}
		runs = append(runs, r)
	}
	return l.printReport(ctx, runs...)
}

func (l *lab) printReport(ctx context.Context, runs ...*savedRun) error {
	if l.format != "text" {
		return runsAsDocument(runs).print(l.stdout, l.format)
	}
	text, err := l.textReport(ctx, runs...)
	_, writeErr := l.stdout.Write(text)
	return errors.Join(err, writeErr)
}

// textReport is benchstat's, and then our summary of each run.
func (l *lab) textReport(ctx context.Context, runs ...*savedRun) ([]byte, error) {
	tables, err := l.benchstatTables(ctx, runs)
	if err != nil {
		return nil, err
	}
	if len(tables) == 0 {
		return nil, errors.New("no result is left for benchstat, after its flags")
	}
	report := bytes.NewBuffer(tables)
	for _, r := range runs {
		report.WriteString("\n")
		if len(runs) > 1 {
			report.WriteString(r.label + ": ")
		}
		fmt.Fprintln(report, strings.Join(r.description(), "\n"))
		summary.Print(report, r.summary())
	}
	return report.Bytes(), nil
}

func (r *savedRun) description() []string {
	lines := []string{r.machine() + "."}
	if r.failure != "" {
		lines = append(lines, "This run holds a failure: "+r.failure)
	}
	for _, b := range r.benchmarks {
		if b.results == nil {
			lines = append(lines, b.name+" has no intact result.")
		}
	}
	return lines
}

// runsAsDocument has a line for each benchmark, set against the naive one of its row.
func runsAsDocument(runs []*savedRun) *document {
	d, failure := new(document), ""
	var all []*benchmark
	for _, r := range runs {
		all = append(all, r.benchmarks...)
		d.notes = append(d.notes, r.description()...)
		failure = cmp.Or(failure, r.failure)
	}
	d.summary = []field{textField("machine", runs[0].machine()), textField("failure", failure)}
	shownUnits := append([]string{bytesUnit, allocsUnit}, metrics(all...)...)
	d.table = [][]string{append([]string{"benchmark", "time", "vs naive"}, shownUnits...)}
	for _, r := range runs {
		results, varying := r.summary(), r.varyingKeys()
		for i, b := range r.benchmarks {
			multiple := r.family(b.family).Speed(results[i].Row, b.impl, "naive")
			if b.impl == "naive" {
				multiple = summary.Estimate{Value: 1, Low: 1, High: 1}
			}
			cells := []string{b.name + b.describe(varying), summary.Worded(summary.Median(b.of(timeUnit)), summary.Time), summary.Worded(multiple.Value, summary.Multiple)}
			if len(runs) > 1 {
				cells[0] += " in " + r.label
			}
			for _, unit := range shownUnits {
				cells = append(cells, summary.Worded(summary.Median(b.of(unit)), summary.Number))
			}
			d.table = append(d.table, cells)
			d.records = append(d.records, b.record(r.label, varying, multiple, metrics(all...)))
		}
	}
	return d
}

// medianOf is benchstat's summary. Of no values it is NaN.
func medianOf(values []float64) summary.Estimate {
	if len(values) == 0 {
		return summary.Ratio(nil, nil)
	}
	s := benchmath.AssumeNothing.Summary(sample(values), 0.95)
	return summary.Estimate{Value: s.Center, Low: s.Lo, High: s.Hi}
}

func (b *benchmark) record(run string, varying []string, multiple summary.Estimate, metrics []string) []field {
	median := func(unit string) float64 { return summary.Median(b.of(unit)) }
	fields := slices.Concat(
		[]field{textField("name", b.name), textField("settings", strings.Trim(b.describe(varying), " ()")), numberField("rounds", float64(len(b.of(timeUnit))))},
		estimateFields("seconds", medianOf(b.of(timeUnit))),
		estimateFields("multiple", multiple),
		[]field{
			numberField("bytes_per_second", median(speedUnit)), numberField("allocs", median(allocsUnit)),
			numberField("cpu_seconds", median("cpu-ns/op")/1e9), numberField("peak_bytes", median("peak-B")),
			numberField("allocated_bytes", median(bytesUnit)), textField("run", run),
		})
	for _, unit := range metrics {
		fields = append(fields, numberField("metric:"+unit, median(unit)))
	}
	return fields
}
