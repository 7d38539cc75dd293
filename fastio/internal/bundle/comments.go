package bundle

import (
	"bytes"
	"strings"
)

// withoutComments removes a file's comments, but for directives.
func withoutComments(f *file) (edits []edit) {
	for _, group := range f.Comments {
		for _, comment := range group.List {
			e := edit{from: comment.Pos(), to: comment.End(), text: " "}
			before, after := bytes.TrimRight(f.text[:e.from-f.FileStart], " \t"), f.text[e.to-f.FileStart:]
			switch {
			case strings.HasPrefix(comment.Text, "//go:"):
				continue
			case bytes.HasSuffix(before, []byte("\n")) && bytes.HasPrefix(after, []byte("\n")):
				e.to, e.text = e.to+1, "" // the whole line
			case strings.Contains(comment.Text, "\n"):
				e.text = "\n" // which may end a statement
			}
			edits = append(edits, e)
		}
	}
	return edits
}
