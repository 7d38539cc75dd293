//go:build !purego

package radix

import (
	"math"

	"github.com/nimsum/nimsum/internal/codepath"
)

const (
	maxNetwork = 2 * stride
	runSize    = 32 // keys in four vector registers
)

// networkSort sorts keys[:n], at most maxNetwork, with a bitonic network. It has
// no branch on the keys, so their spread does not matter. The keys after them
// must all be greater, and may be put in order too: they serve as padding.
func networkSort(keys []uint32, n int) {
	if codepath.Has(codepath.AVX512) && n >= maxNetwork/2 {
		networkAVX512(keys[:n])
		return
	}
	size := (n + runSize - 1) &^ (runSize - 1)
	if size > len(keys) {
		sortPadded(keys[:n], size)
		return
	}
	if n < 2 {
		return
	}
	// Every comparator puts the smaller key first, so those that would reach
	// past the end can be left out.
	keys = keys[:size]
	sortRuns(keys)
	for sorted := runSize; sorted < size; sorted *= 2 {
		exchangeMirrored(keys, sorted)
		for distance := sorted / 2; distance >= runSize; distance /= 2 {
			exchange(keys, distance)
		}
		mergeRuns(keys)
	}
}

// sortPadded sorts a copy of keys that is filled up to size.
func sortPadded(keys []uint32, size int) {
	const top = math.MaxUint32
	var padded [maxNetwork]uint32
	for i := size - runSize; i < size; i += 8 {
		*(*[8]uint32)(padded[i:]) = [8]uint32{top, top, top, top, top, top, top, top}
	}
	networkSort(padded[:size], copy(padded[:], keys))
	copy(keys, padded[:])
}

// sortRuns sorts each run. Here and below, keys holds one or more whole runs.
//
//go:noescape
func sortRuns(keys []uint32)

// mergeRuns sorts each run, given that it is bitonic.
//
//go:noescape
func mergeRuns(keys []uint32)

// exchange orders each key of a block's second half with the one half places
// before it. Blocks have 2*half keys.
//
//go:noescape
func exchange(keys []uint32, half int)

// exchangeMirrored orders each key of a block's second half with its mirror
// image in the first. It leaves the second half's vectors reversed, which the
// later steps do not mind.
//
//go:noescape
func exchangeMirrored(keys []uint32, half int)
