package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/solve/internal/stress"
	"github.com/nimsum/nimsum/solve/judge"
)

// describe is the report of a failure.
func (call *stressCall) describe(f *stress.Failure) string {
	wrong := "it " + f.Cause.Error()
	var gotAt, wantAt int
	if difference, ok := errors.AsType[*solution.Difference](f.Cause); ok {
		wrong = difference.Error() + hintFor(f)
		gotAt, wantAt = difference.GotAt, difference.WantAt
	}
	report := "Input:\n" + excerpt(f.Input, 0)
	report += "Your answer:\n" + excerpt(f.Got, gotAt)
	report += "The right answer:\n" + excerpt(f.Want, wantAt)
	if call.problem != nil {
		report += "Why:\n" + excerpt(explanation(*call.problem, f.Input), 0)
	}
	report += "\nWhat is wrong: " + wrong + "\n"
	if call.problem == nil {
		report += fmt.Sprintf("Seed %d and size %d make this input again: %s\n", f.Seed, f.Size, call.generatorLine(f.Seed, f.Size))
	}
	return report
}

// hintFor names a flag under which a wrong answer would be right.
func hintFor(f *stress.Failure) string {
	if (solution.Checker{IgnoreCase: true}).Compare(f.Got, f.Want) == nil {
		return "\nIf the judge ignores case, add -ignore-case."
	}
	if (solution.Checker{Tolerance: 1e-6, ExactIntegers: true}).Compare(f.Got, f.Want) == nil {
		return "\nIf the judge allows an error, add -tolerance 1e-6."
	}
	return ""
}

func explanation(problem judge.Problem, input []byte) []byte {
	var why bytes.Buffer
	_ = judge.NewSolver(problem.New()).Explain(fastio.NewScanner(bytes.NewReader(input)), fastio.NewWriter(&why)) // the input is valid
	return why.Bytes()
}

// excerpt indents the part of a text around an offset, and says what it leaves out.
func excerpt(text []byte, offset int) (shown string) {
	const width, height, linesBefore = 200, 30, 5
	target := bytes.Count(text[:offset], []byte("\n"))
	first := 0
	if target >= height {
		first = target - linesBefore
		shown = fmt.Sprintf("  ... (from line %d)\n", first+1)
	}
	count, start := 0, 0
	for line := range bytes.Lines(text) {
		if first <= count && count < first+height {
			column := 0
			if count == target {
				column = offset - start
			}
			shown += excerptOfLine(bytes.TrimRight(line, "\r\n"), column, width)
		}
		count++
		start += len(line)
	}
	if count > first+height {
		shown += fmt.Sprintf("  ... (%d lines)\n", count)
	}
	return cmp.Or(shown, "  (nothing)\n")
}

func excerptOfLine(line []byte, column, width int) string {
	text := solution.Around(line, column, width)
	if len(line) > width {
		text += fmt.Sprintf(" (%d bytes)", len(line))
	}
	return strings.TrimRight("  "+text, " ") + "\n"
}
