// Package pattern finds a rule in a table of a game's values. Each kind of rule has a file:
// a period, which may rise; a recurrence on digits; runs that grow; a period but for sparse heaps;
// a feature of the position; and, for games of two numbers, tiles and the XOR of two rules.
//
// Each kind fits a formula to the end of the table. The positions that the formula gets wrong
// are its exceptions. evidence.go then decides whether the table bears it out.
package pattern

import (
	"math"
	"sort"
)

// MaxHeap is the largest heap that a rule is evaluated at.
const MaxHeap = 1e18

// A Position is a heap A, or in a game of two numbers, A and B.
type Position struct{ A, B int64 }

// A Table holds the values of heaps From.A, From.A+1 and so on. If it has a Width, it is a grid:
// each A has a row of that many values, for B from From.B on.
type Table struct {
	From   Position // from 0 to MaxHeap
	Width  int
	Values []int64

	isDerived bool // from another table, whose many values vouch for its few
}

// Position returns that of Values[i].
func (t Table) Position(i int) Position {
	if t.Width == 0 {
		return Position{A: t.From.A + int64(i)}
	}
	return Position{t.From.A + int64(i/t.Width), t.From.B + int64(i%t.Width)}
}

func derived(from int64, values []int64) Table {
	return Table{From: Position{A: from}, Values: values, isDerived: true}
}

func (t Table) end() int64 { return t.From.A + int64(len(t.Values)) }

func (t Table) at(heap int64) (value int64, ok bool) {
	if heap < t.From.A {
		return 0, false
	}
	return t.Values[heap-t.From.A], true
}

// A valueOf gives the value of a heap, if there is one.
type valueOf func(heap int64) (value int64, ok bool)

// A formula gives the values of all positions but the exceptions.
type formula interface {
	// at may ask for the value of a smaller heap. ok is false if the formula does not
	// cover the position, or overflows.
	at(p Position, smaller valueOf) (value int64, ok bool)
	// size counts the values that it takes to fix the formula.
	size() int
	kind() string
	words() string
	// code returns the statements of a Go function of n, or of a and b, and any declarations to follow it.
	code() (body, after string)
}

// An Exception is a position that the formula gets wrong, and its true value.
type Exception struct {
	Position
	Value int64
}

// A Rule is a formula with its exceptions. It is only observed.
type Rule struct {
	From       Position // the first of the table
	IsOfPairs  bool
	Start      int64       // the first heap after the exceptions
	Exceptions []Exception // in order
	Fixed      int         // how many values it took to fix the rule, those before Start included
	Confirmed  int         // how many others bear it out

	formula formula
}

// Find returns the rule that takes the fewest numbers to state, or nil.
func Find(t Table) (best *Rule) {
	if len(t.Values) < 2 {
		return nil
	}
	// try fits a kind of formula, unless the least size that it can have is too much.
	try := func(leastSize int, fit func(Table) formula) {
		if best != nil && best.cost() <= leastSize {
			return
		}
		if r := t.ruleOf(fit(t)); r != nil && (best == nil || r.cost() < best.cost()) {
			best = r
		}
	}
	if t.Width > 0 {
		for i := range ofPairs {
			try(featureSize, ofPairs[i].fit)
		}
		try(1, fitTiles)
		try(2, fitXOR)
		return best
	}
	try(1, fitPeriod)
	try(3, fitSparse)
	try(runSize, fitRuns)
	for base := 2; base <= maxBase; base++ {
		try(base, func(t Table) formula { return fitDigits(t, int64(base)) })
	}
	try(4, fitPeriodByResidue)
	for i := 0; i < len(ofFactors) && len(t.Values) > minConfirmed; i++ {
		try(featureSize, ofFactors[i].fit)
	}
	return best
}

// cost counts the numbers that it takes to state r.
func (r *Rule) cost() int { return r.formula.size() + 2*len(r.Exceptions) }

// At returns the value of a heap. ok is false if that is not from r.From to r.Limit(), or if the
// value does not fit in an int64.
func (r *Rule) At(heap int64) (value int64, ok bool) { return r.AtPosition(Position{A: heap}) }

// AtPosition is At for a game of one number or two.
func (r *Rule) AtPosition(p Position) (value int64, ok bool) {
	if p.A > r.Limit() || p.B > r.Limit() {
		return 0, false
	}
	return r.value(p)
}

// value also takes the sum of two heaps.
func (r *Rule) value(p Position) (value int64, ok bool) {
	if p.A < r.From.A || p.B < r.From.B {
		return 0, false
	}
	i := sort.Search(len(r.Exceptions), func(i int) bool {
		e := r.Exceptions[i]
		return e.A > p.A || e.A == p.A && e.B >= p.B
	})
	if i < len(r.Exceptions) && r.Exceptions[i].Position == p {
		return r.Exceptions[i].Value, true
	}
	return r.formula.at(p, r.At)
}

// Limit is the largest heap that r is evaluated at.
func (r *Rule) Limit() int64 {
	switch f := r.formula.(type) {
	case xorOfRules:
		return lesser(f.ofA.Limit(), f.ofB.Limit())
	case *byFeature:
		if r.IsOfPairs {
			return f.rule.Limit()
		}
		return maxFactored
	}
	return MaxHeap
}

// linear returns a*x + b*y + c, and whether that fits in an int64. Wrapping arithmetic gives the
// right sum if it does, and a rough sum in floats tells whether it does.
func linear(a, x, b, y, c int64) (sum int64, fits bool) {
	const tooRough, wrapped = 1e30, 1 << 62
	sum = a*x + b*y + c
	first := float64(a) * float64(x)
	rough := first + float64(b)*float64(y) + float64(c)
	return sum, math.Abs(first) < tooRough && math.Abs(rough-float64(sum)) < wrapped
}

// TableOf makes a Table of the Grundy values of heaps 0, 1, 2 and so on.
func TableOf(values []uint32) Table {
	wide := make([]int64, len(values))
	for i, value := range values {
		wide[i] = int64(value)
	}
	return Table{Values: wide}
}
