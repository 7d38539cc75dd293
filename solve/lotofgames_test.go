package solve

import (
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/search"
)

type roundState struct {
	text string
	left int64 // rounds after this one
}

// When a round is lost, the same player starts the next; so a stuck player's
// moves are those of a fresh round.
func lotOfGamesRules(words [][]byte) *search.Game[roundState] {
	return &search.Game[roundState]{Moves: func(s roundState, play func(roundState)) {
		for stuck := true; stuck && s.left >= 0; s = (roundState{"", s.left - 1}) {
			for _, word := range words {
				if len(word) > len(s.text) && strings.HasPrefix(string(word), s.text) {
					stuck = false
					play(roundState{string(word[:len(s.text)+1]), s.left})
				}
			}
		}
	}}
}

func wordSets() [][][]byte {
	sets := lists(1, testutil.QuickOrSlow(2, 3), lists[byte](1, 3, 'a', 'z')...)
	rng, pool := newRand(), lists[byte](1, 6, 'a', 'b', 'c')
	for range testutil.QuickOrSlow(100, 500) {
		sets = append(sets, shuffled(rng, pool)[:1+rng.IntN(30)])
	}
	return sets
}

func TestLotOfGames(t *testing.T) {
	var games LotOfGames
	sets := wordSets()
	for k := int64(1); k <= 4; k++ {
		agree(t, sets,
			func(words [][]byte) bool { return lotOfGamesRules(words).Wins(roundState{"", k - 1}) },
			func(words [][]byte) bool { return games.Round(words).Wins(k) })
	}
}

func TestLotOfGamesOnDeepTries(t *testing.T) {
	long := slices.Repeat([]byte{'a'}, 1e6)
	if got := new(LotOfGames).Round([][]byte{long, long, long[1:]}); got != (Round{CanLose: true}) {
		t.Errorf("an even chain: got %+v", got)
	}
}

// roundByLetter walks the whole trie below words, one letter at a time.
func roundByLetter(words [][]byte) (round Round) {
	children := map[byte][][]byte{}
	for _, word := range words {
		if len(word) > 0 {
			children[word[0]] = append(children[word[0]], word[1:])
		}
	}
	round.CanLose = len(children) == 0
	for _, child := range children {
		theirs := roundByLetter(child)
		round.CanWin = round.CanWin || !theirs.CanWin
		round.CanLose = round.CanLose || !theirs.CanLose
	}
	return round
}

// Each word is a prefix of an earlier one and a tail, so paths fork off paths. Where all
// forks and ends have one parity, a single wrong node changes the result.
func TestLotOfGamesOnWordsThatStayTogether(t *testing.T) {
	rng := newRand()
	var sets [][][]byte
	for range 1500 {
		step := 1 + rng.IntN(2)
		words := [][]byte{slices.Repeat([]byte{'a'}, rng.IntN(60))}
		for range rng.IntN(40) {
			stem := words[rng.IntN(len(words))]
			word := slices.Clone(stem[:len(stem)-step*rng.IntN(len(stem)/step+1)])
			for range step*rng.IntN(10) + rng.IntN(20)/19 {
				word = append(word, "aabz"[rng.IntN(4)])
			}
			words = append(words, word)
		}
		sets = append(sets, shuffled(rng, words))
	}
	agree(t, sets, roundByLetter, new(LotOfGames).Round)
}

// comb returns b, ab, aab and so on.
func comb(n int) (words [][]byte) {
	for i := range n {
		words = append(words, append(slices.Repeat([]byte{'a'}, i), 'b'))
	}
	return words
}

func TestLotOfGamesOnCombs(t *testing.T) {
	var sets [][][]byte
	for _, n := range []int{1, 2, 3, 8, 9, 10, 300, 301} {
		sets = append(sets, comb(n), shuffled(newRand(), comb(n)), comb(n)[n/2:])
	}
	agree(t, sets, roundByLetter, new(LotOfGames).Round)
}

func TestLotOfGamesIsRightOrPanicsOnOtherBytes(t *testing.T) {
	for _, words := range lists(1, 3, lists[byte](0, 3, 'a', 'A')...) {
		var got Round
		message := panicOf(func() { got = new(LotOfGames).Round(words) })
		if got != roundByLetter(words) && !strings.Contains(message, "letters a to z") {
			t.Fatalf("%q: got %+v and panic %s", words, got, message)
		}
	}
}
