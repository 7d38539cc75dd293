// Package decode turns text in memory into integers, for fastio's Scanner and for
// the main loop.
//
// A decoder takes only plain tokens that it can see whole: digits, perhaps after a
// minus sign, between ASCII spaces. It stops at or before anything else. Its
// caller then reads that token by the rules in odd.go.
package decode

import (
	"math/bits"
	"unsafe"
)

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

const (
	blockBytes  = 64             // bytes that a block decoder looks at together
	blockTokens = blockBytes / 2 // the most that end in one block
)

// Bulk, like every decoder, turns the tokens from buf[pos] on into numbers in dst.
// It returns their count and the position just past the last. buf needs a Margin
// on each side.
//
// Bulk alternates between the block decoder, which is the fastest, and a stretch
// of the others, which gets it past the odd token and finishes the tail.
func Bulk[T BulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	text := ViewOf(buf)
	for IsSpace[text.Byte(pos)] && n < len(dst) {
		var count int
		end := n + chunkSize // of the stretch in dst
		// The block decoder would index a whole chunk only to decline a plus sign.
		if len(dst)-n >= blockTokens && text.Byte(pos+1) != '+' {
			count, pos = decodeBlocks(dst[n:], buf, pos)
			if count > 0 {
				n += count
				end = n + blockTokens
			}
		}
		if end > len(dst) {
			end = len(dst)
		}
		count, pos = decodeLong(dst[n:end], text, pos)
		n += count
		count, pos = Tokens(dst[n:end], text, pos)
		n += count
		if n < end {
			break
		}
	}
	return n, pos
}

// Tokens is the portable decoder for numbers of any length and sign.
//
// Its inlined calls share their lines with other work. On a line of its own, each
// would cost a no-op instruction, which the compiler adds to mark the call.
func Tokens[T Integer](dst []T, text View, pos int) (n, next int) {
	const maxDigits = 19 // more could overflow a uint64
	signed := IsSigned[T]()
	limit := ^uint64(0) >> (64 - 8*unsafe.Sizeof(T(0)))
	if signed {
		limit >>= 1
	}
	if !IsSpace[text.Byte(pos)] {
		return 0, pos
	}
	for at := pos; n < len(dst); {
		start := at + 1 // text[at] is a space
		var negative uint64
		if signed {
			if text.Byte(start) == '-' {
				negative = 1
			}
			start += int(negative)
		}
		var value uint64
		var after byte
		word := text.Word(start) ^ ZeroChars
		if stops := OverNine(word); stops == 0 {
			// Long numbers tend to be equally long, so branches are cheap here.
			value, at = EightDigits(word), start+8
			if signed {
				word = text.Word(at) ^ ZeroChars
				if OverNine(word) == 0 {
					value = value*1e8 + EightDigits(word)
					at += 8
				}
			}
			for after = text.Byte(at); after-'0' < 10; after = text.Byte(at) {
				value = value*10 + uint64(after-'0')
				at++
			}
			if at-start > maxDigits || value > limit {
				break
			}
		} else if width := bits.TrailingZeros64(stops) / 8; width > 0 {
			word <<= -8 * width & 63 // by 64 - 8*width, which drops the bytes after the digits
			value, at = EightDigits(word), start+width
			after = text.Byte(at)
		} else { // no digit, so only another space may come here
			at++
			if IsSpace[text.Byte(at)] {
				continue
			}
			break
		}
		if after != ' ' && !IsSpace[after] {
			break
		}
		dst[n] = T((value ^ -negative) + negative) // negates with no branch
		pos = at
		n++
	}
	return n, pos
}
