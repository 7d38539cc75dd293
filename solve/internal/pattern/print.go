package pattern

import (
	"fmt"
	"strings"
)

// Kind is "period", "rising", "digits" or "runs".
func (r *Rule) Kind() string { return r.formula.kind() }

// String gives the rule in words, on a few lines of ASCII.
func (r *Rule) String() string {
	const maxListed = 24
	text := r.formula.words() + "\n"
	var listed []string
	for _, e := range r.Exceptions {
		if len(listed) == maxListed {
			listed = append(listed, fmt.Sprintf("and %d more", len(r.Exceptions)-maxListed))
			break
		}
		listed = append(listed, fmt.Sprintf("g(%d) = %d", e.Heap, e.Value))
	}
	if listed != nil {
		text += fmt.Sprintf("It holds from heap %d. Exceptions: %s.\n", r.Start, strings.Join(listed, ", "))
	}
	return text + fmt.Sprintf("This is observed, not proved: %d values fixed it, and %d more bear it out.", r.Fixed, r.Confirmed)
}

// Go returns the source of a function grundy, which needs no import.
func (r *Rule) Go() string {
	var body strings.Builder
	if r.Exceptions != nil {
		var values []int64
		heapsOf := map[int64][]int64{}
		for _, e := range r.Exceptions {
			if heapsOf[e.Value] == nil {
				values = append(values, e.Value)
			}
			heapsOf[e.Value] = append(heapsOf[e.Value], e.Heap)
		}
		body.WriteString("switch n {\n")
		for _, value := range values {
			fmt.Fprintf(&body, "case %s:\n\treturn %d\n", list(heapsOf[value]), value)
		}
		body.WriteString("}\n")
	}
	formula, after := r.formula.code()
	body.WriteString(strings.TrimSuffix(formula, "\n"))
	return "func grundy(n int64) int64 {\n\t" + strings.ReplaceAll(body.String(), "\n", "\n\t") + "\n}\n" + after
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
