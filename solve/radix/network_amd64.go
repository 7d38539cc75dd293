//go:build !purego

package radix

import "github.com/nimsum/nimsum/internal/codepath"

// maxNetwork is the most keys for a network. The kernels' frames have room for so many.
const maxNetwork = 512

// networkSort sorts at most maxNetwork keys into sorted, with Batcher's bitonic
// network. It has no branch on the keys, so their spread does not matter.
func networkSort(sorted, keys []uint32) {
	const runOfAVX2 = 64 // keys
	switch {
	case len(keys) < minVectorSort:
		copy(sorted, keys)
		insertionSort(sorted)
	case len(keys) > runOfAVX2 && codepath.Has(codepath.AVX512):
		networkAVX512(sorted, keys)
	default:
		networkAVX2(sorted, keys)
	}
}

// These kernels need more keys than a vector holds.

//go:noescape
func networkAVX2(sorted, keys []uint32)

//go:noescape
func networkAVX512(sorted, keys []uint32)
