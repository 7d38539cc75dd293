package bundle

import (
	"bytes"
	"strings"
)

// noComments is a directive for a file of the main package: the bundle leaves out the
// comments from there to the file's end.
const noComments = "//onefile:no-comments"

// withoutComments removes all of a file's comments, or else those that noComments asks for.
// It keeps Go's directives.
func withoutComments(f *file, all bool) (edits []edit) {
	for _, group := range f.Comments {
		for _, comment := range group.List {
			all = all || comment.Text == noComments
			e := edit{from: comment.Pos(), to: comment.End(), text: " "}
			before, after := bytes.TrimRight(f.text[:e.from-f.FileStart], " \t"), f.text[e.to-f.FileStart:]
			switch {
			case !all || strings.HasPrefix(comment.Text, "//go:"):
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
