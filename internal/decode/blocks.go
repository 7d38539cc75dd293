//go:build !purego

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

// decodeBlocks decodes whole blocks of text with the vector kernels: in one step
// while the numbers are short, and otherwise by finding where a chunk's tokens end
// and then converting them. buf[pos] must be a space.
//
// The kernels know two types: uint32, and int64 under either name.
func decodeBlocks[T BulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	if !codepath.HasKernels() {
		return decodeShort(dst, buf, pos)
	}
	var ends endList
	for n < len(dst) {
		text := buf[pos:min(len(buf), pos+maxCall)]
		count, size := decodeShortVector(unsafe.Pointer(&dst[n]), len(dst)-n, text, IsSigned[T]())
		n += count
		pos += size
		if size > maxCall-2*blockBytes { // only the bound on a call has stopped it
			continue
		}
		want := len(dst) - n
		if count > 2*blockTokens { // the long number is likely to be a lone one
			want = min(want, blockTokens)
		}
		found := findEndsVector(&ends, buf[pos:], want, IsSigned[T]())
		found = min(found, want) &^ (convertLanes - 1)
		if found == 0 {
			break
		}
		count = convertVector(unsafe.Pointer(&dst[n]), found, &buf[pos], &ends, IsSigned[T]())
		if count > 0 {
			n += count
			pos += int(ends[count-1])
		}
		if count < found {
			break
		}
	}
	return n, pos
}
