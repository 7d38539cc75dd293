package solve

// AliceAndBobTurns returns how many turns Codeforces 346A lasts, where a turn
// adds to a set the difference of two members, if that is new. The first player
// wins exactly when the count is odd.
//
// As in Euclid's algorithm, play goes on until the set holds every multiple of
// its greatest common divisor up to its largest member, whatever is chosen.
//
// There must be at least one number, and all must be positive and distinct. It
// takes O(n + log max) time.
func AliceAndBobTurns(numbers []uint32) uint32 {
	var divisor, largest uint32
	for _, number := range numbers {
		if number > largest {
			largest = number
		}
		divisor = gcd(number, divisor)
	}
	require(divisor > 0 && uint(largest/divisor) >= uint(len(numbers)),
		"Alice and Bob needs distinct, positive numbers, and one at least")
	return largest/divisor - uint32(len(numbers))
}

// AliceAndBobMove returns two members whose difference is new: the least, and the
// first that breaks the run of its multiples. Any move is as good as another.
//
// numbers must be as for AliceAndBobTurns, and increasing. It takes as long.
func AliceAndBobMove(numbers []uint32) (larger, smaller uint32, ok bool) {
	if AliceAndBobTurns(numbers)%2 == 0 {
		return 0, 0, false
	}
	i := 1
	for numbers[i]-numbers[i-1] == numbers[0] {
		i++
	}
	return numbers[i], numbers[0], true
}

func gcd(a, b uint32) uint32 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
