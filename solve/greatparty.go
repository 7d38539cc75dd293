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

// A Pour takes stones from a pile, and pours the rest onto another. Onto is
// negative if nothing is poured.
type Pour struct {
	Pile int
	Take uint32
	Onto int
}

// GreatPartyMove leaves an even count of piles whose GreatPartySum is zero.
//
// With an even count, that is the move of Nim. With an odd count, one pile must
// go, and what the others then lack is made up by pouring onto one of them.
//
// Piles must be positive. It takes O(n) time.
func GreatPartyMove(piles []uint32) (move Pour, ok bool) {
	if !GreatPartyWins(piles) {
		return Pour{}, false
	}
	sum := GreatPartySum(piles)
	from := 0 // the first pile that Nim could lower
	for (piles[from]-1)^sum > piles[from]-1 {
		from++
	}
	others := (piles[from] - 1) ^ sum // the GreatPartySum of the other piles
	switch {
	case len(piles)%2 == 0:
		return Pour{Pile: from, Take: piles[from] - 1 - others, Onto: -1}, true
	case others == 0:
		return Pour{Pile: from, Take: piles[from], Onto: -1}, true
	}
	onto := 0 // the first other pile that must grow to cancel that sum
	for onto == from || (piles[onto]-1)^others < piles[onto]-1 {
		onto++
	}
	poured := ((piles[onto] - 1) ^ others) - (piles[onto] - 1)
	return Pour{Pile: from, Take: piles[from] - poured, Onto: onto}, true
}
