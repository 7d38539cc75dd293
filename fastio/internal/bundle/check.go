package bundle

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/inspect"
	"golang.org/x/tools/go/analysis/passes/stdversion"
	"golang.org/x/tools/go/ast/inspector"
)

// maxFaults is how many faults a refusal lists.
const maxFaults = 10

// check type-checks d against the judge's language and library. It reports each fault at
// its place in the program's own files.
func (p *program) check(d *draft) error {
	fset, info := token.NewFileSet(), newInfo()
	tree, err := parser.ParseFile(fset, bundleName, d.text, 0)
	if err != nil {
		return err
	}
	var faults []string
	fault := func(pos token.Pos, message string) {
		if len(faults) == maxFaults {
			return
		}
		place := p.fset.Position(d.origin(int(pos - tree.FileStart)))
		if !place.IsValid() {
			place = fset.Position(pos)
		}
		line := strings.Split(string(d.text), "\n")[fset.PositionFor(pos, false).Line-1]
		faults = append(faults, fmt.Sprintf("\n  %s: %s, in: %.100s", place, message, strings.TrimSpace(line)))
	}
	config := types.Config{Importer: p, GoVersion: p.Go, Sizes: types.SizesFor("gc", p.Arch()), Error: func(err error) {
		var at types.Error
		if errors.As(err, &at) {
			// The type checker counts from 1.23, where generic aliases were only an experiment.
			fault(at.Pos, strings.Replace(at.Msg, "generic type alias requires go1.23", "generic type alias requires go1.24", 1))
		}
	}}
	target := p.Go
	if p.Int32 {
		target += " with a 32-bit int"
	}
	config.Check("main", fset, []*ast.File{tree}, info)
	if len(faults) == 0 {
		newChecked(tree, info).findOldRefusals(p.Go, func(node ast.Node, message string) { fault(node.Pos(), message) })
	}

	// The analyzer holds each file to its own version, but only in a package of 1.21 or later.
	recent, _ := (&types.Config{GoVersion: "go1.21"}).Check("main", fset, nil, nil)
	_, err = stdversion.Analyzer.Run(&analysis.Pass{
		Fset: fset, Pkg: recent, TypesInfo: info,
		ResultOf: map[*analysis.Analyzer]any{inspect.Analyzer: inspector.New([]*ast.File{tree})},
		Report: func(found analysis.Diagnostic) {
			message, _, _ := strings.Cut(found.Message, " (")
			fault(found.Pos, message)
		},
	})
	if len(faults) > 0 {
		return fmt.Errorf("the program does not compile as %s; if the judge has a later Go, name it with -go:%s",
			target, strings.Join(faults, ""))
	}
	return err
}
