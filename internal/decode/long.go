package decode

import "math/bits"

// decodeLong is the portable decoder for unsigned numbers of up to nine digits.
// It has OverNine and EightDigits written out, with their masks in registers.
// text[pos] must be a space.
func decodeLong[T BulkInteger](dst []T, text View, pos int) (n, next int) {
	zeros, nine, highs := hotMasks.zeros, hotMasks.overNine, hotMasks.highs
	pairs, fours := hotMasks.pairs, hotMasks.fours
	for i := range dst {
		start := pos + 1
		word := text.Word(start) ^ zeros
		end := start + 8
		stops := (word + nine | word) & highs
		for stops != 0 { // repeats only to skip further spaces
			width := bits.TrailingZeros64(stops) / 8
			if width > 0 {
				word <<= -8 * width & 63 // by 64 - 8*width, which drops the bytes after the digits
				end = start + width
				break
			}
			if !IsSpace[text.Byte(start)] {
				return i, pos
			}
			start++
			word = text.Word(start) ^ zeros
			end = start + 8
			stops = (word + nine | word) & highs
		}
		word = word * joinDigits >> 8 & pairs
		word = word * joinPairs >> 16 & fours
		value := word * joinFours >> 32

		// The next two bytes are most often a ninth digit and a space.
		const zeroThenSpace = ' '<<8 | '0'
		ninth := uint64(uint16(text.Word(end)) ^ zeroThenSpace)
		if ninth < 10 {
			dst[i] = T(10*value + ninth)
			pos = end + 1
			continue
		}
		ninth &= 0xff
		if ninth < 10 { // a ninth digit, before some other byte
			value = 10*value + ninth
			end++
		}
		if !IsSpace[text.Byte(end)] {
			return i, pos
		}
		dst[i] = T(value)
		pos = end
	}
	return len(dst), pos
}
