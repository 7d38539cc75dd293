//go:build !purego

package fastio

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

var hasAVX512 = cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ &&
	cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// decodeBlocks is the best block decoder for this processor. buf[pos] must be
// a space. The kernels know two types: uint32, and int64 under either name.
func decodeBlocks[T bulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	switch {
	case !cpu.X86.HasAVX2: // read each time, so that tests and benchmarks can turn it off
		return decodePortably(dst, buf, pos)
	case hasAVX512:
		n, size := decodeAVX512(unsafe.Pointer(&dst[0]), len(dst), buf[pos:], isSigned[T]())
		return n, pos + size
	}
	return decodeAVX2(dst, buf, pos)
}

// decodeAVX2 finds where the tokens of a chunk end, then converts them by fours.
func decodeAVX2[T bulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	setBits.once.Do(listSetBits)
	var ends endList
	for {
		want := len(dst) - n
		found := findEndsAVX2(&ends, buf[pos:], want, isSigned[T]())
		if found > want {
			found = want
		}
		if found &^= 3; found == 0 {
			return n, pos
		}
		var count int
		if isSigned[T]() {
			count = convertInt64sAVX2(unsafe.Pointer(&dst[n]), found, &buf[pos], &ends)
		} else {
			count = convertUint32sAVX2(unsafe.Pointer(&dst[n]), found, &buf[pos], &ends)
		}
		if count > 0 {
			n, pos = n+count, pos+int(ends[count-1])
		}
		if count < found {
			return n, pos
		}
	}
}

// findEndsAVX2 indexes whole blocks of text, up to a chunk, until it has found
// want tokens or meets a block with something other than plain numbers.
//
//go:noescape
func findEndsAVX2(ends *endList, text []byte, want int, signed bool) int

// convertUint32sAVX2 converts n tokens, a positive multiple of four. It stops
// at four that hold a number too large or too long, and returns how many it
// did. It reads up to 24 bytes before a token's end.
//
//go:noescape
func convertUint32sAVX2(dst unsafe.Pointer, n int, text *byte, ends *endList) int

// convertInt64sAVX2 is convertUint32sAVX2 for int64.
//
//go:noescape
func convertInt64sAVX2(dst unsafe.Pointer, n int, text *byte, ends *endList) int

// decodeAVX512 decodes whole blocks of text into int64s if signed and uint32s
// if not, as long as all of a block's numbers are plain and fit in room. It
// returns their count and the offset just past the last.
//
//go:noescape
func decodeAVX512(dst unsafe.Pointer, room int, text []byte, signed bool) (n, size int)
