package grow

import (
	"slices"
	"testing"
)

func TestCapacityFollowsTheLength(t *testing.T) {
	for _, itemSize := range []int{4, 8, 24} {
		for n := 1; n <= 1e8; n += 1 + n/7 {
			for length, steps := 0, 0; length < n; steps++ {
				next := capacity(length, n, itemSize)
				if most := max(secondBytes/itemSize, factor*length) * 9 / 8; next <= length || next > most || steps > 7 {
					t.Fatalf("step %d toward %d items of %d bytes goes from %d to %d", steps, n, itemSize, length, next)
				}
				length = next
			}
		}
	}
}

func TestTowardKeepsTheItems(t *testing.T) {
	const n = 3_000_000
	var list []uint32
	for len(list) < n {
		from := len(list)
		list = Toward(list, n)
		for i := from; i < len(list); i++ {
			list[i] = uint32(i)
		}
	}
	for i, item := range list {
		if item != uint32(i) || len(list) != n {
			t.Fatalf("item %d of %d is %d", i, len(list), item)
		}
	}
}

func TestZeroedClearsTheMemoryThatItReuses(t *testing.T) {
	old := []int{1, 2, 3}
	if got := Zeroed(old[:1], 3); !slices.Equal(got, []int{0, 0, 0}) || &got[0] != &old[0] {
		t.Errorf("got %v, and the old list is %v", got, old)
	}
}

func TestDiscardLeavesTheListsNeighboursAlone(t *testing.T) {
	const n, margin = 1 << 20, 5
	memory := slices.Repeat([]uint32{1}, n)
	Discard(memory[margin : n-margin : n-margin])
	before, after := memory[:margin], memory[n-margin:]
	if slices.Contains(before, 0) || slices.Contains(after, 0) {
		t.Errorf("the neighbours are now %v and %v", before, after)
	}
}
