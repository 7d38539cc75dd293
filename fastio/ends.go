package fastio

import (
	"encoding/binary"
	"sync"
)

// chunkSize is how many bytes a block decoder indexes before it converts them.
const chunkSize = 16 * blockSize

// An endList holds, as little-endian 16-bit offsets into a chunk, the position
// just past each token. It has room for a last 8-byte store to overhang.
type endList [chunkSize + 8]byte

func (l *endList) at(i int) int { return int(binary.LittleEndian.Uint16(l[2*i:])) }

// setBits lists the set bits of each byte, in 16-bit lanes. No two tokens end
// side by side, so four lanes are enough.
var setBits struct {
	lanes [256]uint64
	count [256]uint8
	once  sync.Once
}

func listSetBits() {
	for b := 1; b < 256; b++ {
		setBits.lanes[b], setBits.count[b] = setBits.lanes[b>>1]+eachLane, setBits.count[b>>1]
		if b&1 != 0 {
			setBits.lanes[b] <<= 16
			setBits.count[b]++
		}
	}
}

const eachLane = 0x0001000100010001
