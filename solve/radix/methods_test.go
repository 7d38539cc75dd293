package radix

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

func checkSort[K Key](t *testing.T, what string, keys []K) {
	t.Helper()
	want := slices.Sorted(slices.Values(keys))
	if Sort(keys); !slices.Equal(keys, want) {
		t.Fatalf("%d keys, %s, are sorted wrongly", len(keys), what)
	}
}

func TestStraysUpToAndPastTheLimit(t *testing.T) {
	testutil.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		for _, n := range []int{maxInsertion + 1, 129, 3000} {
			for strays := 1; strays < n/2; strays += 1 + strays/2 {
				for _, step := range []int32{3, -3} {
					keys := make([]int32, n)
					for i := range keys {
						keys[i] = int32(i/2) * step
					}
					for range strays {
						keys[rng.IntN(n)] = rng.Int32N(int32(4*n)) - int32(2*n)
					}
					checkSort(t, "with strays", keys)
				}
			}
		}
	})
}

func TestAStrayAnywhereTakesTheShortCut(t *testing.T) {
	for _, n := range []int{30, 60, 200} {
		strayAnywhere(t, n)
	}
}

func strayAnywhere(t *testing.T, n int) {
	for from := range n {
		for _, stray := range []int{-1, n / 2, n} {
			keys := make([]int, n)
			for i := range keys {
				keys[i] = i
			}
			keys[from] = stray
			if !new(Sorter[int]).sortPresorted(keys) || !slices.IsSorted(keys) {
				t.Fatalf("%d in place %d: got %v", stray, from, keys)
			}
		}
	}
}

func TestSpreadsAroundEachLimit(t *testing.T) {
	testutil.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		for _, n := range []int64{30, maxInCache + 1} {
			for _, spread := range []int64{1, n - 1, n, math.MaxUint32, math.MaxUint32 + 1} {
				for _, low := range []int64{math.MinInt64, -spread / 2, math.MaxInt64 - spread} {
					if n > 30 && !testutil.FullSizes() && low != -spread/2 {
						continue
					}
					keys := make([]int64, n)
					for i := range keys {
						keys[i] = low + rng.Int64N(spread)
					}
					keys[3], keys[4] = low+spread, low
					checkSort(t, "at a limit of their spread", keys)
				}
			}
		}
	})
}

// Keys crowd in one bucket, in each place and up to past the limit. Some also agree in the
// next digit, so that the insertion sort has to give up on them.
func TestCrowdedBuckets(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	const n, spread = 100, 1 << 40
	for size := 2; size <= n; size += 1 + size/crowd {
		for _, first := range []int64{0, spread / 2, spread - 1<<30} {
			for _, width := range []int64{1, 1 << 10, 1 << 30} {
				keys := make([]int64, n)
				for i := range keys {
					keys[i] = rng.Int64N(spread) - spread/3
					if i < size {
						keys[i] = first + rng.Int64N(width) - spread/3
					}
				}
				want, got := slices.Sorted(slices.Values(keys)), make([]int64, n)
				new(Sorter[int64]).bucketSort(got, keys, -spread/3, spread-spread/3)
				if !slices.Equal(got, want) {
					t.Fatalf("a crowd of %d, %d wide, from %d: got %v", size, width, first, got)
				}
			}
		}
	}
}

// A bucket's own sort may need the spare, where later buckets still lie.
func TestBucketsOfEverySize(t *testing.T) {
	testutil.EachPath(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(1, 2))
		var keys []int64
		for bucket, size := range []int{maxInCache + 1, 1, maxInsertion, maxInCache, 0, 2 * maxInCache, 100} {
			for range size {
				keys = append(keys, int64(bucket)<<40+rng.Int64N(1<<34))
			}
		}
		rng.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
		checkSort(t, "in buckets of every size", keys)
	})
}

// The least key lies inside a bucket, so the keys reach one bucket more than their spread needs.
func TestTheMostBuckets(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("sorts four million keys")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	keys := make([]int64, bucketKeys*maxBuckets/2)
	for i := range keys {
		keys[i] = -1<<28 + rng.Int64N((maxBuckets-1)<<29)
	}
	checkSort(t, "in the most buckets", keys)
}
