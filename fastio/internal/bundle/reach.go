package bundle

import (
	"go/ast"
	"go/types"
	"slices"
)

// keepReachable keeps main, whatever runs before it, whatever Keep picks, and all
// that they may use.
func (p *program) keepReachable() {
	r := reach{program: p, wanted: p.standardMethods()}
	for u := range allUnits(p.packages...) {
		if p.Keep != nil && p.Keep(u.objects[0]) || u.isFunc("init") || u.isFunc("main") && u.pkg == p.main() || slices.ContainsFunc(u.initializers(), p.hasEffect) {
			r.keep(u)
		}
	}
	// A method may be called without being named, through an interface.
	for grew := true; grew; {
		grew = false
		for u := range allUnits(p.packages...) {
			if method, ok := u.objects[0].(*types.Func); ok && !u.kept && r.mayBeCalled(method) {
				r.keep(u)
				grew = true
			}
		}
	}
}

type reach struct {
	*program
	wanted   map[string][]*types.Func // by Id, the methods of standard interfaces and of kept ones
	reflects bool                     // whether methods may be looked up at run time
}

func (r *reach) keep(u *unit) {
	if u == nil || u.kept {
		return
	}
	u.kept = true
	for node := range ast.Preorder(u.node) {
		if literal, ok := node.(*ast.InterfaceType); ok {
			for method := range r.info.TypeOf(literal).Underlying().(*types.Interface).Methods() {
				r.wanted[method.Id()] = append(r.wanted[method.Id()], method)
			}
		}
	}
	for _, object := range r.references(u.node) {
		r.reflects = r.reflects || looksUpMethods(object)
		r.keep(r.units[object])
	}
}

func looksUpMethods(object types.Object) bool {
	if object.Pkg() == nil {
		return false
	}
	switch object.Pkg().Path() {
	case "text/template", "html/template", "net/rpc":
		return true
	case "reflect":
		return slices.Contains([]string{"Method", "Methods", "MethodByName", "NumMethod"}, object.Name())
	}
	return false
}

// unnamedInterfaces are the methods that package errors and the language itself
// look for, with interfaces that no package exports.
var unnamedInterfaces = []string{"Error", "Unwrap", "Is", "As"}

func (r *reach) mayBeCalled(method *types.Func) bool {
	owner := receiver(method)
	if owner == nil || !r.units[owner.Obj()].kept {
		return false
	}
	if r.reflects && method.Exported() || slices.Contains(unnamedInterfaces, method.Name()) {
		return true
	}
	return slices.ContainsFunc(r.wanted[method.Id()], func(other *types.Func) bool {
		return r.isGeneric(method) || r.isGeneric(other) || types.Identical(method.Type(), other.Type())
	})
}

// isGeneric reports whether a method is declared where type parameters are in
// scope, so that its signature says little.
func (p *program) isGeneric(method *types.Func) bool {
	if owner := receiver(method); owner != nil && owner.TypeParams() != nil {
		return true
	}
	for scope := method.Pkg().Scope().Innermost(method.Pos()); scope != nil && p.isBundled(method.Pkg()); scope = scope.Parent() {
		for _, name := range scope.Names() {
			if _, ok := scope.Lookup(name).Type().(*types.TypeParam); ok {
				return true
			}
		}
	}
	return false
}

// receiver returns the type that a function is a method of, or nil.
func receiver(function *types.Func) *types.Named {
	recv := function.Signature().Recv()
	if recv == nil {
		return nil
	}
	t := types.Unalias(recv.Type())
	if pointer, ok := t.(*types.Pointer); ok {
		t = types.Unalias(pointer.Elem())
	}
	named, _ := t.(*types.Named)
	return named
}

// standardMethods lists, by Id, the methods of the exported interfaces that a
// type of the program could satisfy.
func (p *program) standardMethods() map[string][]*types.Func {
	methods := map[string][]*types.Func{}
	for _, imported := range p.imported {
		for _, name := range imported.Scope().Names() {
			object := imported.Scope().Lookup(name)
			face, ok := object.Type().Underlying().(*types.Interface)
			if !ok || !object.Exported() || p.isBundled(imported) {
				continue
			}
			for method := range face.Methods() {
				methods[method.Id()] = append(methods[method.Id()], method)
			}
		}
	}
	return methods
}
