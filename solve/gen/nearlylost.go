package gen

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/nimsum/nimsum/solve"
)

// nearlyLost is the shape for a game whose nim-sum has so many bits. A large random position
// is almost always won, and stays so if a solution drops a bit of its nim-sum. These cases are lost,
// or have a nim-sum of one bit. Their lists stay short, so that a failure is quick to shrink.
func nearlyLost(width int, write func(s *source, sum uint32)) Shape {
	return Shape{Name: "nearly-lost", Cases: 2 * width, write: func(s *source) {
		cases := uint64(2 * s.bound(2, width))
		index := (s.seed + s.seed/cases) % cases // so that every second seed meets them all too
		write(s, uint32(index%2)<<(index/2))
	}}
}

// anyScale draws from 1 to high. Each number of digits is about as likely.
func (s *source) anyScale(high int) int {
	return s.between(1, max(1, high>>s.IntN(s.bound(1, bits.Len(uint(high))))))
}

// redrawEnd draws the last two piles anew, until the nim-sum of all is sum.
func redrawEnd(piles []uint32, sum uint32, sumOf func([]uint32) uint32, draw func() int) {
	end := piles[len(piles)-2:]
	want := sum ^ sumOf(piles[:len(piles)-2])
	for sumOf(end) != want {
		end[0], end[1] = uint32(draw()), uint32(draw())
	}
}

// boardWithSum puts the rightmost piece where it gives the sum.
func boardWithSum(s *source, sum uint32) {
	strip, others := s.bound(12, 1e4), s.anyScale(s.bound(4, 999))
	for {
		cells := s.distinct(others, 1, uint32(s.between(others, strip)))
		cells = append(cells, cells[others-1]+1)
		cells[others] += solve.StaircaseSum(cells) ^ sum
		if int(cells[others]) <= strip {
			s.line(1)
			s.shuffledList(cells)
			return
		}
	}
}

// partyWithSum has an even count of piles, for which the XOR of their sizes less one decides.
func partyWithSum(s *source, sum uint32) {
	high := s.bound(8, 1e6)
	piles := s.numbers(2*s.anyScale(s.bound(3, 100)), high)
	last := sum
	for _, pile := range piles[2:] {
		last ^= pile - 1
	}
	for int(last^(piles[0]-1)) >= high {
		piles[0] = uint32(s.between(1, high))
	}
	piles[1] = 1 + (last ^ (piles[0] - 1))
	s.line(len(piles), 1)
	list(s, piles)
	s.line(1, len(piles))
}

func stonesWithSum(s *source, sum uint32) {
	high := s.bound(9, 60)
	piles := s.numbers(1+s.anyScale(s.bound(3, 999)), high)
	redrawEnd(piles, sum, solve.GameOfStonesSum, func() int { return s.between(1, high) })
	s.shuffledList(piles)
}

func liegesWithSum(s *source, sum uint32) {
	high := s.bound(12, 1e9)
	piles, k := s.numbers(1+s.anyScale(s.bound(3, 999)), high), s.between(1, high)
	sumOf := func(piles []uint32) uint32 { return solve.LiegesSum(piles, int64(k)) }
	redrawEnd(piles, sum, sumOf, func() int { return s.anyScale(high) })
	s.line(len(piles), k)
	list(s, piles)
}

func powersWithSum(s *source, sum uint32) {
	high := s.bound(40, 1e9)
	n := s.anyScale(high)
	for solve.GameWithPowersSum(int64(n)) != sum {
		n = s.anyScale(high)
	}
	s.line(n)
}

// labWithSum makes one size certain. An odd count of such piles has that size as its sum,
// and an even count 0.
func labWithSum(s *source, sum uint32) {
	size, piles := int(sum), 2*s.anyScale(s.bound(2, 5e8))-1
	if sum == 0 {
		size = s.between(1, s.bound(3, 100))
		piles++
	}
	s.text = fmt.Appendf(s.text, "%d %d\n%s1.000000\n", piles, size, strings.Repeat("0.000000 ", size))
}
