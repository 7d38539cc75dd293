package radix

import "math/bits"

const (
	maxDigitBits = 11
	maxDigit     = 1<<maxDigitBits - 1
	bucketBits   = 9 // a split aims at buckets of 2^bucketBits keys
)

// split deals keys into buckets by their top digit, and sorts each bucket while
// it is in cache. The keys' offsets from low have at most width bits.
func (s *Sorter[K]) split(keys []K, low K, width int) {
	shift := width - atMost(bits.Len(uint(len(keys)))-bucketBits, atMost(width, maxDigitBits))
	var next [maxDigit + 1]int
	for _, key := range keys {
		next[digit(key, low, shift)&maxDigit]++
	}
	start := 0
	for d, count := range &next {
		next[d], start = start, start+count
	}
	spare := s.spare
	for _, key := range keys {
		at := &next[digit(key, low, shift)&maxDigit]
		spare[*at] = key
		*at++
	}
	// A bucket's sort may use spare up to a little past the bucket's own place.
	start, copied := 0, 0
	for _, end := range &next {
		upTo := atMost(end+padding, len(keys))
		copied += copy(keys[copied:upTo], spare[copied:upTo])
		s.sort(keys[start:end])
		start = end
	}
}

// sortByTwoDigits orders keys by their top two digits, the lower one first.
// That leaves little or nothing out of order, and the rest is sorted apart.
func (s *Sorter[K]) sortByTwoDigits(keys []K, low K, width int) {
	digitBits := atMost(bits.Len(uint(len(keys)))+1, atMost((width+1)/2, maxDigitBits))
	shift := width - atMost(2*digitBits, width)
	mask := uint(1)<<digitBits - 1

	var lower, upper [maxDigit + 1]uint16
	for _, key := range keys {
		digits := digit(key, low, shift)
		lower[digits&mask&maxDigit]++
		upper[digits>>(digitBits&31)&maxDigit]++
	}
	var lowerStart, upperStart uint16
	for d := range lower[:mask+1] {
		lower[d], lowerStart = lowerStart, lowerStart+lower[d]
		upper[d], upperStart = upperStart, upperStart+upper[d]
	}
	deal(s.spare, keys, &lower, low, shift, mask)
	deal(keys, s.spare[:len(keys)], &upper, low, shift+digitBits, mask)
	if shift > 0 {
		s.sortTies(keys, low, shift)
	}
}

// deal moves each key of src to the next place in dst for its digit.
//
//go:noinline
func deal[K Key](dst, src []K, next *[maxDigit + 1]uint16, low K, shift int, mask uint) {
	mask &= maxDigit
	for _, key := range src {
		d := digit(key, low, shift) & mask
		at := next[d]
		dst[at], next[d] = key, at+1
	}
}

// sortTies finishes keys that are in order but for their lowest shift bits.
func (s *Sorter[K]) sortTies(keys []K, low K, shift int) {
	for i := 1; i < len(keys); i++ {
		if keys[i] >= keys[i-1] {
			continue
		}
		tie, start := digit(keys[i], low, shift), i-1
		for start > 0 && digit(keys[start-1], low, shift) == tie {
			start--
		}
		for i < len(keys) && digit(keys[i], low, shift) == tie {
			i++
		}
		s.sort(keys[start:i])
	}
}

func digit[K Key](key, low K, shift int) uint { return uint(offset(key, low) >> (shift & 63)) }

func atMost(a, b int) int {
	if a > b {
		return b
	}
	return a
}
