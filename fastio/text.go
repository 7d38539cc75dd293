package fastio

// Word returns the next run of bytes that are not white space.
func (s *Scanner) Word() string { return string(s.Token()) }

// Bytes is Word as bytes, which the caller may keep and change.
func (s *Scanner) Bytes() []byte { return append([]byte(nil), s.Token()...) }

// Byte returns the next byte that is not white space.
func (s *Scanner) Byte() byte {
	s.follow()
	c := s.buf[s.pos]
	mayBeSpace := c <= ' ' || c > '~'
	if mayBeSpace && !s.seek("a character") {
		return 0
	}
	s.mark = s.pos
	s.pos++
	return s.buf[s.mark]
}
