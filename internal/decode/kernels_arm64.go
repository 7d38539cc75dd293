//go:build !purego

package decode

import "unsafe"

// kernels_amd64.go says what these functions do.

func decodeShortVector(dst unsafe.Pointer, room int, text []byte, wide bool) (n, size int) {
	tailShufflesOnce.Do(planTailShuffles)
	return decodeShortNEON(dst, room, text, wide)
}

func decodeLongVector(dst unsafe.Pointer, room int, text []byte, wide bool, ends *endList) (n, size int) {
	return decodeByEnds(dst, room, text, wide, ends)
}

func findEndsVector(ends *endList, text []byte, want int, signed bool) int {
	setBits.once.Do(listSetBits)
	return findEndsNEON(ends, text, want, signed)
}

const convertLanes = 4

func convertVector(dst unsafe.Pointer, n int, text *byte, ends *endList, signed bool) int {
	if signed {
		return convertInt64sNEON(dst, n, text, ends)
	}
	return convertUint32sNEON(dst, n, text, ends)
}

// byteClasses has an entry for each byte below 64. A digit's has the top bit set,
// and white space has another. The rest are zero, as is any look-up past the end.
var byteClasses = [64]uint8{
	' ': 1, '\t': 1, '\n': 1, '\r': 1,
	'0': 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80,
}

//go:noescape
func decodeShortNEON(dst unsafe.Pointer, room int, text []byte, wide bool) (n, size int)

//go:noescape
func findEndsNEON(list *endList, text []byte, want int, signed bool) int

//go:noescape
func convertUint32sNEON(dst unsafe.Pointer, n int, text *byte, ends *endList) int

//go:noescape
func convertInt64sNEON(dst unsafe.Pointer, n int, text *byte, ends *endList) int
