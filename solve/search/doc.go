// Package search solves small games of two players exhaustively, to find their pattern
// or to test a faster solver.
//
// A position is any comparable type, such as an int, an array or a string. If the players
// have different moves, it must also say whose turn it is.
//
//	Game    is won or lost, in normal or misère play. It may have cycles.
//	Sum     falls apart into independent games, and has Grundy values.
//	Scored  has points.
//
// Each remembers the positions that it has solved, so Moves and End must depend on the
// position alone: other rules need a new Game, Sum or Scored. Each is for one goroutine at a
// time.
//
// Time and space are linear in the moves that can be reached.
// Nothing recurses, so a game may be millions of moves deep.
//
// Only Game.Endings allows play to return to a position. The other methods then panic
// with a CycleError. All panic with a message if Moves is nil, if a position is not equal to
// itself, as a NaN is not, or if a lead does not fit in an int64.
package search
