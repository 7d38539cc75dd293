package radix

import "math/bits"

// bitmapSort marks each key's offset from low in seen, and reads the marks back
// in order. If two keys are equal it changes no key, and returns false.
func bitmapSort[K Key](keys []K, low K, seen []uint64, spare []K) bool {
	for i := range seen {
		seen[i] = 0
	}
	for _, key := range keys {
		at := offset(key, low)
		seen[at/64] |= 1 << (at % 64)
	}
	n := 0
	for _, word := range seen {
		// Reading eight marks whether or not they are there saves a hard branch.
		at := n
		for n += bits.OnesCount64(word); at < n; at += 8 {
			out := (*[8]K)(spare[at : at+8])
			out[0], word = nextMark(low, word)
			out[1], word = nextMark(low, word)
			out[2], word = nextMark(low, word)
			out[3], word = nextMark(low, word)
			out[4], word = nextMark(low, word)
			out[5], word = nextMark(low, word)
			out[6], word = nextMark(low, word)
			out[7], word = nextMark(low, word)
		}
		low += 64
	}
	if n < len(keys) {
		return false
	}
	copy(keys, spare)
	return true
}

// nextMark returns the key of word's lowest mark, and word without it.
func nextMark[K Key](low K, word uint64) (K, uint64) {
	return low + K(bits.TrailingZeros64(word)), word & (word - 1)
}
