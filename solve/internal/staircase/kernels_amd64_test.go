//go:build !purego

package staircase

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/nimsum/nimsum/internal/codepath"
)

// Sums would hide a kernel that declined everything.
func TestTheNetworkTakesBoardsUpToItsLimits(t *testing.T) {
	if !codepath.HasKernels() {
		t.Skip("no kernels here")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for top, most := range map[uint32]int{math.MaxInt16: maxNarrowPieces, math.MaxUint32: maxWidePieces} {
		for n := 3; n <= most+1; n++ {
			cells := randomBoard(rng, n, 1, top)
			if (cells[0] < cells[1]) == (cells[1] < cells[2]) { // it must not look ordered
				cells[1], cells[2] = cells[2], cells[1]
			}
			var sum [1]uint32
			solved, _ := singleSums(sum[:], append([]uint32{uint32(n)}, cells...))
			if (solved == 1) != (n <= most) || solved == 1 && sum[0] != plainSum(cells) {
				t.Fatalf("%d cells up to %d: solved %d, with the sum %d", n, top, solved, sum[0])
			}
		}
	}
}
