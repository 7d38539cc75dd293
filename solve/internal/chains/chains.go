// Package chains splits the numbers of the Game with Powers into chains x, x², x³ and
// so on, each of which is a game of its own.
package chains

import (
	"math"
	"math/bits"
)

// Limit is the largest n whose chains all have Values.
const Limit = 1<<len(Values) - 1

// Values[length] is the Grundy value of the chain x, x², ..., x^length.
// They follow no known pattern, and come from a search of each chain.
var Values = [...]uint8{
	0, 1, 2, 1, 4, 3, 2, 1, 5, 6, 2, 1, 8, 7, 5, 9, 8, 7, 3, 4, 7, 4, 2, 1, 10, 9, 3, 6, 11, 12, 14, 13, 1, 7,
}

// Count returns how many chains of each length the numbers from 2 to n form. n must be
// from 1 to Limit.
//
// It first counts the chains that are at least so long. The numbers from 2 to the
// length-th root of n are each the j-th power of one base, whose chain is then at least
// j times that long.
func Count(n int64) (counts [len(Values)]int64) {
	var atLeast [len(Values) + 1]int64
	longest := bits.Len64(uint64(n)) - 1
	for length := longest; length >= 1; length-- {
		atLeast[length] = Root(n, length) - 1
		for multiple := 2 * length; multiple <= longest; multiple += length {
			atLeast[length] -= atLeast[multiple]
		}
		counts[length] = atLeast[length] - atLeast[length+1]
	}
	return counts
}

// Root returns the largest x with x^degree ≤ n.
func Root(n int64, degree int) int64 {
	x := int64(math.Round(math.Pow(float64(n), 1/float64(degree))))
	if Power(x, degree) > n {
		x--
	}
	return x
}

// Power returns base^exponent.
func Power(base int64, exponent int) int64 {
	result := int64(1)
	for ; exponent > 0; exponent-- {
		result *= base
	}
	return result
}
