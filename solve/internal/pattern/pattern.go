// Package pattern finds a rule in a table of values: a period, which may rise (period.go), a
// recurrence on digits (digits.go), or runs that grow (runs.go).
//
// Each kind fits a formula to the end of the table. The heaps that the formula gets wrong are its
// exceptions. A rule is accepted only if they are early, and enough later values bear it out.
package pattern

import (
	"math"
	"sort"
)

// MaxHeap is the largest heap that a rule is evaluated at.
const MaxHeap = 1e18

const (
	// minConfirmed is the fewest values that must bear a rule out. Random bits do so by
	// luck once in a million tries.
	minConfirmed = 20

	// minConfirmedBends keeps long flat stretches from bearing out any rule but a straight line.
	minConfirmedBends = 4

	// Exceptions that come ever more rarely look as if they had stopped. So the values since the
	// last one must be this many times as many as in any earlier lull.
	lullFactor = 4
)

// A table holds the values of heaps from, from+1, and so on.
type table struct {
	from   int64
	values []int64
}

func (t table) end() int64 { return t.from + int64(len(t.values)) }

// middle is the first heap of the second half, where no exception may be.
func (t table) middle() int64 { return t.from + int64(len(t.values)/2) }

func (t table) at(heap int64) (value int64, ok bool) {
	if heap < t.from {
		return 0, false
	}
	return t.values[heap-t.from], true
}

// A formula gives the values of all heaps but the exceptions.
type formula interface {
	// at may ask smaller for the value of a smaller heap. ok is false if the formula does
	// not cover the heap, or overflows.
	at(heap int64, smaller func(int64) (int64, bool)) (value int64, ok bool)
	// size counts the values that it takes to fix the formula.
	size() int
	kind() string
	words() string
	// code returns the statements of a Go function of n, and any declarations to follow it.
	code() (body, after string)
}

// An Exception is a heap that the formula gets wrong, and its true value.
type Exception struct{ Heap, Value int64 }

// A Rule is a formula with its exceptions. It is only observed.
type Rule struct {
	From       int64       // the first heap of the table
	Start      int64       // the first heap after the exceptions
	Exceptions []Exception // in order
	Fixed      int         // how many values it took to fix the rule, those before Start included
	Confirmed  int         // how many others bear it out

	formula formula
}

// Find returns the simplest rule for the values of heaps from, from+1 and so on, or nil.
// from must be from 0 to MaxHeap. It takes O(n) time.
func Find(values []int64, from int64) (best *Rule) {
	if len(values) <= minConfirmed {
		return nil
	}
	t := table{from, values}
	try := func(f formula) {
		if f == nil || best != nil && f.size() >= best.cost() {
			return
		}
		if r := t.ruleOf(f); r != nil && (best == nil || r.cost() < best.cost()) {
			best = r
		}
	}
	try(fitPeriod(t))
	runs := runsOf(t)
	for stride := 1; stride <= maxStride; stride++ {
		try(fitRuns(runs, stride))
	}
	for base := 2; base <= maxBase && (best == nil || base < best.cost()); base++ {
		try(fitDigits(t, int64(base)))
	}
	const leastByResidue = 4
	if best == nil || best.cost() > leastByResidue {
		try(fitPeriodByResidue(t))
	}
	return best
}

// cost counts the numbers that it takes to state r.
func (r *Rule) cost() int { return r.formula.size() + 2*len(r.Exceptions) }

// ruleOf returns nil unless the table bears the formula out.
func (t table) ruleOf(f formula) *Rule {
	r, smaller := &Rule{From: t.from, Start: t.from, formula: f}, t.at
	valueOf := f.at
	if round, ok := f.(growingRuns); ok {
		valueOf = round.backwards()
	}
	for heap := t.end() - 1; heap >= t.from; heap-- {
		want, _ := t.at(heap)
		if got, ok := valueOf(heap, smaller); ok && got == want {
			continue
		}
		if heap >= t.middle() {
			return nil
		}
		r.Exceptions = append(r.Exceptions, Exception{heap, want})
	}
	sort.Slice(r.Exceptions, func(i, j int) bool { return r.Exceptions[i].Heap < r.Exceptions[j].Heap })
	var lull int64
	for _, e := range r.Exceptions {
		if e.Heap-r.Start > lull {
			lull = e.Heap - r.Start
		}
		r.Start = e.Heap + 1
	}
	r.Fixed = int(r.Start-t.from) + f.size()
	r.Confirmed = len(t.values) - r.Fixed
	isBorneOut := r.Confirmed >= minConfirmed && r.Confirmed >= r.Fixed && r.Confirmed >= 2*f.size()
	if !isBorneOut || t.end()-r.Start < lullFactor*lull {
		return nil
	}
	if length, _ := r.Period(); length != 1 && bends(t.values[r.Fixed:]) < minConfirmedBends {
		return nil
	}
	return r
}

// bends counts the values that are off the line through their two neighbours.
func bends(values []int64) (count int) {
	for i := 2; i < len(values); i++ {
		if values[i]-values[i-1] != values[i-1]-values[i-2] {
			count++
		}
	}
	return count
}

// At returns the value of a heap. ok is false if that is not from r.From to MaxHeap, or if the
// value does not fit in an int64.
func (r *Rule) At(heap int64) (value int64, ok bool) {
	if heap < r.From || heap > MaxHeap {
		return 0, false
	}
	i := sort.Search(len(r.Exceptions), func(i int) bool { return r.Exceptions[i].Heap >= heap })
	if i < len(r.Exceptions) && r.Exceptions[i].Heap == heap {
		return r.Exceptions[i].Value, true
	}
	return r.formula.at(heap, r.At)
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

// Widen converts Grundy values for Find.
func Widen(values []uint32) []int64 {
	wide := make([]int64, len(values))
	for i, value := range values {
		wide[i] = int64(value)
	}
	return wide
}
