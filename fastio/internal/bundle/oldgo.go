package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// oldRefusals are what old compilers refuse, and today's type checker lets pass whatever
// version it is told.
var oldRefusals = []struct {
	what, until string
	matches     func(c *checked, node ast.Node) bool
}{
	{"a type declared inside a generic function", "go1.20", (*checked).declaresTypeInGeneric},
	{"inferring one type from constants of different kinds", "go1.21", (*checked).mixesConstants},
	{"a generic type alias", "go1.24", (*checked).declaresGenericAlias},
	{"a constraint that refers to the type that it is on", "go1.26", (*checked).constrainsItself},
	{"appending with a byte order", "go1.19", (*checked).appendsInByteOrder},
}

// A checked is the one file, with its types.
type checked struct {
	tree      *ast.File
	info      *types.Info
	typeSpecs map[types.Object]*ast.TypeSpec
}

func newChecked(tree *ast.File, info *types.Info) *checked {
	c := &checked{tree, info, map[types.Object]*ast.TypeSpec{}}
	for node := range ast.Preorder(tree) {
		if spec, ok := node.(*ast.TypeSpec); ok {
			c.typeSpecs[info.Defs[spec.Name]] = spec
		}
	}
	return c
}

func (c *checked) findOldRefusals(goVersion string, fault func(ast.Node, string)) {
	for _, r := range oldRefusals {
		for node := range ast.Preorder(c.tree) {
			if version.Compare(goVersion, r.until) < 0 && r.matches(c, node) {
				fault(node, r.what+" requires "+r.until+" or later")
			}
		}
	}
}

func (c *checked) declaresTypeInGeneric(node ast.Node) bool {
	function, ok := node.(*ast.FuncDecl)
	if !ok {
		return false
	}
	signature := c.info.Defs[function.Name].Type().(*types.Signature)
	return signature.TypeParams().Len()+signature.RecvTypeParams().Len() > 0 &&
		slices.ContainsFunc(slices.Collect(ast.Preorder(function)), is[*ast.TypeSpec])
}

func (c *checked) declaresGenericAlias(node ast.Node) bool {
	spec, ok := node.(*ast.TypeSpec)
	return ok && spec.Assign.IsValid() && spec.TypeParams != nil
}

// mixesConstants finds a call such as larger(1, 2.5), where only constants tell a type parameter.
func (c *checked) mixesConstants(node ast.Node) bool {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return false
	}
	function, ok := typeutil.Callee(c.info, call).(*types.Func)
	if !ok {
		return false
	}
	given := 0 // how many type arguments are spelled out
	switch index := ast.Unparen(call.Fun).(type) {
	case *ast.IndexExpr:
		given = 1
	case *ast.IndexListExpr:
		given = len(index.Indices)
	}
	signature := function.Signature()
	for _, parameter := range slices.Collect(signature.TypeParams().TypeParams())[given:] {
		kinds, told := map[types.BasicKind]bool{}, false
		for i, arg := range call.Args {
			want := signature.Params().At(min(i, signature.Params().Len()-1)).Type()
			if signature.Variadic() && i >= signature.Params().Len()-1 && !call.Ellipsis.IsValid() {
				want = want.(*types.Slice).Elem()
			}
			if kind := c.untypedKind(arg); kind != types.Invalid && want == parameter {
				kinds[kind] = true
			} else if kind == types.Invalid {
				told = told || slices.Contains(identifiers.FindAllString(want.String(), -1), parameter.String())
			}
		}
		if len(kinds) > 1 && !told {
			return true
		}
	}
	return false
}

// untypedKind returns the kind that a constant has before it is given a type, or Invalid.
func (c *checked) untypedKind(expr ast.Expr) types.BasicKind {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.BasicLit:
		literal, _ := types.Eval(token.NewFileSet(), nil, token.NoPos, expr.Value)
		return literal.Type.(*types.Basic).Kind()
	case *ast.SelectorExpr:
		return c.untypedKind(expr.Sel)
	case *ast.Ident:
		if constant, ok := c.info.Uses[expr].(*types.Const); ok && strings.HasPrefix(constant.Type().String(), "untyped ") {
			return constant.Type().(*types.Basic).Kind()
		}
	case *ast.UnaryExpr:
		return c.untypedKind(expr.X)
	case *ast.BinaryExpr:
		if x, y := c.untypedKind(expr.X), c.untypedKind(expr.Y); min(x, y) != types.Invalid {
			return max(x, y)
		}
	}
	return types.Invalid
}

func (c *checked) constrainsItself(node ast.Node) bool {
	spec, ok := node.(*ast.TypeSpec)
	if !ok || spec.TypeParams == nil {
		return false
	}
	reached := map[types.Object]bool{}
	for todo := []ast.Node{spec.TypeParams}; len(todo) > 0; todo = todo[1:] {
		for inner := range ast.Preorder(todo[0]) {
			id, _ := inner.(*ast.Ident)
			if name, ok := c.info.Uses[id].(*types.TypeName); ok && !reached[name] {
				reached[name] = true
				if declared := c.typeSpecs[name]; declared != nil {
					todo = append(todo, declared)
				}
			}
		}
	}
	return reached[c.info.Defs[spec.Name]]
}

// appendsInByteOrder finds methods that the list of Go's API lacks, as their type is not exported.
func (c *checked) appendsInByteOrder(node ast.Node) bool {
	id, _ := node.(*ast.Ident)
	method, ok := c.info.Uses[id].(*types.Func)
	return ok && strings.HasPrefix(method.FullName(), "(encoding/binary.") && strings.HasPrefix(method.Name(), "AppendUint")
}
