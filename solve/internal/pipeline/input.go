package pipeline

import (
	"io"
	"sync"
	"sync/atomic"

	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/stream"
)

// A Source is the rest of the input.
type Source struct {
	io.Reader
	MayWait bool        // whether a Read may wait for a writer
	Ready   func() bool // as in a stream.Pipe; nil if the Reader cannot tell
}

// An input cuts text into chunks, at white space. It reads files and pipes alike.
type input struct {
	chunkSize  int
	closed     int32 // atomic; set once no more chunks are wanted
	unfinished int32 // atomic; the chunks that are on their way through the loop

	lock      sync.Mutex // guards the rest
	source    Source
	err       error  // why source has no more to give
	carried   []byte // the end of the last chunk, which may be half a token
	chunks    int64
	bytesRead int64
}

// lookBack is the length of the longest Unicode space or end mark. Whether the last
// so many bytes of a text are white space may depend on what follows them.
const lookBack = 3

func (in *input) reset(from stream.Unread, source Source) {
	in.source, in.err, in.carried = source, from.Err, from.Text
	in.closed, in.chunks, in.bytesRead = 0, 0, 0
}

func (in *input) close() { atomic.StoreInt32(&in.closed, 1) }

func (in *input) isClosed() bool { return atomic.LoadInt32(&in.closed) != 0 }

// finish must follow each read that has returned a chunk.
func (in *input) finish() { atomic.AddInt32(&in.unfinished, -1) }

// mayRead reports whether more text is wanted. Nothing can call back a Read that waits.
// So while an earlier chunk may yet hold a fault, it first waits until a Read would not.
func (in *input) mayRead() bool {
	for in.source.Ready != nil && atomic.LoadInt32(&in.unfinished) > 0 {
		if in.source.Ready() {
			break
		}
	}
	return !in.isClosed()
}

// read fills c with the next chunk, and reports whether there was one. It waits for
// the source only while it has no whole token.
func (in *input) read(c *chunk) bool {
	if !poll(in.lock.TryLock) {
		in.lock.Lock()
	}
	defer in.lock.Unlock()
	if in.isClosed() {
		return false
	}

	c.start(in.carried, in.chunkSize)
	searched := 0
	for {
		c.cut = cutPoint(c.text, searched, in.err == io.EOF)
		tokenTooLong := c.cut == 0 && len(c.text) > decode.MaxToken+lookBack
		c.isLast = in.err != nil || tokenTooLong
		if c.cut > 0 || c.isLast {
			break
		}
		searched = len(c.text)
		if !in.mayRead() {
			return false
		}
		var size int
		size, in.err = stream.ReadSome(in.source.Reader, c.room())
		c.text = c.text[:len(c.text)+size]
		in.bytesRead += int64(size)
	}

	c.index, c.err = in.chunks, in.err
	in.chunks++
	atomic.AddInt32(&in.unfinished, 1)
	in.carried = c.text[c.cut:]
	if c.isLast {
		in.close()
	}
	return true
}

// cutPoint returns the length of the part of text whose tokens are known to be whole.
// An earlier call has found none in its first searched bytes.
func cutPoint(text []byte, searched int, atEOF bool) int {
	for size := 1; size <= lookBack && size <= len(text); size++ {
		if decode.IsEndMark(text[len(text)-size:]) {
			text = text[:len(text)-size]
			break
		}
	}
	if atEOF {
		return len(text)
	}
	for i := len(text) - 1; i >= 0 && i >= searched-lookBack; i-- {
		if width := decode.SpaceWidth(text[i:]); width > 0 {
			return i + width
		}
	}
	return 0
}
