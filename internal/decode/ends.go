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

const eachLane = 0x0001000100010001 // of four 16-bit lanes

// appendEnds adds to the n ends in list those that mask marks, each plus a lane
// of base, and returns their new number. n must be at most chunkSize/2.
func (t *bitTable) appendEnds(list *endList, n uint64, mask byte, base uint64) uint64 {
	// The place is aligned only for a uint16, so the four lanes are stored as such.
	lanes := *(*uint64)(unsafe.Pointer(&t.positions[mask])) + base
	*(*[4]uint16)(unsafe.Add(unsafe.Pointer(list), 2*n)) = *(*[4]uint16)(unsafe.Pointer(&lanes))
	return n + t.count[mask]
}
