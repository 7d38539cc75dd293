//go:build !purego

package staircase

// singleSums is smallSumsPortable for boards of up to 16 pieces.
//
//go:noescape
func singleSums(sums, boards []uint32) (solved, used int)
