package solve

import (
	"math"
	"math/bits"
)

// GameWithPowersLimit is the largest n of the Game with Powers that can be solved here.
const GameWithPowersLimit = 1<<len(chainValues) - 1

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
// n must be from 1 to GameWithPowersLimit. It takes O(log² n) time.
func GameWithPowersSum(n int64) uint32 {
	atLeast := countChains(n)
	sum := chainValues[1] // the chain of the number 1
	for length, value := range chainValues {
		if length > 0 && (atLeast[length]-atLeast[length+1])%2 == 1 {
			sum ^= value
		}
	}
	return uint32(sum)
}

// Chains is how many chains of the Game with Powers have one length, and what each is worth.
type Chains struct {
	Length int
	Count  int64
	Value  uint32
}

// GameWithPowersChains lists the chains, the longest first, without that of the number 1.
// Its domain and cost are those of GameWithPowersSum, but it allocates.
func GameWithPowersChains(n int64) (chains []Chains) {
	atLeast := countChains(n)
	for length := len(chainValues) - 1; length > 0; length-- {
		if count := atLeast[length] - atLeast[length+1]; count > 0 {
			chains = append(chains, Chains{length, count, uint32(chainValues[length])})
		}
	}
	return chains
}

// chainMoves[length][value] is the exponent to pick from a whole chain, so as to
// leave it that lesser value.
var chainMoves = [len(chainValues)][14]uint8{
	{}, {1}, {1, 2}, {1}, {1, 4, 2, 3}, {1, 2, 4}, {1, 2}, {1}, {1, 8, 2, 4, 3}, {1, 4, 6, 2, 3, 5},
	{1, 7}, {1}, {1, 12, 8, 9, 2, 3, 10, 6}, {1, 8, 12, 2, 9, 10, 3}, {1, 4, 6, 2, 3},
	{1, 6, 2, 4, 3, 12, 7, 8, 5}, {1, 9, 2, 4, 12, 3, 10, 5}, {1, 2, 9, 12, 4, 10, 3}, {1, 2, 4},
	{1, 4, 2, 5}, {1, 4, 2, 5, 18, 6, 3}, {1, 8, 5, 2}, {1, 10}, {1},
	{1, 10, 11, 8, 2, 16, 6, 3, 7, 13}, {1, 8, 3, 4, 11, 2, 12, 5, 16}, {1, 4, 12},
	{1, 14, 2, 4, 5, 17}, {1, 6, 2, 4, 3, 18, 12, 7, 25, 5, 15},
	{1, 2, 6, 3, 4, 12, 18, 25, 7, 15, 5, 9}, {1, 2, 6, 3, 12, 8, 4, 24, 14, 7, 5, 16, 11, 17},
	{1, 6, 2, 12, 3, 4, 8, 14, 24, 5, 7, 11, 16}, {1}, {1, 4, 9, 30, 8, 15, 2},
}

// GameWithPowersMove returns the number to pick. Its domain and cost are those of
// GameWithPowersSum.
func GameWithPowersMove(n int64) (number int64, ok bool) {
	sum := uint8(GameWithPowersSum(n))
	atLeast := countChains(n)
	for length, value := range chainValues {
		if value^sum < value && atLeast[length] > atLeast[length+1] {
			base := root(n, length) // the largest base has the shortest chain
			for isPower(base) {
				base--
			}
			return power(base, int(chainMoves[length][value^sum])), true
		}
	}
	return 1, sum != 0
}

func isPower(x int64) bool {
	for degree := 2; x>>degree > 0; degree++ {
		if power(root(x, degree), degree) == x {
			return true
		}
	}
	return false
}

// countChains counts, for each length, the chains at least that long. The
// numbers from 2 to the length-th root of n are each the j-th power of one base,
// whose chain is then at least j times that long.
func countChains(n int64) (atLeast [len(chainValues) + 1]int64) {
	require(1 <= n && n <= GameWithPowersLimit, "the Game with Powers needs n from 1 to GameWithPowersLimit")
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
