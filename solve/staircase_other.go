//go:build !amd64 || purego

package solve

func smallSums(sums, boards []uint32) (solved, used int) { return smallSumsGeneric(sums, boards) }

func pairedSum(cells []uint32, left uint32) (sum uint32, distinct bool) {
	return pairedSumGeneric(cells, left)
}
