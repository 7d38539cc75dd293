package bundle

import (
	"bytes"
	"go/ast"
	"go/token"
	"slices"
)

// roomy is the size above which a file makes do without the libraries' comments.
const roomy = 50_000

// print returns the one file, before and after gofmt. A large one leaves out the libraries'
// comments, which can be read at the source that its header names.
func (p *program) print(n *names) (d *draft, source []byte, err error) {
	edits, err := p.rewriteLoops(n)
	if err != nil {
		return nil, nil, err
	}
	edits = append(edits, p.renamings(n)...)
	for _, f := range p.main().files {
		edits = append(edits, withoutComments(f, false)...)
	}
	if !p.NoComments {
		d = p.draftEdited(n, edits)
		source, err = p.format(d)
		if len(source) <= roomy {
			return d, source, err
		}
	}
	for _, library := range p.libraries() {
		for _, f := range library.files {
			edits = append(edits, withoutComments(f, true)...)
		}
	}
	d = p.draftEdited(n, edits)
	source, err = p.format(d)
	return d, source, err
}

// draftEdited writes a header, the user's code, and each library before those that it imports.
func (p *program) draftEdited(n *names, edits []edit) *draft {
	edits = sortedEdits(edits)
	d := new(draft)
	addFile := func(f *file, from token.Pos) {
		own := editsStartingIn(edits, f.FileStart, f.FileEnd)
		d.write("\n")
		d.copy(f, from, f.FileEnd, sortedEdits(own, p.droppings(f, n)))
		d.write("\n")
	}
	d.write(p.header(n))
	for _, f := range p.main().files {
		addFile(f, f.FileStart)
	}
	for _, library := range slices.Backward(p.usedLibraries()) {
		d.write("\n// ---- " + library.Name() + " ----\n")
		for _, f := range library.files {
			if slices.ContainsFunc(f.units, func(u *unit) bool { return u.kept }) {
				addFile(f, f.Package)
			}
		}
	}
	if p.startOrder != nil {
		p.printStartUp(d, n, edits)
	}
	return d
}

func (p *program) usedLibraries() []*pkg {
	return slices.DeleteFunc(slices.Clone(p.libraries()), func(q *pkg) bool { return len(keptUnits(q)) == 0 })
}

func (p *program) renamings(n *names) (edits []edit) {
	for s, uses := range n.uses {
		for _, u := range uses {
			if u.node != nil {
				edits = append(edits, edit{from: u.node.Pos(), to: u.node.End(), text: n.chosen[s] + u.suffix})
			}
		}
	}
	for id, name := range n.members {
		edits = append(edits, edit{from: id.Pos(), to: id.End(), text: name})
	}
	return edits
}

// droppings removes a file's package clause, its idle directives, its imports, the units
// that are not kept, the bodies that never run, and the values that are assigned later.
func (p *program) droppings(f *file, n *names) []edit {
	var edits []edit
	drop := func(from, to token.Pos) {
		rest := f.text[to-f.FileStart:]
		endsLine := bytes.HasPrefix(rest, []byte("\n"))
		hasSemicolon := bytes.HasPrefix(bytes.TrimLeft(rest, " "), []byte(";"))
		if endsLine || hasSemicolon {
			to += token.Pos(bytes.IndexAny(rest, "\n;") + 1)
		}
		edits = append(edits, edit{from: from, to: to, text: ""})
	}
	drop(f.Package, f.Name.End())
	for _, comment := range f.idleDirectives {
		edits = append(edits, edit{from: comment.Pos(), to: comment.End(), text: ""})
	}
	isKept := map[ast.Decl]bool{}
	for _, u := range f.units {
		isKept[u.decl] = isKept[u.decl] || u.kept
	}
	for _, decl := range f.Decls {
		if !isKept[decl] {
			drop(extent(decl))
		}
	}
	for _, u := range f.units {
		if !u.kept {
			drop(extent(u.node))
		} else if u.isHollow {
			body := u.node.(*ast.FuncDecl).Body
			edits = append(edits, edit{from: body.Pos(), to: body.End(), text: "{ select {} }"})
		} else if u.assignedLater {
			edits = append(edits, p.bareDeclaration(u, n))
		}
	}
	return edits
}

// extent is where a declaration or a spec lies, with its comments.
func extent(node ast.Node) (from, to token.Pos) {
	from, to = node.Pos(), node.End()
	for inner := range ast.Preorder(node) {
		if comment, ok := inner.(*ast.CommentGroup); ok {
			from, to = min(from, comment.Pos()), max(to, comment.End())
		}
	}
	return from, to
}
