package radix

import (
	"math/bits"

	"github.com/nimsum/nimsum/solve/internal/compat"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

const (
	denseSpread = 20      // keys this close on average, or closer, go into a bitmap
	bitmapWords = 1 << 14 // in the largest bitmap, which should stay in cache
)

// isDense reports whether n keys at most spread apart suit a bitmap.
func isDense(n int, spread uint64) bool {
	return spread/denseSpread < uint64(n) && spread/64 < bitmapWords
}

// denseBound returns a loose upper bound if the keys are dense from zero up. ORing
// them is far quicker than comparing, and at most doubles the range.
func denseBound[K Key](keys []K) (top uint64, ok bool) {
	all := keys[0]
	if !isDense(len(keys), uint64(all)) {
		return 0, false
	}
	i := 0
	for ; i < len(keys)-7; i += 8 {
		k := (*[8]K)(keys[i : i+8])
		all |= k[0] | k[1] | k[2] | k[3] | k[4] | k[5] | k[6] | k[7]
	}
	for _, key := range keys[i:] {
		all |= key
	}
	return uint64(all), isDense(len(keys), uint64(all))
}

// bitmapSort marks each key's offset from low, at most spread, and reads the marks
// back in order. If two keys are equal it changes no key, and returns false.
func (s *Sorter[K]) bitmapSort(keys []K, low, spread uint64) bool {
	if spread < uint64(len(keys)-1) {
		return false
	}
	s.bitmap = grow.Resized(s.bitmap, int(spread/64+1))
	seen := s.bitmap
	// If many keys repeat, the first few show it, which spares marking the rest.
	const firstFew = 4 << 10
	if len(keys) > 8*firstFew && !mark(seen, keys[:firstFew], low) {
		return false
	}
	distinct := mark(seen, keys, low)
	if distinct {
		for seen[len(seen)-1] == 0 { // the bounds may be loose
			seen = seen[:len(seen)-1]
		}
		listMarks(keys, seen, low)
	}
	return distinct
}

// mark leaves a bit in seen for each key, and reports whether they all differ.
func mark[K Key](seen []uint64, keys []K, low uint64) bool {
	for i := range seen {
		seen[i] = 0
	}
	rest := keys
	for ; len(rest) > 4; rest = rest[4:] {
		a, b := uint64(rest[0])-low, uint64(rest[1])-low
		c, d := uint64(rest[2])-low, uint64(rest[3])-low
		seen[a/64] |= 1 << (a % 64)
		seen[b/64] |= 1 << (b % 64)
		seen[c/64] |= 1 << (c % 64)
		seen[d/64] |= 1 << (d % 64)
	}
	for _, key := range rest {
		at := uint64(key) - low
		seen[at/64] |= 1 << (at % 64)
	}
	marks := 0
	for _, word := range seen {
		marks += bits.OnesCount64(word)
	}
	return marks == len(keys)
}

// listMarks stores the key of each mark. keys must be exactly long enough.
func listMarks[K Key](keys []K, seen []uint64, low uint64) {
	n := 0
	for _, word := range seen {
		// Storing eight keys, however many marks there are, spares most words a
		// mispredicted branch. Later stores overwrite those that were too many.
		if n <= len(keys)-8 {
			count := bits.OnesCount64(word)
			next := (*[8]K)(keys[n:])
			base := K(low)
			next[0] = base + K(bits.TrailingZeros64(word))
			word &= word - 1
			next[1] = base + K(bits.TrailingZeros64(word))
			word &= word - 1
			next[2] = base + K(bits.TrailingZeros64(word))
			word &= word - 1
			next[3] = base + K(bits.TrailingZeros64(word))
			word &= word - 1
			next[4] = base + K(bits.TrailingZeros64(word))
			word &= word - 1
			next[5] = base + K(bits.TrailingZeros64(word))
			word &= word - 1
			next[6] = base + K(bits.TrailingZeros64(word))
			word &= word - 1
			next[7] = base + K(bits.TrailingZeros64(word))
			word &= word - 1
			n += compat.Min(count, 8)
		}
		for ; word != 0; word &= word - 1 {
			keys[n] = K(low + uint64(bits.TrailingZeros64(word)))
			n++
		}
		low += 64
	}
}
