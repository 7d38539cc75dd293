package search

// A Scored is a game in which each player maximises their own points less the other's.
type Scored[P comparable] struct {
	// Moves calls play with each position that one move leads to, and the points that the
	// mover gets for it.
	Moves func(p P, play func(next P, points int64))
	// End gives the points of the player who cannot move. If it is nil, there are none.
	End func(p P) int64

	values map[P]int64
}

// options returns the positions that one move leads to.
func (s *Scored[P]) options(p P) (options []P) {
	require(s.Moves != nil, needMoves)
	s.Moves(p, func(next P, _ int64) { options = append(options, next) })
	return options
}

// Value returns the lead that the player to move gets from here on.
func (s *Scored[P]) Value(p P) int64 {
	return evaluate(&s.values, p, s.options, func(p P) int64 {
		_, value, ok := s.best(p)
		if !ok && s.End != nil {
			return s.End(p)
		}
		return value
	})
}

// Move returns the position after the first move that attains Value, if there is a move.
func (s *Scored[P]) Move(p P) (next P, ok bool) {
	next, _, ok = s.best(p)
	return next, ok
}

func (s *Scored[P]) best(p P) (next P, value int64, ok bool) {
	require(s.Moves != nil, needMoves)
	s.Moves(p, func(option P, points int64) {
		theirs := s.Value(option)
		lead := points - theirs
		overflowed := (lead < points) != (theirs > 0)
		require(!overflowed, "a lead must fit in an int64")
		if !ok || lead > value {
			next, value, ok = option, lead, true
		}
	})
	return next, value, ok
}
