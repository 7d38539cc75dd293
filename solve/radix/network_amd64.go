//go:build !purego

package radix

import (
	"math"
	"unsafe"

	"golang.org/x/sys/cpu"
)

const (
	minNetwork = 9
	maxNetwork = 8192
	runSize    = padding // keys in four vector registers
)

// networkSort sorts 32-bit keys with a bitonic network, and reports whether it
// could. The network has no branch on the keys, so their spread does not matter.
func networkSort[K Key](keys, spare []K) bool {
	if unsafe.Sizeof(keys[0]) != 4 || len(keys) > maxNetwork || !cpu.X86.HasAVX2 {
		return false
	}
	plain := unsafe.Slice((*uint32)(unsafe.Pointer(&keys[0])), len(keys))
	padded := unsafe.Slice((*uint32)(unsafe.Pointer(&spare[0])), len(spare))[:(len(keys)+runSize-1)&-runSize]
	signed := ^K(0) < 0
	*(*[runSize]uint32)(padded[len(padded)-runSize:]) = largestRun
	copy(padded, plain)
	if signed {
		flipSigns(padded[:len(keys)])
	}
	// Every comparator puts the smaller key first, so those that would reach
	// past the end of padded can be left out.
	sortRuns(padded)
	for sorted := runSize; sorted < len(padded); sorted *= 2 {
		exchangeMirrored(padded, sorted)
		for distance := sorted / 2; distance >= runSize; distance /= 2 {
			exchange(padded, distance)
		}
		mergeRuns(padded)
	}
	copy(plain, padded)
	if signed {
		flipSigns(plain)
	}
	return true
}

const top = math.MaxUint32

var largestRun = [runSize]uint32{
	top, top, top, top, top, top, top, top, top, top, top, top, top, top, top, top,
	top, top, top, top, top, top, top, top, top, top, top, top, top, top, top, top,
}

func flipSigns(keys []uint32) {
	for i := range keys {
		keys[i] ^= 1 << 31
	}
}

// sortRuns sorts each run. Here and below, keys holds one or more whole runs.
//
//go:noescape
func sortRuns(keys []uint32)

// mergeRuns sorts each run, given that it is bitonic.
//
//go:noescape
func mergeRuns(keys []uint32)

// exchange orders each key of a block's second half with the one half places
// before it. Blocks have 2*half keys.
//
//go:noescape
func exchange(keys []uint32, half int)

// exchangeMirrored orders each key of a block's second half with its mirror
// image in the first. It leaves the second half's vectors reversed, which the
// later steps do not mind.
//
//go:noescape
func exchangeMirrored(keys []uint32, half int)
