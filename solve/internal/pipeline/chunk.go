package pipeline

import (
	"io"

	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/solve/internal/staircase"
)

// A chunk is a stretch of the input, as text and then as numbers.
type chunk struct {
	index      int64
	buf        []byte // holds the text, with the margins that decode needs
	start, end int    // of the text in buf
	offset     int64  // of the text in a file
	err        error  // why no text follows

	numbers []uint32
	plain   bool // whether the numbers are all that the text holds
	hasZero bool
}

func (c *chunk) prepare(size int) {
	c.buf = make([]byte, decode.Margin+maxHeld+size+1+decode.Margin)
	c.numbers = make([]uint32, (maxHeld+size+1)/2)
}

func (c *chunk) text() []byte { return c.buf[c.start:c.end] }

// read takes the next chunk, unless the workers have stopped.
func (c *chunk) read(s *shared) bool {
	in := s.input
	in.Lock()
	if s.isStopped() {
		in.Unlock()
		return false
	}
	c.index = s.taken
	s.taken++
	if in.file != nil {
		in.Unlock()
		c.readAt(in.file, s.base, s.chunkSize)
		return true
	}
	var size int
	size, c.err = in.nextPiece(c.buf[decode.Margin:])
	c.start, c.end = decode.Margin, decode.Margin+size
	in.unclaimed <- c.text()
	in.Unlock()
	return true
}

// readAt reads a chunk of a file. Both of its ends move back over any digits, by a
// rule that the chunks on either side apply to the same bytes.
func (c *chunk) readAt(file io.ReaderAt, base int64, size int) {
	skip, lookBack := c.index*int64(size), maxHeld
	if skip < maxHeld {
		lookBack = int(skip)
	}
	window, offset := c.buf[decode.Margin:][:lookBack+size], base+skip-int64(lookBack)
	var end int
	if end, c.err = file.ReadAt(window, offset); c.err == nil {
		end = beforeLastDigits(window)
	}
	start := beforeLastDigits(window[:lookBack])
	if start > end { // past the end of the file
		start = end
	}
	c.start, c.end, c.offset = decode.Margin+start, decode.Margin+end, offset+int64(start)
}

// decode turns the text into numbers, as far as it is plain.
func (c *chunk) decode() {
	end := c.end
	if c.err == io.EOF { // which ends a number, as a space does
		c.buf[end], end = ' ', end+1
	}
	c.buf[c.start-1], c.buf[end] = ' ', 0
	count, next := decode.Bulk(c.numbers[:cap(c.numbers)], c.buf[:end], c.start-1)
	c.numbers, c.plain = c.numbers[:count], isBlank(c.buf[next:end])
	c.hasZero = staircase.HasZero(c.numbers)
}
