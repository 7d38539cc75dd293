package solve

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
	n := len(name)
	if n == 0 {
		return
	}
	var hands [2]hand
	hands[0].deal(first, (n+1)/2, 0)
	hands[1].deal(second, n/2, 0xff)

	front, back := 0, n-1
	for turn := 0; turn < n; turn++ {
		mover := &hands[turn&1]
		if turn < n-1 && hands[0].peekBest() < hands[1].peekBest() {
			name[front] = mover.takeBest()
			front++
		} else {
			name[back] = mover.takeWorst()
			back--
		}
	}
}

// A hand is the letters that a player will use, counted by rank. The best has
// the lowest rank.
type hand struct {
	counts      [256]int
	best, worst byte // no letter ranks outside these
	flip        byte // XOR turns a letter into its rank, and back
}

// deal keeps the n best letters.
func (h *hand) deal(letters []byte, n int, flip byte) {
	for _, letter := range letters {
		h.counts[letter^flip]++
	}
	for h.flip = flip; h.counts[h.worst] < n; h.worst++ {
		n -= h.counts[h.worst]
	}
	h.counts[h.worst] = n
}

func (h *hand) peekBest() byte {
	for h.counts[h.best] == 0 {
		h.best++
	}
	return h.best ^ h.flip
}

func (h *hand) takeBest() byte {
	letter := h.peekBest()
	h.counts[h.best]--
	return letter
}

func (h *hand) takeWorst() byte {
	for h.counts[h.worst] == 0 {
		h.worst--
	}
	h.counts[h.worst]--
	return h.worst ^ h.flip
}
