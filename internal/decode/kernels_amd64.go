//go:build !purego

package decode

import (
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
)

// decodeShortVector decodes whole blocks of text, into int64s if wide and uint32s
// if not, as long as all their numbers have up to four digits and no sign. It
// returns their count and the offset just past the last. It may overwrite any of
// the room in dst.
func decodeShortVector(dst unsafe.Pointer, room int, text []byte, wide bool) (n, size int) {
	if codepath.Has(codepath.AVX512VBMI2) {
		return decodeShortAVX512(dst, room, text, wide)
	}
	tailShufflesOnce.Do(planTailShuffles)
	return decodeShortAVX2(dst, room, text, wide)
}

// decodeLongVector is decodeShortVector for numbers of any length.
func decodeLongVector(dst unsafe.Pointer, room int, text []byte, wide bool, ends *endList) (n, size int) {
	if wide || codepath.Has(codepath.AVX512VBMI2) {
		return decodeByEnds(dst, room, text, wide, ends)
	}
	return decodeLongAVX2(unsafe.Slice((*uint32)(dst), room), text)
}

// findEndsVector indexes whole blocks of text, up to a chunk, until it has found
// want tokens or meets a block with something other than plain numbers. Under AVX2, they
// are always signed.
func findEndsVector(ends *endList, text []byte, want int, signed bool) int {
	if codepath.Has(codepath.AVX512VBMI2) {
		return findEndsAVX512(ends, text, want, signed)
	}
	setBits.once.Do(listSetBits)
	return findEndsAVX2(ends, text, want)
}

// convertLanes is how many tokens convertVector takes at a time.
const convertLanes = 8

// convertVector converts the first n tokens in ends. It stops at a vector that holds
// a number too large or too long, or far from the one before, and returns how many it
// converted. It reads up to 32 bytes before a token's end. Only AVX-512 converts to uint32.
func convertVector(dst unsafe.Pointer, n int, text *byte, ends *endList, signed bool) int {
	switch {
	case !signed:
		return convertUint32sAVX512(dst, n, text, ends)
	case codepath.Has(codepath.AVX512VBMI2):
		return convertInt64sAVX512(dst, n, text, ends)
	}
	return convertInt64sAVX2(dst, n, text, ends)
}

//go:noescape
func decodeShortAVX2(dst unsafe.Pointer, room int, text []byte, wide bool) (n, size int)

//go:noescape
func findEndsAVX2(ends *endList, text []byte, want int) int

//go:noescape
func findEndsAVX512(ends *endList, text []byte, want int, signed bool) int

//go:noescape
func decodeLongAVX2(dst []uint32, text []byte) (n, size int)

//go:noescape
func convertInt64sAVX2(dst unsafe.Pointer, n int, text *byte, ends *endList) int

//go:noescape
func convertUint32sAVX512(dst unsafe.Pointer, n int, text *byte, ends *endList) int

//go:noescape
func convertInt64sAVX512(dst unsafe.Pointer, n int, text *byte, ends *endList) int

//go:noescape
func decodeShortAVX512(dst unsafe.Pointer, room int, text []byte, wide bool) (n, size int)
