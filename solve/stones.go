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
// cut it down to any lower value; so it is worth a Nim heap of k. The first half
// of that is plain. The second is confirmed by search for the statement's piles,
// of up to 60, and is taken to hold for larger ones.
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

// A Take removes an amount from a pile.
type Take struct {
	Pile   int
	Amount uint32
}

// GameOfStonesMove cuts a pile down to the least size whose value makes the nim-sum
// zero. The amount taken is then banned. By the same search, that changes the pile's
// value only if the amount equals what is left, and in that case it takes one less.
//
// It takes O(n) time.
func GameOfStonesMove(piles []uint32) (move Take, ok bool) {
	sum := GameOfStonesSum(piles)
	for i := 0; i < len(piles) && sum != 0; i++ {
		if value := freshPileValue(piles[i]); value^sum < value {
			target := uint64(value ^ sum)
			left := uint32(target * (target + 1) / 2)
			if piles[i]-left == left {
				left++
			}
			return Take{i, piles[i] - left}, true
		}
	}
	return Take{}, false
}

// freshPileValue returns the largest k with k(k+1)/2 ≤ size.
func freshPileValue(size uint32) uint32 {
	return (uint32(math.Sqrt(8*float64(size)+1)) - 1) / 2
}
