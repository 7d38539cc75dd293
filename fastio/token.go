package fastio

import "github.com/nimsum/nimsum/internal/decode"

// Token lends a word only until the next read; Bytes is the safe choice. A kept
// Token seems to work on small inputs, and is overwritten on large ones.
func (s *Scanner) Token() []byte { return s.token("a word") }

// TokenBatch is Uint32Batch for tokens, which are borrowed until the next read.
func (s *Scanner) TokenBatch(dst [][]byte) int {
	s.follow()
	buf, text := s.buf, decode.ViewOf(s.buf)
	pos, n := s.pos, 0
	for ; n < len(dst); n++ {
		// The fast path takes up to eight bytes after a single space.
		start := pos + 1
		end := start + shortRun(text, start)
		if end == start || !decode.IsSpace[text.Byte(pos)] || !decode.IsSpace[text.Byte(end)] {
			start, end = plainToken(buf, pos)
			if end == start {
				break
			}
		}
		dst[n] = buf[start:end:end]
		pos = end
	}
	s.mark, s.pos = s.pos, pos
	if n == 0 && len(dst) > 0 {
		dst[0] = s.oddToken("a word")
		if s.err == nil {
			return 1
		}
	}
	return n
}

// token is Token, with the name of what the caller wants for the error.
func (s *Scanner) token(want string) []byte {
	s.follow()
	start, end := plainToken(s.buf, s.pos)
	if end == start {
		return s.oddToken(want)
	}
	s.mark, s.pos = start, end
	return s.buf[start:end:end]
}

// plainToken finds the token after buf[pos] if it is printable ASCII between
// ASCII spaces. Otherwise start equals end.
func plainToken(buf []byte, pos int) (start, end int) {
	text := decode.ViewOf(buf)
	start = pos
	for decode.IsSpace[text.Byte(start)] {
		start++
	}
	end = start + printableRun(buf, start)
	if start == pos || !decode.IsSpace[text.Byte(end)] {
		return 0, 0
	}
	return start, end
}

// oddToken reads a token that is not plain, or that has not arrived whole.
func (s *Scanner) oddToken(want string) []byte {
	s.seek(want)
	s.mark = s.pos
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
