package solve

import (
	"math"
	"math/bits"
)

// MaxPowers is the largest n of the Game with Powers that can be solved here.
const MaxPowers = 1<<len(chainValues) - 1

// chainValues[length] is the Grundy value of the chain x, x², ..., x^length.
// They follow no known pattern, and come from a search of each chain.
var chainValues = [...]uint8{
	0, 1, 2, 1, 4, 3, 2, 1, 5, 6, 2, 1, 8, 7, 5, 9, 8, 7, 3, 4, 7, 4, 2, 1, 10, 9, 3, 6, 11, 12, 14, 13, 1, 7,
}

// GameWithPowersSum returns the nim-sum of Codeforces 317D. A turn picks a number
// from 1 to n that is not banned, and bans it and all its powers. The player to
// move loses exactly when the sum is zero.
//
// Each base that is not itself a power starts a chain that no other touches, and
// a chain's value depends only on its length. The number 1 is a chain too.
//
// n must be from 1 to MaxPowers. It takes O(log² n) time.
func GameWithPowersSum(n int64) uint32 {
	sum, atLeast := chainValues[1], countChains(n)
	for length, value := range chainValues {
		if length > 0 && (atLeast[length]-atLeast[length+1])%2 == 1 {
			sum ^= value
		}
	}
	return uint32(sum)
}

// countChains counts, for each length, the chains at least that long. The
// numbers from 2 to the length-th root of n are each the j-th power of one base,
// whose chain is then at least j times that long.
func countChains(n int64) (atLeast [len(chainValues) + 1]int64) {
	longest := bits.Len64(uint64(n)) - 1
	for length := longest; length >= 1; length-- {
		atLeast[length] = root(n, length) - 1
		for multiple := 2 * length; multiple <= longest; multiple += length {
			atLeast[length] -= atLeast[multiple]
		}
	}
	return atLeast
}

// root returns the largest x with x^degree ≤ n.
func root(n int64, degree int) int64 {
	x := int64(math.Round(math.Pow(float64(n), 1/float64(degree))))
	if power(x, degree) > n {
		x--
	}
	return x
}

func power(base int64, exponent int) int64 {
	result := int64(1)
	for ; exponent > 0; exponent-- {
		result *= base
	}
	return result
}
