package bench

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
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

// intShapes are the keys that contests have. Each gives key i of n.
var intShapes = []struct {
	name string
	key  func(rng *rand.Rand, i, n int) int
}{
	{"1e9", func(rng *rand.Rand, _, _ int) int { return rng.IntN(1e9) }},
	{"signed", func(rng *rand.Rand, _, _ int) int { return rng.IntN(2e9) - 1e9 }},
	{"any", func(rng *rand.Rand, _, _ int) int { return int(rng.Uint64()) }},
	{"below-n", func(rng *rand.Rand, _, n int) int { return rng.IntN(n) }},
	{"100-values", func(rng *rand.Rand, _, _ int) int { return rng.IntN(100) }},
	{"one-stray", func(_ *rand.Rand, i, n int) int { return (i + 1) % n * 1000 }},
}

// eachIntShape races ways to handle half a million keys, on each shape.
func eachIntShape[F any](b *testing.B, impls []impl[F], benchmark func(b *testing.B, run F, keys []int)) {
	for _, shape := range intShapes {
		b.Run("shape="+shape.name, func(b *testing.B) {
			each(b, impls, func(b *testing.B, run F) {
				rng, keys := rand.New(rand.NewPCG(1, 2)), make([]int, itemCount)
				for i := range keys {
					keys[i] = shape.key(rng, i, len(keys))
				}
				benchmark(b, run, keys)
			})
		})
	}
}

// BenchmarkInts copies and sorts a []int as a contestant does, with one call that allocates.
func BenchmarkInts(b *testing.B) {
	portable := func(keys []int) {
		defer codepath.Use(codepath.Portable)()
		radix.Sort(keys)
	}
	impls := []impl[func([]int)]{{"naive", slices.Sort[[]int]}, {"portable", portable}, {"nimsum", radix.Sort[int]}}
	eachIntShape(b, impls, func(b *testing.B, sort func([]int), pool []int) {
		keys := make([]int, len(pool))
		measure(b, len(keys)*bits.UintSize/8, func() {
			copy(keys, pool)
			sort(keys)
		})
		if !slices.IsSorted(keys) || fingerprint(keys) != fingerprint(pool) {
			b.Fatal("wrong order")
		}
	})
}

// BenchmarkOrder holds radix.Order beside sorting pairs of a key and an index.
func BenchmarkOrder(b *testing.B) {
	portable := func(keys []int) []int {
		defer codepath.Use(codepath.Portable)()
		return radix.Order(keys)
	}
	impls := []impl[func([]int) []int]{{"naive", orderByPairs}, {"portable", portable}, {"nimsum", radix.Order[int]}}
	eachIntShape(b, impls, func(b *testing.B, orderOf func([]int) []int, keys []int) {
		var order []int
		measure(b, len(keys)*bits.UintSize/8, func() { order = orderOf(keys) })
		sorted := make([]int, len(order))
		for place, i := range order {
			sorted[place] = keys[i]
		}
		if !slices.IsSorted(sorted) || fingerprint(sorted) != fingerprint(keys) {
			b.Fatal("wrong order")
		}
	})
}

// orderByPairs does not keep equal keys in order, which saves it time.
func orderByPairs(keys []int) []int {
	type pair struct{ key, index int }
	pairs := make([]pair, len(keys))
	for i, key := range keys {
		pairs[i] = pair{key, i}
	}
	slices.SortFunc(pairs, func(a, b pair) int { return cmp.Compare(a.key, b.key) })
	order := make([]int, len(keys))
	for place, p := range pairs {
		order[place] = p.index
	}
	return order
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
