package radix

import "math/bits"

const (
	maxDigitBits = 11
	maxDigit     = 1<<maxDigitBits - 1
	bucketBits   = 12 // a split aims at buckets of 2^bucketBits keys
)

// split deals keys into buckets by their top digit, and sorts each bucket while
// it is in cache. The keys' offsets from low have at most width bits.
func (s *Sorter[K]) split(keys []K, low uint64, width int) {
	shift := width - atMost(bits.Len(uint(len(keys)))-bucketBits, atMost(width, maxDigitBits))
	var next [maxDigit + 1]int
	countDigits(low, shift, keys, &next)
	start := 0
	for d, count := range &next {
		next[d], start = start, start+count
	}
	spare := s.spare
	deal(low, shift, maxDigit, &next, spare, keys)
	start = 0
	for _, end := range &next {
		bucket := keys[start:end]
		copy(bucket, spare[start:]) // its sort needs no more of spare than is now free
		if n := len(bucket); n > 1<<(bucketBits-2) && n <= maxInCache && shift > bucketBits+4 {
			s.sortByTwoDigits(bucket, low, shift) // a typical bucket, whose bounds need no search
		} else {
			s.sort(bucket)
		}
		start, low = end, low+1<<shift
	}
}

// sortByTwoDigits orders keys by their top two digits, the lower one first.
// That leaves little or nothing out of order, and the rest is sorted apart.
func (s *Sorter[K]) sortByTwoDigits(keys []K, low uint64, width int) {
	digitBits := atMost(bits.Len(uint(len(keys)))+1, atMost((width+1)/2, maxDigitBits))
	shift := width - atMost(2*digitBits, width)
	mask := uint(1)<<digitBits - 1

	var lower, upper [maxDigit + 1]uint16
	countTwoDigits(low, shift, digitBits, keys, &lower, &upper)
	var lowerStart, upperStart uint16
	for d := range lower[:mask+1] {
		lower[d], lowerStart = lowerStart, lowerStart+lower[d]
		upper[d], upperStart = upperStart, upperStart+upper[d]
	}
	deal(low, shift, mask, &lower, s.spare, keys)
	deal(low, shift+digitBits, mask, &upper, keys, s.spare[:len(keys)])
	if shift > 0 {
		s.sortTies(keys, low, shift)
	}
}

// The loops over keys are functions of their own, which keeps all that they
// need in registers. As the second argument, shift arrives in the one register
// that amd64 can shift by.

//go:noinline
func countDigits[K Key](low uint64, shift int, keys []K, counts *[maxDigit + 1]int) {
	at := func(key K) uint { return digit(uint64(key), low, shift) & maxDigit }
	for ; len(keys) > 4; keys = keys[4:] {
		a, b, c, d := at(keys[0]), at(keys[1]), at(keys[2]), at(keys[3])
		counts[a]++
		counts[b]++
		counts[c]++
		counts[d]++
	}
	for _, key := range keys {
		counts[at(key)]++
	}
}

//go:noinline
func countTwoDigits[K Key](low uint64, shift, digitBits int, keys []K, lower, upper *[maxDigit + 1]uint16) {
	_, _ = lower[0], upper[0]
	mask, scale := uint(1)<<(digitBits&15)-1, uint(1)<<((maxDigitBits-digitBits)&15)
	for _, key := range keys {
		digits := digit(uint64(key), low, shift)
		lower[digits&mask&maxDigit]++
		upper[digits*scale>>maxDigitBits&maxDigit]++
	}
}

// deal moves each key of src to the next place in dst for its digit.
//
//go:noinline
func deal[K Key, Place int | uint16](low uint64, shift int, mask uint, next *[maxDigit + 1]Place, dst, src []K) {
	_ = next[0]
	for _, key := range src {
		d := digit(uint64(key), low, shift) & mask & maxDigit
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
