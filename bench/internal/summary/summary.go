// Package summary gives benchmarks' speeds as multiples of their baselines'. It ends the
// output of go test -bench and of the lab's reports, and fills the published tables.
package summary

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/nimsum/nimsum/bench/internal/stats"
	"github.com/nimsum/nimsum/bench/internal/units"
	"github.com/nimsum/nimsum/internal/workload"
)

// A Result is that of the benchmark Family/Row/impl=Impl.
type Result struct {
	Family, Row, Impl string
	Seconds           []float64 // in each round
	Allocs            float64   // or NaN
}

// A Family is the results that share a table.
type Family []Result

// Families groups results, in the order of their first appearance.
func Families(results []Result) (families []Family) {
	for _, name := range distinct(results, func(r Result) string { return r.Family }) {
		families = append(families, slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Family != name }))
	}
	return families
}

func distinct(results []Result, pick func(Result) string) (found []string) {
	for _, r := range results {
		if !slices.Contains(found, pick(r)) {
			found = append(found, pick(r))
		}
	}
	return found
}

// Name is that of the benchmark function, less "Benchmark".
func (f Family) Name() string { return f[0].Family }

// Rows lists the family's rows.
func (f Family) Rows() []string { return distinct(f, func(r Result) string { return r.Row }) }

// Impls lists the implementations, the baseline first. That is naive, if there is one.
func (f Family) Impls() []string {
	impls := distinct(f, func(r Result) string { return r.Impl })
	if i := slices.Index(impls, "naive"); i > 0 {
		impls = slices.Insert(slices.Delete(impls, i, i+1), 0, "naive")
	}
	return impls
}

// At returns a result, which has no Seconds if it is missing.
func (f Family) At(row, impl string) Result {
	for _, r := range f {
		if r.Row == row && r.Impl == impl {
			return r
		}
	}
	return Result{Allocs: math.NaN()}
}

// Speed returns how many times as fast an implementation is as the base.
func (f Family) Speed(row, impl, base string) stats.Estimate {
	return stats.Ratio(f.At(row, base).Seconds, f.At(row, impl).Seconds)
}

var keyName = regexp.MustCompile(`\w+=`)

// Label shortens a row to the values of its keys.
func Label(row string) string {
	return strings.ReplaceAll(keyName.ReplaceAllString(row, ""), "/", ", ")
}

// Table has a head, and for each row the baseline's time and the others' speeds. With
// details, they have their intervals and allocations. The ladder has a line for each step.
func (f Family) Table(details bool) [][]string {
	if f.Name() == "Ladder" {
		return f.ladder()
	}
	impls := f.Impls()
	table := [][]string{slices.Concat([]string{""}, impls)}
	for _, row := range f.Rows() {
		cells := []string{Label(row)}
		for i, impl := range impls {
			r, speed := f.At(row, impl), f.Speed(row, impl, impls[0])
			cell := ""
			if i == 0 && r.Seconds != nil {
				cell = units.Time(stats.Median(r.Seconds))
			} else if speed.Value > 0 {
				cell = units.Multiple(speed.Value)
			}
			if details && i > 0 {
				cell += interval(speed)
			}
			if details && r.Allocs >= 0 {
				cell += fmt.Sprintf(", %.0f allocs", r.Allocs)
			}
			cells = append(cells, cell)
		}
		table = append(table, cells)
	}
	return table
}

func interval(e stats.Estimate) string {
	if !e.IsBounded() {
		return ""
	}
	return fmt.Sprintf(" (%s to %s)", strings.TrimSuffix(units.Multiple(e.Low), "×"), units.Multiple(e.High))
}

func (f Family) ladder() [][]string {
	head, impls := []string{"step"}, f.Impls()
	for _, row := range f.Rows() {
		head = append(head, Label(row), "this step")
	}
	table := [][]string{head}
	for i, impl := range impls {
		cells := []string{impl}
		if at := slices.IndexFunc(workload.Rungs, func(r workload.Rung) bool { return r.Impl == impl }); at >= 0 {
			cells[0] = workload.Rungs[at].Step
		}
		for _, row := range f.Rows() {
			speed := f.Speed(row, impl, impls[0])
			switch {
			case math.IsNaN(speed.Value):
				cells = append(cells, "", "")
			case i == 0:
				cells = append(cells, units.Time(stats.Median(f.At(row, impl).Seconds)), "")
			default:
				cells = append(cells, units.Multiple(speed.Value), gain(f.Speed(row, impl, impls[i-1])))
			}
		}
		table = append(table, cells)
	}
	return table
}

// gain words a step. With too few rounds for an interval, a change within 10% counts as none.
func gain(step stats.Estimate) string {
	const noise = 1.1
	low, high := step.Value/noise, step.Value*noise
	if step.IsBounded() {
		low, high = step.Low, step.High
	}
	switch {
	case low > 1:
		return units.Multiple(step.Value) + interval(step)
	case high < 1:
		return "a loss: " + units.Multiple(step.Value) + interval(step)
	}
	return "no gain" + interval(step)
}

// ranges has a line for each implementation, in place of a long Table.
func (f Family) ranges() (table [][]string) {
	impls := f.Impls()
	for _, impl := range impls[1:] {
		var speeds []float64
		for _, row := range f.Rows() {
			if speed := f.Speed(row, impl, impls[0]).Value; speed > 0 {
				speeds = append(speeds, speed)
			}
		}
		if speeds != nil {
			low, high := units.Multiple(slices.Min(speeds)), units.Multiple(slices.Max(speeds))
			table = append(table, []string{impl, units.Multiple(stats.Median(speeds)), fmt.Sprintf("the median of %d rows, from %s to %s", len(speeds), low, high)})
		}
	}
	return table
}

// Print writes a short table for each family that has several implementations. Its lines
// are indented, so that benchstat takes none of them for a result or a setting.
func Print(w io.Writer, results []Result) {
	const maxRows = 8
	var text bytes.Buffer
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	for _, f := range Families(results) {
		impls := f.Impls()
		if len(impls) == 1 {
			continue
		}
		fmt.Fprintf(columns, "\n%s, with speeds as multiples of %s\n", f.Name(), impls[0])
		isMainJob := f.Name() == "Solve" || f.Name() == "Ladder"
		table := f.Table(f.Name() == "Solve" || len(impls) <= 3)
		if len(f.Rows()) > maxRows && !isMainJob {
			table = f.ranges()
		}
		for _, cells := range table {
			fmt.Fprintln(columns, strings.Join(cells, "\t"))
		}
		if isMainJob {
			fmt.Fprintln(columns, Captions[f.Name()])
		}
	}
	columns.Flush()
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(w, strings.TrimRight("  "+line, " \n"))
	}
}
