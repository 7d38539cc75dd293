package jsonl

import (
	"bytes"
	"cmp"
	"errors"

	"github.com/valyala/fastjson"
)

// fastjson takes some 100 bytes for each value, and keeps the longest list that it has
// ever had at each place. So it is never given much at once: a long line goes to it as an
// outline, with its long lists left empty, and they follow in pieces.
const (
	pieceSize = 1 << 10 // bytes

	// An outline leaves out a list or an object that has both this many bytes and this many values.
	longBytes  = 256
	longValues = 32
)

var errTooDeep = errors.New("not JSON: too big depth for the nested JSON; it exceeds 300")

// An outline is a list or an object without the insides of its long lists and objects.
type outline struct {
	text    []byte
	count   int      // of its items or members
	omitted [][]byte // for each of its first maxKeys members, what was left out, or nil
}

// make outlines whole. The outline is of no use if count comes to more than maxKeys.
func (o *outline) make(whole []byte) error {
	o.text = o.text[:0]
	o.count = 1
	o.omitted = o.omitted[:0]
	start := len(whole) - len(skipSpace(whole))
	if start == len(whole) || !isOpener(whole[start]) {
		o.text = append(o.text, whole...)
		return nil
	}
	copied := 0
	for i := start + 1; i < len(whole); i++ {
		switch whole[i] {
		case ',':
			o.count++
		case '"', '[', '{':
			size, err := measure(whole[i:])
			if err != nil {
				return err
			}
			last := i + size - 1
			if value := whole[i : last+1]; isLong(value) {
				if whole[last] != closerOf(whole[i]) {
					return cmp.Or(validate(whole), errors.New("not JSON: a bracket is not closed"))
				}
				o.text = append(o.text, whole[copied:i+1]...)
				copied = last
				o.noteOmitted(value)
			}
			i = last
		}
	}
	o.text = append(o.text, whole[copied:]...)
	return nil
}

// noteOmitted records that the current member's value is left out.
func (o *outline) noteOmitted(value []byte) {
	for len(o.omitted) < min(o.count, maxKeys) {
		o.omitted = append(o.omitted, nil)
	}
	o.omitted[len(o.omitted)-1] = value
}

func isOpener(c byte) bool { return c == '[' || c == '{' }

func closerOf(opener byte) byte {
	if opener == '[' {
		return ']'
	}
	return '}'
}

// isLong reports whether value is a list or an object that an outline leaves out. White space
// alone never makes it so: an empty list or a pair goes to the parser, however it is padded.
func isLong(value []byte) bool {
	if len(value) < longBytes || !isOpener(value[0]) {
		return false
	}
	values := 0
	for i := 0; i < len(value); i++ {
		switch value[i] {
		case '"':
			i = closingQuote(value, i)
		case ',', '[', '{':
			values++
			if values == longValues {
				return true
			}
		}
	}
	return false
}

// closingQuote returns the index of the quote that ends the string at text[start]. If there is
// none, the index is past the end of text.
func closingQuote(text []byte, start int) int {
	i := start + 1
	for i < len(text) && text[i] != '"' {
		if text[i] == '\\' {
			i++
		}
		i++
	}
	return i
}

// measure returns the length of the string, list or object that text starts with. One that
// is not closed takes all of text.
func measure(text []byte) (int, error) {
	if text[0] == '[' {
		if end := bytes.IndexByte(text, ']'); end > 0 && isFlat(text[1:end]) {
			return end + 1, nil
		}
	}
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i = closingQuote(text, i)
		case '[', '{':
			depth++
			// The parser counts the line itself as a level, and the innermost values as another.
			if depth == fastjson.MaxDepth-1 && !isEmpty(text[i:]) {
				return 0, errTooDeep
			}
		case ']', '}':
			depth--
		}
		if depth == 0 {
			return min(i+1, len(text)), nil
		}
	}
	return len(text), nil
}

// isEmpty reports whether the list or object that text starts with holds nothing.
func isEmpty(text []byte) bool {
	inside := skipSpace(text[1:])
	return len(inside) == 0 || inside[0] == closerOf(text[0])
}

// isFlat reports whether items has no string, list or object, so that each comma ends an item.
func isFlat(items []byte) bool {
	return bytes.IndexByte(items, '[') < 0 && bytes.IndexByte(items, '"') < 0 && bytes.IndexByte(items, '{') < 0
}

// cutPiece splits a list's items at a comma, after pieceSize bytes or so. It also counts
// the items of the piece. rest is nil after the last piece.
func cutPiece(items []byte) (piece, rest []byte, count int) {
	end := min(pieceSize, len(items))
	piece = items
	if comma := bytes.IndexByte(items[end:], ','); comma >= 0 {
		piece, rest = items[:end+comma], items[end+comma+1:]
	}
	if isFlat(piece) {
		return piece, rest, 1 + bytes.Count(piece, []byte(","))
	}
	count = 1
	for i := 0; i < len(items); i++ {
		switch items[i] {
		case ',':
			if i >= pieceSize {
				return items[:i], items[i+1:], count
			}
			count++
		case '"', '[', '{':
			size, _ := measure(items[i:]) // the line's outline has checked the depth
			i += size - 1
		}
	}
	return items, nil, count
}

// A longList hands the parser a list that an outline has left out, in order.
type longList struct {
	parser fastjson.Parser
	piece  []byte
	inner  outline

	rest  []byte
	items []*fastjson.Value // of the latest piece
	first int               // the index of items[0]
}

// countItems returns the length of a list that an outline has left out, which is never empty.
func countItems(list []byte) (total int) {
	for rest := list[1 : len(list)-1]; rest != nil; {
		var count int
		_, rest, count = cutPiece(rest)
		total += count
	}
	return total
}

// from returns one item or more, from index on. A list is read from 0, without gaps.
func (l *longList) from(list []byte, index int) ([]*fastjson.Value, error) {
	if index == 0 {
		l.rest = list[1 : len(list)-1]
		l.items = nil
		l.first = 0
	}
	if index == l.first+len(l.items) {
		l.first = index
		if !l.parseNextPiece() {
			return nil, errors.New("is not JSON")
		}
	}
	return l.items[index-l.first:], nil
}

// parseNextPiece replaces l.items, and reports whether the piece is well formed.
func (l *longList) parseNextPiece() bool {
	piece, rest, count := cutPiece(l.rest)
	l.rest = rest
	l.piece = append(l.piece[:0], '[')
	l.piece = append(l.piece, piece...)
	l.piece = append(l.piece, ']')
	text := l.piece
	if len(text) > 2*pieceSize { // its last item may be a long list in turn
		if l.inner.make(text) != nil {
			return false
		}
		text = l.inner.text
	}
	value, err := l.parser.ParseBytes(text)
	l.items = value.GetArray()
	return err == nil && len(l.items) == count
}
