package bundle

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"sort"
)

// A draft is the one file before gofmt. It knows where each of its parts came from.
type draft struct {
	text  []byte
	spans []span
}

// A span is a stretch of a draft with one origin.
type span struct {
	offset   int       // where it starts in the draft
	pos      token.Pos // where it came from, or NoPos for the bundle's own text
	isUsers  bool      // whether pos is in the main package
	verbatim bool      // whether it is a copy of the source at pos, or only stands in for it
}

// add appends text, and sets the offset of its span.
func (d *draft) add(s span, text string) {
	s.offset = len(d.text)
	d.spans = append(d.spans, s)
	d.text = append(d.text, text...)
}

func (d *draft) write(text string) { d.add(span{}, text) }

func (d *draft) spanAt(offset int) span {
	next := sort.Search(len(d.spans), func(i int) bool { return d.spans[i].offset > offset })
	return d.spans[next-1]
}

// origin returns where the byte at offset came from, or NoPos.
func (d *draft) origin(offset int) token.Pos {
	s := d.spanAt(offset)
	if !s.verbatim {
		return s.pos
	}
	return s.pos + token.Pos(offset-s.offset)
}

// usersOrigin is origin for the main package, and NoPos for the rest.
func (d *draft) usersOrigin(offset int) token.Pos {
	if !d.spanAt(offset).isUsers {
		return token.NoPos
	}
	return d.origin(offset)
}

// originOfFormatted is origin for a position in formatted, which is the draft after gofmt.
// gofmt keeps names and literals in order, so it goes by the first one at or after pos.
func (d *draft) originOfFormatted(formatted *ast.File, pos token.Pos) token.Pos {
	tree, err := parser.ParseFile(token.NewFileSet(), "", d.text, parser.SkipObjectResolution)
	if err != nil {
		return token.NoPos
	}
	before, after := leaves(tree), leaves(formatted)
	i := slices.IndexFunc(after, func(leaf token.Pos) bool { return leaf >= pos })
	if i < 0 || len(before) != len(after) {
		return token.NoPos
	}
	return d.origin(int(before[i] - tree.FileStart))
}

// leaves returns the positions of a file's names and literals, in order.
func leaves(tree *ast.File) (positions []token.Pos) {
	for node := range ast.Preorder(tree) {
		if is[*ast.Ident](node) || is[*ast.BasicLit](node) {
			positions = append(positions, node.Pos())
		}
	}
	slices.Sort(positions)
	return positions
}
