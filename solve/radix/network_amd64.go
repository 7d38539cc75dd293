//go:build !purego

package radix

import "math"

const (
	maxNetwork = 128
	runSize    = 32 // keys that a kernel sorts in registers
)

// networkSort sorts at most maxNetwork keys into sorted, with Batcher's bitonic
// network. It has no branch on the keys, so their spread does not matter.
func networkSort(sorted, keys []uint32) {
	if len(keys) == 0 || wholeNetworkVector(sorted, keys) {
		return
	}
	const top = math.MaxUint32
	var space [maxNetwork]uint32
	padded := space[:(len(keys)+runSize-1)&^(runSize-1)]
	for i := len(padded) - runSize; i < len(padded); i += 8 {
		*(*[8]uint32)(padded[i:]) = [8]uint32{top, top, top, top, top, top, top, top}
	}
	copy(padded, keys)
	sortWholeRuns(padded)
	copy(sorted, padded)
}

// sortWholeRuns is the network for any number of runs. Every comparator puts the
// smaller key first, so those that would reach past the end can be left out.
func sortWholeRuns(keys []uint32) {
	sortRuns(keys)
	for length := runSize; length < len(keys); length *= 2 {
		exchangeMirrored(keys, length)
		for distance := length / 2; distance >= runSize; distance /= 2 {
			exchange(keys, distance)
		}
		mergeRuns(keys)
	}
}
