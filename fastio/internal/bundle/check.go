package bundle

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"go/version"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/inspect"
	"golang.org/x/tools/go/analysis/passes/stdversion"
	"golang.org/x/tools/go/ast/inspector"
)

// check type-checks the one file against a Go version's language and library.
func (p *program) check(source []byte) error {
	fset, info := token.NewFileSet(), newInfo()
	tree, err := parser.ParseFile(fset, "", source, 0)
	if err != nil {
		return err
	}
	var faults []string
	fault := func(pos token.Pos, message string) {
		line := strings.Split(string(source), "\n")[fset.Position(pos).Line-1]
		faults = append(faults, fmt.Sprintf("\n  %s, in: %.100s", message, strings.TrimSpace(line)))
	}
	config := types.Config{Importer: p, GoVersion: p.Go, Error: func(err error) {
		var at types.Error
		if errors.As(err, &at) {
			fault(at.Pos, at.Msg)
		}
	}}
	config.Check("main", fset, []*ast.File{tree}, info)
	if version.Compare(p.Go, "go1.20") < 0 && len(faults) == 0 {
		for _, pos := range localTypesInGenerics(tree, info) {
			fault(pos, "a type declared inside a generic function requires go1.20 or later")
		}
	}

	// The analyzer holds each file to its own version, but only in a package of 1.21 or later.
	recent, _ := (&types.Config{GoVersion: "go1.21"}).Check("main", fset, nil, nil)
	_, err = stdversion.Analyzer.Run(&analysis.Pass{
		Fset: fset, Pkg: recent, TypesInfo: info,
		ResultOf: map[*analysis.Analyzer]any{inspect.Analyzer: inspector.New([]*ast.File{tree})},
		Report: func(d analysis.Diagnostic) {
			message, _, _ := strings.Cut(d.Message, " (")
			fault(d.Pos, message)
		},
	})
	if len(faults) > 0 {
		return fmt.Errorf("the program does not compile as %s; if the judge has a later Go, name it with -go:%s",
			p.Go, strings.Join(faults[:min(len(faults), 10)], ""))
	}
	return err
}

// localTypesInGenerics finds what compilers before Go 1.20 refuse, though the
// language allows it: types declared inside generic functions.
func localTypesInGenerics(tree *ast.File, info *types.Info) (found []token.Pos) {
	for _, decl := range tree.Decls {
		function, ok := decl.(*ast.FuncDecl)
		if !ok {
			continue
		}
		signature := info.Defs[function.Name].Type().(*types.Signature)
		for node := range ast.Preorder(function) {
			if _, isType := node.(*ast.TypeSpec); isType && signature.TypeParams().Len()+signature.RecvTypeParams().Len() > 0 {
				found = append(found, node.Pos())
			}
		}
	}
	return found
}
