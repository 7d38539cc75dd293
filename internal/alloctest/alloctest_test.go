package alloctest

import "testing"

var kept *[64]byte

func TestFewest(t *testing.T) {
	for want := range uint64(3) {
		calls := 0
		got := Fewest(6, func() {
			noise := uint64(calls % 2)
			for range want + noise {
				kept = new([64]byte)
			}
			calls++
		})
		if got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}
