package solve

// NimSum returns the XOR of the heaps. In Nim, where a turn takes any amount from one
// heap, the player to move loses exactly when it is zero (Bouton's theorem).
//
// No move keeps the sum at zero, and from any other sum some move makes it zero.
//
// It takes O(n) time.
func NimSum(heaps []uint32) (sum uint32) {
	for _, heap := range heaps {
		sum ^= heap
	}
	return sum
}

// NimMove lowers the first heap that can make the NimSum zero. It takes O(n) time.
func NimMove(heaps []uint32) (move Take, ok bool) { return lowerTo(heaps, NimSum(heaps), 1) }

// lowerTo looks at every stride-th heap, and lowers the first that it can to heap^sum.
func lowerTo(heaps []uint32, sum uint32, stride int) (move Take, ok bool) {
	for i := 0; i < len(heaps); i += stride {
		if left := heaps[i] ^ sum; left < heaps[i] {
			return Take{i, heaps[i] - left}, true
		}
	}
	return Take{}, false
}

// MisereNimWins reports whether the player to move wins Nim in which whoever takes the
// last item loses. With no items left, that player has won.
//
// While a heap has two or more, it is played as Nim. Whoever is left with just one such
// heap can choose to leave an odd number of ones, and in Nim that is the winner.
//
// It takes O(n) time.
func MisereNimWins(heaps []uint32) bool {
	large, _ := largeHeaps(heaps)
	return (NimSum(heaps) != 0) == (large > 0)
}

// MisereNimMove is NimMove for misère play. With no items left there is no move.
func MisereNimMove(heaps []uint32) (move Take, ok bool) {
	large, last := largeHeaps(heaps)
	switch {
	case large == 1:
		ones := NimSum(heaps) ^ heaps[last] // 1 if the heaps of one are odd in number
		left := 1 - ones
		return Take{last, heaps[last] - left}, true
	case large == 0 && MisereNimWins(heaps):
		return lowerTo(heaps, 1, 1)
	case large == 0:
		return Take{}, false
	}
	return NimMove(heaps)
}

// largeHeaps counts the heaps of two or more, and finds the last of them.
func largeHeaps(heaps []uint32) (count, last int) {
	for i, heap := range heaps {
		if heap > 1 {
			count++
			last = i
		}
	}
	return count, last
}

// StepsSum returns the nim-sum of staircase Nim as stones on steps. stones[0] is on the
// lowest step. A turn moves some stones one step down, and from the lowest out of the
// game. The player to move loses exactly when the sum is zero.
//
// Stones that are moved onto a step of even index can be moved on at once, so those steps
// are Nim heaps, and the others do not count. StaircaseSum is the same game on a strip.
//
// It takes O(n) time.
func StepsSum(stones []uint32) (sum uint32) {
	for i := 0; i < len(stones); i += 2 {
		sum ^= stones[i]
	}
	return sum
}

// StepsMove returns the step to move stones down from, and how many. It takes O(n) time.
func StepsMove(stones []uint32) (move Take, ok bool) { return lowerTo(stones, StepsSum(stones), 2) }
