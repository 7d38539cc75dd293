package stress

import (
	"slices"

	"github.com/nimsum/nimsum/solve/internal/record"
)

// An input is the positions of one input. Only a series of cases has more than one.
type input []position

// A position is fields, in the order in which its problem first asks for them.
type position []field

// A field is a number or a list. Lengths are not stored, so items can be removed freely.
type field struct {
	name     string
	kind     kind
	items    []item
	limits   record.Limits // of the values, if they are numbers
	maxItems int64         // in a list
	endsLine bool          // whether the number, or the list's length, is last on its line
}

// An item is a number, a pair of them, or the letters of a word. Items are shared between
// inputs, and never changed.
type item []int64

type kind int

const (
	number kind = iota
	numbers
	pairs
	decimals // in millionths; they are probabilities, and sum to 1
	letters  // one word, with an item for each letter
	words
)

const million = 1_000_000

// with returns a copy of in, in which field f of position p has these items.
func (in input) with(p, f int, items []item) input {
	in = slices.Clone(in)
	in[p] = slices.Clone(in[p])
	in[p][f].items = items
	return in
}

// field returns the field of that name, which p must have.
func (p position) field(name string) *field {
	return &p[slices.IndexFunc(p, func(f field) bool { return f.name == name })]
}

// valueLimits bounds each value of the field's items.
func (f *field) valueLimits() (low, high int64) {
	switch f.kind {
	case letters, words:
		return 'a', 'z'
	case decimals:
		return 0, million
	}
	return f.limits.Low, f.limits.High
}

// mapped returns the field's items with each value changed. change is told its place.
func (f *field) mapped(change func(place int, v int64) int64) []item {
	var all []int64
	for _, old := range f.items {
		for _, v := range old {
			all = append(all, change(len(all), v))
		}
	}
	items := make([]item, len(f.items))
	for i, old := range f.items {
		items[i] = all[:len(old)]
		all = all[len(old):]
	}
	return items
}
