// Generated from nimsum's fastio (licence: MIT-0). Fill in solve.
// in:  Int Int64 Uint64 Float64 Word Bytes Byte Line, IntSlice Int64Slice Grid,
//      Scan, More MoreOnLine MoreLines End
// out: Print Println Printf YESNO YesNo, Int Ints Float64

package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"math/bits"
	"os"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
	"unsafe"
)

func solve(in *Scanner, out *Writer) {
}

func main() { Run(solve) }

// ---- nimsum/fastio ----

func Run(solve func(in *Scanner, out *Writer)) {
	runUntil(os.Stdin, os.Stdout, solve, func(err error) {
		fmt.Fprintln(os.Stderr, "fastio:", err)
		os.Exit(1)
	})
}

func RunWith(r io.Reader, w io.Writer, solve func(in *Scanner, out *Writer)) (err error) {
	defer func() {
		if err != nil {
			recover()
		}
	}()
	runUntil(r, w, solve, func(cause error) {
		err = cause
		panic(cause)
	})
	return err
}

func runUntil(r io.Reader, w io.Writer, solve func(in *Scanner, out *Writer), stop func(error)) {
	out := NewWriter(w)
	in := NewScanner(&FlushFirst{In: r, Out: out})
	in.stop = func(err error) {
		if out.Flush() != nil {
			err = out.Err()
		}
		stop(err)
	}
	defer out.Flush()
	if solve(in, out); out.Flush() != nil {
		in.stop(nil)
	}
}

func (s *Scanner) Int() int { return readOne[int](s) }

func (s *Scanner) Int64() int64 { return readOne[int64](s) }

func (s *Scanner) Uint64() uint64 { return readOne[uint64](s) }

func (s *Scanner) Ints(dst []int) { readAll(s, dst) }

func (s *Scanner) Int64s(dst []int64) { readAll(s, dst) }

func (s *Scanner) Uint32s(dst []uint32) { readAll(s, dst) }

func readAll[T BulkInteger](s *Scanner, dst []T) {
	rest := dst
	for len(rest) > 0 && s.err == nil {
		rest = rest[readBatch(s, rest):]
	}
	for i := range rest {
		rest[i] = 0
	}
}

func readBatch[T BulkInteger](s *Scanner, dst []T) int {
	if len(dst) == 0 {
		return 0
	}
	if dst[0] = readOne[T](s); s.err != nil {
		return 0
	}
	n, next := Bulk(dst[1:], s.buf[:s.end], s.pos)
	s.pos = next
	return 1 + n
}

func readOne[T Integer](s *Scanner) T {
	text, start := ViewOf(s.buf), s.pos+1
	word, end := text.Word(start)^ZeroChars, start+8
	if stops := OverNine(word); stops != 0 {
		width := bits.TrailingZeros64(stops) / 8
		word, end = word<<(-8*width&63), start+width
	}
	value, after := EightDigits(word), text.Byte(end)
	if after-'0' < 10 {
		value, end = 10*value+uint64(after-'0'), end+1
		after = text.Byte(end)
	}
	if end > start && IsSpace[after] && IsSpace[text.Byte(start-1)] {
		s.mark, s.pos = start, end
		return T(value)
	}
	var one [1]T
	n, next := Tokens(one[:], text, s.pos)
	if n == 0 {
		return T(s.parseInteger(bitSize[T](), IsSigned[T]()))
	}
	s.mark, s.pos = s.pos, next
	return one[0]
}

func (s *Scanner) parseInteger(size int, signed bool) uint64 {
	token := s.token("an integer")
	if token == nil {
		return 0
	}
	sign := ""
	var err error
	if signed {
		var value int64
		if value, err = strconv.ParseInt(BorrowString(token), 10, size); err == nil {
			return uint64(value)
		}
	} else {
		var value uint64
		if value, err = Unsigned(token, size, s.minusZero); err == nil {
			return value
		}
		sign = " without a sign"
	}
	want := "a " + strconv.Itoa(size)
	if size == 8 {
		want = "an 8"
	}
	s.fail(token, errors.Unwrap(err), want+"-bit integer"+sign)
	return 0
}

func bitSize[T Integer]() int { return 8 * int(unsafe.Sizeof(T(0))) }

func (s *Scanner) IntSlice(n int) []int { return readCounted(s, n, s.Ints) }

func (s *Scanner) Int64Slice(n int) []int64 { return readCounted(s, n, s.Int64s) }

func (s *Scanner) Grid(rows int) [][]byte {
	return readCounted(s, rows, func(grid [][]byte) {
		for i := 0; i < len(grid) && s.err == nil; i++ {
			grid[i] = s.Bytes()
		}
	})
}

const maxTrusted = 128 << 20

func readCounted[T any](s *Scanner, n int, fill func([]T)) []T {
	if n < 0 || n > math.MaxInt32 {
		s.fail(nil, fmt.Errorf("the count %d is out of range", n), "")
		return nil
	}
	var list []T
	for more := maxTrusted / int(unsafe.Sizeof(list[0])); list == nil || len(list) < n && s.err == nil; more = len(list) {
		if more > n-len(list) {
			more = n - len(list)
		}
		longer := make([]T, len(list)+more)
		fill(longer[copy(longer, list):])
		list = longer
	}
	return list
}

func (s *Scanner) Float64() float64 {
	token := s.token("a number")
	if value, ok := shortDecimal(token); ok {
		return value
	}
	return s.parseFloat(token, 64)
}

func (s *Scanner) parseFloat(token []byte, size int) float64 {
	value, err := strconv.ParseFloat(BorrowString(token), size)
	if err != nil {
		s.fail(token, errors.Unwrap(err), "a float"+strconv.Itoa(size))
		return 0
	}
	return value
}

func shortDecimal(token []byte) (value float64, ok bool) {
	var digits, scale, sign int64 = 0, 0, 1
	if len(token) > 1 && token[0] == '-' {
		token, sign = token[1:], -1
	}
	for i, c := range token {
		if c == '.' && scale == 0 && i > 0 {
			scale = 1
		} else if digits, scale = 10*digits+int64(c-'0'), 10*scale; c-'0' > 9 || i > 15 {
			return 0, false
		}
	}
	if scale == 0 {
		scale = 1
	}
	return float64(digits) / float64(sign*scale), token != nil && digits < 1e15
}

func (s *Scanner) Word() string { return string(s.Token()) }

func (s *Scanner) Bytes() []byte { return append([]byte(nil), s.Token()...) }

func (s *Scanner) Byte() byte {
	if c := s.buf[s.pos]; (c <= ' ' || c > '~') && !s.seek("a character") {
		return 0
	}
	s.mark, s.pos = s.pos, s.pos+1
	return s.buf[s.mark]
}

func (s *Scanner) Line() string {
	skip := 1
	if s.buf[s.pos] != '\n' || s.pos == s.lineStart {
		skip = s.beforeLine()
	}
	s.pos, s.lineStart = s.pos+skip, none
	n := s.lineRun(s.pos)
	if n == 0 || s.pos+n == s.end || s.buf[s.pos+n-1] == CtrlZ {
		n = s.oddLine()
	}
	s.mark, s.pos = s.pos, s.pos+n
	s.lineEnd = s.pos
	return string(s.buf[s.mark:s.pos])
}

func (s *Scanner) oddLine() (n int) {
	if !s.hasLineAt(0) {
		s.fail(nil, io.ErrUnexpectedEOF, "a line")
	}
	for s.err == nil && s.has(n) && !s.endsLine(n) {
		if n += s.lineRun(s.pos + n); n > maxToken {
			s.mark = s.pos
			s.fail(s.buf[s.pos:s.end], ErrTooLong, "")
		}
	}
	if s.err == nil && n > 0 && s.endsLine(n-1) {
		n--
	}
	if s.err != nil {
		return 0
	}
	return n
}

func (s *Scanner) MoreLines() bool { return s.hasLineAt(s.beforeLine()) && s.err == nil }

func (s *Scanner) MoreOnLine() bool {
	i := s.spacesOnLine()
	return s.has(i) && !s.endsLine(i) && s.err == nil
}

func (s *Scanner) beforeLine() int {
	if !s.has(0) || s.pos == s.lineStart {
		return 0
	}
	return s.pastLineEnd(s.spacesOnLine())
}

func (s *Scanner) spacesOnLine() (i int) {
	for s.has(i) && !s.endsLine(i) && s.spaceAt(i) > 0 {
		if i += s.spaceAt(i); i > readSize/2 {
			s.pos, i = s.pos+i, 0
		}
	}
	return i
}

func (s *Scanner) pastLineEnd(i int) int {
	for _, c := range [...]byte{'\r', '\n'} {
		if s.has(i) && s.buf[s.pos+i] == c {
			i++
		}
	}
	return i
}

func (s *Scanner) hasLineAt(i int) bool {
	return s.has(i) && (s.buf[s.pos+i] != CtrlZ || !s.endsWithMark(i))
}

func (s *Scanner) endsLine(i int) bool {
	c := s.buf[s.pos+i]
	return c == '\n' || c == '\r' || c == CtrlZ && s.endsWithMark(i)
}

func (s *Scanner) lineRun(i int) int {
	if s.nextCR < i {
		s.nextCR = i + runTo('\r', s.buf[i:s.end])
	}
	return runTo('\n', s.buf[i:s.nextCR])
}

func runTo(c byte, text []byte) int {
	if i := bytes.IndexByte(text, c); i >= 0 {
		return i
	}
	return len(text)
}

func (w *Writer) Println(values ...any) {
	w.print(values, true)
	w.WriteByte('\n')
}

func (w *Writer) Print(values ...any) { w.print(values, false) }

func (w *Writer) Printf(format string, values ...any) { fmt.Fprintf(w, format, values...) }

func (w *Writer) YesNo(yes bool) { w.either(yes, "Yes\n", "No\n") }

func (w *Writer) YESNO(yes bool) { w.either(yes, "YES\n", "NO\n") }

func (w *Writer) either(yes bool, ifYes, ifNo string) {
	if !yes {
		ifYes = ifNo
	}
	w.WriteString(ifYes)
}

func (w *Writer) print(values []any, spaceStrings bool) {
	spaced := false
	for _, value := range values {
		v := reflect.ValueOf(value)
		if hasItems(v.Kind()) && v.Len() == 0 && isList(v.Type()) && !isByte(v.Type().Elem()) {
			continue
		}
		wantsSpace := spaceStrings || v.Kind() != reflect.String
		if spaced && wantsSpace {
			w.WriteByte(' ')
		}
		spaced = wantsSpace
		switch value := value.(type) {
		case int:
			w.Int(value)
		case string:
			w.WriteString(value)
		case nil, fmt.Stringer, fmt.Formatter, error:
			fmt.Fprint(w, value)
		default:
			w.printByKind(v)
		}
	}
}

func isByte(t reflect.Type) bool { return t == reflect.TypeOf(byte(0)) }

func printsItself(t reflect.Type) bool {
	switch reflect.Zero(t).Interface().(type) {
	case fmt.Stringer, fmt.Formatter, error:
		return true
	}
	return false
}

func hasItems(k reflect.Kind) bool { return k == reflect.Slice || k == reflect.Array }

func isList(t reflect.Type) bool { return hasItems(t.Kind()) && !printsItself(t) }

func (w *Writer) printByKind(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		w.Int64(v.Int())
	case v.CanUint():
		w.Uint64(v.Uint())
	case v.CanFloat():
		w.float(v.Float(), -1, v.Type().Bits())
	case kind == reflect.String:
		w.WriteString(v.String())
	case hasItems(kind):
		w.printList(asSlice(v))
	default:
		fmt.Fprint(w, v.Interface())
	}
}

func (w *Writer) printList(list reflect.Value) {
	item := list.Type().Elem()
	hasRows := isList(item)
	switch zero := reflect.Zero(item); {
	case isByte(item):
		w.Write(itemsOf[byte](list))
	case item.Kind() == reflect.Interface || printsItself(item):
		values := make([]any, list.Len())
		for i := range values {
			values[i] = list.Index(i).Interface()
		}
		w.print(values, true)
	case !zero.CanInt() && !zero.CanUint():
		for i := 0; i < list.Len(); i++ {
			if i > 0 {
				w.either(hasRows, "\n", " ")
			}
			w.printByKind(list.Index(i))
		}
	case item.Size() == 1:
		writeList(w, itemsOf[int8](list), zero.CanInt())
	case item.Size() == 2:
		writeList(w, itemsOf[int16](list), zero.CanInt())
	case item.Size() == 4:
		writeList(w, itemsOf[int32](list), zero.CanInt())
	default:
		writeList(w, itemsOf[int64](list), zero.CanInt())
	}
}

func asSlice(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Slice {
		return v
	} else if !v.CanAddr() {
		copied := reflect.New(v.Type()).Elem()
		copied.Set(v)
		v = copied
	}
	return v.Slice(0, v.Len())
}

func itemsOf[T any](slice reflect.Value) []T {
	return unsafe.Slice((*T)(slice.UnsafePointer()), slice.Len())
}

const numberRoom = 32

func (w *Writer) Int(v int) { w.Int64(int64(v)) }

func (w *Writer) Int64(v int64) {
	fourCharsOnce.Do(listFourChars)
	room, sign := w.room(), uint64(v)>>63
	w.n += int(putNumber(room, sign, uint64(v)^-sign+sign))
}

func (w *Writer) Uint64(v uint64) {
	fourCharsOnce.Do(listFourChars)
	room := w.room()
	w.n += int(putNumber(room, 0, v))
}

func (w *Writer) Float64(v float64, decimals int) { w.float(v, decimals, 64) }

func (w *Writer) float(v float64, decimals, size int) {
	w.scratch = strconv.AppendFloat(w.scratch[:0], v, 'f', decimals, size)
	text := BorrowString(w.scratch)
	if v <= 0 && strings.Trim(text, "-0.") == "" {
		text = strings.TrimPrefix(text, "-")
	}
	w.WriteString(text)
}

func (w *Writer) Ints(values []int) {
	writeList(w, values, true)
	w.WriteByte('\n')
}

func (w *Writer) Int64s(values []int64) {
	writeList(w, values, true)
	w.WriteByte('\n')
}

func writeList[T int | int8 | int16 | int32 | int64](w *Writer, values []T, signed bool) {
	fourCharsOnce.Do(listFourChars)
	for _, v := range values {
		room, sign, value := w.room(), uint64(v)>>63, uint64(v)
		if !signed {
			sign, value = 0, value&(1<<(8*unsafe.Sizeof(v))-1)
		}
		end := putNumber(room, sign, value^-sign+sign)
		room[end%numberRoom], w.n = ' ', w.n+int(end)+1
	}
	if len(values) > 0 {
		w.n--
	}
}

func (w *Writer) room() *[numberRoom]byte {
	if w.n > writeSize-numberRoom {
		w.Flush()
	}
	return (*[numberRoom]byte)(w.buf[w.n:])
}

func putNumber(room *[numberRoom]byte, signs, v uint64) uint64 {
	room[0] = '-'
	if v < 1e8 {
		return putFirst(room, signs, eightChars(v))
	}
	high := v / 1e8
	var end uint64
	if high < 1e4 {
		end = putFirst(room, signs, uint64(fourChars[high])<<32|ZeroChars>>32)
	} else {
		end = putNumber(room, signs, high)
	}
	binary.LittleEndian.PutUint64(room[end%16:], eightChars(v-1e8*high))
	return end + 8
}

func putFirst(room *[numberRoom]byte, at, chars uint64) uint64 {
	zeros := uint64(bits.TrailingZeros64(chars^ZeroChars|1<<56)) / 8
	binary.LittleEndian.PutUint64(room[at%2:], chars>>(8*zeros%64))
	return at + 8 - zeros
}

func eightChars(v uint64) uint64 {
	high := uint32(v) / 1e4
	return uint64(fourChars[high]) | uint64(fourChars[uint32(v)-1e4*high])<<32
}

var (
	fourChars     [1e4]uint32
	fourCharsOnce sync.Once
)

func listFourChars() {
	for i := uint32(0); i < 1e4; i++ {
		fourChars[i] = 0x30303030 | i/1000 | i/100%10<<8 | i/10%10<<16 | i%10<<24
	}
}

func (s *Scanner) Scan(targets ...any) {
	for _, target := range targets {
		if number, _ := target.(*int); number != nil {
			*number = s.Int()
		} else if v := reflect.ValueOf(target); v.Kind() == reflect.Slice {
			s.scanList(v)
		} else if v.Kind() == reflect.Pointer && !v.IsNil() {
			s.scanInto(v.Elem())
		} else {
			s.fail(nil, fmt.Errorf("cannot scan into %T; pass a pointer", target), "")
		}
	}
}

func (s *Scanner) scanInto(v reflect.Value) {
	switch t, kind := v.Type(), v.Kind(); {
	case v.CanInt() || v.CanUint():
		var one [1]int64
		if s.sizedInts(one[:], t.Bits(), v.CanInt()); v.CanInt() {
			v.SetInt(one[0])
		} else {
			v.SetUint(uint64(one[0]))
		}
	case kind == reflect.Float64:
		v.SetFloat(s.Float64())
	case kind == reflect.Float32:
		v.SetFloat(s.parseFloat(s.token("a number"), 32))
	case kind == reflect.String:
		v.SetString(s.Word())
	case kind == reflect.Slice && isByte(t.Elem()):
		v.SetBytes(s.Bytes())
	case hasItems(kind):
		s.scanList(asSlice(v))
	case isBigInt(t):
		s.scanBigInt(v)
	case kind == reflect.Struct && t.PkgPath() != "math/big":
		for i := 0; i < v.NumField(); i++ {
			field := v.Field(i)
			s.scanInto(reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem())
		}
	case kind == reflect.Pointer && isBigInt(t.Elem()):
		if v.IsNil() {
			v.Set(reflect.New(t.Elem()))
		}
		s.scanBigInt(v.Elem())
	default:
		s.fail(nil, fmt.Errorf("cannot scan into %s", t), "")
	}
}

func (s *Scanner) scanList(list reflect.Value) {
	item := list.Type().Elem()
	switch zero := reflect.Zero(item); {
	case !zero.CanInt() && !zero.CanUint():
		for i := 0; i < list.Len(); i++ {
			s.scanInto(list.Index(i))
		}
	case item.Size() == 1:
		scanIntegers(s, itemsOf[int8](list), zero.CanInt())
	case item.Size() == 2:
		scanIntegers(s, itemsOf[int16](list), zero.CanInt())
	case item.Size() == 4:
		scanIntegers(s, itemsOf[int32](list), zero.CanInt())
	default:
		s.sizedInts(itemsOf[int64](list), 64, zero.CanInt())
	}
}

func scanIntegers[T int8 | int16 | int32](s *Scanner, dst []T, signed bool) {
	var space [256]int64
	for len(dst) > 0 {
		batch := space[:]
		if len(batch) > len(dst) {
			batch = batch[:len(dst)]
		}
		s.sizedInts(batch, 8*int(unsafe.Sizeof(dst[0])), signed)
		for i, value := range batch {
			dst[i] = T(value)
		}
		dst = dst[len(batch):]
	}
}

func (s *Scanner) sizedInts(dst []int64, size int, signed bool) {
	var bias uint64
	if signed {
		bias = 1 << (size - 1)
	}
	for len(dst) > 0 {
		n, next := Bulk(dst, s.buf[:s.end], s.pos)
		var all uint64
		for _, value := range dst[:n] {
			all |= uint64(value) + bias
		}
		if n > 0 && all>>size == 0 && (signed || bytes.IndexByte(s.buf[s.pos:next], '-') < 0) {
			s.mark, s.pos, dst = s.pos, next, dst[n:]
			continue
		}
		for i := 0; i == 0 || i < n; i++ {
			dst[0], dst = int64(s.parseInteger(size, signed)), dst[1:]
		}
	}
}

func isBigInt(t reflect.Type) bool { return t.PkgPath() == "math/big" && t.Name() == "Int" }

func (s *Scanner) scanBigInt(v reflect.Value) {
	token := s.token("an integer")
	text := string(token)
	if _, err := fmt.Sscanf(text, "%d", v.Addr().Interface()); err != nil || strings.Trim(text[1:], "0123456789") != "" {
		v.Set(reflect.Zero(v.Type()))
		s.fail(token, strconv.ErrSyntax, "an integer")
	}
}

var (
	ErrLeftOver = errors.New("input left over")
	ErrTooLong  = errors.New("token or line longer than 64 MiB")
	ErrUTF16    = errors.New("the input is UTF-16; save it as UTF-8")
)

type ReadError struct {
	Line, Column int
	Token        string
	Err          error

	want string
}

func (e *ReadError) Unwrap() error { return e.Err }

func (e *ReadError) Error() string {
	cause := e.Err.Error()
	switch {
	case e.Err == strconv.ErrSyntax:
		cause = fmt.Sprintf("%q is not %s", e.Token, e.want)
	case e.Err == strconv.ErrRange:
		cause = fmt.Sprintf("%q is out of range for %s", e.Token, e.want)
	case e.Err == io.ErrUnexpectedEOF && e.want != "":
		cause = "the input ends where " + e.want + " should be"
	case e.Token != "":
		cause += ": " + strconv.Quote(e.Token)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, cause)
}

func (s *Scanner) fail(token []byte, cause error, want string) {
	if s.err != nil {
		return
	}
	if token == nil {
		s.mark = s.pos
	}
	e := &ReadError{Err: cause, want: want}
	e.Line, e.Column = s.Position(0)
	if len(token) > 40 {
		token = append(token[:37:37], "..."...)
	}
	e.Token, s.err, s.srcErr = string(token), e, e
	s.pos = s.end
	if s.stop != nil {
		s.stop(e)
	}
}

func (s *Scanner) Position(i int) (line, column int) {
	at := s.mark
	for ; ; i-- {
		for IsSpace[s.buf[at]] {
			at++
		}
		if i <= 0 {
			break
		}
		at += printableRun(s.buf, at)
	}
	place := s.origin
	place.Advance(s.buf[margin:at])
	return place.Line(), place.Column + 1
}

func (s *Scanner) Read(p []byte) (int, error) {
	if err := s.beginRaw(); err != nil || len(p) == 0 {
		return 0, err
	}
	n := copy(p, s.buf[s.pos:s.end])
	s.takeRaw(n)
	return n, nil
}

func (s *Scanner) ReadRune() (r rune, size int, err error) {
	if err := s.beginRaw(); err != nil {
		return 0, 0, err
	}
	if r, size = s.runeAt(0); s.err != nil {
		return 0, 0, s.err
	}
	s.runeBeganLine = s.pos == s.lineStart
	s.takeRaw(size)
	s.runeEnd = s.pos
	return r, size, nil
}

func (s *Scanner) UnreadRune() error {
	if s.pos != s.runeEnd || s.err != nil {
		return errors.New("no rune to unread")
	}
	if s.pos, s.runeEnd, s.lineStart = s.mark, none, none; s.runeBeganLine {
		s.lineStart = s.pos
	}
	return nil
}

func (s *Scanner) beginRaw() error {
	if s.pos == s.lineEnd {
		skip := s.pastLineEnd(0)
		s.pos += skip
		s.lineStart, s.lineEnd = s.pos, none
	}
	if s.runeEnd = none; !s.has(0) && s.err == nil {
		return io.EOF
	}
	return s.err
}

func (s *Scanner) takeRaw(n int) {
	if s.mark, s.pos = s.pos, s.pos+n; s.buf[s.pos-1] == '\n' {
		s.lineStart = s.pos
	}
}

const (
	readSize = 64 << 10
	maxToken = MaxToken
	margin   = Margin
	none     = 0
)

type Scanner struct {
	buf      []byte
	pos, end int
	mark     int
	origin   Place
	started  bool

	lineStart     int
	lineEnd       int
	runeEnd       int
	nextCR        int
	runeBeganLine bool

	src    io.Reader
	srcErr error
	err    error
	stop   func(error)

	minusZero bool
}

func NewScanner(r io.Reader) *Scanner {
	s := new(Scanner)
	s.Reset(r)
	return s
}

func (s *Scanner) Reset(r io.Reader) {
	if s.buf == nil {
		s.buf = make([]byte, margin+readSize+margin)
	}
	*s = Scanner{buf: s.buf, pos: margin, end: margin, mark: margin, lineStart: margin, src: r, stop: s.stop}
	s.buf[s.end] = 0
}

func (s *Scanner) Err() error { return s.err }

func (s *Scanner) More() bool {
	for i := 0; s.has(i); {
		width := s.spaceAt(i)
		if width == 0 {
			return s.err == nil
		}
		if i += width; i > readSize/2 {
			s.pos, i = s.pos+i, 0
		}
	}
	return false
}

func (s *Scanner) End() {
	if s.More() {
		s.fail(s.Token(), ErrLeftOver, "")
	}
}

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

func (s *Scanner) has(i int) bool {
	return s.pos+i < s.end || s.wait(i)
}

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

func (s *Scanner) fill() {
	if s.pos > margin {
		s.origin.Advance(s.buf[margin:s.pos])
		s.end = margin + copy(s.buf[margin:], s.buf[s.pos:s.end])
		for _, place := range [...]*int{&s.lineStart, &s.lineEnd} {
			if *place -= s.pos - margin; *place < margin {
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
	n, s.srcErr = ReadSome(s.src, room)
	s.end += n
	s.buf[s.end] = 0
}

func (s *Scanner) spaceAt(i int) int {
	first := s.buf[s.pos+i]
	if first == CtrlZ && s.endsWithMark(i) {
		return 1
	}
	if first >= utf8.RuneSelf {
		s.runeAt(i)
	}
	return SpaceWidth(s.buf[s.pos+i : s.end])
}

func (s *Scanner) endsWithMark(i int) bool {
	for IsEndMark(s.buf[s.pos+i : s.end]) {
		if !s.has(s.end - s.pos) {
			return true
		}
	}
	return false
}

func (s *Scanner) runeAt(i int) (r rune, width int) {
	for !utf8.FullRune(s.buf[s.pos+i:s.end]) && s.has(s.end-s.pos) {
	}
	return utf8.DecodeRune(s.buf[s.pos+i : s.end])
}

func (s *Scanner) skipByteOrderMark() {
	first := s.buf[s.pos]
	if first >= 0xfe && s.has(1) && s.buf[s.pos+1] == first^1 {
		s.fail(nil, ErrUTF16, "")
	} else if r, width := s.runeAt(0); r == '\ufeff' {
		s.pos += width
		s.lineStart, s.origin.Column = s.pos, -width
	}
}

func (s *Scanner) Token() []byte { return s.token("a word") }

func (s *Scanner) token(want string) []byte {
	start, end := plainToken(s.buf, s.pos)
	if end == start {
		return s.oddToken(want)
	}
	s.mark, s.pos = start, end
	return s.buf[start:end:end]
}

func plainToken(buf []byte, pos int) (start, end int) {
	text := ViewOf(buf)
	for start = pos; IsSpace[text.Byte(start)]; start++ {
	}
	if end = start + printableRun(buf, start); start == pos || !IsSpace[text.Byte(end)] {
		return 0, 0
	}
	return start, end
}

func (s *Scanner) oddToken(want string) []byte {
	s.seek(want)
	s.mark = s.pos
	n := 0
	for s.err == nil {
		n += printableRun(s.buf, s.pos+n)
		if n > maxToken {
			s.fail(s.buf[s.pos:s.end], ErrTooLong, want)
		} else if !s.has(n) || s.spaceAt(n) > 0 {
			break
		}
		n++
	}
	if s.err != nil {
		return nil
	}
	s.pos += n
	return s.buf[s.pos-n : s.pos : s.pos]
}

func printableRun(buf []byte, i int) int {
	others := func(n int) uint64 {
		word := ViewOf(buf).Word(i + n)
		return word - '!'*EachByte | word
	}
	for n := 0; ; n += 8 {
		if stops := others(n) & HighBits; stops != 0 {
			return n + bits.TrailingZeros64(stops)/8
		}
		for (others(n+8)|others(n+16)|others(n+24)|others(n+32))&HighBits == 0 {
			n += 32
		}
	}
}

const writeSize = 64 << 10

type Writer struct {
	buf *[writeSize]byte
	n   int
	dst io.Writer
	err error

	scratch []byte
}

func NewWriter(w io.Writer) *Writer {
	return &Writer{buf: new([writeSize]byte), dst: w}
}

func (w *Writer) Err() error { return w.err }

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

func (w *Writer) Write(p []byte) (int, error) { return w.WriteString(BorrowString(p)) }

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

func (w *Writer) WriteByte(c byte) error {
	if w.n == writeSize {
		w.Flush()
	}
	w.buf[w.n] = c
	w.n++
	return w.err
}

// ---- nimsum/internal/decode ----

func decodeBlocks[T BulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	return decodeShort(dst, buf, pos)
}

type (
	BulkInteger interface{ int | int64 | uint32 }
	Integer     interface{ BulkInteger | uint64 }
)

func IsSigned[T Integer]() bool { return ^T(0) < 0 }

const Margin = 64

var IsSpace = [256]bool{' ': true, '\t': true, '\n': true, '\r': true}

const (
	blockBytes  = 64
	blockTokens = blockBytes / 2
)

func Bulk[T BulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	for text := ViewOf(buf); IsSpace[text.Byte(pos)] && n < len(dst); {
		count, end := 0, n+chunkSize
		if len(dst)-n >= blockTokens && text.Byte(pos+1) != '+' {
			if count, pos = decodeBlocks(dst[n:], buf, pos); count > 0 {
				n, end = n+count, n+count+blockTokens
			}
		}
		if end > len(dst) {
			end = len(dst)
		}
		count, pos = decodeLong(dst[n:end], text, pos)
		n += count
		count, pos = Tokens(dst[n:end], text, pos)
		if n += count; n < end {
			break
		}
	}
	return n, pos
}

func Tokens[T Integer](dst []T, text View, pos int) (n, next int) {
	signed := IsSigned[T]()
	limit := ^uint64(0) >> (64 - 8*unsafe.Sizeof(T(0)))
	if signed {
		limit >>= 1
	}
	if !IsSpace[text.Byte(pos)] {
		return 0, pos
	}
	for at := pos; n < len(dst); {
		start := at + 1
		var negative uint64
		if signed {
			if text.Byte(start) == '-' {
				negative = 1
			}
			start += int(negative)
		}
		var value uint64
		var after byte
		word := text.Word(start) ^ ZeroChars
		if stops := OverNine(word); stops == 0 {
			value, at = EightDigits(word), start+8
			if signed {
				if word = text.Word(at) ^ ZeroChars; OverNine(word) == 0 {
					value, at = value*1e8+EightDigits(word), at+8
				}
			}
			for after = text.Byte(at); after-'0' < 10; after = text.Byte(at) {
				value, at = value*10+uint64(after-'0'), at+1
			}
			if at-start > 19 || value > limit {
				break
			}
		} else if width := bits.TrailingZeros64(stops) / 8; width > 0 {
			value, at = EightDigits(word<<(-8*width&63)), start+width
			after = text.Byte(at)
		} else if at++; IsSpace[text.Byte(at)] {
			continue
		} else {
			break
		}
		if after != ' ' && !IsSpace[after] {
			break
		}
		dst[n], pos = T(value^-negative+negative), at
		n++
	}
	return n, pos
}

const chunkSize = 32 * blockBytes

type endList [chunkSize/2 + blockTokens]uint16

var setBits bitTable

type bitTable struct {
	positions [256][4]uint16
	count     [256]uint64
	once      sync.Once
}

func listSetBits() {
	for b := range setBits.count {
		n := &setBits.count[b]
		for rest := uint8(b); rest != 0 && *n < 4; rest &= rest - 1 {
			setBits.positions[b][*n] = uint16(bits.TrailingZeros8(rest))
			*n++
		}
	}
}

const eachLane = 0x0001000100010001

func (t *bitTable) appendEnds(list *endList, n uint64, mask byte, base uint64) uint64 {
	lanes := *(*uint64)(unsafe.Pointer(&t.positions[mask])) + base
	*(*[4]uint16)(unsafe.Add(unsafe.Pointer(list), 2*n)) = *(*[4]uint16)(unsafe.Pointer(&lanes))
	return n + t.count[mask]
}

func decodeLong[T BulkInteger](dst []T, text View, pos int) (n, next int) {
	zeros, nine, highs, pairs, fours := hotMasks.zeros, hotMasks.overNine, hotMasks.highs, hotMasks.pairs, hotMasks.fours
	for i := range dst {
		start := pos + 1
		word, end := text.Word(start)^zeros, start+8
		for stops := (word + nine | word) & highs; stops != 0; stops = (word + nine | word) & highs {
			if width := bits.TrailingZeros64(stops) / 8; width > 0 {
				word, end = word<<(-8*width&63), start+width
				break
			} else if !IsSpace[text.Byte(start)] {
				return i, pos
			}
			start++
			word, end = text.Word(start)^zeros, start+8
		}
		word = word * (10<<8 + 1) >> 8 & pairs
		value := (word * (100<<16 + 1) >> 16 & fours) * (10000<<32 + 1) >> 32
		if ninth := uint64(uint16(text.Word(end)) ^ (' '<<8 | '0')); ninth < 10 {
			dst[i], pos = T(10*value+ninth), end+1
			continue
		} else if ninth &= 0xff; ninth < 10 {
			value, end = 10*value+ninth, end+1
		}
		if !IsSpace[text.Byte(end)] {
			return i, pos
		}
		dst[i], pos = T(value), end
	}
	return len(dst), pos
}

const MaxToken = 64 << 20

const CtrlZ = 0x1a

func SpaceWidth(text []byte) int {
	if IsSpace[text[0]] {
		return 1
	}
	if text[0] < utf8.RuneSelf {
		return 0
	}
	return unicodeSpaceWidth(text)
}

func unicodeSpaceWidth(text []byte) int {
	r, width := utf8.DecodeRune(text)
	switch r {
	case '\u00a0', '\u1680', '\u202f', '\u205f', '\u3000':
		return width
	}
	if '\u2000' <= r && r <= '\u200a' {
		return width
	}
	return 0
}

func IsEndMark(text []byte) bool {
	switch string(text) {
	case "\x1a", "\x1a\r", "\x1a\n", "\x1a\r\n":
		return true
	}
	return false
}

func Unsigned(token []byte, bitSize int, minusZero bool) (uint64, error) {
	text := BorrowString(token)
	if minusZero && len(text) > 1 && strings.TrimRight(text, "0") == "-" {
		return 0, nil
	}
	return strconv.ParseUint(strings.TrimPrefix(text, "+"), 10, bitSize)
}

func BorrowString(b []byte) string { return *(*string)(unsafe.Pointer(&b)) }

func decodeShort[T BulkInteger](dst []T, buf []byte, pos int) (n, next int) {
	setBits.once.Do(listSetBits)
	var ends endList
	for {
		count := findShortEnds(&ends, buf[pos:], len(dst)-n) &^ 1
		if count == 0 {
			return n, pos
		}
		convertShort(dst[n:n+count], ViewOf(buf[pos:]), ends[:count])
		n, pos = n+count, pos+int(ends[count-1])
	}
}

func findShortEnds(ends *endList, text []byte, want int) int {
	var before uint64
	count, size, others := 0, 0, 0
	for ; size < chunkSize && size+blockBytes <= len(text) && count < want; size += blockBytes {
		digits := digitMask(ViewOf(text), size)
		afterDigit := digits<<1 | before>>63
		if digits&afterDigit&(digits<<2|before>>62)&(digits<<3|before>>61)&(digits<<4|before>>60) != 0 {
			break
		}
		before, others = digits, others+bits.OnesCount64(^digits)
		count = listEnds(&setBits, ends, uint64(count), afterDigit&^digits, uint64(size)*eachLane, 8*eachLane)
	}
	for i := 0; i < 4 && others > 0; i++ {
		others -= bytes.Count(text[:size], []byte{" \n\r\t"[i]})
	}
	if others > 0 {
		return 0
	}
	if count > want {
		return want
	}
	return count
}

func digitMask(text View, i int) uint64 {
	const gather = 0x0002040810204081
	others := func(at int) uint64 { return OverNine(text.Word(i+at)^ZeroChars) * gather >> 56 << at }
	return ^(others(0) | others(8) | others(16) | others(24) | others(32) | others(40) | others(48) | others(56))
}

func listEnds(t *bitTable, list *endList, n, mask, base, step uint64) int {
	next := func() {
		n, mask, base = t.appendEnds(list, n, byte(mask), base), mask>>8, base+step
	}
	for half := 0; half < 2; half++ {
		next()
		next()
		next()
		next()
	}
	return int(n)
}

func convertShort[T BulkInteger](dst []T, text View, ends []uint16) {
	zeros, highs, pairs, belowTops := hotMasks.zeros, hotMasks.highs, hotMasks.pairs, hotMasks.belowTops
	dst = dst[:len(ends)]
	for i := 0; i < len(ends)-1; i += 2 {
		word := bits.ReverseBytes64(text.Word(int(ends[i])-4)<<32|uint64(uint32(text.Word(int(ends[i+1])-4)))) ^ zeros
		word &= word>>5&highs + belowTops
		word = (word * (1<<8 + 10) >> 8 & pairs) * (1<<16 + 100)
		dst[i], dst[i+1] = T(uint32(word)>>16), T(word>>48)
	}
}

const (
	EachByte  = 0x0101010101010101
	HighBits  = 0x80 * EachByte
	ZeroChars = '0' * EachByte
)

var hotMasks = struct{ zeros, overNine, highs, pairs, fours, belowTops uint64 }{
	ZeroChars, (0x80 - 10) * EachByte, HighBits, 0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x7fffffff7fffffff,
}

type View struct{ start unsafe.Pointer }

func ViewOf(buf []byte) View { return *(*View)(unsafe.Pointer(&buf)) }

func (v View) Byte(i int) byte { return *(*byte)(unsafe.Add(v.start, i)) }

func (v View) Word(i int) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(v.start, i))[:])
}

func OverNine(word uint64) uint64 { return (word + (0x80-10)*EachByte | word) & HighBits }

func EightDigits(word uint64) uint64 {
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return word * (10000<<32 + 1) >> 32
}

// ---- nimsum/internal/stream ----

type Place struct{ Feeds, Returns, Column int }

func (p *Place) Advance(text []byte) {
	lineEnd := byte('\n')
	count := bytes.Count(text, []byte{lineEnd})
	p.Feeds += count
	if p.Feeds == 0 {
		lineEnd = '\r'
		count = bytes.Count(text, []byte{lineEnd})
		p.Returns += count
	}
	if count == 0 {
		p.Column += len(text)
		return
	}
	end := len(text)
	for end > 256 && bytes.IndexByte(text[end-256:end], lineEnd) < 0 {
		end -= 256
	}
	p.Column = len(text) - 1 - bytes.LastIndexByte(text[:end], lineEnd)
}

func (p *Place) Line() int {
	if p.Feeds == 0 {
		return p.Returns + 1
	}
	return p.Feeds + 1
}

type FlushFirst struct {
	In  io.Reader
	Out interface{ Flush() error }
}

func (f *FlushFirst) Read(p []byte) (int, error) {
	if err := f.Out.Flush(); err != nil {
		return 0, err
	}
	return f.In.Read(p)
}

func ReadSome(r io.Reader, p []byte) (int, error) {
	for tries := 0; tries <= 100; tries++ {
		n, err := r.Read(p)
		if n > 0 || err != nil {
			return n, err
		}
	}
	return 0, io.ErrNoProgress
}
