package bundle

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"strings"
)

// In the bundle every type is in package main, and some types and fields have other names.
// A program that may show such a name would print something else, so it is refused.

// changedNames are the types and fields that reflection sees differently in the bundle.
// Each list is in the order of the source.
type changedNames struct {
	*program
	moved     []types.Object // types of libraries, and renamed ones
	renamed   []types.Object // types
	fields    []types.Object
	jsonKeys  []types.Object // those of the fields that encoding/json writes by name
	exported  []types.Object // renamed types, and those of the fields that are exported
	isChanged map[types.Object]bool
	spellings map[string]bool // of the renamed types, in the source and in the bundle
}

func (p *program) findChangedNames(n *names) *changedNames {
	c := &changedNames{program: p, isChanged: map[types.Object]bool{}, spellings: map[string]bool{}}
	for u := range keptUnits(p.packages...) {
		for node := range ast.Preorder(u.node) {
			if spec, ok := node.(*ast.TypeSpec); ok && !spec.Assign.IsValid() {
				declared := p.info.Defs[spec.Name]
				c.noteType(declared, n.chosen[symbol{object: declared}])
			}
			id, _ := node.(*ast.Ident)
			if field, ok := p.info.Defs[id].(*types.Var); ok && field.Embedded() {
				c.noteField(field, n.chosen[symbol{object: p.info.Uses[id]}])
			} else if ok && field.IsField() {
				c.noteField(field, n.members[id])
			}
		}
	}
	return c
}

// noteType takes a type's name in the bundle, or "" if none was chosen.
func (c *changedNames) noteType(declared types.Object, name string) {
	isRenamed := name != "" && name != declared.Name()
	if isRenamed {
		c.renamed = append(c.renamed, declared)
		c.exported = append(c.exported, declared)
		c.spellings[name] = true
		c.spellings[declared.Name()] = true
	}
	if isRenamed || declared.Pkg() != c.main().Package {
		c.moved = append(c.moved, declared)
		c.isChanged[declared] = true
	}
}

// noteField takes a field's name in the bundle, or "" if none was chosen.
func (c *changedNames) noteField(field *types.Var, name string) {
	if name == "" || name == field.Name() {
		return
	}
	c.fields = append(c.fields, field)
	c.isChanged[field] = true
	if !field.Exported() {
		return
	}
	c.exported = append(c.exported, field)
	t := field.Type()
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if _, isFlattened := t.Underlying().(*types.Struct); !isFlattened {
		c.jsonKeys = append(c.jsonKeys, field)
	}
}

// refuseShownNames fails if the kept code may show a name that the bundle changes.
func (p *program) refuseShownNames(n *names) error {
	c := p.findChangedNames(n)
	var refusals []error
	for u := range keptUnits(p.packages...) {
		if _, isConstant := u.objects[0].(*types.Const); isConstant {
			continue // it counts where it is used
		}
		ast.PreorderStack(u.node, nil, func(node ast.Node, stack []ast.Node) bool {
			if group, ok := node.(*ast.GenDecl); ok && group.Tok == token.CONST {
				return false
			}
			var shown types.Object
			expr, _ := node.(ast.Expr)
			text, isText := p.constantText(expr)
			if isText {
				shown = c.shownByFormat(u, expr, text, stack[len(stack)-1])
			} else if id, ok := node.(*ast.Ident); ok {
				shown = c.shownByReflection(id, stack)
			}
			if shown != nil && len(refusals) < maxFaults {
				refusals = append(refusals, p.errorAt(node.Pos(), "this may show the name of %s, which is different in the bundle", describe(shown)))
			}
			return !isText
		})
	}
	return errors.Join(refusals...)
}

func describe(object types.Object) string {
	if isMember(object) {
		return "the field " + object.Name()
	}
	return "the type " + object.Pkg().Name() + "." + object.Name()
}

func (p *program) constantText(expr ast.Expr) (text string, ok bool) {
	value := p.info.Types[expr].Value
	if value == nil || value.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(value), true
}

// first returns the first object in the lists, or nil.
func first(lists ...[]types.Object) types.Object {
	for _, list := range lists {
		if len(list) > 0 {
			return list[0]
		}
	}
	return nil
}

// shownByReflection returns a changed name that the standard library may show through id, or nil.
func (c *changedNames) shownByReflection(id *ast.Ident, stack []ast.Node) types.Object {
	object := c.info.Uses[id]
	if object == nil || object.Pkg() == nil {
		return nil
	}
	switch object.Pkg().Path() {
	case "encoding/json":
		return first(c.jsonKeys)
	case "encoding/xml", "encoding/gob", "net/rpc", "text/template", "html/template":
		return first(c.exported)
	case "reflect":
		name := object.Name()
		if function, ok := object.(*types.Func); ok && strings.HasPrefix(function.FullName(), "(reflect.Type).") {
			name = "Type." + name
		}
		return c.shownByReflect(name, stack)
	}
	return nil
}

// shownByReflect is shownByReflection for a name in package reflect. A comparison with a
// constant shows nothing, unless the constant is one of the names that change.
func (c *changedNames) shownByReflect(name string, stack []ast.Node) types.Object {
	text, isCompared := c.comparedText(stack)
	switch name {
	case "Name", "FieldByName", "FieldByNameFunc", "Type.FieldByName", "Type.FieldByNameFunc":
		return first(c.fields)
	case "Type.String":
		return first(c.moved)
	case "Type.Name":
		if !isCompared || c.spellings[text] {
			return first(c.renamed)
		}
	case "Type.PkgPath":
		if !isCompared || text == "main" || c.isBundled(c.imported[text]) {
			return first(c.moved)
		}
	}
	return nil
}

// comparedText returns TEXT if stack ends in the selector of x.Method() == TEXT, or its like.
func (p *program) comparedText(stack []ast.Node) (text string, ok bool) {
	const selectorAndCall = 2
	if len(stack) <= selectorAndCall {
		return "", false
	}
	comparison, ok := stack[len(stack)-1-selectorAndCall].(*ast.BinaryExpr)
	if !ok || comparison.Op != token.EQL && comparison.Op != token.NEQ {
		return "", false
	}
	if text, ok := p.constantText(comparison.X); ok {
		return text, true
	}
	return p.constantText(comparison.Y)
}
