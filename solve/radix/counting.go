package radix

import (
	"math"

	"github.com/nimsum/nimsum/solve/internal/grow"
)

// maxValues is the most values for a counting sort. Their counts should stay in cache.
const maxValues = 1 << 20

// hasFewValues reports whether n keys at most spread apart suit a counting sort.
func hasFewValues(n int, spread uint64) bool {
	return spread < uint64(n) && spread < maxValues && n <= math.MaxInt32
}

// countingSort counts the keys of each value from low to low+spread, and writes them anew.
func (s *Sorter[K]) countingSort(keys []K, low K, spread int) {
	counts := grow.Zeroed((*Sorter[uint32])(s).spare(spread+1), spread+1)
	for _, key := range keys {
		counts[key-low]++
	}
	at, value := 0, low
	for _, count := range counts {
		end := at + int(count)
		// Storing four keys at a time, even for a count of 0, spares most values a
		// mispredicted branch. Later stores overwrite those that were too many.
		for at <= len(keys)-4 {
			four := (*[4]K)(keys[at : at+4])
			four[0], four[1], four[2], four[3] = value, value, value, value
			at += 4
			if at >= end {
				break
			}
		}
		for ; at < end; at++ {
			keys[at] = value
		}
		at = end
		value++
	}
}
