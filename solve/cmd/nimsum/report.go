package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/solve/internal/stress"
)

// describe says what went wrong on an input. why explains the right answer, if it can be.
func describe(f *stress.Failure, hasAnswer bool, why string) (text string) {
	wrong, gotAt, wantAt := f.Cause.Error(), noPlace, noPlace
	if difference, ok := errors.AsType[*solution.Difference](f.Cause); ok {
		gotAt, wantAt = difference.GotAt, difference.WantAt
		wrong = fmt.Sprintf("on line %d, %v%s", 1+lineOf(f.Got, gotAt), difference, hintFor(f))
	} else if f.Fault() != 0 {
		wrong = "it " + wrong
	}
	text = "Your answer:\n" + excerpt(f.Got, gotAt)
	if f.Dialogue != "" {
		text = "The dialogue:\n" + excerpt([]byte(f.Dialogue), noPlace)
	}
	if f.Fault() == 0 && f.Stderr != "" { // a crash has it in its cause
		text += "Your standard error:\n" + excerpt([]byte(f.Stderr), noPlace)
	}
	if hasAnswer {
		text += "The right answer:\n" + excerpt(f.Want, wantAt)
	}
	return text + why + "\nWhat is wrong: " + wrong + "\n"
}

// printWithInput prints an input between two texts. It first saves it where -o says, or if it is
// too long to show or a helper has failed on it, in a temporary file.
func (c console) printWithInput(t *trial, before string, input []byte, after string) (err error) {
	shown := excerpt(input, noPlace)
	if t.savePath == "" && (strings.Contains(shown, cutMark) || after == "") {
		var file *os.File
		if file, err = os.CreateTemp("", "nimsum-failed-*.txt"); err == nil {
			t.savePath = file.Name()
			err = file.Close()
		}
	}
	if t.savePath != "" {
		if err = os.WriteFile(t.savePath, input, 0o666); err == nil {
			after += "The input is saved in " + t.savePath + ".\n"
		}
	}
	return cmp.Or(c.print(before+"Input:\n"+shown+after), err)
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

const noPlace, cutMark = -1, "..."

// lineOf returns the line of an offset, from 0.
func lineOf(text []byte, offset int) int { return bytes.Count(text[:max(offset, 0)], []byte("\n")) }

// excerpt indents a text. Of a long one it shows the lines around an offset, and marks that line.
func excerpt(text []byte, offset int) (shown string) {
	const width, height, around = 200, 30, 5
	target, count := lineOf(text, offset), 1+lineOf(text, len(text)-1)
	first, last := 0, count-1
	if count > height {
		first = max(0, min(target, last)-around)
		last = first + 2*around
		shown = fmt.Sprintf("  %s (from line %d of %d)\n", cutMark, first+1, count)
	}
	number, start := 0, 0
	for line := range bytes.Lines(text) {
		if first <= number && number <= last {
			margin, column := "  ", 0
			if number == target && offset != noPlace {
				column = offset - start
				if count > 1 {
					margin = "> "
				}
			}
			shown += strings.TrimRight(margin+solution.Around(bytes.TrimRight(line, "\r\n"), column, width), " ") + "\n"
		}
		number++
		start += len(line)
	}
	return cmp.Or(shown, "  (nothing)\n")
}
