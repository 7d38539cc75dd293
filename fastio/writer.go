package fastio

import (
	"io"
	"os"

	"github.com/nimsum/nimsum/internal/decode"
)

const writeSize = 64 << 10

// A Writer buffers output. The first error sticks: later output is dropped,
// and Flush returns it.
type Writer struct {
	buf *[writeSize]byte
	n   int
	dst io.Writer
	err error

	scratch []byte // for a float's text

	stdout *os.File         // under Run, what dst is
	exit   func(status int) // if set, is called in place of os.Exit
}

// NewWriter returns a Writer that writes to w. Call Flush when done.
func NewWriter(w io.Writer) *Writer {
	return &Writer{buf: new([writeSize]byte), dst: w}
}

// Reset makes w write to dst. It forgets unflushed output and any error.
func (w *Writer) Reset(dst io.Writer) {
	if w.buf == nil {
		w.buf = new([writeSize]byte)
	}
	*w = Writer{buf: w.buf, scratch: w.scratch, exit: w.exit, dst: dst}
}

// Err returns the first error so far, without flushing.
func (w *Writer) Err() error { return w.err }

// Flush writes what is buffered, and returns the first error so far.
func (w *Writer) Flush() error {
	if w.err == nil && w.n > 0 {
		var n int
		n, w.err = w.dst.Write(w.buf[:w.n])
		if w.err == nil && n < w.n {
			w.err = io.ErrShortWrite
		}
	}
	w.n = 0
	if w.isBehind() {
		w.dst, w.stdout = os.Stdout, os.Stdout
	}
	return w.err
}

// isBehind reports whether the program has assigned os.Stdout under Run.
func (w *Writer) isBehind() bool { return w.stdout != nil && w.stdout != os.Stdout }

// Write writes p.
func (w *Writer) Write(p []byte) (int, error) { return w.WriteString(decode.BorrowString(p)) }

// WriteString writes s.
func (w *Writer) WriteString(s string) (int, error) {
	if w.isBehind() {
		w.Flush()
	}
	done := 0
	for w.err == nil {
		n := copy(w.buf[w.n:], s[done:])
		w.n += n
		done += n
		if done == len(s) {
			break
		}
		w.Flush()
	}
	return done, w.err
}

// WriteRune writes r in UTF-8.
func (w *Writer) WriteRune(r rune) (int, error) { return w.WriteString(string(r)) }

// WriteByte writes c.
func (w *Writer) WriteByte(c byte) error {
	if w.n == writeSize || w.isBehind() {
		w.Flush()
	}
	w.buf[w.n] = c
	w.n++
	return w.err
}
