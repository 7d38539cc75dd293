package radix

import (
	"math"
	"unsafe"
)

// suitsOffsets reports whether n keys at most spread apart gain by sortAsOffsets.
// It halves the memory that they move through, and opens the way to the vector kernels.
func (s *Sorter[K]) suitsOffsets(n int, spread uint64) bool {
	if bitsOf[K]() == 32 || spread > math.MaxUint32 {
		return false
	}
	return n > maxInCache || (*Sorter[uint32])(s).hasVectorSort()
}

// sortAsOffsets sorts 64-bit keys as 32-bit offsets from low, the greatest of which is
// spread. The offsets take the front half of the keys' own memory.
func (s *Sorter[K]) sortAsOffsets(keys []K, low K, spread uint32) {
	offsets := unsafe.Slice((*uint32)(unsafe.Pointer(&keys[0])), len(keys))
	for i, key := range keys {
		offsets[i] = uint32(key - low)
	}
	narrow := (*Sorter[uint32])(s)
	if !narrow.vectorSort(offsets) {
		narrow.boundedSort(offsets, 0, spread)
	}
	for i := len(keys) - 1; i >= 0; i-- { // backwards, so as to overwrite no offset too soon
		keys[i] = low + K(offsets[i])
	}
}
