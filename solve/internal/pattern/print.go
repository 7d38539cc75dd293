package pattern

import (
	"fmt"
	"strings"

	"github.com/nimsum/nimsum/internal/interval"
)

// Kind is "period", "rising", "digits", "runs", "sparse", "feature", "tiles" or "xor".
func (r *Rule) Kind() string { return r.formula.kind() }

// String gives the rule in words, on a few lines of ASCII.
func (r *Rule) String() string {
	return r.words() + fmt.Sprintf("\nThis is observed, not proved: %d values fixed it, and %d more bear it out.", r.Fixed, r.Confirmed)
}

func (r *Rule) words() string {
	const maxListed = 24
	var listed []string
	for _, e := range r.Exceptions[:interval.Min(len(r.Exceptions), maxListed)] {
		listed = append(listed, fmt.Sprintf("g(%s) = %d", r.spell(e.Position, "%d", "%d, %d"), e.Value))
	}
	if len(r.Exceptions) > maxListed {
		listed = append(listed, fmt.Sprintf("and %d more", len(r.Exceptions)-maxListed))
	}
	switch {
	case listed == nil:
		return r.formula.words()
	case r.IsOfPairs:
		return fmt.Sprintf("%s\nExceptions among the pairs: %s.", r.formula.words(), strings.Join(listed, ", "))
	}
	return fmt.Sprintf("%s\nIt holds from heap %d. Exceptions: %s.", r.formula.words(), r.Start, strings.Join(listed, ", "))
}

func (r *Rule) spell(p Position, heapFormat, pairFormat string) string {
	if r.IsOfPairs {
		return fmt.Sprintf(pairFormat, p.A, p.B)
	}
	return fmt.Sprintf(heapFormat, p.A)
}

// Go returns the source of a function grundy, which needs no import.
func (r *Rule) Go() string {
	parameters := "n"
	if r.IsOfPairs {
		parameters = "a, b"
	}
	body, after := r.code()
	return fmt.Sprintf("func grundy(%s int64) int64 {\n%s}\n%s", parameters, indent(body), after)
}

// helper is Go for a rule inside another, under another name.
func (r *Rule) helper(name string) string { return "\n" + strings.ReplaceAll(r.Go(), "grundy", name) }

func (r *Rule) code() (body, after string) {
	body, after = r.formula.code()
	if r.Exceptions == nil {
		return body, after
	}
	var values []int64
	casesOf := map[int64][]string{}
	for _, e := range r.Exceptions {
		if casesOf[e.Value] == nil {
			values = append(values, e.Value)
		}
		casesOf[e.Value] = append(casesOf[e.Value], r.spell(e.Position, "%d", "a == %d && b == %d"))
	}
	lines := []string{"switch n {"}
	if r.IsOfPairs {
		lines[0] = "switch {"
	}
	for _, value := range values {
		lines = append(lines, fmt.Sprintf("case %s:\n\treturn %d", strings.Join(casesOf[value], ", "), value))
	}
	return strings.Join(lines, "\n") + "\n}\n" + body, after
}

func indent(lines string) string {
	return "\t" + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n\t") + "\n"
}

func list(values []int64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ", ")
}

// A term is a factor times a name, or the factor alone if the name is "".
type term struct {
	factor int64
	name   string
}

// sum writes terms as a person would.
func sum(terms ...term) string {
	var text string
	for _, t := range terms {
		if t.factor == 0 {
			continue
		}
		word := fmt.Sprint(t.factor)
		if t.name != "" && (t.factor == 1 || t.factor == -1) {
			word = strings.TrimSuffix(word, "1") + t.name
		} else if t.name != "" {
			word += "*" + t.name
		}
		switch {
		case text == "":
			text = word
		case t.factor < 0 && -t.factor > 0: // the least int64 has no opposite
			text += " - " + word[1:]
		default:
			text += " + " + word
		}
	}
	if text == "" {
		return "0"
	}
	return text
}
