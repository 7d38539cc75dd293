package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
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
	"golang.org/x/perf/benchproc"
	"golang.org/x/perf/benchunit"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// standardInput stands where a saved run's path could.
const standardInput = "-"

var errNoResults = errors.New("holds no benchmark results")

var (
	noteLine    = regexp.MustCompile(`(?m)^# (\w+): (.*?)\r?$`)
	failureLine = regexp.MustCompile(`(?m)(--- FAIL|^FAIL\b|(^|\t)(panic|fatal error): )[^\r\n]*`)
	// go test prints a name and a tab before it runs a benchmark, whose logs come next.
	resultStart = regexp.MustCompile(`^Benchmark([^a-z\s]\S*?)(-\d+)? *\t`)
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
	if err == nil && len(r.skipped) > 0 {
		fmt.Fprintln(l.stderr, "benchstat.sh: warning:", r.whatWasSkipped())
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

// A skippedLine is one that looks like a result, or may hide one, and cannot be read.
type skippedLine struct {
	number int
	why    string
}

func (r *savedRun) whatWasSkipped() string {
	first := slices.MinFunc(r.skipped, func(a, b skippedLine) int { return cmp.Compare(a.number, b.number) })
	text := fmt.Sprintf("%s:%d: skipped %s", r.label, first.number, first.why)
	if others := len(r.skipped) - 1; others > 0 {
		text += fmt.Sprintf("; and %d more after it", others)
	}
	return text
}

// parseRun reads every intact result of a run.
func parseRun(label string, text []byte) (*savedRun, error) {
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text) // as PowerShell saves it
	r := &savedRun{label: label, text: text, notes: map[string]string{}}
	r.failure = string(bytes.TrimSpace(failureLine.Find(text)))
	r.readNotes()

	lines := bytes.Split(text, []byte("\n"))
	readable := slices.Clone(lines)
	for i, line := range lines {
		if len(line) >= bufio.MaxScanTokenSize { // at which benchfmt would stop
			r.skipped = append(r.skipped, skippedLine{i + 1, "a line of over 64 KB"})
			readable[i] = nil
		}
	}
	if err := r.readResults(bytes.Join(readable, []byte("\n"))); err != nil {
		return nil, err
	}
	if len(r.benchmarks) == 0 && len(r.skipped) > 0 {
		return nil, fmt.Errorf("%s %w (%s)", label, errNoResults, r.whatWasSkipped())
	}
	if len(r.benchmarks) == 0 {
		return nil, fmt.Errorf("%s %w", label, errNoResults)
	}
	for _, skipped := range r.skipped {
		r.keepNameOf(lines[skipped.number-1])
	}
	return r, nil
}

// readNotes reads the "# key: value" lines. Several runs may have been joined in one
// file: each starts with its command, and names its path unless that is the default.
func (r *savedRun) readNotes() {
	for _, note := range noteLine.FindAllSubmatch(r.text, -1) {
		key, value := string(note[1]), string(note[2])
		r.notes[key] = value
		if key == "command" || key == "path" && len(r.paths) == 0 {
			r.paths = append(r.paths, defaultPath)
		}
		if key == "path" {
			r.paths[len(r.paths)-1] = value
		}
	}
	if len(r.paths) == 0 {
		r.paths = []string{defaultPath}
	}
	slices.Sort(r.paths)
	r.paths = slices.Compact(r.paths)
}

func (r *savedRun) readResults(text []byte) error {
	projection, err := new(benchproc.ProjectionParser).Parse(".name,/impl,/gomaxprocs,.fullname,.config", nil)
	if err != nil {
		return err
	}
	byKey := map[benchproc.Key]*benchmark{}
	reader := benchfmt.NewReader(bytes.NewReader(text), r.label)
	for reader.Scan() {
		switch result := reader.Result().(type) {
		case *benchfmt.SyntaxError:
			r.skipped = append(r.skipped, skippedLine{result.Line, "a broken result, perhaps cut by a log line"})
		case *benchfmt.Result:
			key := projection.Project(result)
			if byKey[key] == nil {
				byKey[key] = newBenchmark(result, key, projection.Fields())
				r.benchmarks = append(r.benchmarks, byKey[key])
			}
			if err := r.add(byKey[key], result); err != nil {
				return err
			}
		}
	}
	return reader.Err()
}

func newBenchmark(result *benchfmt.Result, key benchproc.Key, fields []*benchproc.Field) *benchmark {
	procs := key.Get(fields[2])
	b := &benchmark{
		name:     strings.TrimSuffix(result.Name.String(), "-"+procs),
		family:   key.Get(fields[0]),
		impl:     key.Get(fields[1]),
		row:      strings.TrimLeft(key.Get(fields[3]), "*/"),
		settings: map[string]string{procsKey: cmp.Or(procs, "1")},
	}
	for _, setting := range result.Config {
		b.settings[setting.Key] = strings.TrimSpace(string(setting.Value))
	}
	return b
}

// add gives b one round more. A cost that is not finite is an error. Any other such
// value, as a metric of the user's own may be, is skipped.
func (r *savedRun) add(b *benchmark, result *benchfmt.Result) error {
	costs := map[string]*[]float64{
		"sec/op": &b.seconds, "allocs/op": &b.allocs, "B/op": &b.bytes, "cpu-sec/op": &b.cpuSeconds, "peak-B": &b.peakBytes,
	}
	for _, v := range result.Values {
		_, unit := benchunit.Tidy(1, v.Unit) // benchfmt leaves that of 0 or infinity as it was written
		values := costs[unit]
		if math.IsNaN(v.Value) || math.IsInf(v.Value, 0) {
			_, line := result.Pos()
			what := fmt.Sprint(v.Value, " ", cmp.Or(v.OrigUnit, v.Unit))
			if values != nil {
				return fmt.Errorf("%s:%d: %s is not a finite number", r.label, line, what)
			}
			r.skipped = append(r.skipped, skippedLine{line, what + ", which is not a finite number"})
			continue
		}
		if unit == "B/s" {
			values = &b.bytesPerSecond
		}
		if unit == "B/op" {
			b.iterations = append(b.iterations, float64(result.Iters))
		}
		isNoTime := unit == "sec/op" && v.Value <= 0
		if values != nil && !isNoTime {
			*values = append(*values, v.Value)
		}
	}
	return nil
}

// keepNameOf adds a row with no values if a skipped line was its only result, so that a
// report cannot leave it out in silence.
func (r *savedRun) keepNameOf(line []byte) {
	start := resultStart.FindSubmatch(line)
	if start == nil || r.failure != "" { // a failure cuts a line short too, and is reported
		return
	}
	name := string(start[1])
	if !slices.Contains(r.names(), name) {
		family, row, _ := strings.Cut(name, "/")
		r.benchmarks = append(r.benchmarks, &benchmark{name: name, family: family, row: row, settings: maps.Clone(r.benchmarks[0].settings)})
	}
}
