package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// A unit is a declaration that is kept or dropped as a whole: a function, or one
// spec of a group. Constants that count on their place in a group are one unit.
type unit struct {
	node    ast.Node
	decl    ast.Decl // that holds node, or is it
	pkg     *pkg
	file    *file
	objects []types.Object

	kept          bool
	isHollow      bool // whether it is a method that is kept without its body
	assignedLater bool // whether its variables get their values in the bundle's init function
}

func (p *program) findUnits() {
	p.units = map[types.Object]*unit{}
	for _, q := range p.packages {
		for _, f := range q.files {
			for _, decl := range f.Decls {
				for _, node := range p.split(decl) {
					u := &unit{node: node, decl: decl, pkg: q, file: f}
					for _, name := range declaredNames(node) {
						u.objects = append(u.objects, p.info.Defs[name])
						p.units[p.info.Defs[name]] = u
					}
					f.units = append(f.units, u)
				}
			}
		}
	}
}

func (p *program) split(decl ast.Decl) (nodes []ast.Node) {
	group, ok := decl.(*ast.GenDecl)
	if !ok || group.Tok == token.CONST && p.dependsOnOrder(group) {
		return []ast.Node{decl}
	}
	for _, spec := range group.Specs {
		if group.Tok != token.IMPORT {
			nodes = append(nodes, spec)
		}
	}
	return nodes
}

func (p *program) dependsOnOrder(constants *ast.GenDecl) bool {
	usesIota := slices.Contains(p.references(constants), types.Universe.Lookup("iota"))
	repeatsValue := slices.ContainsFunc(constants.Specs, func(spec ast.Spec) bool { return spec.(*ast.ValueSpec).Values == nil })
	return usesIota || repeatsValue
}

func declaredNames(node ast.Node) (names []*ast.Ident) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return []*ast.Ident{node.Name}
	case *ast.TypeSpec:
		return []*ast.Ident{node.Name}
	case *ast.ValueSpec:
		return node.Names
	case *ast.GenDecl:
		for _, spec := range node.Specs {
			names = append(names, declaredNames(spec)...)
		}
	}
	return names
}

// references returns what the identifiers under node refer to. A member of an instantiated
// type is given as it was declared.
func (p *program) references(node ast.Node) (objects []types.Object) {
	for inner := range ast.Preorder(node) {
		if id, ok := inner.(*ast.Ident); ok && p.info.Uses[id] != nil {
			objects = append(objects, origin(p.info.Uses[id]))
		}
	}
	return objects
}

func origin(object types.Object) types.Object {
	switch object := object.(type) {
	case *types.Func:
		return object.Origin()
	case *types.Var:
		return object.Origin()
	}
	return object
}

// allUnits returns the units of the given packages, in the order of their source.
func allUnits(packages ...*pkg) (units []*unit) {
	for _, q := range packages {
		for _, f := range q.files {
			units = append(units, f.units...)
		}
	}
	return units
}

// keptUnits is allUnits for those that are kept.
func keptUnits(packages ...*pkg) []*unit {
	return slices.DeleteFunc(allUnits(packages...), func(u *unit) bool { return !u.kept })
}

// isFunc reports whether u is the function, not a method, of that name.
func (u *unit) isFunc(name string) bool {
	decl, ok := u.node.(*ast.FuncDecl)
	return ok && decl.Recv == nil && decl.Name.Name == name
}

// initializers returns the expressions that u's variables start from.
func (u *unit) initializers() []ast.Expr {
	if spec, ok := u.node.(*ast.ValueSpec); ok && u.decl.(*ast.GenDecl).Tok == token.VAR {
		return spec.Values
	}
	return nil
}
