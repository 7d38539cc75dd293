package solve

// FunnyGameScore returns the first player's score less the second's in
// Codeforces 731E. A turn replaces the leftmost two or more numbers of a row by
// their sum and scores it, until one number is left.
//
// Whatever was played before, a move that ends at index i scores the sum up to
// i. So the best result from each index follows from that of the next: stop
// here and hand the rest to the opponent, or go further.
//
// There must be two numbers or more, and their absolute values must sum to less
// than 2^61. It takes O(n) time.
func FunnyGameScore(numbers []int64) int64 {
	_, score := FunnyGameMove(numbers)
	return score
}

// FunnyGameMove returns how many numbers the first player should merge, and the
// FunnyGameScore that this attains.
func FunnyGameMove(numbers []int64) (count int, score int64) {
	require(len(numbers) >= 2, "the Funny Game needs two numbers or more")
	var prefix int64
	var total, totals uint64 // of the absolute values; totals keeps its bits, should it wrap around
	for _, number := range numbers {
		prefix += number
		total += magnitude(number)
		totals |= total
	}
	require(totals < 1<<61, "the Funny Game needs absolute values that sum to less than 2^61")
	count, score = len(numbers), prefix
	for last := len(numbers) - 2; last >= 1; last-- {
		prefix -= numbers[last+1]
		if stop := prefix - score; stop > score {
			count, score = last+1, stop
		}
	}
	return count, score
}

func magnitude(number int64) uint64 {
	if number < 0 {
		number = -number
	}
	return uint64(number)
}
