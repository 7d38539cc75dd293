//go:build (amd64 || arm64) && !purego

package decode

import (
	"math/bits"
	"testing"
)

func TestSetBitsTable(t *testing.T) {
	setBits.once.Do(listSetBits)
	for b := range 256 {
		var rebuilt int
		for _, position := range setBits.positions[b][:setBits.count[b]] {
			rebuilt |= 1 << position
		}
		if bits.OnesCount(uint(b)) <= 4 && rebuilt != b {
			t.Errorf("the entry for %b lists %b", b, rebuilt)
		}
	}
}
