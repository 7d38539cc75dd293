// Package radix sorts 32- and 64-bit integers, signed or unsigned, in O(n) time.
// Sort orders the keys themselves, and Order the items that they belong to.
// A Sorter does both without allocating.
package radix

import (
	"unsafe"

	"github.com/nimsum/nimsum/internal/interval"
)

// Key is a type that can be sorted.
type Key interface {
	~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64
}

// Sort puts keys in increasing order. For more than 24 keys it may allocate, in
// proportion to their number.
func Sort[K Key](keys []K) { new(Sorter[K]).sort(keys) }

// A Sorter keeps its scratch space from call to call. The zero value is ready to use,
// by one goroutine at a time.
//
// It keeps up to 1 MiB whatever the keys. Unless they have 32 bits and the processor has
// AVX2, it also keeps a buffer half as long again as the longest slice sorted so far, with
// up to 4 MiB more to align it to huge pages. AppendOrder sorts a slice of ints.
type Sorter[K Key] struct {
	// No field depends on K, so a Sorter can be converted to one of other keys.
	maxSorted  int // the most keys that Sort has room for
	maxOrdered int // and AppendOrder
	memory     []uint64
	tables     []uint16
	//lint:ignore U1000 the portable build has no use for it
	vector vectorScratch
}

const (
	maxInsertion = 24      // the most keys for an insertion sort
	maxInCache   = 1 << 15 // the most keys for a bucket sort
)

// Sort puts keys in increasing order, by a method that suits their number and
// range. It allocates only when s has not yet sorted as many keys.
func (s *Sorter[K]) Sort(keys []K) {
	if len(keys) > maxInsertion && len(keys) > s.maxSorted {
		s.maxSorted = s.reserve(len(keys))
	}
	s.sort(keys)
}

// sort allocates what its methods need, unless that has been reserved.
func (s *Sorter[K]) sort(keys []K) {
	switch {
	case len(keys) < minVectorSort:
		insertionSort(keys)
	case s.sortPresorted(keys):
	case s.vectorSort(keys):
	default:
		low, high := interval.Bounds(keys)
		s.portableSort(keys, low, high, maxQuickSplits)
	}
}

// portableSort sorts keys that lie from low to high. It may take so many steps of quicksort.
func (s *Sorter[K]) portableSort(keys []K, low, high K, splits int) {
	switch n, spread := len(keys), distance(low, high); {
	case n <= maxInsertion:
		insertionSort(keys)
	case hasFewValues(n, spread):
		s.countingSort(keys, low, int(spread))
	case splits > 0 && isSkewed(keys, spread):
		s.quicksort(keys, low, high, splits-1)
	case n > maxInCache:
		s.msdSort(keys, low, high)
	default:
		spare := s.spare(n)
		copy(spare, keys)
		s.bucketSort(keys, spare, low, high)
	}
}

// distance returns high - low, which a uint64 holds for any two keys in order.
func distance[K Key](low, high K) uint64 { return uint64(high) - uint64(low) }

func bitsOf[K Key]() int { return 8 * int(unsafe.Sizeof(K(0))) }
