package pattern

import (
	"fmt"

	"github.com/nimsum/nimsum/internal/interval"
)

// A period gives g(origin + length*k + r) = first[r] + saltus[r]*k.
type period struct {
	origin        int64 // a multiple of the length
	first, saltus []int64
}

const (
	// A constant tail proves little, so it must be longer than lullFactor asks. This
	// keeps the logarithm to base 10 from passing for a constant.
	constantLullFactor = 20

	// beattyRepeats is more than those of the usual irrationals, such as the roots of 2, 3 and 5.
	beattyRepeats = 6

	// Periods whose saltus differs by residue are tried one by one, within these limits.
	maxByResidue  = 1000
	stepsPerValue = 20
)

// fitPeriod finds a period with one saltus, which is a plain period of the differences.
func fitPeriod(t Table) formula {
	steps := make([]int64, len(t.Values)-1)
	for i := range steps {
		steps[i] = t.Values[i+1] - t.Values[i]
	}
	best, fixed := 0, len(steps)
	EachRepeat(new([]int32), steps, len(t.Values)/2, func(length, start int) bool {
		if start+length < fixed {
			best, fixed = length, start+length
		}
		return length < fixed
	})
	return periodOf(t, best)
}

// fitPeriodByResidue finds a period whose saltus may differ from one residue to another.
func fitPeriodByResidue(t Table) formula {
	v, budget := t.Values, stepsPerValue*len(t.Values)
	best, fixed := 0, len(v)/2+1
	for length := 2; length <= maxByResidue && 2*length < fixed && budget > 0; length++ {
		i := len(v) - 1
		for ; i >= 2*length && v[i]-v[i-length] == v[i-length]-v[i-2*length]; i-- {
			budget--
		}
		if i+1 < fixed {
			best, fixed = length, i+1
		}
	}
	if p, ok := periodOf(t, best).(*period); ok && !p.hasOneSaltus() { // others are for fitPeriod to judge
		return p
	}
	return nil
}

// periodOf continues the table's last two periods of that length backwards.
func periodOf(t Table, length int) formula {
	if length == 0 || 2*length > len(t.Values) {
		return nil
	}
	p, size := &period{first: make([]int64, length), saltus: make([]int64, length)}, int64(length)
	const farOut = 1e6 // from there, continuing back to heap 0 might overflow
	if t.From.A > farOut {
		p.origin = t.From.A - t.From.A%size
	}
	for i := len(t.Values) - length; i < len(t.Values); i++ {
		heap := t.From.A + int64(i) - p.origin
		saltus := t.Values[i] - t.Values[i-length]
		p.first[heap%size], p.saltus[heap%size] = t.Values[i]-heap/size*saltus, saltus
	}
	if p.maySlip(t) {
		return nil
	}
	return p
}

// maySlip reports whether the period is likely to fail later. It may have held for long and failed
// before, as the steps of a logarithm do. Or it may be a Beatty sequence.
func (p *period) maySlip(t Table) bool {
	length, current, longest := len(p.first), 0, 0
	for i := length; i < len(t.Values); i++ {
		if t.Values[i]-t.Values[i-length] == p.saltus[(t.From.A+int64(i))%int64(length)] {
			current++
			continue
		}
		if current > longest {
			longest = current
		}
		current = 0
	}
	if length == 1 && !t.isDerived {
		return current/constantLullFactor < longest
	}
	return current/lullFactor < longest || current < beattyRepeats*length && p.isBeattyLike()
}

// isBeattyLike reports whether the values, or else the steps, spread one of their kind as evenly
// as can be. So do those of floor(n*x) for an irrational x, which repeat a few times and then slip.
func (p *period) isBeattyLike() bool {
	length := len(p.first)
	kinds := append([]int64(nil), p.first...)
	if !p.isPlain() {
		for r := range kinds {
			next, _ := p.at(Position{A: p.origin + int64(r) + 1}, nil)
			kinds[r] = next - p.first[r]
		}
	}
	var places []int
	for r, kind := range kinds {
		if kind == kinds[0] {
			places = append(places, r)
		}
	}
	drifts := make([]int64, len(places)) // from an even spread, times the count
	for i, r := range places {
		drifts[i] = int64(r)*int64(len(places)) - int64(i)*int64(length)
	}
	low, high := interval.Bounds(drifts)
	return len(places) > 1 && len(places) < length-1 && high-low < int64(len(places))
}

func (p *period) at(position Position, _ valueOf) (int64, bool) {
	length := int64(len(p.first))
	k, r := (position.A-p.origin)/length, position.A%length
	return linear(p.saltus[r], k, 0, 0, p.first[r])
}

func (p *period) hasOneSaltus() bool {
	for _, saltus := range p.saltus {
		if saltus != p.saltus[0] {
			return false
		}
	}
	return true
}

func (p *period) isPlain() bool { return p.hasOneSaltus() && p.saltus[0] == 0 }

func (p *period) size() int {
	switch {
	case p.isPlain():
		return len(p.first)
	case p.hasOneSaltus():
		return len(p.first) + 1
	}
	return 2 * len(p.first)
}

func (p *period) kind() string {
	if p.isPlain() {
		return "period"
	}
	return "rising"
}

func (p *period) words() string {
	length := len(p.first)
	switch {
	case p.isPlain() && length == 1:
		return fmt.Sprint("Period 1: g(n) = ", p.first[0])
	case p.isPlain():
		return fmt.Sprintf("Period %d: g(n+%[1]d) = g(n)", length)
	case p.hasOneSaltus():
		return fmt.Sprintf("Period %d with saltus %d: g(n+%[1]d) = %[3]s", length, p.saltus[0], sum(term{1, "g(n)"}, term{p.saltus[0], ""}))
	}
	return fmt.Sprintf("Period %d with a saltus for each residue: g(n+%[1]d) = g(n) + s, where s is %s in turn", length, list(p.saltus))
}

// Period returns the length of r's period, and the saltus of each residue. If r is of
// another kind, they are 0 and nil.
func (r *Rule) Period() (length int, saltus []int64) {
	if p, ok := r.formula.(*period); ok {
		return len(p.first), p.saltus
	}
	return 0, nil
}

// RisingTo lists the heaps at which a rising period has a value. For any other rule, it lists none.
func (r *Rule) RisingTo(value int64) (heaps []int64) {
	p, ok := r.formula.(*period)
	if !ok {
		return nil
	}
	length := int64(len(p.first))
	for residue, saltus := range p.saltus {
		if saltus == 0 {
			continue
		}
		heap := p.origin + (value-p.first[residue])/saltus*length + int64(residue)
		if got, ok := r.At(heap); ok && got == value {
			heaps = append(heaps, heap)
		}
	}
	return heaps
}
