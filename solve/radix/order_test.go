package radix

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/nimsum/nimsum/internal/testutil"
)

func stableOrder[K Key](keys []K) []int {
	order := make([]int, len(keys))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(keys[i], keys[j]) })
	return order
}

// ordersRightly checks both forms, and that they leave the keys alone.
func ordersRightly[K Key](s *Sorter[K], keys []K) bool {
	before, want := slices.Clone(keys), stableOrder(keys)
	appended := s.AppendOrder([]int{-1}, keys)
	return slices.Equal(Order(keys), want) && slices.Equal(appended[1:], want) && appended[0] == -1 && slices.Equal(keys, before)
}

func TestOrder(t *testing.T) {
	type named int32
	t.Run("int", testOrder[int])
	t.Run("int32", testOrder[named])
	t.Run("int64", testOrder[int64])
	t.Run("uint", testOrder[uint])
	t.Run("uint32", testOrder[uint32])
	t.Run("uint64", testOrder[uint64])
}

func testOrder[K Key](t *testing.T) {
	var kept Sorter[K]
	sizes := []int{0, 1, 2, 3, maxInsertion, maxInsertion + 1, 256, 257, 2000}
	if testutil.FullSizes() {
		sizes = append(sizes, maxInCache+1)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for _, shape := range testutil.KeyShapes {
		for _, n := range sizes {
			if !ordersRightly(&kept, testutil.FillKeys(make([]K, n), shape, rng)) {
				t.Fatalf("%d %s keys are ordered wrongly", n, shape.Name)
			}
		}
	}

	// Keys crowd around the type's extremes and other centres, so that their top bits tie.
	top := K(1) << (bitsOf[K]() - 1)
	centres := rapid.SampledFrom([]K{0, ^K(0), top, top - 1, top >> 20, 1e9})
	key := rapid.Custom(func(t *rapid.T) K { return centres.Draw(t, "centre") + K(rapid.Int64().Draw(t, "offset")) })
	seedProperties()
	rapid.Check(t, func(t *rapid.T) {
		if !ordersRightly(&kept, rapid.SliceOfN(key, rapid.IntRange(0, 60).Draw(t, "least"), 200).Draw(t, "keys")) {
			t.Fatal("the keys are ordered wrongly")
		}
	})
}

func TestAppendOrderAllocatesNothingOnceWarm(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var sorter Sorter[uint32]
	keys := make([]uint32, 40_000)
	order := sorter.AppendOrder(nil, keys)
	for _, shape := range testutil.KeyShapes {
		allocs := testutil.FewestAllocs(4, func() {
			for _, n := range []int{5, 1000, len(keys)} {
				order = sorter.AppendOrder(order[:0], testutil.FillKeys(keys[:n], shape, rng))
			}
		})
		if allocs != 0 {
			t.Errorf("%s keys: %v allocations", shape.Name, allocs)
		}
	}
}

func ExampleOrder() {
	names := []string{"compile", "fetch", "link", "clean"}
	seconds := []int{40, 7, 12, 7}
	for _, i := range Order(seconds) {
		fmt.Println(seconds[i], names[i])
	}
	// Output:
	// 7 fetch
	// 7 clean
	// 12 link
	// 40 compile
}

// To sort structs by two fields, order them by the second, and then by the first.
func ExampleOrder_structs() {
	type interval struct{ start, end int }
	sortBy := func(list []interval, key func(interval) int) []interval {
		keys := make([]int, len(list))
		for i, item := range list {
			keys[i] = key(item)
		}
		sorted := make([]interval, len(list))
		for place, i := range Order(keys) {
			sorted[place] = list[i]
		}
		return sorted
	}
	list := []interval{{5, 6}, {1, 3}, {5, 9}, {1, 8}}
	list = sortBy(list, func(v interval) int { return ^v.end }) // ^ reverses the order
	list = sortBy(list, func(v interval) int { return v.start })
	fmt.Println(list)
	// Output: [{1 8} {1 3} {5 9} {5 6}]
}

func ExampleSorter_AppendOrder() {
	var sorter Sorter[int]
	var order []int
	for _, keys := range [][]int{{7, 2, 4}, {4, 3}} {
		order = sorter.AppendOrder(order[:0], keys)
		fmt.Println(order)
	}
	// Output:
	// [1 2 0]
	// [1 0]
}
