package solve

// SpiderMan sets wins[i] to whether the first player wins on heaps[:i+1] in
// Codeforces 705B, where a turn splits a heap into two.
//
// However it is split, a heap of size s lasts s-1 moves, so only the parity of
// the total matters, and only even heaps change it.
//
// Heaps must be positive. It takes O(n) time.
func SpiderMan(wins []bool, heaps []uint32) {
	require(len(wins) >= len(heaps), "Spider Man needs a place in wins for each heap")
	var moves uint32
	for i, heap := range heaps {
		require(heap > 0, "Spider Man needs positive heaps")
		moves += heap - 1
		wins[i] = moves%2 == 1
	}
}

// SpiderManMove splits one item off a heap, as any move is as good as another.
// Heaps must be positive. It takes O(n) time.
func SpiderManMove(heaps []uint32) (move Take, ok bool) {
	for i, heap := range heaps {
		if heap%2 == 0 {
			require(heap > 0, "Spider Man needs positive heaps")
			move = Take{i, 1}
			ok = !ok // an odd count of even heaps wins
		}
	}
	return move, ok
}
