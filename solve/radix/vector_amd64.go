//go:build !purego

package radix

import (
	"sync"
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
)

const minVectorSort = 9

// vectorSort sorts 32-bit keys in place with AVX2, and reports whether it could.
func (s *Sorter[K]) vectorSort(keys []K) bool {
	if unsafe.Sizeof(keys[0]) != 4 || !codepath.Has(codepath.AVX2) {
		return false
	}
	if isSorted(keys) {
		return true
	}
	plain, signed := unsafe.Slice((*uint32)(unsafe.Pointer(&keys[0])), len(keys)), ^K(0) < 0
	if signed {
		flipSigns(plain)
	}
	tablesOnce.Do(makeTables)
	if len(plain) <= maxNetwork {
		networkSort(plain, len(plain))
	} else {
		low, high := boundsAVX2(plain)
		halve(plain, len(plain), low, high, s.seen)
	}
	if signed {
		flipSigns(plain)
	}
	return true
}

// halve sorts keys[:n], which lie from low to high and are below all the keys
// after them. It is a radix sort in base two: each step splits the range in the
// middle, until a part is dense or short. seen is nil once keys have repeated.
func halve(keys []uint32, n int, low, high uint32, seen []uint64) {
	for n > maxNetwork {
		if low == high {
			return
		}
		if spread := uint64(high - low); seen != nil && spread < maxByteMap && isDense(n, spread) {
			if byteMapSort(keys[:n], low, seen[:spread/64*8+8]) {
				return
			}
			seen = nil
		}
		middle := low + (high-low)/2 + 1
		below := partition(keys[:n], middle)
		if below == 0 || below == n {
			low, high = boundsAVX2(keys[:n])
			continue
		}
		halve(keys, below, low, middle-1, seen)
		keys, n, low = keys[below:], n-below, middle
	}
	networkSort(keys, n)
}

// stride is how many keys partitionAVX2 reads at a time.
const stride = 64

// partition moves the keys below middle to the front, and counts them. There
// must be two strides of keys or more, all within 2^31 of middle.
func partition(keys []uint32, middle uint32) int {
	// Setting both ends aside makes the room to work in place.
	var aside [3*stride + 16]uint32
	back := stride + len(keys)%stride
	copy(aside[:stride], keys)
	copy(aside[stride:], keys[len(keys)-back:])
	if codepath.Has(codepath.AVX512) {
		return partitionAVX512(keys, aside[:stride+back], middle)
	}
	return partitionAVX2(keys, aside[:stride+back], middle)
}

// maxByteMap is the size of the largest byte map, which should stay in the
// first-level cache.
const maxByteMap = 32 << 10

// byteMapSort is bitmapSort, but marks each key with a whole byte of seen, which
// takes a plain store. len(seen) must be a multiple of eight.
func byteMapSort(keys []uint32, low uint32, seen []uint64) bool {
	for i := range seen {
		seen[i] = 0
	}
	if markAVX2(seen, keys, low) < len(keys) {
		return false
	}
	seen = seen[:len(seen)/8]
	var n, words int
	if codepath.Has(codepath.AVX512VBMI2) {
		n, words = listMarksAVX512(keys, seen, low)
	} else {
		n, words = listMarksAVX2(keys, seen, low)
	}
	listMarks(keys[n:], seen[words:], uint64(low)+64*uint64(words))
	return true
}

var tablesOnce sync.Once

func makeTables() {
	planRuns()
	listSetBitsFirst()
}

// setBitsFirst gives, for each byte, the positions of its ones and then those
// of its zeros.
var setBitsFirst [256][8]uint8

func listSetBitsFirst() {
	for b := range setBitsFirst {
		list := setBitsFirst[b][:0]
		for _, mask := range [...]int{b, ^b} {
			for i := uint8(0); i < 8; i++ {
				if mask>>i&1 != 0 {
					list = append(list, i)
				}
			}
		}
	}
}

func flipSigns(keys []uint32) {
	for i := range keys {
		keys[i] ^= 1 << 31
	}
}

// boundsAVX2 returns the least and greatest of 16 keys or more.
//
//go:noescape
func boundsAVX2(keys []uint32) (low, high uint32)

// partitionAVX2 is partition, once the first stride and the last keys are aside.
// It reads up to a vector past the end of aside.
//
//go:noescape
func partitionAVX2(keys, aside []uint32, middle uint32) int

//go:noescape
func partitionAVX512(keys, aside []uint32, middle uint32) int

// markAVX2 marks eight keys or more in a byte map, packs that in place into a
// bitmap, and counts the marks.
//
//go:noescape
func markAVX2(seen []uint64, keys []uint32, low uint32) int

// listMarksAVX2 is listMarks for as many words as leave room in keys for its
// stores to overhang. It returns how many keys and words it did.
//
//go:noescape
func listMarksAVX2(keys []uint32, seen []uint64, low uint32) (n, words int)

//go:noescape
func listMarksAVX512(keys []uint32, seen []uint64, low uint32) (n, words int)
