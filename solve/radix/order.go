package radix

import (
	"math/bits"

	"github.com/nimsum/nimsum/internal/interval"
)

// Order returns the indexes that put keys in increasing order. Equal keys keep their order,
// and keys itself is not changed.
func Order[K Key](keys []K) []int {
	order := make([]int, len(keys))
	fillOrder(new(Sorter[int]), order, keys)
	return order
}

// AppendOrder appends Order(keys) to dst. It allocates only when dst lacks the room, or
// s has not yet ordered as many keys. dst must not share memory with keys.
func (s *Sorter[K]) AppendOrder(dst []int, keys []K) []int {
	ints := (*Sorter[int])(s)
	if len(keys) > maxInsertion && len(keys) > s.maxOrdered {
		s.maxOrdered = ints.reserve(len(keys))
	}
	start := len(dst)
	if cap(dst)-start < len(keys) {
		dst = append(dst, make([]int, len(keys))...)
	}
	dst = dst[:start+len(keys)]
	fillOrder(ints, dst[start:], keys)
	return dst
}

func fillOrder[K Key](s *Sorter[int], order []int, keys []K) {
	if len(keys) == 0 {
		return
	}
	for i := range order {
		order[i] = i
	}
	low, high := interval.Bounds(keys)
	sortIndexes(s, order, keys, low, high)
}

// sortIndexes sorts indexes by their keys, which lie from low to high. Each index gets its
// key's offset from low packed above it, so that sorting the ints sorts by both. If the
// offsets are too wide they lose their low bits, and each run of ties is sorted again.
func sortIndexes[K Key](s *Sorter[int], indexes []int, keys []K, low, high K) {
	indexBits := bits.Len(uint(len(keys) - 1))
	offsetBits := bits.UintSize - 1 - indexBits
	dropped := 0
	if width := bits.Len64(distance(low, high)); width > offsetBits {
		dropped = width - offsetBits
	}
	for i, index := range indexes {
		offset := (uint64(keys[index]) - uint64(low)) >> (dropped & 63)
		indexes[i] = int(offset)<<(indexBits&63) | index
	}
	s.sort(indexes)

	indexMask := 1<<indexBits - 1
	if dropped == 0 {
		for i := range indexes {
			indexes[i] &= indexMask
		}
		return
	}
	for start := 0; start < len(indexes); {
		lastOfTie, end := indexes[start]|indexMask, start
		for ; end < len(indexes) && indexes[end] <= lastOfTie; end++ {
			indexes[end] &= indexMask
		}
		if ties := indexes[start:end]; len(ties) > 1 {
			least, greatest := boundsAt(keys, ties)
			sortIndexes(s, ties, keys, least, greatest)
		}
		start = end
	}
}

// boundsAt returns the least and greatest of the keys at indexes.
func boundsAt[K Key](keys []K, indexes []int) (low, high K) {
	low, high = keys[indexes[0]], keys[indexes[0]]
	for _, index := range indexes {
		if keys[index] < low {
			low = keys[index]
		}
		if keys[index] > high {
			high = keys[index]
		}
	}
	return low, high
}
