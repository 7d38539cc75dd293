// Package staircase holds the inner loops of staircase Nim: the XOR of a sorted
// board's gaps, and sorting networks that solve small boards whole.
package staircase

import (
	"encoding/binary"
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/solve/internal/compat"
)

// maxCall bounds the numbers that one call of a kernel reads, because the runtime
// cannot preempt assembly.
const maxCall = 16 << 10

// stride is how many cells the XOR kernel takes at a time.
const stride = 8

// Sum returns the nim-sum of cells: the XOR of the gaps inside pairs of pieces,
// paired from the right. Unless the cells are positive and strictly increasing, it
// returns 0 and false.
func Sum(cells []uint32) (sum uint32, legal bool) {
	var left uint32 // the cell before those still to do; the wall is on cell 0
	if len(cells)%2 == 1 {
		if cells[0] == 0 {
			return 0, false
		}
		sum = gap(0, cells[0])
		left = cells[0]
		cells = cells[1:]
	}
	// The kernel takes whole strides, and looks at the cell after them.
	for len(cells) > stride && codepath.HasKernels() && cells[0] > left {
		size := (compat.Min(len(cells), maxCall) - 1) &^ (stride - 1)
		part, increasing := xorGapsVector(cells[:size+1])
		if !increasing {
			break // only the loop below rejects a board
		}
		sum ^= part
		left = cells[size-1]
		cells = cells[size:]
	}
	for ; len(cells) > 8; cells = cells[8:] {
		c := (*[8]uint32)(cells)
		if left >= c[0] || c[0] >= c[1] || c[1] >= c[2] || c[2] >= c[3] ||
			c[3] >= c[4] || c[4] >= c[5] || c[5] >= c[6] || c[6] >= c[7] {
			return 0, false
		}
		sum = sum ^ gap(c[0], c[1]) ^ gap(c[2], c[3]) ^ gap(c[4], c[5]) ^ gap(c[6], c[7])
		left = c[7]
	}
	for i := 1; i < len(cells); i += 2 {
		if left >= cells[i-1] || cells[i-1] >= cells[i] {
			return 0, false
		}
		sum ^= gap(cells[i-1], cells[i])
		left = cells[i]
	}
	return sum, true
}

// gap counts the free cells between two pieces.
func gap(left, right uint32) uint32 { return right - left - 1 }

// HasZero reports whether any of numbers is 0.
func HasZero(numbers []uint32) bool {
	for len(numbers) >= 4*stride && codepath.HasKernels() {
		size := compat.Min(len(numbers), maxCall) &^ (4*stride - 1)
		if hasZeroVector(numbers[:size]) {
			return true
		}
		numbers = numbers[size:]
	}
	// SWAR: taking 1 from a half sets its top bit if it was 0, or if it is huge.
	const ones, tops = 1<<32 | 1, 1<<63 | 1<<31
	for ; len(numbers) > 16; numbers = numbers[16:] {
		bytes := (*[64]byte)(unsafe.Pointer(&numbers[0]))
		less := func(i int) uint64 { return binary.LittleEndian.Uint64(bytes[8*i:]) - ones }
		if (less(0)|less(1)|less(2)|less(3)|less(4)|less(5)|less(6)|less(7))&tops != 0 {
			break
		}
	}
	for _, number := range numbers {
		if number == 0 {
			return true
		}
	}
	return false
}
