package fastio

import (
	"io"

	"github.com/nimsum/nimsum/internal/stream"
)

// Lend passes read the text that s has buffered and the reader that follows it. Then s
// goes on from the text that read gives back. Lend serves package judge, and the type
// of that text is internal.
func (s *Scanner) Lend(read func(in stream.Unread, source io.Reader) stream.Unread) {
	s.origin.Advance(s.buf[margin:s.pos])
	rest := read(stream.Unread{Place: s.origin, Text: s.Buffered(), Err: s.srcErr}, s.src)

	if size := margin + len(rest.Text) + margin; size > len(s.buf) {
		s.buf = make([]byte, size)
	}
	s.pos, s.mark = margin, margin
	s.end = margin + copy(s.buf[margin:], rest.Text)
	s.buf[s.end] = 0
	s.lineStart, s.lineEnd, s.runeEnd, s.nextCR = none, none, none, none
	s.origin, s.srcErr = rest.Place, rest.Err
}
