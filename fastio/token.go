package fastio

import "io"

// Token returns the next run of bytes that are not white space. The slice is
// borrowed: the next read may overwrite it.
func (s *Scanner) Token() []byte {
	return s.token("a word")
}

// token is Token, with the name of what the caller wants for the error.
func (s *Scanner) token(want string) []byte {
	if start := s.pos + 1; isSpace[s.buf[s.pos]] {
		if end := start + printableRun(s.buf, start); end > start && isSpace[s.buf[end]] {
			s.mark, s.pos = start, end
			return s.buf[start:end:end]
		}
	}
	return s.oddToken(want)
}

// oddToken reads a token that is not plain ASCII between single ASCII spaces,
// or that has not arrived whole.
func (s *Scanner) oddToken(want string) []byte {
	more := s.More()
	s.mark = s.pos
	if !more {
		s.fail(nil, io.ErrUnexpectedEOF, want)
	}
	n := 0
	for s.err == nil {
		n += printableRun(s.buf, s.pos+n)
		if n > maxToken {
			s.fail(s.buf[s.pos:s.end], ErrTooLong, want)
		} else if !s.has(n) || s.spaceAt(n) > 0 {
			break
		}
		n++
	}
	if s.err != nil {
		return nil
	}
	s.pos += n
	return s.buf[s.pos-n : s.pos : s.pos]
}
