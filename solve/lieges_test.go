package solve

import (
	"slices"
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

func liegesRules(k int64) *search.Game[bag] {
	return &search.Game[bag]{Moves: func(b bag, play func(bag)) {
		for i := range len(b) {
			if i > 0 && b[i] == b[i-1] {
				continue
			}
			play(b.without(i).withPiles(b[i] - 1))
			if b[i]%2 == 0 {
				play(b.without(i).with(slices.Repeat([]byte{b[i] / 2}, int(k))...))
			}
		}
	}}
}

// liegesPositions has smaller piles for larger k, whose games are far longer.
func liegesPositions(k int64) [][]uint32 {
	return lists(1, 2, through(1, [...]uint32{1: 50, 2: 10, 3: 8, 4: 6}[k])...)
}

func TestLieges(t *testing.T) {
	for k := int64(1); k <= 4; k++ {
		rules := liegesRules(k)
		wins := func(piles []uint32) bool { return LiegesSum(piles, k) != 0 }
		var wrong []func([]uint32) bool
		if k%2 == 1 {
			wrong = append(wrong, func(piles []uint32) bool { // treating 3·2^e like 5·2^e
				piles = slices.Clone(piles)
				for i, pile := range piles {
					if pile > 3 && pile/(pile&-pile) == 3 {
						piles[i] = pile / 3 * 5
					}
				}
				return wins(piles)
			})
		}
		agree(t, liegesPositions(k), func(piles []uint32) bool { return rules.Wins(bagOf(piles)) }, wins, wrong...)
	}
}
