// Package summary is what the benchmarks and the lab share. Above all it gives speeds as multiples
// of their baselines', with intervals, which benchstat does not. Those end the output of go test
// -bench and of the lab's reports, and fill the published tables.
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
		families = append(families, FamilyOf(results, name))
	}
	return families
}

// FamilyOf is empty if there is none of that name.
func FamilyOf(results []Result, name string) Family {
	return slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return r.Family != name })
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

// Speed returns how many times as fast an implementation is as the base. Given enough rounds
// of both, it takes the ratios within each round, which cancels drift.
func (f Family) Speed(row, impl, base string) Estimate {
	const enoughPairs = 6 // for an interval
	slow, quick := f.At(row, base).Seconds, f.At(row, impl).Seconds
	if len(slow) != len(quick) || len(slow) < enoughPairs {
		return Ratio(slow, quick)
	}
	speed, _ := PairedRatio(slow, quick)
	return speed
}

var keyName = regexp.MustCompile(`\w+=`)

// Label shortens a row to the values of its keys.
func Label(row string) string {
	return strings.ReplaceAll(keyName.ReplaceAllString(row, ""), "/", ", ")
}

// Table has a head, and for each row the baseline's time and the others' speeds. With
// details, they have their intervals and allocations.
func (f Family) Table(details bool) [][]string {
	impls := f.Impls()
	table := [][]string{slices.Concat([]string{""}, impls)}
	for _, row := range f.Rows() {
		cells := []string{Label(row)}
		for i, impl := range impls {
			r, speed := f.At(row, impl), f.Speed(row, impl, impls[0])
			cell := Worded(speed.Value, Multiple)
			if i == 0 {
				cell = Worded(Median(r.Seconds), Time)
			} else if details {
				cell += Interval(speed)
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

// Interval words that of e, in brackets after a space, if it has one.
func Interval(e Estimate) string {
	if !e.IsBounded() {
		return ""
	}
	return fmt.Sprintf(" (%s to %s)", strings.TrimSuffix(Multiple(e.Low), "×"), Multiple(e.High))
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
			low, high := Multiple(slices.Min(speeds)), Multiple(slices.Max(speeds))
			table = append(table, []string{impl, Multiple(Median(speeds)), fmt.Sprintf("the median of %d rows, from %s to %s", len(speeds), low, high)})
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
	write := func(table [][]string) {
		for _, cells := range table {
			fmt.Fprintln(columns, strings.Join(cells, "\t"))
		}
	}
	hasLadder := len(FamilyOf(results, "Ladder")) > 0
	for _, f := range Families(results) {
		impls := f.Impls()
		isInLadder := hasLadder && slices.ContainsFunc(Rungs, func(r Rung) bool { return r.Alone == f.Name() })
		if len(impls) == 1 || isInLadder {
			continue
		}
		fmt.Fprintf(columns, "\n%s, with speeds as multiples of %s\n", f.Name(), impls[0])
		switch {
		case f.Name() == "Ladder":
			for _, row := range f.Rows() {
				write(append(LadderTable(results, row), nil))
			}
			fmt.Fprintln(columns, Captions["Ladder"])
		case f.Name() == "Solve":
			write(append(f.Table(true), nil, []string{Captions["Solve"]}))
		case len(f.Rows()) > maxRows:
			write(f.ranges())
		default:
			write(f.Table(len(impls) <= 3))
		}
	}
	columns.Flush()
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(w, strings.TrimRight("  "+line, " \n"))
	}
}
