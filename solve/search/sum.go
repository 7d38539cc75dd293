package search

import "github.com/nimsum/nimsum/solve/grundy"

// A Sum is played on several independent parts, of which a move changes one. Both players
// have the same moves, and whoever cannot move loses.
type Sum[P comparable] struct {
	// Moves calls leave for each move in a part, with the parts that take its place: none,
	// one or several.
	Moves func(part P, leave func(parts ...P))

	values map[P]uint32
}

// Grundy returns the Grundy value of the parts together. The player to move loses exactly
// when it is zero.
func (s *Sum[P]) Grundy(parts ...P) (sum uint32) {
	for _, part := range parts {
		sum ^= evaluate(&s.values, part, s.leftBy, s.mex)
	}
	return sum
}

func (s *Sum[P]) leftBy(part P) (all []P) {
	require(s.Moves != nil, needMoves)
	s.Moves(part, func(parts ...P) { all = append(all, parts...) })
	return all
}

func (s *Sum[P]) mex(part P) uint32 {
	var options []uint32
	s.Moves(part, func(parts ...P) { options = append(options, s.Grundy(parts...)) })
	return grundy.Mex(options...)
}

// Move returns the first winning move, if there is one: the index of the part to play in,
// and the parts to leave in its place.
func (s *Sum[P]) Move(parts ...P) (index int, left []P, ok bool) {
	sum := s.Grundy(parts...)
	if sum == 0 {
		return 0, nil, false
	}
	for i := 0; i < len(parts) && !ok; i++ {
		want := sum ^ s.Grundy(parts[i])
		s.Moves(parts[i], func(option ...P) {
			if !ok && s.Grundy(option...) == want {
				index, left, ok = i, append([]P{}, option...), true
			}
		})
	}
	return index, left, ok
}
