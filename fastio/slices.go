package fastio

import (
	"fmt"
	"math"
	"unsafe"

	"github.com/nimsum/nimsum/internal/interval"
)

// IntSlice reads n numbers into a new slice.
func (s *Scanner) IntSlice(n int) []int { return readCounted(s, n, s.Ints) }

// Int64Slice reads n numbers into a new slice.
func (s *Scanner) Int64Slice(n int) []int64 { return readCounted(s, n, s.Int64s) }

// Grid reads that many words, as rows of bytes that the caller may change.
func (s *Scanner) Grid(rows int) [][]byte {
	return readCounted(s, rows, func(grid [][]byte) {
		for i := 0; i < len(grid) && s.err == nil; i++ {
			grid[i] = s.Bytes()
		}
	})
}

// maxTrusted is the most bytes that are allocated for a count before its items arrive.
const maxTrusted = 128 << 20

// readCounted makes a slice of n items, and calls fill to read them. A very long slice
// doubles as the items arrive. So a count that is far too high gives a bad read and a
// shorter slice, and does not exhaust memory.
func readCounted[T any](s *Scanner, n int, fill func([]T)) []T {
	if n < 0 || n > math.MaxInt32 {
		s.fail(nil, fmt.Errorf("the count %d is out of range", n), "")
		return nil
	}
	var item T
	return readDoubling(s, n, maxTrusted/int(unsafe.Sizeof(item)), fill)
}

// readDoubling reads up to first items, and then doubles the slice until it has n
// items or a read fails.
func readDoubling[T any](s *Scanner, n, first int, fill func([]T)) []T {
	var list []T
	for more := first; ; more = len(list) {
		more = interval.Min(more, n-len(list))
		longer := make([]T, len(list)+more) // append would clear it, and so touch every page twice
		fill(longer[copy(longer, list):])
		list = longer
		if len(list) == n || s.err != nil {
			return list
		}
	}
}
