package decode

import (
	"math/bits"
	"slices"
	"testing"
)

// Under QEMU for mips64, a store that is not aligned ends this test with a bus error.
func TestAppendEndsAtEveryAlignment(t *testing.T) {
	setBits.once.Do(listSetBits)
	for n := range uint64(8) {
		var list endList
		end := setBits.appendEnds(&list, n, 0b10010010, 300*eachLane)
		if got := list[n:end]; !slices.Equal(got, []uint16{301, 304, 307}) {
			t.Errorf("after %d ends: got %v", n, got)
		}
	}
}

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
