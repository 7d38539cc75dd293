package gen

import (
	"math"

	"github.com/nimsum/nimsum/solve"
	"github.com/nimsum/nimsum/solve/internal/chains"
)

func randomRow(s *source) {
	high := s.bound(9, 1e4)
	s.row(func() int { return s.between(-high, high) })
}

// extremeRow has sums that come near the limit of 32 bits.
func extremeRow(s *source) {
	value := s.bound(9, 1e4)
	if !s.coin() {
		value = -value
	}
	s.row(func() int {
		if s.IntN(s.bound(4, 1000)) == 0 {
			return -value
		}
		return value
	})
}

func (s *source) row(draw func() int) { counted(s, drawList(s.length(2, 6, 2e5), draw)) }

func randomSide(s *source) {
	high := int64(6)
	if s.size != Tiny {
		high = min(int64(s.size), 9) * 1e18
	}
	list(s, []int64{1 + s.Int64N(high)})
}

func randomPawns(s *source) {
	high := s.length(5, 5, 1e5)
	pawn := func() solve.Point {
		x := s.between(0, high)
		y := s.between(0, high)
		return solve.Point{X: int64(x), Y: int64(y)}
	}
	var first, second, home solve.Point
	s.steer(func() bool {
		first, second = pawn(), pawn()
		for first == second || first == home || second == home {
			first, second = pawn(), pawn()
		}
		return solve.BoardGameWins(first, second)
	})
	list(s, []int64{first.X, first.Y, second.X, second.Y})
}

func randomParity(s *source) {
	numbers := s.numbers(s.length(1, 6, 2e5), s.bound(8, 1e6))
	// Random parities would leave neither kind scarce enough to use up.
	oddShare := s.Float64()
	for i := range numbers {
		numbers[i] += numbers[i] % 2
		if s.Float64() < oddShare {
			numbers[i]--
		}
	}
	s.line(len(numbers), s.between(1, len(numbers)))
	list(s, numbers)
}

func randomSet(s *source) {
	divisor := s.between(1, s.bound(3, 1000))
	n := s.length(2, 4, 100)
	numbers := s.distinct(n, 1, uint32(s.bound(24, 1e9)/divisor))
	for i := range numbers {
		numbers[i] *= uint32(divisor)
	}
	s.shuffledList(numbers)
}

func randomPoints(s *source) {
	s.shuffledList(s.distinct(2*s.length(1, 4, 1e5), 0, uint32(s.bound(30, 1e9))))
}

func clusteredPoints(s *source) {
	s.shuffledList(s.clusters(2*s.length(1, 4, 1e5), uint32(s.bound(60, 1e9))))
}

// shuffledList writes a count and, on the next line, the numbers in any order.
func (s *source) shuffledList(numbers []uint32) {
	shuffle(s, numbers)
	counted(s, numbers)
}

func randomPowers(s *source) {
	high := max(40, int64(s.size)*1e9)
	low := int64(s.size) * 5e8
	s.powers(func() int64 { return high - s.Int64N(high-low) })
}

// boundaryPowers draws a perfect power or the number before it.
func boundaryPowers(s *source) {
	high := max(40, float64(s.size)*1e9)
	s.powers(func() int64 {
		exponent := s.between(2, s.bound(5, 29))
		largestBase := int(math.Pow(high-0.5, 1/float64(exponent)))
		base := int64(s.between(2, largestBase))
		return chains.Power(base, exponent) - s.Int64N(2)
	})
}

func (s *source) powers(draw func() int64) {
	var n int64
	s.steer(func() bool {
		n = draw()
		return solve.GameWithPowersSum(n) != 0
	})
	list(s, []int64{n})
}
