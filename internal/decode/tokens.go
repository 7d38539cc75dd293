package decode

import (
	"math/bits"
	"unsafe"
)

// These loops take one token after another. They suit long numbers, which tend to be equally
// long and so make branches cheap. They have OverNine and EightDigits written out.

// HasWideWords reports whether the processor's words have 64 bits.
const HasWideWords = bits.UintSize == 64

// maxDigits is the most that cannot overflow a uint64.
const maxDigits = 19

// Tokens decodes numbers of any length and sign.
func Tokens[T Integer](dst []T, text View, pos int) (n, next int) {
	if !IsSpace[text.Byte(pos)] {
		return 0, pos
	}
	return decodeEach(dst, text, pos)
}

// stretchOfTokens is Tokens with wide words. It starts with the quickest loop, and moves
// on to a more general one at the first token that needs it.
func stretchOfTokens[T BulkInteger](dst []T, text View, pos int) (n, next int) {
	var count int
	if IsSigned[T]() {
		// Until they meet a sign, the loops need not look for one.
		unsigned := *(*[]uint64)(unsafe.Pointer(&dst))
		n, pos = upToNineDigits(unsigned, text, pos)
		if n < len(dst) && text.Byte(pos+1) != '-' {
			count, pos = byEights(unsigned[n:], text, pos, greatest[T]())
			n += count
		}
	}
	if n < len(dst) {
		count, pos = upToNineDigits(dst[n:], text, pos)
		n += count
	}
	if n < len(dst) {
		count, pos = byEights(dst[n:], text, pos, greatest[T]())
		n += count
	}
	return n, pos
}

// greatest returns the greatest value of T.
func greatest[T Integer]() uint64 {
	if IsSigned[T]() {
		return 1<<(8*unsafe.Sizeof(T(0))-1) - 1
	}
	return uint64(^T(0))
}

// isMinus is 1 for a minus sign, and otherwise 0. Signs are unpredictable, so it has no branch.
func isMinus(c byte) int { return int((uint32(c^'-') - 1) >> 31) }

// byEights reads eight digits at a time, and takes numbers whose magnitude is up to limit.
// text[pos] must be a space.
func byEights[T Integer](dst []T, text View, pos int, limit uint64) (n, next int) {
	k, isSigned := &hotMasks, ^T(0) < 0
	token := View{unsafe.Add(text.start, pos+1)}
	for uint(n) < uint(len(dst)) {
		word := token.Word(0) ^ k.zeros
		if isSigned {
			word -= uint64(isMinus(token.Byte(0))) * minusValue // makes a sign a leading zero
		}
		var value uint64
		size := 0
		stops := (word + k.overNine | word) & k.highs
		for stops == 0 {
			word = word * joinDigits >> 8 & k.pairs
			word = word * joinPairs >> 16 & k.fours
			value = value*1e8 + word*joinFours>>32
			size += 8
			word = token.Word(size) ^ k.zeros
			stops = (word + k.overNine | word) & k.highs
		}
		width := bits.TrailingZeros64(stops) / 8
		word = word * lastDigits.align[width] * joinDigits >> 8 & k.pairs
		word = word * joinPairs >> 16 & k.fours
		value = value*lastDigits.scale[width] + word*joinFours>>32
		size += width

		if !IsSpace[token.Byte(size)] {
			break
		}
		negative := 0
		if isSigned && token.Byte(0) == '-' {
			negative = 1
		}
		hasGoodLength := uint(size-negative-1) < maxDigits
		if hasGoodLength && value <= limit {
			dst[n] = (T(value) ^ -T(negative)) + T(negative) // negates with no branch
			n++
		} else if size > 0 { // otherwise it is just another space
			break
		}
		token.start = unsafe.Add(token.start, size+1)
	}
	return n, token.distanceFrom(text) - 1
}

// lastDigits has two factors for a word that starts with so many digits. align shifts out the
// bytes after them. scale makes room for them in the value so far.
var lastDigits = struct{ align, scale [9]uint64 }{
	align: [9]uint64{0, 1 << 56, 1 << 48, 1 << 40, 1 << 32, 1 << 24, 1 << 16, 1 << 8, 1},
	scale: [9]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8},
}

// upToNineDigits is a quicker byEights for numbers of up to nine digits.
func upToNineDigits[T Integer](dst []T, text View, pos int) (n, next int) {
	k, isSigned := &hotMasks, ^T(0) < 0
	zeros, nine, highs := k.zeros, k.overNine, k.highs
	for uint(n) < uint(len(dst)) {
		negative := 0
		if isSigned {
			negative = isMinus(text.Byte(pos + 1))
		}
		end := pos + negative + 9
		word := text.Word(end-8) ^ zeros
		if stops := (word + nine | word) & highs; stops != 0 {
			if uint8(stops) != 0 { // no digit, so only another space may come here
				if !IsSpace[text.Byte(pos+1)] {
					break
				}
				pos++
				continue
			}
			width := bits.TrailingZeros64(stops) / 8
			word *= lastDigits.align[width]
			end += width - 8
		}
		word = word * joinDigits >> 8 & k.pairs
		word = word * joinPairs >> 16 & k.fours
		value := word * joinFours >> 32

		// The next two bytes are most often a ninth digit and a space.
		const zeroThenSpace = ' '<<8 | '0'
		ninth := uint64(uint16(text.Word(end) ^ zeroThenSpace))
		if ninth < 10 {
			dst[n] = (T(10*value+ninth) ^ -T(negative)) + T(negative)
			n++
			pos = end + 1
			continue
		}
		ninth &= 0xff
		if ninth < 10 { // a ninth digit, before some other byte
			value = 10*value + ninth
			end++
		}
		if !IsSpace[text.Byte(end)] {
			break
		}
		dst[n] = (T(value) ^ -T(negative)) + T(negative)
		n++
		pos = end
	}
	return n, pos
}
