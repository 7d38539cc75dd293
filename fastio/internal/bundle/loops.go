package bundle

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
)

// warnOfSharedLoopVariables points out loop variables that may outlive their turn.
// Before Go 1.22 all turns share one, so such code compiles but may misbehave.
func (p *program) warnOfSharedLoopVariables() {
	if version.Compare(p.Go, "go1.22") >= 0 {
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
				if variable := p.info.Uses[node]; variables[variable] && p.mayBeKept(variable, append(stack, node)) {
					delete(variables, variable)
					p.Warn(fmt.Sprintf("%s: %s may be kept past its turn of the loop, but in %s all turns share it; copy it first",
						p.fset.Position(node.Pos()), node.Name, p.Go))
				}
			}
			return true
		})
	}
}

// mayBeKept reports whether the use of a variable at the end of path is through a
// pointer, a slice or a closure that is stored somewhere.
func (p *program) mayBeKept(variable types.Object, path []ast.Node) bool {
	part := len(path) - 1 // the outermost node that is still some part of the variable
	for p.isPartOf(path[part-1], path[part]) {
		part--
	}
	for i := part - 1; i > 1 && path[i].Pos() > variable.Pos(); i-- {
		var refers bool
		switch node := path[i].(type) {
		case *ast.FuncLit:
			refers = true
		case *ast.UnaryExpr:
			refers = i == part-1 && node.Op == token.AND
		case *ast.SliceExpr:
			_, isArray := p.info.TypeOf(node.X).Underlying().(*types.Array)
			refers = isArray && node.X == path[part]
		}
		if refers && p.isStored(path[:i+1], variable) {
			return true
		}
	}
	return false
}

// isPartOf reports whether outer is a field or an array element of inner.
func (p *program) isPartOf(outer, inner ast.Node) bool {
	switch outer := outer.(type) {
	case *ast.SelectorExpr:
		_, isStruct := p.info.TypeOf(outer.X).Underlying().(*types.Struct)
		return isStruct && outer.X == inner
	case *ast.IndexExpr:
		_, isArray := p.info.TypeOf(outer.X).Underlying().(*types.Array)
		return isArray && outer.X == inner
	}
	return false
}

// isStored reports whether the value at the end of path may last longer than a
// turn. One that is only called, or passed to a plain call, is taken not to.
func (p *program) isStored(path []ast.Node, loopVariable types.Object) bool {
	switch parent := path[len(path)-2].(type) {
	case *ast.ReturnStmt, *ast.RangeStmt:
		return false
	case *ast.CallExpr:
		switch path[len(path)-3].(type) {
		case *ast.GoStmt, *ast.DeferStmt:
			return true
		}
		return types.ExprString(parent.Fun) == "append" && parent.Ellipsis == token.NoPos
	case *ast.AssignStmt:
		name, _ := parent.Lhs[0].(*ast.Ident)
		holder := p.info.ObjectOf(name)
		return holder == nil || len(parent.Lhs) > 1 || holder.Pos() < loopVariable.Pos() || !p.isOnlyCalled(holder, path[0])
	}
	return true
}

// isOnlyCalled reports whether a variable is never used under root, except to be
// called or assigned to.
func (p *program) isOnlyCalled(variable types.Object, root ast.Node) bool {
	only := true
	ast.PreorderStack(root, nil, func(node ast.Node, stack []ast.Node) bool {
		if id, ok := node.(*ast.Ident); ok && p.info.Uses[id] == variable {
			call, _ := stack[len(stack)-1].(*ast.CallExpr)
			assignment, _ := stack[len(stack)-1].(*ast.AssignStmt)
			only = only && (call != nil && call.Fun == id || assignment != nil && assignment.Lhs[0] == id)
		}
		return only
	})
	return only
}
