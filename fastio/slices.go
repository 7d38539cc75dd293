package fastio

import (
	"fmt"
	"math"
	"unsafe"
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

// maxTrusted is the most bytes that are set aside on the word of a count.
const maxTrusted = 128 << 20

// readCounted has fill read n items into a new slice. A very long one grows as the items
// arrive, so a count that is far too high ends in a bad read, and a shorter slice.
func readCounted[T any](s *Scanner, n int, fill func([]T)) []T {
	if n < 0 || n > math.MaxInt32 {
		s.fail(nil, fmt.Errorf("the count %d is out of range", n), "")
		return nil
	}
	var list []T
	for more := maxTrusted / int(unsafe.Sizeof(list[0])); list == nil || len(list) < n && s.err == nil; more = len(list) {
		if more > n-len(list) {
			more = n - len(list)
		}
		longer := make([]T, len(list)+more)
		fill(longer[copy(longer, list):])
		list = longer
	}
	return list
}
