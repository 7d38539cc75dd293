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
