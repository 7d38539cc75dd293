package grundy

import "github.com/nimsum/nimsum/solve/internal/octal"

// A Game is an octal game: a move takes some amount from a heap, and for each
// amount the rules say how many heaps may be left.
type Game struct {
	rules octal.Game
}

// Octal returns the game with a code such as "0.77", ".137" or "4.07", of up to 64
// digits. Digit k after the point is for taking k, and is a sum: 1 if that may
// leave no heap, 2 if one, and 4 if two. A 4 before the point allows a bare split.
// The last digits may recur, in brackets: Nim is "0.(3)". No period is proved for such a game.
func Octal(code string) (Game, error) {
	rules, err := octal.Parse(code)
	return Game{rules}, err
}

// Search tabulates the heaps from 0 until the period is proved, or up to limit.
// It returns the values, no more than the proof needs, and their period. Now and
// then it calls progress, unless that is nil, with the heap that it has reached.
// It panics if it gets to 2^31 values.
//
// It uses 6 bytes a heap. If no move can leave two heaps, the time is linear in the heaps.
// Otherwise it is quadratic at worst, but in many games nearly linear.
func (g Game) Search(limit int, progress func(heap int)) ([]uint32, Period) {
	values, period := g.rules.Search(limit, progress)
	return values, Period(period)
}
