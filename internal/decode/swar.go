package decode

import "unsafe"

// SWAR: a uint64 holds eight bytes of text here, the first in its lowest bits.
// Multiplying a byte by EachByte repeats it in all eight.
const (
	EachByte  = 0x0101010101010101
	HighBits  = 0x80 * EachByte
	ZeroChars = '0' * EachByte
)

// XOR with ZeroChars turns digits into their values, and a minus sign into minusValue.
const minusValue = '-' ^ '0'

// Added to a byte above 9, overNineBias sets its high bit.
const overNineBias = (0x80 - 10) * EachByte

// Multiplying by one of these factors adds 10, 100 or 10000 times each lane to the
// lane after it. A shift and a mask then keep every second sum, in a lane twice as wide.
const (
	joinDigits = 10<<8 + 1
	joinPairs  = 100<<16 + 1
	joinFours  = 10000<<32 + 1

	pairMask = 0x00ff00ff00ff00ff
	fourMask = 0x0000ffff0000ffff
)

// hotMasks holds constants of the hottest loops. As variables they stay in
// registers; as constants, the compiler would load them again at each use.
var hotMasks = struct{ zeros, overNine, highs, pairs, fours, joinFours, digitBits, gatherDigitBits uint64 }{
	zeros:           ZeroChars,
	overNine:        overNineBias,
	highs:           HighBits,
	pairs:           pairMask,
	fours:           fourMask,
	joinFours:       joinFours,
	digitBits:       digitBits,
	gatherDigitBits: gatherDigitBits,
}

// A View reads a buffer with no bounds checks. The margins make that safe from
// just before the text to just after the zero that closes it.
type View struct{ start unsafe.Pointer }

func ViewOf(buf []byte) View { return *(*View)(unsafe.Pointer(&buf)) }

func (v View) distanceFrom(first View) int { return int(uintptr(v.start) - uintptr(first.start)) }

func (v View) Byte(i int) byte { return *(*byte)(unsafe.Add(v.start, i)) }

// OverNine sets the high bit of each byte that is above 9. A byte above 0x89
// may also flag the one after it.
func OverNine(word uint64) uint64 { return (word + overNineBias | word) & HighBits }

// EightDigits joins eight digit values into a number: by pairs, then by fours.
func EightDigits(word uint64) uint64 {
	word = word * joinDigits >> 8 & pairMask
	word = word * joinPairs >> 16 & fourMask
	return word * joinFours >> 32
}
