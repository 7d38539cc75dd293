package summary

import (
	"fmt"
	"slices"
)

// A Rung of BenchmarkLadder is the program of the rung before it, and one step more. Saved runs are
// compared by name, so a rung whose meaning changes must get a new Impl.
type Rung struct {
	Impl, Step string
	Alone      string // the family that times the step by itself, if there is one
}

// Rungs go from naive Go to the command.
var Rungs = []Rung{
	{"naive", "naive Go", ""},
	{"scanner", "+ byte-level scanner", "Scan"},
	{"prealloc", "+ preallocated slice", "Slice"},
	{"radix", "+ radix sort", "Sort"},
	{"unrolled", "+ unrolled XOR", "XOR"},
	{"vector", "+ vector kernels", ""},
	{"loop", "+ chunks and checks", ""},
	{"nimsum", "+ the other cores", ""},
}

// LadderTable shows the climb on one row: each step alone, against what it replaces, and then the total.
func LadderTable(results []Result, row string) [][]string {
	ladder := FamilyOf(results, "Ladder")
	table := [][]string{{Label(row), "alone", "time", "allocs", "vector", "total", "× the line above"}}
	impls := ladder.Impls()
	for i, impl := range impls {
		rung := Rung{Step: impl}
		if at := slices.IndexFunc(Rungs, func(r Rung) bool { return r.Impl == impl }); at >= 0 {
			rung = Rungs[at]
		}
		cells := []string{rung.Step, "", "", "", "", Worded(Median(ladder.At(row, impl).Seconds), Time), ""}
		if i > 0 {
			cells[5] = Worded(ladder.Speed(row, impl, impls[0]).Value, Multiple)
			cells[6] = gain(ladder.Speed(row, impl, impls[i-1]))
		}
		step := FamilyOf(results, rung.Alone)
		if before, after := step.At(row, "naive"), step.At(row, "portable"); before.Seconds != nil && after.Seconds != nil {
			cells[1] = gain(step.Speed(row, "portable", "naive"))
			cells[2] = Time(Median(before.Seconds)) + " → " + Time(Median(after.Seconds))
			cells[3] = fmt.Sprintf("%.0f → %.0f", before.Allocs, after.Allocs)
			cells[4] = Worded(step.Speed(row, "nimsum", "naive").Value, Multiple)
		}
		table = append(table, cells)
	}
	return table
}

// gain words a step. It is level if its interval includes 1, which the interval then shows.
func gain(step Estimate) string {
	if step.IsBounded() && step.Low <= 1 && 1 <= step.High {
		return "1.0×, level" + Interval(step)
	}
	return Worded(step.Value, Multiple) + Interval(step)
}
