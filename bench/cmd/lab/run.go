package main

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"
	"golang.org/x/perf/benchmath"
	"golang.org/x/perf/benchproc"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A savedRun is the output of go test -bench, over any number of rounds.
type savedRun struct {
	label      string
	benchmarks []*benchmark      // in the order of their first result
	cpus       []string          // each that is named
	notes      map[string]string // from "# key: value" lines
}

// A benchmark is named Family/row/impl=IMPL, where row has any further keys.
type benchmark struct {
	name, family, row, impl string
	procs                   string // GOMAXPROCS, unless it is 1
	seconds, allocs         []float64
}

var noteLine = regexp.MustCompile(`(?m)^# (\w+): (.*?)\r?$`)

func parseRun(label string, text []byte) (*savedRun, error) {
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text) // as PowerShell saves it
	r := &savedRun{label: label, notes: map[string]string{}}
	for _, note := range noteLine.FindAllSubmatch(text, -1) {
		r.notes[string(note[1])] = string(note[2])
	}
	projection, err := new(benchproc.ProjectionParser).Parse(".name,/impl,/gomaxprocs,.fullname", nil)
	if err != nil {
		return nil, err
	}
	byKey, fields := map[benchproc.Key]*benchmark{}, projection.Fields()
	reader := benchfmt.NewReader(bytes.NewReader(text), label)
	for reader.Scan() {
		switch result := reader.Result().(type) {
		case *benchfmt.SyntaxError:
			return nil, result
		case *benchfmt.Result:
			key := projection.Project(result)
			b := byKey[key]
			if b == nil {
				b = &benchmark{family: key.Get(fields[0]), impl: key.Get(fields[1]), procs: key.Get(fields[2])}
				b.row = strings.TrimPrefix(key.Get(fields[3]), "*/")
				b.name = strings.TrimSuffix(result.Name.String(), "-"+b.procs)
				byKey[key], r.benchmarks = b, append(r.benchmarks, b)
			}
			if seconds, ok := result.Value("sec/op"); ok {
				b.seconds = append(b.seconds, seconds)
			}
			if allocs, ok := result.Value("allocs/op"); ok {
				b.allocs = append(b.allocs, allocs)
			}
			if cpu := strings.TrimSpace(result.GetConfig("cpu")); !slices.Contains(r.cpus, cpu) {
				r.cpus = append(r.cpus, cpu)
			}
		}
	}
	if reader.Err() == nil && len(r.benchmarks) == 0 {
		return nil, fmt.Errorf("%s holds no benchmark results", label)
	}
	return r, reader.Err()
}

// distinct lists what pick gives for the benchmarks of a family, or of all if it is "".
func (r *savedRun) distinct(family string, pick func(*benchmark) string) (found []string) {
	for _, b := range r.benchmarks {
		if (family == "" || b.family == family) && !slices.Contains(found, pick(b)) {
			found = append(found, pick(b))
		}
	}
	return found
}

// families puts those of the main job first.
func (r *savedRun) families() []string {
	all := r.distinct("", func(b *benchmark) string { return b.family })
	lastToFirst := []string{"Radix", "XOR", "Sort", "Scan", "Scale", "Ladder", "Solve", "Process"}
	slices.SortStableFunc(all, func(a, b string) int { return slices.Index(lastToFirst, b) - slices.Index(lastToFirst, a) })
	return all
}

func (r *savedRun) rows(family string) []string {
	return r.distinct(family, func(b *benchmark) string { return b.row })
}

func (r *savedRun) impls(family string) []string {
	return r.distinct(family, func(b *benchmark) string { return b.impl })
}

// seconds returns a benchmark's times, or nil.
func (r *savedRun) seconds(family, row, impl string) []float64 {
	for _, b := range r.benchmarks {
		if b.family == family && b.row == row && b.impl == impl {
			return b.seconds
		}
	}
	return nil
}

// time returns a benchmark's median time.
func (r *savedRun) time(family, row, impl string) float64 {
	return median(r.seconds(family, row, impl))
}

// machine says where and how the run was made.
func (r *savedRun) machine() string {
	return fmt.Sprintf("%s, %s cores, %s, commit %s, median of %d rounds of %s",
		r.cpus[0], r.notes["cores"], r.notes["go"], r.notes["commit"], len(r.benchmarks[0].seconds), r.notes["command"])
}

func sample(values []float64) *benchmath.Sample {
	return benchmath.NewSample(slices.Clone(values), &benchmath.DefaultThresholds)
}

func median(values []float64) float64 {
	return benchmath.AssumeNothing.Summary(sample(values), 0.95).Center
}

// pValue is the chance that samples differ this much by luck alone.
func pValue(a, b []float64) float64 { return benchmath.AssumeNothing.Compare(sample(a), sample(b)).P }
