package judge

import (
	"fmt"
	"strings"
)

// A manual is what Help says about a problem.
type manual struct {
	rules, input, output string
	solution, origin     string
	fields               []*field
	example, answer      string
}

// Help describes the problem's origin, rules, winning rule, format and limits, with an example.
func (p Problem) Help() string {
	m := p.manual
	var b strings.Builder
	section := func(heading, text string) {
		fmt.Fprintf(&b, "\n%s\n  %s\n", heading, strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  "))
	}
	const row = "%-14s %-30s %s\n"
	limits := fmt.Sprintf(row, "field", "accepted", "with -strict")
	for _, f := range m.fields {
		limits += fmt.Sprintf(row, f.name, f.accepted, f.statement)
	}
	fmt.Fprintf(&b, "%s: %s\n", p.Name, p.Title)
	section("Origin", m.origin)
	section("Rules", m.rules)
	section("Winning rule", m.solution)
	section("Input", m.input)
	section("Output", m.output)
	section("Limits", limits)
	section("Example input", m.example)
	section("Example output", m.answer)
	return b.String()
}
