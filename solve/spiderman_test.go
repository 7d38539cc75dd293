package solve

import (
	"testing"

	"github.com/nimsum/nimsum/solve/search"
)

var spiderManRules = search.Game[bag]{Moves: func(b bag, play func(bag)) {
	for i := range len(b) {
		for part := byte(1); part < b[i]; part++ {
			play(b.without(i).with(part, b[i]-part))
		}
	}
}}

func TestSpiderMan(t *testing.T) {
	agree(t, lists(1, 4, through[uint32](1, 6)...),
		func(heaps []uint32) (wins [4]bool) {
			for i := range heaps {
				wins[i] = spiderManRules.Wins(bagOf(heaps[:i+1]))
			}
			return wins
		},
		func(heaps []uint32) (wins [4]bool) {
			SpiderMan(wins[:], heaps)
			return wins
		})
}
