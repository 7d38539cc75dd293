package pattern

import "strings"

// A feature is a number that a position's value may depend on alone.
type feature struct {
	name string
	of   func(a, b int64) int64
	code string // sets n
}

const (
	featureSize = 1    // what naming one adds to a formula
	maxFactored = 1e12 // trial division takes a few milliseconds there
)

var ofPairs = [...]feature{
	{"a + b", func(a, b int64) int64 { return a + b }, "n := a + b\n"},
	{"|a - b|", func(a, b int64) int64 { return a + b - 2*lesser(a, b) }, "n := a - b\nif n < 0 {\n\tn = -n\n}\n"},
	{"a XOR b", func(a, b int64) int64 { return a ^ b }, "n := a ^ b\n"},
	{"a AND b", func(a, b int64) int64 { return a & b }, "n := a & b\n"},
	{"a OR b", func(a, b int64) int64 { return a | b }, "n := a | b\n"},
	{"min(a, b)", lesser, "n := a\nif b < a {\n\tn = b\n}\n"},
	{"max(a, b)", func(a, b int64) int64 { return a + b - lesser(a, b) }, "n := a\nif b > a {\n\tn = b\n}\n"},
	{"gcd(a, b)", gcd, "for b != 0 {\n\ta, b = b, a%b\n}\nn := a\n"},
}

func lesser(a, b int64) int64 {
	if a < b {
		return a
	}
	return b
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

var ofFactors = [...]feature{
	{"the count of the heap's prime factors, with repeats", func(n, _ int64) int64 { return factor(n).all }, factorCode + "n += exponent\n}\n"},
	{"the count of the heap's distinct prime factors", func(n, _ int64) int64 { return factor(n).distinct }, factorCode + "if exponent > 0 {\n\t\tn++\n\t}\n}\n"},
	{"the XOR of the exponents of the heap's prime factors", func(n, _ int64) int64 { return factor(n).xor }, factorCode + "n ^= exponent\n}\n"},
}

const factorCode = `rest := n
n = 0
for p := int64(2); rest > 1; p++ {
	if p*p > rest {
		p = rest
	}
	exponent := int64(0)
	for ; rest%p == 0; rest /= p {
		exponent++
	}
	`

// exponents sums up those of a number's prime factors, in three ways.
type exponents struct{ all, distinct, xor int64 }

func factor(n int64) (e exponents) {
	for p := int64(2); n > 1; p += 1 + p%2 {
		if p*p > n {
			p = n
		}
		exponent := int64(0)
		for ; n%p == 0; n /= p {
			exponent++
		}
		if exponent > 0 {
			e = exponents{e.all + exponent, e.distinct + 1, e.xor ^ exponent}
		}
	}
	return e
}

// byFeature gives a position the value that a rule gives its feature.
type byFeature struct {
	*feature
	rule *Rule
}

// fit tabulates the values by feature, from the least up to the first that is missing.
func (f *feature) fit(t Table) formula {
	if t.Width == 0 && t.end() > maxFactored {
		return nil
	}
	valueOf, least := map[int64]int64{}, int64(2*MaxHeap)
	for i := len(t.Values) - 1; i >= 0; i-- {
		p := t.Position(i)
		n := f.of(p.A, p.B)
		if value, isKnown := valueOf[n]; !isKnown {
			valueOf[n], least = t.Values[i], lesser(least, n)
		} else if value != t.Values[i] && t.isLate(p) {
			return nil
		}
	}
	var values []int64
	for value, ok := valueOf[least]; ok; value, ok = valueOf[least+int64(len(values))] {
		values = append(values, value)
	}
	if rule := Find(derived(least, values)); rule != nil {
		return &byFeature{f, rule}
	}
	return nil
}

func (f *byFeature) at(p Position, _ valueOf) (int64, bool) {
	return f.rule.value(Position{A: f.of(p.A, p.B)})
}

func (f *byFeature) size() int { return featureSize + f.rule.cost() }

func (*byFeature) kind() string { return "feature" }

func (f *byFeature) words() string {
	return "The value depends only on n = " + f.name + ".\n" + f.rule.words()
}

func (f *byFeature) code() (body, after string) {
	body, after = f.rule.code()
	if strings.Contains(body, "grundy(") || f.rule.Kind() == "feature" { // it calls itself, or sets n too
		body, after = "return grundyOfFeature(n)\n", f.rule.helper("grundyOfFeature")
	}
	return f.feature.code + body, after
}
