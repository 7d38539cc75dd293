package fastio

import (
	"io"

	"github.com/nimsum/nimsum/internal/stream"
)

// LenderOf is how nimsum's main loop borrows a Scanner's input. Other modules have no use for it.
func LenderOf(s *Scanner) stream.Lender { return (*lender)(s) }

// A lender is a Scanner, seen as a stream.Lender.
type lender Scanner

func (l *lender) Lend() (stream.Unread, io.Reader) {
	l.origin.Advance(l.buf[margin:l.pos])
	return stream.Unread{Place: l.origin, Text: l.buf[l.pos:l.end:l.end], Err: l.srcErr}, l.src
}

func (l *lender) TakeBack(rest stream.Unread) {
	if size := margin + len(rest.Text) + margin; size > len(l.buf) {
		l.buf = make([]byte, size)
	}
	l.pos, l.mark = margin, margin
	l.end = margin + copy(l.buf[margin:], rest.Text)
	l.buf[l.end] = 0
	l.lineStart, l.lineEnd, l.spacesEnd = none, none, none
	l.runeEnd, l.nextCR = none, none
	l.origin, l.srcErr = rest.Place, rest.Err
}
