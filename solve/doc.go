// Package solve decides contest games: plain slices go in, values and moves
// come out, and nothing here does I/O.
//
// In every game two players alternate and play perfectly. Unless its comment
// says otherwise, the player who cannot move loses. Indexes start at 0.
//
// A function named Move returns an optimal first move. In a game that is won or
// lost, ok is false if no move wins.
//
// Outside the domain that its comment gives, a function panics with a message if it
// can tell cheaply. Otherwise its result means nothing.
//
// A game that needs scratch space is a type. Its zero value is ready to use, by
// one goroutine at a time, and it allocates only to grow that space.
package solve
