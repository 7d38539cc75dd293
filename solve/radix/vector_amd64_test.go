//go:build !purego

package radix

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
)

// TestSort covers the best kernels of this processor, and this the others.
func TestSortWithFewerFeatures(t *testing.T) {
	for _, path := range codepath.All() {
		restore := codepath.Use(path)
		t.Run(path.String(), testSort[uint32])
		restore()
	}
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
