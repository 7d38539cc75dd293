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
	return greatPartySum(piles) != 0 || len(piles)%2 == 1
}

const needPositivePiles = "Great Party needs positive piles"

// greatPartySum returns the XOR of the piles' sizes less one.
func greatPartySum(piles []uint32) (sum uint32) {
	for _, pile := range piles {
		require(pile > 0, needPositivePiles)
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

// GreatPartyMove leaves an even count of piles whose sizes less one XOR to zero.
//
// With an even count, that is the move of Nim. With an odd count, one pile must
// go, and what the others then lack is made up by pouring onto one of them.
//
// Piles must be positive. It takes O(n) time.
func GreatPartyMove(piles []uint32) (move Pour, ok bool) {
	sum := greatPartySum(piles)
	if sum == 0 && len(piles)%2 == 0 {
		return Pour{}, false
	}
	from := 0 // the first pile that Nim could lower
	for (piles[from]-1)^sum > piles[from]-1 {
		from++
	}
	others := (piles[from] - 1) ^ sum // the greatPartySum of the other piles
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
