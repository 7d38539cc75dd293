package bundle

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// Go initialises a library wholly, variables and then init functions, before the
// packages that import it. In one file it would take all variables first, and old
// compilers even copy a variable's first value past a call that changes it. So if a
// library does any work at start-up, every computed variable is declared bare, and one
// init function assigns them all and calls the other init functions, in Go's order.

// planStartUp decides which variables are assigned in that function.
func (p *program) planStartUp() error {
	isComputed := func(u *unit) bool { return slices.ContainsFunc(u.initializers(), p.isComputed) }
	working := map[*pkg]bool{}
	for _, u := range keptUnits(p.libraries()...) {
		if u.isFunc("init") || isComputed(u) {
			working[u.pkg] = true
			p.startOrder = p.packages
		}
	}
	if len(working) > 1 {
		if err := p.findStartOrder(); err != nil {
			return err
		}
	}
	for _, u := range keptUnits(p.packages...) {
		u.assignedLater = len(working) > 0 && isComputed(u)
		if !u.assignedLater || u.node.(*ast.ValueSpec).Type != nil {
			continue
		}
		for _, variable := range u.objects {
			if _, ok := p.spell(variable, func(symbol) string { return "" }); ok {
				continue
			}
			for _, object := range p.references(u.node) {
				if p.units[object] != nil {
					return p.errorAt(variable.Pos(), "%s has the type %s, which the bundle cannot name; declare it with an interface type", variable.Name(), variable.Type())
				}
			}
			u.assignedLater = false // it depends only on the standard library, which starts first
		}
	}
	return nil
}

var (
	qualifiedName = regexp.MustCompile("\x00([^\x00]*)\x00\\.(" + identifiers.String() + ")")
	identifiers   = regexp.MustCompile(`[\pL\pN_]+`)
)

// spell writes a variable's type, with the names that nameOf gives. It fails on a type that
// the standard library does not export.
func (p *program) spell(variable types.Object, nameOf func(symbol) string) (text string, ok bool) {
	if variable.Name() == "_" {
		return "struct{}", true
	}
	ok = true
	marked := types.TypeString(variable.Type(), func(q *types.Package) string { return "\x00" + q.Path() + "\x00" })
	text = qualifiedName.ReplaceAllStringFunc(withoutAny(marked), func(match string) string {
		parts := qualifiedName.FindStringSubmatch(match)
		switch q, name := p.imported[parts[1]], parts[2]; {
		case p.isBundled(q):
			return nameOf(symbol{object: q.Scope().Lookup(name)})
		case q != nil && token.IsExported(name):
			return nameOf(symbol{path: q.Path(), alias: q.Name()}) + "." + name
		}
		ok = false
		return ""
	})
	return text, ok
}

// typeWords matches the words of a marked type: struct tags, qualified names and other names.
var typeWords = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|` + qualifiedName.String() + "|" + identifiers.String())

// withoutAny writes the predeclared any as interface{}, which Go before 1.18 knows too.
func withoutAny(marked string) string {
	for _, word := range slices.Backward(typeWords.FindAllStringIndex(marked, -1)) {
		start, end := word[0], word[1]
		rest := marked[end:]
		namesField := strings.HasPrefix(rest, " ") && !strings.HasPrefix(rest, ` "`)
		namesMethod := strings.HasPrefix(rest, "(")
		if marked[start:end] == "any" && !namesField && !namesMethod {
			marked = marked[:start] + "interface{}" + rest
		}
	}
	return marked
}

// bareDeclaration takes the values out of u, whose variables are assigned later.
func (p *program) bareDeclaration(u *unit, n *names) edit {
	spec := u.node.(*ast.ValueSpec)
	if spec.Type != nil {
		return edit{from: spec.Type.End(), to: spec.End(), text: ""}
	}
	var specs []string
	for _, variable := range u.objects {
		typeName, _ := p.spell(variable, func(s symbol) string { return n.chosen[s] })
		specs = append(specs, n.of(variable)+" "+typeName)
	}
	if u.decl.(*ast.GenDecl).Lparen.IsValid() {
		return edit{from: spec.Pos(), to: spec.End(), text: strings.Join(specs, "; ")}
	}
	return edit{from: spec.Pos(), to: spec.End(), text: strings.Join(specs, "; var ")}
}

func (p *program) printStartUp(d *draft, n *names, edits []edit) {
	d.write("\n// ---- start-up, in the order of the packages ----\n\nfunc init() {\n")
	for _, q := range p.startOrder {
		for _, step := range q.initOrder {
			if !p.units[step.Lhs[0]].assignedLater {
				continue
			}
			var variables []string
			for _, variable := range step.Lhs {
				variables = append(variables, n.of(variable))
			}
			f := p.units[step.Lhs[0]].file
			d.add(span{pos: step.Rhs.Pos()}, strings.Join(variables, ", ")+" = ")
			d.copy(f, step.Rhs.Pos(), step.Rhs.End(), edits)
			d.write("\n")
		}
		for _, u := range keptUnits(q) {
			if u.isFunc("init") {
				d.write(n.of(u.objects[0]) + "()\n")
			}
		}
	}
	d.write("}\n")
}

// evaluates reports whether evaluating expr comes to a node that matches.
func evaluates(expr ast.Expr, matches func(ast.Node) bool) (found bool) {
	ast.Inspect(expr, func(node ast.Node) bool {
		_, isLater := node.(*ast.FuncLit)
		found = found || matches(node)
		return !found && !isLater
	})
	return found
}

// hasEffect reports whether evaluating expr may do more than give a value.
func (p *program) hasEffect(expr ast.Expr) bool {
	return evaluates(expr, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.UnaryExpr:
			return node.Op == token.ARROW
		case *ast.CallExpr:
			return !p.isHarmless(ast.Unparen(node.Fun))
		}
		return false
	})
}

func (p *program) isHarmless(callee ast.Expr) bool {
	if p.fullName(callee) == "errors.New" {
		return true
	}
	kind := p.info.Types[callee]
	return kind.IsType() || kind.IsBuiltin() && !slices.Contains([]string{"copy", "append"}, types.ExprString(callee))
}

// isComputed reports whether expr must be worked out when the program starts.
func (p *program) isComputed(expr ast.Expr) bool {
	return p.hasEffect(expr) || evaluates(expr, func(node ast.Node) bool {
		e, ok := node.(ast.Expr)
		if !ok || p.info.TypeOf(e) == nil {
			return false
		}
		_, isMap := p.info.TypeOf(e).Underlying().(*types.Map)
		call, isCall := e.(*ast.CallExpr)
		runsBuiltin := isCall && p.info.Types[call.Fun].IsBuiltin() && p.info.Types[call].Value == nil
		return isMap || p.isVariable(node) || runsBuiltin
	})
}

func (p *program) isVariable(node ast.Node) bool {
	id, _ := node.(*ast.Ident)
	variable, ok := p.info.Uses[id].(*types.Var)
	return ok && !variable.IsField()
}
