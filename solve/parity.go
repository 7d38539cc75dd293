package solve

// GameOfParityWins reports whether the first player wins Codeforces 549C. The
// players delete numbers in turn until k remain, and the first wins if their
// sum is odd.
//
// Whoever moves last can set the parity, as long as both odd and even numbers
// are left. So the other player wins only by using up one kind first, and only
// if k numbers of the other kind have the parity that this player wants.
//
// k must be from 1 to len(numbers). It takes O(n) time.
func GameOfParityWins(numbers []uint32, k int) bool {
	require(1 <= k && k <= len(numbers), "the Game of Parity needs k from 1 to len(numbers)")
	odds := countOdd(numbers)
	return oddSumForced(odds, len(numbers)-odds, k, true)
}

// GameOfParityMove returns the index of the number to delete. If only k are left,
// there is no move, whoever wins. Its domain and cost are those of GameOfParityWins.
func GameOfParityMove(numbers []uint32, k int) (index int, ok bool) {
	require(1 <= k && k <= len(numbers), "the Game of Parity needs k from 1 to len(numbers)")
	odds := countOdd(numbers)
	for i := 0; i < len(numbers) && len(numbers) > k; i++ {
		oddsLeft := odds - int(numbers[i]&1)
		evensLeft := len(numbers) - 1 - oddsLeft
		if oddSumForced(oddsLeft, evensLeft, k, false) {
			return i, true
		}
	}
	return 0, false
}

// countOdd is unrolled, because so short a loop takes twice as long if it happens to
// cross a cache line.
func countOdd(numbers []uint32) (odds int) {
	for ; len(numbers) > 4; numbers = numbers[4:] {
		odds += int(numbers[0]&1 + numbers[1]&1 + numbers[2]&1 + numbers[3]&1)
	}
	for _, number := range numbers {
		odds += int(number & 1)
	}
	return odds
}

// oddSumForced reports whether the player who wants an odd sum gets it.
func oddSumForced(odds, evens, k int, movesNext bool) bool {
	turns := odds + evens - k
	otherTurns := turns / 2 // of the player who does not move last
	switch {
	case turns == 0:
		return odds%2 == 1
	case movesNext == (turns%2 == 1): // the odd player moves last
		return odds > otherTurns && (k%2 == 1 || evens > otherTurns)
	}
	return k%2 == 1 && evens <= otherTurns
}
