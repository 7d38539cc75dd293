package main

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
func (p *program) check(source []byte, goVersion string) error {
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
	config := types.Config{Importer: p, GoVersion: goVersion, Error: func(err error) {
		var at types.Error
		if errors.As(err, &at) {
			fault(at.Pos, at.Msg)
		}
	}}
	config.Check("main", fset, []*ast.File{tree}, info)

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
			goVersion, strings.Join(faults[:min(len(faults), 10)], ""))
	}
	return err
}

// warnOfSharedLoopVariables points out loop variables that outlive their turn.
// Before Go 1.22 all turns share one, so such code compiles but may misbehave.
func (p *program) warnOfSharedLoopVariables(goVersion string, warn func(string)) {
	if version.Compare(goVersion, "go1.22") >= 0 {
		return
	}
	for u := range keptUnits(p.packages...) {
		variables := map[types.Object]bool{}
		declare := func(exprs ...ast.Expr) {
			for _, expr := range exprs {
				if id, ok := expr.(*ast.Ident); ok && p.info.Defs[id] != nil {
					variables[p.info.Defs[id]] = true
				}
			}
		}
		ast.PreorderStack(u.node, nil, func(node ast.Node, stack []ast.Node) bool {
			switch node := node.(type) {
			case *ast.RangeStmt:
				declare(node.Key, node.Value)
			case *ast.ForStmt:
				if start, ok := node.Init.(*ast.AssignStmt); ok {
					declare(start.Lhs...)
				}
			case *ast.Ident:
				if variable := p.info.Uses[node]; variables[variable] && isSaved(variable, stack) {
					delete(variables, variable)
					warn(fmt.Sprintf("%s: %s is kept past its turn of the loop, but in %s all turns share it; copy it first",
						p.fset.Position(node.Pos()), node.Name, goVersion))
				}
			}
			return true
		})
	}
}

// isSaved reports whether stack leads to a variable through a pointer or a closure
// that is appended, stored in an element, deferred or run as a goroutine.
func isSaved(variable types.Object, stack []ast.Node) bool {
	for i := len(stack) - 1; i > 1 && stack[i].Pos() > variable.Pos(); i-- {
		address, _ := stack[i].(*ast.UnaryExpr)
		if _, isClosure := stack[i].(*ast.FuncLit); !isClosure && (address == nil || address.Op != token.AND || i < len(stack)-1) {
			continue
		}
		switch parent := stack[i-1].(type) {
		case *ast.AssignStmt:
			if _, isName := parent.Lhs[0].(*ast.Ident); !isName {
				return true
			}
		case *ast.CallExpr:
			_, isGo := stack[i-2].(*ast.GoStmt)
			_, isDefer := stack[i-2].(*ast.DeferStmt)
			if isGo || isDefer || types.ExprString(parent.Fun) == "append" {
				return true
			}
		}
	}
	return false
}
