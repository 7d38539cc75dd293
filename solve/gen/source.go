package gen

import (
	"math/rand/v2"
	"strconv"

	"github.com/nimsum/nimsum/solve/radix"
)

// A source draws random values and collects the text of an input.
type source struct {
	*rand.Rand
	seed uint64
	size Size
	text []byte
}

func newSource(seed uint64) *source {
	return &source{Rand: rand.New(rand.NewPCG(seed, 0x6e696d)), seed: seed}
}

func (s *source) coin() bool { return s.IntN(2) == 0 }

// between draws from low to high, both included.
func (s *source) between(low, high int) int { return low + s.IntN(high-low+1) }

// length is the length of a list: from least to tiny in a tiny input, and
// otherwise the statement's limit times the size.
func (s *source) length(least, tiny, limit int) int {
	if s.size == Tiny {
		return s.between(least, tiny)
	}
	return limit * int(s.size)
}

// bound is the highest value to draw: tiny in a tiny input, and otherwise limit.
func (s *source) bound(tiny, limit int) int {
	if s.size == Tiny {
		return tiny
	}
	return limit
}

// numbers draws n numbers from 1 to high.
func (s *source) numbers(n, high int) []uint32 {
	return drawList(n, func() uint32 { return uint32(s.between(1, high)) })
}

// drawList returns the results of n calls of draw.
func drawList[T any](n int, draw func() T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = draw()
	}
	return values
}

// steer tosses a coin for the winner, and repeats draw until it reports that
// result. It gives up where the result is rare or impossible.
func (s *source) steer(draw func() (firstWins bool)) {
	const maxDraws = 101
	want := s.coin()
	for range maxDraws {
		if draw() == want {
			return
		}
	}
}

// distinct draws n different numbers from low to high, in increasing order.
func (s *source) distinct(n int, low, high uint32) []uint32 {
	// Drawing from a range shorter by n-1 leaves room to push equal draws apart.
	choices := uint64(high-low) + 2 - uint64(n)
	values := drawList(n, func() uint32 { return low + uint32(s.Uint64N(choices)) })
	radix.Sort(values)
	for i := range values {
		values[i] += uint32(i)
	}
	return values
}

func shuffle[T any](s *source, values []T) {
	s.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
}

func (s *source) line(values ...int) { list(s, values) }

// counted writes a line with the count of the values, and then one with them.
func counted[T int | uint32](s *source, values []T) {
	s.line(len(values))
	list(s, values)
}

// list writes values as one line.
func list[T int | int64 | uint32](s *source, values []T) {
	for i, v := range values {
		if i > 0 {
			s.text = append(s.text, ' ')
		}
		s.text = strconv.AppendInt(s.text, int64(v), 10)
	}
	s.text = append(s.text, '\n')
}
