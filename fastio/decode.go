package fastio

import (
	"math/bits"
	"unsafe"
)

type (
	bulkInteger interface{ int | int64 | uint32 }
	integer     interface{ bulkInteger | uint64 }
)

func isSigned[T integer]() bool { return ^T(0) < 0 }
func bitSize[T integer]() int   { return 8 * int(unsafe.Sizeof(T(0))) }

const (
	blockBytes  = 64             // bytes that a block decoder looks at together
	blockTokens = blockBytes / 2 // the most that end in one block
)

// decodeBulk, like every decoder, turns the tokens from buf[pos] on into numbers
// in dst, and returns their count and the position just past the last. A decoder
// takes only plain tokens that it can see whole, and stops at or before anything
// else, leaving that to readSlowly. buf has the Scanner's margins and closing zero.
//
// This one alternates between the block decoder, which is the fastest, and a
// stretch of the others, which gets it past the odd token and finishes the tail.
func decodeBulk[T bulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	for text := viewOf(buf); isSpace[text.byte(pos)] && n < len(dst); {
		count, end := 0, n+chunkSize
		if len(dst)-n >= blockTokens && text.byte(pos+1) != '+' { // a chunk indexed for each plus sign would be slow
			if count, pos = decodeBlocks(dst[n:], buf, pos); count > 0 {
				n, end = n+count, n+count+blockTokens
			}
		}
		if end > len(dst) {
			end = len(dst)
		}
		count, pos = decodeLong(dst[n:end], text, pos)
		n += count
		count, pos = decodeTokens(dst[n:end], text, pos)
		if n += count; n < end {
			break
		}
	}
	return n, pos
}

// decodeTokens is the portable decoder for numbers of any length and sign.
func decodeTokens[T integer](dst []T, text view, pos int) (n, next int) {
	signed := isSigned[T]()
	limit := ^uint64(0) >> (64 - 8*unsafe.Sizeof(T(0)))
	if signed {
		limit >>= 1
	}
	if !isSpace[text.byte(pos)] {
		return 0, pos
	}
	for at := pos; n < len(dst); {
		start := at + 1 // text[at] is a space
		var negative uint64
		if signed {
			if text.byte(start) == '-' {
				negative = 1
			}
			start += int(negative)
		}
		var value uint64
		var after byte
		word := text.word(start) ^ zeroChars
		if stops := overNine(word); stops == 0 {
			// Long numbers tend to be equally long, so branches are cheap here.
			value, at = eightDigits(word), start+8
			if signed {
				if word = text.word(at) ^ zeroChars; overNine(word) == 0 {
					value, at = value*1e8+eightDigits(word), at+8
				}
			}
			for after = text.byte(at); after-'0' < 10; after = text.byte(at) {
				value, at = value*10+uint64(after-'0'), at+1
			}
			if at-start > 19 || value > limit {
				break
			}
		} else if width := bits.TrailingZeros64(stops) / 8; width > 0 {
			value, at = eightDigits(word<<(-8*width&63)), start+width
			after = text.byte(at)
		} else if at++; isSpace[text.byte(at)] {
			continue
		} else {
			break
		}
		if after != ' ' && !isSpace[after] {
			break
		}
		dst[n], pos = T(value^-negative+negative), at
		n++
	}
	return n, pos
}
