package bundle

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/format"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// An edit replaces a stretch of source. Working on the text, not on the syntax
// tree, keeps comments and layout as their authors left them.
type edit struct {
	from, to token.Pos
	text     string
}

// roomy is the size above which a file makes do without the libraries' comments.
const roomy = 50_000

// print writes the one file. A large one leaves out the libraries' comments, which
// can be read at the source that its header names.
func (p *program) print(n *names) ([]byte, error) {
	edits := p.renamings(n)
	if !p.NoComments {
		if source, err := p.printEdited(n, edits); len(source) <= roomy {
			return source, err
		}
	}
	for _, library := range p.libraries() {
		for _, f := range library.files {
			edits = append(edits, withoutComments(f)...)
		}
	}
	return p.printEdited(n, edits)
}

// printOrder returns a library's files, FirstFiles first.
func (p *program) printOrder(library *pkg) []*file {
	place := func(f *file) uint {
		return uint(slices.Index(p.FirstFiles, filepath.Base(p.fset.File(f.Pos()).Name())))
	}
	return slices.SortedStableFunc(slices.Values(library.files), func(a, b *file) int { return cmp.Compare(place(a), place(b)) })
}

// printEdited writes a header, the imports, the user's code and the libraries.
func (p *program) printEdited(n *names, edits []edit) ([]byte, error) {
	late := p.lateDeclarations()
	var out, tail bytes.Buffer
	p.printHeader(&out)
	p.printImports(&out, n)
	for _, f := range p.main().files {
		dropped := p.droppings(f)
		for _, decl := range f.Decls {
			if late[decl] {
				from, to := extent(decl)
				fmt.Fprintf(&tail, "\n%s\n", p.edited(f, from, to, slices.Concat(edits, dropped)))
				dropped = append(dropped, edit{from, to, ""})
			}
		}
		fmt.Fprintf(&out, "\n%s\n", p.edited(f, f.FileStart, f.FileEnd, slices.Concat(edits, dropped)))
	}
	libraries := p.usedLibraries()
	if p.FirstFiles != nil {
		slices.Reverse(libraries)
	}
	for _, library := range libraries {
		fmt.Fprintf(&out, "\n// ---- %s ----\n", library.Path())
		for _, f := range p.printOrder(library) {
			if slices.ContainsFunc(f.units, func(u *unit) bool { return u.kept }) {
				fmt.Fprintf(&out, "\n%s\n", p.edited(f, f.Package, f.FileEnd, slices.Concat(edits, p.droppings(f))))
			}
		}
		for u := range keptUnits(library) {
			if u.isFunc("init") {
				fmt.Fprintf(&out, "\nvar _ = func() struct{} { %s(); return struct{}{} }()\n", n.chosen[symbol{object: u.objects[0]}])
			}
		}
	}
	if tail.Len() > 0 {
		fmt.Fprintf(&out, "\n// ---- main's variables, which must be set after the libraries' ----\n%s", &tail)
	}
	return format.Source(out.Bytes())
}

func (p *program) usedLibraries() []*pkg {
	return slices.DeleteFunc(slices.Clone(p.libraries()), func(q *pkg) bool { return len(slices.Collect(keptUnits(q))) == 0 })
}

func (p *program) printHeader(out *bytes.Buffer) {
	modules := map[string]string{}
	for _, library := range p.usedLibraries() {
		modules[library.module.Path] = licence(library.module.Dir)
	}
	if len(modules) > 0 {
		fmt.Fprintln(out, "// Bundled by onefile, with code from:")
		for _, path := range slices.Sorted(maps.Keys(modules)) {
			fmt.Fprintf(out, "//   - %s (%s)\n", path, modules[path])
		}
	}
	fmt.Fprintln(out, "\npackage main")
}

// licence quotes the first line of a module's licence, which usually names it.
func licence(dir string) string {
	for _, pattern := range []string{"LICEN[CS]E*", "COPYING*"} {
		if found, _ := filepath.Glob(filepath.Join(dir, pattern)); len(found) > 0 {
			text, _ := os.ReadFile(found[0])
			line, _, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff")), "\n")
			return fmt.Sprintf("licence: %.80q", strings.TrimSpace(line))
		}
	}
	return "no licence file"
}

func (p *program) printImports(out *bytes.Buffer, n *names) {
	var lines []string
	for _, s := range n.order {
		if name := n.chosen[s]; s.object == nil && name == p.imported[s.path].Name() {
			lines = append(lines, fmt.Sprintf("%q", s.path))
		} else if s.object == nil {
			lines = append(lines, fmt.Sprintf("%s %q", name, s.path))
		}
	}
	for _, q := range p.packages {
		for _, f := range q.files {
			for _, spec := range f.Imports {
				if spec.Name != nil && spec.Name.Name == "_" && !p.isBundled(p.info.PkgNameOf(spec).Imported()) {
					lines = append(lines, "_ "+spec.Path.Value)
				}
			}
		}
	}
	if len(lines) > 0 {
		fmt.Fprintf(out, "\nimport (\n%s\n)\n", strings.Join(lines, "\n"))
	}
}

func (p *program) renamings(n *names) (edits []edit) {
	for s, uses := range n.uses {
		for _, u := range uses {
			edits = append(edits, edit{u.node.Pos(), u.node.End(), n.chosen[s] + u.suffix})
		}
	}
	for id, name := range n.members {
		edits = append(edits, edit{id.Pos(), id.End(), name})
	}
	return edits
}

// droppings removes a file's package clause, its build directives, its imports
// and the units that are not kept.
func (p *program) droppings(f *file) []edit {
	var edits []edit
	drop := func(from, to token.Pos) {
		if rest := f.text[to-f.FileStart:]; bytes.HasPrefix(rest, []byte("\n")) || bytes.HasPrefix(bytes.TrimLeft(rest, " "), []byte(";")) {
			to += token.Pos(bytes.IndexAny(rest, "\n;") + 1)
		}
		edits = append(edits, edit{from, to, ""})
	}
	drop(f.Package, f.Name.End())
	for _, group := range f.Comments {
		for _, comment := range group.List {
			if strings.HasPrefix(comment.Text, "//go:build") || strings.HasPrefix(comment.Text, "// +build") || strings.HasPrefix(comment.Text, "//go:generate") {
				drop(comment.Pos(), comment.End())
			}
		}
	}
	for _, decl := range f.Decls {
		if !slices.ContainsFunc(f.units, func(u *unit) bool { return u.decl == decl && u.kept }) {
			drop(extent(decl))
		}
	}
	for _, u := range f.units {
		if !u.kept {
			drop(extent(u.node))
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

// edited returns a stretch of f with the edits that lie in it. Of two that
// overlap, the outer one counts.
func (p *program) edited(f *file, from, to token.Pos, edits []edit) []byte {
	slices.SortFunc(edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(b.to, a.to)) })
	var text []byte
	for _, e := range edits {
		if e.from >= from && e.to <= to && e.from < e.to {
			text = append(append(text, f.text[from-f.FileStart:e.from-f.FileStart]...), e.text...)
			from = e.to
		}
	}
	return bytes.TrimPrefix(append(text, f.text[from-f.FileStart:to-f.FileStart]...), []byte("\ufeff"))
}
