package radix

import (
	"unsafe"

	"github.com/nimsum/nimsum/solve/internal/compat"
)

// bucketSort is lsdSort for a typical bucket of an MSD sort, whose keys agree in all but their
// lowest width bits. With no offset to take, and digits of full size, its loops do less.
func (s *Sorter[K]) bucketSort(keys []K, width int) {
	tieBits := width - compat.Min(width, 2*maxDigitBits)
	lower := K(1) << (bitsOf[K]() - tieBits - maxDigitBits)
	upper := K(1) << (bitsOf[K]() - tieBits - 2*maxDigitBits)

	var nextLower, nextUpper lsdTable
	twoFullHistograms(keys, upper, &nextLower, &nextUpper)
	nextLower.prefixSums()
	nextUpper.prefixSums()
	spare := s.spare(len(keys))
	scatterByFullDigit(spare, keys, lower, &nextLower)
	scatterByFullDigit(keys, spare, upper, &nextUpper)
	if tieBits > 0 {
		s.sortTies(keys, 0, tieBits)
	}
}

//go:noinline
func twoFullHistograms[K Key](keys []K, upper K, byLower, byUpper *lsdTable) {
	_, _ = byLower[0], byUpper[0]
	toBottom := 8*unsafe.Sizeof(upper) - 2*maxDigitBits
	for ; len(keys) > 4; keys = keys[4:] {
		a, b := uint(keys[0]*upper>>toBottom), uint(keys[1]*upper>>toBottom)
		c, d := uint(keys[2]*upper>>toBottom), uint(keys[3]*upper>>toBottom)
		byLower[a&maxDigit]++
		byLower[b&maxDigit]++
		byLower[c&maxDigit]++
		byLower[d&maxDigit]++
		byUpper[a>>maxDigitBits&maxDigit]++
		byUpper[b>>maxDigitBits&maxDigit]++
		byUpper[c>>maxDigitBits&maxDigit]++
		byUpper[d>>maxDigitBits&maxDigit]++
	}
	for _, key := range keys {
		digits := uint(key * upper >> toBottom)
		byLower[digits&maxDigit]++
		byUpper[digits>>maxDigitBits&maxDigit]++
	}
}

//go:noinline
func scatterByFullDigit[K Key](dst, src []K, factor K, next *lsdTable) {
	_ = next[0]
	toBottom := 8*unsafe.Sizeof(factor) - maxDigitBits
	for ; len(src) > 4; src = src[4:] {
		a, b, c, d := src[0], src[1], src[2], src[3]
		dst[next.take(uint(a*factor>>toBottom)&maxDigit)] = a
		dst[next.take(uint(b*factor>>toBottom)&maxDigit)] = b
		dst[next.take(uint(c*factor>>toBottom)&maxDigit)] = c
		dst[next.take(uint(d*factor>>toBottom)&maxDigit)] = d
	}
	for _, key := range src {
		dst[next.take(uint(key*factor>>toBottom)&maxDigit)] = key
	}
}

// prefixSums replaces each count by the sum of those before it. It is SWAR on four counts,
// whose loads and stores the compiler joins.
func (t *lsdTable) prefixSums() {
	const eachLane = 0x0001_0001_0001_0001
	var before uint64 // the sum so far, in each lane
	for c := t[:]; len(c) >= 4; c = c[4:] {
		counts := uint64(c[0]) | uint64(c[1])<<16 | uint64(c[2])<<32 | uint64(c[3])<<48
		sums := counts * eachLane // each lane has its own count and those before it
		places := before + sums<<16
		before += sums >> 48 * eachLane
		c[0], c[1] = uint16(places), uint16(places>>16)
		c[2], c[3] = uint16(places>>32), uint16(places>>48)
	}
}
