package solve

import "github.com/nimsum/nimsum/solve/radix"

// AliceAndBobTurns returns how many turns Codeforces 346A lasts, where a turn
// adds to a set the difference of two members, if that is new. The first player
// wins exactly when the count is odd.
//
// As in Euclid's algorithm, play goes on until the set holds every multiple of
// its greatest common divisor up to its largest member, whatever is chosen.
//
// There must be at least one number, and all must be positive and distinct. It
// takes O(n + log max) time. Unless the numbers increase, it allocates a sorted copy.
func AliceAndBobTurns(numbers []uint32) uint32 { return missingMultiples(sortedSet(numbers)) }

// AliceAndBobMove returns two members whose difference is new: the least, and the
// first that breaks the run of its multiples. Any move is as good as another.
// Its domain and cost are those of AliceAndBobTurns.
func AliceAndBobMove(numbers []uint32) (larger, smaller uint32, ok bool) {
	numbers = sortedSet(numbers)
	if missingMultiples(numbers)%2 == 0 {
		return 0, 0, false
	}
	i := 1
	for numbers[i]-numbers[i-1] == numbers[0] {
		i++
	}
	return numbers[i], numbers[0], true
}

// sortedSet checks the numbers of Alice and Bob, and returns them in increasing order.
func sortedSet(numbers []uint32) []uint32 {
	require(len(numbers) > 0, "Alice and Bob needs one number or more")
	if !isIncreasing(numbers) {
		numbers = append([]uint32(nil), numbers...)
		radix.Sort(numbers)
		require(isIncreasing(numbers), "Alice and Bob needs distinct numbers")
	}
	require(numbers[0] > 0, "Alice and Bob needs positive numbers")
	return numbers
}

func isIncreasing(numbers []uint32) bool {
	for i := 1; i < len(numbers); i++ {
		if numbers[i-1] >= numbers[i] {
			return false
		}
	}
	return true
}

// missingMultiples counts the multiples of a sorted set's greatest common divisor,
// up to its largest member, that it lacks.
func missingMultiples(set []uint32) uint32 {
	var divisor uint32
	for i := 0; i < len(set) && divisor != 1; i++ {
		divisor = gcd(set[i], divisor)
	}
	return set[len(set)-1]/divisor - uint32(len(set))
}

func gcd(a, b uint32) uint32 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
