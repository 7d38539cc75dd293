package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// Go initialises a library wholly, variables and then init functions, before the
// packages that import it. In one file, it takes all variables first, in the order
// of the source. So a library's init functions are called from a last variable of
// that library, and the user's variables move below them if they could tell.

// evaluates reports whether evaluating expr comes to a node that matches.
func evaluates(expr ast.Expr, matches func(ast.Node) bool) (found bool) {
	ast.Inspect(expr, func(node ast.Node) bool {
		_, isLater := node.(*ast.FuncLit)
		found = found || matches(node)
		return !found && !isLater
	})
	return found
}

// hasEffect reports whether evaluating expr may do more than give a value.
func (p *program) hasEffect(expr ast.Expr) bool {
	return evaluates(expr, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.UnaryExpr:
			return node.Op == token.ARROW
		case *ast.CallExpr:
			return !p.isHarmless(ast.Unparen(node.Fun))
		}
		return false
	})
}

func (p *program) isHarmless(callee ast.Expr) bool {
	if selector, ok := callee.(*ast.SelectorExpr); ok {
		if function, ok := p.info.Uses[selector.Sel].(*types.Func); ok {
			return function.FullName() == "errors.New"
		}
	}
	kind := p.info.Types[callee]
	return kind.IsType() || kind.IsBuiltin() && !slices.Contains([]string{"copy", "append"}, types.ExprString(callee))
}

// isComputed reports whether expr must be worked out when the program starts.
func (p *program) isComputed(expr ast.Expr) bool {
	return p.hasEffect(expr) || evaluates(expr, func(node ast.Node) bool {
		e, ok := node.(ast.Expr)
		if !ok || p.info.TypeOf(e) == nil {
			return false
		}
		_, isMap := p.info.TypeOf(e).Underlying().(*types.Map)
		call, isCall := e.(*ast.CallExpr)
		return isMap || p.isVariable(node) || isCall && p.info.Types[call.Fun].IsBuiltin() && p.info.Types[call].Value == nil
	})
}

func (p *program) isVariable(node ast.Node) bool {
	id, _ := node.(*ast.Ident)
	variable, ok := p.info.Uses[id].(*types.Var)
	return ok && !variable.IsField()
}

// lateDeclarations returns the user's declarations that must follow the libraries.
func (p *program) lateDeclarations() map[ast.Decl]bool {
	librariesWork := false
	for u := range keptUnits(p.libraries()...) {
		librariesWork = librariesWork || u.isFunc("init") || slices.ContainsFunc(u.initializers(), p.isComputed)
	}
	late := map[ast.Decl]bool{}
	for u := range keptUnits(p.main()) {
		for _, expr := range u.initializers() {
			if librariesWork && (p.hasEffect(expr) || evaluates(expr, p.isVariable)) {
				late[u.decl] = true
			}
		}
	}
	return late
}
