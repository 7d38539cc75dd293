package fastio

import (
	"errors"
	"io"
)

// Read makes a Scanner an io.Reader of the input that is left. After a token, that
// starts with the white space behind it; after Line, with the next line. The end of
// the input is io.EOF here, and no bad read.
func (s *Scanner) Read(p []byte) (int, error) {
	if err := s.beginRaw(); err != nil || len(p) == 0 {
		return 0, err
	}
	n := copy(p, s.buf[s.pos:s.end])
	s.takeRaw(n)
	return n, nil
}

// ReadRune is Read for one character. With UnreadRune, it lets fmt.Fscan take no
// more than it needs.
func (s *Scanner) ReadRune() (r rune, size int, err error) {
	if err := s.beginRaw(); err != nil {
		return 0, 0, err
	}
	r, size = s.runeAt(0)
	if s.err != nil {
		return 0, 0, s.err
	}
	s.runeBeganLine = s.pos == s.lineStart
	s.takeRaw(size)
	s.runeEnd = s.pos
	return r, size, nil
}

// UnreadRune takes back the latest read, which must be ReadRune.
func (s *Scanner) UnreadRune() error {
	if s.pos != s.runeEnd || s.err != nil {
		return errors.New("no rune to unread")
	}
	s.pos = s.mark
	s.runeEnd, s.lineStart, s.spacesEnd = none, none, none
	if s.runeBeganLine {
		s.lineStart = s.pos
	}
	return nil
}

// beginRaw consumes the line end that Line has left, and waits for a byte.
func (s *Scanner) beginRaw() error {
	s.follow()
	if s.pos == s.lineEnd {
		skip := s.pastLineEnd(0)
		s.pos += skip
		s.lineStart, s.lineEnd = s.pos, none
	}
	s.runeEnd = none
	if !s.has(0) && s.err == nil {
		return io.EOF
	}
	return s.err
}

// takeRaw consumes n buffered bytes, at least one.
func (s *Scanner) takeRaw(n int) {
	s.mark = s.pos
	s.pos += n
	if s.buf[s.pos-1] == '\n' {
		s.lineStart = s.pos
	}
}
