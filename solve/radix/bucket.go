package radix

import (
	"math/bits"

	"github.com/nimsum/nimsum/internal/interval"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

// A bucket sort scatters keys by their top digit, into about as many buckets as there are
// keys. Most buckets then hold one key or none, so an insertion sort has little left to do.

// crowd is how many keys in one bucket are too many for that insertion sort.
const crowd = 16

// bucketSort sorts the keys of src, which lie from low to high, into dst. It takes from 3 to
// maxInCache keys, and may reorder src.
func (s *Sorter[K]) bucketSort(dst, src []K, low, high K) {
	shift := bits.Len64(distance(low, high) / uint64(len(src)*3/2))
	top := int(high>>shift-low>>shift) | 3 // the last bucket; places takes them by fours
	width := bits.Len(uint(top))
	s.tables = grow.Resized(s.tables, 2<<width)
	byTop, byLower := s.tables[:1<<width], s.tables[1<<width:]

	// Where the keys crowd, a first scatter by the next digit makes this an LSD sort.
	tieBits := shift
	if places(low, shift, byTop, top, src) >= crowd {
		tieBits -= interval.Min(shift, width)
		places(0, tieBits, byLower, 1<<width-1, src)
		scatter(0, tieBits, byLower, dst, src)
		copy(src, dst)
	}
	scatter(low, shift, byTop, dst, src)

	// A crowd that is left agrees in all but its tieBits, and is sorted apart.
	insertionSort(dst[:3])
	for at := insertNearby(dst, 3); at < len(dst); at = insertNearby(dst, at) {
		tie, start := dst[at]>>tieBits, at
		for start > 0 && dst[start-1]>>tieBits == tie {
			start--
		}
		for at < len(dst) && dst[at]>>tieBits == tie {
			at++
		}
		s.sort(dst[start:at])
	}
}

// places sets table to the first place of each digit up to top. It returns the OR of
// the digits' counts, which is at least the greatest.
func places[K Key](low K, shift int, table []uint16, top int, keys []K) uint16 {
	counts := grow.Zeroed(table, top+1)
	histogram(low, shift, table, keys)

	// The prefix sums are SWAR on four counts, whose loads and stores the compiler joins.
	const eachLane = 0x0001_0001_0001_0001
	var before, all uint64 // in each lane, the sum so far and the OR
	for i := 0; i < len(counts)-3; i += 4 {
		c := counts[i : i+4]
		four := uint64(c[0]) | uint64(c[1])<<16 | uint64(c[2])<<32 | uint64(c[3])<<48
		all |= four
		sums := four * eachLane // each lane has its own count and those before it
		first := before + sums<<16
		before += sums >> 48 * eachLane
		c[0], c[1] = uint16(first), uint16(first>>16)
		c[2], c[3] = uint16(first>>32), uint16(first>>48)
	}
	return uint16(all | all>>16 | all>>32 | all>>48)
}

// insertNearby is an insertion sort of the keys from index from on, which must be 3 or more.
// The two greatest keys so far stay in registers, so only a key that sinks further takes a
// branch. If one sinks past a crowd, it stops and returns the index that the key had.
//
//go:noinline
func insertNearby[K Key](keys []K, from int) int {
	third, second, last := keys[from-3], keys[from-2], keys[from-1]
	unsorted := keys[from:]
	thirds := keys[from-2:][:len(unsorted)]
	for i, key := range unsorted {
		key, last = minMax(key, last)
		key, second = minMax(key, second)
		if key >= third {
			thirds[i], third = key, key
			continue
		}
		place := from + i - 2
		for ; place > 0 && keys[place-1] > key; place-- {
			keys[place] = keys[place-1]
		}
		keys[place] = key
		if from+i-place > crowd {
			keys[from+i-1], keys[from+i] = second, last
			return from + i
		}
	}
	keys[len(keys)-2], keys[len(keys)-1] = second, last
	return len(keys)
}
