// Generated from nimsum's fastio (licence: MIT-0). Fill in solve.
// in:  Int Int64 Uint64 Float64 Word Bytes Byte Line, IntSlice Int64Slice Grid,
//      Scan, More MoreOnLine MoreLines End
// out: Print Println Printf YESNO YesNo, Int Ints Float64

package main

import (
	fastioBytes "bytes"
	fastioBinary "encoding/binary"
	fastioErrors "errors"
	"fmt"
	fastioIO "io"
	fastioMath "math"
	fastioBits "math/bits"
	"os"
	"reflect"
	"runtime"
	"strconv"
	fastioStrings "strings"
	fastioSync "sync"
	fastioUTF8 "unicode/utf8"
	fastioUnsafe "unsafe"
)

func solve() {
}

func main() { Run(solve) }

var (
	in  *Scanner
	out *Writer
)

// ---- the ways in ----

// Run calls solve with standard input and output. At a bad read it ends the program, and
// names your line that asked for it.
func Run[F fastioSolve](solve F) {
	fastioRunUntil(os.Stdin, os.Stdout, fastioWithGlobals(solve), func(err error) {
		if _, isBadRead := err.(*ReadError); isBadRead {
			err = fmt.Errorf("%s: %w", fastioCallers(), err)
		}
		fmt.Fprintln(os.Stderr, "fastio:", err)
		os.Exit(1)
	})
}

// RunWith is Run for tests and files, and returns the error.
func RunWith[F fastioSolve](r fastioIO.Reader, w fastioIO.Writer, solve F) error {
	return fastioRunWith(r, w, fastioWithGlobals(solve))
}

// A solve may use the globals in and out, or take them as arguments.
type fastioSolve interface {
	func() | func(*Scanner, *Writer)
}

func fastioWithGlobals(solve interface{}) func(*Scanner, *Writer) {
	return func(scanner *Scanner, writer *Writer) {
		in, out = scanner, writer
		switch solve := solve.(type) {
		case func():
			solve()
		case func(*Scanner, *Writer):
			solve(in, out)
		}
	}
}

// fastioCallers names your line that asked for a read, and up to two that led to it.
func fastioCallers() string {
	var places []string
	for depth := 2; len(places) < 3; depth++ {
		pc, path, line, ok := runtime.Caller(depth)
		function := runtime.FuncForPC(pc).Name()
		if !ok || fastioStrings.Contains(function, "fastioWithGlobals") {
			break
		}
		isOurs := fastioStrings.Contains(function, "fastio") || fastioStrings.HasPrefix(function, "main.(*Scanner)")
		if fastioStrings.HasPrefix(function, "main.") && !isOurs {
			file := path[fastioStrings.LastIndex(path, "/")+1:]
			places = append(places, fmt.Sprint(file, ":", line))
		}
	}
	return fastioStrings.Join(places, ", from ")
}

// ---- nimsum/fastio ----

func fastioRunWith(r fastioIO.Reader, w fastioIO.Writer, solve func(in *Scanner, out *Writer)) (err error) {
	defer func() {
		if err != nil {
			recover()
		}
	}()
	fastioRunUntil(r, w, solve, func(cause error) {
		err = cause
		panic(cause)
	})
	return err
}

func fastioRunUntil(r fastioIO.Reader, w fastioIO.Writer, solve func(in *Scanner, out *Writer), stop func(error)) {
	out := NewWriter(w)
	in := NewScanner(&fastioFlushFirst{In: r, Out: out})
	in.stop = func(err error) {
		if out.Flush() != nil {
			err = out.Err()
		}
		stop(err)
	}
	defer out.Flush()
	solve(in, out)
	if out.Flush() != nil {
		in.stop(nil)
	}
}

func (s *Scanner) Int() int { return fastioReadOne[int](s) }

func (s *Scanner) Int64() int64 { return fastioReadOne[int64](s) }

func (s *Scanner) Uint64() uint64 { return fastioReadOne[uint64](s) }

func (s *Scanner) Ints(dst []int) { fastioReadAll(s, dst) }

func (s *Scanner) Int64s(dst []int64) { fastioReadAll(s, dst) }

func (s *Scanner) Uint32s(dst []uint32) { fastioReadAll(s, dst) }

func fastioReadAll[T fastioBulkInteger](s *Scanner, dst []T) {
	rest := dst
	for len(rest) > 0 && s.err == nil {
		rest = rest[fastioReadBatch(s, rest):]
	}
	for i := range rest {
		rest[i] = 0
	}
}

func fastioReadBatch[T fastioBulkInteger](s *Scanner, dst []T) int {
	if len(dst) == 0 {
		return 0
	}
	dst[0] = fastioReadOne[T](s)
	if s.err != nil {
		return 0
	}
	n, next := fastioBulk(dst[1:], s.buf[:s.end], s.pos, s.scratch)
	s.pos = next
	return 1 + n
}

func fastioReadOne[T fastioInteger](s *Scanner) T {
	text := fastioViewOf(s.buf)
	if !fastioHasWideWords {
		return fastioReadAny[T](s)
	}
	start := s.pos + 1
	word := text.Word(start) ^ fastioZeroChars
	end := start + 8
	if stops := fastioOverNine(word); stops != 0 {
		width := fastioBits.TrailingZeros64(stops) / 8
		word <<= -8 * width & 63
		end = start + width
	}
	value := fastioEightDigits(word)
	after := text.Byte(end)
	if after-'0' < 10 {
		value = 10*value + uint64(after-'0')
		end++
		after = text.Byte(end)
	}
	if end > start && fastioIsSpace[after] && fastioIsSpace[text.Byte(start-1)] {
		s.mark, s.pos = start, end
		return T(value)
	}
	return fastioReadAny[T](s)
}

func fastioReadAny[T fastioInteger](s *Scanner) T {
	var one [1]T
	n, next := fastioTokens(one[:], fastioViewOf(s.buf), s.pos)
	if n == 0 {
		return T(s.parseInteger(fastioBitSize[T](), fastioIsSigned[T]()))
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
		value, err = strconv.ParseInt(fastioBorrowString(token), 10, size)
		if err == nil {
			return uint64(value)
		}
	} else {
		var value uint64
		value, err = fastioUnsigned(token, size)
		if err == nil {
			return value
		}
		sign = " without a sign"
	}
	want := "a " + strconv.Itoa(size)
	if size == 8 {
		want = "an 8"
	}
	s.fail(token, fastioErrors.Unwrap(err), want+"-bit integer"+sign)
	return 0
}

func fastioBitSize[T fastioInteger]() int { return 8 * int(fastioUnsafe.Sizeof(T(0))) }

func (s *Scanner) IntSlice(n int) []int { return fastioReadCounted(s, n, s.Ints) }

func (s *Scanner) Int64Slice(n int) []int64 { return fastioReadCounted(s, n, s.Int64s) }

func (s *Scanner) Grid(rows int) [][]byte {
	return fastioReadCounted(s, rows, func(grid [][]byte) {
		for i := 0; i < len(grid) && s.err == nil; i++ {
			grid[i] = s.Bytes()
		}
	})
}

const fastioMaxTrusted = 128 << 20

func fastioReadCounted[T any](s *Scanner, n int, fill func([]T)) []T {
	if n < 0 || n > fastioMath.MaxInt32 {
		s.fail(nil, fmt.Errorf("the count %d is out of range", n), "")
		return nil
	}
	var item T
	return fastioReadDoubling(s, n, fastioMaxTrusted/int(fastioUnsafe.Sizeof(item)), fill)
}

func fastioReadDoubling[T any](s *Scanner, n, first int, fill func([]T)) []T {
	var list []T
	more := first
	for {
		if more > n-len(list) {
			more = n - len(list)
		}
		longer := make([]T, len(list)+more)
		copy(longer, list)
		fill(longer[len(list):])
		list = longer
		if len(list) == n || s.err != nil {
			return list
		}
		more = len(list)
	}
}

func (s *Scanner) Float64() float64 {
	token := s.token("a number")
	if value, ok := fastioShortDecimal(token); ok {
		return value
	}
	return s.parseFloat(token, 64)
}

func (s *Scanner) parseFloat(token []byte, size int) float64 {
	value, err := strconv.ParseFloat(fastioBorrowString(token), size)
	if err != nil {
		s.fail(token, fastioErrors.Unwrap(err), "a float"+strconv.Itoa(size))
		return 0
	}
	return value
}

func fastioShortDecimal(token []byte) (value float64, ok bool) {
	const maxDigits = 15
	var digits int64
	var scale int64
	sign := int64(1)
	if len(token) > 1 && token[0] == '-' {
		token, sign = token[1:], -1
	}
	for i, c := range token {
		digit := c - '0'
		switch {
		case digit <= 9 && i <= maxDigits:
			digits = 10*digits + int64(digit)
			scale *= 10
		case c == '.' && scale == 0 && i > 0:
			scale = 1
		default:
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
	c := s.buf[s.pos]
	mayBeSpace := c <= ' ' || c > '~'
	if mayBeSpace && !s.seek("a character") {
		return 0
	}
	s.mark = s.pos
	s.pos++
	return s.buf[s.mark]
}

func (s *Scanner) Line() string {
	skip := 1
	if s.buf[s.pos] != '\n' || s.pos == s.lineStart {
		skip = s.beforeLine()
	}
	s.pos += skip
	s.lineStart = fastioNone
	n := s.lineRun(s.pos)
	if n == 0 || s.pos+n == s.end || s.buf[s.pos+n-1] == fastioCtrlZ {
		n = s.oddLine()
	}
	s.mark = s.pos
	s.pos += n
	s.lineEnd = s.pos
	return string(s.buf[s.mark:s.pos])
}

func (s *Scanner) oddLine() (n int) {
	if !s.hasLineAt(0) {
		s.fail(nil, fastioIO.ErrUnexpectedEOF, "a line")
	}
	for s.err == nil && s.has(n) && !s.endsLine(n) {
		n += s.lineRun(s.pos + n)
		if n > fastioFastioMaxToken {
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
		i += s.spaceAt(i)
		if i > fastioMaxLookAhead {
			s.pos += i
			i = 0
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
	return s.has(i) && (s.buf[s.pos+i] != fastioCtrlZ || !s.endsWithMark(i))
}

func (s *Scanner) endsLine(i int) bool {
	c := s.buf[s.pos+i]
	return c == '\n' || c == '\r' || c == fastioCtrlZ && s.endsWithMark(i)
}

func (s *Scanner) lineRun(i int) int {
	if s.nextCR < i {
		s.nextCR = i + fastioRunTo('\r', s.buf[i:s.end])
	}
	return fastioRunTo('\n', s.buf[i:s.nextCR])
}

func fastioRunTo(c byte, text []byte) int {
	if i := fastioBytes.IndexByte(text, c); i >= 0 {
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
	text := ifNo
	if yes {
		text = ifYes
	}
	w.WriteString(text)
}

func (w *Writer) print(values []any, spaceStrings bool) {
	spaced := false
	for _, value := range values {
		v := reflect.ValueOf(value)
		isEmpty := fastioHasItems(v.Kind()) && v.Len() == 0
		if isEmpty && fastioIsList(v.Type()) && !fastioIsByte(v.Type().Elem()) {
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

func fastioIsByte(t reflect.Type) bool { return t == reflect.TypeOf(byte(0)) }

func fastioPrintsItself(t reflect.Type) bool {
	switch reflect.Zero(t).Interface().(type) {
	case fmt.Stringer, fmt.Formatter, error:
		return true
	}
	return false
}

func fastioHasItems(k reflect.Kind) bool { return k == reflect.Slice || k == reflect.Array }

func fastioIsList(t reflect.Type) bool { return fastioHasItems(t.Kind()) && !fastioPrintsItself(t) }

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
	case fastioHasItems(kind):
		w.printList(fastioAsSlice(v))
	default:
		fmt.Fprint(w, v.Interface())
	}
}

func (w *Writer) printList(list reflect.Value) {
	item := list.Type().Elem()
	hasRows := fastioIsList(item)
	switch zero := reflect.Zero(item); {
	case fastioIsByte(item):
		w.Write(fastioItemsOf[byte](list))
	case item.Kind() == reflect.Interface || fastioPrintsItself(item):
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
		fastioWriteList(w, fastioItemsOf[int8](list), zero.CanInt())
	case item.Size() == 2:
		fastioWriteList(w, fastioItemsOf[int16](list), zero.CanInt())
	case item.Size() == 4:
		fastioWriteList(w, fastioItemsOf[int32](list), zero.CanInt())
	default:
		fastioWriteList(w, fastioItemsOf[int64](list), zero.CanInt())
	}
}

func fastioAsSlice(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Slice {
		return v
	}
	if !v.CanAddr() {
		copied := reflect.New(v.Type()).Elem()
		copied.Set(v)
		v = copied
	}
	return v.Slice(0, v.Len())
}

func fastioItemsOf[T any](slice reflect.Value) []T {
	return fastioUnsafe.Slice((*T)(slice.UnsafePointer()), slice.Len())
}

const fastioNumberRoom = 32

func (w *Writer) Int(v int) { w.Int64(int64(v)) }

func (w *Writer) Int64(v int64) {
	fastioFourCharsOnce.Do(fastioListFourChars)
	room, sign := w.room(), uint64(v)>>63
	magnitude := (uint64(v) ^ -sign) + sign
	w.n += int(fastioPutNumber(room, sign, magnitude))
}

func (w *Writer) Uint64(v uint64) {
	fastioFourCharsOnce.Do(fastioListFourChars)
	room := w.room()
	w.n += int(fastioPutNumber(room, 0, v))
}

func (w *Writer) Float64(v float64, decimals int) { w.float(v, decimals, 64) }

func (w *Writer) float(v float64, decimals, size int) {
	w.scratch = strconv.AppendFloat(w.scratch[:0], v, 'f', decimals, size)
	text := fastioBorrowString(w.scratch)
	if v <= 0 && fastioStrings.Trim(text, "-0.") == "" {
		text = fastioStrings.TrimPrefix(text, "-")
	}
	w.WriteString(text)
}

func (w *Writer) Ints(values []int) {
	fastioWriteList(w, values, true)
	w.WriteByte('\n')
}

func (w *Writer) Int64s(values []int64) {
	fastioWriteList(w, values, true)
	w.WriteByte('\n')
}

func fastioWriteList[T int | int8 | int16 | int32 | int64](w *Writer, values []T, signed bool) {
	fastioFourCharsOnce.Do(fastioListFourChars)
	for _, v := range values {
		room := w.room()
		sign, value := uint64(v)>>63, uint64(v)
		if !signed {
			sign = 0
			value &= 1<<(8*fastioUnsafe.Sizeof(v)) - 1
		}
		magnitude := (value ^ -sign) + sign
		end := fastioPutNumber(room, sign, magnitude)
		next := w.n + int(end) + 1
		room[end%fastioNumberRoom] = ' '
		w.n = next
	}
	if len(values) > 0 {
		w.n--
	}
}

func (w *Writer) room() *[fastioNumberRoom]byte {
	if w.n > fastioWriteSize-fastioNumberRoom {
		w.Flush()
	}
	return (*[fastioNumberRoom]byte)(w.buf[w.n:])
}

func fastioPutNumber(room *[fastioNumberRoom]byte, signs, v uint64) uint64 {
	room[0] = '-'
	if v < 1e8 {
		return fastioPutFirst(room, signs, fastioEightChars(v))
	}
	high := v / 1e8
	var end uint64
	if high < 1e4 {
		const fourZeros = fastioZeroChars >> 32
		end = fastioPutFirst(room, signs, uint64(fastioFourChars[high])<<32|fourZeros)
	} else {
		end = fastioPutNumber(room, signs, high)
	}
	fastioBinary.LittleEndian.PutUint64(room[end%16:], fastioEightChars(v-1e8*high))
	return end + 8
}

func fastioPutFirst(room *[fastioNumberRoom]byte, at, chars uint64) uint64 {
	const lastDigit = 1 << 56
	zeros := uint64(fastioBits.TrailingZeros64(chars^fastioZeroChars|lastDigit)) / 8
	fastioBinary.LittleEndian.PutUint64(room[at%2:], chars>>(8*zeros%64))
	return at + 8 - zeros
}

func fastioEightChars(v uint64) uint64 {
	high := uint32(v) / 1e4
	return uint64(fastioFourChars[high]) | uint64(fastioFourChars[uint32(v)-1e4*high])<<32
}

var (
	fastioFourChars     [1e4]uint32
	fastioFourCharsOnce fastioSync.Once
)

func fastioListFourChars() {
	for i := uint32(0); i < 1e4; i++ {
		thousands, hundreds, tens, units := i/1000, i/100%10, i/10%10, i%10
		fastioFourChars[i] = '0'*0x01010101 | thousands | hundreds<<8 | tens<<16 | units<<24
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
		s.sizedInts(one[:], t.Bits(), v.CanInt())
		if v.CanInt() {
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
	case kind == reflect.Slice && fastioIsByte(t.Elem()):
		v.SetBytes(s.Bytes())
	case fastioHasItems(kind):
		s.scanList(fastioAsSlice(v))
	case fastioIsBigInt(t):
		s.scanBigInt(v)
	case kind == reflect.Struct && t.PkgPath() != "math/big":
		for i := 0; i < v.NumField(); i++ {
			field := v.Field(i)
			pointer := reflect.NewAt(field.Type(), fastioUnsafe.Pointer(field.UnsafeAddr()))
			s.scanInto(pointer.Elem())
		}
	case kind == reflect.Pointer && fastioIsBigInt(t.Elem()):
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
		fastioScanIntegers(s, fastioItemsOf[int8](list), zero.CanInt())
	case item.Size() == 2:
		fastioScanIntegers(s, fastioItemsOf[int16](list), zero.CanInt())
	case item.Size() == 4:
		fastioScanIntegers(s, fastioItemsOf[int32](list), zero.CanInt())
	default:
		s.sizedInts(fastioItemsOf[int64](list), 64, zero.CanInt())
	}
}

func fastioScanIntegers[T int8 | int16 | int32](s *Scanner, dst []T, signed bool) {
	var space [256]int64
	for len(dst) > 0 {
		batch := space[:]
		if len(batch) > len(dst) {
			batch = batch[:len(dst)]
		}
		s.sizedInts(batch, 8*int(fastioUnsafe.Sizeof(dst[0])), signed)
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
		n, next := fastioBulk(dst, s.buf[:s.end], s.pos, s.scratch)
		var all uint64
		for _, value := range dst[:n] {
			all |= uint64(value) + bias
		}
		allFit := n > 0 && all>>size == 0
		if allFit && (signed || fastioBytes.IndexByte(s.buf[s.pos:next], '-') < 0) {
			s.mark, s.pos = s.pos, next
			dst = dst[n:]
			continue
		}
		for i := 0; i == 0 || i < n; i++ {
			dst[0] = int64(s.parseInteger(size, signed))
			dst = dst[1:]
		}
	}
}

func fastioIsBigInt(t reflect.Type) bool { return t.PkgPath() == "math/big" && t.Name() == "Int" }

func (s *Scanner) scanBigInt(v reflect.Value) {
	token := s.token("an integer")
	text := string(token)
	_, err := fmt.Sscanf(text, "%d", v.Addr().Interface())
	if err != nil || fastioStrings.Trim(text[1:], "0123456789") != "" {
		v.Set(reflect.Zero(v.Type()))
		s.fail(token, strconv.ErrSyntax, "an integer")
	}
}

var (
	ErrLeftOver = fastioErrors.New("input left over")
	ErrTooLong  = fastioErrors.New("token or line longer than 64 MiB")
	ErrUTF16    = fastioErrors.New("the input is UTF-16; save it as UTF-8")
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
	case e.Err == fastioIO.ErrUnexpectedEOF && e.want != "":
		cause = "the input ends where " + e.want + " should be"
	case e.Token != "":
		cause += ": " + strconv.Quote(e.Token)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, cause)
}

const fastioMaxQuoted = 40

func (s *Scanner) fail(token []byte, cause error, want string) {
	if s.err != nil {
		return
	}
	if token == nil {
		s.mark = s.pos
	}
	e := &ReadError{Err: cause, want: want}
	e.Line, e.Column = s.Position(0)
	if len(token) > fastioMaxQuoted {
		const kept = fastioMaxQuoted - len("...")
		token = append(token[:kept:kept], "..."...)
	}
	e.Token = string(token)
	s.err, s.srcErr = e, e
	s.pos = s.end
	if s.stop != nil {
		s.stop(e)
	}
}

type privateLender = fastioPart[fastioLender]

type fastioFastioLender Scanner

func (l *fastioFastioLender) Lend() (fastioUnread, fastioIO.Reader) {
	l.origin.Advance(l.buf[fastioFastioMargin:l.pos])
	return fastioUnread{Place: l.origin, Text: l.buf[l.pos:l.end:l.end], Err: l.srcErr}, l.src
}

func (l *fastioFastioLender) TakeBack(rest fastioUnread) {
	if size := fastioFastioMargin + len(rest.Text) + fastioFastioMargin; size > len(l.buf) {
		l.buf = make([]byte, size)
	}
	l.pos, l.mark = fastioFastioMargin, fastioFastioMargin
	l.end = fastioFastioMargin + copy(l.buf[fastioFastioMargin:], rest.Text)
	l.buf[l.end] = 0
	l.lineStart, l.lineEnd, l.runeEnd, l.nextCR = fastioNone, fastioNone, fastioNone, fastioNone
	l.origin, l.srcErr = rest.Place, rest.Err
}

func (s *Scanner) Position(i int) (line, column int) {
	at := s.mark
	for ; ; i-- {
		for fastioIsSpace[s.buf[at]] {
			at++
		}
		if i <= 0 {
			break
		}
		at += fastioPrintableRun(s.buf, at)
	}
	place := s.origin
	place.Advance(s.buf[fastioFastioMargin:at])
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
	r, size = s.runeAt(0)
	if s.err != nil {
		return 0, 0, s.err
	}
	s.runeBeganLine = s.pos == s.lineStart
	s.takeRaw(size)
	s.runeEnd = s.pos
	return r, size, nil
}

func (s *Scanner) UnreadRune() error {
	if s.pos != s.runeEnd || s.err != nil {
		return fastioErrors.New("no rune to unread")
	}
	s.pos = s.mark
	s.runeEnd, s.lineStart = fastioNone, fastioNone
	if s.runeBeganLine {
		s.lineStart = s.pos
	}
	return nil
}

func (s *Scanner) beginRaw() error {
	if s.pos == s.lineEnd {
		skip := s.pastLineEnd(0)
		s.pos += skip
		s.lineStart, s.lineEnd = s.pos, fastioNone
	}
	s.runeEnd = fastioNone
	if !s.has(0) && s.err == nil {
		return fastioIO.EOF
	}
	return s.err
}

func (s *Scanner) takeRaw(n int) {
	s.mark = s.pos
	s.pos += n
	if s.buf[s.pos-1] == '\n' {
		s.lineStart = s.pos
	}
}

const (
	fastioReadSize       = 64 << 10
	fastioFastioMaxToken = fastioMaxToken
	fastioFastioMargin   = fastioMargin
	fastioNone           = 0

	fastioMaxLookAhead = fastioReadSize / 2
)

type Scanner struct {
	buf      []byte
	pos, end int
	mark     int
	origin   fastioPlace
	started  bool

	lineStart     int
	lineEnd       int
	runeEnd       int
	nextCR        int
	runeBeganLine bool

	scratch *fastioScratch

	src    fastioIO.Reader
	srcErr error
	err    error
	stop   func(error)

	privateLender
}

func NewScanner(r fastioIO.Reader) *Scanner {
	s := new(Scanner)
	s.Reset(r)
	return s
}

func (s *Scanner) Reset(r fastioIO.Reader) {
	if s.buf == nil {
		s.buf = make([]byte, fastioFastioMargin+fastioReadSize+fastioFastioMargin)
		s.scratch = new(fastioScratch)
	}
	*s = Scanner{buf: s.buf, scratch: s.scratch, pos: fastioFastioMargin, end: fastioFastioMargin, mark: fastioFastioMargin, lineStart: fastioFastioMargin, src: r, stop: s.stop}
	s.buf[s.end] = 0
	s.privateLender = fastioHold[fastioLender]((*fastioFastioLender)(s))
}

func (s *Scanner) Err() error { return s.err }

func (s *Scanner) More() bool {
	for i := 0; s.has(i); {
		width := s.spaceAt(i)
		if width == 0 {
			return s.err == nil
		}
		i += width
		if i > fastioMaxLookAhead {
			s.pos += i
			i = 0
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
	s.fail(nil, fastioIO.ErrUnexpectedEOF, want)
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
	if s.srcErr != fastioIO.EOF {
		s.fail(nil, s.srcErr, "")
	}
	return false
}

func (s *Scanner) fill() {
	if s.pos > fastioFastioMargin {
		s.origin.Advance(s.buf[fastioFastioMargin:s.pos])
		s.end = fastioFastioMargin + copy(s.buf[fastioFastioMargin:], s.buf[s.pos:s.end])
		for _, place := range [...]*int{&s.lineStart, &s.lineEnd} {
			*place -= s.pos - fastioFastioMargin
			if *place < fastioFastioMargin {
				*place = fastioNone
			}
		}
		s.pos, s.mark = fastioFastioMargin, fastioFastioMargin
	}
	s.runeEnd, s.nextCR = fastioNone, fastioNone
	if s.end == len(s.buf)-fastioFastioMargin {
		s.buf = append(s.buf, make([]byte, len(s.buf))...)
	}
	room := s.buf[s.end : len(s.buf)-fastioFastioMargin]
	if len(room) > fastioReadSize {
		room = room[:fastioReadSize]
	}
	var n int
	n, s.srcErr = fastioReadSome(s.src, room)
	s.end += n
	s.buf[s.end] = 0
}

func (s *Scanner) spaceAt(i int) int {
	first := s.buf[s.pos+i]
	if first == fastioCtrlZ && s.endsWithMark(i) {
		return 1
	}
	if first >= fastioUTF8.RuneSelf {
		s.runeAt(i)
	}
	return fastioSpaceWidth(s.buf[s.pos+i : s.end])
}

func (s *Scanner) endsWithMark(i int) bool {
	for fastioIsEndMark(s.buf[s.pos+i : s.end]) {
		if !s.has(s.end - s.pos) {
			return true
		}
	}
	return false
}

func (s *Scanner) runeAt(i int) (r rune, width int) {
	for !fastioUTF8.FullRune(s.buf[s.pos+i : s.end]) {
		if !s.has(s.end - s.pos) {
			break
		}
	}
	return fastioUTF8.DecodeRune(s.buf[s.pos+i : s.end])
}

func (s *Scanner) skipByteOrderMark() {
	first := s.buf[s.pos]
	isUTF16 := first >= 0xfe && s.has(1) && s.buf[s.pos+1] == first^1
	if isUTF16 {
		s.fail(nil, ErrUTF16, "")
	} else if r, width := s.runeAt(0); r == '\ufeff' {
		s.pos += width
		s.lineStart = s.pos
		s.origin.Column = -width
	}
}

func (s *Scanner) Token() []byte { return s.token("a word") }

func (s *Scanner) token(want string) []byte {
	start, end := fastioPlainToken(s.buf, s.pos)
	if end == start {
		return s.oddToken(want)
	}
	s.mark, s.pos = start, end
	return s.buf[start:end:end]
}

func fastioPlainToken(buf []byte, pos int) (start, end int) {
	text := fastioViewOf(buf)
	start = pos
	for fastioIsSpace[text.Byte(start)] {
		start++
	}
	end = start + fastioPrintableRun(buf, start)
	if start == pos || !fastioIsSpace[text.Byte(end)] {
		return 0, 0
	}
	return start, end
}

func (s *Scanner) oddToken(want string) []byte {
	s.seek(want)
	s.mark = s.pos
	n := 0
	for s.err == nil {
		n += fastioPrintableRun(s.buf, s.pos+n)
		if n > fastioFastioMaxToken {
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

func fastioPrintableRun(buf []byte, i int) int {
	others := func(n int) uint64 {
		word := fastioViewOf(buf).Word(i + n)
		return word - '!'*fastioEachByte | word
	}
	for n := 0; ; n += 8 {
		if stops := others(n) & fastioHighBits; stops != 0 {
			return n + fastioBits.TrailingZeros64(stops)/8
		}
		for (others(n+8)|others(n+16)|others(n+24)|others(n+32))&fastioHighBits == 0 {
			n += 32
		}
	}
}

const fastioWriteSize = 64 << 10

type Writer struct {
	buf *[fastioWriteSize]byte
	n   int
	dst fastioIO.Writer
	err error

	scratch []byte
}

func NewWriter(w fastioIO.Writer) *Writer {
	return &Writer{buf: new([fastioWriteSize]byte), dst: w}
}

func (w *Writer) Err() error { return w.err }

func (w *Writer) Flush() error {
	if w.err == nil && w.n > 0 {
		var n int
		n, w.err = w.dst.Write(w.buf[:w.n])
		if w.err == nil && n < w.n {
			w.err = fastioIO.ErrShortWrite
		}
	}
	w.n = 0
	return w.err
}

func (w *Writer) Write(p []byte) (int, error) { return w.WriteString(fastioBorrowString(p)) }

func (w *Writer) WriteString(s string) (int, error) {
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

func (w *Writer) WriteByte(c byte) error {
	if w.n == fastioWriteSize {
		w.Flush()
	}
	w.buf[w.n] = c
	w.n++
	return w.err
}

// ---- nimsum/internal/decode ----

func fastioDecodeBlocks[T fastioBulkInteger](dst []T, buf []byte, pos int, scratch *fastioScratch) (n, next int) {
	return fastioDecodeLanes(dst, buf, pos, scratch)
}

type (
	fastioBulkInteger interface{ int | int64 | uint32 }
	fastioInteger     interface{ fastioBulkInteger | uint64 }
)

func fastioIsSigned[T fastioInteger]() bool { return ^T(0) < 0 }

const fastioMargin = 64

var fastioIsSpace = [256]bool{' ': true, '\t': true, '\n': true, '\r': true}

func fastioIsDigit(c byte) bool { return c-'0' < 10 }

const (
	fastioBlockBytes  = 64
	fastioBlockTokens = fastioBlockBytes / 2
)

func fastioBulk[T fastioBulkInteger](dst []T, buf []byte, pos int, scratch *fastioScratch) (n, next int) {
	n, next = fastioDecodeMany(dst, buf, pos, scratch)
	for next > pos && fastioIsSpace[buf[next-1]] {
		next--
	}
	return n, next
}

func fastioAlternate[T fastioBulkInteger](dst []T, buf []byte, pos int, scratch *fastioScratch) (n, next int) {
	const minStretch, maxStretch = 32, 2048
	text, stretch := fastioViewOf(buf), minStretch
	for fastioIsSpace[text.Byte(pos)] && n < len(dst) {
		var count int
		if len(dst)-n >= fastioBlockTokens && text.Byte(pos+1) != '+' {
			count, pos = fastioDecodeBlocks(dst[n:], buf, pos, scratch)
			n += count
		}
		if count >= 8*minStretch {
			stretch = minStretch
		} else if stretch < maxStretch {
			stretch *= 4
		}
		end := n + stretch
		if end > len(dst) {
			end = len(dst)
		}
		count, pos = fastioStretchOfTokens(dst[n:end], text, pos)
		n += count
		if n < end {
			break
		}
	}
	return n, pos
}

const (
	fastioLanes        = 4
	fastioSlotsPerLane = 504
	fastioMinBatch     = 96
	fastioMaxBatch     = fastioLanes * 2 * (fastioSlotsPerLane - 8)
)

type fastioScratch struct {
	slots fastioLaneSlots
	last  fastioBatch
}

type fastioLaneSlots [fastioLanes][fastioSlotsPerLane]uint64

type fastioStride int

const (
	fastioInPairs fastioStride = iota
	fastioSingly
	fastioWithSigns
)

type fastioBatch struct {
	size, count int
	suits       fastioStride
}

func fastioDecodeLanes[T fastioBulkInteger](dst []T, buf []byte, pos int, s *fastioScratch) (n, next int) {
	startsLong := fastioOverNine(fastioViewOf(buf).Word(pos+2)^fastioZeroChars) == 0
	if startsLong {
		return 0, pos
	}
	fastioPlanStepsOnce.Do(fastioPlanSteps)
	slowest := fastioSingly
	if fastioIsSigned[T]() {
		slowest = fastioWithSigns
	}
	for {
		size := s.last.nextSize(len(dst)-n, len(buf)-pos-1)
		if size < fastioMinBatch {
			return n, pos
		}
		var done fastioBatch
		for how := s.last.suits; how <= slowest && done.count == 0; how++ {
			done = fastioDecodeBatch(dst[n:], buf[pos:], size, &s.slots, how)
		}
		if done.count == 0 {
			s.last = fastioBatch{suits: slowest}
			return n, pos
		}
		s.last = done
		n += done.count
		pos += done.size
	}
}

func (b fastioBatch) nextSize(room, available int) int {
	size := 2*fastioMinBatch + 4*b.size
	if size > fastioMaxBatch {
		size = fastioMaxBatch
	}
	if size > available {
		size = available
	}
	if room < size/2 {
		likelyFits := 2 * room
		if b.count > 0 {
			likelyFits = (room - room/8) * b.size / b.count
		}
		if size > likelyFits {
			size = likelyFits
		}
	}
	return size
}

func fastioDecodeBatch[T fastioBulkInteger](dst []T, text []byte, size int, slots *fastioLaneSlots, how fastioStride) fastioBatch {
	view := fastioViewOf(text)
	var cursors, ends [fastioLanes]int
	start := 0
	for lane := range ends {
		cursors[lane] = start
		ends[lane] = fastioTokenEndBefore(view, size*(lane+1)/fastioLanes)
		if ends[lane] == 0 {
			return fastioBatch{}
		}
		start = ends[lane]
	}
	size = start
	filled, sum := fastioFillSlots(slots, view, &cursors, &ends, how)

	inSlots := filled
	if how == fastioInPairs {
		inSlots *= 2
	}
	var faults uint64
	count, separators, negatives := 0, sum.separators(), 0
	for lane, end := range ends {
		if count+inSlots > len(dst) {
			return fastioBatch{}
		}
		switch numbers, words := dst[count:], slots[lane][:filled]; {
		case how == fastioInPairs:
			faults |= fastioConvertPairs(numbers, words)
		case how == fastioWithSigns:
			bad, signs := fastioConvertSigned(numbers, words)
			faults |= bad
			negatives += signs
		case sum.longTokens() > 0:
			faults |= fastioConvertSingles(numbers, words)
		default:
			faults |= fastioConvertShortSingles(numbers, words)
		}
		count += inSlots

		rest, spaces, ok := fastioFinishLane(dst[count:], view, cursors[lane], end)
		if !ok {
			return fastioBatch{}
		}
		count += rest
		separators += spaces
	}
	if faults&fastioHighBits != 0 || !fastioHasSpaces(text[:size], separators-negatives) {
		return fastioBatch{}
	}

	done := fastioBatch{size, count, fastioInPairs}
	misfits := sum.longTokens() + separators - count
	if negatives > 0 {
		done.suits = fastioWithSigns
	} else if misfits > 1 {
		done.suits = fastioSingly
	}
	return done
}

func fastioFillSlots(slots *fastioLaneSlots, text fastioView, cursors, ends *[fastioLanes]int, how fastioStride) (filled int, sum fastioTally) {
	for more := fastioSafeSteps(cursors, ends); more > 0; more = fastioSafeSteps(cursors, ends) {
		first, last := uint(filled), uint(filled+more)
		if how == fastioInPairs {
			sum += fastioStepInPairs(slots, first, last, text, cursors, &fastioSteps[how])
		} else {
			sum += fastioStepSingly(slots, first, last, text, cursors, &fastioSteps[how])
		}
		filled += more
	}
	return filled, sum
}

func fastioTokenEndBefore(text fastioView, i int) int {
	for end := i; end > i-fastioMaxStep; end-- {
		if fastioIsSpace[text.Byte(end)] && fastioIsDigit(text.Byte(end-1)) {
			return end
		}
	}
	return 0
}

func fastioSafeSteps(cursors, ends *[fastioLanes]int) int {
	least := fastioMaxBatch
	for lane, at := range cursors {
		if left := ends[lane] - at; left < least {
			least = left
		}
	}
	return least / fastioMaxStep
}

func fastioFinishLane[T fastioBulkInteger](dst []T, text fastioView, at, end int) (count, spaces int, ok bool) {
	for at < end {
		spaces++
		at++
		sign := T(1)
		if fastioIsSigned[T]() && text.Byte(at) == '-' && fastioIsDigit(text.Byte(at+1)) {
			sign = -sign
			at++
		}
		start, value := at, T(0)
		for ; fastioIsDigit(text.Byte(at)); at++ {
			value = 10*value + T(text.Byte(at)-'0')
		}
		if at == start {
			continue
		}
		if at-start > 8 || count == len(dst) {
			return 0, 0, false
		}
		dst[count] = sign * value
		count++
	}
	return count, spaces, true
}

func fastioHasSpaces(text []byte, count int) bool {
	const spaces = " \n\r\t"
	for i := 0; i < len(spaces) && count > 0; i++ {
		count -= fastioBytes.Count(text, []byte{spaces[i]})
	}
	return count == 0
}

const fastioMaxToken = 64 << 20

const fastioCtrlZ = 0x1a

func fastioSpaceWidth(text []byte) int {
	if fastioIsSpace[text[0]] {
		return 1
	}
	if text[0] < fastioUTF8.RuneSelf {
		return 0
	}
	return fastioUnicodeSpaceWidth(text)
}

func fastioUnicodeSpaceWidth(text []byte) int {
	r, width := fastioUTF8.DecodeRune(text)
	switch r {
	case '\u00a0', '\u1680', '\u202f', '\u205f', '\u3000':
		return width
	}
	if '\u2000' <= r && r <= '\u200a' {
		return width
	}
	return 0
}

func fastioIsEndMark(text []byte) bool {
	switch string(text) {
	case "\x1a", "\x1a\r", "\x1a\n", "\x1a\r\n":
		return true
	}
	return false
}

func fastioUnsigned(token []byte, bitSize int) (uint64, error) {
	text := fastioBorrowString(token)
	if len(text) > 1 && fastioStrings.TrimRight(text, "0") == "-" {
		return 0, nil
	}
	return strconv.ParseUint(fastioStrings.TrimPrefix(text, "+"), 10, bitSize)
}

func fastioBorrowString(b []byte) string { return *(*string)(fastioUnsafe.Pointer(&b)) }

func fastioDecodeMany[T fastioBulkInteger](dst []T, buf []byte, pos int, scratch *fastioScratch) (n, next int) {
	if !fastioHasWideWords {
		return fastioTokens(dst, fastioViewOf(buf), pos)
	}
	return fastioAlternate(dst, buf, pos, scratch)
}

func fastioDecodeEach[T fastioInteger](dst []T, text fastioView, pos int) (n, next int) {
	return fastioByEights(dst, text, pos, fastioGreatest[T]())
}

//go:noinline
func fastioConvertSingles[T fastioBulkInteger](dst []T, slots []uint64) (faults uint64) {
	nine, pairs, fours, join := fastioHotMasks.overNine, fastioHotMasks.pairs, fastioHotMasks.fours, fastioHotMasks.joinFours
	dst = dst[:len(slots)]
	for i, word := range slots {
		faults |= word + nine | word
		word = word * fastioJoinDigits >> 8 & pairs
		word = word * fastioJoinPairs >> 16 & fours
		dst[i] = T(word * join >> 32)
	}
	return faults
}

//go:noinline
func fastioConvertPairs[T fastioBulkInteger](dst []T, slots []uint64) (faults uint64) {
	nine, pairs := fastioHotMasks.overNine, fastioHotMasks.pairs
	twos := fastioInTwos(dst)[:len(slots)]
	for i, word := range slots {
		faults |= word + nine | word
		word = word * fastioJoinDigits >> 8 & pairs
		word *= fastioJoinPairs
		twos[i][0], twos[i][1] = T(uint32(word)>>16), T(word>>48)
	}
	return faults
}

//go:noinline
func fastioConvertShortSingles[T fastioBulkInteger](dst []T, slots []uint64) (faults uint64) {
	twos := fastioInTwos(slots)
	packed := slots[:len(twos)]
	for i := range twos {
		packed[i] = twos[i][0]>>32 | twos[i][1]
	}
	odd := 2 * len(twos)
	return fastioConvertPairs(dst, packed) | fastioConvertSingles(dst[odd:], slots[odd:])
}

//go:noinline
func fastioConvertSigned[T fastioBulkInteger](dst []T, slots []uint64) (faults uint64, negatives int) {
	k := &fastioHotMasks
	dst = dst[:len(slots)]
	for i, word := range slots {
		unit := word & k.digitBits >> 4
		separator := word & (unit * 0xff)
		negative := 0
		if separator^unit*fastioMinusValue < unit {
			negative = 1
		}
		word ^= separator
		faults |= word + k.overNine | word
		word = word * fastioJoinDigits >> 8 & k.pairs
		word = word * fastioJoinPairs >> 16 & k.fours
		dst[i] = (T(word*fastioJoinFours>>32) ^ -T(negative)) + T(negative)
		negatives += negative
	}
	return faults, negatives
}

func fastioInTwos[T fastioBulkInteger | uint64](list []T) [][2]T {
	if len(list) < 2 {
		return nil
	}
	return fastioUnsafe.Slice((*[2]T)(fastioUnsafe.Pointer(&list[0])), len(list)/2)
}

const (
	fastioDigitBits       = 0x10 * fastioEachByte
	fastioGatherDigitBits = 0x0010204081020408
	fastioMaxStep         = 10
)

type fastioStepTable struct {
	advance  [256]int
	keep     [256]uint64
	tally    [256]fastioTally
	firstEnd [256]int

	digitBits, zeros uint64
}

type fastioTally uint64

const fastioLongToken fastioTally = 1 << 32

func (t fastioTally) separators() int { return int(uint32(t)) }
func (t fastioTally) longTokens() int { return int(t / fastioLongToken) }

var (
	fastioSteps         [fastioWithSigns + 1]fastioStepTable
	fastioPlanStepsOnce fastioSync.Once
)

func fastioPlanSteps() {
	for how := range fastioSteps {
		fastioSteps[how].digitBits, fastioSteps[how].zeros = fastioDigitBits, fastioZeroChars
	}
	for window := uint(0); window < 256; window++ {
		fastioSteps[fastioInPairs].planPair(window)
		fastioSteps[fastioSingly].planSingle(window, false)
		fastioSteps[fastioWithSigns].planSingle(window, true)
	}
}

func (t *fastioStepTable) planSingle(window uint, signs bool) {
	if window == 0 {
		t.refuse(window)
		return
	}
	blanks := fastioBits.TrailingZeros(window)
	digits := fastioBits.TrailingZeros(^(window >> blanks))
	kept := digits
	if signs && blanks > 0 {
		kept++
	}
	t.keep[window] = ^uint64(0) << (64 - 8*kept)
	t.advance[window] = 1 + blanks + digits
	t.tally[window] = fastioTally(1 + blanks)
	if digits > 4 {
		t.tally[window] += fastioLongToken
	}
}

func (t *fastioStepTable) planPair(window uint) {
	first := 1 + fastioBits.TrailingZeros(^window)
	second := fastioBits.TrailingZeros(^(window >> first))
	if first > 4 || second == 0 || second > 4 {
		t.refuse(window)
		return
	}
	t.firstEnd[window] = 1 + first
	t.keep[window] = uint64(^uint32(0)<<(32-8*first)) | ^uint64(0)<<(64-8*second)
	t.advance[window] = 1 + first + 1 + second
	t.tally[window] = 2
}

func (t *fastioStepTable) refuse(window uint) {
	t.advance[window] = fastioMaxStep
	t.tally[window] = fastioMaxStep + 1
}

//go:noinline
func fastioStepSingly(slots *fastioLaneSlots, first, last uint, text fastioView, cursors *[fastioLanes]int, t *fastioStepTable) (sum fastioTally) {
	a, b, c, d := cursors[0], cursors[1], cursors[2], cursors[3]
	gather := fastioHotMasks.gatherDigitBits
	_, _ = slots[0][last], t.zeros
	for i := first; i < last; i++ {
		window := text.Word(a+1) & t.digitBits * gather >> 56
		a += t.advance[window]
		slots[0][i] = (text.Word(a-8) ^ t.zeros) & t.keep[window]
		sum += t.tally[window]

		window = text.Word(b+1) & t.digitBits * gather >> 56
		b += t.advance[window]
		slots[1][i] = (text.Word(b-8) ^ t.zeros) & t.keep[window]
		sum += t.tally[window]

		window = text.Word(c+1) & t.digitBits * gather >> 56
		c += t.advance[window]
		slots[2][i] = (text.Word(c-8) ^ t.zeros) & t.keep[window]
		sum += t.tally[window]

		window = text.Word(d+1) & t.digitBits * gather >> 56
		d += t.advance[window]
		slots[3][i] = (text.Word(d-8) ^ t.zeros) & t.keep[window]
		sum += t.tally[window]
	}
	*cursors = [fastioLanes]int{a, b, c, d}
	return sum
}

//go:noinline
func fastioStepInPairs(slots *fastioLaneSlots, first, last uint, text fastioView, cursors *[fastioLanes]int, t *fastioStepTable) (sum fastioTally) {
	a, b, c, d := cursors[0], cursors[1], cursors[2], cursors[3]
	gather := fastioHotMasks.gatherDigitBits
	_, _ = slots[0][last], t.zeros
	for i := first; i < last; i++ {
		window := text.Word(a+2) & t.digitBits * gather >> 56
		low := uint64(text.halfWord(a + t.firstEnd[window] - 4))
		a += t.advance[window]
		slots[0][i] = (low | uint64(text.halfWord(a-4))<<32 ^ t.zeros) & t.keep[window]
		sum += t.tally[window]

		window = text.Word(b+2) & t.digitBits * gather >> 56
		low = uint64(text.halfWord(b + t.firstEnd[window] - 4))
		b += t.advance[window]
		slots[1][i] = (low | uint64(text.halfWord(b-4))<<32 ^ t.zeros) & t.keep[window]
		sum += t.tally[window]

		window = text.Word(c+2) & t.digitBits * gather >> 56
		low = uint64(text.halfWord(c + t.firstEnd[window] - 4))
		c += t.advance[window]
		slots[2][i] = (low | uint64(text.halfWord(c-4))<<32 ^ t.zeros) & t.keep[window]
		sum += t.tally[window]

		window = text.Word(d+2) & t.digitBits * gather >> 56
		low = uint64(text.halfWord(d + t.firstEnd[window] - 4))
		d += t.advance[window]
		slots[3][i] = (low | uint64(text.halfWord(d-4))<<32 ^ t.zeros) & t.keep[window]
		sum += t.tally[window]
	}
	*cursors = [fastioLanes]int{a, b, c, d}
	return sum
}

const (
	fastioEachByte  = 0x0101010101010101
	fastioHighBits  = 0x80 * fastioEachByte
	fastioZeroChars = '0' * fastioEachByte
)

const fastioMinusValue = '-' ^ '0'

const fastioOverNineBias = (0x80 - 10) * fastioEachByte

const (
	fastioJoinDigits = 10<<8 + 1
	fastioJoinPairs  = 100<<16 + 1
	fastioJoinFours  = 10000<<32 + 1

	fastioPairMask = 0x00ff00ff00ff00ff
	fastioFourMask = 0x0000ffff0000ffff
)

var fastioHotMasks = struct{ zeros, overNine, highs, pairs, fours, joinFours, digitBits, gatherDigitBits uint64 }{
	zeros:           fastioZeroChars,
	overNine:        fastioOverNineBias,
	highs:           fastioHighBits,
	pairs:           fastioPairMask,
	fours:           fastioFourMask,
	joinFours:       fastioJoinFours,
	digitBits:       fastioDigitBits,
	gatherDigitBits: fastioGatherDigitBits,
}

type fastioView struct{ start fastioUnsafe.Pointer }

func fastioViewOf(buf []byte) fastioView { return *(*fastioView)(fastioUnsafe.Pointer(&buf)) }

func (v fastioView) distanceFrom(first fastioView) int {
	return int(uintptr(v.start) - uintptr(first.start))
}

func (v fastioView) Byte(i int) byte { return *(*byte)(fastioUnsafe.Add(v.start, i)) }

const fastioLoadsAnyWord = runtime.GOARCH == "amd64" || runtime.GOARCH == "386" || runtime.GOARCH == "arm64"

func (v fastioView) Word(i int) uint64 {
	if fastioLoadsAnyWord {
		return *(*uint64)(fastioUnsafe.Add(v.start, i))
	}
	return fastioBinary.LittleEndian.Uint64((*[8]byte)(fastioUnsafe.Add(v.start, i))[:])
}

func (v fastioView) halfWord(i int) uint32 {
	if fastioLoadsAnyWord {
		return *(*uint32)(fastioUnsafe.Add(v.start, i))
	}
	return fastioBinary.LittleEndian.Uint32((*[4]byte)(fastioUnsafe.Add(v.start, i))[:])
}

func fastioOverNine(word uint64) uint64 { return (word + fastioOverNineBias | word) & fastioHighBits }

func fastioEightDigits(word uint64) uint64 {
	word = word * fastioJoinDigits >> 8 & fastioPairMask
	word = word * fastioJoinPairs >> 16 & fastioFourMask
	return word * fastioJoinFours >> 32
}

const fastioHasWideWords = fastioBits.UintSize == 64

const fastioMaxDigits = 19

func fastioTokens[T fastioInteger](dst []T, text fastioView, pos int) (n, next int) {
	if !fastioIsSpace[text.Byte(pos)] {
		return 0, pos
	}
	return fastioDecodeEach(dst, text, pos)
}

func fastioStretchOfTokens[T fastioBulkInteger](dst []T, text fastioView, pos int) (n, next int) {
	var count int
	if fastioIsSigned[T]() {
		unsigned := *(*[]uint64)(fastioUnsafe.Pointer(&dst))
		n, pos = fastioUpToNineDigits(unsigned, text, pos)
		if n < len(dst) && text.Byte(pos+1) != '-' {
			count, pos = fastioByEights(unsigned[n:], text, pos, fastioGreatest[T]())
			n += count
		}
	}
	if n < len(dst) {
		count, pos = fastioUpToNineDigits(dst[n:], text, pos)
		n += count
	}
	if n < len(dst) {
		count, pos = fastioByEights(dst[n:], text, pos, fastioGreatest[T]())
		n += count
	}
	return n, pos
}

func fastioGreatest[T fastioInteger]() uint64 {
	if fastioIsSigned[T]() {
		return 1<<(8*fastioUnsafe.Sizeof(T(0))-1) - 1
	}
	return uint64(^T(0))
}

func fastioIsMinus(c byte) int { return int((uint32(c^'-') - 1) >> 31) }

func fastioByEights[T fastioInteger](dst []T, text fastioView, pos int, limit uint64) (n, next int) {
	k, isSigned := &fastioHotMasks, ^T(0) < 0
	token := fastioView{fastioUnsafe.Add(text.start, pos+1)}
	for uint(n) < uint(len(dst)) {
		word := token.Word(0) ^ k.zeros
		if isSigned {
			word -= uint64(fastioIsMinus(token.Byte(0))) * fastioMinusValue
		}
		var value uint64
		size := 0
		stops := (word + k.overNine | word) & k.highs
		for stops == 0 {
			word = word * fastioJoinDigits >> 8 & k.pairs
			word = word * fastioJoinPairs >> 16 & k.fours
			value = value*1e8 + word*fastioJoinFours>>32
			size += 8
			word = token.Word(size) ^ k.zeros
			stops = (word + k.overNine | word) & k.highs
		}
		width := fastioBits.TrailingZeros64(stops) / 8
		word = word * fastioLastDigits.align[width] * fastioJoinDigits >> 8 & k.pairs
		word = word * fastioJoinPairs >> 16 & k.fours
		value = value*fastioLastDigits.scale[width] + word*fastioJoinFours>>32
		size += width

		if !fastioIsSpace[token.Byte(size)] {
			break
		}
		negative := 0
		if isSigned && token.Byte(0) == '-' {
			negative = 1
		}
		hasGoodLength := uint(size-negative-1) < fastioMaxDigits
		if hasGoodLength && value <= limit {
			dst[n] = (T(value) ^ -T(negative)) + T(negative)
			n++
		} else if size > 0 {
			break
		}
		token.start = fastioUnsafe.Add(token.start, size+1)
	}
	return n, token.distanceFrom(text) - 1
}

var fastioLastDigits = struct{ align, scale [9]uint64 }{
	align: [9]uint64{0, 1 << 56, 1 << 48, 1 << 40, 1 << 32, 1 << 24, 1 << 16, 1 << 8, 1},
	scale: [9]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8},
}

func fastioUpToNineDigits[T fastioInteger](dst []T, text fastioView, pos int) (n, next int) {
	k, isSigned := &fastioHotMasks, ^T(0) < 0
	zeros, nine, highs := k.zeros, k.overNine, k.highs
	for uint(n) < uint(len(dst)) {
		negative := 0
		if isSigned {
			negative = fastioIsMinus(text.Byte(pos + 1))
		}
		end := pos + negative + 9
		word := text.Word(end-8) ^ zeros
		if stops := (word + nine | word) & highs; stops != 0 {
			if uint8(stops) != 0 {
				if !fastioIsSpace[text.Byte(pos+1)] {
					break
				}
				pos++
				continue
			}
			width := fastioBits.TrailingZeros64(stops) / 8
			word *= fastioLastDigits.align[width]
			end += width - 8
		}
		word = word * fastioJoinDigits >> 8 & k.pairs
		word = word * fastioJoinPairs >> 16 & k.fours
		value := word * fastioJoinFours >> 32

		const zeroThenSpace = ' '<<8 | '0'
		ninth := uint64(uint16(text.Word(end) ^ zeroThenSpace))
		if ninth < 10 {
			dst[n] = (T(10*value+ninth) ^ -T(negative)) + T(negative)
			n++
			pos = end + 1
			continue
		}
		ninth &= 0xff
		if ninth < 10 {
			value = 10*value + ninth
			end++
		}
		if !fastioIsSpace[text.Byte(end)] {
			break
		}
		dst[n] = (T(value) ^ -T(negative)) + T(negative)
		n++
		pos = end
	}
	return n, pos
}

// ---- nimsum/internal/stream ----

type fastioPlace struct{ Feeds, Returns, Column int }

func (p *fastioPlace) Advance(text []byte) {
	lineEnd := byte('\n')
	count := fastioCountControl(text, lineEnd)
	p.Feeds += count
	if p.Feeds == 0 {
		lineEnd = '\r'
		count = fastioCountControl(text, lineEnd)
		p.Returns += count
	}
	if count == 0 {
		p.Column += len(text)
		return
	}
	const step = 256
	end := len(text)
	for end > step && fastioBytes.IndexByte(text[end-step:end], lineEnd) < 0 {
		end -= step
	}
	p.Column = len(text) - 1 - fastioBytes.LastIndexByte(text[:end], lineEnd)
}

func (p *fastioPlace) Line() int {
	if p.Feeds == 0 {
		return p.Returns + 1
	}
	return p.Feeds + 1
}

func fastioCountControl(text []byte, c byte) int {
	if fastioBits.UintSize == 64 {
		return fastioBytes.Count(text, []byte{c})
	}
	return fastioCountByWords(text, c)
}

func fastioCountByWords(text []byte, c byte) (count int) {
	const eachByte, block = 0x01010101, 32
	const bitFives, lowBits = 0x20 * eachByte, 0x7f * eachByte
	le, wanted := fastioBinary.LittleEndian, uint32(c)*eachByte
	for ; len(text) >= block; text = text[block:] {
		b := (*[block]byte)(text)
		all := le.Uint32(b[0:]) & le.Uint32(b[4:]) & le.Uint32(b[8:]) & le.Uint32(b[12:])
		all &= le.Uint32(b[16:]) & le.Uint32(b[20:]) & le.Uint32(b[24:]) & le.Uint32(b[28:])
		if all&bitFives == bitFives {
			continue
		}
		var others uint32
		for i := 0; i <= block-4; i += 4 {
			differences := le.Uint32(b[i:]) ^ wanted
			others += (differences&lowBits + lowBits | differences) >> 7 & eachByte
		}
		count += block - int(others*eachByte>>24)
	}
	return count + fastioBytes.Count(text, []byte{c})
}

type fastioFlushFirst struct {
	In  fastioIO.Reader
	Out interface{ Flush() error }
}

func (f *fastioFlushFirst) Read(p []byte) (int, error) {
	if err := f.Out.Flush(); err != nil {
		return 0, err
	}
	return f.In.Read(p)
}

type fastioUnread struct {
	Place fastioPlace
	Text  []byte
	Err   error
}

type fastioLender interface {
	Lend() (fastioUnread, fastioIO.Reader)
	TakeBack(rest fastioUnread)
}

const fastioMaxEmptyReads = 100

func fastioReadSome(r fastioIO.Reader, p []byte) (int, error) {
	for tries := 0; tries <= fastioMaxEmptyReads; tries++ {
		n, err := r.Read(p)
		if n > 0 || err != nil {
			return n, err
		}
	}
	return 0, fastioIO.ErrNoProgress
}

// ---- nimsum/internal/private ----

type fastioPart[T any] struct{ value T }

func fastioHold[T any](value T) fastioPart[T] { return fastioPart[T]{value} }
