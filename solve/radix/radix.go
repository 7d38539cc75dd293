// Package radix sorts 32- and 64-bit integers, signed or unsigned, in O(n) time.
// Use Sort once, and a Sorter to sort many slices without allocating.
package radix

import (
	"github.com/nimsum/nimsum/solve/internal/compat"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

// Key is a type that can be sorted.
type Key interface {
	~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64
}

// Sort puts keys in increasing order. For more than 24 keys it may allocate, in
// proportion to their number.
func Sort[K Key](keys []K) { new(Sorter[K]).Sort(keys) }

// A Sorter keeps its scratch space from call to call. The zero value is ready to use,
// by one goroutine at a time.
//
// It keeps up to 750 KiB whatever the keys. Unless they have 32 bits and the processor
// has AVX2, it also keeps a buffer an eighth longer than the longest slice sorted so
// far, with up to 4 MiB more to align it to huge pages.
type Sorter[K Key] struct {
	reserved int // the most keys that there is room for
	spare    []K
	bitmap   []uint64
	//lint:ignore U1000 the portable build has no use for it
	vector vectorScratch
}

const (
	maxInsertion = 24      // the most keys for an insertion sort
	maxInCache   = 1 << 15 // the most keys for an LSD sort
)

// Sort puts keys in increasing order, by a method that suits their number and
// range. It allocates only when s has not yet sorted as many keys.
func (s *Sorter[K]) Sort(keys []K) {
	if len(keys) > maxInsertion && len(keys) > s.reserved {
		s.reserve(len(keys) + len(keys)/8) // so that slowly growing inputs do not allocate each time
	}
	switch {
	case len(keys) < minVectorSort:
		insertionSort(keys)
	case sortMonotone(keys):
	case s.vectorSort(keys): // 32-bit keys, where there are vector kernels
	case len(keys) <= maxInsertion:
		insertionSort(keys)
	default:
		s.scalarSort(keys)
	}
}

// scalarSort is the choice of method in portable Go.
func (s *Sorter[K]) scalarSort(keys []K) {
	top, denseFromZero := denseBound(keys)
	if denseFromZero && s.bitmapSort(keys, 0, top) {
		return
	}
	low, high := bounds(keys)
	denseElsewhere := !denseFromZero && isDense(len(keys), high-low)
	if denseElsewhere && s.bitmapSort(keys, low, high-low) {
		return
	}
	s.sparseSort(keys, low, high)
}

// sparseSort sorts keys that suit no bitmap, given the least and the greatest.
func (s *Sorter[K]) sparseSort(keys []K, low, high uint64) {
	if isSkewed(keys, high-low) {
		s.quicksort(keys, K(low), K(high), maxQuickSplits)
	} else {
		s.digitSort(keys, low, high)
	}
}

// reserve makes room for any n keys. Pages cost nothing until they are touched.
func (s *Sorter[K]) reserve(n int) {
	s.reserved = n
	if size := s.reserveVector(n); size > len(s.spare) {
		s.spare = grow.New[K](size)[:size]
	}
	const fillsBitmap = 64*bitmapWords/denseSpread + 1 // keys that may need the largest bitmap
	words := compat.Min(n, fillsBitmap)*denseSpread/64 + 1
	if words > len(s.bitmap) {
		s.bitmap = make([]uint64, words)
	}
}
