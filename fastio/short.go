package fastio

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// decodeShort is the portable block decoder. It takes numbers of up to four
// digits, whose changing lengths make decodeTokens slow: it finds where the
// tokens of a chunk end, then converts them in pairs, and neither step branches
// on a token's length. buf[pos] must be a space.
func decodeShort[T bulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	setBits.once.Do(listSetBits)
	var ends endList
	for {
		count := findShortEnds(&ends, buf[pos:], len(dst)-n) &^ 1
		if count == 0 {
			return n, pos
		}
		convertShort(dst[n:n+count], buf[pos-8:], &ends)
		n, pos = n+count, pos+ends.at(count-1)
	}
}

// findShortEnds indexes up to want tokens in the first whole blocks of text.
// It stops at a number of five digits, and finds none if it meets other bytes
// than digits and white space.
func findShortEnds(ends *endList, text []byte, want int) int {
	var before, base uint64 // the digits of the previous block; its end in each lane
	count, size, others := 0, 0, 0
	for ; size < chunkSize && size+blockSize <= len(text) && count < want; size += blockSize {
		digits := digitMask((*[blockSize]byte)(text[size:]))
		afterDigit := digits<<1 | before>>63
		if digits&afterDigit&(digits<<2|before>>62)&(digits<<3|before>>61)&(digits<<4|before>>60) != 0 {
			break
		}
		before, others = digits, others+bits.OnesCount64(^digits)
		for mask, i := afterDigit&^digits, 0; i < 8; mask, i = mask>>8, i+1 {
			binary.LittleEndian.PutUint64(ends[2*count&(chunkSize-1):], base+setBits.lanes[byte(mask)])
			count, base = count+int(setBits.count[byte(mask)]), base+8*eachLane
		}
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

// digitMask has a bit for each digit of block.
func digitMask(block *[blockSize]byte) uint64 {
	const gather = 0x0002040810204081 // moves the high bit of each byte into the top byte
	var others uint64
	for i := 0; i < blockSize; i += 8 {
		others = others>>8 | overNine(binary.LittleEndian.Uint64(block[i:])^zeroChars)*gather&(0xff<<56)
	}
	return ^others
}

// convertShort fills dst, of even length, from the chunk that starts at text[8].
func convertShort[T bulkInteger](dst []T, text []byte, ends *endList) {
	const eachHalf = 1<<32 + 1
	for i := 0; i+1 < len(dst); i += 2 {
		// Each half gets the last four bytes of a token, units first.
		word := bits.ReverseBytes64(wordAt(text, ends.at(i))&^(1<<32-1) | wordAt(text, ends.at(i+1))>>32)
		spaces := ^word >> 4 & eachByte // digits have bit 4, and no space does
		// Subtracting one sets the bits below each half's lowest space.
		word &= (spaces | eachHalf<<31 - eachHalf) &^ spaces & (0x0f * eachByte)
		word = word * (1<<8 + 10) >> 8 & 0x00ff00ff00ff00ff
		word = word * (1<<16 + 100) >> 16
		dst[i], dst[i+1] = T(uint16(word)), T(uint16(word>>32))
	}
}
