//go:build !purego

package radix

import "github.com/nimsum/nimsum/internal/codepath"

// hasWideTiles reports whether the columns use AVX-512. Processors that lack VBMI2 lower their
// clock for it, and the scatter would lose more by that than the tiles gain.
func hasWideTiles() bool { return codepath.Has(codepath.AVX512VBMI2) }

// columnLanes is how many columns a tile has.
func columnLanes() int {
	if hasWideTiles() {
		return 16
	}
	return 8
}

// minColumnKeys is the fewest keys for which columns are faster than networks.
func minColumnKeys() int {
	if codepath.Has(codepath.AVX512) {
		return 500
	}
	return maxNetwork + 1
}

func clearColumns(cells, cursors []uint32) {
	if hasWideTiles() {
		clearColumnsAVX512(cells, cursors)
	} else {
		clearColumnsAVX2(cells, cursors)
	}
}

func sortColumns(cells, cursors []uint32) {
	if hasWideTiles() {
		sortColumnsAVX512(cells, cursors)
	} else {
		sortColumnsAVX2(cells, cursors)
	}
}

//go:noescape
func clearColumnsAVX2(cells, cursors []uint32)

//go:noescape
func clearColumnsAVX512(cells, cursors []uint32)

//go:noescape
func sortColumnsAVX2(cells, cursors []uint32)

//go:noescape
func sortColumnsAVX512(cells, cursors []uint32)

// partitionVector copies the keys below pivot to the front of dst, and the others
// to its back. It returns how many went to the front, and may overwrite the places
// between. There must be minCall keys or more, all within 2^31 of pivot. dst must be as
// long as keys, or minCall longer at least.
//
//go:noescape
func partitionVector(dst, keys []uint32, pivot uint32) int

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
