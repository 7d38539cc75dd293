package testutil

import "testing"

var kept *[64]byte

func TestFewest(t *testing.T) {
	for want := range uint64(3) {
		calls := 0
		got := FewestAllocs(6, func() {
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

func TestWithin(t *testing.T) {
	for limit, want := range map[uint64]bool{0: false, 63: false, 64: true} {
		noise := 1
		got, ok := AllocatesWithin(limit, func() {
			for range 1 + noise {
				kept = new([64]byte)
			}
			noise = 0
		})
		if got != 64 || ok != want {
			t.Errorf("limit %d: got %d bytes, %t", limit, got, ok)
		}
	}
}
