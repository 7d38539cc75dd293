//go:build !purego

package radix

import "github.com/nimsum/nimsum/internal/codepath"

// hasWideTiles reports whether the columns use AVX-512. Processors that lack VBMI2 lower their
// clock for it, and the scatter would lose more by that than the tiles gain. On the others,
// wide tiles save a tenth of the sort of a few thousand keys.
func hasWideTiles() bool { return codepath.Has(codepath.AVX512VBMI2) }

// columnLanes is how many columns a tile has.
func columnLanes() int {
	if hasWideTiles() {
		return 16
	}
	return 8
}

// minColumnKeys is the fewest keys for which columns are faster than a network.
func minColumnKeys() int {
	if codepath.Has(codepath.AVX512) {
		return maxNetwork + 1
	}
	return maxNetwork/2 + 1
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
