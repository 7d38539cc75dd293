package radix

import (
	"math/bits"

	"github.com/nimsum/nimsum/solve/internal/compat"
)

const (
	maxDigitBits = 11
	maxDigit     = 1<<maxDigitBits - 1
	bucketBits   = 12 // msdSort aims at buckets of 2^bucketBits keys

	// A typical bucket has more keys than this, and is too wide to be dense.
	minTypical     = 1 << (bucketBits - 2)
	minTypicalBits = bucketBits + 4
)

// digitSort sorts keys with exact bounds. Those differ in their top digit, so every
// bucket and every run of ties is smaller than keys, and the recursion ends.
func (s *Sorter[K]) digitSort(keys []K, low, high uint64) {
	switch width := bits.Len64(high - low); {
	case width == 0:
	case len(keys) <= maxInCache:
		s.lsdSort(keys, low, width)
	default:
		s.msdSort(keys, low, width)
	}
}

// msdSort scatters keys into buckets by their top digit, and sorts each bucket while
// it is in cache. The keys' offsets from low have at most width bits.
func (s *Sorter[K]) msdSort(keys []K, low uint64, width int) {
	wantedBits := bits.Len(uint(len(keys))) - bucketBits
	digitBits := compat.Min(wantedBits, compat.Min(width, maxDigitBits))
	shift := width - digitBits
	var next [maxDigit + 1]int
	histogram(low, shift, keys, &next)
	prefixSums(next[:])
	spare := s.spare
	scatter(low, shift, maxDigit, &next, spare, keys)
	start := 0
	for _, end := range &next {
		bucket := keys[start:end]
		copy(bucket, spare[start:]) // its sort needs no more of spare than is now free
		isTypical := minTypical < len(bucket) && len(bucket) <= maxInCache && shift > minTypicalBits
		if isTypical && !s.hasVectorSort() {
			s.lsdSort(bucket, low, shift) // spares the search for its bounds
		} else {
			s.Sort(bucket)
		}
		start = end
		low += 1 << shift
	}
}

// lsdSort orders keys by their top two digits, the lower one first.
// That leaves little or nothing out of order, and the rest is sorted apart.
func (s *Sorter[K]) lsdSort(keys []K, low uint64, width int) {
	digitBits := compat.Min(lsdDigitBits(len(keys)), (width+1)/2)
	shift := width - compat.Min(2*digitBits, width)
	mask := uint(1)<<digitBits - 1

	var lower, upper [maxDigit + 1]uint16
	twoHistograms(low, shift, digitBits, keys, &lower, &upper)
	prefixSums(lower[:mask+1])
	prefixSums(upper[:mask+1])
	scatter(low, shift, mask, &lower, s.spare, keys)
	scatter(low, shift+digitBits, mask, &upper, keys, s.spare[:len(keys)])
	if shift > 0 {
		s.sortTies(keys, low, shift)
	}
}

// lsdDigitBits keeps a histogram in proportion to the n keys that it counts.
func lsdDigitBits(n int) int { return compat.Min(bits.Len(uint(n))+1, maxDigitBits) }

// The loops over keys are functions of their own, which keeps all that they
// need in registers. As the second argument, shift arrives in the one register
// that amd64 can shift by.

//go:noinline
func histogram[K Key](low uint64, shift int, keys []K, counts *[maxDigit + 1]int) {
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
func twoHistograms[K Key](low uint64, shift, digitBits int, keys []K, lower, upper *[maxDigit + 1]uint16) {
	_, _ = lower[0], upper[0] // checks for nil once, outside the loops
	mask := uint(1)<<(digitBits&15) - 1
	// digits*scale>>maxDigitBits is digits>>digitBits, without a second variable shift.
	scale := uint(1) << ((maxDigitBits - digitBits) & 15)
	count := func(key K) {
		digits := digit(uint64(key), low, shift)
		lower[digits&mask&maxDigit]++
		upper[digits*scale>>maxDigitBits&maxDigit]++
	}
	for ; len(keys) > 4; keys = keys[4:] {
		count(keys[0])
		count(keys[1])
		count(keys[2])
		count(keys[3])
	}
	for _, key := range keys {
		count(key)
	}
}

// scatter moves each key of src to the next place in dst for its digit.
//
//go:noinline
func scatter[K Key, Place int | uint16](low uint64, shift int, mask uint, next *[maxDigit + 1]Place, dst, src []K) {
	_ = next[0] // checks for nil once, outside the loops
	move := func(key K) {
		d := digit(uint64(key), low, shift) & mask & maxDigit
		at := next[d]
		next[d] = at + 1
		dst[at] = key
	}
	for ; len(src) > 4; src = src[4:] {
		move(src[0])
		move(src[1])
		move(src[2])
		move(src[3])
	}
	for _, key := range src {
		move(key)
	}
}

// sortTies finishes keys that are in order but for their lowest shift bits.
func (s *Sorter[K]) sortTies(keys []K, low uint64, shift int) {
	top := func(i int) uint64 { return (uint64(keys[i]) - low) >> (shift & 63) }
	for i := 1; i < len(keys); i++ {
		if keys[i] >= keys[i-1] {
			continue
		}
		tie, start := top(i), i-1
		for start > 0 && top(start-1) == tie {
			start--
		}
		for i < len(keys) && top(i) == tie {
			i++
		}
		s.Sort(keys[start:i])
	}
}

// prefixSums replaces each count by the sum of those before it.
func prefixSums[Count int | uint16](counts []Count) {
	var sum Count
	for i, count := range counts {
		counts[i] = sum
		sum += count
	}
}

func digit(key, low uint64, shift int) uint { return uint((key - low) >> (shift & 63)) }
