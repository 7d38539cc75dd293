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
	longValue = 256     // the shortest list or object that an outline leaves out
)

var errTooDeep = errors.New("not JSON: too big depth for the nested JSON; it exceeds 300")

// An outline is a list or an object without the insides of its long lists and objects.
type outline struct {
	text  []byte
	count int      // of its items or members
	left  [][]byte // for each of its first maxKeys members, what was left out, or nil
}

// make outlines whole. Of an object with too many members it only counts them.
func (o *outline) make(whole []byte) error {
	o.text, o.count, o.left = o.text[:0], 1, o.left[:0]
	start := bytes.IndexAny(whole, "[{")
	if start < 0 || len(bytes.TrimSpace(whole[:start])) > 0 {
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
			if size >= longValue && whole[i] != '"' {
				if closer := whole[i] + ']' - '['; whole[i+size-1] != closer { // likewise for braces
					return cmp.Or(validate(whole), errors.New("not JSON: a bracket is not closed"))
				}
				o.text, copied = append(o.text, whole[copied:i+1]...), i+size-1
				for len(o.left) < min(o.count, maxKeys) {
					o.left = append(o.left, nil)
				}
				o.left[len(o.left)-1] = whole[i : i+size]
			}
			i += size - 1
		}
	}
	o.text = append(o.text, whole[copied:]...)
	return nil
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
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '[', '{':
			if depth++; depth >= fastjson.MaxDepth {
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
			size, _ := measure(items[i:]) // the line's outline has passed its depth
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

func countItems(list []byte) (total int) {
	if len(bytes.TrimSpace(list[1:len(list)-1])) == 0 {
		return 0
	}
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
		l.rest, l.items, l.first = list[1:len(list)-1], nil, 0
	}
	if index == l.first+len(l.items) {
		piece, rest, count := cutPiece(l.rest)
		l.piece = append(append(append(l.piece[:0], '['), piece...), ']')
		text := l.piece
		if len(text) > 2*pieceSize { // its last item may be a long list in turn
			_ = l.inner.make(text)
			text = l.inner.text
		}
		value, err := l.parser.ParseBytes(text)
		if l.rest, l.items, l.first = rest, value.GetArray(), index; err != nil || len(l.items) != count {
			return nil, errors.New("is not JSON")
		}
	}
	return l.items[index-l.first:], nil
}
