package solve

// An Outcome is how a game that may go on for ever ends for the player to move.
type Outcome uint8

// The outcomes.
const (
	Loop Outcome = iota
	Win
	Lose
)

func (o Outcome) String() string {
	require(o <= Lose, "an Outcome must be Loop, Win or Lose")
	return [...]string{"Loop", "Win", "Lose"}[o]
}

// Berzerk solves Codeforces 786A. A token is on a ring of cells 0 to n-1, and
// a turn advances it by one of the mover's own steps. Landing on cell 0 wins,
// and endless play is better than losing.
type Berzerk struct {
	players [2]berzerkPlayer
	solved  bool // whether the latest Solve returned
}

// Solve returns, for each player and each cell, the outcome when that player is
// to move from it. The slices are borrowed until the next call.
//
// It searches backwards from cell 0. A state is won once one move reaches a
// lost state, lost once all reach won states, and loops if it is never decided.
// A decided state updates all 64 cells of a word at once.
//
// n must be below 2^30, and each player needs one or more distinct steps from 1 to
// n-1. With k steps it takes O(n min(k, n/64) log k) time and O(n) space.
func (b *Berzerk) Solve(n int, steps [2][]uint32) [2][]Outcome {
	b.solved = false
	require(n < 1<<30, "Berzerk needs n below 2^30")
	for _, own := range steps {
		require(len(own) > 0, "Berzerk needs a step for each player")
		for _, step := range own {
			require(0 < step && int64(step) < int64(n), "Berzerk needs steps from 1 to n-1")
		}
	}
	first, second := &b.players[0], &b.players[1]
	first.start(n, steps[0])
	second.start(n, steps[1])
	// Losses go first: they decide many cells, whose counters can then be skipped.
	for {
		switch {
		case len(first.lost) > 0:
			second.stepTo(pop(&first.lost, 1)[0], Win)
		case len(second.lost) > 0:
			first.stepTo(pop(&second.lost, 1)[0], Win)
		case len(first.won) > 0:
			second.learnWins(pop(&first.won, winsAtOnce))
		case len(second.won) > 0:
			first.learnWins(pop(&second.won, winsAtOnce))
		default:
			b.solved = true
			return [2][]Outcome{first.outcomes, second.outcomes}
		}
	}
}

// Moves returns, for each player and cell of the latest Solve, the best step, or
// 0 if all lose. A winning step leads to a state that was decided earlier, so it
// brings the end nearer. The slices are borrowed, and the cost is at most Solve's.
func (b *Berzerk) Moves() [2][]uint32 {
	require(b.solved, "Berzerk needs a Solve before Moves")
	for mover := range b.players {
		for cell, outcome := range b.players[1-mover].outcomes {
			if outcome == Loop {
				b.players[mover].stepTo(int32(cell), Loop)
			}
		}
	}
	return [2][]uint32{b.players[0].best, b.players[1].best}
}

// winsAtOnce is how many won cells learnWins takes in one call. It adds them up in
// four binary digits before it touches the counters, and four digits hold up to 15.
const winsAtOnce = 15

// pop takes up to n cells off a stack.
func pop(stack *[]int32, n int) (top []int32) {
	rest := 0
	if len(*stack) > n {
		rest = len(*stack) - n
	}
	top = (*stack)[rest:]
	*stack = (*stack)[:rest]
	return top
}
