package solve

// smallBoard is the most pieces that fit in the registers of a 64-bit processor.
const smallBoard = 12

// keepFirst[smallBoard-n:] masks all but the first n numbers.
var keepFirst = [2 * smallBoard]int32{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1}

// smallSumsGeneric is Sums for small boards, with no branch on their size or
// cells. It also stops at a larger board, and shortly before the end of boards.
//
// It fills a board up with zeros. They sort to the left, where one of them is
// the wall, and they repeat; any further repeat makes the board illegal.
func smallSumsGeneric(sums, boards []uint32) (solved, used int) {
	for ; solved < len(sums) && used+smallBoard < len(boards); solved++ {
		n := boards[used]
		if n > smallBoard {
			break
		}
		cells, keep := (*[smallBoard]uint32)(boards[used+1:]), (*[smallBoard]int32)(keepFirst[smallBoard-n:])
		var sum, repeats, zeros uint32
		if n <= 8 {
			sum, repeats = sumOfEight(cells, keep)
			zeros = 8 - n
		} else {
			sum, repeats = paddedSum(cells, keep)
			zeros = smallBoard - n
		}
		if repeats != zeros {
			break
		}
		sums[solved] = sum ^ -(zeros / 2 % 2) // each pair of zeros counted as a gap of -1
		used += 1 + int(n)
	}
	return solved, used
}

// paddedSum sorts the kept cells with a network of 39 comparators. It returns
// the XOR of the gaps inside pairs, and how many cells equal the one before.
func paddedSum(cells *[smallBoard]uint32, keep *[smallBoard]int32) (sum, repeats uint32) {
	at := func(i int) uint32 { return cells[i] & uint32(keep[i]) }
	a, b, c, d := sortFour(at(0), at(1), at(2), at(3))
	e, f, g, h := sortFour(at(4), at(5), at(6), at(7))
	i, j, k, l := sortFour(at(8), at(9), at(10), at(11))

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

	sum = gap(a, b) ^ gap(c, d) ^ gap(e, f) ^ gap(g, h) ^ gap(i, j) ^ gap(k, l)
	repeats = same(0, a) + same(a, b) + same(b, c) + same(c, d) + same(d, e) + same(e, f) +
		same(f, g) + same(g, h) + same(h, i) + same(i, j) + same(j, k) + same(k, l)
	return sum, repeats
}

// sumOfEight is paddedSum for eight cells, with 19 comparators.
func sumOfEight(cells *[smallBoard]uint32, keep *[smallBoard]int32) (sum, repeats uint32) {
	at := func(i int) uint32 { return cells[i] & uint32(keep[i]) }
	a, b, c, d := sortFour(at(0), at(1), at(2), at(3))
	e, f, g, h := sortFour(at(4), at(5), at(6), at(7))
	a, e = order(a, e)
	b, f = order(b, f)
	c, g = order(c, g)
	d, h = order(d, h)
	c, e = order(c, e)
	d, f = order(d, f)
	b, c = order(b, c)
	d, e = order(d, e)
	f, g = order(f, g)
	return gap(a, b) ^ gap(c, d) ^ gap(e, f) ^ gap(g, h),
		same(0, a) + same(a, b) + same(b, c) + same(c, d) + same(d, e) + same(e, f) + same(f, g) + same(g, h)
}

func sortFour(a, b, c, d uint32) (_, _, _, _ uint32) {
	a, b = order(a, b)
	c, d = order(c, d)
	a, c = order(a, c)
	b, d = order(b, d)
	b, c = order(b, c)
	return a, b, c, d
}

func sortThree(a, b, c uint32) (_, _, _ uint32) {
	a, b = order(a, b)
	b, c = order(b, c)
	a, b = order(a, b)
	return a, b, c
}

func order(a, b uint32) (low, high uint32) {
	if a > b {
		a, b = b, a
	}
	return a, b
}

func same(a, b uint32) uint32 {
	if a == b {
		return 1
	}
	return 0
}
