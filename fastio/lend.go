package fastio

import (
	"io"

	"github.com/nimsum/nimsum/internal/private"
	"github.com/nimsum/nimsum/internal/stream"
)

// privateLender is how package judge gets a Scanner's lender.
type privateLender = private.Part[stream.Lender]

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
	l.lineStart, l.lineEnd, l.runeEnd, l.nextCR = none, none, none, none
	l.origin, l.srcErr = rest.Place, rest.Err
}
