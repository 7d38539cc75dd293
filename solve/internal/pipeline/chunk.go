package pipeline

import (
	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/stream"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

// A chunk is a stretch of the input, as text and then as numbers.
type chunk struct {
	index  int64
	buf    []byte // holds the text, between the margins that decode needs
	text   []byte
	cut    int          // text[cut:] is carried to the next chunk
	place  stream.Place // of text[0], once findBoards has set it
	isLast bool
	err    error // why the source has no more to give

	numbers []uint32
	decoded int // where they end in text: at cut, or at a token that is no uint32
	scratch decode.Scratch
}

// start begins a new chunk with the carried text, and makes room for size bytes.
func (c *chunk) start(carried []byte, size int) {
	if size < len(carried) {
		size = len(carried)
	}
	c.buf = grow.Resized(c.buf, decode.Margin+size+decode.Margin)
	c.text = append(c.buf[decode.Margin:decode.Margin], carried...)
}

// room returns the free space after the text. If a long token has left none, it
// doubles the buffer.
func (c *chunk) room() []byte {
	if len(c.text) == len(c.buf)-2*decode.Margin {
		c.start(c.text, 2*len(c.text))
	}
	return c.buf[decode.Margin+len(c.text) : len(c.buf)-decode.Margin]
}

// decode turns the text into numbers, up to the first token that is no uint32.
func (c *chunk) decode() {
	const start = decode.Margin
	end := start + len(c.text)
	c.buf[start-1], c.buf[end] = ' ', 0

	numbers := grow.Resized(c.numbers, len(c.buf)/2)
	count, next := decode.All(numbers, c.buf[:end], start-1, start+c.cut, &c.scratch)
	c.numbers, c.decoded = numbers[:count], next-start
}

// offsetOf returns where the token with that index begins in the text.
func (c *chunk) offsetOf(index int) int {
	if index == len(c.numbers) {
		return c.decoded
	}
	start, end := decode.NextToken(c.text, 0)
	for ; index > 0; index-- {
		start, end = decode.NextToken(c.text, end)
	}
	return start
}

// unreadFrom returns the input from text[offset] on.
func (c *chunk) unreadFrom(offset int) stream.Unread {
	place := c.place
	place.Advance(c.text[:offset])
	return stream.Unread{Place: place, Text: c.text[offset:], Err: c.err}
}
