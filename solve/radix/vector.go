//go:build (amd64 || arm64) && !purego

package radix

import (
	"math"
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/interval"
)

// The vector sort is a radix sort in two passes. The first splits a long slice by its
// keys' top digits, into parts that fit in cache. The second scatters a part into
// columns (columns.go). Columns need evenly spread keys (even.go), so each architecture's
// sortUnsigned has a way out for the others.

type vectorScratch struct {
	columns columnScratch
	dense   denseScratch
}

func (*Sorter[K]) hasVectorSort() bool { return bitsOf[K]() == 32 && codepath.HasKernels() }

// reserveVector makes room for a vector sort of any n keys, or of their offsets. It reports
// whether that is all the room that they need.
func (s *Sorter[K]) reserveVector(n int) bool {
	if codepath.HasKernels() {
		s.vector.reserve(n)
	}
	enough := s.hasVectorSort() && hasPartitions
	if enough {
		s.spare(min(n, maxColumnKeys))
	}
	return enough
}

func (v *vectorScratch) reserve(n int) {
	if n > maxWithoutScratch {
		v.columns.reserve(n)
		v.dense.reserve(n)
	}
}

// vectorSort sorts keys, and reports true, if there are vector kernels.
func (s *Sorter[K]) vectorSort(keys []K) bool {
	if !codepath.HasKernels() {
		return false
	}
	if bitsOf[K]() == 64 {
		s.sortLongKeys(keys)
		return true
	}
	unsigned := *(*[]uint32)(unsafe.Pointer(&keys))
	isSigned := ^K(0) < 0
	if isSigned {
		flipSigns(unsigned)
	}
	s.vector.reserve(len(keys))
	sortUnsigned((*Sorter[uint32])(s), unsigned)
	if isSigned {
		flipSigns(unsigned)
	}
	return true
}

// sortLongKeys sorts 64-bit keys as 32-bit offsets from the least, if that opens the way to
// the kernels, which nearly halves the time. The offsets take the front half of
// the keys' own memory.
func (s *Sorter[K]) sortLongKeys(keys []K) {
	low, high := interval.Bounds(keys)
	spread := distance(low, high)
	if len(keys) <= maxInsertion || spread > math.MaxUint32 || hasFewValues(len(keys), spread) {
		s.portableSort(keys, low, high, maxQuickSplits)
		return
	}
	offsets := unsafe.Slice((*uint32)(unsafe.Pointer(&keys[0])), len(keys))
	for i, key := range keys {
		offsets[i] = uint32(key - low)
	}
	(*Sorter[uint32])(s).vectorSort(offsets)
	for i := len(keys) - 1; i >= 0; i-- { // backwards, so as to overwrite no offset too soon
		keys[i] = low + K(offsets[i])
	}
}

// flipSigns maps the order of signed keys to that of unsigned ones, and back.
func flipSigns(keys []uint32) {
	for i := range keys {
		keys[i] ^= 1 << 31
	}
}

// A span is the bounds of some keys, both included.
type span struct{ low, high uint32 }

// scale cuts s into equal slices. A key's slice is then (key-low) * scale >> 32.
func (s span) scale(slices int) uint64 { return uint64(slices) << 32 / (uint64(s.high-s.low) + 1) }

// vectorBounds returns the least and greatest of 16 keys or more.
func vectorBounds(keys []uint32) span {
	all := span{keys[0], keys[0]}
	for len(keys) > 0 {
		size := callSize(len(keys))
		low, high := boundsVector(keys[:size])
		all = span{min(all.low, low), max(all.high, high)}
		keys = keys[size:]
	}
	return all
}

//go:noescape
func boundsVector(keys []uint32) (low, high uint32)

const (
	minCall = 64
	// maxCall bounds the keys in one call of a kernel, because the runtime cannot
	// preempt assembly.
	maxCall = 32 << 10
)

// callSize returns how many of n keys go to the next call of a kernel. It leaves a
// multiple of minCall.
func callSize(n int) int {
	if n <= maxCall {
		return n
	}
	return maxCall - minCall + n%minCall
}
