package bundle

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// In the bundle every type is in package main, and some types and fields have other names.
// Code that may show such a name is refused, unless it writes to standard error.

// changedNames are the types and fields that reflection sees differently in the bundle.
type changedNames struct {
	*program
	all, fields []types.Object // in the order of the source
	movesStderr bool           // whether os.Stdout is assigned to it
	movesLog    bool           // whether package log may write elsewhere than to standard error
}

// logMovers can change where the functions of package log write.
var logMovers = []string{"log.SetOutput", "log.Default", "log/slog.SetDefault"}

func (p *program) findChangedNames(n *names) *changedNames {
	c := &changedNames{program: p}
	isRenamed := func(object types.Object, name string) bool { return name != "" && name != object.Name() }
	for _, u := range keptUnits(p.packages...) {
		for node := range ast.Preorder(u.node) {
			if spec, ok := node.(*ast.TypeSpec); ok && !spec.Assign.IsValid() {
				declared := p.info.Defs[spec.Name]
				if u.pkg != p.main() || isRenamed(declared, n.chosen[symbol{object: declared}]) {
					c.all = append(c.all, declared)
				}
			}
			id, _ := node.(*ast.Ident)
			c.movesLog = c.movesLog || slices.Contains(logMovers, p.fullName(id))
			if assignment, ok := node.(*ast.AssignStmt); ok && p.fullName(assignment.Lhs[0]) == "os.Stderr" {
				c.movesStderr = c.movesStderr || p.fullName(assignment.Rhs[0]) == "os.Stdout"
			}
			field, ok := p.info.Defs[id].(*types.Var)
			if !ok || !field.IsField() {
				continue
			}
			name := n.members[id]
			if field.Embedded() {
				name = n.chosen[symbol{object: p.info.Uses[id]}]
			}
			if isRenamed(field, name) {
				c.all = append(c.all, field)
				c.fields = append(c.fields, field)
			}
		}
	}
	return c
}

// refuseShownNames fails if the kept code may show a name that the bundle changes.
func (p *program) refuseShownNames(n *names) error {
	c := p.findChangedNames(n)
	var refusals []error
	for _, u := range keptUnits(p.packages...) {
		ast.PreorderStack(u.node, nil, func(node ast.Node, stack []ast.Node) bool {
			expr, _ := node.(ast.Expr)
			if c.writesToStderr(expr) || p.declaresConstants(node) { // which count where they are used
				return false
			}
			if expr == nil || len(refusals) == maxFaults {
				return true
			}
			shown := c.shownBy(expr, stack[len(stack)-1])
			if len(shown) > 0 {
				refusals = append(refusals, p.errorAt(node.Pos(), "this may show the name of %s, which is different in the bundle", describe(shown[0])))
			}
			isConstant := p.info.Types[expr].Value != nil // whose parts are not shown by themselves
			return len(shown) == 0 && !isConstant
		})
	}
	return errors.Join(refusals...)
}

func (p *program) declaresConstants(node ast.Node) bool {
	spec, ok := node.(*ast.ValueSpec)
	if ok {
		_, ok = p.info.Defs[spec.Names[0]].(*types.Const)
	}
	return ok
}

func describe(object types.Object) string {
	if isMember(object) {
		return "the field " + object.Name()
	}
	return "the type " + object.Pkg().Name() + "." + object.Name()
}

var (
	typeVerb    = regexp.MustCompile(`%[-+# \d.*\[\]]*(T|#[-+# \d.*\[\]]*v)`)
	fieldVerb   = regexp.MustCompile(`%[-+# \d.*\[\]]*\+[-+# \d.*\[\]]*v`)
	typeShower  = regexp.MustCompile(`^(encoding/(gob|xml)|net/rpc|(text|html)/template)\.|^\(reflect\.Type\)\.(Name|String|PkgPath)$`)
	fieldShower = regexp.MustCompile(`^reflect\.Name$|\)\.FieldByName`)
	descriptor  = regexp.MustCompile(`\breflect\.(Type|StructField|Method)\b`)
)

func (c *changedNames) writesToStderr(expr ast.Expr) bool {
	call, ok := expr.(*ast.CallExpr)
	if !ok {
		return false
	}
	switch callee := c.fullName(call.Fun); {
	case strings.HasPrefix(callee, "fmt.Fprint"):
		return c.fullName(call.Args[0]) == "os.Stderr" && !c.movesStderr
	case strings.HasPrefix(callee, "log."):
		return !c.movesLog
	default:
		return callee == "panic" || callee == "print" || callee == "println"
	}
}

// fullName spells what a name or a selector stands for, as in os.Stderr or (reflect.Type).Name.
func (p *program) fullName(expr ast.Expr) string {
	id, _ := expr.(*ast.Ident)
	if selector, ok := expr.(*ast.SelectorExpr); ok {
		id = selector.Sel
	}
	switch object := p.info.Uses[id].(type) {
	case *types.Builtin:
		return object.Name()
	case *types.Func:
		return object.FullName()
	case *types.Var:
		return object.Pkg().Path() + "." + object.Name()
	}
	return ""
}

// shownBy returns the changed names that expr may show.
func (c *changedNames) shownBy(expr ast.Expr, parent ast.Node) []types.Object {
	format := ""
	if value := c.info.Types[expr].Value; value != nil && value.Kind() == constant.String {
		format = strings.ReplaceAll(constant.StringVal(value), "%%", "")
	}
	switch name := c.fullName(expr); {
	case typeVerb.MatchString(format):
		return c.amongOperands(c.all, expr, parent)
	case fieldVerb.MatchString(format):
		return c.amongOperands(c.fields, expr, parent)
	case typeShower.MatchString(name), c.leaksDescriptor(expr, parent):
		return c.all
	case fieldShower.MatchString(name):
		return c.fields
	case strings.HasPrefix(name, "encoding/json."):
		return slices.DeleteFunc(slices.Clone(c.fields), isHiddenFromJSON)
	}
	return nil
}

func isHiddenFromJSON(field types.Object) bool {
	_, isFlattened := withoutPointer(field.Type()).Underlying().(*types.Struct)
	return isFlattened || !field.Exported()
}

// leaksDescriptor reports whether expr is a reflect.Type, or its like, that may get into
// another interface. It cannot if it is only selected from, indexed, compared, named or
// passed as such.
func (p *program) leaksDescriptor(expr ast.Expr, parent ast.Node) bool {
	isDescriptor := func(t types.Type) bool { return descriptor.MatchString(t.String()) }
	if value := p.info.Types[expr]; !value.IsValue() || !isDescriptor(value.Type) {
		return false
	}
	switch parent := parent.(type) {
	case *ast.SelectorExpr, *ast.BinaryExpr:
		return false
	case *ast.IndexExpr:
		return expr == parent.Index
	case *ast.AssignStmt:
		return parent.Tok != token.DEFINE
	case *ast.ValueSpec:
		return parent.Type != nil
	case *ast.CallExpr:
		return !isDescriptor(p.info.TypeOf(parent.Fun))
	}
	return true
}

// amongOperands returns those of the names that the arguments after a format may hold.
func (p *program) amongOperands(names []types.Object, format ast.Expr, parent ast.Node) []types.Object {
	call, ok := parent.(*ast.CallExpr)
	if !ok || call.Args[len(call.Args)-1] == format {
		return names
	}
	held := map[types.Object]bool{}
	for _, operand := range call.Args[slices.Index(call.Args, format)+1:] {
		if !listNames(p.info.TypeOf(operand), held) {
			return names
		}
	}
	return slices.DeleteFunc(slices.Clone(names), func(name types.Object) bool { return !held[name] })
}

// listNames adds the types and fields in t to held. It fails if t may hold others too.
func listNames(t types.Type, held map[types.Object]bool) bool {
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		return true
	case *types.Named:
		isListed := held[t.Obj()]
		held[t.Obj()] = true
		return t.TypeArgs() == nil && (isListed || listNames(t.Underlying(), held))
	case *types.Struct:
		for field := range t.Fields() {
			held[field] = true
			if !listNames(field.Type(), held) {
				return false
			}
		}
		return true
	case *types.Map:
		return listNames(t.Key(), held) && listNames(t.Elem(), held)
	case interface{ Elem() types.Type }:
		return listNames(t.Elem(), held)
	}
	return false
}
