package bundle

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"regexp"
	"slices"

	"golang.org/x/tools/go/types/typeutil"
)

// keepReachable keeps main, whatever runs before it, and all that they may use.
func (p *program) keepReachable() {
	r := reach{program: p, wanted: p.standardMethods(), called: map[string]bool{},
		boxed: map[types.Object]bool{}, embeds: map[types.Object]bool{}, promoted: map[string][]types.Object{}}
	for id := range r.wanted {
		r.called[id] = true
	}
	r.indexMethods()
	r.reflects = p.imported["text/template"] != nil || p.imported["net/rpc"] != nil
	for _, u := range allUnits(p.packages...) {
		isMain := u.isFunc("main") && u.pkg == p.main()
		worksAtStartUp := u.isFunc("init") || slices.ContainsFunc(u.initializers(), p.hasEffect)
		if isMain || worksAtStartUp {
			r.keep(u)
		}
	}
	// A method may be called without being named, through an interface.
	for len(r.pending) > 0 {
		u := r.pending[0]
		r.pending = r.pending[1:]
		switch method := u.objects[0].(*types.Func); {
		case u.kept || !r.isNeeded(method):
		case r.called[method.Id()] || r.mayBeLookedUp(method) || u.pkg == p.main():
			r.keep(u)
		default:
			r.keepSignature(u)
		}
	}
	for _, u := range r.methods {
		u.isHollow = u.isHollow && !u.kept
		if u.isHollow {
			u.kept = true
			u.node.(*ast.FuncDecl).Body.List = nil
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
	wanted   map[string][]arity        // by Id, the methods of standard interfaces and of kept ones
	called   map[string]bool           // by Id, those of them that something may call
	boxed    map[types.Object]bool     // the types that may get into an interface
	embeds   map[types.Object]bool     // the types that embed another, or are embedded
	promoted map[string][]types.Object // by Id, the methods of the embedded types
	reflects bool                      // whether methods may be looked up at run time

	methods     []*unit
	methodsOf   map[types.Object][]*unit // by the receiver's type
	methodsByID map[string][]*unit
	pending     []*unit // methods to consider, as something that decides their fate has changed
}

func (r *reach) indexMethods() {
	r.methodsOf = map[types.Object][]*unit{}
	r.methodsByID = map[string][]*unit{}
	for _, u := range allUnits(r.packages...) {
		if method, ok := u.objects[0].(*types.Func); ok && receiver(method) != nil {
			owner := receiver(method).Obj()
			r.methods = append(r.methods, u)
			r.methodsOf[owner] = append(r.methodsOf[owner], u)
			r.methodsByID[method.Id()] = append(r.methodsByID[method.Id()], u)
		}
	}
}

func (r *reach) want(method *types.Func) {
	id := method.Id()
	if !slices.Contains(r.wanted[id], arityOf(method)) {
		r.wanted[id] = append(r.wanted[id], arityOf(method))
		r.pending = append(r.pending, r.methodsByID[id]...)
	}
}

func (r *reach) noteEmbedding(typeName types.Object) {
	if !r.embeds[typeName] {
		r.embeds[typeName] = true
		r.pending = append(r.pending, r.methodsOf[typeName]...)
	}
}

func (r *reach) notePromotions(embedded types.Type) {
	for _, selection := range typeutil.IntuitiveMethodSet(embedded, nil) {
		method := origin(selection.Obj())
		if !slices.Contains(r.promoted[method.Id()], method) {
			r.promoted[method.Id()] = append(r.promoted[method.Id()], method)
			r.pending = append(r.pending, r.methodsByID[method.Id()]...)
		}
	}
}

func (r *reach) noteUse(object types.Object) {
	if !r.reflects && looksUpMethods(object) {
		r.reflects = true
		r.pending = append(r.pending, r.methods...)
	}
	if isInterfaceMethod(object) && !r.called[object.Id()] {
		r.called[object.Id()] = true
		r.pending = append(r.pending, r.methodsByID[object.Id()]...)
	}
}

// keepSignature is for a method that must exist, but that nothing calls so far.
func (r *reach) keepSignature(u *unit) {
	if !u.isHollow {
		u.isHollow = true
		r.keepUsedIn(u, u.node.(*ast.FuncDecl).Recv)
		r.keepUsedIn(u, u.node.(*ast.FuncDecl).Type)
	}
}

func (r *reach) keep(u *unit) {
	if u == nil || u.kept {
		return
	}
	u.kept = true
	r.pending = append(r.pending, r.methodsOf[u.objects[0]]...)
	r.keepUsedIn(u, u.node)
}

// keepUsedIn keeps what a part of u refers to.
func (r *reach) keepUsedIn(u *unit, part ast.Node) {
	r.noteBoxing(part)
	for node := range ast.Preorder(part) {
		if literal, ok := node.(*ast.InterfaceType); ok {
			for method := range r.info.TypeOf(literal).Underlying().(*types.Interface).Methods() {
				r.want(method)
			}
		}
		id, _ := node.(*ast.Ident)
		if field, ok := r.info.Defs[id].(*types.Var); ok && field.Embedded() {
			r.noteEmbedding(u.objects[0])
			r.noteEmbedding(r.info.Uses[id])
			r.notePromotions(field.Type())
		}
	}
	for _, object := range r.references(part) {
		r.noteUse(object)
		r.keep(r.units[object])
	}
}

func looksUpMethods(object types.Object) bool {
	return object.Pkg() != nil && object.Pkg().Path() == "reflect" &&
		slices.Contains([]string{"Method", "Methods", "MethodByName", "NumMethod"}, object.Name())
}

func isInterfaceMethod(object types.Object) bool {
	method, ok := object.(*types.Func)
	return ok && method.Signature().Recv() != nil && types.IsInterface(method.Signature().Recv().Type())
}

func (r *reach) mayBeLookedUp(method *types.Func) bool { return r.reflects && method.Exported() }

// isNeeded reports whether dropping a method might change what its type can do.
func (r *reach) isNeeded(method *types.Func) bool {
	owner, wanted := receiver(method), r.wanted[method.Id()]
	if !r.units[owner.Obj()].kept {
		return false
	}
	fitsInterface := r.boxed[owner.Obj()] && slices.Contains(wanted, arityOf(method))
	// Among embedded types, a method of any signature hides others of its name.
	hasNamesake := slices.ContainsFunc(r.promoted[method.Id()], func(other types.Object) bool { return other != method })
	mayHideAnother := r.embeds[owner.Obj()] && hasNamesake && wanted != nil
	return r.mayBeLookedUp(method) || fitsInterface || mayHideAnother
}

// receiver returns the type that a function is a method of, or nil.
func receiver(function *types.Func) *types.Named {
	recv := function.Signature().Recv()
	if recv == nil {
		return nil
	}
	named, _ := withoutPointer(recv.Type()).(*types.Named)
	return named
}

// withoutPointer returns T for both T and *T, and sees through aliases.
func withoutPointer(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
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
