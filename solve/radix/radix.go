// Package radix sorts 32- and 64-bit integers, signed or unsigned, in scratch
// space that the caller keeps.
package radix

import "math/bits"

// Key is a type that can be sorted.
type Key interface {
	~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64
}

// A Sorter holds scratch space: 128 KiB, and up to as much again as the most keys
// that it has sorted. The zero value is ready to use, by one goroutine at a time.
type Sorter[K Key] struct {
	spare []K
	seen  []uint64
}

const (
	maxInsertion = 24      // the most keys for an insertion sort
	maxInCache   = 1 << 15 // the most keys that are sorted without a split
)

// Sort puts keys in increasing order, by a method that suits their number and
// range. It takes O(n) time, and allocates only when s has not yet sorted as
// many keys.
func (s *Sorter[K]) Sort(keys []K) {
	if len(keys) < minVectorSort {
		insertionSort(keys)
		return
	}
	if s.seen == nil {
		s.seen = make([]uint64, bitmapWords) // its pages cost nothing until they are touched
	}
	if s.vectorSort(keys) {
		return
	}
	if size := len(keys); size > len(s.spare) {
		s.spare = make([]K, size+size/8+256) // so that slowly growing inputs do not allocate each time
	}
	s.sort(keys)
}

func (s *Sorter[K]) sort(keys []K) {
	if len(keys) <= maxInsertion {
		insertionSort(keys)
		return
	}
	if isSorted(keys) {
		return
	}
	_, top, tried := smallBounds(keys)
	if tried && bitmapSort(keys, 0, s.seen[:top/64+1]) {
		return
	}
	// With exact bounds, the least and greatest key differ in their top digit.
	// So every bucket is smaller than keys, and the recursion ends.
	low, high := bounds(keys)
	spread := high - low
	switch {
	case !tried && isDense(len(keys), spread) && bitmapSort(keys, low, s.seen[:spread/64+1]):
	case len(keys) > maxInCache:
		s.split(keys, low, bits.Len64(spread))
	default:
		s.sortByTwoDigits(keys, low, bits.Len64(spread))
	}
}

func isSorted[K Key](keys []K) bool {
	for ; len(keys) > 4; keys = keys[4:] {
		if keys[1] < keys[0] || keys[2] < keys[1] || keys[3] < keys[2] || keys[4] < keys[3] {
			return false
		}
	}
	for i := 1; i < len(keys); i++ {
		if keys[i] < keys[i-1] {
			return false
		}
	}
	return true
}

// bounds returns the least and greatest key. A uint64 holds the difference of
// any two keys, so the methods all work on a key's offset from the least.
func bounds[K Key](keys []K) (least, greatest uint64) {
	low, high := keys[len(keys)-1], keys[len(keys)-1]
	for i := 1; i < len(keys); i += 2 {
		a, b := keys[i-1], keys[i]
		if a > b {
			a, b = b, a
		}
		if a < low {
			low = a
		}
		if b > high {
			high = b
		}
	}
	return uint64(low), uint64(high)
}

// insertionSort carries each key all the way down, which takes more steps than
// stopping early but leaves no branch to mispredict.
func insertionSort[K Key](keys []K) {
	for i := 1; i < len(keys); i++ {
		carried := keys[i]
		for j := i; j > 0; j-- {
			larger := keys[j-1]
			if larger < carried {
				larger, carried = carried, larger
			}
			keys[j] = larger
		}
		keys[0] = carried
	}
}
