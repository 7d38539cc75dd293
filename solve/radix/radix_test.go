package radix

import (
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/testutil"
)

func TestSort(t *testing.T) {
	type named int32
	t.Run("int", testSort[int])
	t.Run("int64", testSort[int64])
	t.Run("uint", testSort[uint])
	t.Run("uint64", testSort[uint64])
	testutil.EachPath(t, func(t *testing.T) {
		t.Run("int32", testSort[named])
		t.Run("uint32", testSort[uint32])
	})
}

func testSort[K Key](t *testing.T) {
	sizes := []int{1000, 2047, 4097, maxInCache + 1, 70_000}
	if !testutil.FullSizes() {
		sizes = sizes[:3]
	}
	for n := range 300 {
		if testutil.FullSizes() || n < 40 || n%32 <= 1 {
			sizes = append(sizes, n)
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var kept Sorter[K]
	for _, shape := range testutil.KeyShapes {
		for _, n := range sizes {
			keys := testutil.FillKeys(make([]K, n), shape, rng)
			want := slices.Sorted(slices.Values(keys))
			for _, sort := range []func([]K){kept.Sort, Sort[K]} {
				got := append(slices.Clone(keys), 42)
				if sort(got[:n]); !slices.Equal(got[:n], want) || got[n] != 42 {
					t.Fatalf("%d %s keys are sorted wrongly", n, shape.Name)
				}
			}
		}
	}
}

// TestSort takes slices this long only in the slow run.
func TestEveryShapeBeyondTheCache(t *testing.T) {
	if testing.Short() {
		t.Skip("sorts long slices")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for _, shape := range testutil.KeyShapes {
		narrow := testutil.FillKeys(make([]uint32, maxInCache+1), shape, rng)
		wide := testutil.FillKeys(make([]int64, maxInCache+1), shape, rng)
		wantNarrow, wantWide := slices.Sorted(slices.Values(narrow)), slices.Sorted(slices.Values(wide))
		Sort(narrow)
		Sort(wide)
		if !slices.Equal(narrow, wantNarrow) || !slices.Equal(wide, wantWide) {
			t.Errorf("%s keys are sorted wrongly", shape.Name)
		}
	}
}

func TestOneKeyOutOfPlace(t *testing.T) {
	for n := 25; n < 30; n++ {
		for _, step := range []int{1, -1} {
			for odd := range 2 * n {
				keys := make([]int, n)
				for i := range keys {
					keys[i] = 2 * i * step
				}
				keys[odd/2] += 3 - 6*(odd%2)
				if Sort(keys); !slices.IsSorted(keys) {
					t.Fatalf("got %v", keys)
				}
			}
		}
	}
}

func TestSorterAllocatesNothingOnceWarm(t *testing.T) {
	t.Run("int32", allocatesNothing[int32])
	t.Run("int64", allocatesNothing[int64])
}

func allocatesNothing[K Key](t *testing.T) {
	testutil.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		var sorter Sorter[K]
		keys := make([]K, 50_000)
		sorter.Sort(keys)
		memory, tables := cap(sorter.memory), cap(sorter.tables)
		for _, shape := range testutil.KeyShapes {
			allocs := testutil.FewestAllocs(4, func() {
				for _, n := range []int{5, 100, 10_000, len(keys)} {
					sorter.Sort(testutil.FillKeys(keys[:n], shape, rng))
				}
			})
			if allocs != 0 || cap(sorter.memory) != memory || cap(sorter.tables) != tables {
				t.Errorf("%s keys: %v allocations, or the buffers grew", shape.Name, allocs)
			}
		}
	})
}

func TestSortAllocatesInProportion(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for n, limit := range map[int]uint64{9: 0, maxInsertion: 0, 100: 40 * 100, 10_000: 40 * 10_000} {
		keys := make([]uint32, n)
		if used, ok := testutil.AllocatesWithin(limit, func() { Sort(testutil.FillKeys(keys, testutil.KeyShapes[0], rng)) }); !ok {
			t.Errorf("%d keys took %d bytes", n, used)
		}
	}
}

func TestEachThresholdAndOneEitherSide(t *testing.T) {
	testutil.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		var sorter Sorter[uint32]
		for _, threshold := range thresholds {
			for n := threshold - 1; n <= threshold+1; n++ {
				keys := testutil.FillKeys(make([]uint32, n), testutil.KeyShapes[0], rng)
				keys[n/2] = math.MaxUint32
				want := slices.Sorted(slices.Values(keys))
				if sorter.Sort(keys); !slices.Equal(keys, want) {
					t.Errorf("%d keys are sorted wrongly", n)
				}
			}
		}
	})
}

func TestSorterKeepsWhatItsCommentSays(t *testing.T) {
	const n, tables, alignment = 1_000_000, 1 << 20, 4 << 20
	testutil.EachPath(t, func(t *testing.T) {
		limit := uint64(tables)
		if runtime.GOARCH != "amd64" || !codepath.HasKernels() {
			limit += 4*(n+n/2) + alignment
		}
		rng, keys := rand.New(rand.NewPCG(1, 2)), make([]uint32, n)
		used, ok := testutil.AllocatesWithin(limit, func() { new(Sorter[uint32]).Sort(testutil.FillKeys(keys, testutil.KeyShapes[0], rng)) })
		if !ok {
			t.Errorf("it took %d bytes, over %d", used, limit)
		}
	})
}

// A bucket sort counts in 16 bits, so it must not be given this bucket.
func TestABucketOfOver65535Keys(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	keys := make([]uint64, 70_000)
	for i := range keys {
		keys[i] = rng.Uint64N(1 << 34)
	}
	keys[0] = 1<<39 - 1
	want := slices.Sorted(slices.Values(keys))
	if Sort(keys); !slices.Equal(keys, want) {
		t.Error("the keys are sorted wrongly")
	}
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
		if Sort(keys); !slices.Equal(keys, want) {
			t.Errorf("%d keys are sorted wrongly", len(keys))
		}
	}
}

// The widest range that a map takes must fit the one that a new Sorter makes.
func TestDenseAtEachLimit(t *testing.T) {
	testutil.EachPath(t, func(t *testing.T) {
		for _, n := range []int{25, 129, 1638, 1639, 52_428, 52_429} {
			for _, top := range []int{20*n - 1, 20 * n, 32<<10 - 1, maxValues - 1} {
				keys := make([]uint32, n)
				for i := range keys {
					keys[i] = math.MaxInt32 + uint32(i*7919%n)
				}
				keys[n/2] = math.MaxInt32 + uint32(top)
				want := slices.Sorted(slices.Values(keys))
				if Sort(keys); !slices.Equal(keys, want) {
					t.Errorf("%d keys up to %d apart are sorted wrongly", n, top)
				}
			}
		}
	})
}

func ExampleSort() {
	keys := []int{30, -2, 7, 0}
	Sort(keys)
	fmt.Println(keys)
	// Output: [-2 0 7 30]
}

func ExampleSorter() {
	var sorter Sorter[uint32]
	for _, keys := range [][]uint32{{7, 2, 4}, {4, 3}} {
		sorter.Sort(keys)
		fmt.Println(keys)
	}
	// Output:
	// [2 4 7]
	// [3 4]
}
