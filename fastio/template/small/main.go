package main // nimsum's small template (licence: MIT-0). Fill in solve.

import (
	fastbinary "encoding/binary"
	"fmt"
	"io"
	fastbits "math/bits"
	"os"
	"reflect"
	"strconv"
)

func solve() {
}

func main() {
	defer out.Flush() // on a panic too
	solve()
}

var in, out = new(fastReader), new(fastWriter)

type fastWriter struct{ text []byte }
type fastReader struct {
	text  []byte
	at    int // text[at:] is unread
	chunk [1 << 16]byte
	err   error
}

// has waits for text[at+i], and reports whether it came.
func (r *fastReader) has(i int) bool {
	for n := 0; r.at+i >= len(r.text) && r.err == nil; r.at = 0 {
		out.Flush()
		n, r.err = os.Stdin.Read(r.chunk[:])
		out.stopUnless(r.err == nil || r.err == io.EOF, r.err)
		r.text = append(append(r.text[:0], r.text[r.at:]...), r.chunk[:n]...)
	}
	return r.at+i < len(r.text)
}

func (r *fastReader) More() bool {
	for ; r.at < len(r.text) || r.has(0); r.at++ {
		if r.text[r.at] == 0xef && r.has(2) && string(r.text[r.at:][:3]) == "\ufeff" {
			r.at += 2 // a byte order mark
		} else if r.text[r.at] > ' ' {
			return true
		}
	}
	return false
}

func (r *fastReader) Word() string {
	out.stopUnless(r.More(), "the input ends too soon")
	for n := 1; ; n++ {
		if r.at+n == len(r.text) && !r.has(n) || r.text[r.at+n] <= ' ' {
			r.at += n
			return string(r.text[r.at-n : r.at])
		}
	}
}

func (r *fastReader) Bytes() []byte { return []byte(r.Word()) }
func (r *fastReader) Int() int      { return int(r.integer(strconv.IntSize)) }
func (r *fastReader) Int64() int64  { return r.integer(64) }

// integer itself takes a plain number that cannot overflow, its first eight bytes at once.
func (r *fastReader) integer(size int) int64 {
	for sign, i := int64(1), r.at; i+24 <= len(r.text); i++ {
		text := r.text[i : i+24 : i+24]
		w := fastbinary.LittleEndian.Uint64(text[1:]) ^ 0x3030303030303030
		n := uint(fastbits.TrailingZeros64((w+0x7676767676767676|w)&0x8080808080808080)) / 8
		w = (w << ((64 - 8*n) & 63) * 2561 >> 8 & 0x00ff00ff00ff00ff) * 6553601 >> 16 & 0x0000ffff0000ffff
		for w = w * 42949672960001 >> 32; n < uint(size)/32*9 && text[n+1]-'0' < 10; n++ {
			w = 10*w + uint64(text[n+1]-'0')
		}
		if n > 0 && text[n+1] <= ' ' && (text[0] <= ' ' || sign < 0) {
			r.at = i + int(n) + 1
			return sign * int64(w)
		} else if text[0] > ' ' || text[1] > ' ' && text[1] != '-' {
			break
		} else if text[1] == '-' {
			sign = -1
		}
	}
	v, err := strconv.ParseInt(r.Word(), 10, size)
	out.stopUnless(err == nil, err)
	return v
}

func (r *fastReader) Float64() float64 {
	v, err := strconv.ParseFloat(r.Word(), 64)
	out.stopUnless(err == nil, err)
	return v
}

func (r *fastReader) IntSlice(n int) (list []int) {
	out.stopUnless(0 <= n && n <= 1e8, "a count is out of range")
	for list = make([]int, 0, n); len(list) < n; list = append(list, r.Int()) {
	}
	return list
}

// drain writes text out and empties it, if it is longer than limit.
func (w *fastWriter) drain(text []byte, limit int) []byte {
	if len(text) > limit {
		_, err := os.Stdout.Write(text)
		text, w.text = text[:0], nil
		w.stopUnless(err == nil, err)
	}
	return text
}

func (w *fastWriter) stopUnless(ok bool, why interface{}) {
	if !ok {
		w.Flush()
		fmt.Fprintln(os.Stderr, "fastio:", why)
		os.Exit(1)
	}
}

// As in fmt, but a float has no exponent, a []byte is text, and a []int has no brackets.
func (w *fastWriter) Println(a ...interface{})          { w.text = append(w.add(a, true), '\n') }
func (w *fastWriter) Print(a ...interface{})            { w.text = w.add(a, false) }
func (w *fastWriter) Printf(f string, a ...interface{}) { w.Print(fmt.Sprintf(f, a...)) }
func (w *fastWriter) Flush()                            { w.text = w.drain(w.text, 0) }

func (w *fastWriter) add(values []interface{}, spaceStrings bool) []byte {
	text, spaced := w.text, false
	for _, value := range values {
		v, spacedBefore := reflect.ValueOf(value), spaced
		if list, ok := value.([]int); ok && len(list) == 0 {
			continue
		} else if spaced = spaceStrings || v.Kind() != reflect.String; spaced && spacedBefore {
			text = append(text, ' ')
		}
		switch x := value.(type) {
		case int, int64:
			text = strconv.AppendInt(text, v.Int(), 10)
		case float64, float32:
			text = strconv.AppendFloat(text, v.Float()+0, 'f', -1, v.Type().Bits()) // -0+0 is 0
		case string:
			text = append(text, x...)
		case []byte:
			text = append(text, x...)
		case []int:
			for _, item := range x {
				text = append(strconv.AppendInt(w.drain(text, 1<<16), int64(item), 10), ' ')
			}
			text = text[:len(text)-1]
		default:
			const refused = 1<<reflect.Slice | 1<<reflect.Array | 1<<reflect.Float32 | 1<<reflect.Float64
			w.stopUnless(uint64(refused)>>v.Kind()&1 == 0, "other lists, and named floats, need the full template")
			text = append(text, fmt.Sprint(x)...)
		}
	}
	return w.drain(text, 1<<16)
}
