// Package search plays small games exhaustively. Tests give it a game's rules
// and hold the fast solvers to its results.
package search

import "maps"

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

// An Ending is how a game that may go on for ever ends for the player to move.
type Ending struct {
	Value int64 // Won, Lost, or 0 for endless play
	Turns int   // until the end, if the winner hurries and the loser stalls
}

// Endings solves all positions that the starts lead to. Unlike Value it allows
// play to go round in circles. It ignores points and End.
func (g *Game[P]) Endings(starts []P) map[P]Ending {
	next := map[P][]P{}
	for todo := append([]P(nil), starts...); len(todo) > 0; todo = todo[1:] {
		if _, seen := next[todo[0]]; !seen {
			next[todo[0]] = g.Options(todo[0])
			todo = append(todo, next[todo[0]]...)
		}
	}
	endings := map[P]Ending{}
	for turns, progress := 0, true; progress; turns++ {
		found := map[P]Ending{}
		for p, options := range next {
			worst := int64(Won) // for the opponent
			for _, option := range options {
				worst = min(worst, endings[option].Value)
			}
			if _, known := endings[p]; !known && worst != 0 {
				found[p] = Ending{-worst, turns}
			}
		}
		maps.Copy(endings, found)
		progress = len(found) > 0
	}
	return endings
}

// Options returns the positions that one move leads to.
func (g *Game[P]) Options(p P) (options []P) {
	g.Moves(p, func(next P, _ int64) { options = append(options, next) })
	return options
}
