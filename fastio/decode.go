package fastio

import (
	"math/bits"
	"unsafe"
)

// A decoder turns the tokens from buf[pos] on into numbers in dst. It returns
// their count, and the position just past the last. It takes only plain tokens
// that it can see whole, and stops at or before anything else, leaving that to
// readSlowly. buf has the Scanner's margins and closing zero.

type (
	bulkInteger interface{ int | int64 | uint32 }
	integer     interface{ bulkInteger | uint64 }
)

func isSigned[T integer]() bool { return ^T(0) < 0 }
func bitSize[T integer]() int   { return 8 * int(unsafe.Sizeof(T(0))) }

const (
	blockSize   = 64            // bytes that a block decoder looks at together
	blockTokens = blockSize / 2 // the most that end in one block
)

// decode alternates between the block decoder, which is the fastest, and
// decodeTokens, which gets it past the odd token and finishes the tail.
func decode[T bulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	for {
		stride := dst[n:]
		if len(stride) >= blockTokens && isSpace[byte(wordAt(buf, pos))] {
			var count int
			count, pos = decodeBlocks(stride, buf, pos)
			n += count
			if stride = dst[n:]; count > 0 && len(stride) > blockTokens {
				stride = stride[:blockTokens]
			}
		}
		count, next := decodeTokens(stride, buf, pos)
		n, pos = n+count, next
		if count < len(stride) || n == len(dst) {
			return n, pos
		}
	}
}

// decodeTokens is the decoder that takes one token at a time.
func decodeTokens[T integer](dst []T, buf []byte, pos int) (n, next int) {
	for n := range dst {
		at := pos
		for isSpace[byte(wordAt(buf, at))] {
			at++
		}
		var negative uint64
		if isSigned[T]() {
			if byte(wordAt(buf, at)) == '-' {
				negative = 1
			}
			at += int(negative)
		}
		start := at
		word := wordAt(buf, at) ^ zeroChars
		var value uint64
		if stops := overNine(word); stops != 0 {
			width := bits.TrailingZeros64(stops) &^ 7
			value = eightDigits(word << (-width & 63))
			at += width / 8
		} else {
			// Long numbers tend to be equally long, so branches are cheap here.
			value, at = eightDigits(word), at+8
			if word = wordAt(buf, at) ^ zeroChars; overNine(word) == 0 {
				value, at = value*1e8+eightDigits(word), at+8
			}
			for digit := byte(wordAt(buf, at)) - '0'; digit < 10; digit = byte(wordAt(buf, at)) - '0' {
				value, at = value*10+uint64(digit), at+1
			}
			limit := ^uint64(0) >> (64 - bitSize[T]())
			if isSigned[T]() {
				limit >>= 1
			}
			if at-start > 19 || value > limit {
				return n, pos
			}
		}
		if at == start || !isSpace[byte(wordAt(buf, at))] {
			return n, pos
		}
		dst[n], pos = T(value^-negative+negative), at
	}
	return len(dst), pos
}
