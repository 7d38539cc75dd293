package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"
	"golang.org/x/perf/benchunit"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// standardInput stands where a saved run's path could.
const standardInput = "-"

var errNoResults = errors.New("holds no benchmark results")

var (
	lineEnd     = regexp.MustCompile(`\r+\n?`)
	noteLine    = regexp.MustCompile(`(?m)^# (\w+): (.*)$`)
	failureLine = regexp.MustCompile(`(?m)(--- FAIL|^FAIL\b|(^|\t)(panic|fatal error): ).*`)
	// go test prints a name and a tab before it runs a benchmark, whose logs come next.
	resultStart = regexp.MustCompile(`Benchmark([^a-z\s]\S*) *\t`)
	resultEnd   = regexp.MustCompile(` *\d+\t *[\d.]+ \S+(\t.*)?$`)
)

// readRun reads a saved run, and warns of any lines that it had to skip.
func (l *lab) readRun(ctx context.Context, path string) (*savedRun, error) {
	label := path
	var text []byte
	var err error
	if path == standardInput {
		label = "standard input"
		text, err = readAll(ctx, l.stdin)
	} else {
		text, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, err
	}
	r, err := parseRun(label, text)
	if err == nil && r.skipped != nil {
		fmt.Fprintln(l.stderr, l.name+": warning:", firstFew(r.skipped))
	}
	if err == nil && r.failure != "" && l.format == "csv" { // which has no place for it
		fmt.Fprintln(l.stderr, l.name+": warning:", label, "holds a failure:", r.failure)
	}
	return r, err
}

// readAll is io.ReadAll, but gives up on an interrupt.
func readAll(ctx context.Context, r io.Reader) ([]byte, error) {
	var text []byte
	done := make(chan error, 1)
	go func() {
		var err error
		text, err = io.ReadAll(r)
		done <- err
	}()
	select {
	case err := <-done:
		return text, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func newRun(label string) *savedRun {
	return &savedRun{label: label, byKey: map[string]*benchmark{}, units: benchfmt.UnitMetadataMap{}, notes: map[string]string{}}
}

// parseRun reads every intact result of a run.
func parseRun(label string, text []byte) (*savedRun, error) {
	r := newRun(label)
	r.text = plainText(text)
	if err := r.read(r.text); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(r.benchmarks, func(b *benchmark) bool { return b.results != nil }) {
		return r, nil
	}
	if r.skipped != nil {
		return nil, fmt.Errorf("%s %w (%s)", label, errNoResults, firstFew(r.skipped))
	}
	return nil, fmt.Errorf("%s %w", label, errNoResults)
}

// plainText undoes what PowerShell, other line ends and go test -json do to a run.
func plainText(saved []byte) (text []byte) {
	saved, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), saved)
	for line := range bytes.Lines(lineEnd.ReplaceAll(saved, []byte("\n"))) {
		var event struct{ Action, Output string }
		if line[0] == '{' && json.Unmarshal(line, &event) == nil && event.Action != "" {
			line = []byte(event.Output)
		}
		text = append(text, line...)
	}
	return withoutLogs(text)
}

// withoutLogs mends the results that a benchmark's own output has come before, or has cut in two.
// It keeps the count of lines.
func withoutLogs(text []byte) []byte {
	lines, cut := bytes.Split(text, []byte("\n")), -1
	for i, line := range lines {
		if len(line) >= bufio.MaxScanTokenSize || failureLine.Match(line) {
			continue
		}
		if at := resultStart.FindIndex(line); at != nil {
			lines[i], cut = line[at[0]:], i
			line = line[at[1]:]
		}
		if end := resultEnd.Find(line); end != nil && cut >= 0 {
			start := resultStart.Find(lines[cut])
			lines[i] = nil
			lines[cut], cut = slices.Concat(start, end), -1
		}
	}
	return bytes.Join(lines, []byte("\n"))
}

// read adds the results in text to r.
func (r *savedRun) read(text []byte) error {
	r.failure = cmp.Or(r.failure, string(bytes.TrimSpace(failureLine.Find(text))))
	r.readNotes(text)
	skip := func(line int, what string) {
		r.skipped = append(r.skipped, fmt.Sprintf("%s:%d: skipped %s", r.label, line, what))
	}
	lines := bytes.Split(text, []byte("\n"))
	for i, line := range lines {
		if len(line) >= bufio.MaxScanTokenSize { // at which benchfmt would stop
			skip(i+1, "a line of over 64 KB")
			lines[i] = resultStart.Find(line[:bufio.MaxScanTokenSize/2])
		}
	}
	var cutNames [][]byte
	reader := benchfmt.NewReader(bytes.NewReader(bytes.Join(lines, []byte("\n"))), r.label)
	for reader.Scan() {
		switch record := reader.Result().(type) {
		case *benchfmt.SyntaxError:
			skip(record.Line, "a broken result, perhaps cut by a log line")
			if start := resultStart.FindSubmatch(lines[record.Line-1]); start != nil {
				cutNames = append(cutNames, start[1])
			}
		case *benchfmt.Result:
			r.latest = r.benchmarkOf(record)
			if err := r.latest.add(record.Clone(), skip); err != nil {
				return err
			}
		}
	}
	maps.Copy(r.units, reader.Units())
	// A row with no values keeps a cut result from going unnoticed. A failure is reported anyway.
	for _, name := range cutNames {
		cut := &benchfmt.Result{Name: name}
		isKnown := slices.ContainsFunc(r.benchmarks, func(b *benchmark) bool { return b.name == newBenchmark(cut).name })
		if !isKnown && r.failure == "" {
			if r.benchmarks != nil && r.benchmarks[0].results != nil {
				cut.Config = r.benchmarks[0].results[0].Config
			}
			r.benchmarkOf(cut)
		}
	}
	return reader.Err()
}

// readNotes reads the "# key: value" lines. Several runs may have been joined in one
// file: each starts with its command, and names its path unless that is the default.
func (r *savedRun) readNotes(text []byte) {
	paths := []string{defaultPath}
	for i, note := range noteLine.FindAllSubmatch(text, -1) {
		key, value := string(note[1]), string(note[2])
		r.notes[key] = value
		if key == "command" && i > 0 {
			paths = append(paths, defaultPath)
		}
		if key == "path" {
			paths[len(paths)-1] = value
		}
	}
	slices.Sort(paths)
	r.paths = slices.Compact(paths)
}

// benchmarkOf returns the benchmark that a result belongs to, which it adds if that is new.
func (r *savedRun) benchmarkOf(result *benchfmt.Result) *benchmark {
	b := newBenchmark(result)
	key := fmt.Sprint(b.name, b.settings)
	if r.byKey[key] == nil {
		r.byKey[key] = b
		r.benchmarks = append(r.benchmarks, b)
	}
	return r.byKey[key]
}

func newBenchmark(result *benchfmt.Result) *benchmark {
	family, parts := result.Name.Parts()
	b := &benchmark{name: string(family), family: string(family), settings: map[string]string{procsKey: "1"}, values: map[string][]float64{}}
	for _, part := range parts {
		if part[0] == '-' {
			b.settings[procsKey] = string(part[1:])
			continue
		}
		b.name += string(part)
		if impl, ok := strings.CutPrefix(string(part), "/impl="); ok {
			b.impl = impl
		} else {
			b.row = strings.TrimPrefix(b.row+string(part), "/")
		}
	}
	for _, setting := range result.Config {
		b.settings[setting.Key] = strings.TrimSpace(string(setting.Value))
	}
	return b
}

// add gives b one round more. A value that is not finite is an error, but for a metric's,
// which is skipped.
func (b *benchmark) add(result *benchfmt.Result, skip func(line int, what string)) error {
	var kept []benchfmt.Value
	for _, v := range result.Values {
		written, value := cmp.Or(v.OrigUnit, v.Unit), v.Value
		_, unit := benchunit.Tidy(1, v.Unit) // benchfmt leaves that of 0 or infinity as it was written
		isMetric := !slices.Contains(standardUnits, unit)
		if isMetric {
			unit, value = written, cmp.Or(v.OrigValue, v.Value)
		}
		if math.IsNaN(value) || math.IsInf(value, 0) {
			file, line := result.Pos()
			if !isMetric && unit != speedUnit {
				return fmt.Errorf("%s:%d: %g %s is not a finite number", file, line, value, written)
			}
			skip(line, fmt.Sprintf("%g %s, which is not a finite number", value, written))
		} else if unit != timeUnit || value > 0 {
			b.values[unit] = append(b.values[unit], value)
			kept = append(kept, v)
		}
	}
	result.Values = kept
	b.results = append(b.results, result)
	return nil
}
