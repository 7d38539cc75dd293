package bundle

import (
	"fmt"
	"go/ast"
	"slices"
	"sort"
	"strings"
)

// functionDirectives keep their effect by staying in front of their function.
var functionDirectives = []string{"noinline", "nosplit", "norace", "nocheckptr", "uintptrescapes"}

// settleDirectives refuses the compiler directives whose effect one file cannot keep. It
// notes those that must go above the package clause, and those that are to be dropped.
func (p *program) settleDirectives() error {
	for _, q := range p.packages {
		for _, f := range q.files {
			for _, group := range f.Comments {
				for _, comment := range group.List {
					if refusal := p.settleDirective(q, f, comment); refusal != "" {
						return fmt.Errorf("%s: %s", p.fset.PositionFor(comment.Pos(), false), refusal)
					}
				}
			}
		}
	}
	return nil
}

func (p *program) settleDirective(q *pkg, f *file, comment *ast.Comment) (refusal string) {
	words := append(strings.Fields(comment.Text), "")
	name, isDirective := strings.CutPrefix(words[0], "//go:")
	startsLine := p.fset.PositionFor(comment.Pos(), false).Column == 1
	switch {
	case words[0] == "/*line", words[0] == "//line" && startsLine:
		if strings.Contains(comment.Text, ":") {
			return "a //line directive cannot be bundled, as the bundle has its own"
		}
		return ""
	case !isDirective && !strings.HasPrefix(comment.Text, "// +build"):
		return ""
	case slices.Contains(functionDirectives, name):
		if precedesKeptFunction(f, comment) {
			return ""
		}
	case name == "debug" && p.isBefore("go1.21"):
		return "//go:debug requires go1.21 or later; if the judge has that, name it with -go"
	case name == "debug":
		p.debugSettings = append(p.debugSettings, comment.Text)
	case name == "linkname":
		if u := p.units[q.Scope().Lookup(words[1])]; u != nil && u.kept {
			return "//go:linkname cannot be bundled, as it depends on the names of packages"
		}
	case name == "embed" || strings.HasPrefix(name, "cgo_") || strings.HasPrefix(name, "wasm"):
		return words[0] + " cannot be bundled"
	}
	f.idleDirectives = append(f.idleDirectives, comment)
	return ""
}

func precedesKeptFunction(f *file, comment *ast.Comment) bool {
	next := sort.Search(len(f.units), func(i int) bool { return f.units[i].decl.End() > comment.Pos() })
	if next == len(f.units) {
		return false
	}
	u := f.units[next]
	return u.kept && u.decl.Pos() > comment.Pos() && is[*ast.FuncDecl](u.decl)
}

func is[T ast.Node](node ast.Node) bool {
	_, ok := node.(T)
	return ok
}
