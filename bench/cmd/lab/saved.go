package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/perf/benchfmt"

	"github.com/nimsum/nimsum/bench/internal/summary"
)

// A savedRun is the output of go test -bench, over any number of rounds.
type savedRun struct {
	label      string
	text       []byte
	benchmarks []*benchmark // in the order of their first result
	byKey      map[string]*benchmark
	latest     *benchmark               // of the result that was read last
	units      benchfmt.UnitMetadataMap // from "Unit" lines
	notes      map[string]string        // from "# key: value" lines
	paths      []string                 // the code paths that it measured; more than one if runs were joined
	failure    string                   // the first line that reports one
	skipped    []string                 // where and why
}

// A benchmark is named Family/row/impl=IMPL, where row has any further keys. As in
// benchstat, results are of one benchmark only if their settings agree too.
type benchmark struct {
	name, family, row, impl string
	settings                map[string]string // the "key: value" lines, and gomaxprocs

	results []*benchfmt.Result   // for benchstat
	values  map[string][]float64 // by unit, one for each round
}

// These units have rules of their own. Any other is a metric, under the name that the run gives it.
const (
	timeUnit   = "sec/op"
	speedUnit  = "B/s"
	allocsUnit = "allocs/op"
	bytesUnit  = "B/op"
)

var standardUnits = []string{timeUnit, speedUnit, allocsUnit, bytesUnit}

const procsKey = "gomaxprocs"

// of returns the values in a unit. A nil benchmark has none.
func (b *benchmark) of(unit string) []float64 {
	if b == nil {
		return nil
	}
	return b.values[unit]
}

// metrics lists the units that are not standard in some benchmarks, which may be nil.
func metrics(benchmarks ...*benchmark) []string {
	all := map[string][]float64{}
	for _, b := range benchmarks {
		if b != nil {
			maps.Copy(all, b.values)
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(unit string) bool { return slices.Contains(standardUnits, unit) })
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

// setting lists the values that a setting takes in the run.
func (r *savedRun) setting(key string) (values []string) {
	for _, b := range r.benchmarks {
		values = append(values, b.settings[key])
	}
	slices.Sort(values)
	return slices.Compact(values)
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

// summary has a result for each benchmark, in the same order.
func (r *savedRun) summary() (results []summary.Result) {
	varying := r.varyingKeys()
	for _, b := range r.benchmarks {
		results = append(results, summary.Result{
			Family: b.family, Row: b.row + b.describe(varying), Impl: b.impl,
			Seconds: b.of(timeUnit), Allocs: summary.Median(b.of(allocsUnit)),
		})
	}
	return results
}

func (r *savedRun) family(name string) summary.Family { return summary.FamilyOf(r.summary(), name) }

// place says where the run was made, as far as it tells.
func (r *savedRun) place() string {
	parts := r.setting("cpu")
	for _, note := range [][2]string{{"cores", "%s cores"}, {"kernels", "%s kernels"}, {"go", "%s"}, {"commit", "commit %s"}, {"path", "path %s"}} {
		if value := r.notes[note[0]]; value != "" {
			parts = append(parts, fmt.Sprintf(note[1], value))
		}
	}
	return strings.Join(parts, ", ")
}

// machine says where and how.
func (r *savedRun) machine() string {
	method := "one round"
	fewest := slices.MinFunc(r.benchmarks, func(a, b *benchmark) int { return len(a.results) - len(b.results) })
	if rounds := len(fewest.results); rounds > 1 {
		method = fmt.Sprintf("median of %d rounds", rounds)
	}
	if command := r.notes["command"]; command != "" {
		method += " of " + command
	}
	return strings.TrimPrefix(r.place()+", "+method, ", ")
}
