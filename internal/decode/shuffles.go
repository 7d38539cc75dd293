//go:build (amd64 || arm64) && !purego

package decode

import (
	"math/bits"
	"sync"
)

// tailShuffles has an entry for each set of token ends in eight bytes. Given those
// bytes and the four before, it gathers the last four of each token, units first.
var (
	tailShuffles     [256][4][4]uint8
	tailShufflesOnce sync.Once
)

func planTailShuffles() {
	for ends := range tailShuffles {
		rest := uint8(ends)
		for token := 0; rest != 0 && token < 4; token++ {
			first := uint8(bits.TrailingZeros8(rest))
			tailShuffles[ends][token] = [4]uint8{first + 3, first + 2, first + 1, first}
			rest &= rest - 1
		}
	}
}
