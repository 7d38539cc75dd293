package decode

import "math/bits"

// decodeLong is the portable decoder for the numbers below 10^9 that contests
// are so fond of. text[pos] must be a space.
func decodeLong[T BulkInteger](dst []T, text View, pos int) (n, next int) {
	zeros, nine, highs, pairs, fours := hotMasks.zeros, hotMasks.overNine, hotMasks.highs, hotMasks.pairs, hotMasks.fours
	for i := range dst {
		start := pos + 1
		word, end := text.Word(start)^zeros, start+8
		for stops := (word + nine | word) & highs; stops != 0; stops = (word + nine | word) & highs {
			if width := bits.TrailingZeros64(stops) / 8; width > 0 {
				word, end = word<<(-8*width&63), start+width
				break
			} else if !IsSpace[text.Byte(start)] {
				return i, pos
			}
			start++
			word, end = text.Word(start)^zeros, start+8
		}
		word = word * (10<<8 + 1) >> 8 & pairs
		value := (word * (100<<16 + 1) >> 16 & fours) * (10000<<32 + 1) >> 32
		// The next two bytes are most often a ninth digit and a space.
		if ninth := uint64(uint16(text.Word(end)) ^ (' '<<8 | '0')); ninth < 10 {
			dst[i], pos = T(10*value+ninth), end+1
			continue
		} else if ninth &= 0xff; ninth < 10 {
			value, end = 10*value+ninth, end+1
		}
		if !IsSpace[text.Byte(end)] {
			return i, pos
		}
		dst[i], pos = T(value), end
	}
	return len(dst), pos
}
