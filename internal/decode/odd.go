package decode

import (
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"
)

// These are the rules for what the fast decoders decline: Unicode spaces, a final
// Ctrl-Z, plus signs and long tokens. The Scanner and the main loop both follow them.

// MaxToken is the number of bytes in the longest token.
const MaxToken = 64 << 20

// CtrlZ marks the end of a file that DOS tools have written.
const CtrlZ = 0x1a

// SpaceWidth returns the width in bytes of the white space character that text
// starts with, or 0 if it starts with something else. text must not be empty.
func SpaceWidth(text []byte) int {
	if IsSpace[text[0]] {
		return 1
	}
	if text[0] < utf8.RuneSelf {
		return 0
	}
	return unicodeSpaceWidth(text)
}

// unicodeSpaceWidth is SpaceWidth for Unicode's category Zs. unicode.Is would make a
// file of such spaces slower to read than it is with bufio.Scanner.
func unicodeSpaceWidth(text []byte) int {
	r, width := utf8.DecodeRune(text)
	switch r {
	case '\u00a0', '\u1680', '\u202f', '\u205f', '\u3000':
		return width
	}
	if '\u2000' <= r && r <= '\u200a' {
		return width
	}
	return 0
}

// IsEndMark reports whether text is a Ctrl-Z and at most a line end. That counts as
// white space if the input ends with it. Any other Ctrl-Z is part of a token.
func IsEndMark(text []byte) bool {
	switch string(text) {
	case "\x1a", "\x1a\r", "\x1a\n", "\x1a\r\n":
		return true
	}
	return false
}

// Unsigned is strconv.ParseUint in base 10, but takes a plus sign and "-0", as
// strconv.ParseInt does.
func Unsigned(token []byte, bitSize int) (uint64, error) {
	text := BorrowString(token)
	if len(text) > 1 && strings.TrimRight(text, "0") == "-" {
		return 0, nil
	}
	return strconv.ParseUint(strings.TrimPrefix(text, "+"), 10, bitSize)
}

// NextToken returns the bounds of the first token in text[pos:]. If there is none,
// both are len(text).
func NextToken(text []byte, pos int) (start, end int) {
	for start = pos; start < len(text); {
		width := SpaceWidth(text[start:])
		if width == 0 {
			break
		}
		start += width
	}
	for end = start; end < len(text); end++ {
		isPrintable := ' ' < text[end] && text[end] < utf8.RuneSelf
		if !isPrintable && SpaceWidth(text[end:]) > 0 {
			break
		}
	}
	return start, end
}

// oddStretch is how many tokens All reads one by one where Bulk has stopped. Odd
// tokens tend to come together, and each false start of Bulk takes time.
const oddStretch = 16

// All is Bulk for every spelling of a uint32, "-0" included. It decodes buf[pos:end],
// whose tokens must be whole and must fit in dst. It returns their count, and the
// position of the first token that is no uint32, or else end.
func All(dst []uint32, buf []byte, pos, end int, scratch *Scratch) (n, next int) {
	for {
		var plain int
		plain, pos = Bulk(dst[n:], buf, pos, scratch)
		n += plain
		for i := 0; i < oddStretch; i++ {
			start, after := NextToken(buf[:end], pos)
			if start == after || after-start > MaxToken {
				return n, start
			}
			value, err := Unsigned(buf[start:after], 32)
			if err != nil {
				return n, start
			}
			dst[n] = uint32(value)
			n++
			pos = after
		}
	}
}

// BorrowString views b as a string, which must not outlive b's contents.
func BorrowString(b []byte) string { return *(*string)(unsafe.Pointer(&b)) }
