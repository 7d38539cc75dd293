package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/octal"
	"github.com/nimsum/nimsum/solve/internal/pattern"
)

// A screenful of values, in characters. It leaves a few of 24 lines for the other output.
const (
	screenWidth = 80
	screenLines = 19
)

// defaultRowLength is how many values a row of the table has if no period was found.
const defaultRowLength = 20

// A grundyResult is what nimsum grundy has found. It is printed as it goes, because the
// text of 10^8 values would not fit beside them.
type grundyResult struct {
	values   []uint32
	last     int // the heap at which the search ended
	period   octal.Period
	recurs   bool // whether the game has a rule in place of a period, if anything
	rule     *pattern.Rule
	quiet    bool // whether to leave the values out
	toScreen bool // whether to show at most a screenful of them

	heaps []int64 // a position, or nil
	wins  bool
	move  octal.Move
}

func (r *grundyResult) printJSON(out *fastio.Writer) {
	shown := len(r.values)
	out.WriteByte('{')
	if !r.quiet {
		if r.toScreen {
			shown = min(shown, screenLines*screenWidth/r.valueWidth())
		}
		printJSONList(out, "values", r.values[:shown])
		out.WriteByte(',')
	}
	if r.period.Length > 0 {
		out.Printf(`"period":%d,"preperiod":%d,"proved":%t`, r.period.Length, r.period.Start, r.period.Proved)
	} else {
		out.WriteString(`"period":null,"preperiod":null,"proved":false`)
	}
	if r.rule != nil {
		out.WriteString(`,"rule":`)
		printRuleJSON(out, r.rule, nil)
	}
	if r.wins {
		out.Printf(`,"winner":"first","move":{"heap":%d,"take":%d,`, r.move.Heap+1, r.move.Take)
		printJSONList(out, "leave", r.move.Leave)
		out.WriteByte('}')
	} else if r.heaps != nil {
		out.WriteString(`,"winner":"second"`)
	}
	out.WriteString("}\n")
	r.printOmission(out, shown)
}

func printJSONList[T uint32 | int64](out *fastio.Writer, key string, values []T) {
	out.WriteString(`"` + key + `":[`)
	for i, value := range values {
		if i > 0 {
			out.WriteByte(',')
		}
		out.Int64(int64(value))
	}
	out.WriteByte(']')
}

func (r *grundyResult) printText(out *fastio.Writer) {
	if !r.quiet {
		r.printTable(out)
	}
	switch last := r.last; {
	case r.rule != nil:
		out.Println(r.rule)
	case r.recurs:
		out.Printf("No pattern found up to heap %d. Use -limit to search further.\n", last)
	case r.period.Proved:
		out.Printf("Period %d from heap %d: proved.\n", r.period.Length, r.period.Start)
	case r.period.Length > 0:
		out.Printf("Period %d from heap %d: observed up to heap %d.\n", r.period.Length, r.period.Start, last)
	case last == maxLimit:
		out.Printf("No period found up to heap %d, the highest -limit.\n", last)
	default:
		out.Printf("No period found up to heap %d. Use -limit to search further.\n", last)
	}
	if r.heaps != nil {
		r.printWinner(out)
	}
}

func (r *grundyResult) printWinner(out *fastio.Writer) {
	if !r.wins {
		out.Println("The second player wins.")
		return
	}
	heap := r.heaps[r.move.Heap]
	left := "nothing"
	switch parts := r.move.Leave; len(parts) {
	case 1:
		left = fmt.Sprint(parts[0])
	case 2:
		left = fmt.Sprintf("%d and %d", parts[0], parts[1])
	}
	if r.move.Take == 0 {
		out.Printf("The first player wins: split the heap of %d into %s.\n", heap, left)
	} else {
		out.Printf("The first player wins: take %d from the heap of %d, leaving %s.\n", r.move.Take, heap, left)
	}
}

// valueWidth is the width of the largest value, with the space or comma beside it.
func (r *grundyResult) valueWidth() int { return 1 + len(fmt.Sprint(slices.Max(r.values))) }

// printTable writes a row for each period, so that what repeats lines up.
func (r *grundyResult) printTable(out *fastio.Writer) {
	period := r.period.Length
	if r.rule != nil {
		length, _ := r.rule.Period()
		period = length * max(1, defaultRowLength/max(1, length)) // short periods share a row
	}
	layout := tableLayout{
		count:      len(r.values),
		rowLength:  cmp.Or(period, defaultRowLength),
		heapWidth:  len(fmt.Sprint(len(r.values) - 1)),
		valueWidth: r.valueWidth(),
	}
	if r.toScreen {
		layout.fitScreen()
	}
	digits := make([]byte, 0, 20)
	padded := func(number int64, width int) {
		digits = strconv.AppendInt(digits[:0], number, 10)
		for range width - len(digits) {
			out.WriteByte(' ')
		}
		out.Write(digits)
	}
	for heap, value := range r.values[:layout.count] {
		column := heap % layout.rowLength
		if column == 0 {
			padded(int64(heap), layout.heapWidth)
			out.WriteByte(':')
		}
		padded(int64(value), layout.valueWidth)
		if column == layout.rowLength-1 || heap == layout.count-1 {
			out.WriteByte('\n')
		}
	}
	r.printOmission(out, layout.count)
}

// printOmission says how to get the other values, if not all were shown.
func (r *grundyResult) printOmission(out *fastio.Writer, shown int) {
	if shown < len(r.values) {
		out.Printf("Showing %d of %d values. For all, send the output to a file or a pipe.\n", shown, len(r.values))
	}
}

// A tableLayout is the shape of the printed table.
type tableLayout struct {
	count, rowLength      int // in values
	heapWidth, valueWidth int // in characters
}

// fitScreen shortens the rows that would wrap, and drops those that would scroll.
func (l *tableLayout) fitScreen() {
	room := screenWidth - l.heapWidth - len(":")
	l.rowLength = min(l.rowLength, room/l.valueWidth)
	l.count = min(l.count, screenLines*l.rowLength)
}
