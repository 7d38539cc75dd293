package radix

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// shapes gives the bits of key i of n.
var shapes = map[string]func(rng *rand.Rand, i, n int) int64{
	"random":   func(rng *rand.Rand, _, _ int) int64 { return int64(rng.Uint64()) },
	"sorted":   func(_ *rand.Rand, i, n int) int64 { return int64(1000 * (i - n/2)) },
	"reversed": func(_ *rand.Rand, i, n int) int64 { return int64(1000 * (n/2 - i)) },
	"equal":    func(*rand.Rand, int, int) int64 { return -7 },
	"negative": func(rng *rand.Rand, _, _ int) int64 { return -1 - rng.Int64N(1<<30) },
	"dense":    func(_ *rand.Rand, i, n int) int64 { return int64(i)*1000003%int64(n)*3 - int64(n) },
	"repeats":  func(rng *rand.Rand, _, n int) int64 { return rng.Int64N(int64(n)) - 5 },
	"clusters": func(rng *rand.Rand, _, _ int) int64 { return rng.Int64N(3)<<60 + rng.Int64N(3)<<29 + rng.Int64N(5000) },
	"skewed":   func(rng *rand.Rand, _, _ int) int64 { return int64(rng.Uint64() >> rng.IntN(64)) },
	"extreme": func(rng *rand.Rand, _, _ int) int64 {
		return []int64{0, -1, 1, math.MinInt64, math.MaxInt64}[rng.IntN(5)]
	},
	"extreme32": func(rng *rand.Rand, _, _ int) int64 {
		return []int64{0, -1, 1, math.MinInt32, math.MaxInt32}[rng.IntN(5)]
	},
}

func TestSort(t *testing.T) {
	type named int32
	t.Run("int", testSort[int])
	t.Run("int32", testSort[named])
	t.Run("int64", testSort[int64])
	t.Run("uint", testSort[uint])
	t.Run("uint32", testSort[uint32])
	t.Run("uint64", testSort[uint64])
}

func testSort[K Key](t *testing.T) {
	sizes := []int{1000, 2047, 4097, 8191, 8192, 8193, maxInCache, maxInCache + 1, 100_000}
	if testing.Short() {
		sizes = sizes[:3]
	}
	for n := range 300 {
		sizes = append(sizes, n)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var kept Sorter[K]
	for name, shape := range shapes {
		for _, n := range sizes {
			keys := make([]K, n)
			for i := range keys {
				keys[i] = K(shape(rng, i, n))
			}
			want := slices.Sorted(slices.Values(keys))
			for _, sorter := range []*Sorter[K]{&kept, {}} {
				got := append(slices.Clone(keys), 42)
				if sorter.Sort(got[:n]); !slices.Equal(got[:n], want) || got[n] != 42 {
					t.Fatalf("%d %s keys are sorted wrongly", n, name)
				}
			}
		}
	}
}

func TestSortAllocatesNothingOnceWarm(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var sorter Sorter[int32]
	keys := make([]int32, 100_000)
	sorter.Sort(keys)
	for name, shape := range shapes {
		allocs := testing.AllocsPerRun(4, func() {
			for _, n := range []int{5, 100, 10_000, len(keys)} {
				for i := range n {
					keys[i] = int32(shape(rng, i, n))
				}
				sorter.Sort(keys[:n])
			}
		})
		if allocs != 0 {
			t.Errorf("%s keys: %v allocations", name, allocs)
		}
	}
}

func ExampleSorter() {
	var sorter Sorter[int]
	keys := []int{30, -2, 7, 0}
	sorter.Sort(keys)
	fmt.Println(keys)
	// Output: [-2 0 7 30]
}

// Bounds that are not exact would put all of these keys in one bucket.
func TestNarrowRangeWithRepeats(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	years, alternating := make([]int, 1_000_000), make([]int, 32_769)
	for i := range years {
		years[i] = 1990 + rng.IntN(36)
	}
	for i := range alternating {
		alternating[i] = 17 - i%2
	}
	for _, keys := range [][]int{years, alternating} {
		want := slices.Sorted(slices.Values(keys))
		if new(Sorter[int]).Sort(keys); !slices.Equal(keys, want) {
			t.Errorf("%d keys are sorted wrongly", len(keys))
		}
	}
}
