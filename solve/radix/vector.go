//go:build !purego

package radix

import (
	"sync"
	"unsafe"
)

const (
	minVectorSort = 9
	// maxCall bounds the keys in one call of a kernel, because the runtime cannot
	// preempt assembly.
	maxCall = 16 << 10
)

// vectorSort sorts 32-bit keys with the vector kernels, and reports whether it could.
func (s *Sorter[K]) vectorSort(keys []K) bool {
	if unsafe.Sizeof(keys[0]) != 4 || !hasPartitions() {
		return false
	}
	tablesOnce.Do(makeTables)
	plain, signed := *(*[]uint32)(unsafe.Pointer(&keys)), ^K(0) < 0
	if signed {
		flipSigns(plain)
	}
	if len(plain) <= maxNetwork {
		networkSort(plain, plain)
	} else {
		spare := *(*[]uint32)(unsafe.Pointer(&s.spare))
		var whole part
		whole.low, whole.high = vectorBounds(plain)
		s.vector.partitionSort(plain, plain, spare, whole)
	}
	if signed {
		flipSigns(plain)
	}
	return true
}

var tablesOnce sync.Once

func flipSigns(keys []uint32) {
	for i := range keys {
		keys[i] ^= 1 << 31
	}
}

// vectorBounds returns the least and greatest of minCall keys or more.
func vectorBounds(keys []uint32) (low, high uint32) {
	for low, high = keys[0], keys[0]; len(keys) > 0; {
		size := callSize(len(keys))
		least, greatest := boundsVector(keys[:size])
		low, high, keys = min(low, least), max(high, greatest), keys[size:]
	}
	return low, high
}

const minCall = 64

// callSize returns how many of n keys go to the next call of a kernel. It leaves a
// multiple of minCall.
func callSize(n int) int {
	if n <= maxCall {
		return n
	}
	return maxCall - minCall + n%minCall
}
