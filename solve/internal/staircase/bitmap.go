package staircase

import (
	"math/bits"

	"github.com/nimsum/nimsum/internal/interval"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

const (
	minDense    = 32      // cells
	bitmapWords = 1 << 14 // in the largest bitmap, which should stay in cache
)

// bitmapSort marks each cell with a bit, and reads the marks back in order. It changes no
// cell, and returns false, if they are not dense or two are equal. It also leaves alone a
// board that looks ordered, at which the radix sort is quicker.
func (s *Solver) bitmapSort(cells []uint32) bool {
	if len(cells) < minDense {
		return false
	}
	room := uint32(interval.Min(len(cells)/4*3, bitmapWords)) // words; more would cost too much to list
	differences := (cells[0] ^ cells[1]) | (cells[2] ^ cells[3])
	if differences/64 >= room || looksOrdered(cells) {
		return false
	}
	low, high := looseBounds(cells)
	if high/64-low/64 >= room {
		return false
	}
	s.bitmap = grow.Resized(s.bitmap, bitmapWords)
	seen := grow.Zeroed(s.bitmap, int(high/64-low/64+1))
	for _, cell := range cells {
		seen[cell/64-low/64] |= 1 << (cell % 64)
	}
	for seen[len(seen)-1] == 0 { // the bounds are loose
		seen = seen[:len(seen)-1]
	}
	repeats := len(cells)
	for _, word := range seen {
		repeats -= bits.OnesCount64(word)
	}
	if repeats == 0 {
		listMarks(cells, seen, low&^63)
	}
	return repeats == 0
}

// looseBounds returns the AND and the OR of eight cells or more. That is far quicker than
// comparing them.
func looseBounds(cells []uint32) (low, high uint32) {
	low = cells[0]
	for i := 0; i < len(cells); i += 8 {
		c := cells[interval.Min(i, len(cells)-8):][:8]
		low &= c[0] & c[1] & c[2] & c[3] & c[4] & c[5] & c[6] & c[7]
		high |= c[0] | c[1] | c[2] | c[3] | c[4] | c[5] | c[6] | c[7]
	}
	return low, high
}

// looksOrdered reports whether the first few cells all rise, or all fall.
func looksOrdered(cells []uint32) bool {
	i := 2
	for i < 8 && cells[i-1] < cells[i] == (cells[0] < cells[1]) {
		i++
	}
	return i == 8
}

// listMarks stores the cell of each mark, the first bit standing for base. cells must be exactly long enough.
func listMarks(cells []uint32, seen []uint64, base uint32) {
	n := 0
	for _, word := range seen {
		// Storing eight cells, however many marks there are, spares most words a
		// mispredicted branch. Later stores overwrite those that were too many.
		if n <= len(cells)-8 {
			next := (*[8]uint32)(cells[n:])
			n += interval.Min(bits.OnesCount64(word), 8)
			next[0], word = takeLowest(base, word)
			next[1], word = takeLowest(base, word)
			next[2], word = takeLowest(base, word)
			next[3], word = takeLowest(base, word)
			next[4], word = takeLowest(base, word)
			next[5], word = takeLowest(base, word)
			next[6], word = takeLowest(base, word)
			next[7], word = takeLowest(base, word)
		}
		for ; word != 0; n++ {
			cells[n], word = takeLowest(base, word)
		}
		base += 64
	}
}

func takeLowest(base uint32, word uint64) (cell uint32, rest uint64) {
	return base + uint32(bits.TrailingZeros64(word)), word & (word - 1)
}
