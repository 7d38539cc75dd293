package decode

import (
	"encoding/binary"
	"unsafe"
)

// A uint64 holds eight bytes of text here, the first in its lowest bits.
// Multiplying a byte by EachByte repeats it in all eight.
const (
	EachByte  = 0x0101010101010101
	HighBits  = 0x80 * EachByte
	ZeroChars = '0' * EachByte
)

// hotMasks holds constants of the hottest loops. As variables they stay in
// registers; as constants, the compiler would load them again at each use.
var hotMasks = struct{ zeros, overNine, highs, pairs, fours, belowTops uint64 }{
	ZeroChars, (0x80 - 10) * EachByte, HighBits, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x7fffffff7fffffff,
}

// A View reads a buffer with no bounds checks. The margins make that safe from
// just before the text to just after the zero that closes it.
type View struct{ start unsafe.Pointer }

func ViewOf(buf []byte) View { return *(*View)(unsafe.Pointer(&buf)) }

func (v View) Byte(i int) byte { return *(*byte)(unsafe.Add(v.start, i)) }

func (v View) Word(i int) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(v.start, i))[:])
}

// OverNine sets the high bit of each byte that is above 9. A byte above 0x89
// may also flag the one after it.
func OverNine(word uint64) uint64 { return (word + (0x80-10)*EachByte | word) & HighBits }

// EightDigits joins eight digit values into a number: by pairs, then by fours.
func EightDigits(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return word * (10000<<32 + 1) >> 32
}
