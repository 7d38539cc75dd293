package solve

import (
	"math"
	"math/bits"

	"github.com/nimsum/nimsum/solve/internal/grow"
)

// million is a probability of one, in millionths.
const million = 1_000_000

// DexterinasLab solves Codeforces 717D: Nim on piles of random sizes.
type DexterinasLab struct {
	spectrum []int32
}

// WinChance returns the probability that the first player wins on n piles, each
// of size s with probability millionths[s].
//
// The Walsh-Hadamard transform turns the XOR of independent sizes into a
// product, so the chance of a zero nim-sum is the mean of the n-th powers of the
// coefficients. A huge n would magnify any rounding in a coefficient near ±1,
// so the transform works on exact integers.
//
// n must be positive, and millionths sum to a million. With x sizes it takes
// O(x log x) time and O(x) space.
func (d *DexterinasLab) WinChance(n int64, millionths []uint32) float64 {
	var sum uint64
	for _, chance := range millionths {
		sum += uint64(chance)
	}
	require(n > 0 && sum == million, "Dexterina's Lab needs a positive n, and millionths that sum to a million")
	sizeBits := bits.Len(uint(len(millionths) - 1))
	d.spectrum = grow.Zeroed(d.spectrum, 1<<sizeBits)
	spectrum := d.spectrum
	for size, chance := range millionths {
		spectrum[size] = int32(chance)
	}
	for half := 1; half < len(spectrum); half *= 2 {
		for block := 0; block < len(spectrum); block += 2 * half {
			for i := block; i < block+half; i++ {
				a, b := spectrum[i], spectrum[i+half]
				spectrum[i], spectrum[i+half] = a+b, a-b
			}
		}
	}
	var total float64
	for _, coefficient := range spectrum {
		shortfall := (million - math.Abs(float64(coefficient))) / million
		power := math.Exp(float64(n) * math.Log1p(-shortfall))
		if coefficient < 0 && n%2 == 1 {
			power = -power
		}
		total += power
	}
	lossChance := total / float64(len(spectrum))
	return math.Min(1, math.Max(0, 1-lossChance))
}
