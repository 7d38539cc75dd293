package bundle

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/version"
	"slices"
	"strconv"
	"strings"
)

// Since Go 1.22 each iteration of a loop has its own variables; before, all shared them.
// Only a closure or a pointer can tell the difference. Where there is one, the bundle
// for an older judge starts the loop's body with a copy:
//
//	for _, v := range list { v := v; … }
//
// The next iteration of a three-clause loop starts from the value that the last one left.
// So if the body may change the copy, it is stored back before each continue and at the end:
//
//	for i := 0; i < n; i++ { iLoop := &i; i := i; iCopy := &i; …; *iLoop = *iCopy }
const perIterationSince = "go1.22"

// A loop is a for statement, with the variables that it declares.
type loop struct {
	ast.Stmt
	label     string
	body      *ast.BlockStmt
	variables []*ast.Ident
}

// copyLoopVariables returns the edits that keep the meaning of every loop, and warns of
// the loops whose meaning it cannot keep.
func (p *program) copyLoopVariables(n *names) (edits []edit) {
	judgeShares := p.isBefore(perIterationSince)
	for u := range keptUnits(p.packages...) {
		sourceShares := version.Compare(u.goVersion(), perIterationSince) < 0
		if sourceShares == judgeShares {
			continue
		}
		taken := namesIn(u, n)
		for _, l := range loopsIn(u.node) {
			if sourceShares {
				p.warnOfLostSharing(l, u.goVersion())
			} else {
				edits = append(edits, p.copyVariables(l, taken)...)
			}
		}
	}
	return edits
}

// goVersion is the language version that u has in its own package.
func (u *unit) goVersion() string {
	for _, f := range u.pkg.files {
		if f.GoVersion != "" && slices.Contains(f.units, u) {
			return f.GoVersion
		}
	}
	switch module := u.pkg.module; {
	case module == nil:
		return perIterationSince
	case module.GoVersion == "":
		return "go1.16" // what the go command assumes
	default:
		return "go" + module.GoVersion
	}
}

func loopsIn(root ast.Node) (loops []loop) {
	ast.PreorderStack(root, nil, func(node ast.Node, stack []ast.Node) bool {
		var l loop
		var declared []ast.Expr
		switch node := node.(type) {
		case *ast.RangeStmt:
			l = loop{Stmt: node, body: node.Body}
			if node.Tok == token.DEFINE {
				declared = []ast.Expr{node.Key, node.Value}
			}
		case *ast.ForStmt:
			l = loop{Stmt: node, body: node.Body}
			if start, ok := node.Init.(*ast.AssignStmt); ok && start.Tok == token.DEFINE {
				declared = start.Lhs
			}
		default:
			return true
		}
		for _, expr := range declared {
			if id, ok := expr.(*ast.Ident); ok && id.Name != "_" {
				l.variables = append(l.variables, id)
			}
		}
		if labeled, ok := stack[len(stack)-1].(*ast.LabeledStmt); ok {
			l.label = labeled.Label.Name
		}
		loops = append(loops, l)
		return true
	})
	return loops
}

func (p *program) warnOfLostSharing(l loop, sourceVersion string) {
	for _, id := range l.variables {
		header, body := p.accessesOf(id, l)
		if header.isAliased() || body.isAliased() {
			p.warnAt(id.Pos(), "all iterations share %s in this %s source, but in %s each has its own; declare it before the loop, or copy it in the body",
				id.Name, sourceVersion, p.Go)
		}
	}
}

// copyVariables gives each iteration of l its own copy of the variables that need one.
func (p *program) copyVariables(l loop, taken nameSet) []edit {
	var copies, stores []string
	isRedeclared := false
	for _, id := range l.variables {
		header, body := p.accessesOf(id, l)
		if header.isAliased() {
			p.warnAt(id.Pos(), "the loop's condition or post statement captures %s or takes its address, and in %s all iterations share it; move that into the body",
				id.Name, p.Go)
			continue
		}
		if !body.isAliased() {
			continue
		}
		if p.info.Scopes[l.body].Lookup(id.Name) != nil {
			isRedeclared = true
		}
		if is[*ast.RangeStmt](l.Stmt) || !body.mayChange() {
			copies = append(copies, id.Name+" := "+id.Name)
			continue
		}
		shared := taken.fresh(id.Name + "Loop")
		own := taken.fresh(id.Name + "Copy")
		copies = append(copies, shared+" := &"+id.Name, id.Name+" := "+id.Name, own+" := &"+id.Name)
		stores = append(stores, fmt.Sprintf("*%s = *%s", shared, own))
	}
	if len(copies) == 0 {
		return nil
	}

	var edits []edit
	opening := "{ " + strings.Join(copies, "; ") + ";"
	closing := "}"
	if len(stores) > 0 {
		store := strings.Join(stores, "; ")
		closing = "\n" + store + "\n}"
		for _, pos := range l.continues() {
			edits = append(edits, replaceToken(pos, token.CONTINUE, store+"; continue"))
		}
	}
	if isRedeclared { // the body needs a block of its own
		opening += " {"
		closing = "}" + closing
	}
	return append(edits, replaceToken(l.body.Lbrace, token.LBRACE, opening), replaceToken(l.body.Rbrace, token.RBRACE, closing))
}

func replaceToken(pos token.Pos, old token.Token, text string) edit {
	return edit{pos, pos + token.Pos(len(old.String())), text}
}

// continues finds the continue statements that start l's next iteration.
func (l loop) continues() (found []token.Pos) {
	ast.PreorderStack(l.body, nil, func(node ast.Node, stack []ast.Node) bool {
		branch, ok := node.(*ast.BranchStmt)
		if !ok || branch.Tok != token.CONTINUE {
			return !is[*ast.FuncLit](node) // which has labels of its own
		}
		inInnerLoop := slices.ContainsFunc(stack, is[*ast.ForStmt]) || slices.ContainsFunc(stack, is[*ast.RangeStmt])
		isImplied := branch.Label == nil && !inInnerLoop
		isNamed := branch.Label != nil && branch.Label.Name == l.label
		if isImplied || isNamed {
			found = append(found, branch.Pos())
		}
		return true
	})
	return found
}

// A nameSet holds the names that a new local variable must avoid.
type nameSet map[string]bool

// namesIn returns every name that u may use in the bundle.
func namesIn(u *unit, n *names) nameSet {
	taken := nameSet{}
	for _, name := range n.chosen {
		taken[name] = true
	}
	for node := range ast.Preorder(u.node) {
		if id, ok := node.(*ast.Ident); ok {
			taken[id.Name] = true
		}
	}
	return taken
}

// fresh reserves and returns base, with a number after it if base is taken.
func (taken nameSet) fresh(base string) string {
	name := base
	for try := 2; taken[name]; try++ {
		name = base + strconv.Itoa(try)
	}
	taken[name] = true
	return name
}
