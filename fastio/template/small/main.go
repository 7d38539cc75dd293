package main // nimsum's small template (licence: MIT-0). Fill in solve.

// The prefix fastio keeps this file's names apart from yours.
import (
	fastioBufio "bufio"
	"fmt"
	fastioIO "io"
	"os"
	"reflect"
	"runtime"
	"strconv"
	fastioStrings "strings"
	fastioUTF8 "unicode/utf8"
)

func solve() {
}

func main() {
	defer out.Flush() // on a panic too
	solve()
}

var (
	in  = &fastioReader{text: []byte{'\n'}, at: 1, chunk: make([]byte, 1<<16)}
	out = &fastioWriter{Writer: fastioBufio.NewWriterSize(fastioStdout{}, 1<<16)}
)

type fastioReader struct {
	text           []byte
	at             int // text[at:] is unread, and text[at-1] was read last
	chunk          []byte
	started, ended bool
	runeSize       int // of the latest ReadRune
}

// has waits for the byte i places ahead, and reports whether it came.
func (r *fastioReader) has(i int) bool {
	for r.at+i >= len(r.text) && !r.ended {
		out.Flush() // the judge may be waiting for the output
		n, err := os.Stdin.Read(r.chunk)
		r.ended = err == fastioIO.EOF
		if err != nil && !r.ended {
			fastioFail(err)
		}
		r.text = append(r.text[:0], r.text[r.at-1:]...)
		r.text = append(r.text, r.chunk[:n]...)
		r.at = 1
		if !r.started {
			r.started = true
			if r.nextIs(0, 0xef) && r.nextIs(1, 0xbb) && r.nextIs(2, 0xbf) { // a byte order mark
				r.text = append(r.text[:1], r.text[4:]...)
			}
		}
	}
	return r.at+i < len(r.text)
}

func (r *fastioReader) nextIs(i int, c byte) bool { return r.has(i) && r.text[r.at+i] == c }

// spaces counts the white space ahead. Any control byte counts as white space.
func (r *fastioReader) spaces() (n int) {
	for r.has(n) && r.text[r.at+n] <= ' ' {
		n++
	}
	return n
}

// take consumes n bytes, and returns them.
func (r *fastioReader) take(n int) []byte {
	r.at += n
	return r.text[r.at-n : r.at]
}

// More reports whether anything but white space is left.
func (r *fastioReader) More() bool { return r.has(r.spaces()) }

func (r *fastioReader) Word() string {
	r.take(r.spaces())
	n := 0
	for r.has(n) && r.text[r.at+n] > ' ' {
		n++
	}
	if n == 0 {
		fastioFail("the input ends too soon")
	}
	return string(r.take(n))
}

func (r *fastioReader) Bytes() []byte { return []byte(r.Word()) }
func (r *fastioReader) Int() int      { return int(r.integer(strconv.IntSize)) }
func (r *fastioReader) Int64() int64  { return r.integer(64) }

// integer reads a number that fits in 32 or 64 bits.
func (r *fastioReader) integer(bitSize int) int64 {
	text, i, sign := r.text, r.at, int64(1)
	for i < len(text) && text[i] <= ' ' {
		i++
	}
	if i < len(text) && text[i] == '-' {
		sign = -1
		i++
	}
	value := int64(0)
	for digits, c := range text[i:] {
		if digit := c - '0'; digit <= 9 { // a byte below '0' wraps around, to above 9
			value = 10*value + int64(digit)
			continue
		}
		fits := digits <= 9 || digits <= 18 && bitSize == 64
		if digits > 0 && fits && c <= ' ' {
			r.at = i + digits
			return sign * value
		}
		break
	}
	// The number is long, odd or bad, or has not all arrived.
	value, err := strconv.ParseInt(r.Word(), 10, bitSize)
	if err != nil {
		fastioFail(err)
	}
	return value
}

func (r *fastioReader) Float64() float64 {
	value, err := strconv.ParseFloat(r.Word(), 64)
	if err != nil {
		fastioFail(err)
	}
	return value
}

func (r *fastioReader) IntSlice(n int) []int {
	if n < 0 || n > 1e8 {
		fastioFail(fmt.Sprint("the count ", n, " is out of range"))
	}
	list := make([]int, n)
	for i := range list {
		list[i] = r.Int()
	}
	return list
}

// Line returns the next line. After a number or a word, it returns the rest of that
// line, less leading spaces; or the next line, if nothing is left there.
func (r *fastioReader) Line() string {
	if !r.MoreLines() {
		fastioFail("the input ends too soon")
	}
	r.take(r.beforeLine())
	n := 0
	for !r.endsLine(n) {
		n++
	}
	line := string(r.take(n))
	r.take(r.pastLineEnd(0))
	return fastioStrings.TrimSuffix(line, "\x1a") // DOS ends a file with Ctrl-Z
}

// MoreLines reports whether Line has a line to return, even an empty one.
func (r *fastioReader) MoreLines() bool {
	n := r.beforeLine()
	return r.has(n) && !r.nextIs(n, '\x1a')
}

// beforeLine counts the bytes that Line must skip.
func (r *fastioReader) beforeLine() (n int) {
	if last := r.text[r.at-1]; last == '\n' || last == '\r' {
		return 0
	}
	for !r.endsLine(n) && r.text[r.at+n] <= ' ' {
		n++
	}
	return r.pastLineEnd(n)
}

func (r *fastioReader) endsLine(i int) bool {
	return !r.has(i) || r.text[r.at+i] == '\n' || r.text[r.at+i] == '\r'
}

func (r *fastioReader) pastLineEnd(i int) int {
	if r.nextIs(i, '\r') {
		i++
	}
	if r.nextIs(i, '\n') {
		i++
	}
	return i
}

// Read, ReadRune and UnreadRune let fmt.Fscan(in, ...) work between the other calls.
func (r *fastioReader) Read(p []byte) (int, error) {
	if !r.has(0) {
		return 0, fastioIO.EOF
	}
	n := copy(p, r.text[r.at:])
	r.at += n
	return n, nil
}

func (r *fastioReader) ReadRune() (c rune, size int, err error) {
	for !fastioUTF8.FullRune(r.text[r.at:]) && !r.ended {
		r.has(len(r.text) - r.at)
	}
	c, r.runeSize = fastioUTF8.DecodeRune(r.text[r.at:])
	if r.runeSize == 0 {
		return 0, 0, fastioIO.EOF
	}
	r.at += r.runeSize
	return c, r.runeSize, nil
}

func (r *fastioReader) UnreadRune() error {
	r.at -= r.runeSize
	r.runeSize = 0
	return nil
}

// A fastioWriter is a bufio.Writer, so it also has WriteByte, WriteString and Flush.
type fastioWriter struct {
	*fastioBufio.Writer
	scratch [32]byte
}

func (w *fastioWriter) Printf(format string, a ...interface{}) { fmt.Fprintf(w.Writer, format, a...) }

// Print and Println are as in fmt, but a float has no exponent, bytes are text, a list
// has no brackets, and a matrix has a row on each line.
func (w *fastioWriter) Print(a ...interface{}) {
	w.printAll(len(a), func(i int) interface{} { return a[i] }, false)
}

func (w *fastioWriter) Println(a ...interface{}) {
	if len(a) == 1 { // the usual case, which needs no spaces
		w.print(a[0])
	} else {
		w.printAll(len(a), func(i int) interface{} { return a[i] }, true)
	}
	w.WriteByte('\n')
}

// printAll puts spaces between n values; beside a string, only if spaceStrings is set.
func (w *fastioWriter) printAll(n int, value func(i int) interface{}, spaceStrings bool) {
	spaceMayFollow := false
	for i := 0; i < n; i++ {
		item := value(i)
		v := reflect.ValueOf(item)
		hasItems := v.Kind() == reflect.Slice || v.Kind() == reflect.Array
		if hasItems && v.Len() == 0 && fastioIsList(v.Type()) && v.Type().Elem() != fastioByte {
			continue // an empty list takes no space
		}
		wantsSpace := spaceStrings || v.Kind() != reflect.String
		if spaceMayFollow && wantsSpace {
			w.WriteByte(' ')
		}
		spaceMayFollow = wantsSpace
		w.print(item)
	}
}

func (w *fastioWriter) print(value interface{}) {
	switch x := value.(type) {
	case int:
		w.Write(strconv.AppendInt(w.scratch[:0], int64(x), 10))
	case int64:
		w.Write(strconv.AppendInt(w.scratch[:0], x, 10))
	case string:
		w.WriteString(x)
	case []byte:
		w.Write(x)
	case []int: // the default case would do, but slowly
		for i, item := range x {
			if i > 0 {
				w.WriteByte(' ')
			}
			w.Write(strconv.AppendInt(w.scratch[:0], int64(item), 10))
		}
	case nil, fmt.Stringer, fmt.Formatter, error:
		fmt.Fprint(w, x)
	default:
		w.printByKind(reflect.ValueOf(x))
	}
}

func (w *fastioWriter) printByKind(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Float32 || v.Kind() == reflect.Float64:
		number := v.Float() + 0 // adding zero turns -0 into 0
		w.Write(strconv.AppendFloat(w.scratch[:0], number, 'f', -1, v.Type().Bits()))
	case !fastioIsList(v.Type()):
		fmt.Fprint(w, v.Interface())
	case v.Type().Elem() == fastioByte:
		fmt.Fprintf(w, "%s", v.Interface())
	case fastioIsList(v.Type().Elem()):
		for i := 0; i < v.Len(); i++ {
			if i > 0 {
				w.WriteByte('\n')
			}
			w.print(v.Index(i).Interface())
		}
	default:
		w.printAll(v.Len(), func(i int) interface{} { return v.Index(i).Interface() }, true)
	}
}

var fastioByte = reflect.TypeOf(byte(0))

// fastioIsList reports whether t is a slice or an array that does not print itself.
func fastioIsList(t reflect.Type) bool {
	if t.NumMethod() > 0 {
		switch reflect.Zero(t).Interface().(type) {
		case fmt.Stringer, fmt.Formatter, error:
			return false
		}
	}
	return t.Kind() == reflect.Slice || t.Kind() == reflect.Array
}

// fastioStdout ends the program if a write fails.
type fastioStdout struct{}

func (fastioStdout) Write(p []byte) (int, error) {
	if _, err := os.Stdout.Write(p); err != nil {
		fmt.Fprintln(os.Stderr, "fastio:", err)
		os.Exit(1)
	}
	return len(p), nil
}

// fastioFail ends the program at a bad read.
func fastioFail(why interface{}) {
	out.Flush()
	fmt.Fprintf(os.Stderr, "fastio: %s: %v\n", fastioCallers(), why)
	os.Exit(1)
}

// fastioCallers names your line that asked for a read, and up to two that led to it.
func fastioCallers() string {
	var places []string
	for depth := 2; len(places) < 3; depth++ {
		pc, path, line, ok := runtime.Caller(depth)
		if !ok {
			break
		}
		function := runtime.FuncForPC(pc).Name()
		isOurs := fastioStrings.Contains(function, "fastio")
		if fastioStrings.HasPrefix(function, "main.") && !isOurs {
			file := path[fastioStrings.LastIndex(path, "/")+1:]
			places = append(places, fmt.Sprint(file, ":", line))
		}
		if function == "main.solve" {
			break
		}
	}
	return fastioStrings.Join(places, ", from ")
}
