package fastio

import (
	"math/bits"

	"github.com/nimsum/nimsum/internal/decode"
)

// printableRun counts the bytes from buf[i] on that are ASCII and above the space.
func printableRun(buf []byte, i int) int {
	for n := 0; ; n += 8 {
		if run := shortRun(decode.ViewOf(buf), i+n); run < 8 {
			return n + run
		}
	}
}

// shortRun is printableRun, but gives up at eight.
func shortRun(text decode.View, i int) int {
	word := text.Word(i)
	return bits.TrailingZeros64((word-'!'*decode.EachByte|word)&decode.HighBits) / 8
}
