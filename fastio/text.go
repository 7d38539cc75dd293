package fastio

import (
	"bytes"
	"io"
)

// Word returns the next run of bytes that are not white space.
func (s *Scanner) Word() string { return string(s.Token()) }

// Grid reads that many words, as rows of bytes that the caller may change.
func (s *Scanner) Grid(rows int) [][]byte {
	grid := make([][]byte, rows)
	for i := range grid {
		grid[i] = append(grid[i], s.Token()...)
	}
	return grid
}

// Byte returns the next byte that is not white space.
func (s *Scanner) Byte() byte {
	if c := s.buf[s.pos]; (c <= ' ' || c > '~') && !s.seek("a character") {
		return 0
	}
	s.mark, s.pos = s.pos, s.pos+1
	return s.buf[s.mark]
}

// Line returns the next line, without its LF, CRLF or CR. After another kind of
// read, it returns the rest of that line, less leading white space; if nothing
// else is left there, it returns the following line.
func (s *Scanner) Line() string {
	if s.has(0) && s.pos != s.first {
		for s.has(0) && !s.endsLine(0) && s.spaceAt(0) > 0 {
			s.pos += s.spaceAt(0)
		}
		for _, c := range [...]byte{'\r', '\n'} {
			if s.has(0) && s.buf[s.pos] == c {
				s.pos++
			}
		}
	}
	s.first = -1
	if !s.has(0) || s.buf[s.pos] == ctrlZ && s.endsLine(0) {
		s.fail(nil, io.ErrUnexpectedEOF, "a line")
	}
	n := 0
	for ; s.err == nil; n++ {
		n += lineRun(s.buf[s.pos+n : s.end])
		s.mark = s.pos
		if n > maxToken {
			s.fail(s.buf[s.pos:s.end], ErrTooLong, "")
		} else if (!s.has(n) || s.endsLine(n)) && s.err == nil {
			s.pos += n // the line end waits for the next read, as it may not all be here
			return string(s.buf[s.pos-n : s.pos])
		}
	}
	return ""
}

func (s *Scanner) endsLine(i int) bool {
	c := s.buf[s.pos+i]
	return c == '\n' || c == '\r' || c == ctrlZ && s.endsAfter(i)
}

func lineRun(text []byte) int {
	if i := bytes.IndexAny(text, "\r\n\x1a"); i >= 0 {
		return i
	}
	return len(text)
}
