package pattern

import (
	"fmt"

	"github.com/nimsum/nimsum/internal/interval"
)

func (p *period) code() (body, after string) {
	if p.origin > 0 {
		body = fmt.Sprintf("n -= %d\n", p.origin)
	}
	if expression, ok := p.asArithmetic(); ok {
		return body + "return " + expression + "\n", ""
	}
	const maxInline = 64 // a longer list is declared once, so that no call copies it
	length := len(p.first)
	if residues, low, high := p.twoValues(); residues != nil && length <= maxInline {
		return fmt.Sprintf("switch n %% %d {\ncase %s:\n\treturn %d\n}\nreturn %d\n", length, list(residues), low, high), ""
	}
	byResidue := func(name string, values []int64) string {
		if length <= maxInline {
			return fmt.Sprintf("[]int64{%s}[n%%%d]", list(values), length)
		}
		after += fmt.Sprintf("\nvar %s = []int64{%s}\n", name, list(values))
		return fmt.Sprintf("%s[n%%%d]", name, length)
	}
	k := fmt.Sprintf("(n/%d)", length)
	rise := term{p.saltus[0], k}
	if !p.hasOneSaltus() {
		rise = term{1, byResidue("grundySaltus", p.saltus) + "*" + k}
	}
	return body + "return " + sum(rise, term{1, byResidue("grundyFirst", p.first)}) + "\n", after
}

// asArithmetic writes a line, a staircase such as (n+1)/2, or a sawtooth such as n%6/2.
func (p *period) asArithmetic() (expression string, ok bool) {
	const maxSaltus = 4 // times twice MaxHeap still fits
	const maxShift = 1000
	length, saltus, base := int64(len(p.first)), p.saltus[0], p.first[0]
	if length == 1 {
		return sum(term{saltus, "n"}, term{base, ""}), true
	}
	matches := func(value func(r int64) int64) bool {
		for r, want := range p.first {
			if value(int64(r)) != want {
				return false
			}
		}
		return p.hasOneSaltus()
	}
	zeros := int64(len(p.residuesOf(0)))
	for shift := int64(0); shift < length && shift <= maxShift; shift++ {
		if 0 < saltus && saltus <= maxSaltus && matches(func(r int64) int64 { return (saltus*r+shift)/length + base }) {
			return sum(term{1, fmt.Sprintf("%s / %d", shifted(saltus, shift), length)}, term{base, ""}), true
		}
		if saltus == 0 && zeros > 0 && matches(func(r int64) int64 { return (r + shift) % length / zeros }) {
			expression = fmt.Sprintf("%s %% %d", shifted(1, shift), length)
			if zeros > 1 {
				expression += fmt.Sprint(" / ", zeros)
			}
			return expression, true
		}
	}
	return "", false
}

func shifted(factor, shift int64) string {
	if shift == 0 {
		return sum(term{factor, "n"})
	}
	return "(" + sum(term{factor, "n"}, term{shift, ""}) + ")"
}

func (p *period) residuesOf(value int64) (residues []int64) {
	for r, first := range p.first {
		if first == value {
			residues = append(residues, int64(r))
		}
	}
	return residues
}

// twoValues returns the residues of the lesser value, if a plain period has just two.
func (p *period) twoValues() (residues []int64, low, high int64) {
	low, high = interval.Bounds(p.first)
	if !p.isPlain() || len(p.residuesOf(low))+len(p.residuesOf(high)) != len(p.first) {
		return nil, 0, 0
	}
	return p.residuesOf(low), low, high
}
