package fastio

import (
	"math/bits"

	"github.com/nimsum/nimsum/internal/decode"
)

// printableRun counts the bytes from buf[i] on that are ASCII and above the space.
func printableRun(buf []byte, i int) int {
	// others sets the high bit of the first byte that is not printable, among eight.
	others := func(n int) uint64 {
		word := decode.ViewOf(buf).Word(i + n)
		return word - '!'*decode.EachByte | word
	}
	for n := 0; ; n += 8 {
		if stops := others(n) & decode.HighBits; stops != 0 {
			return n + bits.TrailingZeros64(stops)/8
		}
		for (others(n+8)|others(n+16)|others(n+24)|others(n+32))&decode.HighBits == 0 {
			n += 32
		}
	}
}

// shortRun is printableRun, but gives up at eight.
func shortRun(text decode.View, i int) int {
	word := text.Word(i)
	return bits.TrailingZeros64((word-'!'*decode.EachByte|word)&decode.HighBits) / 8
}
