package fastio

import "github.com/nimsum/nimsum/internal/decode"

// Token lends a word only until the next read; Bytes is the safe choice. A kept
// Token seems to work on small inputs, and is overwritten on large ones.
func (s *Scanner) Token() []byte { return s.token("a word") }

// TokenBatch is Uint32Batch for tokens, which are borrowed until the next read.
func (s *Scanner) TokenBatch(dst [][]byte) int {
	buf, text, pos, n := s.buf, decode.ViewOf(s.buf), s.pos, 0
	for ; n < len(dst); n++ {
		start, end := pos+1, pos+1+shortRun(text, pos+1)
		if end == start || !decode.IsSpace[text.Byte(pos)] || !decode.IsSpace[text.Byte(end)] {
			if start, end = plainToken(buf, pos); end == start {
				break
			}
		}
		dst[n], pos = buf[start:end:end], end
	}
	s.mark, s.pos = s.pos, pos
	if n == 0 && len(dst) > 0 {
		if dst[0] = s.oddToken("a word"); s.err == nil {
			return 1
		}
	}
	return n
}

// token is Token, with the name of what the caller wants for the error.
func (s *Scanner) token(want string) []byte {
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
	for start = pos; decode.IsSpace[text.Byte(start)]; start++ {
	}
	if end = start + printableRun(buf, start); start == pos || !decode.IsSpace[text.Byte(end)] {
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
