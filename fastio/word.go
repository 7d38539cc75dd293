package fastio

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// A uint64 holds eight bytes of text here, the first in its lowest bits.
// Multiplying a byte by eachByte repeats it in all eight.
const (
	eachByte  = 0x0101010101010101
	highBits  = 0x80 * eachByte
	zeroChars = '0' * eachByte
)

// hotMasks holds constants of the hottest loops. As variables they stay in
// registers; as constants, the compiler would load them again at each use.
var hotMasks = struct{ zeros, overNine, highs, pairs, fours, belowTops uint64 }{
	zeroChars, (0x80 - 10) * eachByte, highBits, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x7fffffff7fffffff,
}

// A view reads a buffer with no bounds checks. The Scanner's margins make that
// safe from just before its data to just after the zero that closes it.
type view struct{ start unsafe.Pointer }

func viewOf(buf []byte) view { return *(*view)(unsafe.Pointer(&buf)) }

func (v view) byte(i int) byte { return *(*byte)(unsafe.Add(v.start, i)) }

func (v view) word(i int) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(v.start, i))[:])
}

// borrowString views b as a string, which must not outlive b's contents.
func borrowString(b []byte) string { return *(*string)(unsafe.Pointer(&b)) }

// overNine sets the high bit of each byte that is above 9. A byte above 0x89
// may also flag the one after it.
func overNine(word uint64) uint64 { return (word + (0x80-10)*eachByte | word) & highBits }

// eightDigits joins eight digit values into a number: by pairs, then by fours.
func eightDigits(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return word * (10000<<32 + 1) >> 32
}

// printableRun counts the bytes from buf[i] on that are ASCII and above the space.
func printableRun(buf []byte, i int) int {
	others := func(n int) uint64 {
		word := viewOf(buf).word(i + n)
		return word - '!'*eachByte | word
	}
	for n := 0; ; n += 8 {
		if stops := others(n) & highBits; stops != 0 {
			return n + bits.TrailingZeros64(stops)/8
		}
		for (others(n+8)|others(n+16)|others(n+24)|others(n+32))&highBits == 0 {
			n += 32
		}
	}
}

// shortRun is printableRun, but gives up at eight.
func shortRun(text view, i int) int {
	word := text.word(i)
	return bits.TrailingZeros64((word-'!'*eachByte|word)&highBits) / 8
}
