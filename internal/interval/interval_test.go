package interval

import (
	"math"
	"slices"
	"testing"
)

// checkEachPlace puts one value outside 1 to 3, in each place of lists that end around a
// block's end.
func checkEachPlace[T integer](t *testing.T, strays ...T) {
	for _, n := range []int{1, 2, 3, 4, 5, 9, 511, 512, 513, 1030} {
		values := make([]T, n)
		for i := range values {
			values[i] = T(1 + i%3)
		}
		if got := FirstOutside(values, 1, 3); got != n {
			t.Fatalf("%d values inside: FirstOutside gives %d", n, got)
		}
		for place, usual := range values {
			for _, stray := range strays {
				values[place] = stray
				low, high := Bounds(values)
				if low != slices.Min(values) || high != slices.Max(values) {
					t.Fatalf("%d in place %d of %d: bounds %d and %d", stray, place, n, low, high)
				}
				if got := FirstOutside(values, 1, 3); got != place {
					t.Fatalf("%d in place %d of %d: FirstOutside gives %d", stray, place, n, got)
				}
			}
			values[place] = usual
		}
	}
}

func TestAStrayInEachPlace(t *testing.T) {
	checkEachPlace[int32](t, math.MinInt32, -1, 0, 4, math.MaxInt32)
	checkEachPlace[uint32](t, 0, 4, math.MaxUint32)
	checkEachPlace[int64](t, math.MinInt64, -1, 0, 4, math.MaxInt64)
	checkEachPlace[uint64](t, 0, 4, math.MaxUint64)
}
