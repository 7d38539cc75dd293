package stress

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/nimsum/nimsum/solve/internal/record"
)

// A writer supplies the fields of a position, and writes them as text.
type writer struct {
	position position // a copy, as a list that is too long is cut short
	wrap     bool
	text     []byte
}

// end follows a token with a line end, or else a space.
func (w *writer) end(line bool) {
	if line {
		w.text = append(w.text, '\n')
	} else {
		w.text = append(w.text, ' ')
	}
}

func (w *writer) length(list string, limits record.Limits) int {
	f := w.position.field(list)
	n := min(int64(len(f.items)), limits.High+limits.Less)
	w.text = strconv.AppendInt(w.text, n-limits.Less, 10)
	w.end(f.endsLine)
	f.items = f.items[:n]
	return int(n)
}

func (w *writer) items(name string, kind kind, limits record.Limits) []item {
	f := w.position.field(name)
	f.limits = limits
	low, high := f.valueLimits()
	items := f.mapped(func(_ int, v int64) int64 {
		if v > high && w.wrap {
			return low + (v-low)%(high-low+1)
		}
		return min(max(v, low), high)
	})
	if kind == decimals {
		makeSumOne(items)
	}
	for i, it := range items {
		last := i == len(items)-1
		switch kind {
		case letters, words:
			w.text = append(w.text, spell(it)...)
			if last || kind == words {
				w.end(true)
			}
		case decimals:
			w.text = append(w.text, decimal(it[0])...)
			w.end(last)
		case pairs:
			slices.Sort(it)
			w.text = fmt.Appendln(w.text, it[0], it[1])
		default:
			w.text = strconv.AppendInt(w.text, it[0], 10)
			w.end(last && (kind == numbers || f.endsLine))
		}
	}
	return items
}

// makeSumOne scales probabilities down if they are too large, and gives what is left to the last.
func makeSumOne(items []item) {
	var sum int64
	for _, it := range items {
		sum += it[0]
	}
	left := int64(million)
	for _, it := range items {
		it[0] = it[0] * million / max(sum, million)
		left -= it[0]
	}
	items[len(items)-1][0] += left
}
