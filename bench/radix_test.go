package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"unsafe"

	"github.com/nimsum/nimsum/solve/radix"
)

// BenchmarkRadix holds package radix beside slices.Sort, on random keys. One
// operation copies and sorts a million keys, n at a time.
func BenchmarkRadix(b *testing.B) {
	b.Run("keys=uint32", sortSizes[uint32])
	b.Run("keys=int64", sortSizes[int64])
}

func sortSizes[K radix.Key](b *testing.B) {
	pool := sync.OnceValue(func() []K {
		rng, keys := rand.New(rand.NewPCG(1, 2)), make([]K, 1e6)
		for i := range keys {
			keys[i] = K(rng.Uint64())
		}
		return keys
	})
	for _, n := range []int{2, 10, 100, 1e3, 1e4, 1e5, 1e6} {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			each(b, []impl[func([]K)]{{"naive", slices.Sort[[]K]}, {"nimsum", new(radix.Sorter[K]).Sort}}, func(b *testing.B, order func([]K)) {
				keys := make([]K, len(pool()))
				sortAll := func() {
					copy(keys, pool())
					for i := 0; i < len(keys); i += n {
						order(keys[i : i+n])
					}
				}
				if sortAll(); !slices.Equal(keys[:n], slices.Sorted(slices.Values(pool()[:n]))) {
					b.Fatal("wrong order")
				}
				measure(b, len(keys)*int(unsafe.Sizeof(keys[0])), sortAll)
			})
		})
	}
}
