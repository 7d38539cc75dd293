package bundle

import (
	"go/ast"
	"go/types"
	"slices"
)

// An interface can call a type's methods only if a value of that type gets into one, itself or
// inside another value. Such a type is boxed. Any use that is not known to be harmless counts.

// noteBoxing marks the types that the code under root may box.
func (r *reach) noteBoxing(root ast.Node) {
	ast.PreorderStack(root, nil, func(node ast.Node, outer []ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			for argument := range r.info.Instances[node].TypeArgs.Types() {
				r.box(argument)
			}
		case *ast.TypeAssertExpr: // to compile, the asserted type needs the interface's methods
			r.box(r.info.TypeOf(node))
		case *ast.CaseClause:
			for _, label := range node.List {
				r.box(r.info.TypeOf(label))
			}
		}
		if value, ok := node.(ast.Expr); ok && r.info.Types[value].IsValue() && !r.staysConcrete(value, outer) {
			r.box(r.info.TypeOf(value))
		}
		return true
	})
}

// staysConcrete reports whether a value is used where no interface can take it.
func (r *reach) staysConcrete(value ast.Expr, outer []ast.Node) bool {
	switch parent := outer[len(outer)-1].(type) {
	case *ast.SelectorExpr, *ast.StarExpr, *ast.UnaryExpr, *ast.ParenExpr, *ast.ExprStmt:
		return true
	case *ast.BinaryExpr:
		return isConcrete(r.info.TypeOf(parent.X)) && isConcrete(r.info.TypeOf(parent.Y))
	case *ast.IndexExpr:
		return value == parent.X
	case *ast.KeyValueExpr:
		key, _ := parent.Key.(*ast.Ident)
		field, ok := r.info.Uses[key].(*types.Var)
		return ok && field.IsField() && isConcrete(field.Type())
	case *ast.CallExpr:
		return value == parent.Fun || isConcrete(r.parameterFor(value, parent))
	case *ast.AssignStmt:
		return !slices.ContainsFunc(parent.Lhs, func(target ast.Expr) bool { return !isConcrete(r.info.TypeOf(target)) })
	case *ast.ValueSpec:
		return parent.Type == nil
	case *ast.ReturnStmt:
		return !slices.ContainsFunc(r.resultsOfInnermost(outer), func(result *types.Var) bool { return !isConcrete(result.Type()) })
	}
	return false
}

// parameterFor returns the type that a call converts an argument to, or nil if that is not plain.
func (r *reach) parameterFor(argument ast.Expr, call *ast.CallExpr) types.Type {
	callee := r.info.Types[call.Fun]
	if callee.IsType() {
		return callee.Type
	}
	signature, ok := callee.Type.Underlying().(*types.Signature)
	if !ok || signature.Variadic() || signature.Params().Len() != len(call.Args) {
		return nil
	}
	return signature.Params().At(slices.Index(call.Args, argument)).Type()
}

func (r *reach) resultsOfInnermost(outer []ast.Node) []*types.Var {
	var signature types.Type
	for _, node := range outer {
		switch function := node.(type) {
		case *ast.FuncLit:
			signature = r.info.TypeOf(function)
		case *ast.FuncDecl:
			signature = r.info.TypeOf(function.Name)
		}
	}
	return slices.Collect(signature.(*types.Signature).Results().Variables())
}

func isConcrete(t types.Type) bool { return t != nil && !types.IsInterface(t) }

// box marks t, and all that reflection can reach from it.
func (r *reach) box(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if name := t.Origin().Obj(); !r.boxed[name] {
			r.boxed[name] = true
			r.pending = append(r.pending, r.methodsOf[name]...)
			r.box(t.Origin().Underlying())
		}
	case *types.Struct:
		for field := range t.Fields() {
			r.box(field.Type())
		}
	case *types.Tuple:
		for item := range t.Variables() {
			r.box(item.Type())
		}
	case *types.Signature:
		r.box(t.Params())
		r.box(t.Results())
	case *types.Map:
		r.box(t.Key())
		r.box(t.Elem())
	case interface{ Elem() types.Type }:
		r.box(t.Elem())
	}
}
