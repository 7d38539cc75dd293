package fastio

import (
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
