package solve

import (
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/search"
)

type naming struct {
	hands [2]bag
	name  string // with '?' in the free slots
}

func (p naming) mover() int { return (len(p.name) - strings.Count(p.name, "?")) % 2 }

func (p naming) put(letter, slot int) naming {
	hand := &p.hands[p.mover()]
	p.name, *hand = p.name[:slot]+string((*hand)[letter])+p.name[slot+1:], hand.without(letter)
	return p
}

// rank orders names of one length as the dictionary does.
func rank(name string) (r int64) {
	for _, letter := range name {
		r = r<<8 | int64(letter)
	}
	return r
}

var namingRules = search.Scored[naming]{
	Moves: func(p naming, play func(naming, int64)) {
		for slot, c := range p.name {
			for letter := 0; c == '?' && letter < len(p.hands[p.mover()]); letter++ {
				play(p.put(letter, slot), 0)
			}
		}
	},
	End: func(p naming) int64 { return rank(p.name) * wonIf(p.mover() == 1) },
}

func namingStarts() (starts []naming) {
	for n := 1; n <= testutil.QuickOrSlow(4, 5); n++ {
		hands := slices.DeleteFunc(lists[byte](n, n, 'a', 'b', 'c'), func(hand []byte) bool { return !slices.IsSorted(hand) })
		for _, pair := range lists(2, 2, hands...) {
			starts = append(starts, naming{[2]bag{bag(pair[0]), bag(pair[1])}, strings.Repeat("?", n)})
		}
	}
	return starts
}

func TestNamingCompany(t *testing.T) {
	rng := newRand()
	agree(t, namingStarts(),
		func(p naming) int64 { return -namingRules.Value(p) },
		func(p naming) int64 {
			name := make([]byte, len(p.name))
			NamingCompany(name, shuffled(rng, []byte(p.hands[0])), shuffled(rng, []byte(p.hands[1])))
			return rank(string(name))
		},
		func(p naming) int64 { // always the best letter at the front
			for slot := range p.name {
				p = p.put(p.mover()*(len(p.hands[1])-1), slot)
			}
			return rank(p.name)
		})
}
