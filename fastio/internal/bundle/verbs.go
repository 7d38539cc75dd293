package bundle

import (
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

var formatVerb = regexp.MustCompile(`%[-+# \d.*\[\]]*[a-zA-Z%]`)

// shownByFormat returns a changed name that a verb in text, the value of format, may show, or nil.
func (c *changedNames) shownByFormat(u *unit, format ast.Expr, text string, parent ast.Node) types.Object {
	call, _ := parent.(*ast.CallExpr)
	if call != nil && u.pkg != c.main() && c.isErrorf(call) {
		return nil // like a panic, a library's error speaks of the bundle
	}
	verbs := slices.DeleteFunc(formatVerb.FindAllString(text, -1), func(verb string) bool { return verb == "%%" })
	operands := c.operandsOf(format, call)
	isInOrder := len(operands) == len(verbs) && !strings.ContainsAny(strings.Join(verbs, ""), "*[")
	for i, verb := range verbs {
		isValue := strings.HasSuffix(verb, "v")
		v := viewer{changedNames: c, seen: map[types.Type]bool{}}
		v.showsTypes = strings.HasSuffix(verb, "T") || isValue && strings.Contains(verb, "#")
		v.showsValues = isValue && strings.ContainsAny(verb, "+#")
		if !v.showsTypes && !v.showsValues {
			continue
		}
		var operand types.Type = types.NewInterfaceType(nil, nil) // which may be anything
		if isInOrder {
			operand = c.info.TypeOf(operands[i])
		}
		if shown := v.shownIn(operand); shown != nil {
			return shown
		}
	}
	return nil
}

func (p *program) isErrorf(call *ast.CallExpr) bool {
	selector, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	function, ok := p.info.Uses[selector.Sel].(*types.Func)
	return ok && function.FullName() == "fmt.Errorf"
}

// operandsOf returns the arguments after format, if call has the shape of Printf.
func (p *program) operandsOf(format ast.Expr, call *ast.CallExpr) []ast.Expr {
	if call == nil || call.Ellipsis.IsValid() {
		return nil
	}
	signature, ok := p.info.TypeOf(call.Fun).(*types.Signature)
	next := slices.Index(call.Args, format) + 1
	if !ok || !signature.Variadic() || next != signature.Params().Len()-1 {
		return nil
	}
	return call.Args[next:]
}

// A viewer looks into a type as one verb of fmt does.
type viewer struct {
	*changedNames
	showsTypes  bool // as %T and %#v do
	showsValues bool // with the names of their fields, as %+v and %#v do
	seen        map[types.Type]bool
}

// shownIn returns a changed name that the verb may show of a value of type t, or nil.
func (v viewer) shownIn(t types.Type) types.Object {
	t = types.Unalias(t)
	if v.seen[t] {
		return nil
	}
	v.seen[t] = true
	var inner []types.Type
	switch t := t.(type) {
	case *types.Named:
		if v.showsTypes && v.isChanged[t.Obj()] {
			return t.Obj()
		}
		inner = slices.Collect(t.TypeArgs().Types())
		if v.showsValues || types.IsInterface(t) {
			inner = append(inner, t.Underlying())
		}
	case *types.Interface, *types.TypeParam:
		if v.showsTypes {
			return first(v.moved, v.fields)
		}
		return first(v.fields)
	case *types.Struct:
		for field := range t.Fields() {
			if v.isChanged[field.Origin()] {
				return field
			}
			inner = append(inner, field.Type())
		}
	case *types.Signature:
		inner = []types.Type{t.Params(), t.Results()}
	case *types.Tuple:
		for variable := range t.Variables() {
			inner = append(inner, variable.Type())
		}
	case *types.Map:
		inner = []types.Type{t.Key(), t.Elem()}
	case interface{ Elem() types.Type }:
		inner = []types.Type{t.Elem()}
	}
	for _, part := range inner {
		if shown := v.shownIn(part); shown != nil {
			return shown
		}
	}
	return nil
}
