package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A savedRun is the output of go test -bench, over any number of rounds.
type savedRun struct {
	label      string
	text       []byte
	benchmarks []*benchmark      // in the order of their first result
	notes      map[string]string // from "# key: value" lines
	failure    string            // the first line that reports one
	paths      []string          // the code paths that it measured; more than one if runs were joined
	skipped    []skippedLine
}

// A benchmark is named Family/row/impl=IMPL, where row has any further keys. As in
// benchstat, results are of one benchmark only if their settings agree too.
type benchmark struct {
	name, family, row, impl string
	settings                map[string]string // the "key: value" lines, and gomaxprocs

	// These have a value for each round, or none.
	seconds, allocs, bytesPerSecond, cpuSeconds, peakBytes []float64

	bytes      []float64 // B/op
	iterations []float64 // in the round that gave each B/op
}

const procsKey = "gomaxprocs"

// addRounds appends what the gate needs of another benchmark's rounds.
func (b *benchmark) addRounds(more *benchmark) {
	b.seconds = append(b.seconds, more.seconds...)
	b.allocs = append(b.allocs, more.allocs...)
	b.bytes = append(b.bytes, more.bytes...)
	b.iterations = append(b.iterations, more.iterations...)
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

func (r *savedRun) names() []string {
	return r.distinct("", func(b *benchmark) string { return b.name })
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
	rounds := 0
	for _, b := range r.benchmarks {
		if count := len(b.seconds); count > 0 && (rounds == 0 || count < rounds) {
			rounds = count
		}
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
