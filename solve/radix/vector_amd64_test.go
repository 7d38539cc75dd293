//go:build !purego

package radix

import (
	"math/bits"
	"slices"
	"testing"

	"golang.org/x/sys/cpu"
)

// TestSort covers the best kernels of this processor, and this the others.
func TestSortWithFewerFeatures(t *testing.T) {
	avx2, avx512 := cpu.X86.HasAVX2, hasAVX512
	defer func() { cpu.X86.HasAVX2, hasAVX512 = avx2, avx512 }()
	tablesOnce.Do(makeTables)
	listSetBitsFirst()
	hasAVX512 = false
	t.Run("avx2", testSort[uint32])
	cpu.X86.HasAVX2 = false
	t.Run("portable", testSort[uint32])
}

func TestSetBitsFirst(t *testing.T) {
	listSetBitsFirst()
	for b, list := range setBitsFirst {
		var rebuilt int
		for _, position := range list[:bits.OnesCount(uint(b))] {
			rebuilt |= 1 << position
		}
		if slices.Sort(list[:]); rebuilt != b || list != [8]uint8{0, 1, 2, 3, 4, 5, 6, 7} {
			t.Errorf("the entry for %08b is %v", b, setBitsFirst[b])
		}
	}
}
