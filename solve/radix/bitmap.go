package radix

import "math/bits"

const (
	denseSpread = 16      // keys this close on average, or closer, go into a bitmap
	bitmapWords = 1 << 14 // in the largest bitmap, which should stay in cache
)

// isDense reports whether n keys at most spread apart suit a bitmap.
func isDense(n int, spread uint64) bool {
	return spread/denseSpread < uint64(n) && spread/64 < bitmapWords
}

// bitmapSort marks each key's offset from low in seen, and reads the marks back
// in order. If two keys are equal it changes no key, and returns false.
func bitmapSort[K Key](keys []K, low uint64, seen []uint64) bool {
	distinct := mark(seen, keys, low)
	if distinct {
		listMarks(keys, seen, low)
	}
	return distinct
}

// mark leaves a bit in seen for each key, and reports whether they all differ.
func mark[K Key](seen []uint64, keys []K, low uint64) bool {
	for i := range seen {
		seen[i] = 0
	}
	for _, key := range keys {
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
		if n <= len(keys)-8 { // eight at once, marks or not, spares most words a mispredicted branch
			count, next, base := bits.OnesCount64(word), (*[8]K)(keys[n:]), K(low)
			take := func() K {
				at := bits.TrailingZeros64(word)
				word &= word - 1
				return base + K(at)
			}
			next[0], next[1], next[2], next[3] = take(), take(), take(), take()
			next[4], next[5], next[6], next[7] = take(), take(), take(), take()
			n += atMost(count, 8)
		}
		for ; word != 0; word &= word - 1 {
			keys[n] = K(low + uint64(bits.TrailingZeros64(word)))
			n++
		}
		low += 64
	}
}
