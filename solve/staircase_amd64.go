//go:build !purego

package solve

import "github.com/nimsum/nimsum/internal/codepath"

// smallSums takes boards by eights for as long as it can, and then a stretch of
// them singly, to get past whatever stopped that.
func smallSums(sums, boards []uint32) (solved, used int) {
	if !codepath.Has(codepath.AVX2) {
		return smallSumsGeneric(sums, boards)
	}
	const stretch = 32
	for count := stretch; count == stretch; {
		var size int
		count, size = eightSumsAVX2(sums[solved:], boards[used:])
		solved, used = solved+count, used+size
		rest := sums[solved:]
		if len(rest) > stretch {
			rest = rest[:stretch]
		}
		count, size = smallSumsAVX2(rest, boards[used:])
		solved, used = solved+count, used+size
	}
	return solved, used
}

// eightSumsAVX2 is smallSumsGeneric for eight boards at a time, of up to 11
// pieces each.
//
//go:noescape
func eightSumsAVX2(sums, boards []uint32) (solved, used int)

// smallSumsAVX2 is smallSumsGeneric for boards of up to 16 pieces.
//
//go:noescape
func smallSumsAVX2(sums, boards []uint32) (solved, used int)

func pairedSum(cells []uint32, left uint32) (sum uint32, distinct bool) {
	size := (len(cells) - 1) &^ 7
	if size <= 0 || !codepath.Has(codepath.AVX2) {
		return pairedSumGeneric(cells, left)
	}
	front, frontDistinct := pairedSumAVX2(cells[:size])
	sum, distinct = pairedSumGeneric(cells[size:], cells[size-1])
	return front ^ sum, distinct && frontDistinct && cells[0] != left
}

// pairedSumAVX2 takes a positive multiple of eight cells, and reads one more.
//
//go:noescape
func pairedSumAVX2(cells []uint32) (sum uint32, distinct bool)
