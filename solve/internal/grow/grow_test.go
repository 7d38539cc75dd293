package grow

import "testing"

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
