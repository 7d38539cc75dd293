package bundle

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// separateVariables gives each iteration of l its own variables, on any Go.
func (p *program) separateVariables(l loop, taken nameSet) ([]edit, error) {
	for _, id := range l.variables {
		if header, _ := p.accessesOf(id, l); header.isAliased() {
			return p.moveHeaderIntoBody(l, taken), p.refuseGoto(l)
		}
	}
	return p.copyVariables(l, taken), nil
}

// moveHeaderIntoBody lets the post statement and the condition of a three-clause loop work
// on the iteration's own variables:
//
//	{ i := 0; iLast := &i; for started := 0; ; started = 1 {
//		i := *iLast; iLast = &i; if started == 1 { POST }; if !(CONDITION) { break }; { … } } }
func (p *program) moveHeaderIntoBody(l loop, taken nameSet) []edit {
	clauses := l.Stmt.(*ast.ForStmt)
	var pointers, copies string
	for _, id := range l.variables {
		last := taken.fresh(id.Name + "Last")
		pointers += fmt.Sprintf("; %s := &%s", last, id.Name)
		copies += fmt.Sprintf("%[2]s := *%[1]s; %[1]s = &%[2]s; ", last, id.Name)
	}
	header := edit{from: l.start(), to: l.body.Lbrace}
	header.add("{ ", clauses.Init)
	if clauses.Post == nil {
		header.add(pointers+"; "+l.keyword()+"{ "+copies, nil)
	} else {
		started := taken.fresh("started") // a number, as the program may have redeclared true and false
		header.add(fmt.Sprintf("%s; %s%[3]s := 0; ; %[3]s = 1 { ", pointers, l.keyword(), started), nil)
		header.add(copies+"if "+started+" == 1 { ", clauses.Post)
		header.add(" }; ", nil)
	}
	if clauses.Cond != nil {
		header.add("if !(", clauses.Cond)
		header.add(") { break }; ", nil)
	}
	return []edit{header, replaceToken(l.body.Rbrace, token.RBRACE, "} } }")}
}

// copyVariables starts l's body with a copy of each variable that needs one:
//
//	for _, v := range list { v := v; … }
//
// The next iteration of a three-clause loop starts from the value that the last one left.
// So if the body may change the copy, it is stored back before each continue and at the end:
//
//	for i := 0; i < n; i++ { iLoop := &i; i := i; iCopy := &i; …; *iLoop = *iCopy }
func (p *program) copyVariables(l loop, taken nameSet) []edit {
	var copies, stores []string
	isRedeclared := false
	for _, id := range l.variables {
		_, body := p.accessesOf(id, l)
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

// continues finds the continue statements that start l's next iteration.
func (l loop) continues() (found []token.Pos) {
	ast.PreorderStack(l.body, nil, func(node ast.Node, stack []ast.Node) bool {
		branch, ok := node.(*ast.BranchStmt)
		if !ok || branch.Tok != token.CONTINUE {
			return !is[*ast.FuncLit](node) // which has labels of its own
		}
		inInnerLoop := slices.ContainsFunc(stack, is[*ast.ForStmt]) || slices.ContainsFunc(stack, is[*ast.RangeStmt])
		isImplied := branch.Label == nil && !inInnerLoop
		isNamed := l.isNamedBy(branch)
		if isImplied || isNamed {
			found = append(found, branch.Pos())
		}
		return true
	})
	return found
}
