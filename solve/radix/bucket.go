package radix

import "unsafe"

// bucketSort is lsdSort for a typical bucket of an MSD sort, whose keys agree in all but their
// lowest width bits. With no offset to take, and digits of full size, its loops do less.
func (s *Sorter[K]) bucketSort(keys []K, width int) {
	tieBits := 0
	if width > 2*maxDigitBits {
		tieBits = width - 2*maxDigitBits
	}
	lower := K(1) << (bitsOf[K]() - tieBits - maxDigitBits)
	upper := K(1) << (bitsOf[K]() - tieBits - 2*maxDigitBits)

	var nextLower, nextUpper lsdTable
	twoFullHistograms(keys, upper, &nextLower, &nextUpper)
	twoPrefixSums(&nextLower, &nextUpper, 1)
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
