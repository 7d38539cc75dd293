package bundle

import (
	"errors"
	"go/ast"
	"go/token"
	"go/version"
	"strconv"
)

// Since Go 1.22 each iteration of a loop has its own variables; before, all shared them.
// Only a closure or a pointer can tell the difference. Where there is one, the loop is
// rewritten into a form that has the source's meaning under both rules.
const perIterationSince = "go1.22"

// A loop is a for statement, with the variables that it declares.
type loop struct {
	ast.Stmt
	labeled   *ast.LabeledStmt // nil if it has no label
	root      ast.Node         // the declaration that it is in
	body      *ast.BlockStmt
	variables []*ast.Ident
}

// rewriteLoops returns the edits that keep the meaning of every loop, on the judge's Go
// and on each later one.
func (p *program) rewriteLoops(n *names) (edits []edit, err error) {
	global := map[string]bool{}
	for _, name := range n.chosen {
		global[name] = true
	}
	var refusals []error
	for _, u := range keptUnits(p.packages...) {
		rewrite := p.separateVariables
		if version.Compare(u.goVersion(), perIterationSince) < 0 {
			rewrite = p.shareVariables
		} else if !p.isBefore(perIterationSince) {
			continue
		}
		taken := nameSet{global, namesIn(u.node)}
		for _, l := range loopsIn(u.node) {
			more, err := rewrite(l, taken)
			edits = append(edits, more...)
			refusals = append(refusals, err)
		}
	}
	return edits, errors.Join(refusals...)
}

// goVersion is the language version that u has in its own package.
func (u *unit) goVersion() string {
	switch module := u.pkg.module; {
	case u.file.GoVersion != "":
		return u.file.GoVersion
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
		l.labeled, _ = stack[len(stack)-1].(*ast.LabeledStmt)
		l.root = root
		loops = append(loops, l)
		return true
	})
	return loops
}

func (l loop) isNamedBy(branch *ast.BranchStmt) bool {
	return l.labeled != nil && branch.Label != nil && branch.Label.Name == l.labeled.Label.Name
}

// start is where l begins, with its label.
func (l loop) start() token.Pos {
	if l.labeled != nil {
		return l.labeled.Pos()
	}
	return l.Pos()
}

// keyword is l's "for", after its label if it has one.
func (l loop) keyword() string {
	if l.labeled != nil {
		return l.labeled.Label.Name + ": for "
	}
	return "for "
}

// refuseGoto fails if a goto leads to l, which then cannot move into a block.
func (p *program) refuseGoto(l loop) error {
	if l.labeled == nil {
		return nil
	}
	label := p.info.Defs[l.labeled.Label]
	for node := range ast.Preorder(l.root) {
		branch, ok := node.(*ast.BranchStmt)
		if ok && branch.Tok == token.GOTO && p.info.Uses[branch.Label] == label {
			return p.errorAt(branch.Pos(), "the loop at %s must move into a block to keep the meaning of its variables, and goto cannot jump into one; give the goto a label of its own", label.Name())
		}
	}
	return nil
}

// A nameSet holds the names that a new local variable must avoid.
type nameSet struct {
	global map[string]bool // of the whole bundle
	local  map[string]bool // of one unit
}

func namesIn(root ast.Node) map[string]bool {
	found := map[string]bool{}
	for node := range ast.Preorder(root) {
		if id, ok := node.(*ast.Ident); ok {
			found[id.Name] = true
		}
	}
	return found
}

// fresh reserves and returns base, with a number after it if base is taken.
func (taken nameSet) fresh(base string) string {
	name := base
	for try := 2; taken.global[name] || taken.local[name]; try++ {
		name = base + strconv.Itoa(try)
	}
	taken.local[name] = true
	return name
}
