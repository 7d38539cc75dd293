//go:build (amd64 || arm64) && !purego

package decode

import (
	"math/bits"
	"sync"
	"unsafe"
)

// chunkSize is how many bytes a block decoder indexes before it converts them.
const chunkSize = 32 * blockBytes

// An endList holds, as offsets into a chunk, the position just past each token.
// It has room for a last store to overhang.
type endList [chunkSize/2 + blockTokens]uint16

// setBits gives, for each byte, the positions of its set bits and their number.
// No two tokens end side by side, so four positions are enough.
var setBits bitTable

type bitTable struct {
	positions [256][4]uint16
	count     [256]uint64
	once      sync.Once
}

func listSetBits() {
	for b := range setBits.count {
		n := &setBits.count[b]
		for rest := uint8(b); rest != 0 && *n < 4; rest &= rest - 1 {
			setBits.positions[b][*n] = uint16(bits.TrailingZeros8(rest))
			*n++
		}
	}
}

// eachLane repeats a number in four 16-bit lanes.
//
//lint:ignore U1000 the kernels use it
const eachLane = 0x0001000100010001

// decodeByEnds decodes a chunk in two steps: it finds where the tokens end, and then
// converts them.
func decodeByEnds(dst unsafe.Pointer, room int, text []byte, wide bool, ends *endList) (n, size int) {
	found := min(findEndsVector(ends, text, room, wide), room) &^ (convertLanes - 1)
	if found == 0 {
		return 0, 0
	}
	n = convertVector(dst, found, &text[0], ends, wide)
	if n == 0 {
		return 0, 0
	}
	return n, int(ends[n-1])
}
