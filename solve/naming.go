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
	hands[0].deal(first, 0)
	hands[1].deal(second, 0xff)
	// The hands only get worse, so the turn at which play moves to the back can
	// be found by bisection. The last letter has no choice of slot.
	front := sort.Search(n-1, func(turn int) bool {
		return hands[0].letter((turn+1)/2) >= hands[1].letter(turn/2)
	})
	// Read from the left, each player's letters then go from best to worst, in
	// every second slot of the front part and of the back part.
	for player := range hands {
		hands[player].lay(name[:front], player)
		hands[player].lay(name, front+(n-1+player)%2)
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
	mine.deal(first, 0)
	theirs.deal(second, 0xff)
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

func (h *hand) deal(letters []byte, flip byte) {
	h.flip = flip
	for _, letter := range letters {
		h.counts[letter^flip]++
	}
}

// letter returns the one that is next when the player has used the given number.
func (h *hand) letter(used int) byte {
	var rank byte
	for ; used >= h.counts[rank]; rank++ {
		used -= h.counts[rank]
	}
	return rank ^ h.flip
}

// lay moves the best letters into every second slot, from slots[at] on.
func (h *hand) lay(slots []byte, at int) {
	for rank := 0; at < len(slots); rank++ {
		letter, left := byte(rank)^h.flip, h.counts[rank]
		for ; left > 0 && at < len(slots); left, at = left-1, at+2 {
			slots[at] = letter
		}
		h.counts[rank] = left
	}
}
