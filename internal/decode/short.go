package decode

import (
	"bytes"
	"math/bits"
)

// decodeShort is the portable decoder for numbers of up to four digits, whose
// changing lengths make the others slow: it finds where the tokens of a chunk end,
// then converts them in pairs, and neither step branches on a token's length.
// buf[pos] must be a space.
func decodeShort[T BulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	setBits.once.Do(listSetBits)
	var ends endList
	for {
		count := findShortEnds(&ends, buf[pos:], len(dst)-n) &^ 1
		if count == 0 {
			return n, pos
		}
		convertShort(dst[n:n+count], ViewOf(buf[pos:]), ends[:count])
		n += count
		pos += int(ends[count-1])
	}
}

// findShortEnds indexes up to want tokens in the first whole blocks of text.
// It stops at a number of five digits, and finds none if it meets other bytes
// than digits and white space.
func findShortEnds(ends *endList, text []byte, want int) int {
	var before uint64 // the digits of the previous block
	count, size, others := 0, 0, 0
	for ; size < chunkSize && size+blockBytes <= len(text) && count < want; size += blockBytes {
		digits := digitMask(ViewOf(text), size)
		afterDigit := digits<<1 | before>>63
		fifthDigits := digits & afterDigit
		fifthDigits &= digits<<2 | before>>62
		fifthDigits &= digits<<3 | before>>61
		fifthDigits &= digits<<4 | before>>60
		if fifthDigits != 0 {
			break
		}
		before = digits
		others += bits.OnesCount64(^digits)
		tokenEnds := afterDigit &^ digits
		count = listEnds(&setBits, ends, uint64(count), tokenEnds, uint64(size)*eachLane, 8*eachLane)
	}
	// Every other byte must be a space. bytes.Count is vectorised even without our
	// assembly, so it beats testing each byte.
	const spaces = " \n\r\t"
	for i := 0; i < len(spaces) && others > 0; i++ {
		others -= bytes.Count(text[:size], []byte{spaces[i]})
	}
	if others > 0 {
		return 0
	}
	if count > want {
		return want
	}
	return count
}

// digitMask has a bit for each digit of the block at text[i].
func digitMask(text View, i int) uint64 {
	const gather = 0x0002040810204081 // moves the high bit of each byte into the top byte
	others := func(at int) uint64 { return OverNine(text.Word(i+at)^ZeroChars) * gather >> 56 << at }
	return ^(others(0) | others(8) | others(16) | others(24) | others(32) | others(40) | others(48) | others(56))
}

// listEnds appends the ends that a block's mask marks to the n in list.
func listEnds(t *bitTable, list *endList, n, mask, base, step uint64) int {
	next := func() {
		// On a line of its own, the inlined call would cost a no-op instruction.
		n, mask = t.appendEnds(list, n, byte(mask), base), mask>>8
		base += step
	}
	for half := 0; half < 2; half++ { // all eight at once would run out of registers
		next()
		next()
		next()
		next()
	}
	return int(n)
}

// convertShort fills dst, of even length, with the tokens that end at ends.
func convertShort[T BulkInteger](dst []T, text View, ends []uint16) {
	zeros, highs := hotMasks.zeros, hotMasks.highs
	pairs, belowTops := hotMasks.pairs, hotMasks.belowTops
	dst = dst[:len(ends)]
	for i := 0; i < len(ends)-1; i += 2 {
		// Each half gets the last four bytes of a token, units first.
		first := text.Word(int(ends[i])-4) << 32
		second := uint64(uint32(text.Word(int(ends[i+1]) - 4)))
		word := bits.ReverseBytes64(first|second) ^ zeros

		// Clear the bytes before each number: "7 42" is 2, 4, space, 7 here, and must
		// become 2, 4, 0, 0. Only spaces have bit 4 set, and the shift puts it just
		// below their byte. Adding belowTops subtracts 1 from each half, which sets all
		// the bits below its first space. Any higher bit that is left is the high bit of
		// a byte, which is clear in word.
		spaces := word >> 5 & highs
		word &= spaces + belowTops

		// As in EightDigits, but with the units first.
		word = word * (1<<8 + 10) >> 8 & pairs
		word *= 1<<16 + 100
		dst[i], dst[i+1] = T(uint32(word)>>16), T(word>>48)
	}
}
