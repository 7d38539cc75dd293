//go:build (amd64 || arm64) && !purego

package radix

// looksEven judges by a sample whether keys are spread evenly enough for columns. To find that
// out by spilling makes the sort of uneven keys up to twice as slow.
//
// It cuts the span into slices, and counts the pairs of sampled keys that share a slice, out
// of 496. Even keys have the fewest, and fail about once in a hundred times.
func looksEven(keys []uint32, bounds span) bool {
	const (
		minKeys    = 500 // fewer are sorted in too little time for a sample to pay
		sampleSize = 32

		// Eight slices show a slope or a hump. Even keys give 62 pairs on average.
		coarseSlices   = 8
		maxCoarsePairs = 84

		// Many slices show clusters and repeats. Even keys give one pair on average.
		fineSlices   = 512
		maxFinePairs = 4
	)
	if len(keys) < minKeys {
		return true
	}
	var inCoarse [coarseSlices]uint8
	var inFine [fineSlices]uint8
	coarsePairs, finePairs := 0, 0
	scale, step := bounds.scale(fineSlices), len(keys)/sampleSize
	for i := range sampleSize {
		fine := uint64(keys[i*step]-bounds.low) * scale >> 32 % fineSlices
		finePairs += int(inFine[fine])
		inFine[fine]++

		coarse := fine / (fineSlices / coarseSlices)
		coarsePairs += int(inCoarse[coarse])
		inCoarse[coarse]++
	}
	return coarsePairs <= maxCoarsePairs && finePairs <= maxFinePairs
}
