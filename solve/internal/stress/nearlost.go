package stress

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/nimsum/nimsum/solve"
)

// A large random position is almost always won, and stays so if a solution drops a bit of
// its nim-sum. So each game with a nim-sum also gets positions that are lost, and ones whose
// nim-sum is a single bit. They are not among gen's shapes, whose order a seed depends on.

// A nimGame draws positions with a given nim-sum, within the statement's limits.
type nimGame struct {
	bits int                                     // that a nim-sum can have
	draw func(rng *rand.Rand, sum uint32) []byte // nil if this draw has missed
}

func nimGameOf(problem string) nimGame {
	switch problem {
	case "poj1704":
		return nimGame{14, staircaseWithSum}
	case "great-party":
		return nimGame{20, partyWithSum}
	case "cf768e":
		return nimGame{4, stonesWithSum}
	case "cf603c":
		return nimGame{2, liegesWithSum}
	case "cf317d":
		return nimGame{4, powersWithSum}
	case "cf717d":
		return nimGame{7, labWithSum}
	}
	return nimGame{}
}

// positions is how many a test tries: a lost one and a won one for each bit.
func (g nimGame) positions() int { return 2 * g.bits }

// position returns the one with that index.
func (g nimGame) position(rng *rand.Rand, index int) []byte {
	sum := uint32(index%2) << (index / 2)
	for {
		if text := g.draw(rng, sum); text != nil {
			return text
		}
	}
}

// anyScale draws from 1 to n. Each number of digits is about as likely.
func anyScale(rng *rand.Rand, n int) int { return scaled(n, rng.Float64()) }

func randomPiles(rng *rand.Rand, count, highest int) []uint32 {
	piles := make([]uint32, count)
	for i := range piles {
		piles[i] = uint32(1 + rng.IntN(highest))
	}
	return piles
}

func lineOf(values []uint32) []byte { return bytes.Trim(fmt.Append(nil, values), "[]") }

// staircaseWithSum moves the rightmost piece to where it gives the sum.
func staircaseWithSum(rng *rand.Rand, sum uint32) []byte {
	const strip = 10_000
	cells := randomPiles(rng, anyScale(rng, 999), 1+rng.IntN(strip))
	slices.Sort(cells)
	cells = slices.Compact(cells)
	last := len(cells)
	cells = append(cells, cells[last-1]+1)
	cells[last] += solve.StaircaseSum(cells) ^ sum
	if cells[last] > strip {
		return nil
	}
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return fmt.Appendf(nil, "1\n%d\n%s\n", len(cells), lineOf(cells))
}

// partyWithSum has an even count of piles, for which the sum decides.
func partyWithSum(rng *rand.Rand, sum uint32) []byte {
	const highest = 1_000_000
	piles := randomPiles(rng, 2*anyScale(rng, 100)-1, highest)
	last := 1 + (partySum(piles) ^ sum)
	if last > highest {
		return nil
	}
	piles = append(piles, last)
	return fmt.Appendf(nil, "%d 1\n%s\n1 %[1]d\n", len(piles), lineOf(piles))
}

// partySum is the XOR of the piles' sizes less one.
func partySum(piles []uint32) (sum uint32) {
	for _, pile := range piles {
		sum ^= pile - 1
	}
	return sum
}

func stonesWithSum(rng *rand.Rand, sum uint32) []byte {
	piles := randomPiles(rng, anyScale(rng, 1000), 60)
	if solve.GameOfStonesSum(piles) != sum {
		return nil
	}
	return fmt.Appendf(nil, "%d\n%s\n", len(piles), lineOf(piles))
}

func liegesWithSum(rng *rand.Rand, sum uint32) []byte {
	piles := randomPiles(rng, anyScale(rng, 1000), anyScale(rng, 1e9))
	copies := anyScale(rng, 1e9)
	if solve.LiegesSum(piles, int64(copies)) != sum {
		return nil
	}
	return fmt.Appendf(nil, "%d %d\n%s\n", len(piles), copies, lineOf(piles))
}

func powersWithSum(rng *rand.Rand, sum uint32) []byte {
	n := anyScale(rng, 1e9)
	if solve.GameWithPowersSum(int64(n)) != sum {
		return nil
	}
	return fmt.Appendln(nil, n)
}

// labWithSum makes one size certain. An odd count of such piles has that size as its sum,
// and an even count 0.
func labWithSum(rng *rand.Rand, sum uint32) []byte {
	size, piles := int(sum), 2*anyScale(rng, 5e8)-1
	if sum == 0 {
		size = 1 + rng.IntN(100)
		piles++
	}
	return fmt.Appendf(nil, "%d %d\n%s1.000000\n", piles, size, bytes.Repeat([]byte("0.000000 "), size))
}
