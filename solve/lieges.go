package solve

import "math/bits"

// LiegesSum returns the nim-sum of Codeforces 603C, Lieges of Legendre. A turn
// takes one item from a pile, or turns a pile of 2x into k piles of x. The
// player to move loses exactly when the sum is zero.
//
// For even k the k piles cancel, and for odd k they are worth one of them. Past
// the first few sizes, induction then makes odd piles worth 0, and an even pile
// the least positive value that its split is not worth.
//
// k must be positive. It takes O(n) time.
func LiegesSum(piles []uint32, k int64) (sum uint32) {
	require(k > 0, "Lieges of Legendre needs a positive k")
	if k%2 == 0 {
		for _, pile := range piles {
			sum ^= liegesEvenValue(pile)
		}
		return sum
	}
	for _, pile := range piles {
		sum ^= liegesOddValue(pile)
	}
	return sum
}

// LiegesMove returns the pile to play on, and whether to split it rather than take
// one item. Its domain and cost are those of LiegesSum.
func LiegesMove(piles []uint32, k int64) (pile int, split, ok bool) {
	value := liegesOddValue
	if k%2 == 0 {
		value = liegesEvenValue
	}
	sum := LiegesSum(piles, k)
	for i := 0; i < len(piles) && sum != 0; i++ {
		// A pile can be lowered to any lesser value, so if taking fails, splitting works.
		if now := value(piles[i]); now^sum < now {
			takingWins := value(piles[i]-1) == now^sum
			return i, !takingWins, true
		}
	}
	return 0, false, false
}

func liegesEvenValue(pile uint32) uint32 {
	if pile <= 2 {
		return pile
	}
	return ^pile & 1 // 1 for an even pile, 0 for an odd one
}

func liegesOddValue(pile uint32) uint32 {
	if pile < 4 {
		return pile & 1
	}
	// Each doubling swaps the values 1 and 2. Three is worth 1, not 0 like the
	// larger odd sizes, so its doubles start the other way round.
	doublings := uint32(bits.TrailingZeros32(pile))
	if pile>>(doublings&31) == 3 {
		doublings++
	}
	evenMask := pile&1 - 1 // all ones for an even pile, 0 for an odd one
	return (2 - doublings&1) & evenMask
}
