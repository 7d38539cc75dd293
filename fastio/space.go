package fastio

import (
	"unicode"
	"unicode/utf8"

	"github.com/nimsum/nimsum/internal/decode"
)

const ctrlZ = 0x1a

// spaceAt returns the width in bytes of the white space character at pos+i,
// or zero if something else is there.
func (s *Scanner) spaceAt(i int) int {
	switch c := s.buf[s.pos+i]; {
	case decode.IsSpace[c]:
		return 1
	case c == ctrlZ && s.endsAfter(i):
		return 1
	case c >= utf8.RuneSelf:
		r, width := s.runeAt(i)
		if unicode.Is(unicode.Zs, r) {
			return width
		}
	}
	return 0
}

// endsAfter reports whether at most a line end follows the byte at pos+i.
func (s *Scanner) endsAfter(i int) bool { return !s.has(s.pastLineEnd(i + 1)) }

// runeAt decodes the character at pos+i, waiting for the rest of its bytes.
func (s *Scanner) runeAt(i int) (r rune, width int) {
	for !utf8.FullRune(s.buf[s.pos+i:s.end]) && s.has(s.end-s.pos) {
	}
	return utf8.DecodeRune(s.buf[s.pos+i : s.end])
}

// skipByteOrderMark steps over UTF-8's mark and refuses UTF-16's.
func (s *Scanner) skipByteOrderMark() {
	first := s.buf[s.pos]
	if first >= 0xfe && s.has(1) && s.buf[s.pos+1] == first^1 {
		s.fail(nil, ErrUTF16, "")
	} else if r, width := s.runeAt(0); r == '\ufeff' {
		s.pos += width
		s.lineStart, s.origin.column = s.pos, -width
	}
}
