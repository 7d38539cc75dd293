package radix

import (
	"math/bits"
	"unsafe"

	"github.com/nimsum/nimsum/solve/internal/compat"
)

const (
	maxDigitBits = 11
	maxDigit     = 1<<maxDigitBits - 1
)

// An lsdTable has a count, or a next place, for each value of a digit.
type lsdTable [maxDigit + 1]uint16

// lsdSort sorts keys whose offsets from low have at most width bits. It orders them by their
// top two digits, the lower one first. That leaves little or nothing out of order, and the
// rest is sorted apart.
func (s *Sorter[K]) lsdSort(keys []K, low K, width int) {
	digitBits := compat.Min(lsdDigitBits(len(keys)), (width+1)/2)
	tieBits := width - compat.Min(2*digitBits, width)

	// Multiplying an offset by a digit's factor moves that digit to the top. A constant shift
	// then finds it, which is cheaper than a variable one. A digit of fewer than maxDigitBits
	// uses only every so many entries of its table.
	lower := K(1) << (bitsOf[K]() - tieBits - digitBits)
	upper := K(1) << (bitsOf[K]() - tieBits - 2*digitBits)
	mask := ^K(0) << (bitsOf[K]() - digitBits)
	stride := uint(1) << (maxDigitBits - digitBits)

	var nextLower, nextUpper lsdTable
	twoHistograms(keys, low, lower, upper, mask, &nextLower, &nextUpper)
	twoPrefixSums(&nextLower, &nextUpper, stride)
	spare := s.spare(len(keys))
	scatterByDigit(spare, keys, low, lower, mask, &nextLower)
	scatterByDigit(keys, spare, low, upper, mask, &nextUpper)
	if tieBits > 0 {
		s.sortTies(keys, low, tieBits)
	}
}

// lsdDigitBits keeps a histogram in proportion to the n keys that it counts.
func lsdDigitBits(n int) int { return compat.Min(bits.Len(uint(n))+1, maxDigitBits) }

// The loops over keys are functions of their own, which keeps all that they need in
// registers. They use no closure, because Go 1.18 would not inline it.

//go:noinline
func twoHistograms[K Key](keys []K, low, lower, upper, mask K, byLower, byUpper *lsdTable) {
	_, _ = byLower[0], byUpper[0] // checks for nil once, outside the loop
	toBottom := 8*unsafe.Sizeof(low) - maxDigitBits
	for _, key := range keys {
		offset := key - low
		byLower[uint(offset*lower&mask>>toBottom)&maxDigit]++
		byUpper[uint(offset*upper&mask>>toBottom)&maxDigit]++
	}
}

// twoPrefixSums replaces each count by the sum of those before it.
func twoPrefixSums(a, b *lsdTable, stride uint) {
	var sumA, sumB uint16
	for i := uint(0); i <= maxDigit; i += stride {
		a[i], sumA = sumA, sumA+a[i]
		b[i], sumB = sumB, sumB+b[i]
	}
}

// scatterByDigit moves each key of src to the next place in dst for its digit.
//
//go:noinline
func scatterByDigit[K Key](dst, src []K, low, factor, mask K, next *lsdTable) {
	_ = next[0]
	toBottom := 8*unsafe.Sizeof(low) - maxDigitBits
	for _, key := range src {
		dst[next.take(uint((key-low)*factor&mask>>toBottom)&maxDigit)] = key
	}
}

// take returns the next place for a digit, and moves that on.
func (t *lsdTable) take(digit uint) uint16 {
	place := t[digit]
	t[digit] = place + 1
	return place
}

// sortTies finishes keys that are in order but for the lowest tieBits of their offsets.
func (s *Sorter[K]) sortTies(keys []K, low K, tieBits int) {
	for i := ascendingRun(keys); i < len(keys); i += ascendingRun(keys[i:]) {
		tie, start := (keys[i]-low)>>tieBits, i-1
		for start > 0 && (keys[start-1]-low)>>tieBits == tie {
			start--
		}
		for i+1 < len(keys) && (keys[i+1]-low)>>tieBits == tie {
			i++
		}
		s.sort(keys[start : i+1])
	}
}
