package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// An access says what some code does with a variable, other than read it.
type access struct {
	captured, addressed, assigned bool
}

// isAliased reports whether a closure or a pointer refers to the variable.
func (a access) isAliased() bool { return a.captured || a.addressed }

func (a access) mayChange() bool { return a.assigned || a.addressed }

// accessesOf says what l's condition and post statement, and what its body, do with the
// variable that declared names.
func (p *program) accessesOf(declared *ast.Ident, l loop) (header, body access) {
	variable := p.info.Defs[declared]
	ast.PreorderStack(l.Stmt, nil, func(node ast.Node, stack []ast.Node) bool {
		id, ok := node.(*ast.Ident)
		if !ok || p.info.Uses[id] != variable {
			return true
		}
		a := &header
		if id.Pos() > l.body.Lbrace {
			a = &body
		}
		// Climb to the outermost expression that is still stored in the variable.
		var part ast.Expr = id
		parent := len(stack) - 1
		for p.isPartOf(stack[parent], part) {
			part = stack[parent].(ast.Expr)
			parent--
		}
		a.captured = a.captured || slices.ContainsFunc(stack, is[*ast.FuncLit])
		a.addressed = a.addressed || p.takesAddress(stack[parent], part)
		a.assigned = a.assigned || assigns(stack[parent], part)
		return true
	})
	return header, body
}

// isPartOf reports whether outer is inner in parentheses, or may be a field or an array
// element that is stored in inner.
func (p *program) isPartOf(outer ast.Node, inner ast.Expr) bool {
	switch outer := outer.(type) {
	case *ast.ParenExpr:
		return true
	case *ast.SelectorExpr:
		_, isField := p.info.Uses[outer.Sel].(*types.Var)
		_, isStruct := p.info.TypeOf(inner).Underlying().(*types.Struct)
		return isField && isStruct
	case *ast.IndexExpr:
		return outer.X == inner && mayBeArray(p.info.TypeOf(inner))
	}
	return false
}

// takesAddress reports whether outer takes the address of its operand, with or without an &.
func (p *program) takesAddress(outer ast.Node, operand ast.Expr) bool {
	switch outer := outer.(type) {
	case *ast.UnaryExpr:
		return outer.Op == token.AND
	case *ast.SliceExpr:
		return outer.X == operand && mayBeArray(p.info.TypeOf(operand))
	case *ast.SelectorExpr:
		// A member that only an addressable operand has is a method with a pointer receiver.
		const addressable = false
		member := p.info.Uses[outer.Sel]
		found, _, _ := types.LookupFieldOrMethod(p.info.TypeOf(operand), addressable, member.Pkg(), member.Name())
		return found == nil
	}
	return false
}

func assigns(outer ast.Node, operand ast.Expr) bool {
	switch outer := outer.(type) {
	case *ast.AssignStmt:
		return slices.Contains(outer.Lhs, operand)
	case *ast.IncDecStmt:
		return true
	case *ast.RangeStmt:
		return outer.Key == operand || outer.Value == operand
	}
	return false
}

func mayBeArray(t types.Type) bool { return mayBe[*types.Array](t) }

// mayBe reports whether t's underlying type is a T, or t is a type parameter whose
// constraint lists one.
func mayBe[T types.Type](t types.Type) bool {
	switch t := t.Underlying().(type) {
	case T:
		return true
	case *types.Interface:
		return slices.ContainsFunc(slices.Collect(t.EmbeddedTypes()), mayBe[T])
	case *types.Union:
		for term := range t.Terms() {
			if mayBe[T](term.Type()) {
				return true
			}
		}
	}
	return false
}
