package solve

// GreatPartyWins reports whether the player to move wins Great Party, where a
// turn takes stones from a pile and may pour the rest onto another pile.
//
// With an even count of piles, whoever first gets rid of a pile loses, so each
// pile's last stone is dead and the game is Nim on the sizes less one. With an
// odd count, the mover can get rid of a pile and leave that Nim balanced.
//
// Piles must be positive. It takes O(n) time.
func GreatPartyWins(piles []uint32) bool {
	return len(piles)%2 == 1 || GreatPartySum(piles) != 0
}

// GreatPartySum returns the XOR of the piles' sizes less one.
func GreatPartySum(piles []uint32) (sum uint32) {
	for _, pile := range piles {
		sum ^= pile - 1
	}
	return sum
}
