package solve

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/nimsum/nimsum/internal/interval"
	"github.com/nimsum/nimsum/solve/internal/grow"
	"github.com/nimsum/nimsum/solve/radix"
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

// stuck is the Round of a player who has no move.
var stuck = Round{CanLose: true}

// before returns the Round that leads to r by that many forced moves.
func (r Round) before(moves int) Round {
	if moves%2 == 1 {
		return Round{!r.CanWin, !r.CanLose}
	}
	return r
}

// or returns the Round of a player who has the choice of r and other.
func (r Round) or(other Round) Round {
	return Round{r.CanWin || other.CanWin, r.CanLose || other.CanLose}
}

func (r Round) canForceBoth() bool { return r.CanWin && r.CanLose }

// LotOfGames solves Codeforces 455B, A Lot of Games. In a round the players
// append letters in turn, keeping the text a prefix of one of the words.
type LotOfGames struct {
	words         [][]byte
	order, spare  []int32
	forks         []uint64 // a stack of shared<<indexBits | word, for words that leave a path after shared letters
	sorter        radix.Sorter[uint64]
	toWin, toLose byte // opening letters
}

// Round solves one round. The game tree is the words' trie, but it is never
// built: a node is a group of words, split by their next letter as in a radix
// sort, and given up as soon as both results are known to be within reach.
//
// There must be fewer than 2^31 words, of the letters a to z. Another byte causes a
// panic wherever it could change the result. It takes time linear in the words' total
// length, at most, and O(n) space.
func (g *LotOfGames) Round(words [][]byte) Round {
	require(len(words) <= math.MaxInt32, "A Lot of Games needs fewer than 2^31 words")
	g.words = words
	g.order = grow.Resized(g.order, len(words))
	g.spare = grow.Resized(g.spare, len(words))
	g.forks = grow.Resized(g.forks, len(words))[:0]
	g.toWin, g.toLose = 0, 0
	for i := range g.order {
		g.order[i] = int32(i)
	}
	return g.choose(g.order, 0)
}

// Move returns the letter to open the first of k rounds with. It loses that round
// on purpose if that keeps the start. k must be positive. The words and the cost are
// as for Round.
func (g *LotOfGames) Move(words [][]byte, k int64) (letter byte, ok bool) {
	round := g.Round(words)
	if k > 1 && round.CanLose {
		return g.toLose, round.Wins(k)
	}
	return g.toWin, round.Wins(k)
}

// choose solves the node of a group of words that share depth letters, by trying
// each next letter.
func (g *LotOfGames) choose(group []int32, depth int) (round Round) {
	var ends [32]int32
	letters, group := g.nextLetters(group, depth, &ends)
	if letters == 0 {
		return stuck
	}
	if bits.OnesCount32(letters) > 1 {
		g.sortByLetter(group, depth, letters, &ends)
	}
	start := int32(0)
	for ; letters != 0 && !round.canForceBoth(); letters &= letters - 1 {
		letter := byte(bits.TrailingZeros32(letters) % 32)
		child := group[start:ends[letter]]
		start = ends[letter]
		var theirs Round
		switch {
		case len(child) == 0:
			theirs = stuck
		case len(child) == 1:
			theirs = stuck.before(len(g.words[child[0]]) - (depth + 1))
		case len(child) >= len(group)-len(group)/8: // the words hardly part here
			theirs = g.follow(child, depth+1)
		default:
			theirs = g.choose(child, depth+1)
		}
		if depth == 0 && !theirs.CanWin {
			g.toWin = 'a' + letter
		}
		if depth == 0 && !theirs.CanLose {
			g.toLose = 'a' + letter
		}
		round = round.or(theirs.before(1))
	}
	return round
}

// nextLetters returns a bit for each letter that words have at depth, and the
// words that go on after it, which it also counts by that letter. Letter a is 0.
func (g *LotOfGames) nextLetters(group []int32, depth int, counts *[32]int32) (letters uint32, longer []int32) {
	words, n := g.words, 0
	for _, i := range group {
		if word := words[i]; depth < len(word) {
			letter := word[depth] - 'a'
			require(letter <= 'z'-'a', "A Lot of Games needs words of the letters a to z")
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

// sortByLetter is a counting sort by the letter at depth. It turns each count into the
// place for that letter's next word, which ends up as the end of the letter's words.
func (g *LotOfGames) sortByLetter(group []int32, depth int, letters uint32, counts *[32]int32) {
	start := int32(0)
	for ; letters != 0; letters &= letters - 1 {
		at := &counts[bits.TrailingZeros32(letters)%32]
		count := *at
		*at = start
		start += count
	}
	n := copy(g.spare, group)
	for _, i := range g.spare[:n] {
		at := &counts[(g.words[i][depth]-'a')%32]
		group[*at] = i
		*at++
	}
}

// follow is choose for words that are likely to stay together, where a pass over them
// all for each letter would miss the cache. It takes one word as a path, reads each
// other word up to where it forks off, and solves the path's nodes from the last.
func (g *LotOfGames) follow(group []int32, depth int) Round {
	path := g.words[group[len(group)/2]][depth:]
	path = path[:interval.Min(len(path), math.MaxInt32)] // so that a fork fits in 64 bits
	base := len(g.forks)
	for _, i := range group {
		rest := g.words[i][depth:]
		if shared := commonPrefix(rest, path); shared < len(rest) {
			g.forks = append(g.forks, uint64(shared)<<indexBits|uint64(i))
		}
	}
	g.sorter.Sort(g.forks[base:])

	round, at := stuck, len(path) // the Round after that many letters of the path
	for len(g.forks) > base {
		shared, leaving := g.popForks(base, group)
		round = round.before(at - shared)
		at = shared
		if shared == len(path) {
			round = g.choose(leaving, depth+shared)
		} else if !round.canForceBoth() {
			round = round.or(g.choose(leaving, depth+shared))
		}
	}
	return round.before(at)
}

// popForks takes the words that fork off last from g.forks[base:], and lists them in room.
func (g *LotOfGames) popForks(base int, room []int32) (shared int, leaving []int32) {
	forks := g.forks
	first := len(forks) - 1
	for first > base && forks[first-1]>>indexBits == forks[first]>>indexBits {
		first--
	}
	g.forks = forks[:first]
	leaving = room[:0]
	for _, fork := range forks[first:] {
		leaving = append(leaving, int32(fork&indexMask))
	}
	return int(forks[first] >> indexBits), leaving
}

// commonPrefix returns how many bytes a and b share at their start.
func commonPrefix(a, b []byte) int {
	i, n := 0, interval.Min(len(a), len(b))
	for ; i <= n-8; i += 8 {
		difference := binary.LittleEndian.Uint64(a[i:]) ^ binary.LittleEndian.Uint64(b[i:])
		if difference != 0 {
			return i + bits.TrailingZeros64(difference)/8
		}
	}
	for i < n && a[i] == b[i] {
		i++
	}
	return i
}
