//go:build !purego

package radix

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/kerneltest"
)

func TestBoundsNEON(t *testing.T) {
	rng, memory := rand.New(rand.NewPCG(1, 2)), kerneltest.Guard[uint32](t, maxCall+100)
	for _, first := range []int{minCall, maxCall - 10} {
		for n := first; n < first+40; n++ {
			keys := randomKeys(rng, n)
			memory.AtEachEdge(keys, func(keys []uint32) {
				if low, high, ok := boundsNEON(keys); !ok || low != uint64(slices.Min(keys)) || high != uint64(slices.Max(keys)) {
					t.Fatalf("%d keys: got %d to %d, %t", n, low, high, ok)
				}
			})
		}
	}
}
