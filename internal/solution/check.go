package solution

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"unicode"
)

// A Checker compares a program's output with the right one by tokens, as a judge does.
// The zero Checker wants each token to be the same.
type Checker struct {
	// Tolerance is the absolute or relative error that a number may have.
	Tolerance float64
	// ExactIntegers keeps the tolerance to right answers that have a decimal point.
	ExactIntegers bool
	IgnoreCase    bool
}

// ForOurProblems is the Checker of nimsum's own problems. Only cf717d has a decimal.
var ForOurProblems = Checker{Tolerance: 1e-6, ExactIntegers: true}

// Compare is ForOurProblems.Compare.
func Compare(got, want []byte) error { return ForOurProblems.Compare(got, want) }

// A Difference is the first place where an output is wrong.
type Difference struct {
	GotAt, WantAt int // offsets in the two outputs
	what          string
}

func (d *Difference) Error() string { return d.what }

// Compare returns nil, or else a *Difference.
func (c Checker) Compare(got, want []byte) error {
	if bytes.Equal(got, want) {
		return nil
	}
	g, w := newTokens(got), newTokens(want)
	for count := 1; ; count++ {
		gotToken, wantToken := g.next(), w.next()
		d := Difference{GotAt: g.start, WantAt: w.start}
		switch {
		case len(gotToken) == 0 && len(wantToken) == 0:
			return nil
		case len(gotToken) == 0:
			return d.saying("the output ends where token %d, %.40q, should be", count, wantToken)
		case len(wantToken) == 0:
			return d.saying("the output goes on after the answer, with %.40q", gotToken)
		case c.accepts(gotToken, wantToken):
		case len(gotToken) <= longToken && len(wantToken) <= longToken:
			return d.saying("token %d is %q, and should be %q", count, gotToken, wantToken)
		default:
			same := c.commonPrefix(gotToken, wantToken)
			d.GotAt += same
			d.WantAt += same
			return d.saying("token %d differs at byte %d: it has %q, and should have %q",
				count, same+1, Around(gotToken, same, longToken), Around(wantToken, same, longToken))
		}
	}
}

const longToken = 40 // bytes; a message quotes only part of a longer one

func (d Difference) saying(format string, args ...any) error {
	d.what = fmt.Sprintf(format, args...)
	return &d
}

func (c Checker) accepts(got, want []byte) bool {
	if bytes.Equal(got, want) || c.IgnoreCase && bytes.EqualFold(got, want) {
		return true
	}
	if c.Tolerance == 0 || c.ExactIntegers && !bytes.Contains(want, []byte(".")) {
		return false
	}
	const slack = 1e-15 // for rounding, so that an error of just the tolerance passes
	x, y := number(got), number(want)
	return math.Abs(x-y) <= (c.Tolerance+slack)*max(1, math.Abs(y))
}

// number returns the value of a finite decimal number. Anything else is NaN, which is
// near no number.
func number(token []byte) float64 {
	value, err := strconv.ParseFloat(string(token), 64)
	if err != nil || len(bytes.Trim(token, "0123456789+-.eE")) > 0 {
		return math.NaN()
	}
	return value
}

func (c Checker) commonPrefix(a, b []byte) (size int) {
	for size < len(a) && size < len(b) {
		sameLetter := c.IgnoreCase && unicode.ToLower(rune(a[size])) == unicode.ToLower(rune(b[size]))
		if a[size] != b[size] && !sameLetter {
			break
		}
		size++
	}
	return size
}

// Around returns about width bytes of text that include an offset, with dots where it is cut.
func Around(text []byte, offset, width int) string {
	start := max(0, min(offset-width/2, len(text)-width))
	end := min(len(text), start+width)
	part := string(text[start:end])
	if start > 0 {
		part = "..." + part
	}
	if end < len(text) {
		part += "..."
	}
	return part
}

// tokens steps through an output. A list of its tokens could take many times its memory.
type tokens struct {
	text       []byte
	start, end int // of the latest token
}

func newTokens(text []byte) *tokens {
	afterMark := bytes.TrimPrefix(text, []byte("\ufeff"))
	return &tokens{text: text, end: len(text) - len(afterMark)}
}

// next returns the next token, which is empty at the end of the text.
func (t *tokens) next() []byte {
	const spaces = " \t\r\n" // judges take no other, such as the no-break space
	rest := bytes.TrimLeft(t.text[t.end:], spaces)
	size := bytes.IndexAny(rest, spaces)
	if size < 0 {
		size = len(rest)
	}
	t.start = len(t.text) - len(rest)
	t.end = t.start + size
	return rest[:size]
}
