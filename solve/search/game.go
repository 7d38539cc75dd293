package search

// A Game is won or lost: by whoever cannot move, unless it is misère.
type Game[P comparable] struct {
	// Moves calls play with each position that one move leads to.
	Moves func(p P, play func(next P))
	// Misere makes the player who cannot move the winner.
	Misere bool

	normalWins, misereWins map[P]bool
}

// options returns the positions that one move leads to.
func (g *Game[P]) options(p P) (options []P) {
	require(g.Moves != nil, needMoves)
	g.Moves(p, func(next P) { options = append(options, next) })
	return options
}

// Wins reports whether the player to move wins.
func (g *Game[P]) Wins(p P) bool {
	known := &g.normalWins
	if g.Misere {
		known = &g.misereWins
	}
	return evaluate(known, p, g.options, func(p P) bool {
		moved, wins := false, false
		g.Moves(p, func(next P) {
			moved = true
			theyWin, solved := (*known)[next]
			require(solved, "Moves must give the same moves each time")
			wins = wins || !theyWin
		})
		if !moved {
			return g.Misere
		}
		return wins
	})
}

// Move returns the position after the first winning move, if there is one.
func (g *Game[P]) Move(p P) (next P, ok bool) {
	for _, option := range g.options(p) {
		if !g.Wins(option) {
			return option, true
		}
	}
	return next, false
}

// An Outcome is how a game with cycles goes for the player to move.
type Outcome int

// The outcomes. A draw is endless play, which both players prefer to losing.
const (
	Draw Outcome = iota
	Win
	Loss
)

func (o Outcome) String() string {
	require(Draw <= o && o <= Loss, "an Outcome must be Draw, Win or Loss")
	return [...]string{"draw", "win", "loss"}[o]
}

// opposite turns a win into a loss, and a loss into a win.
func opposite(o Outcome) Outcome {
	if o == Win {
		return Loss
	}
	return Win
}

// An Ending is the result of best play from a position.
type Ending[P comparable] struct {
	Outcome Outcome
	Turns   int // until the end, if the winner hurries and the loser stalls; 0 in a draw
	Next    P   // the position after a move that plays so; the zero P if there is no move
}

// A node is a position in the graph of moves.
type node[P comparable] struct {
	position P
	ending   Ending[P]
	open     int        // moves that are not yet known to lose
	earlier  []*node[P] // those with a move to this one
}

// Endings solves every position that the starts lead to, by retrograde analysis. Play may
// go round in circles.
func (g *Game[P]) Endings(starts ...P) map[P]Ending[P] {
	require(g.Moves != nil, needMoves)
	nodes := map[P]*node[P]{}
	var found, decided []*node[P]
	nodeOf := func(p P) *node[P] {
		if nodes[p] == nil {
			requireEqualToItself(p)
			nodes[p] = &node[P]{position: p}
			found = append(found, nodes[p])
		}
		return nodes[p]
	}
	for _, p := range starts {
		nodeOf(p)
	}
	for i := 0; i < len(found); i++ {
		from := found[i]
		g.Moves(from.position, func(next P) {
			to := nodeOf(next)
			to.earlier = append(to.earlier, from)
			from.open++
		})
		if from.open == 0 {
			from.ending.Outcome = Loss
			if g.Misere {
				from.ending.Outcome = Win
			}
			decided = append(decided, from)
		}
	}
	for i := 0; i < len(decided); i++ { // in order of their turns
		to := decided[i]
		for _, from := range to.earlier {
			if from.ending.Outcome != Draw {
				continue // already decided
			}
			from.open--
			if to.ending.Outcome == Loss || from.open == 0 {
				from.ending = Ending[P]{Outcome: opposite(to.ending.Outcome), Turns: to.ending.Turns + 1, Next: to.position}
				decided = append(decided, from)
			}
		}
	}
	// What is still undecided is a draw, and has a move to another draw.
	for _, to := range found {
		for _, from := range to.earlier {
			if from.ending.Outcome == Draw && to.ending.Outcome == Draw {
				from.ending.Next = to.position
			}
		}
	}
	endings := make(map[P]Ending[P], len(found))
	for _, n := range found {
		endings[n.position] = n.ending
	}
	return endings
}
