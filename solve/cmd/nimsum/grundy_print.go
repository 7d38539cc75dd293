package main

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/grundy"
)

// A grundyResult is what nimsum grundy has found. It is printed as it goes, because the
// text of 10^8 values would not fit beside them.
type grundyResult struct {
	values []uint32
	period grundy.Period
	quiet  bool // whether to leave the values out

	heaps []int64 // a position, or nil
	wins  bool
	move  grundy.Move
}

func (r *grundyResult) printJSON(out *fastio.Writer) {
	out.WriteByte('{')
	if !r.quiet {
		printJSONList(out, "values", r.values)
		out.WriteByte(',')
	}
	if r.period.Length > 0 {
		out.Printf(`"period":%d,"preperiod":%d,"proved":%t`, r.period.Length, r.period.Start, r.period.Proved)
	} else {
		out.WriteString(`"period":null,"preperiod":null,"proved":false`)
	}
	if r.wins {
		out.Printf(`,"winner":"first","move":{"heap":%d,"take":%d,`, r.move.Heap+1, r.move.Take)
		printJSONList(out, "leave", r.move.Leave)
		out.WriteByte('}')
	} else if r.heaps != nil {
		out.WriteString(`,"winner":"second"`)
	}
	out.WriteString("}\n")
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
	switch last := len(r.values) - 1; {
	case r.period.Proved:
		out.Printf("Period %d from heap %d: proved.\n", r.period.Length, r.period.Start)
	case r.period.Length > 0:
		out.Printf("Period %d from heap %d: observed up to heap %d.\n", r.period.Length, r.period.Start, last)
	default:
		out.Printf("No period found up to heap %d.\n", last)
	}
	if r.wins && r.move.Take == 0 {
		out.Printf("The first player wins: split the heap of %d into %d and %d.\n", r.heaps[r.move.Heap], r.move.Leave[0], r.move.Leave[1])
	} else if r.wins {
		left := "nothing"
		for i, heap := range r.move.Leave {
			left = [...]string{"", left + " and "}[i] + fmt.Sprint(heap)
		}
		out.Printf("The first player wins: take %d from the heap of %d, leaving %s.\n", r.move.Take, r.heaps[r.move.Heap], left)
	} else if r.heaps != nil {
		out.Println("The second player wins.")
	}
}

// printTable writes a row for each period, so that what repeats lines up.
func (r *grundyResult) printTable(out *fastio.Writer) {
	rowLength, last := r.period.Length, len(r.values)-1
	if rowLength == 0 {
		rowLength = 20
	}
	digits := make([]byte, 0, 20)
	padded := func(number int64, width int) {
		digits = strconv.AppendInt(digits[:0], number, 10)
		for range width - len(digits) {
			out.WriteByte(' ')
		}
		out.Write(digits)
	}
	heapWidth, valueWidth := len(fmt.Sprint(last)), len(fmt.Sprint(slices.Max(r.values)))
	for heap, value := range r.values {
		if heap%rowLength == 0 {
			padded(int64(heap), heapWidth)
			out.WriteByte(':')
		}
		if padded(int64(value), 1+valueWidth); heap%rowLength == rowLength-1 || heap == last {
			out.WriteByte('\n')
		}
	}
}
