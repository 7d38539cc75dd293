package solve

import (
	"math/bits"

	"github.com/nimsum/nimsum/solve/internal/grow"
)

// A berzerkPlayer holds what is known about each cell when one player is to move.
type berzerkPlayer struct {
	steps     []uint32
	outcomes  []Outcome
	best      []uint32 // the step to take from each cell
	won, lost []int32  // cells decided, but not yet passed on to the other player

	undecided []uint64 // a bit for each cell
	reaches   []uint64 // bit n+x-y says that a step leads from cell x to cell y
	// Each cell counts its steps that are not yet known to lose, less one. The
	// counters are bit-sliced: a word holds one binary digit of 64 of them.
	counters []uint64
	digits   int
}

func (p *berzerkPlayer) start(n int, steps []uint32) {
	words := (n + 63) / 64
	p.steps = append(grow.Resized(p.steps, n)[:0], steps...) // Moves reads them later
	p.outcomes = grow.Zeroed(p.outcomes, n)
	p.best = grow.Zeroed(p.best, n)
	p.won = grow.Resized(p.won, n)[:0]
	p.lost = grow.Resized(p.lost, n)[:0]

	firstCount := len(steps) - 1
	p.digits = bits.Len(uint(firstCount) | winsAtOnce) // learnWins needs four at least
	p.undecided = grow.Resized(p.undecided, words)
	p.counters = grow.Resized(p.counters, words*p.digits)
	for w := range p.undecided {
		p.undecided[w] = ^uint64(0)
		for d := 0; d < p.digits; d++ {
			digit := uint64(firstCount >> d & 1)
			p.counters[w*p.digits+d] = -digit // copies the digit to all 64 bits
		}
	}
	p.undecided[words-1] >>= 64*words - n // the last word may have fewer cells

	p.reaches = grow.Zeroed(p.reaches, 2*words+1)
	for _, step := range steps {
		for _, bit := range [...]int{n - int(step), 2*n - int(step)} {
			require(p.reaches[bit/64]&(1<<(bit%64)) == 0, "Berzerk needs each player's steps to be distinct")
			p.reaches[bit/64] |= 1 << (bit % 64)
		}
	}
	p.decide(0, 1, Lose, 0) // whoever is to move from cell 0 has lost
}

// stepTo gives an outcome to the undecided cells that have a step to cell.
func (p *berzerkPlayer) stepTo(cell int32, outcome Outcome) {
	if len(p.steps) < len(p.undecided) {
		for _, step := range p.steps {
			w, bit := p.stepBack(cell, step)
			p.decide(w, bit, outcome, cell)
		}
		return
	}
	for w, undecided := range p.undecided {
		if cells := undecided & p.reaching(cell, w); cells != 0 {
			p.decide(w, cells, outcome, cell)
		}
	}
}

// learnWins passes on that the other player wins when moving from these cells.
func (p *berzerkPlayer) learnWins(cells []int32) {
	if len(p.steps) < len(p.undecided) {
		for _, cell := range cells {
			for _, step := range p.steps {
				w, bit := p.stepBack(cell, step)
				p.countDown(w, bit, 0)
			}
		}
		return
	}
	for w, undecided := range p.undecided {
		if undecided == 0 {
			continue
		}
		// For 64 cells at once, count the steps that lead to one of the won cells.
		var ones, twos, fours, eights uint64
		for _, cell := range cells {
			carry := p.reaching(cell, w)
			ones, carry = ones^carry, ones&carry
			twos, carry = twos^carry, twos&carry
			fours, carry = fours^carry, fours&carry
			eights |= carry
		}
		if (ones|twos|fours|eights)&undecided == 0 {
			continue
		}
		// Subtract those counts from the lowest four digits of the counters.
		var borrow uint64
		counter := (*[4]uint64)(p.counters[w*p.digits:])
		for d, taken := range [4]uint64{ones, twos, fours, eights} {
			had := counter[d]
			counter[d] = had ^ taken ^ borrow
			borrow = (taken|borrow)&^had | taken&borrow
		}
		p.countDown(w, borrow&undecided, len(counter))
	}
}

// stepBack finds the cell from which step leads to cell: its word, and its bit
// if it is undecided.
func (p *berzerkPlayer) stepBack(cell int32, step uint32) (w int, bit uint64) {
	from := cell - int32(step)
	from += int32(len(p.outcomes)) & (from >> 31) // adds n if it is negative
	return int(from >> 6), p.undecided[from>>6] & (1 << (from & 63))
}

// reaching marks the cells of word w that have a step to cell.
func (p *berzerkPlayer) reaching(cell int32, w int) uint64 {
	at := uint(len(p.outcomes)-int(cell)) + 64*uint(w)
	low := p.reaches[at/64] >> (at % 64)
	// This shifts by 64 - at%64 in two steps, as a shift that may reach 64 is slower.
	high := p.reaches[at/64+1] << 1 << (^at % 64)
	return low | high
}

// countDown takes one off a digit of the marked counters of word w. A cell whose
// counter falls below zero has only losing steps.
func (p *berzerkPlayer) countDown(w int, borrow uint64, digit int) {
	for ; borrow != 0 && digit < p.digits; digit++ {
		counter := &p.counters[w*p.digits+digit]
		had := *counter
		*counter = had ^ borrow
		borrow &^= had
	}
	if borrow != 0 {
		p.decide(w, borrow, Lose, 0)
	}
}

// decide settles the marked cells of word w. Unless they lose, they step to target.
func (p *berzerkPlayer) decide(w int, cells uint64, outcome Outcome, target int32) {
	p.undecided[w] &^= cells
	for ; cells != 0; cells &= cells - 1 {
		cell := int32(64*w + bits.TrailingZeros64(cells))
		p.outcomes[cell] = outcome
		if outcome == Lose {
			p.lost = append(p.lost, cell)
			continue
		}
		step := target - cell
		step += int32(len(p.best)) & (step >> 31) // adds n if it is negative
		p.best[cell] = uint32(step)
		if outcome == Win {
			p.won = append(p.won, cell)
		}
	}
}
