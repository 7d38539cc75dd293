//go:build !amd64 || purego

package solve

func smallSums(sums, boards []uint32) (solved, used int) { return smallSumsGeneric(sums, boards) }
