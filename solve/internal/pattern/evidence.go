package pattern

import "github.com/nimsum/nimsum/internal/interval"

// A missed rule costs a contestant a minute, and a wrong one a penalty. So these lean toward missing.
const (
	// minConfirmed is the fewest values that must bear a rule out. Random bits do so by
	// luck once in a million tries.
	minConfirmed = 20

	// minConfirmedBends keeps long flat stretches from bearing out any rule but a straight line.
	// The bends that bear a rule out must also be as many as those that fixed it.
	minConfirmedBends = 4

	// Exceptions that come ever more rarely look as if they had stopped. So the values since the
	// last one must be this many times as many as in any earlier lull.
	lullFactor = 5

	// maxStretches of exceptions are a game's opening. More are a pattern of their own, which will
	// go on. Only before a plain period do games, such as Kayles, have many that do stop.
	maxStretches = 8

	// Before a straight line, each stretch may be one more of the rare losses that a game never stops having.
	maxStretchesBeforeLine = 3
)

// rank says how far into the table a position is. In a grid, the greater of its numbers counts.
func (t Table) rank(p Position) int {
	if down, across := p.A-t.From.A, p.B-t.From.B; down > across {
		return int(down)
	}
	return int(p.B - t.From.B)
}

// ranks counts those that the table has whole.
func (t Table) ranks() int {
	if t.Width == 0 {
		return len(t.Values)
	}
	return interval.Min(t.Width, len(t.Values)/t.Width)
}

// isLate reports whether a position is in the second half, where no exception may be.
func (t Table) isLate(p Position) bool { return t.rank(p) >= t.ranks()/2 }

// ruleOf returns nil unless the table bears the formula out.
func (t Table) ruleOf(f formula) *Rule {
	if f == nil {
		return nil
	}
	r, smaller := &Rule{From: t.From, IsOfPairs: t.Width > 0, formula: f}, t.at
	for i := len(t.Values) - 1; i >= 0; i-- {
		p := t.Position(i)
		if got, ok := f.at(p, smaller); ok && got == t.Values[i] {
			continue
		}
		if t.isLate(p) {
			return nil
		}
		r.Exceptions = append(r.Exceptions, Exception{p, t.Values[i]})
	}
	for i, j := 0, len(r.Exceptions)-1; i < j; i, j = i+1, j-1 {
		r.Exceptions[i], r.Exceptions[j] = r.Exceptions[j], r.Exceptions[i]
	}
	start, lull, stretches := t.opening(r.Exceptions)
	r.Start, r.Fixed = t.From.A+int64(start), start+f.size()
	if r.IsOfPairs {
		r.Fixed = start*start + f.size()
	}
	r.Confirmed = len(t.Values) - r.Fixed

	length, _ := r.Period()
	isMostlyConfirmed := r.Confirmed >= r.Fixed && r.Confirmed >= 2*(f.size()-1)
	isBeyondLuck := r.Confirmed >= minConfirmed || t.isDerived
	hasFewStretches := stretches <= maxStretches || r.Kind() == "period"
	if length == 1 {
		hasFewStretches = stretches <= maxStretchesBeforeLine
	}
	hasSettled := hasFewStretches && t.ranks()-start >= lullFactor*lull
	if !isMostlyConfirmed || !isBeyondLuck || !hasSettled {
		return nil
	}
	isStraight := length == 1 || r.IsOfPairs // whose inner rules have had their bends counted
	leastBends := minConfirmedBends * interval.Min(r.Confirmed, minConfirmed) / minConfirmed
	if confirmed := bends(t.Values[r.Fixed:]); !isStraight && (confirmed < leastBends || confirmed < bends(t.Values[:r.Fixed])) {
		return nil
	}
	return r
}

// opening returns the first rank after the exceptions, the longest lull before one of them,
// and how many stretches they make.
func (t Table) opening(exceptions []Exception) (start, lull, stretches int) {
	hasException := make([]bool, t.ranks()/2)
	for _, e := range exceptions {
		hasException[t.rank(e.Position)] = true
	}
	for rank, has := range hasException {
		if !has {
			continue
		}
		if rank > start || rank == 0 {
			stretches++
		}
		if rank-start > lull {
			lull = rank - start
		}
		start = rank + 1
	}
	return start, lull, stretches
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
