package bench

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/radix"
)

// BenchmarkRadix holds package radix beside slices.Sort, on random keys. One
// operation copies and sorts a million keys, n at a time.
func BenchmarkRadix(b *testing.B) {
	b.Run("keys=uint32", sortSizes[uint32])
	b.Run("keys=int64", sortSizes[int64])
}

func sortSizes[K radix.Key](b *testing.B) {
	for _, n := range []int{2, 10, 100, 1e3, 1e4, 1e5, 1e6} {
		b.Run(fmt.Sprint("n=", n), func(b *testing.B) {
			sortKeys(b, testutil.KeyShapes[0], n, impl[func([]K)]{"naive", slices.Sort[[]K]}, impl[func([]K)]{"nimsum", new(radix.Sorter[K]).Sort})
		})
	}
}

// BenchmarkShape holds each shape of keys beside random ones. One operation copies
// and sorts a million keys, 100,000 at a time.
func BenchmarkShape(b *testing.B) {
	b.Run("keys=uint32", sortShapes[uint32])
	b.Run("keys=int64", sortShapes[int64])
}

func sortShapes[K radix.Key](b *testing.B) {
	for _, shape := range testutil.KeyShapes {
		b.Run("shape="+shape.Name, func(b *testing.B) {
			sortKeys(b, shape, 1e5, impl[func([]K)]{"nimsum", new(radix.Sorter[K]).Sort})
		})
	}
}

func sortKeys[K radix.Key](b *testing.B, shape testutil.KeyShape, n int, impls ...impl[func([]K)]) {
	each(b, impls, func(b *testing.B, order func([]K)) {
		rng, pool, keys := rand.New(rand.NewPCG(1, 2)), make([]K, 1e6), make([]K, 1e6)
		for list := range slices.Chunk(pool, n) {
			testutil.FillKeys(list, shape, rng)
		}
		sortAll := func() {
			copy(keys, pool)
			for i := 0; i < len(keys); i += n {
				order(keys[i : i+n])
			}
		}
		if sortAll(); !slices.IsSorted(keys[:n]) || fingerprint(keys[:n]) != fingerprint(pool[:n]) {
			b.Fatal("wrong order")
		}
		measure(b, len(keys)*int(unsafe.Sizeof(keys[0])), sortAll)
	})
}

// fingerprint depends on the keys and not on their order. It is far quicker than a
// second sort.
func fingerprint[K radix.Key](keys []K) (sum uint64) {
	for _, key := range keys {
		high, low := bits.Mul64(uint64(key), 0x9e3779b97f4a7c15)
		sum += high ^ low
	}
	return sum
}
