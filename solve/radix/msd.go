package radix

import (
	"math/bits"

	"github.com/nimsum/nimsum/internal/interval"
)

const (
	bucketKeys = 4000 // an MSD sort aims at buckets of about so many keys
	maxBuckets = 2048
)

// msdSort scatters keys, which lie from low to high, into buckets by their top digit. It sorts
// each bucket while that is in cache.
func (s *Sorter[K]) msdSort(keys []K, low, high K) {
	wanted := interval.Min(2*(len(keys)/bucketKeys), maxBuckets-1)
	shift := bits.Len64(distance(low, high) / uint64(wanted))
	var sizes, next [maxBuckets]int
	histogram(low, shift, sizes[:], keys)
	end := maxInCache // the sort of a bucket may use the spare before this
	for digit, size := range sizes {
		next[digit] = end
		end += size
	}
	spare := s.spare(end)
	scatter(low, shift, next[:], spare, keys)

	rest, first := keys, low>>shift<<shift
	for digit, size := range sizes {
		sorted, bucket := rest[:size], spare[next[digit]-size:next[digit]]
		switch {
		case size > maxInCache:
			copy(sorted, bucket)
		case size <= maxInsertion || s.hasVectorSort():
			copy(sorted, bucket)
			s.sort(sorted)
		default:
			s.bucketSort(sorted, bucket, first, first+(1<<shift-1))
		}
		rest = rest[size:]
		first += 1 << shift
	}
	// The longest buckets come last, as each may need all of the spare.
	for _, size := range sizes {
		if size > maxInCache {
			s.sort(keys[:size])
		}
		keys = keys[size:]
	}
}
