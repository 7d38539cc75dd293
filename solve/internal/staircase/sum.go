// Package staircase holds the inner loops of staircase Nim: the XOR of a sorted
// board's gaps, sorting networks that solve small boards whole, and a sort for dense ones.
package staircase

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
	sum, left, cells = xorStrides(sum, left, cells)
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
