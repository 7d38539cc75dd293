package solve

import "sort"

// NamingCompany fills name with the outcome of Codeforces 794C. The players in
// turn put one of their own letters into a free slot; the first wants the name
// to sort early, and the second late.
//
// Each needs only their best letters: the first's smallest and the second's
// largest. While the first's best is below the second's best, the front slot
// is worth taking. After that each would rather have the other fill it, and so
// puts their worst letter at the back.
//
// The three slices must be equally long. It takes O(n) time.
func NamingCompany(name, first, second []byte) {
	require(len(first) == len(name) && len(second) == len(name), "Naming Company needs three slices of one length")
	n := len(name)
	if n == 0 {
		return
	}
	var hands [2]hand
	hands[0].count(first, smallestFirst)
	hands[1].count(second, largestFirst)
	// The hands only get worse, so the turn at which play moves to the back can
	// be found by bisection. The last letter has no choice of slot.
	front := sort.Search(n-1, func(turn int) bool {
		return hands[0].letter((turn+1)/2) >= hands[1].letter(turn/2)
	})
	// Read from the left, each player's letters then go from best to worst, in
	// every second slot of the front part and of the back part.
	for player := range hands {
		hands[player].place(name[:front], player)
		hands[player].place(name, front+(n-1+player)%2)
	}
}

// A Placement puts a letter into a slot of the name.
type Placement struct {
	Letter byte
	Slot   int
}

// NamingCompanyMove returns a first move that leads to NamingCompany's name. The
// hands must be equally long, and not empty. It takes O(n) time.
func NamingCompanyMove(first, second []byte) Placement {
	require(len(first) > 0 && len(first) == len(second), "a move in Naming Company needs two hands of one length, not empty")
	var mine, theirs hand
	mine.count(first, smallestFirst)
	theirs.count(second, largestFirst)
	if n := len(first); mine.letter(0) >= theirs.letter(0) {
		return Placement{mine.letter((n - 1) / 2), n - 1}
	}
	return Placement{mine.letter(0), 0}
}

// A hand is a player's letters, counted by rank. The best has the lowest rank.
type hand struct {
	counts [256]int
	flip   byte // XOR turns a letter into its rank, and back
}

// The values of hand.flip.
const (
	smallestFirst = 0
	largestFirst  = 0xff
)

// count adds letters to the hand.
func (h *hand) count(letters []byte, flip byte) {
	h.flip = flip
	for _, letter := range letters {
		h.counts[letter^flip]++
	}
}

// letter returns the best letter that is left once the player has used that many.
func (h *hand) letter(used int) byte {
	var rank byte
	for ; used >= h.counts[rank]; rank++ {
		used -= h.counts[rank]
	}
	return rank ^ h.flip
}

// place moves the best letters into every second slot, from slots[at] on.
func (h *hand) place(slots []byte, at int) {
	for rank := 0; at < len(slots); rank++ {
		letter, left := byte(rank)^h.flip, h.counts[rank]
		for left > 0 && at < len(slots) {
			slots[at] = letter
			left--
			at += 2
		}
		h.counts[rank] = left
	}
}
