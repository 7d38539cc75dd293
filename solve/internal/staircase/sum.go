// Package staircase holds the inner loops of staircase Nim: the XOR of a sorted
// board's gaps, and sorting networks that solve small boards whole.
package staircase

// maxCall bounds the numbers that one call of a kernel reads, because the runtime
// cannot preempt assembly.
const maxCall = 16 << 10

// Sum returns the nim-sum of sorted cells: the XOR of the gaps inside pairs of
// pieces, paired from the right. If a cell is 0 or has two pieces, legal is false
// and sum means nothing.
func Sum(cells []uint32) (sum uint32, legal bool) {
	var left uint32 // the cell before those still to do; the wall is on cell 0
	if len(cells)%2 == 1 {
		if cells[0] == 0 {
			return 0, false
		}
		sum, left, cells = gap(0, cells[0]), cells[0], cells[1:]
	}
	// The kernel takes whole vectors, and looks at the cell after them.
	for len(cells) > vectorLanes && hasKernels() && cells[0] != left {
		size := (atMost(len(cells), maxCall) - 1) &^ (vectorLanes - 1)
		part, distinct := xorGapsVector(cells[:size+1])
		if !distinct {
			break // only the loop below rejects a board
		}
		sum, left, cells = sum^part, cells[size-1], cells[size:]
	}
	i := 0
	for ; i < len(cells)-3; i += 4 {
		a, b, c, d := cells[i], cells[i+1], cells[i+2], cells[i+3]
		if left == a || a == b || b == c || c == d {
			return 0, false
		}
		sum, left = sum^gap(a, b)^gap(c, d), d
	}
	if i < len(cells) {
		a, b := cells[i], cells[i+1]
		return sum ^ gap(a, b), left != a && a != b
	}
	return sum, true
}

// gap counts the free cells between two pieces.
func gap(left, right uint32) uint32 { return right - left - 1 }

// HasZero reports whether any of numbers is 0.
func HasZero(numbers []uint32) bool {
	for len(numbers) >= 4*vectorLanes && hasKernels() {
		size := atMost(len(numbers), maxCall) &^ (4*vectorLanes - 1)
		if hasZeroVector(numbers[:size]) {
			return true
		}
		numbers = numbers[size:]
	}
	// SWAR: taking 1 from a half sets its top bit anew only if the half was 0, or
	// if the half below it was.
	const ones, tops = 1<<32 | 1, 1<<63 | 1<<31
	var borrows uint64
	for ; len(numbers) > 8; numbers = numbers[8:] {
		pair := func(i int) uint64 {
			word := uint64(numbers[i]) | uint64(numbers[i+1])<<32
			return (word - ones) &^ word
		}
		borrows |= pair(0) | pair(2) | pair(4) | pair(6)
	}
	for _, number := range numbers {
		if number == 0 {
			return true
		}
	}
	return borrows&tops != 0
}

func atMost(a, b int) int {
	if a > b {
		return b
	}
	return a
}
