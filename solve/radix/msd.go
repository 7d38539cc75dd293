package radix

import (
	"math/bits"

	"github.com/nimsum/nimsum/solve/internal/compat"
)

const (
	bucketBits = 12 // an MSD sort aims at buckets of 2^bucketBits keys

	// A typical bucket has more keys than this, and is too wide to be dense.
	minTypical     = 1 << (bucketBits - 2)
	minTypicalBits = bucketBits + 4
)

// An msdTable has a count, or a place, for each bucket.
type msdTable [maxDigit + 1]int

// digitSort sorts keys with exact bounds. Those differ in their top digit, so every
// bucket and every run of ties is smaller than keys, and the recursion ends.
func (s *Sorter[K]) digitSort(keys []K, low, high K) {
	switch spread := distance(low, high); {
	case spread == 0:
	case len(keys) <= maxInCache:
		s.lsdSort(keys, low, bits.Len64(spread))
	default:
		s.msdSort(keys, low, high)
	}
}

// msdSort scatters keys into buckets by their top digit, and sorts each bucket while
// it is in cache.
func (s *Sorter[K]) msdSort(keys []K, low, high K) {
	width := bits.Len64(distance(low, high))
	wantedBits := bits.Len(uint(len(keys))) - bucketBits
	shift := width - compat.Min(wantedBits, compat.Min(width, maxDigitBits))
	if high>>shift-low>>shift > maxDigit {
		shift++
	}
	low = low >> shift << shift // so that a bucket's keys agree in their top bits
	spread := distance(low, high)

	var starts, ends msdTable
	buckets, fits := s.scatterIntoRooms(keys, low, shift, spread, &starts, &ends)
	if !fits {
		s.scatterByHistogram(keys, low, shift, &starts, &ends)
		buckets = keys
	}
	for d := 0; len(keys) > 0; d++ {
		bucket := buckets[starts[d]:ends[d]]
		isTypical := minTypical < len(bucket) && len(bucket) <= maxInCache && shift > minTypicalBits
		if isTypical && !s.hasVectorSort() {
			s.bucketSort(bucket, shift)
		} else {
			s.sort(bucket)
		}
		copy(keys, bucket)
		keys = keys[len(bucket):]
	}
}

// scatterIntoRooms gives every bucket the same room, which spares evenly spread keys a
// histogram. It gives up as soon as some bucket fills too quickly. The rooms lie in the spare,
// whose first room stays free for the sort of each bucket.
func (s *Sorter[K]) scatterIntoRooms(keys []K, low K, shift int, spread uint64, starts, ends *msdTable) (spare []K, fits bool) {
	const block = 16 << 10 // keys between checks, and so the most by which a room overflows
	share := float64(uint64(1)<<shift) / (float64(spread) + 1)
	roomFor := func(n int) int { return int(float64(n)*share*1.125) + 64 }

	room, buckets := roomFor(len(keys)), int(spread>>shift)+1
	size := (1+buckets)*room + block
	if room > maxInCache || size > portableSpare(len(keys)) {
		return nil, false
	}
	for d := range starts[:buckets] {
		starts[d] = (1 + d) * room
	}
	*ends = *starts
	spare = s.spare(size)
	for done := 0; done < len(keys); {
		next := compat.Min(done+block, len(keys))
		prefetch(spare, ends[:buckets], int(float64(next-done)*share))
		scatterByTop(low, shift, ends, spare, keys[done:next])
		done = next
		limit := roomFor(done)
		for d, end := range ends[:buckets] {
			if end-starts[d] > limit {
				return nil, false
			}
		}
	}
	return spare, true
}

// prefetch loads the next n places after each of ends into cache. A scatter would wait for
// those lines one by one, and this loop waits for many at once. Its result only keeps the
// compiler from dropping the loads.
//
//go:noinline
func prefetch[K Key](spare []K, ends []int, n int) (sum K) {
	const lineBits = 64 * 8
	for _, end := range ends {
		for i := end + n; i > end; i -= lineBits / bitsOf[K]() {
			sum += spare[i]
		}
	}
	return sum
}

// scatterByHistogram leaves the buckets in keys, side by side.
func (s *Sorter[K]) scatterByHistogram(keys []K, low K, shift int, starts, ends *msdTable) {
	*ends = msdTable{}
	starts[0] = 0
	histogram(low, shift, ends, keys)
	for d := 1; d <= maxDigit; d++ {
		starts[d] = starts[d-1] + ends[d-1]
	}
	*ends = *starts
	spare := s.spare(len(keys))
	scatterByTop(low, shift, ends, spare, keys)
	copy(keys, spare)
}

// As the second argument, shift arrives in the one register that amd64 can shift by.
// Masking it, and the digit, spares checks of their ranges.

//go:noinline
func histogram[K Key](low K, shift int, counts *msdTable, keys []K) {
	_ = counts[0] // checks for nil once, outside the loop
	shift &= 63
	for _, key := range keys {
		counts[(uint64(key)-uint64(low))>>shift&maxDigit]++
	}
}

// scatterByTop moves each key of src to the next place in dst for its bucket.
//
//go:noinline
func scatterByTop[K Key](low K, shift int, next *msdTable, dst, src []K) {
	_ = next[0]
	shift &= 63
	for _, key := range src {
		bucket := (uint64(key) - uint64(low)) >> shift & maxDigit
		place := next[bucket]
		next[bucket] = place + 1
		dst[place] = key
	}
}
