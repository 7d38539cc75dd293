//go:build !purego

package decode

import (
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
)

// decodeBlocks is the best block decoder for this processor. buf[pos] must be
// a space. The kernels know two types: uint32, and int64 under either name.
func decodeBlocks[T BulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	if !codepath.Has(codepath.AVX2) {
		return decodeShort(dst, buf, pos)
	}
	var ends endList
	for n < len(dst) {
		if codepath.Has(codepath.AVX512VBMI2) {
			count, size := decodeShortAVX512(unsafe.Pointer(&dst[n]), len(dst)-n, buf[pos:], IsSigned[T]())
			n, pos = n+count, pos+size
		}
		found := findEnds(&ends, buf[pos:], len(dst)-n, IsSigned[T]())
		if found == 0 {
			break
		}
		count := convert(unsafe.Pointer(&dst[n]), found, &buf[pos], &ends, IsSigned[T]())
		if count > 0 {
			n, pos = n+count, pos+int(ends[count-1])
		}
		if count < found {
			break
		}
	}
	return n, pos
}

// findEnds indexes up to want tokens, in a multiple of what fits in a vector.
func findEnds(ends *endList, text []byte, want int, signed bool) int {
	var found, lanes int
	if codepath.Has(codepath.AVX512VBMI2) {
		found, lanes = findEndsAVX512(ends, text, want, signed), 8
	} else {
		setBits.once.Do(listSetBits)
		found, lanes = findEndsAVX2(ends, text, want, signed), 4
	}
	if found > want {
		found = want
	}
	return found & -lanes
}

// convert converts n tokens that findEnds found. It stops at a vector that holds
// a number too large or too long, and returns how many it did. It reads up to 32
// bytes before a token's end.
func convert(dst unsafe.Pointer, n int, text *byte, ends *endList, signed bool) int {
	switch {
	case codepath.Has(codepath.AVX512VBMI2) && signed:
		return convertInt64sAVX512(dst, n, text, ends)
	case codepath.Has(codepath.AVX512VBMI2):
		return convertUint32sAVX512(dst, n, text, ends)
	case signed:
		return convertInt64sAVX2(dst, n, text, ends)
	}
	return convertUint32sAVX2(dst, n, text, ends)
}

// findEndsAVX2 indexes whole blocks of text, up to a chunk, until it has found
// want tokens or meets a block with something other than plain numbers.
//
//go:noescape
func findEndsAVX2(ends *endList, text []byte, want int, signed bool) int

//go:noescape
func findEndsAVX512(ends *endList, text []byte, want int, signed bool) int

//go:noescape
func convertUint32sAVX2(dst unsafe.Pointer, n int, text *byte, ends *endList) int

//go:noescape
func convertInt64sAVX2(dst unsafe.Pointer, n int, text *byte, ends *endList) int

//go:noescape
func convertUint32sAVX512(dst unsafe.Pointer, n int, text *byte, ends *endList) int

//go:noescape
func convertInt64sAVX512(dst unsafe.Pointer, n int, text *byte, ends *endList) int

// decodeShortAVX512 decodes whole blocks of text, into int64s if wide and uint32s
// if not, as long as all their numbers have up to four digits and no sign. It
// returns their count and the offset just past the last.
//
//go:noescape
func decodeShortAVX512(dst unsafe.Pointer, room int, text []byte, wide bool) (n, size int)
