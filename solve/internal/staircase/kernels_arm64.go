//go:build !purego

package staircase

func singleSums(sums, boards []uint32) (solved, used int) { return smallSumsPortable(sums, boards) }
