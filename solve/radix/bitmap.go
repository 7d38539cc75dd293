package radix

import "math/bits"

// bitmapSort marks each key's offset from low in seen, and reads the marks back
// in order. If two keys are equal it changes no key, and returns false.
func bitmapSort[K Key](keys []K, low uint64, seen []uint64) bool {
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
	if marks < len(keys) {
		return false
	}
	n := 0
	for _, word := range seen {
		for ; word != 0; word &= word - 1 {
			keys[n] = K(low + uint64(bits.TrailingZeros64(word)))
			n++
		}
		low += 64
	}
	return true
}
