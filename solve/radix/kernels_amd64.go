//go:build !purego

package radix

import "github.com/nimsum/nimsum/internal/codepath"

// hasPartitions reports whether the kernels of vectorSort are in use.
func hasPartitions() bool { return codepath.Has(codepath.AVX2) }

// boundsVector returns the least and greatest of 16 keys or more.
//
//go:noescape
func boundsVector(keys []uint32) (low, high uint32)

// partitionVector copies the keys below pivot to the front of dst, and the others
// to its back. It returns how many went to the front, and may overwrite the places
// between. dst must be as long as keys, or minCall longer at least.
func partitionVector(dst, keys []uint32, pivot uint32) int {
	if codepath.Has(codepath.AVX512VBMI2) {
		return partitionAVX512(dst, keys, pivot)
	}
	return partitionAVX2(dst, keys, pivot)
}

//go:noescape
func partitionAVX2(dst, keys []uint32, pivot uint32) int

//go:noescape
func partitionAVX512(dst, keys []uint32, pivot uint32) int

// markVector sets the byte for each of eight keys or more. Byte 0 stands for low.
//
//go:noescape
func markVector(byteMap []byte, keys []uint32, low uint32)

// listMarksVector stores the key of each byte that is set, clears the map, and
// returns the count. dst needs mapBlock places more, for its stores to overhang.
func listMarksVector(dst []uint32, byteMap []byte, low uint32) int {
	if codepath.Has(codepath.AVX512VBMI2) {
		return listMarksAVX512(dst, byteMap, low)
	}
	return listMarksAVX2(dst, byteMap, low)
}

//go:noescape
func listMarksAVX2(dst []uint32, byteMap []byte, low uint32) int

//go:noescape
func listMarksAVX512(dst []uint32, byteMap []byte, low uint32) int

// wholeNetworkVector is networkSort in one kernel, and reports whether it has one
// for so many keys.
func wholeNetworkVector(sorted, keys []uint32) bool {
	suits := codepath.Has(codepath.AVX512) && len(keys) >= maxNetwork/2
	if suits {
		networkAVX512(sorted, keys)
	}
	return suits
}

//go:noescape
func networkAVX512(sorted, keys []uint32)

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
