// Package decode turns text in memory into integers, for fastio's Scanner and for
// the main loop.
//
// Bulk is the way in. In portable Go it chooses among lanes.go, for numbers of up to eight
// digits, tokens.go, for longer ones, and words32.go. blocks.go calls the vector kernels.
//
// A decoder takes only plain tokens that it can see whole: digits, perhaps after a
// minus sign, between ASCII spaces. It stops at or before anything else. Its
// caller then reads that token by the rules in odd.go.
package decode

import "github.com/nimsum/nimsum/internal/interval"

type (
	BulkInteger interface{ int | int64 | uint32 }
	Integer     interface{ BulkInteger | uint64 }
)

func IsSigned[T Integer]() bool { return ^T(0) < 0 }

// Margin is how many spare bytes a buffer needs on each side of its text, so that
// wide loads may overhang it. The first one after the text must be zero, which is
// neither a digit nor a space, and so ends each loop without a bounds check.
const Margin = 64

// IsSpace marks the bytes that separate plain tokens.
var IsSpace = [256]bool{' ': true, '\t': true, '\n': true, '\r': true}

func isDigit(c byte) bool { return c-'0' < 10 }

const (
	blockBytes  = 64             // bytes that a block decoder looks at together
	blockTokens = blockBytes / 2 // the most that end in one block
)

// Bulk, like every decoder, turns the tokens from buf[pos] on into numbers in dst, and may
// overwrite the rest of dst. It returns their count and the position just past the last;
// the others may also pass some spaces after that. buf needs a Margin on each side.
func Bulk[T BulkInteger](dst []T, buf []byte, pos int, scratch *Scratch) (n, next int) {
	n, next = decodeMany(dst, buf, pos, scratch)
	for next > pos && IsSpace[buf[next-1]] {
		next--
	}
	return n, next
}

// alternate takes turns between blocks, which are the fastest, and a stretch of single
// tokens, which gets it past what they decline and finishes the tail. The stretches grow
// for as long as the blocks do badly.
func alternate[T BulkInteger](dst []T, buf []byte, pos int, scratch *Scratch) (n, next int) {
	const minStretch, maxStretch = 32, 2048 // tokens
	text, stretch := ViewOf(buf), minStretch
	for IsSpace[text.Byte(pos)] && n < len(dst) {
		var count int
		// The block decoder would index a whole chunk only to decline a plus sign.
		if len(dst)-n >= blockTokens && text.Byte(pos+1) != '+' {
			count, pos = decodeBlocks(dst[n:], buf, pos, scratch)
			n += count
		}
		if count >= 8*minStretch {
			stretch = minStretch
		} else if stretch < maxStretch {
			stretch *= 4
		}
		end := interval.Min(n+stretch, len(dst))
		count, pos = stretchOfTokens(dst[n:end], text, pos)
		n += count
		if n < end {
			break
		}
	}
	return n, pos
}
