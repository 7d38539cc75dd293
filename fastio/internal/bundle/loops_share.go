package bundle

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// shareVariables makes all iterations of l share its variables, on any Go, by declaring
// them in a block around it.
func (p *program) shareVariables(l loop, taken nameSet) ([]edit, error) {
	isAliased := func(id *ast.Ident) bool {
		header, body := p.accessesOf(id, l)
		return header.isAliased() || body.isAliased()
	}
	if !slices.ContainsFunc(l.variables, isAliased) {
		return nil, nil
	}
	if err := p.refuseGoto(l); err != nil {
		return nil, err
	}
	if clauses, ok := l.Stmt.(*ast.ForStmt); ok {
		return shareClauseVariables(l, clauses), nil
	}
	return p.shareRangeVariables(l, taken)
}

// shareClauseVariables moves the init statement in front of the loop:
//
//	{ i := 0; for ; i < n; i++ { … } }
func shareClauseVariables(l loop, clauses *ast.ForStmt) []edit {
	header := edit{from: l.start(), to: clauses.Init.End()}
	header.add("{ ", clauses.Init)
	header.add("; "+l.keyword(), nil)
	return []edit{header, replaceToken(l.body.Rbrace, token.RBRACE, "} }")}
}

// shareRangeVariables declares the variables by an outer loop that runs at most once,
// because the bundle may be unable to name their types:
//
//	{ items := list; for i, v := range items { for i, v = range items { … }; break } }
//
// An array is not evaluated if only its indices are wanted, so it takes another form:
//
//	{ i := 0; for i = range array { … } }
func (p *program) shareRangeVariables(l loop, taken nameSet) ([]edit, error) {
	clause := l.Stmt.(*ast.RangeStmt)
	operand := p.info.TypeOf(clause.X)
	key := types.ExprString(clause.Key)
	variables := key
	if clause.Value != nil {
		variables += ", " + types.ExprString(clause.Value)
	}
	wantsIndices := clause.Value == nil && mayBeArray(operand)
	hidesOperand := wantsIndices && namesIn(clause.X)[key]
	rangesOnce := mayBe[*types.Chan](operand) || mayBe[*types.Signature](operand)
	if hidesOperand || rangesOnce {
		return nil, p.errorAt(l.Pos(), "all iterations share %s in this source, but since %s each has its own; declare it before the loop, and range with =", variables, perIterationSince)
	}

	header := edit{from: l.start(), to: l.body.Lbrace}
	if wantsIndices {
		header.add(fmt.Sprintf("{ %s := 0; %s%[1]s = range ", key, l.keyword()), clause.X)
		return []edit{header, replaceToken(l.body.Rbrace, token.RBRACE, "} }")}, nil
	}
	items := taken.fresh("items")
	header.add("{ "+items+" := ", clause.X)
	header.add(fmt.Sprintf("; for %s := range %s { %s%[1]s = range %[2]s ", variables, items, l.keyword()), nil)
	return []edit{header, replaceToken(l.body.Rbrace, token.RBRACE, "}; break } }")}, nil
}
