package bundle

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// warnOfSharedLoopVariables points out loop variables that may outlive their turn.
// Before Go 1.22 all turns share one, so such code compiles but may misbehave.
func (p *program) warnOfSharedLoopVariables() {
	for u := range keptUnits(p.packages...) {
		oldest := slices.MinFunc([]string{p.Go, u.goVersion()}, version.Compare)
		if version.Compare(oldest, "go1.22") >= 0 {
			continue
		}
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
						p.fset.Position(node.Pos()), node.Name, oldest))
				}
			}
			return true
		})
	}
}

// goVersion is the language version that u has in its own package.
func (u *unit) goVersion() string {
	for _, f := range u.pkg.files {
		if f.GoVersion != "" && slices.Contains(f.units, u) {
			return f.GoVersion
		}
	}
	if u.pkg.module != nil && u.pkg.module.GoVersion != "" {
		return "go" + u.pkg.module.GoVersion
	}
	return "go1.22"
}

// mayBeKept reports whether the use of a variable at the end of path is through a
// pointer, a slice, a pointer method or a closure that is stored somewhere.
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
		case *ast.SelectorExpr:
			refers = node.X == path[part] && p.takesAddress(node)
		}
		if refers && (&escape{p, variable, map[types.Object]bool{}}).isStored(path[:i+1]) {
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
		return isStruct && outer.X == inner && p.isField(outer)
	case *ast.IndexExpr:
		_, isArray := p.info.TypeOf(outer.X).Underlying().(*types.Array)
		return isArray && outer.X == inner
	}
	return false
}

func (p *program) isField(selector *ast.SelectorExpr) bool {
	_, ok := p.info.Uses[selector.Sel].(*types.Var)
	return ok
}

// takesAddress reports whether selector is a pointer method of something that is no pointer.
func (p *program) takesAddress(selector *ast.SelectorExpr) bool {
	method, ok := p.info.Uses[selector.Sel].(*types.Func)
	if !ok || method.Signature().Recv() == nil {
		return false
	}
	_, wantsPointer := method.Signature().Recv().Type().(*types.Pointer)
	_, isPointer := p.info.TypeOf(selector.X).Underlying().(*types.Pointer)
	return wantsPointer && !isPointer
}

// An escape follows a reference to a loop variable: into variables of the same turn, and
// into the bundled functions that are called by name. Other functions are taken not to keep it.
type escape struct {
	*program
	loopVariable types.Object
	followed     map[types.Object]bool
}

// isStored reports whether the reference at the end of path may last longer than a turn.
func (e *escape) isStored(path []ast.Node) bool {
	value, outer := path[len(path)-1], path[:len(path)-1]
	switch parent := outer[len(outer)-1].(type) {
	case *ast.RangeStmt, *ast.BinaryExpr, *ast.StarExpr, *ast.IndexExpr, *ast.ExprStmt:
		return false
	case *ast.ParenExpr, *ast.SliceExpr:
		return e.isStored(outer)
	case *ast.SelectorExpr:
		return !e.isField(parent) && e.isStored(outer)
	case *ast.ReturnStmt: // in the loop's own function, that is the last turn
		return value.Pos() < e.loopVariable.Parent().Pos() || value.Pos() > e.loopVariable.Parent().End()
	case *ast.CallExpr:
		if is[*ast.GoStmt](outer[len(outer)-2]) || is[*ast.DeferStmt](outer[len(outer)-2]) {
			return true
		}
		return e.isStoredBy(parent, value) || e.info.Types[parent.Fun].IsType() && e.isStored(outer)
	case *ast.AssignStmt:
		i := slices.Index(parent.Rhs, value.(ast.Expr))
		if i < 0 {
			return false
		}
		name, _ := parent.Lhs[i].(*ast.Ident)
		holder := e.info.ObjectOf(name)
		if name != nil && name.Name == "_" {
			return false
		}
		return holder == nil || isGlobal(holder) || holder.Pos() < e.loopVariable.Pos() || e.isStoredFrom(holder, path[0])
	}
	return true
}

// isStoredBy follows an argument or a receiver into the function that is called.
func (e *escape) isStoredBy(call *ast.CallExpr, value ast.Node) bool {
	if types.ExprString(call.Fun) == "append" {
		return !call.Ellipsis.IsValid()
	}
	function := typeutil.StaticCallee(e.info, call)
	u := e.units[function]
	if u == nil {
		return false
	}
	signature, holder := function.Signature(), function.Signature().Recv()
	if i := slices.Index(call.Args, value.(ast.Expr)); i >= 0 {
		holder = signature.Params().At(min(i, signature.Params().Len()-1))
	}
	return e.isStoredFrom(holder, u.node)
}

// isStoredFrom reports whether any use of holder under root stores it.
func (e *escape) isStoredFrom(holder types.Object, root ast.Node) (stored bool) {
	if e.followed[holder] {
		return false
	}
	e.followed[holder] = true
	ast.PreorderStack(root, nil, func(node ast.Node, stack []ast.Node) bool {
		if id, ok := node.(*ast.Ident); ok && e.info.Uses[id] == holder {
			stored = stored || e.isStored(append(stack, node))
			for i, outer := range stack { // a closure holds what it uses
				stored = stored || is[*ast.FuncLit](outer) && outer.Pos() > holder.Pos() && e.isStored(stack[:i+1])
			}
		}
		return !stored
	})
	return stored
}
