package radix

import "math/bits"

const (
	maxDigitBits = 11
	maxDigit     = 1<<maxDigitBits - 1
	bucketBits   = 11 // a split aims at buckets of 2^bucketBits keys
)

// split deals keys into buckets by their top digit, and sorts each bucket while
// it is in cache. The keys' offsets from low have at most width bits.
func (s *Sorter[K]) split(keys []K, low uint64, width int) {
	shift := width - atMost(bits.Len(uint(len(keys)))-bucketBits, atMost(width, maxDigitBits))
	var next [maxDigit + 1]int
	countDigits(&next, keys, low, shift)
	start := 0
	for d, count := range &next {
		next[d], start = start, start+count
	}
	spare := s.spare
	deal(spare, keys, &next, low, shift, maxDigit)
	start = 0
	for _, end := range &next {
		copy(keys[start:end], spare[start:end]) // a bucket's sort uses no more of spare than this frees
		s.sort(keys[start:end])
		start = end
	}
}

// sortByTwoDigits orders keys by their top two digits, the lower one first.
// That leaves little or nothing out of order, and the rest is sorted apart.
func (s *Sorter[K]) sortByTwoDigits(keys []K, low uint64, width int) {
	digitBits := atMost(bits.Len(uint(len(keys)))+1, atMost((width+1)/2, maxDigitBits))
	shift := width - atMost(2*digitBits, width)
	mask := uint(1)<<digitBits - 1

	var lower, upper [maxDigit + 1]uint16
	countTwoDigits(&lower, &upper, keys, low, shift, digitBits)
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

// The loops over keys are functions of their own, which keeps all that they
// need in registers.

//go:noinline
func countDigits[K Key](counts *[maxDigit + 1]int, keys []K, low uint64, shift int) {
	for _, key := range keys {
		counts[digit(uint64(key), low, shift)&maxDigit]++
	}
}

//go:noinline
func countTwoDigits[K Key](lower, upper *[maxDigit + 1]uint16, keys []K, low uint64, shift, digitBits int) {
	mask, scale := (uint(1)<<digitBits-1)&maxDigit, uint(1)<<(maxDigitBits-digitBits)
	for _, key := range keys {
		digits := digit(uint64(key), low, shift)
		lower[digits&mask]++
		upper[digits*scale>>maxDigitBits&maxDigit]++
	}
}

// deal moves each key of src to the next place in dst for its digit.
//
//go:noinline
func deal[K Key, Place int | uint16](dst, src []K, next *[maxDigit + 1]Place, low uint64, shift int, mask uint) {
	mask &= maxDigit
	for _, key := range src {
		d := digit(uint64(key), low, shift) & mask
		at := next[d]
		next[d], dst[at] = at+1, key
	}
}

// sortTies finishes keys that are in order but for their lowest shift bits.
func (s *Sorter[K]) sortTies(keys []K, low uint64, shift int) {
	for i := 1; i < len(keys); i++ {
		if keys[i] >= keys[i-1] {
			continue
		}
		tie, start := digit(uint64(keys[i]), low, shift), i-1
		for start > 0 && digit(uint64(keys[start-1]), low, shift) == tie {
			start--
		}
		for i < len(keys) && digit(uint64(keys[i]), low, shift) == tie {
			i++
		}
		s.sort(keys[start:i])
	}
}

func digit(key, low uint64, shift int) uint { return uint((key - low) >> (shift & 63)) }

func atMost(a, b int) int {
	if a > b {
		return b
	}
	return a
}
