package fastio

import (
	"bytes"
	"io"

	"github.com/nimsum/nimsum/internal/decode"
)

// Line returns the next line, without its LF, CRLF or CR. After another kind of
// read, it returns the rest of that line, less leading white space; if nothing
// else is left there, it returns the following line.
func (s *Scanner) Line() string {
	s.follow()
	skip := 1
	if s.buf[s.pos] != '\n' || s.pos == s.lineStart {
		skip = s.beforeLine()
	}
	s.pos += skip
	s.lineStart = none
	n := s.lineRun(s.pos)
	if n == 0 || s.pos+n == s.end || s.buf[s.pos+n-1] == decode.CtrlZ {
		n = s.oddLine()
	}
	s.mark = s.pos
	s.pos += n // the line end waits for the next read, as it may not all be here
	s.lineEnd = s.pos
	return string(s.buf[s.mark:s.pos])
}

// oddLine measures a line that is empty, has not arrived whole, or may be the last.
func (s *Scanner) oddLine() (n int) {
	if !s.hasLineAt(0) {
		s.fail(nil, io.ErrUnexpectedEOF, "a line")
	}
	for s.err == nil && s.has(n) && !s.endsLine(n) {
		n += s.lineRun(s.pos + n)
		if n > maxToken {
			s.mark = s.pos
			s.fail(s.buf[s.pos:s.end], ErrTooLong, "")
		}
	}
	if s.err == nil && n > 0 && s.endsLine(n-1) { // with a final Ctrl-Z
		n--
	}
	if s.err != nil {
		return 0
	}
	return n
}

// MoreLines reports whether Line has a line to return, even an empty one.
func (s *Scanner) MoreLines() bool { return s.hasLineAt(s.beforeLine()) && s.err == nil }

// MoreOnLine reports whether a token is left on the line of the latest read.
func (s *Scanner) MoreOnLine() bool {
	i := s.spacesOnLine()
	return s.has(i) && !s.endsLine(i) && s.err == nil
}

// beforeLine returns how many bytes come before the text that Line is to return.
func (s *Scanner) beforeLine() int {
	s.follow()
	if !s.has(0) || s.pos == s.lineStart {
		return 0
	}
	return s.pastLineEnd(s.spacesOnLine())
}

// spacesOnLine measures the white space before the next token or line end.
func (s *Scanner) spacesOnLine() (i int) {
	s.follow()
	for s.hasAhead(i) && !s.endsLine(i) && s.spaceAt(i) > 0 {
		i += s.spaceAt(i)
	}
	return i
}

// pastLineEnd steps from pos+i over a CR, an LF or both, if they are there.
func (s *Scanner) pastLineEnd(i int) int {
	for _, c := range [...]byte{'\r', '\n'} {
		if s.has(i) && s.buf[s.pos+i] == c {
			i++
		}
	}
	return i
}

// hasLineAt reports whether anything but a final Ctrl-Z is left from pos+i on.
func (s *Scanner) hasLineAt(i int) bool {
	return s.has(i) && (s.buf[s.pos+i] != decode.CtrlZ || !s.endsWithMark(i))
}

// endsLine reports whether the byte at pos+i is a CR, an LF or a final Ctrl-Z.
func (s *Scanner) endsLine(i int) bool {
	c := s.buf[s.pos+i]
	return c == '\n' || c == '\r' || c == decode.CtrlZ && s.endsWithMark(i)
}

// lineRun counts the buffered bytes from buf[i] to a CR or an LF. It remembers where the
// next CR is, as most inputs have none.
func (s *Scanner) lineRun(i int) int {
	if s.nextCR < i {
		s.nextCR = i + runTo('\r', s.buf[i:s.end])
	}
	return runTo('\n', s.buf[i:s.nextCR])
}

// runTo counts the bytes of text before the first c, or all if there is none.
func runTo(c byte, text []byte) int {
	if i := bytes.IndexByte(text, c); i >= 0 {
		return i
	}
	return len(text)
}
