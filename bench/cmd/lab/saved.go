package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"
	"golang.org/x/perf/benchproc"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A savedRun is the output of go test -bench, over any number of rounds.
type savedRun struct {
	label      string
	text       []byte
	benchmarks []*benchmark      // in the order of their first result
	notes      map[string]string // from "# key: value" lines
	failure    string            // the first line that reports one
}

// A benchmark is named Family/row/impl=IMPL, where row has any further keys. As in
// benchstat, results are of one benchmark only if their settings agree too.
type benchmark struct {
	name, family, row, impl string
	settings                map[string]string // the "key: value" lines, and gomaxprocs

	// These have a value for each round, or none.
	seconds, allocs, bytesPerSecond, cpuSeconds, peakBytes []float64
}

const procsKey = "gomaxprocs"

var (
	noteLine    = regexp.MustCompile(`(?m)^# (\w+): (.*?)\r?$`)
	failureLine = regexp.MustCompile(`(?m)(--- FAIL|^FAIL\b|(^|\t)(panic|fatal error): )[^\r\n]*`)
)

func readRun(path string) (*savedRun, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parseRun(path, text)
}

func parseRun(label string, text []byte) (*savedRun, error) {
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text) // as PowerShell saves it
	r := &savedRun{label: label, text: text, notes: map[string]string{}, failure: string(bytes.TrimSpace(failureLine.Find(text)))}
	for _, note := range noteLine.FindAllSubmatch(text, -1) {
		r.notes[string(note[1])] = string(note[2])
	}
	projection, err := new(benchproc.ProjectionParser).Parse(".name,/impl,/gomaxprocs,.fullname,.config", nil)
	if err != nil {
		return nil, err
	}
	byKey := map[benchproc.Key]*benchmark{}
	reader := benchfmt.NewReader(bytes.NewReader(text), label)
	for reader.Scan() {
		switch result := reader.Result().(type) {
		case *benchfmt.SyntaxError:
			if r.failure == "" { // which cuts a line short
				return nil, result
			}
		case *benchfmt.Result:
			key := projection.Project(result)
			if byKey[key] == nil {
				byKey[key] = newBenchmark(result, key, projection.Fields())
				r.benchmarks = append(r.benchmarks, byKey[key])
			}
			byKey[key].add(result)
		}
	}
	if reader.Err() == nil && len(r.benchmarks) == 0 {
		return nil, fmt.Errorf("%s holds no benchmark results", label)
	}
	return r, reader.Err()
}

func newBenchmark(result *benchfmt.Result, key benchproc.Key, fields []*benchproc.Field) *benchmark {
	procs := key.Get(fields[2])
	b := &benchmark{
		name:     strings.TrimSuffix(result.Name.String(), "-"+procs),
		family:   key.Get(fields[0]),
		impl:     key.Get(fields[1]),
		row:      strings.TrimLeft(key.Get(fields[3]), "*/"),
		settings: map[string]string{procsKey: procs},
	}
	if procs == "" {
		b.settings[procsKey] = "1"
	}
	for _, setting := range result.Config {
		b.settings[setting.Key] = strings.TrimSpace(string(setting.Value))
	}
	return b
}

func (b *benchmark) add(result *benchfmt.Result) {
	for unit, values := range map[string]*[]float64{
		"sec/op": &b.seconds, "allocs/op": &b.allocs, "B/s": &b.bytesPerSecond, "cpu-sec/op": &b.cpuSeconds, "peak-B": &b.peakBytes,
	} {
		if value, ok := result.Value(unit); ok {
			*values = append(*values, value)
		}
	}
}

// describe lists b's settings for the given keys, in brackets after a space.
func (b *benchmark) describe(keys []string) string {
	if len(keys) == 0 {
		return ""
	}
	var parts []string
	for _, key := range keys {
		parts = append(parts, key+": "+b.settings[key])
	}
	return " (" + strings.Join(parts, ", ") + ")"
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

// setting lists the values that a setting takes in the run.
func (r *savedRun) setting(key string) []string {
	return slices.Sorted(slices.Values(r.distinct("", func(b *benchmark) string { return b.settings[key] })))
}

// keys lists the keys of the run's settings.
func (r *savedRun) keys() []string {
	all := map[string]string{}
	for _, b := range r.benchmarks {
		maps.Copy(all, b.settings)
	}
	return slices.Sorted(maps.Keys(all))
}

// varyingKeys lists the settings that tell some benchmarks of the run from others.
func (r *savedRun) varyingKeys() []string {
	return slices.DeleteFunc(r.keys(), func(key string) bool { return len(r.setting(key)) == 1 })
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

// machine says where and how the run was made, as far as the run tells.
func (r *savedRun) machine() string {
	parts := r.setting("cpu")
	for _, note := range [][2]string{{"cores", "%s cores"}, {"go", "%s"}, {"commit", "commit %s"}, {"path", "path %s"}} {
		if value := r.notes[note[0]]; value != "" {
			parts = append(parts, fmt.Sprintf(note[1], value))
		}
	}
	rounds := len(r.benchmarks[0].seconds)
	for _, b := range r.benchmarks {
		rounds = min(rounds, len(b.seconds))
	}
	method := fmt.Sprintf("median of %d rounds", rounds)
	if rounds == 1 {
		method = "one round"
	}
	if command := r.notes["command"]; command != "" {
		method += " of " + command
	}
	return strings.TrimPrefix(strings.Join(append(parts, method), ", "), ", ")
}
