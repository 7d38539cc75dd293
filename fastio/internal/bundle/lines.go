package bundle

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
	"unicode"
)

// bundleName is what a stack trace calls the lines that are not the user's.
const bundleName = "bundle.go"

// format runs gofmt, and adds //line directives, so that a panic or a compile error names
// the user's own file and line.
func (p *program) format(d *draft) ([]byte, error) {
	tidy, err := format.Source(d.text)
	if err != nil {
		return nil, err
	}
	// gofmt moves statements, and keeps their order.
	before, beforeFile := statements(d.text)
	after, afterFile := statements(tidy)
	lines := bytes.SplitAfter(tidy, []byte("\n"))
	name, shift := bundleName, 0 // as of the latest directive
	for i, node := range after {
		at := afterFile.Position(node.Pos())
		if len(bytes.TrimSpace(lines[at.Line-1][:at.Column-1])) > 0 {
			continue
		}
		wantName, wantShift := bundleName, 0
		pos := d.origin(beforeFile.Offset(before[i].Pos()))
		if pos >= p.main().files[0].FileStart { // the user's files are parsed last
			from := p.fset.Position(pos)
			wantName, wantShift = strings.Map(printable, filepath.Base(from.Filename)), from.Line-at.Line
		}
		if wantName == name && wantShift == shift {
			continue
		}
		line, gap := at.Line, ""
		if doc := docOf(node); doc != nil { // stand clear of it, or gofmt would move the directive
			line, gap = afterFile.Line(doc.Pos()), "\n"
		}
		name, shift = wantName, wantShift
		directive := fmt.Sprintf("//line %s:%d\n", name, max(1, line+shift-len(gap)))
		if name == bundleName && shift == 0 {
			directive = ownLine
		}
		lines[line-1] = append([]byte(directive+gap), lines[line-1]...)
	}
	if tidy, err = format.Source(bytes.Join(lines, nil)); err != nil {
		return nil, err
	}
	// The directives have moved the lines that are to keep their true numbers.
	lines = bytes.SplitAfter(tidy, []byte("\n"))
	for i, line := range lines {
		if string(line) == ownLine {
			lines[i] = fmt.Appendf(nil, "//line %s:%d\n", bundleName, i+2)
		}
	}
	return bytes.Join(lines, nil), nil
}

// ownLine holds the place of a directive that gives lines their true numbers again.
const ownLine = "//line " + bundleName + ":987654321\n"

func printable(r rune) rune {
	if !unicode.IsPrint(r) || r == ':' {
		return '_'
	}
	return r
}

// statements lists the declarations and statements of a source that gofmt has accepted.
func statements(source []byte) (nodes []ast.Node, file *token.File) {
	fset := token.NewFileSet()
	tree, _ := parser.ParseFile(fset, "", source, parser.ParseComments|parser.SkipObjectResolution)
	for node := range ast.Preorder(tree) {
		if is[ast.Decl](node) || is[*ast.ValueSpec](node) || is[ast.Stmt](node) && !is[*ast.EmptyStmt](node) {
			nodes = append(nodes, node)
		}
	}
	return nodes, fset.File(tree.Pos())
}

func docOf(node ast.Node) *ast.CommentGroup {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Doc
	case *ast.GenDecl:
		return node.Doc
	}
	return nil
}
