package radix

import "github.com/nimsum/nimsum/solve/internal/compat"

// bounds returns the least and greatest key. After the first block, few keys lie outside
// the bounds so far, and to skip the others is quicker than to compare them with both.
func bounds[K Key](keys []K) (low, high K) {
	const block = 512
	last := keys[len(keys)-1] // which may be in no pair
	low, high = last, last
	for len(keys) > 0 {
		size := compat.Min(len(keys), block)
		low, high = widen(low, high, keys[:size])
		keys = skipWithin(low, high, keys[size:])
	}
	return low, high
}

// widen returns bounds that also take in each pair of keys. It has no branch on them.
func widen[K Key](low, high K, keys []K) (K, K) {
	for i := 1; i < len(keys); i += 2 {
		a, b := keys[i-1], keys[i]
		if a > b {
			a, b = b, a
		}
		if a < low {
			low = a
		}
		if b > high {
			high = b
		}
	}
	return low, high
}

// skipWithin drops keys from the front, four at a time, while they lie within the bounds.
func skipWithin[K Key](low, high K, keys []K) []K {
	spread := distance(low, high)
	for ; len(keys) > 4; keys = keys[4:] {
		a, b := distance(low, keys[0]), distance(low, keys[1])
		c, d := distance(low, keys[2]), distance(low, keys[3])
		if a > spread || b > spread || c > spread || d > spread {
			break
		}
	}
	return keys
}
