package gen

import (
	"fmt"
	"slices"

	"github.com/nimsum/nimsum/solve"
)

func randomParty(s *source) { s.party(s.numbers(s.length(1, 7, 1e5), s.bound(5, 1e6))) }

// equalParty makes all prefixes of one parity equal.
func equalParty(s *source) {
	n := s.length(1, 7, 1e5)
	size := s.between(1, s.bound(5, 1e6))
	s.party(slices.Repeat([]uint32{uint32(size)}, n))
}

// groupedParty puts the prefixes into groups too large to drop and too many to
// count one by one.
func groupedParty(s *source) { s.party(s.numbers(s.length(1, 7, 1e5), s.bound(2, 512))) }

func (s *source) party(piles []uint32) {
	queries := s.length(1, 4, 1e5)
	s.line(len(piles), queries)
	list(s, piles)
	for range queries {
		a, b := s.between(1, len(piles)), s.between(1, len(piles))
		s.line(min(a, b), max(a, b))
	}
}

func randomStones(s *source) {
	high := s.bound(12, 60)
	piles := s.numbers(s.length(1, 4, 1e6), high)
	rest := max(0, len(piles)-2)
	restSum := solve.GameOfStonesSum(piles[:rest])
	s.steer(func() bool {
		copy(piles[rest:], s.numbers(2, high))
		return solve.GameOfStonesSum(piles[rest:]) != restSum
	})
	counted(s, piles)
}

func randomHeaps(s *source) {
	heaps := s.numbers(s.length(1, 5, 1e5), s.bound(6, 1e9))
	counted(s, heaps)
}

func randomLieges(s *source) { s.lieges(func() int { return s.between(1, s.bound(12, 1e9)) }) }

// doubledLieges has piles that can be halved many times.
func doubledLieges(s *source) {
	s.lieges(func() int {
		small := s.between(1, 7)
		doublings := s.IntN(s.bound(3, 28))
		return small << doublings
	})
}

func (s *source) lieges(pile func() int) {
	n := s.length(1, 4, 1e5)
	k := s.between(1, s.bound(4, 1e9))
	piles := drawList(n, func() uint32 { return uint32(pile()) })
	s.steer(func() bool {
		i := s.IntN(len(piles))
		piles[i] = uint32(pile())
		return solve.LiegesSum(piles, int64(k)) != 0
	})
	s.line(len(piles), k)
	list(s, piles)
}

func randomLab(s *source) {
	// Half of the inputs have few piles, because with more the chance soon settles at
	// that of a uniform nim-sum.
	most := s.bound(4, 1e9)
	if !s.coin() {
		most = s.bound(4, 7)
	}
	s.lab(s.between(1, most), million)
}

// lopsidedLab has one size that is all but certain, which tests the rounding.
func lopsidedLab(s *source) {
	halvings := s.IntN(s.bound(1, 13))
	piles := s.between(1, s.bound(4, 1e9)>>halvings)
	spread := s.IntN(3)
	s.lab(piles, spread)
}

// lab scatters up to spread millionths, and gives the rest to one size.
func (s *source) lab(piles, spread int) {
	chances := make([]int, s.length(1, 3, 100)+1)
	left := million
	for range 4 * len(chances) {
		share := min(spread, s.between(0, million/4/len(chances)))
		chances[s.IntN(len(chances))] += share
		left -= share
		spread -= share
	}
	chances[s.IntN(len(chances))] += left
	s.line(piles, len(chances)-1)
	for _, chance := range chances {
		s.text = fmt.Appendf(s.text, "%d.%06d ", chance/million, chance%million)
	}
	s.text[len(s.text)-1] = '\n'
}

const million = 1_000_000
