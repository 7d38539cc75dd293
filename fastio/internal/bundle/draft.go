package bundle

import (
	"go/token"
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
	verbatim bool      // whether it is a copy of the source at pos, or only stands in for it
}

// add appends text, and sets the offset of its span.
func (d *draft) add(s span, text string) {
	s.offset = len(d.text)
	d.spans = append(d.spans, s)
	d.text = append(d.text, text...)
}

func (d *draft) write(text string) { d.add(span{}, text) }

// origin returns where the byte at offset came from, or NoPos.
func (d *draft) origin(offset int) token.Pos {
	next := sort.Search(len(d.spans), func(i int) bool { return d.spans[i].offset > offset })
	s := d.spans[next-1]
	if !s.verbatim {
		return s.pos
	}
	return s.pos + token.Pos(offset-s.offset)
}
