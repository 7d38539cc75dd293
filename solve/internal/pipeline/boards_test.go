package pipeline

import (
	"math"
	"slices"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

func TestFirstZero(t *testing.T) {
	memory := testutil.Guard[uint32](t, 80)
	for _, cycle := range [][]uint32{{1, 1 << 16}, {1, 1 << 31, math.MaxUint32, 1 << 16, 1<<31 + 1}} {
		for n := range 80 {
			for zero := range n + 1 {
				cells := slices.Repeat(cycle, n+1)
				cells[zero] = 0
				memory.AtEachEdge(cells[:n], func(cells []uint32) {
					if got := firstZero(cells); got != zero {
						t.Fatalf("%v: got %d", cells, got)
					}
				})
			}
		}
	}
}
