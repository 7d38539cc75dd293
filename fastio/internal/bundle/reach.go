package bundle

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"regexp"
	"slices"
)

// keepReachable keeps main, whatever runs before it, whatever Keep picks, and all
// that they may use.
func (p *program) keepReachable() {
	r := reach{program: p, wanted: p.standardMethods(), embeds: map[types.Object]bool{}}
	for path := range p.imported {
		r.reflects = r.reflects || slices.Contains([]string{"text/template", "net/rpc"}, path)
	}
	for u := range allUnits(p.packages...) {
		isPicked := p.Keep != nil && p.Keep(u.objects[0])
		isMain := u.isFunc("main") && u.pkg == p.main()
		worksAtStartUp := u.isFunc("init") || slices.ContainsFunc(u.initializers(), p.hasEffect)
		if isPicked || isMain || worksAtStartUp {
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

// An arity is how many parameters and results a method has. That is all of a signature
// that is compared, which errs on the side of keeping the method.
type arity [2]int

func arityOf(method *types.Func) arity {
	return arity{method.Signature().Params().Len(), method.Signature().Results().Len()}
}

type reach struct {
	*program
	wanted   map[string][]arity    // by Id, the methods of standard interfaces and of kept ones
	embeds   map[types.Object]bool // the types that embed another, or are embedded
	reflects bool                  // whether methods may be looked up at run time
}

func (r *reach) keep(u *unit) {
	if u == nil || u.kept {
		return
	}
	u.kept = true
	for node := range ast.Preorder(u.node) {
		if literal, ok := node.(*ast.InterfaceType); ok {
			for method := range r.info.TypeOf(literal).Underlying().(*types.Interface).Methods() {
				r.wanted[method.Id()] = append(r.wanted[method.Id()], arityOf(method))
			}
		}
		id, _ := node.(*ast.Ident)
		if field, ok := r.info.Defs[id].(*types.Var); ok && field.Embedded() {
			r.embeds[u.objects[0]], r.embeds[r.info.Uses[id]] = true, true
		}
	}
	for _, object := range r.references(u.node) {
		r.reflects = r.reflects || looksUpMethods(object)
		r.keep(r.units[object])
	}
}

func looksUpMethods(object types.Object) bool {
	return object.Pkg() != nil && object.Pkg().Path() == "reflect" &&
		slices.Contains([]string{"Method", "Methods", "MethodByName", "NumMethod"}, object.Name())
}

func (r *reach) mayBeCalled(method *types.Func) bool {
	owner, wanted := receiver(method), r.wanted[method.Id()]
	if owner == nil || !r.units[owner.Obj()].kept {
		return false
	}
	mayBeLookedUp := r.reflects && method.Exported()
	fitsInterface := slices.Contains(wanted, arityOf(method))
	// Among embedded types, a method of any signature hides others of its name.
	mayHideAnother := r.embeds[owner.Obj()] && wanted != nil
	return mayBeLookedUp || fitsInterface || mayHideAnother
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

// standardMethods lists the methods of every interface in the standard packages. It reads
// their source, because many of those interfaces have no exported name.
func (p *program) standardMethods() map[string][]arity {
	methods := map[string][]arity{"Error": {{0, 1}}, "String": {{0, 1}}} // a panic prints with these
	for _, path := range p.standardFiles {
		text, _ := os.ReadFile(path)
		if !interfaceWithMethods.Match(text) {
			continue
		}
		tree, _ := parser.ParseFile(token.NewFileSet(), path, text, parser.SkipObjectResolution)
		for node := range ast.Preorder(tree) {
			if literal, ok := node.(*ast.InterfaceType); ok {
				for _, field := range literal.Methods.List {
					if signature, ok := field.Type.(*ast.FuncType); ok && len(field.Names) > 0 {
						name := field.Names[0].Name
						methods[name] = append(methods[name], arity{signature.Params.NumFields(), signature.Results.NumFields()})
					}
				}
			}
		}
	}
	return methods
}

var interfaceWithMethods = regexp.MustCompile(`interface ?\{[^}]`)
