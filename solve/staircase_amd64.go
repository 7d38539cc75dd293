//go:build !purego

package solve

import "golang.org/x/sys/cpu"

func smallSums(sums, boards []uint32) (solved, used int) {
	if cpu.X86.HasAVX2 {
		return smallSumsAVX2(sums, boards)
	}
	return smallSumsGeneric(sums, boards)
}

// smallSumsAVX2 is smallSumsGeneric for boards of up to 16 pieces.
//
//go:noescape
func smallSumsAVX2(sums, boards []uint32) (solved, used int)
