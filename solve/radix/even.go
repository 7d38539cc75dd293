//go:build (amd64 || arm64) && !purego

package radix

import "math/bits"

// Columns suit evenly spread keys. Others would spill, so a sample turns them away
// first. It cuts the keys' span into slices, and looks at which slices the sampled keys
// fall in. Each test turns away even keys about once in a hundred times.

const (
	evenSample  = 32   // keys
	minPairTest = 1000 // keys; to sort fewer takes too little time for this test to pay
)

// looksEven judges evenSample keys or more by a sample.
func looksEven(keys []uint32, bounds span) bool {
	if len(keys) < minPairTest {
		return hitsEachHalf(keys, bounds)
	}
	return hasFewPairs(keys, bounds)
}

// hitsEachHalf is the quick test. It cuts the span into 64 slices, and counts those that
// are hit in the lower, upper, inner and outer half. Even keys hit about 13 in each.
func hitsEachHalf(keys []uint32, bounds span) bool {
	const (
		slices  = 64
		lower   = 0x0000_0000_ffff_ffff // a bit for each slice
		inner   = 0x0000_ffff_ffff_0000
		minHits = 7
	)
	var hit uint64
	cut, step := bounds.slicer(slices), len(keys)/evenSample
	keys = keys[:evenSample*step]
	for i := uint(0); i < uint(len(keys)); i += uint(step) {
		hit |= 1 << (cut.sliceOf(keys[i]) % slices)
	}
	bySide := min(bits.OnesCount64(hit&lower), bits.OnesCount64(hit&^lower))
	byDepth := min(bits.OnesCount64(hit&inner), bits.OnesCount64(hit&^inner))
	return min(bySide, byDepth) >= minHits
}

// hasFewPairs is the more sensitive test. It counts the pairs of sampled keys that share a
// slice, out of 496. Even keys have the fewest.
func hasFewPairs(keys []uint32, bounds span) bool {
	const (
		// Eight slices show a slope or a hump. Even keys give 62 pairs on average.
		coarseSlices   = 8
		maxCoarsePairs = 84

		// Many slices show clusters and repeats. Even keys give one pair on average.
		fineSlices   = 512
		maxFinePairs = 4
	)
	var inCoarse [coarseSlices]uint8
	var inFine [fineSlices]uint8
	coarsePairs, finePairs := 0, 0
	cut, step := bounds.slicer(fineSlices), len(keys)/evenSample
	for i := range evenSample {
		fine := cut.sliceOf(keys[i*step]) % fineSlices
		finePairs += int(inFine[fine])
		inFine[fine]++

		coarse := fine / (fineSlices / coarseSlices)
		coarsePairs += int(inCoarse[coarse])
		inCoarse[coarse]++
	}
	return coarsePairs <= maxCoarsePairs && finePairs <= maxFinePairs
}
