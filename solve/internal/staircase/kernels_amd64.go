//go:build !purego

package staircase

// These are the most pieces for singleSums, with cells of any size and with those below
// 2^16. The radix sort is quicker at more.
//
//lint:ignore U1000 the kernel uses them
const (
	maxWidePieces   = 256
	maxNarrowPieces = 512
)

// singleSums is smallSumsPortable for larger boards too. It stops at some that are legal:
// long ones that begin in order, or whose first cells are much smaller than the rest.
//
//go:noescape
func singleSums(sums, boards []uint32) (solved, used int)
