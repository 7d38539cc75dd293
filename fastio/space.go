package fastio

import (
	"unicode/utf8"

	"github.com/nimsum/nimsum/internal/decode"
)

// spaceAt returns the width in bytes of the white space character at pos+i,
// or zero if something else is there.
func (s *Scanner) spaceAt(i int) int {
	first := s.buf[s.pos+i]
	if first == decode.CtrlZ && s.endsWithMark(i) {
		return 1
	}
	if first >= utf8.RuneSelf {
		s.runeAt(i) // waits for the whole character
	}
	return decode.SpaceWidth(s.buf[s.pos+i : s.end])
}

// endsWithMark reports whether all that is left from pos+i on is a final Ctrl-Z.
func (s *Scanner) endsWithMark(i int) bool {
	for decode.IsEndMark(s.buf[s.pos+i : s.end]) {
		if !s.has(s.end - s.pos) {
			return true
		}
	}
	return false
}

// runeAt decodes the character at pos+i, waiting for the rest of its bytes.
func (s *Scanner) runeAt(i int) (r rune, width int) {
	for !utf8.FullRune(s.buf[s.pos+i : s.end]) {
		if !s.has(s.end - s.pos) {
			break
		}
	}
	return utf8.DecodeRune(s.buf[s.pos+i : s.end])
}

// skipByteOrderMark steps over UTF-8's mark and refuses UTF-16's.
func (s *Scanner) skipByteOrderMark() {
	first := s.buf[s.pos]
	isUTF16 := first >= 0xfe && s.has(1) && s.buf[s.pos+1] == first^1 // FE FF or FF FE
	if isUTF16 {
		s.fail(nil, ErrUTF16, "")
	} else if r, width := s.runeAt(0); r == '\ufeff' {
		s.pos += width
		s.lineStart = s.pos
		s.origin.Column = -width // the mark takes no column
	}
}
