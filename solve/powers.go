package solve

import "github.com/nimsum/nimsum/solve/internal/chains"

// GameWithPowersSum returns the nim-sum of Codeforces 317D. A turn picks a number
// from 1 to n that is not banned, and bans it and all its powers. The player to
// move loses exactly when the sum is zero.
//
// Each base that is not itself a power starts a chain that no other touches, and
// a chain's value depends only on its length. The number 1 is a chain too.
//
// n must be from 1 to 2^34-1. It takes O(log² n) time.
func GameWithPowersSum(n int64) uint32 {
	counts := countChains(n)
	sum := chains.Values[1] // the chain of the number 1
	for length, value := range chains.Values {
		if counts[length]%2 == 1 {
			sum ^= value
		}
	}
	return uint32(sum)
}

// chainMoves[length][value] is the exponent to pick from a whole chain, so as to
// leave it that lesser value.
var chainMoves = [len(chains.Values)][14]uint8{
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
	counts := countChains(n)
	for length, value := range chains.Values {
		if value^sum < value && counts[length] > 0 {
			base := chains.Root(n, length) // the largest base has the shortest chain
			for isPower(base) {
				base--
			}
			return chains.Power(base, int(chainMoves[length][value^sum])), true
		}
	}
	return 1, sum != 0
}

func isPower(x int64) bool {
	for degree := 2; x>>degree > 0; degree++ {
		if chains.Power(chains.Root(x, degree), degree) == x {
			return true
		}
	}
	return false
}

func countChains(n int64) [len(chains.Values)]int64 {
	require(1 <= n && n <= chains.Limit, "the Game with Powers needs n from 1 to 2^34-1")
	return chains.Count(n)
}
