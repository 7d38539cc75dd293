package solve

import (
	"math/bits"

	"github.com/nimsum/nimsum/solve/internal/grow"
)

// A Round says what the player who starts a round of Codeforces 455B can force.
type Round struct{ CanWin, CanLose bool }

// Wins reports whether that player wins the k-th round, the only one to count.
//
// The loser of a round starts the next. A starter who can force either result
// loses on purpose until the last round. One who can only win swaps places each
// round. One who cannot win is kept starting, and losing.
func (r Round) Wins(k int64) bool {
	require(k > 0, "A Lot of Games needs a positive k")
	return r.CanWin && (r.CanLose || k%2 == 1)
}

// LotOfGames solves Codeforces 455B, A Lot of Games. In a round the players
// append letters in turn, keeping the text a prefix of one of the words.
type LotOfGames struct {
	words         [][]byte
	order, spare  []int32
	toWin, toLose byte // opening letters
}

// Round solves one round. The game tree is the words' trie, but it is never
// built: a node is a group of words, split by their next letter as in a radix
// sort, and given up as soon as both results are known to be within reach.
//
// Words must be of the letters a to z. It takes time linear in their total
// length, at most, and O(n) space.
func (g *LotOfGames) Round(words [][]byte) Round {
	g.words = words
	g.order = grow.Resized(g.order, len(words))
	g.spare = grow.Resized(g.spare, len(words))
	for i := range g.order {
		g.order[i] = int32(i)
	}
	return g.explore(g.order, 0)
}

// Move returns the letter to open the first of k rounds with. It loses that round
// on purpose if that keeps the start. Its domain and cost are those of Round.
func (g *LotOfGames) Move(words [][]byte, k int64) (letter byte, ok bool) {
	for i := 0; i < len(words) && letter == 0; i++ {
		if len(words[i]) > 0 {
			letter = words[i][0] // stands if there is no other to choose
		}
	}
	g.toWin, g.toLose = letter, letter
	round := g.Round(words)
	if k > 1 && round.CanLose {
		return g.toLose, round.Wins(k)
	}
	return g.toWin, round.Wins(k)
}

// explore solves the node of a group of words that share depth letters. It
// recurses only where words part, which is at most √(2·total length) deep.
func (g *LotOfGames) explore(group []int32, depth int) Round {
	var counts [32]int32
	start, letters := depth, uint32(0)
	for { // skip the moves that are forced
		if len(group) == 1 {
			depth = len(g.words[group[0]])
		}
		letters, group = g.nextLetters(group, depth, &counts)
		if bits.OnesCount32(letters) != 1 {
			break
		}
		counts[bits.TrailingZeros32(letters)%32] = 0
		depth++
	}
	round := Round{CanLose: true}
	if letters != 0 {
		round = g.choose(group, depth, letters, &counts)
	}
	if forced := depth - start; forced%2 == 1 {
		return Round{!round.CanWin, !round.CanLose}
	}
	return round
}

// nextLetters returns a bit for each letter that words have at depth, and the
// words that go on after it, which it also counts by that letter. A letter's
// number is its code modulo 32, so a is 1 and z is 26.
func (g *LotOfGames) nextLetters(group []int32, depth int, counts *[32]int32) (letters uint32, longer []int32) {
	words, n := g.words, 0
	for _, i := range group {
		if word := words[i]; depth < len(word) {
			letter := word[depth] % 32
			letters |= 1 << letter
			if depth+1 < len(word) {
				group[n] = i
				n++
				counts[letter]++
			}
		}
	}
	return letters, group[:n]
}

// choose solves a node at which the mover has several letters to pick from.
func (g *LotOfGames) choose(group []int32, depth int, letters uint32, counts *[32]int32) (round Round) {
	// A counting sort by the next letter. It turns each count into the place for
	// that letter's next word, which ends up as the end of the letter's words.
	next, start := counts, int32(0)
	for rest := letters; rest != 0; rest &= rest - 1 {
		at := &next[bits.TrailingZeros32(rest)%32]
		count := *at
		*at = start
		start += count
	}
	n := copy(g.spare, group)
	for _, i := range g.spare[:n] {
		at := &next[g.words[i][depth]%32]
		group[*at] = i
		*at++
	}

	start = 0
	for ; letters != 0; letters &= letters - 1 {
		letter := byte(bits.TrailingZeros32(letters) % 32)
		end := next[letter]
		theirs := g.explore(group[start:end], depth+1)
		if depth == 0 && !theirs.CanWin {
			g.toWin = 'a' - 1 + letter
		}
		if depth == 0 && !theirs.CanLose {
			g.toLose = 'a' - 1 + letter
		}
		round.CanWin = round.CanWin || !theirs.CanWin
		round.CanLose = round.CanLose || !theirs.CanLose
		if round.CanWin && round.CanLose {
			break
		}
		start = end
	}
	return round
}
