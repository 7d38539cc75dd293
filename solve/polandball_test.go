package solve

import (
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

// A vocabulary is the unsaid words of the mover and of the other, as sets.
type vocabulary [2]int

func (v vocabulary) say(word uint32) vocabulary {
	return vocabulary{v[1] &^ (1 << word), v[0] &^ (1 << word)}
}

func (v vocabulary) words(player int) (words [][]byte) {
	for _, word := range members(uint64(v[player]), 0) {
		words = append(words, []byte{'w', 'a' + byte(word)})
	}
	return words
}

var polandBallRules = search.Game[vocabulary]{Moves: func(v vocabulary, play func(vocabulary)) {
	for _, word := range members(uint64(v[0]), 0) {
		play(v.say(word))
	}
}}

func vocabularies() (all []vocabulary) {
	for _, sets := range lists(2, 2, through(0, 63)...) {
		all = append(all, vocabulary(sets))
	}
	return all
}

func TestPolandBall(t *testing.T) {
	var lists PolandBall
	agree(t, vocabularies(), polandBallRules.Wins,
		func(v vocabulary) bool {
			shared, _ := lists.Shared(v.words(0), v.words(1))
			return PolandBallWins(len(v.words(0)), len(v.words(1)), shared)
		},
		func(v vocabulary) bool { return len(v.words(0)) > len(v.words(1)) }) // ignoring shared words
}

func TestPolandBallFindsRepeats(t *testing.T) {
	a, b := []byte("a"), []byte("b")
	for _, pair := range [][2][][]byte{{{a, b, a}, {b}}, {{b}, {a, a}}, {{a}, {a, b, a}}} {
		if _, repeated := new(PolandBall).Shared(pair[0], pair[1]); string(repeated) != "a" {
			t.Errorf("%q: got %q, want a", pair, repeated)
		}
	}
}
