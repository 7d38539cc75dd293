package solve

import (
	"math"
	"math/bits"
)

// GameOfStonesSum returns the nim-sum of Codeforces 768E: Nim in which an amount
// once taken from a pile cannot be taken from it again. The player to move
// loses exactly when it is zero.
//
// An untouched pile lasts at most k moves, taking 1, 2, ..., k, and one move can
// cut it down to any lower value; so it is worth a Nim heap of k.
//
// It takes O(n) time.
func GameOfStonesSum(piles []uint32) (sum uint32) {
	var oddSizes uint64 // equal piles cancel, so small ones are only counted, modulo 2
	for _, pile := range piles {
		if pile < 64 {
			oddSizes ^= 1 << pile
		} else {
			sum ^= freshPileValue(pile)
		}
	}
	for ; oddSizes != 0; oddSizes &= oddSizes - 1 {
		sum ^= freshPileValue(uint32(bits.TrailingZeros64(oddSizes)))
	}
	return sum
}

// freshPileValue returns the largest k with k(k+1)/2 ≤ size.
func freshPileValue(size uint32) uint32 {
	return (uint32(math.Sqrt(8*float64(size)+1)) - 1) / 2
}
