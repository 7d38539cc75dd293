package pattern

import (
	"fmt"
	"strings"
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

	// Periods whose saltus differs by residue are tried one by one, within these limits.
	maxByResidue  = 1000
	stepsPerValue = 20
)

// fitPeriod finds a period with one saltus, which is a plain period of the differences.
func fitPeriod(t table) formula {
	steps := make([]int64, len(t.values)-1)
	for i := range steps {
		steps[i] = t.values[i+1] - t.values[i]
	}
	best, fixed := 0, len(steps)
	EachRepeat(new([]int32), steps, len(steps)/2, func(length, start int) bool {
		if start+length < fixed {
			best, fixed = length, start+length
		}
		return length < fixed
	})
	return periodOf(t, best)
}

// fitPeriodByResidue finds a period whose saltus may differ from one residue to another.
func fitPeriodByResidue(t table) formula {
	v, budget := t.values, stepsPerValue*len(t.values)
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
func periodOf(t table, length int) formula {
	if length == 0 || 2*length > len(t.values) {
		return nil
	}
	p, size := &period{first: make([]int64, length), saltus: make([]int64, length)}, int64(length)
	const farOut = 1e6 // from there, continuing back to heap 0 might overflow
	if t.from > farOut {
		p.origin = t.from - t.from%size
	}
	for i := len(t.values) - length; i < len(t.values); i++ {
		heap := t.from + int64(i) - p.origin
		saltus := t.values[i] - t.values[i-length]
		p.first[heap%size], p.saltus[heap%size] = t.values[i]-heap/size*saltus, saltus
	}
	if p.hasHeldBefore(t) {
		return nil
	}
	return p
}

// hasHeldBefore reports whether the values rose by the saltus for long, and then failed to.
// They may then fail again, as the steps of a logarithm do.
func (p *period) hasHeldBefore(t table) bool {
	length, current, longest := len(p.first), 0, 0
	for i := length; i < len(t.values); i++ {
		if t.values[i]-t.values[i-length] == p.saltus[(t.from+int64(i))%int64(length)] {
			current++
			continue
		}
		if current > longest {
			longest = current
		}
		current = 0
	}
	if length == 1 {
		return current/constantLullFactor < longest
	}
	return current/lullFactor < longest
}

func (p *period) at(heap int64, _ func(int64) (int64, bool)) (int64, bool) {
	length := int64(len(p.first))
	k, r := (heap-p.origin)/length, heap%length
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
	case p.isPlain():
		return fmt.Sprintf("Period %d: g(n+%[1]d) = g(n)", length)
	case p.hasOneSaltus():
		return fmt.Sprintf("Period %d with saltus %d: g(n+%[1]d) = %[3]s", length, p.saltus[0], sum(term{1, "g(n)"}, term{p.saltus[0], ""}))
	}
	return fmt.Sprintf("Period %d with a saltus for each residue: g(n+%[1]d) = g(n) + s, where s is %s in turn", length, list(p.saltus))
}

func (p *period) code() (body, after string) {
	// A long list is declared once, so that no call copies it.
	const maxInline = 64
	length := len(p.first)
	byResidue := func(name string, values []int64) string {
		if length <= maxInline {
			return fmt.Sprintf("[]int64{%s}[n%%%d]", list(values), length)
		}
		after += fmt.Sprintf("\nvar %s = []int64{%s}\n", name, list(values))
		return fmt.Sprintf("%s[n%%%d]", name, length)
	}
	first, k := term{p.first[0], ""}, "n"
	if length > 1 {
		first, k = term{1, byResidue("grundyFirst", p.first)}, fmt.Sprintf("(n/%d)", length)
	}
	rise := term{p.saltus[0], k}
	if !p.hasOneSaltus() {
		rise = term{1, byResidue("grundySaltus", p.saltus) + "*" + k}
	}
	if p.origin > 0 {
		body = fmt.Sprintf("n -= %d\n", p.origin)
	}
	return body + "return " + sum(rise, first) + "\n", after
}

func list(values []int64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ", ")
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
