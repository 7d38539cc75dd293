package octal

import "github.com/nimsum/nimsum/solve/internal/pattern"

// A tail is the recurring digits of a code. The zero value has none.
type tail struct {
	from   int // the amount of the first digit
	digits string
}

// leaves returns the digit for taking an amount, or 0 if that comes before the tail.
func (t tail) leaves(amount int64) byte {
	if t.digits == "" || amount < int64(t.from) {
		return 0
	}
	return t.digits[(amount-int64(t.from))%int64(len(t.digits))] - '0'
}

// tailOptions are the values that the tail's moves lead to. A heap has all those of the heap
// one turn of the digits before it, so they only grow.
type tailOptions struct {
	found []bool
	mex   int
}

// growTail returns the options of the next heap.
func (t *table) growTail() *tailOptions {
	heap := len(t.values)
	o := &t.options[heap%len(t.options)]
	for len(o.found) <= t.bound {
		o.found = append(o.found, false)
	}
	for amount := t.tail.from; amount < t.tail.from+len(t.options) && amount <= heap; amount++ {
		leaves, left := t.tail.leaves(int64(amount)), heap-amount
		if left == 0 && leaves&noHeap != 0 {
			o.found[0] = true
		}
		if left > 0 && leaves&oneHeap != 0 {
			o.found[t.values[left]] = true
		}
		if left > 1 && leaves&twoHeaps != 0 {
			markSplits(o.found, t.values[1:left/2+1], t.values[left-left/2:left])
		}
	}
	for o.found[o.mex] {
		o.mex++
	}
	return o
}

// minTurns is how many times as far as the tail's first digits a table must go, before it can
// show what they do.
const minTurns = 8

// EnoughForARule returns the least limit of a search that Rule accepts.
func (g Game) EnoughForARule() int { return minTurns * (g.tail.from + len(g.tail.digits)) }

// Rule returns the pattern in the values of a game that recurs, or nil.
func (g Game) Rule(values []uint32) *pattern.Rule {
	if len(values) <= g.EnoughForARule() {
		return nil
	}
	return pattern.Find(pattern.TableOf(values))
}
