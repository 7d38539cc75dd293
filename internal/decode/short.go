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
		n, pos = n+count, pos+int(ends[count-1])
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
		if digits&afterDigit&(digits<<2|before>>62)&(digits<<3|before>>61)&(digits<<4|before>>60) != 0 {
			break
		}
		before, others = digits, others+bits.OnesCount64(^digits)
		count = listEnds(&setBits, ends, uint64(count), afterDigit&^digits, uint64(size)*eachLane, 8*eachLane)
	}
	// Counting is vectorised even without our assembly, so it beats testing each byte.
	for i := 0; i < 4 && others > 0; i++ {
		others -= bytes.Count(text[:size], []byte{" \n\r\t"[i]})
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
		n, mask, base = t.appendEnds(list, n, byte(mask), base), mask>>8, base+step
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
	zeros, highs, pairs, belowTops := hotMasks.zeros, hotMasks.highs, hotMasks.pairs, hotMasks.belowTops
	dst = dst[:len(ends)]
	for i := 0; i < len(ends)-1; i += 2 {
		// Each half gets the last four bytes of a token, units first.
		word := bits.ReverseBytes64(text.Word(int(ends[i])-4)<<32|uint64(uint32(text.Word(int(ends[i+1])-4)))) ^ zeros
		// Only spaces have bit 4 now. Adding sets the bits below each half's first.
		word &= word>>5&highs + belowTops
		word = (word * (1<<8 + 10) >> 8 & pairs) * (1<<16 + 100)
		dst[i], dst[i+1] = T(uint32(word)>>16), T(word>>48)
	}
}
