package staircase

// smallBoard is the most pieces that fit in the registers of a 64-bit processor.
const smallBoard = 12

// A filler replaces a number by itself AND keep, plus add.
type filler struct{ keep, add int64 }

// fillers[smallBoard-n:] keeps n cells and fills up with 0, -1, -2 and so on.
// The 0 is the wall, and the others leave no gaps, so the sum stays the same.
var fillers = [2 * smallBoard]filler{
	{-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 0}, {-1, 0},
	{0, 0}, {0, -1}, {0, -2}, {0, -3}, {0, -4}, {0, -5}, {0, -6}, {0, -7}, {0, -8}, {0, -9}, {0, -10}, {0, -11},
}

// smallSumsPortable has no branch on the cells. It stops at a board of more than
// smallBoard pieces, and shortly before the end of boards.
func smallSumsPortable(sums, boards []uint32) (solved, used int) {
	for ; solved < len(sums) && used+smallBoard < len(boards); solved++ {
		n := boards[used]
		if n > smallBoard {
			break
		}
		cells := (*[smallBoard]uint32)(boards[used+1:])
		fill := (*[smallBoard]filler)(fillers[smallBoard-n:])
		var sum int64
		if n <= 8 {
			sum = sumOfEight(cells, fill)
		} else {
			sum = sumOfTwelve(cells, fill)
		}
		if sum < 0 {
			break
		}
		sums[solved] = uint32(sum)
		used += 1 + int(n)
	}
	return solved, used
}

// sumOfEight sorts a filled-up board with a network of 19 comparators, and XORs
// the gaps inside pairs. It returns -1 if a cell is zero or has two pieces.
func sumOfEight(cells *[smallBoard]uint32, fill *[smallBoard]filler) int64 {
	at := func(i int) int64 { return int64(cells[i])&fill[i].keep + fill[i].add }
	a, b := order(at(0), at(1))
	c, d := order(at(2), at(3))
	a, b, c, d = mergePairs(a, b, c, d)
	e, f := order(at(4), at(5))
	g, h := order(at(6), at(7))
	e, f, g, h = mergePairs(e, f, g, h)

	a, e = order(a, e)
	b, f = order(b, f)
	c, g = order(c, g)
	d, h = order(d, h)
	c, e = order(c, e)
	d, f = order(d, f)
	b, c = order(b, c)
	d, e = order(d, e)
	f, g = order(f, g)

	if onWall(a, fill[7]) || a == b || b == c || c == d || d == e || e == f || f == g || g == h {
		return -1
	}
	return (b - a - 1) ^ (d - c - 1) ^ (f - e - 1) ^ (h - g - 1)
}

// sumOfTwelve is sumOfEight with 39 comparators.
func sumOfTwelve(cells *[smallBoard]uint32, fill *[smallBoard]filler) int64 {
	at := func(i int) int64 { return int64(cells[i])&fill[i].keep + fill[i].add }
	a, b := order(at(0), at(1))
	c, d := order(at(2), at(3))
	a, b, c, d = mergePairs(a, b, c, d)
	e, f := order(at(4), at(5))
	g, h := order(at(6), at(7))
	e, f, g, h = mergePairs(e, f, g, h)
	i, j := order(at(8), at(9))
	k, l := order(at(10), at(11))
	i, j, k, l = mergePairs(i, j, k, l)

	a, e, i = sortThree(a, e, i)
	b, f, j = sortThree(b, f, j)
	c, g, k = sortThree(c, g, k)
	d, h, l = sortThree(d, h, l)

	b, e = order(b, e)
	h, k = order(h, k)
	d, i = order(d, i)
	c, d = order(c, d)
	i, j = order(i, j)
	c, e = order(c, e)
	h, j = order(h, j)
	d, f = order(d, f)
	g, i = order(g, i)
	d, e = order(d, e)
	f, g = order(f, g)
	h, i = order(h, i)

	if onWall(a, fill[11]) || a == b || b == c || c == d || d == e || e == f ||
		f == g || g == h || h == i || i == j || j == k || k == l {
		return -1
	}
	return (b - a - 1) ^ (d - c - 1) ^ (f - e - 1) ^ (h - g - 1) ^ (j - i - 1) ^ (l - k - 1)
}

// onWall reports whether the least cell is zero on a board that is so full that
// no filler stands for the wall.
func onWall(least int64, last filler) bool { return least|^last.keep == 0 }

// mergePairs sorts two sorted pairs. A whole sort of four would not be inlined.
func mergePairs(a, b, c, d int64) (_, _, _, _ int64) {
	if a > c {
		a, c = c, a
	}
	if b > d {
		b, d = d, b
	}
	b, c = order(b, c)
	return a, b, c, d
}

func sortThree(a, b, c int64) (_, _, _ int64) {
	a, b = order(a, b)
	b, c = order(b, c)
	a, b = order(a, b)
	return a, b, c
}

func order(a, b int64) (low, high int64) {
	if a > b {
		a, b = b, a
	}
	return a, b
}
