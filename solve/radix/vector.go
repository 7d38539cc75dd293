//go:build (amd64 || arm64) && !purego

package radix

import (
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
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

// reserveVector makes room for a vector sort of any n keys, or of their offsets. It returns
// how long a spare they may need.
func (s *Sorter[K]) reserveVector(n int) (needsSpare int) {
	if codepath.HasKernels() {
		s.vector.reserve(n)
	}
	if !s.hasVectorSort() {
		return portableSpare(n)
	}
	return vectorSpare(n)
}

func (v *vectorScratch) reserve(n int) {
	if n > maxWithoutScratch {
		v.columns.reserve(n)
		v.dense.reserve(n)
	}
}

// vectorSort sorts 32-bit keys with the vector kernels, and reports whether it could.
func (s *Sorter[K]) vectorSort(keys []K) bool {
	if !s.hasVectorSort() {
		return false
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

// flipSigns maps the order of signed keys to that of unsigned ones, and back.
func flipSigns(keys []uint32) {
	for i := range keys {
		keys[i] ^= 1 << 31
	}
}

// A span is the bounds of some keys, both included.
type span struct{ low, high uint32 }

// A slicer cuts a span into equal slices. A key's slice is its digit.
type slicer struct {
	low   uint32
	scale uint64 // slices for each value of the span, times 2^32
}

func (s span) slicer(slices int) slicer {
	values := uint64(s.high-s.low) + 1
	return slicer{s.low, uint64(slices) << 32 / values}
}

func (s slicer) sliceOf(key uint32) uint64 { return uint64(key-s.low) * s.scale >> 32 }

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
