package fastio

import (
	"errors"
	"fmt"
	"io"
	"strconv"
)

// Causes of a ReadError, beside those of packages io and strconv.
var (
	ErrLeftOver = errors.New("input left over")
	ErrTooLong  = errors.New("token or line longer than 64 MiB")
	ErrUTF16    = errors.New("the input is UTF-16; save it as UTF-8")
)

// A ReadError says where and why a read failed.
type ReadError struct {
	Line, Column int    // from 1; columns count bytes
	Token        string // cut short if it is long; empty if no token is at fault
	// Err is strconv.ErrSyntax, strconv.ErrRange, io.ErrUnexpectedEOF, one of
	// this package's errors, the reader's, or one that names a bad count or target.
	Err error

	want string
}

func (e *ReadError) Unwrap() error { return e.Err }

func (e *ReadError) Error() string {
	cause := e.Err.Error()
	switch {
	case e.Err == strconv.ErrSyntax:
		cause = fmt.Sprintf("%q is not %s", e.Token, e.want)
	case e.Err == strconv.ErrRange:
		cause = fmt.Sprintf("%q is out of range for %s", e.Token, e.want)
	case e.Err == io.ErrUnexpectedEOF && e.want != "":
		cause = "the input ends where " + e.want + " should be"
	case e.Token != "":
		cause += ": " + strconv.Quote(e.Token)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, cause)
}

// maxQuoted is the most bytes in a ReadError's Token.
const maxQuoted = 40

// fail records the first error. It blames token, which starts at mark, or
// else the place that reading has reached.
func (s *Scanner) fail(token []byte, cause error, want string) {
	if s.err != nil {
		return
	}
	if token == nil {
		s.mark = s.pos
	}
	e := &ReadError{Err: cause, want: want}
	e.Line, e.Column = s.Position(0)
	if len(token) > maxQuoted {
		const kept = maxQuoted - len("...")
		token = append(token[:kept:kept], "..."...)
	}
	e.Token = string(token)
	s.err, s.srcErr = e, e
	s.pos = s.end // leaves the fast paths nothing to find
	if s.stop != nil {
		s.stop(e)
	}
}
