package fastio

import (
	"encoding/binary"
	"io"
	"math/bits"
	"strconv"
	"strings"
)

const (
	writeSize  = 64 << 10
	numberRoom = 32 // enough for any integer, a separator and an overhanging store
)

// A Writer buffers output. The first error sticks: later output is dropped,
// and Flush returns it.
type Writer struct {
	buf *[writeSize]byte
	n   int
	dst io.Writer
	err error

	float []byte // scratch space
}

// NewWriter returns a Writer that writes to w. Call Flush when done.
func NewWriter(w io.Writer) *Writer {
	return &Writer{buf: new([writeSize]byte), dst: w}
}

// Reset makes w write to dst. It forgets unflushed output and any error.
func (w *Writer) Reset(dst io.Writer) { *w = Writer{buf: w.buf, float: w.float, dst: dst} }

// Err returns the first error so far, without flushing.
func (w *Writer) Err() error { return w.err }

// Flush writes what is buffered, and returns the first error so far.
func (w *Writer) Flush() error {
	if w.err == nil && w.n > 0 {
		var n int
		if n, w.err = w.dst.Write(w.buf[:w.n]); w.err == nil && n < w.n {
			w.err = io.ErrShortWrite
		}
	}
	w.n = 0
	return w.err
}

// Write writes p.
func (w *Writer) Write(p []byte) (int, error) { return w.WriteString(borrowString(p)) }

// WriteString writes s.
func (w *Writer) WriteString(s string) (int, error) {
	done := 0
	for w.err == nil {
		n := copy(w.buf[w.n:], s[done:])
		if w.n, done = w.n+n, done+n; done == len(s) {
			break
		}
		w.Flush()
	}
	return done, w.err
}

// WriteByte writes c.
func (w *Writer) WriteByte(c byte) error {
	if w.n == writeSize {
		w.Flush()
	}
	w.buf[w.n] = c
	w.n++
	return w.err
}

// Int writes v in decimal, with nothing after it.
func (w *Writer) Int(v int) { w.Int64(int64(v)) }

// Int64 writes v in decimal, with nothing after it.
func (w *Writer) Int64(v int64) {
	room := w.room()
	room[0] = '-' // kept only if the digits go after it
	sign := uint64(v) >> 63
	w.n += putDigits(room, int(sign), uint64(v)^-sign+sign)
}

// Uint64 writes v in decimal, with nothing after it.
func (w *Writer) Uint64(v uint64) {
	room := w.room()
	w.n += putDigits(room, 0, v)
}

// Float64 writes v with that many decimals, or as few as identify it if decimals
// is negative. A negative number that rounds to zero loses its sign.
func (w *Writer) Float64(v float64, decimals int) {
	w.float = strconv.AppendFloat(w.float[:0], v, 'f', decimals, 64)
	text := borrowString(w.float)
	if strings.Trim(text, "-0.") == "" {
		text = strings.TrimPrefix(text, "-")
	}
	w.WriteString(text)
}

// Ints writes a line of the values, separated by spaces.
func (w *Writer) Ints(values []int) {
	for i, v := range values {
		if i > 0 {
			w.WriteByte(' ')
		}
		w.Int(v)
	}
	w.WriteByte('\n')
}

func (w *Writer) room() *[numberRoom]byte {
	if w.n > writeSize-numberRoom {
		w.Flush()
	}
	return (*[numberRoom]byte)(w.buf[w.n:])
}

// putDigits writes v at room[at:] and returns where it ends.
func putDigits(room *[numberRoom]byte, at int, v uint64) int {
	if v >= 1e8 {
		at = putDigits(room, at, v/1e8)
		binary.LittleEndian.PutUint64(room[at:], splitDigits(v%1e8)|zeroChars)
		return at + 8
	}
	digits := splitDigits(v)
	zeros := bits.TrailingZeros64(digits|1<<56) &^ 7
	binary.LittleEndian.PutUint64(room[at:], (digits|zeroChars)>>zeros)
	return at + 8 - zeros/8
}

// splitDigits undoes eightDigits, dividing all lanes at once by multiplying.
func splitDigits(v uint64) uint64 {
	high := v / 10000
	v = high | (v-high*10000)<<32
	high = v * 10486 >> 20 & 0x0000007f0000007f
	v = high | (v-high*100)<<16
	high = v * 103 >> 10 & 0x000f000f000f000f
	return high | (v-high*10)<<8
}
