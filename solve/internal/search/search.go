// Package search plays small games exhaustively. Tests give it a game's rules
// and hold the fast solvers to its results.
package search

// A Game is the rules for positions of type P, and a memory of those solved.
type Game[P comparable] struct {
	// Moves calls play with each position that a move leads to, and the points
	// that the move scores. Play must always come to an end.
	Moves func(p P, play func(next P, points int64))
	// End values a position with no move for the player to move. If it is nil,
	// that player loses.
	End func(p P) int64

	values map[P]int64
}

// The values of a game that is won or lost, not scored.
const (
	Won  = 1
	Lost = -1
)

// Value returns what the player to move gains, and the other loses, when both
// play their best.
func (g *Game[P]) Value(p P) int64 {
	if value, ok := g.values[p]; ok {
		return value
	}
	best, moved := int64(Lost), false
	g.Moves(p, func(next P, points int64) {
		if value := points - g.Value(next); !moved || value > best {
			best, moved = value, true
		}
	})
	if !moved && g.End != nil {
		best = g.End(p)
	}
	if g.values == nil {
		g.values = make(map[P]int64)
	}
	g.values[p] = best
	return best
}

// Wins reports whether the player to move wins.
func (g *Game[P]) Wins(p P) bool { return g.Value(p) > 0 }
