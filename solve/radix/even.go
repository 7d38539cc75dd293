//go:build (amd64 || arm64) && !purego

package radix

// Columns suit evenly spread keys. Others would spill, so a sample turns them away
// first. It cuts the keys' span into slices, and counts the pairs of sampled keys that
// share a slice. Evenly spread keys have the fewest.

const (
	evenSample = 32 // keys, which make 496 pairs

	// Eight slices show a slope or a hump. Even keys give 62 pairs on average, and more
	// than this limit about once in a hundred times.
	coarseSlices   = 8
	maxCoarsePairs = 84

	// Many slices show clusters and repeats. Even keys give one pair on average.
	fineSlices   = 512
	maxFinePairs = 4
	minFineTest  = 1000 // keys; to sort fewer takes too little time for this test to pay
)

// looksEven judges evenSample keys or more by a sample.
func looksEven(keys []uint32, bounds span) bool {
	if coarsePairs(keys, bounds) > maxCoarsePairs {
		return false
	}
	return len(keys) < minFineTest || finePairs(keys, bounds) <= maxFinePairs
}

// oneIn adds one to a byte of a uint64. It is quicker than a shift by a variable.
var oneIn = [coarseSlices]uint64{1, 1 << 8, 1 << 16, 1 << 24, 1 << 32, 1 << 40, 1 << 48, 1 << 56}

func coarsePairs(keys []uint32, bounds span) (pairs int) {
	var counts uint64 // a byte for each slice
	cut, step := bounds.slicer(coarseSlices), len(keys)/evenSample
	keys = keys[:evenSample*step]
	for i := uint(0); i < uint(len(keys)); i += uint(step) {
		counts += oneIn[cut.sliceOf(keys[i])%coarseSlices]
	}
	for ; counts != 0; counts >>= 8 {
		count := int(uint8(counts))
		pairs += count * (count - 1)
	}
	return pairs / 2
}

func finePairs(keys []uint32, bounds span) (pairs int) {
	var counts [fineSlices]uint8
	cut, step := bounds.slicer(fineSlices), len(keys)/evenSample
	for i := range evenSample {
		slice := cut.sliceOf(keys[i*step]) % fineSlices
		pairs += int(counts[slice])
		counts[slice]++
	}
	return pairs
}
