//go:build (!amd64 && !arm64) || purego

package staircase

// kernels.go says what these functions do.

func hasKernels() bool { return false }

func xorStrides(sum, left uint32, cells []uint32) (_, _ uint32, _ []uint32) { return sum, left, cells }

func smallSums(sums, boards []uint32) (solved, used int) { return smallSumsPortable(sums, boards) }
