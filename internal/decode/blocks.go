//go:build (amd64 || arm64) && !purego

package decode

import (
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
)

// maxCall bounds the bytes that one call of a kernel reads, because the runtime
// cannot preempt assembly.
const maxCall = 16 << 10

// A number with at most maxTopDigits before its last 16 digits fits in an int64.
//
//lint:ignore U1000 the kernels use it
const maxTopDigits = 921

// decodeBlocks decodes whole blocks of text with the vector kernels. One is for numbers of
// up to four digits, and the other takes over where it stops. buf[pos] must be a space.
//
// The kernels know two types: uint32, and int64 under either name.
func decodeBlocks[T BulkInteger](dst []T, buf []byte, pos int, scratch *Scratch) (n, next int) {
	if !codepath.HasKernels() {
		return decodeLanes(dst, buf, pos, scratch)
	}
	ends := (*endList)(unsafe.Pointer(&scratch.slots)) // the lanes are idle
	for n < len(dst) {
		text := buf[pos:min(len(buf), pos+maxCall)]
		count, size := decodeShortVector(unsafe.Pointer(&dst[n]), len(dst)-n, text, IsSigned[T]())
		n += count
		pos += size
		if size > maxCall-2*blockBytes { // only the bound on a call has stopped it
			continue
		}

		reach := maxCall
		if count > 2*blockTokens { // the long number is likely to be a lone one
			reach = 3 * blockBytes
		}
		text = buf[pos:min(len(buf), pos+reach)]
		count, size = decodeLongVector(unsafe.Pointer(&dst[n]), len(dst)-n, text, IsSigned[T](), ends)
		if count == 0 {
			break
		}
		n += count
		pos += size
	}
	return n, pos
}
