package bundle

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"sort"
)

// An edit replaces a stretch of source. Working on the text, not on the syntax
// tree, keeps comments and layout as their authors left them.
type edit struct {
	from, to token.Pos
	text     string
	parts    []part // follow text
}

// A part is some new text, and then a node from inside the replaced stretch, or nil.
type part struct {
	text string
	node ast.Node
}

func (e *edit) add(text string, node ast.Node) { e.parts = append(e.parts, part{text, node}) }

func replaceToken(pos token.Pos, old token.Token, text string) edit {
	return edit{from: pos, to: pos + token.Pos(len(old.String())), text: text}
}

// sortedEdits joins lists in the order of the source, with an outer edit before those inside it.
func sortedEdits(lists ...[]edit) []edit {
	edits := slices.Concat(lists...)
	slices.SortFunc(edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(b.to, a.to)) })
	return edits
}

func editsStartingIn(sorted []edit, from, to token.Pos) []edit {
	first := sort.Search(len(sorted), func(i int) bool { return sorted[i].from >= from })
	end := sort.Search(len(sorted), func(i int) bool { return sorted[i].from >= to })
	return sorted[first:end]
}

// copy adds a stretch of f, with those of the sorted edits that lie in it. Of two that
// overlap, the outer one counts.
func (d *draft) copy(f *file, from, to token.Pos, sorted []edit) {
	copyUpTo := func(end token.Pos) {
		text := f.text[from-f.FileStart : end-f.FileStart]
		d.add(span{pos: from, verbatim: true}, string(text))
	}
	for _, e := range editsStartingIn(sorted, from, to) {
		if e.from < from || e.to > to {
			continue
		}
		copyUpTo(e.from)
		standIn := span{pos: e.from}
		d.add(standIn, e.text)
		for _, part := range e.parts {
			d.add(standIn, part.text)
			if part.node != nil {
				d.copy(f, part.node.Pos(), part.node.End(), sorted)
			}
		}
		from = e.to
	}
	copyUpTo(to)
}
