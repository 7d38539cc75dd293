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
		for _, n := range []int{fewKeys + 1, 3000} {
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
	const n = 200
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

func TestRoomsTakeEvenKeysAndGiveUpOnOthers(t *testing.T) {
	const n, width, shift = 50_000, 40, 36
	rng := rand.New(rand.NewPCG(1, 2))
	for _, crowdFrom := range []int{0, n / 2, n - n/20, n} {
		for _, crowded := range []int64{0, 1<<(width-shift) - 1} { // the first bucket or the last
			keys := make([]int64, n)
			for i := range keys {
				keys[i] = rng.Int64N(1 << width)
				if i >= crowdFrom {
					keys[i] = crowded<<shift + rng.Int64N(1<<shift)
				}
			}
			var starts, ends msdTable
			if _, fits := new(Sorter[int64]).scatterIntoRooms(keys, 0, shift, 1<<width-1, &starts, &ends); fits != (crowdFrom == n) {
				t.Errorf("crowded from key %d: fits is %v", crowdFrom, fits)
			}
			checkSort(t, "that crowd one bucket", keys)
		}
	}
}

// Rounding the least key down to a bucket's edge here makes one bucket too many.
func TestTheMostBuckets(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("sorts four million keys")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	keys := make([]int64, 1<<(bucketBits+maxDigitBits-1))
	for i := range keys {
		keys[i] = -1<<28 + rng.Int64N(1<<40)
	}
	checkSort(t, "in the most buckets", keys)
}
