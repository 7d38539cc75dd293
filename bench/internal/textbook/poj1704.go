package textbook

import (
	"bufio"
	"sort"
)

// POJ1704 answers the boards whose numbers next reads.
func POJ1704(next func() int, out *bufio.Writer) {
	for range next() {
		cells := make([]int, next())
		for i := range cells {
			cells[i] = next()
		}
		sort.Ints(cells)
		out.WriteString(Verdict(StaircaseSum(cells) != 0))
	}
}

// Verdict is the line of output for a board.
func Verdict(won bool) string { return either(won, "Georgia will win\n", "Bob will win\n") }

// StaircaseSum XORs every second gap of sorted cells, from the right.
func StaircaseSum[T int | uint32](cells []T) (sum T) {
	i := len(cells) - 1
	for ; i > 0; i -= 2 {
		sum ^= cells[i] - cells[i-1] - 1
	}
	if i == 0 {
		sum ^= cells[0] - 1
	}
	return sum
}
