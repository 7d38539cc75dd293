package bundle

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// A symbol needs a name of its own in the one file. It is a declared object, or
// else an import of the standard library under the name that the source gave it.
type symbol struct {
	object      types.Object
	path, alias string
}

// A use is a stretch of source that stands for a symbol.
type use struct {
	node   ast.Node // nil in a type that the bundle spells out
	pkg    *pkg
	suffix string // follows the symbol's name; a dot import becomes a qualified one
}

// names says what everything is called in the one file.
type names struct {
	order   []symbol // the user's first
	uses    map[symbol][]use
	chosen  map[symbol]string
	members map[*ast.Ident]string // fields and methods that change their names
	imports []string              // the import specs
}

// chooseNames gives each symbol its own name if that is free, or else one that
// starts with its package's.
func (p *program) chooseNames() *names {
	n := &names{uses: map[symbol][]use{}, chosen: map[symbol]string{}}
	taken := map[string]bool{"init": true}
	userFirst := append([]*pkg{p.main()}, p.libraries()...)
	for _, u := range keptUnits(userFirst...) {
		for _, id := range declaredNames(u.node) {
			object := p.info.Defs[id]
			if id.Name != "_" && (isGlobal(object) || u.isFunc("init") && p.startOrder != nil) {
				n.note(symbol{object: object}, use{node: id, pkg: u.pkg})
			}
		}
	}
	for _, u := range keptUnits(userFirst...) {
		p.findUses(u, n, taken)
		if u.assignedLater && u.node.(*ast.ValueSpec).Type == nil {
			p.findUsesInTypes(u, n, taken)
		}
	}
	slices.SortStableFunc(n.order, func(a, b symbol) int { return p.rank(n, a) - p.rank(n, b) })

	inits := map[string]int{} // how many have a name, by prefix
	for _, s := range n.order {
		plain, prefix := s.alias, "std"
		if s.object != nil {
			plain, prefix = s.object.Name(), s.object.Pkg().Name()
		}
		name := plain
		firstTry := 1
		if plain == "init" {
			inits[prefix]++
			firstTry = inits[prefix]
		}
		for try := firstTry; taken[name] || slices.ContainsFunc(n.uses[s], func(u use) bool { return u.hides(name) }); try++ {
			name = prefixed(prefix, plain, try)
		}
		if name != plain && plain != "init" && p.rank(n, s) == 0 {
			p.Warn(fmt.Sprintf("your %s is %s in the bundle, because a library needs Go's own %[1]s", plain, name))
		}
		n.chosen[s], taken[name] = name, true
	}
	n.members = p.renameMembers(n)
	return n
}

// rank orders the claims to a name: the user's own, the user's imports, then
// the libraries' imports and their declarations.
func (p *program) rank(n *names, s symbol) int {
	switch users := n.uses[s][0].pkg == p.main(); {
	case users && s.object != nil:
		return 0
	case users:
		return 1
	case s.object == nil:
		return 2
	}
	return 3
}

func (n *names) note(s symbol, u use) {
	if n.uses[s] == nil {
		n.order = append(n.order, s)
	}
	n.uses[s] = append(n.uses[s], u)
}

// findUses notes the symbols that u refers to, and reserves the builtins.
func (p *program) findUses(u *unit, n *names, taken map[string]bool) {
	ast.Inspect(u.node, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			id, _ := node.X.(*ast.Ident)
			qualifier, ok := p.info.Uses[id].(*types.PkgName)
			if !ok {
				return true
			} else if p.isBundled(qualifier.Imported()) {
				n.note(symbol{object: p.info.Uses[node.Sel]}, use{node: node, pkg: u.pkg})
			} else {
				n.note(symbol{path: qualifier.Imported().Path(), alias: id.Name}, use{node: id, pkg: u.pkg})
			}
			return false
		case *ast.Ident:
			switch object := p.info.Uses[node]; {
			case object == nil:
			case object.Parent() == types.Universe:
				taken[node.Name] = true
			case !isGlobal(object):
			case p.isBundled(object.Pkg()):
				n.note(symbol{object: object}, use{node: node, pkg: u.pkg})
			default:
				n.note(symbol{path: object.Pkg().Path(), alias: object.Pkg().Name()}, use{node, u.pkg, "." + node.Name})
			}
		}
		return true
	})
}

// findUsesInTypes is findUses for the types that u's variables will be declared with.
func (p *program) findUsesInTypes(u *unit, n *names, taken map[string]bool) {
	for _, variable := range u.objects {
		rest, _ := p.spell(variable, func(s symbol) string {
			n.note(s, use{pkg: u.pkg})
			return ""
		})
		for _, name := range identifiers.FindAllString(rest, -1) {
			taken[name] = taken[name] || types.Universe.Lookup(name) != nil
		}
	}
}

// of returns the new name of a declared object.
func (n *names) of(object types.Object) string { return cmp.Or(n.chosen[symbol{object: object}], "_") }

// isGlobal reports whether an object is in its package's scope.
func isGlobal(object types.Object) bool {
	return object.Pkg() != nil && object.Pkg().Scope().Lookup(object.Name()) == object
}

// hides reports whether a local declaration would capture name at this use.
func (u use) hides(name string) bool {
	if u.node == nil {
		return false
	}
	pos, scopes := u.node.Pos(), u.pkg.localScopes
	next := sort.Search(len(scopes), func(i int) bool { return scopes[i].Pos() > pos })
	if next == 0 || !scopes[next-1].Contains(pos) {
		return false
	}
	global := u.pkg.Scope()
	scope, _ := scopes[next-1].Innermost(pos).LookupParent(name, pos)
	isFile := scope != nil && scope.Parent() == global
	return scope != nil && scope != types.Universe && scope != global && !isFile
}

// outermostLocalScopes returns the scopes directly inside a package's files, in the order
// of their source. Scope.Innermost would try each of them in turn.
func outermostLocalScopes(q *types.Package) (scopes []*types.Scope) {
	for fileScope := range q.Scope().Children() {
		scopes = slices.AppendSeq(scopes, fileScope.Children())
	}
	slices.SortFunc(scopes, func(a, b *types.Scope) int { return cmp.Compare(a.Pos(), b.Pos()) })
	return scopes
}

// prefixed keeps a name exported or not, which matters to reflection if it names
// an embedded field.
func prefixed(prefix, name string, try int) string {
	if token.IsExported(name) {
		prefix = capitalized(prefix)
	}
	name = prefix + capitalized(name)
	if try > 1 {
		name += strconv.Itoa(try)
	}
	return name
}

func capitalized(name string) string {
	first := []rune(name)[0]
	return strings.ToUpper(string(first)) + name[len(string(first)):]
}
