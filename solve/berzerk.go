package solve

import "math/bits"

// An Outcome is how a game that may go on for ever ends for the player to move.
type Outcome uint8

// The outcomes.
const (
	Loop Outcome = iota
	Win
	Lose
)

func (o Outcome) String() string { return [...]string{"Loop", "Win", "Lose"}[o] }

// Berzerk solves Codeforces 786A. A token is on a ring of cells 0 to n-1, and
// a turn advances it by one of the mover's own steps. Landing on cell 0 wins,
// and endless play is better than losing.
type Berzerk struct {
	players [2]berzerkPlayer
}

// A berzerkPlayer knows the cells from which one player is to move.
type berzerkPlayer struct {
	steps     []uint32
	outcomes  []Outcome
	won, lost []int32 // cells decided, but not yet passed on to the other player

	undecided []uint64 // a bit for each cell
	reaches   []uint64 // bit n+x-y says that a step leads from cell x to cell y
	// Each cell counts its steps that are not yet known to lose, less one. The
	// counters are bit-sliced: a word holds one binary digit of 64 of them.
	counters []uint64
	digits   int
}

// Solve returns, for each player and each cell, the outcome when that player is
// to move from it. The slices are borrowed until the next call.
//
// It searches backwards from cell 0. A state is won once one move reaches a
// lost state, lost once all reach won states, and loops if it is never decided.
// A decided state updates all 64 cells of a word at once.
//
// Each player needs one or more distinct steps from 1 to n-1. With k steps it
// takes O(n min(k, n/64) log k) time and O(n) space.
func (b *Berzerk) Solve(n int, steps [2][]uint32) [2][]Outcome {
	first, second := &b.players[0], &b.players[1]
	first.start(n, steps[0])
	second.start(n, steps[1])
	// Losses go first: they decide many cells, whose counters can then be skipped.
	for {
		switch {
		case len(first.lost) > 0:
			second.learn(pop(&first.lost), Lose)
		case len(second.lost) > 0:
			first.learn(pop(&second.lost), Lose)
		case len(first.won) > 0:
			second.learn(pop(&first.won), Win)
		case len(second.won) > 0:
			first.learn(pop(&second.won), Win)
		default:
			return [2][]Outcome{first.outcomes, second.outcomes}
		}
	}
}

func pop(stack *[]int32) int {
	top := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return int(top)
}

func (p *berzerkPlayer) start(n int, steps []uint32) {
	words := (n + 63) / 64
	p.steps, p.digits = steps, bits.Len(uint(len(steps)-1))
	p.outcomes = zeroed(p.outcomes, n)
	p.won, p.lost = resized(p.won, n)[:0], resized(p.lost, n)[:0]

	p.undecided, p.counters = resized(p.undecided, words), resized(p.counters, words*p.digits)
	for w := range p.undecided {
		p.undecided[w] = ^uint64(0)
		for d := 0; d < p.digits; d++ {
			p.counters[w*p.digits+d] = -uint64((len(steps) - 1) >> d & 1)
		}
	}
	p.undecided[words-1] >>= 64*words - n

	p.reaches = zeroed(p.reaches, 2*words+1)
	for _, step := range steps {
		for _, bit := range [...]int{n - int(step), 2*n - int(step)} {
			p.reaches[bit/64] |= 1 << (bit % 64)
		}
	}
	p.decide(0, 1, Lose)
}

// learn passes on that the other player, moving from cell, has the given outcome.
func (p *berzerkPlayer) learn(cell int, theirs Outcome) {
	n := len(p.outcomes)
	if len(p.steps) < len(p.undecided) {
		for _, step := range p.steps {
			from := cell - int(step)
			from += n & (from >> (bits.UintSize - 1)) // wraps around the ring
			if bit := p.undecided[from>>6] & (1 << (from & 63)); bit != 0 {
				p.update(from>>6, bit, theirs)
			}
		}
		return
	}
	reaches, shift := p.reaches[(n-cell)/64:], uint(n-cell)%64
	for w, undecided := range p.undecided {
		if undecided == 0 {
			continue
		}
		if cells := undecided & (reaches[w]>>shift | reaches[w+1]<<1<<(63-shift)); cells != 0 {
			p.update(w, cells, theirs)
		}
	}
}

// update handles undecided cells of word w that have a step to a decided state.
func (p *berzerkPlayer) update(w int, cells uint64, theirs Outcome) {
	if theirs == Lose {
		p.decide(w, cells, Win)
		return
	}
	borrow, counter := cells, p.counters[w*p.digits:][:p.digits]
	for d, digit := range counter {
		counter[d] = digit ^ borrow
		if borrow &^= digit; borrow == 0 {
			return
		}
	}
	p.decide(w, borrow, Lose)
}

func (p *berzerkPlayer) decide(w int, cells uint64, outcome Outcome) {
	p.undecided[w] &^= cells
	stack := &p.won
	if outcome == Lose {
		stack = &p.lost
	}
	for ; cells != 0; cells &= cells - 1 {
		cell := 64*w + bits.TrailingZeros64(cells)
		p.outcomes[cell] = outcome
		*stack = append(*stack, int32(cell))
	}
}
