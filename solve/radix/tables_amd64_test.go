//go:build !purego

package radix

import (
	"math/bits"
	"slices"
	"testing"
)

func TestSetBitsFirst(t *testing.T) {
	tablesOnce.Do(listSetBitsFirst)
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
