package fastio

import (
	"io"

	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/stream"
)

const (
	readSize = 64 << 10        // bytes asked of the reader at a time
	maxToken = decode.MaxToken // bytes in the longest token or line
	margin   = decode.Margin
	none     = 0 // no place in a buffer, as it lies in the margin

	maxLookAhead = readSize / 2 // bytes of white space that are looked past without being consumed
)

// A Scanner reads numbers and words. It never waits for a byte that the
// current request does not need, so it also serves interactive problems.
// After an error, every read returns zero.
type Scanner struct {
	// buf[pos:end] is unread. buf has the margins and closing zero that decode needs.
	buf      []byte
	pos, end int
	mark     int          // where the latest read began
	origin   stream.Place // of buf[margin]
	started  bool         // whether the byte order mark has been looked for

	// These are places in buf, or none.
	lineStart     int  // Line takes a whole line if pos is here
	lineEnd       int  // of the latest Line
	runeEnd       int  // of the latest ReadRune
	nextCR        int  // as Line last found it
	runeBeganLine bool // whether that rune stood at lineStart

	scratch *decode.Scratch

	src    io.Reader
	srcErr error // why src has no more to give
	err    error
	stop   func(error) // if set, is called with the first error
}

// NewScanner returns a Scanner that reads from r.
func NewScanner(r io.Reader) *Scanner {
	s := new(Scanner)
	s.Reset(r)
	return s
}

// Reset makes s read from r. It forgets unread input and any error, and keeps
// the buffer.
func (s *Scanner) Reset(r io.Reader) {
	if s.buf == nil {
		s.buf = make([]byte, margin+readSize+margin)
		s.scratch = new(decode.Scratch)
	}
	*s = Scanner{buf: s.buf, scratch: s.scratch, pos: margin, end: margin, mark: margin, lineStart: margin, src: r, stop: s.stop}
	s.buf[s.end] = 0
}

// Err returns the first error, which is a *ReadError, or nil.
func (s *Scanner) Err() error { return s.err }

// Buffered returns the input that s has taken from its reader and not yet
// consumed. It is borrowed until the next read, and must not be changed.
func (s *Scanner) Buffered() []byte { return s.buf[s.pos:s.end:s.end] }

// More reports whether anything but white space is left. It consumes nothing,
// unless that white space runs to more than 32 KiB. But it counts as a read: it
// may overwrite a borrowed token, and Position does not look back past it.
func (s *Scanner) More() bool {
	for i := 0; s.has(i); {
		width := s.spaceAt(i)
		if width == 0 {
			return s.err == nil
		}
		i += width
		if i > maxLookAhead {
			s.pos += i
			i = 0
		}
	}
	return false
}

// End makes it a bad read if anything but white space is left, which often means
// that the input was misread.
func (s *Scanner) End() {
	if s.More() {
		s.fail(s.Token(), ErrLeftOver, "")
	}
}

// seek skips white space. If nothing follows, it fails, and want names what is missing.
func (s *Scanner) seek(want string) bool {
	for s.has(0) {
		width := s.spaceAt(0)
		if width == 0 {
			return s.err == nil
		}
		s.pos += width
	}
	s.fail(nil, io.ErrUnexpectedEOF, want)
	return false
}

// has reports whether there is a byte at pos+i, waiting for it if need be.
func (s *Scanner) has(i int) bool {
	return s.pos+i < s.end || s.wait(i)
}

// wait is the slow path of has. It also deals with a byte order mark.
func (s *Scanner) wait(i int) bool {
	for s.pos+i >= s.end && s.srcErr == nil {
		s.fill()
	}
	if !s.started && s.pos < s.end {
		s.started = true
		s.skipByteOrderMark()
		return s.has(i)
	}
	if s.pos+i < s.end {
		return true
	}
	if s.srcErr != io.EOF {
		s.fail(nil, s.srcErr, "")
	}
	return false
}

// fill drops the bytes already read and asks src for more, once.
func (s *Scanner) fill() {
	if s.pos > margin {
		s.origin.Advance(s.buf[margin:s.pos])
		s.end = margin + copy(s.buf[margin:], s.buf[s.pos:s.end])
		for _, place := range [...]*int{&s.lineStart, &s.lineEnd} {
			*place -= s.pos - margin
			if *place < margin {
				*place = none
			}
		}
		s.pos, s.mark = margin, margin
	}
	s.runeEnd, s.nextCR = none, none
	if s.end == len(s.buf)-margin {
		s.buf = append(s.buf, make([]byte, len(s.buf))...)
	}
	room := s.buf[s.end : len(s.buf)-margin]
	if len(room) > readSize {
		room = room[:readSize]
	}
	var n int
	n, s.srcErr = stream.ReadSome(s.src, room)
	s.end += n
	s.buf[s.end] = 0
}
