//go:build !purego

package radix

import (
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
)

// boundsNEON is bounds for many unsigned 32-bit keys, and declines any others. It is
// the sort's only NEON kernel; docs/arm64.md says why.
func boundsNEON[K Key](keys []K) (least, greatest uint64, ok bool) {
	if unsafe.Sizeof(keys[0]) != 4 || ^K(0) < 0 || len(keys) < minCall || !codepath.Has(codepath.NEON) {
		return 0, 0, false
	}
	least, greatest = uint64(keys[0]), uint64(keys[0])
	for rest := *(*[]uint32)(unsafe.Pointer(&keys)); len(rest) > 0; {
		size := callSize(len(rest))
		low, high := boundsKernel(rest[:size])
		least, greatest, rest = min(least, uint64(low)), max(greatest, uint64(high)), rest[size:]
	}
	return least, greatest, true
}

// boundsKernel returns the least and greatest of 16 keys or more.
//
//go:noescape
func boundsKernel(keys []uint32) (low, high uint32)
