package fastio

import (
	"errors"
	"io"
	"os"

	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/stream"
)

const (
	readSize = 64 << 10        // bytes in a new buffer
	maxToken = decode.MaxToken // bytes in the longest token, line or look ahead
	margin   = decode.Margin
	none     = 0 // no place in a buffer, as it lies in the margin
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
	spacesEnd     int  // where the latest More stopped
	runeEnd       int  // of the latest ReadRune
	nextCR        int  // as Line last found it
	runeBeganLine bool // whether that rune stood at lineStart

	scratch *decode.Scratch

	src    io.Reader
	srcErr error // why src has no more to give
	err    error
	stop   func(error) // if set, is called with the first error

	stdin *os.File // under Run, the file that s reads
	turn  func()   // makes s read os.Stdin instead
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

// follow turns to os.Stdin, if the program has assigned it under Run. Every read starts with it.
func (s *Scanner) follow() {
	if s.stdin != nil && s.stdin != os.Stdin {
		s.turn()
	}
}

// Buffered returns the input that s has taken from its reader and not yet
// consumed. It is borrowed until the next read, and must not be changed.
func (s *Scanner) Buffered() []byte {
	s.follow()
	return s.buf[s.pos:s.end:s.end]
}

// More reports whether anything but white space is left. It consumes nothing. But it
// counts as a read: it may overwrite a borrowed token, and Position does not look back past it.
func (s *Scanner) More() bool {
	s.follow()
	i := 0
	if s.spacesEnd > s.pos {
		i = s.spacesEnd - s.pos
	}
	for s.hasAhead(i) && s.spaceAt(i) > 0 {
		i += s.spaceAt(i)
	}
	s.spacesEnd = s.pos + i
	return s.has(i) && s.err == nil
}

// hasAhead is has, for a look past white space that is not to be consumed.
func (s *Scanner) hasAhead(i int) bool {
	if i > maxToken {
		s.fail(nil, errors.New("more than 64 MiB of white space"), "")
	}
	return s.has(i)
}

// End makes it a bad read if anything but white space is left, which often means
// that the input was misread.
func (s *Scanner) End() {
	if s.SkipSpaces() {
		s.fail(s.Token(), ErrLeftOver, "")
	}
}

// SkipSpaces is More, but consumes the white space, and so takes any amount of it.
func (s *Scanner) SkipSpaces() bool {
	s.follow()
	for s.has(0) {
		width := s.spaceAt(0)
		if width == 0 {
			return s.err == nil
		}
		s.pos += width
	}
	return false
}

// seek skips white space. If nothing follows, it fails, and want names what is missing.
func (s *Scanner) seek(want string) bool {
	if !s.SkipSpaces() {
		s.fail(nil, io.ErrUnexpectedEOF, want)
	}
	return s.err == nil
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
	if s.pos+i >= s.end && s.srcErr != io.EOF {
		s.fail(nil, s.srcErr, "")
	}
	return s.pos+i < s.end
}

// fill drops the bytes already read and asks src for more, once.
func (s *Scanner) fill() {
	if s.pos > margin {
		s.origin.Advance(s.buf[margin:s.pos])
		s.end = margin + copy(s.buf[margin:], s.buf[s.pos:s.end])
		for _, place := range [...]*int{&s.lineStart, &s.lineEnd, &s.spacesEnd} {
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
	n, err := stream.ReadSome(s.src, s.buf[s.end:len(s.buf)-margin])
	s.srcErr = err
	s.end += n
	s.buf[s.end] = 0
}
