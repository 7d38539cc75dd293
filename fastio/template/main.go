// nimsum's contest template, for Go 1.14 or later (licence: MIT-0). Fill in solve.
//
//	in.Int() Int64() Uint64() Float64() Word() Bytes() Byte() Line()     read one value
//	in.IntSlice(n) Int64Slice(n) Grid(rows) Ints(a) Int64s(a) Uint32s(a) read many
//	in.Scan(&x, a) Scanf("%d:%d", &h, &m)                                read anything
//	in.More() MoreLines() MoreOnLine() End()                             see what is left
//	out.IntLine(x, y) Ints(a) Println(x, a) YESNO(ok) YesNo(ok)          add spaces and a line end
//	out.Int(x) Float64(x, decimals) Printf WriteByte WriteString         add nothing
//	RadixSort(a) RadixOrder(keys)                                        sort; list indexes by key
//
// Nothing needs out.Flush, not even a dialogue or os.Exit. A bad read stops the program.
package main

// The prefix fastio keeps this file's names apart from yours.
import (
	fastioBinary "encoding/binary"
	"fmt"
	fastioIO "io"
	fastioIOUtil "io/ioutil"
	fastioMath "math"
	fastioBits "math/bits"
	fastioOS "os"
	"reflect"
	"runtime"
	fastioSort "sort"
	"strconv"
	fastioStrings "strings"
	fastioUnicode "unicode"
	fastioUTF8 "unicode/utf8"
	fastioUnsafe "unsafe"
)

func solve() {
}

// ---- Starting and stopping ----

func main() {
	defer out.Flush() // on a panic too
	solve()
}

var (
	in  = fastioNewReader(nil)
	out = new(fastioWriter)
)

// RunWith runs solve on other streams, for tests and files. A bad read, a failed write or
// os.Exit then ends only solve, and RunWith returns the error, if any.
func RunWith(r fastioIO.Reader, w fastioIO.Writer, solve func()) (err error) {
	out.Flush()
	outerIn, outerOut := in, out
	in, out = fastioNewReader(r), &fastioWriter{dst: w}
	defer func() {
		if out.isStopped {
			recover()
		}
		out.flushQuietly()
		err = out.err
		in, out = outerIn, outerOut
	}()
	solve()
	return nil
}

// fastioStop flushes, and ends the program, or else the call of RunWith.
func fastioStop(status int, why error) {
	out.flushQuietly()
	if out.err != nil {
		status, why = 1, out.err
	}
	if out.dst == nil {
		if why != nil {
			fmt.Fprintln(os.Stderr, "fastio:", why)
		}
		fastioOS.Exit(status)
	}
	if why == nil && status != 0 {
		why = fmt.Errorf("exit status %d", status)
	}
	out.isStopped, out.err = true, why
	panic(fmt.Sprint("fastio: solve has stopped: ", why))
}

// fastioFail stops at a bad read. It names your line that asked for it, and up to two that
// led there.
func fastioFail(format string, a ...interface{}) {
	var places []string
	_, thisFile, _, _ := runtime.Caller(0)
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers)])
	for more := true; more && len(places) < 3; {
		var frame runtime.Frame
		frame, more = frames.Next()
		function := fastioAfterSlash(frame.Function)
		if frame.File == thisFile && !fastioStrings.Contains(function, "fastio") {
			places = append(places, fmt.Sprint(fastioAfterSlash(thisFile), ":", frame.Line))
		}
		more = more && !fastioStrings.HasSuffix(function, ".solve")
	}
	fastioStop(1, fmt.Errorf("%s: %s", fastioStrings.Join(places, ", from "), fmt.Sprintf(format, a...)))
}

func fastioAfterSlash(path string) string { return path[fastioStrings.LastIndex(path, "/")+1:] }

// os stands in for the package, whose Exit would lose what out holds. For the package's
// types and its other names, write fastioOS.
var os = fastioSystem{
	fastioOS.Stdin, fastioOS.Stdout, fastioOS.Stderr, fastioOS.Args,
	fastioOS.Open, fastioIOUtil.ReadFile, fastioIOUtil.WriteFile,
	fastioOS.Stat, fastioOS.Remove, fastioOS.IsNotExist, fastioOS.Getenv, fastioOS.LookupEnv, fastioOS.Getpid,
	fastioOS.O_RDONLY, fastioOS.O_WRONLY, fastioOS.O_RDWR, fastioOS.O_APPEND, fastioOS.O_CREATE, fastioOS.O_TRUNC,
}

type fastioSystem struct {
	Stdin, Stdout, Stderr *fastioOS.File
	Args                  []string

	Open       func(name string) (*fastioOS.File, error)
	ReadFile   func(name string) ([]byte, error)
	WriteFile  func(name string, data []byte, mode fastioOS.FileMode) error
	Stat       func(name string) (fastioOS.FileInfo, error)
	Remove     func(name string) error
	IsNotExist func(err error) bool
	Getenv     func(key string) string
	LookupEnv  func(key string) (string, bool)
	Getpid     func() int

	O_RDONLY, O_WRONLY, O_RDWR, O_APPEND, O_CREATE, O_TRUNC int
}

func (fastioSystem) Exit(status int) { fastioStop(status, nil) }

func (s fastioSystem) Create(name string) (*fastioOS.File, error) {
	return s.OpenFile(name, s.O_RDWR|s.O_CREATE|s.O_TRUNC, 0666)
}

func (fastioSystem) OpenFile(name string, flag int, mode fastioOS.FileMode) (*fastioOS.File, error) {
	out.Flush() // the file may be about to replace os.Stdout
	return fastioOS.OpenFile(name, flag, mode)
}

// ---- The input buffer ----

const (
	fastioBufferSize = 64 << 10
	fastioPadding    = 64 // bytes after the text, which a load or a store of a word may overhang
	fastioCtrlZ      = 0x1a
)

// A fastioReader never waits for a byte that it does not need, so it can hold a dialogue.
type fastioReader struct {
	// buf[pos:end] is unread, and buf[pos-1] was read last. buf[end] is 0, which is
	// neither a digit nor a space, and so ends every loop over the text.
	buf      []byte
	pos, end int

	lineEnd  int // where the latest Line ended, or 0
	runeSize int // of the latest ReadRune

	src            fastioIO.Reader // nil for os.Stdin
	started, ended bool

	// Short words are cut from these blocks, which spares each an allocation.
	words fastioStrings.Builder
	bytes []byte
}

func fastioNewReader(src fastioIO.Reader) *fastioReader {
	r := &fastioReader{buf: make([]byte, fastioBufferSize+fastioPadding), pos: 1, end: 1, src: src}
	r.buf[0] = '\n'
	return r
}

// peek waits for the byte i places ahead. It returns -1 if the input ends first.
func (r *fastioReader) peek(i int) int {
	for r.pos+i >= r.end {
		if r.ended {
			return -1
		}
		r.fill()
	}
	return int(r.buf[r.pos+i])
}

// fill drops what has been read, and asks for more.
func (r *fastioReader) fill() {
	out.Flush() // the judge may be waiting for the output
	if r.lineEnd == r.pos {
		r.lineEnd = 1
	} else {
		r.lineEnd = 0
	}
	r.end = copy(r.buf, r.buf[r.pos-1:r.end])
	r.pos = 1
	if r.end == len(r.buf)-fastioPadding {
		r.buf = append(r.buf, r.buf...)
	}
	src := r.src
	if src == nil {
		src = os.Stdin
		fastioOS.Stdin, fastioOS.Stdout = os.Stdin, os.Stdout // so that fmt.Println follows them too
	}
	n, err := src.Read(r.buf[r.end : len(r.buf)-fastioPadding])
	r.end += n
	r.buf[r.end] = 0
	r.ended = err != nil
	if err != nil && err != fastioIO.EOF {
		fastioFail("cannot read the input, or it could not be opened: %v", err)
	}
	if !r.started {
		r.started = true
		r.skipByteOrderMark()
	}
}

func (r *fastioReader) skipByteOrderMark() {
	if first := r.peek(0); first >= 0xfe && r.peek(1) == first^1 { // FE FF or FF FE
		fastioFail("the input is UTF-16; save it as UTF-8")
	}
	if c, size := r.runeAt(0); c == '\ufeff' {
		r.skipToLineStart(size)
	}
}

func (r *fastioReader) runeAt(i int) (c rune, size int) {
	for !fastioUTF8.FullRune(r.buf[r.pos+i:r.end]) && !r.ended {
		r.fill()
	}
	return fastioUTF8.DecodeRune(r.buf[r.pos+i : r.end])
}

// Read, ReadRune and UnreadRune let fmt.Fscan(in, …) work between the other calls.
func (r *fastioReader) Read(p []byte) (int, error) {
	r.finishLine()
	if r.peek(0) < 0 {
		return 0, fastioIO.EOF
	}
	n := copy(p, r.buf[r.pos:r.end])
	r.pos += n
	return n, nil
}

func (r *fastioReader) ReadRune() (c rune, size int, err error) {
	r.finishLine()
	c, r.runeSize = r.runeAt(0)
	if r.runeSize == 0 {
		return 0, 0, fastioIO.EOF
	}
	r.pos += r.runeSize
	return c, r.runeSize, nil
}

func (r *fastioReader) UnreadRune() error {
	r.pos -= r.runeSize
	r.runeSize = 0
	return nil
}

// ---- Reading words ----

// SWAR: a uint64 holds eight bytes of text, the first in its lowest bits. Multiplying a byte
// by fastioEachByte repeats it in all eight.
const (
	fastioEachByte = 0x0101010101010101
	fastioHighBits = 0x80 * fastioEachByte
	fastioZeros    = '0' * fastioEachByte
)

// A fastioWindow is some bytes of a buffer, read and written with no bounds checks. The padding
// makes one safe at any place in the text. No index reaches 32, so the mask changes none.
type fastioWindow [32 + 8]byte

func fastioWindowAt(first *byte) *fastioWindow { return (*fastioWindow)(fastioUnsafe.Pointer(first)) }

func (w *fastioWindow) at(i int) byte     { return w[i&31] }
func (w *fastioWindow) load(i int) uint64 { return fastioBinary.LittleEndian.Uint64(w.eight(i)[:]) }
func (w *fastioWindow) store(i int, word uint64) {
	fastioBinary.LittleEndian.PutUint64(w.eight(i)[:], word)
}
func (w *fastioWindow) eight(i int) *[8]byte { return (*[8]byte)(fastioUnsafe.Pointer(&w[i&31])) }

var fastioIsSpace = [256]bool{' ': true, '\t': true, '\n': true, '\r': true}

// spaceAt returns the size of the white space character i bytes ahead, or 0 if there is none.
// A sample from a web page may have no-break spaces, and a DOS file a final Ctrl-Z.
func (r *fastioReader) spaceAt(i int) int {
	switch first := r.peek(i); {
	case first >= fastioUTF8.RuneSelf:
		if c, size := r.runeAt(i); fastioUnicode.Is(fastioUnicode.Zs, c) {
			return size
		}
	case first >= 0 && fastioIsSpace[first], r.isFinalCtrlZ(i):
		return 1
	}
	return 0
}

func (r *fastioReader) isFinalCtrlZ(i int) bool {
	return r.peek(i) == fastioCtrlZ && r.peek(r.pastLineEnd(i+1)) < 0
}

// More reports whether anything but white space is left.
func (r *fastioReader) More() bool {
	i := 0
	for r.spaceAt(i) > 0 {
		i += r.spaceAt(i)
	}
	return r.peek(i) >= 0
}

// End makes it a bad read if anything but white space is left.
func (r *fastioReader) End() {
	if r.More() {
		fastioFail("input left over: %.40q", r.token(""))
	}
}

// seek skips white space, after which something must come.
func (r *fastioReader) seek(want string) {
	for size := r.spaceAt(0); size > 0; size = r.spaceAt(0) {
		r.pos += size
	}
	if r.peek(0) < 0 {
		fastioFail("the input ends where %s should be", want)
	}
}

// fastioASCIIRun counts the bytes at the start of text that are ASCII, and least or above.
func fastioASCIIRun(text []byte, least byte) int {
	floor := uint64(least) * fastioEachByte
	for n := 0; ; n += 8 {
		word := fastioWindowAt(&text[n]).load(0)
		if others := (word - floor | word) & fastioHighBits; others != 0 {
			return n + fastioBits.TrailingZeros64(others)/8
		}
	}
}

// token returns the next word, which the next read may overwrite.
func (r *fastioReader) token(want string) []byte {
	start := r.pastSpaces()
	n := fastioASCIIRun(r.buf[start:], '!')
	r.pos = start
	if !fastioIsSpace[r.buf[start+n]] { // the word is odd, or has not all arrived
		r.seek(want)
		for n = 0; r.peek(n) >= 0 && r.spaceAt(n) == 0; {
			n += 1 + fastioASCIIRun(r.buf[r.pos+n+1:], '!')
		}
	}
	r.pos += n
	return r.buf[r.pos-n : r.pos]
}

// pastSpaces returns the place after the ASCII spaces that have arrived.
func (r *fastioReader) pastSpaces() int {
	at := r.pos
	for fastioIsSpace[r.buf[at]] {
		at++
	}
	return at
}

const fastioBlockSize, fastioShortWord = 8 << 10, 256

// Word returns the next run of bytes that are not white space.
func (r *fastioReader) Word() string { return r.keep(r.token("a word")) }

func (r *fastioReader) keep(text []byte) string {
	if len(text) > fastioShortWord {
		return string(text)
	}
	if r.words.Len()+len(text) > r.words.Cap() {
		r.words.Reset()
		r.words.Grow(fastioBlockSize)
	}
	start := r.words.Len()
	r.words.Write(text)
	return r.words.String()[start:]
}

// Bytes is Word as bytes, which you may keep and change.
func (r *fastioReader) Bytes() []byte {
	token := r.token("a word")
	if len(token) > fastioShortWord {
		return append([]byte(nil), token...)
	}
	if len(token) > len(r.bytes) {
		r.bytes = make([]byte, fastioBlockSize)
	}
	n := copy(r.bytes, token)
	word := r.bytes[:n:n]
	r.bytes = r.bytes[n:]
	return word
}

// Byte returns the next byte that is not white space.
func (r *fastioReader) Byte() byte {
	r.pos = r.pastSpaces()
	if c := r.buf[r.pos]; c < ' ' || c > '~' {
		r.seek("a character")
	}
	r.pos++
	return r.buf[r.pos-1]
}

// ---- Reading lines ----

// Line returns the next line, without its end. After a number or a word, it returns the rest
// of that line, less leading spaces; or the next line, if nothing is left there.
func (r *fastioReader) Line() string {
	if !r.MoreLines() {
		fastioFail("the input ends where a line should be")
	}
	r.skipToLineStart(r.beforeLine())
	n := 0
	for !r.endsLine(n) {
		n += 1 + fastioASCIIRun(r.buf[r.pos+n+1:], ' ')
	}
	r.pos += n
	r.lineEnd = r.pos // the next read passes the line end, as an LF may yet follow a CR
	return r.keep(r.buf[r.pos-n : r.pos])
}

// MoreLines reports whether Line has a line to return, even an empty one.
func (r *fastioReader) MoreLines() bool {
	i := r.beforeLine()
	return r.peek(i) >= 0 && !r.isFinalCtrlZ(i)
}

// MoreOnLine reports whether a token is left on the line of the latest read.
func (r *fastioReader) MoreOnLine() bool { return !r.endsLine(r.spacesOnLine()) }

// beforeLine counts the bytes before the text that Line is to return.
func (r *fastioReader) beforeLine() int {
	if r.buf[r.pos-1] == '\n' && r.pos != r.lineEnd {
		return 0
	}
	return r.pastLineEnd(r.spacesOnLine())
}

func (r *fastioReader) spacesOnLine() (i int) {
	for !r.endsLine(i) && r.spaceAt(i) > 0 {
		i += r.spaceAt(i)
	}
	return i
}

func (r *fastioReader) endsLine(i int) bool {
	c := r.peek(i)
	return c < 0 || c == '\n' || c == '\r' || c == fastioCtrlZ && r.isFinalCtrlZ(i)
}

func (r *fastioReader) pastLineEnd(i int) int {
	if r.peek(i) == '\r' {
		i++
	}
	if r.peek(i) == '\n' {
		i++
	}
	return i
}

// finishLine passes the line end that Line has left, if that was the latest read.
func (r *fastioReader) finishLine() {
	if r.pos == r.lineEnd {
		r.skipToLineStart(r.pastLineEnd(0))
	}
}

func (r *fastioReader) skipToLineStart(n int) {
	r.pos += n
	r.buf[r.pos-1] = '\n'
}

// ---- Reading numbers ----

const fastioMaxInt = 1<<(strconv.IntSize-1) - 1

// A number is what strconv gives for its token, or a bad read. It never wraps around.
func (r *fastioReader) Int() int       { return int(r.signed(fastioMaxInt)) }
func (r *fastioReader) Int64() int64   { return r.signed(fastioMath.MaxInt64) }
func (r *fastioReader) Uint64() uint64 { return uint64(r.integer(fastioMath.MaxUint64, false)) }

// signed takes the usual number quickly: one space, and up to nine digits. It leaves any
// other to r.integer.
func (r *fastioReader) signed(greatest uint64) int64 {
	if strconv.IntSize == 32 {
		return r.integer(greatest, true)
	}
	text := fastioWindowAt(&r.buf[r.pos])
	minus := fastioIsMinus(text[1])
	word := text.load(1+minus) ^ fastioZeros
	end := 1 + minus + 8
	if others := fastioNonDigits(word); others != 0 {
		unused := 8 - fastioBits.TrailingZeros64(others)>>3
		word <<= 8 * unused & 63
		end -= unused
	}
	magnitude := fastioJoinDigits(word)
	if ninth := text.at(end) - '0'; ninth <= 9 {
		magnitude = 10*magnitude + uint64(ninth)
		end++
	}
	if end > 1+minus && fastioIsSpace[text[0]] && fastioIsSpace[text.at(end)] {
		r.pos += end
		return int64(magnitude) * int64(1-2*minus)
	}
	return r.integer(greatest, true)
}

// integer reads a number of the type whose greatest value is given.
func (r *fastioReader) integer(greatest uint64, signed bool) int64 {
	const maxDigits = 19 // that cannot overflow a uint64
	start := r.pastSpaces()
	minus := fastioIsMinus(r.buf[start])
	magnitude, end := fastioDigits(r.buf, start+minus)
	digits := end - start - minus
	fits := digits <= maxDigits && magnitude <= greatest && (signed || minus == 0)
	if digits == 0 || !fits || !fastioIsSpace[r.buf[end]] {
		return r.oddInteger(greatest, signed)
	}
	r.pos = end
	return int64(magnitude) * int64(1-2*minus)
}

// oddInteger reads a number that is oddly spelled, is bad, or has not all arrived.
func (r *fastioReader) oddInteger(greatest uint64, signed bool) int64 {
	token := string(r.token("an integer"))
	digits, minus := token, fastioIsMinus(token[0])
	if token[0] == '+' || token[0] == '-' {
		digits = token[1:]
	}
	limits := [2]uint64{greatest, 0} // of the magnitude, without and with a minus sign
	if signed {
		limits[1] = greatest + 1
	}
	magnitude, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || magnitude > limits[minus] {
		fastioFail("%.40q is not an integer from %d to %d", token, -int64(limits[1]), greatest)
	}
	return int64(magnitude) * int64(1-2*minus)
}

// fastioIsMinus is 1 for a minus sign, and otherwise 0. It compiles to no branch, which
// would be mispredicted.
func fastioIsMinus(c byte) int {
	if c == '-' {
		return 1
	}
	return 0
}

var fastioPowersOfTen = [...]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15}

// fastioDigits converts the run of digits at text[at], eight at a time. The value may wrap.
func fastioDigits(text []byte, at int) (value uint64, end int) {
	if strconv.IntSize == 32 { // where a uint64 is slow, the first nine go one by one
		var first uint32
		for end = at; end < at+9 && text[end]-'0' <= 9; end++ {
			first = 10*first + uint32(text[end]-'0')
		}
		value, at = uint64(first), end
		if text[end]-'0' > 9 {
			return value, end
		}
	}
	for {
		word := fastioWindowAt(&text[at]).load(0) ^ fastioZeros
		if others := fastioNonDigits(word); others != 0 {
			count := uint(fastioBits.TrailingZeros64(others)) / 8
			word <<= 64 - 8*count // drops the bytes after the digits
			return value*fastioPowersOfTen[count] + fastioJoinDigits(word), at + int(count)
		}
		value = value*1e8 + fastioJoinDigits(word)
		at += 8
	}
}

// XOR with fastioZeros turns digits into their values. fastioNonDigits then sets the high bit
// of each byte above 9.
func fastioNonDigits(word uint64) uint64 { return (word + 0x76*fastioEachByte | word) & fastioHighBits }

// fastioJoinDigits turns eight digit values into a number. Each product adds 10, 100 or 10000
// times a lane to the next, and the shift and the mask keep every second sum.
func fastioJoinDigits(word uint64) uint64 {
	pairs := word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	fours := pairs * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return fours * (10000<<32 + 1) >> 32
}

// Float64 converts a plain number of up to 15 digits itself. The digits and the power of
// ten are then exact floats, so dividing them rounds correctly.
func (r *fastioReader) Float64() float64 {
	start := r.pastSpaces()
	minus := fastioIsMinus(r.buf[start])
	whole, point := fastioDigits(r.buf, start+minus)
	fraction, end, decimals := uint64(0), point, 0
	if r.buf[point] == '.' {
		fraction, end = fastioDigits(r.buf, point+1)
		decimals = end - point - 1
	}
	digits := point - start - minus + decimals
	if digits == 0 || digits > 15 || !fastioIsSpace[r.buf[end]] {
		return r.oddFloat(64)
	}
	r.pos = end
	scale := int64(fastioPowersOfTen[decimals])
	return float64(int64(whole)*scale+int64(fraction)) / float64(scale*int64(1-2*minus))
}

func (r *fastioReader) oddFloat(bitSize int) float64 {
	token := string(r.token("a number"))
	value, err := strconv.ParseFloat(token, bitSize)
	if err != nil {
		fastioFail("%.40q is not a float%d", token, bitSize)
	}
	return value
}

// ---- Reading lists, and anything else ----

func (r *fastioReader) Ints(list []int) {
	for i := range list {
		list[i] = r.Int()
	}
}

func (r *fastioReader) Int64s(list []int64) {
	for i := range list {
		list[i] = r.Int64()
	}
}

func (r *fastioReader) Uint32s(list []uint32) {
	for i := range list {
		list[i] = uint32(r.integer(fastioMath.MaxUint32, false))
	}
}

func (r *fastioReader) IntSlice(n int) []int {
	list := make([]int, 0, fastioCapacity(n))
	for len(list) < n {
		list = append(list, r.Int())
	}
	return list
}

func (r *fastioReader) Int64Slice(n int) []int64 {
	list := make([]int64, 0, fastioCapacity(n))
	for len(list) < n {
		list = append(list, r.Int64())
	}
	return list
}

// Grid reads that many words, as rows of bytes that you may change.
func (r *fastioReader) Grid(rows int) [][]byte {
	grid := make([][]byte, 0, fastioCapacity(rows))
	for len(grid) < rows {
		grid = append(grid, r.Bytes())
	}
	return grid
}

// fastioCapacity returns how many of n items to make room for before they arrive. So a count
// that is far too high gives a bad read, and does not exhaust memory.
func fastioCapacity(n int) int {
	if n < 0 || n > fastioMath.MaxInt32 {
		fastioFail("the count %d is out of range", n)
	}
	return fastioMin(n, 1<<24)
}

// Scan reads into pointers, and fills slices in place. It takes integers, floats, strings
// and big.Int, and slices, arrays and structs of these. A []byte behind a pointer or inside
// another value gets a word.
func (r *fastioReader) Scan(targets ...interface{}) {
	for _, target := range targets {
		switch v := reflect.ValueOf(target); {
		case v.Kind() == reflect.Slice:
			r.scanItems(v)
		case v.Kind() == reflect.Ptr && !v.IsNil():
			r.scanInto(v.Elem())
		default:
			fastioFail("cannot scan into %T; pass a pointer", target)
		}
	}
}

func (r *fastioReader) scanItems(list reflect.Value) {
	for i := 0; i < list.Len(); i++ {
		r.scanInto(list.Index(i))
	}
}

func (r *fastioReader) scanInto(v reflect.Value) {
	switch t, kind := v.Type(), v.Kind(); {
	case fastioIsInt(kind):
		v.SetInt(r.integer(1<<(8*t.Size()-1)-1, true))
	case fastioIsUint(kind):
		v.SetUint(uint64(r.integer(1<<(8*t.Size())-1, false)))
	case kind == reflect.Float64:
		v.SetFloat(r.Float64())
	case kind == reflect.Float32:
		v.SetFloat(r.oddFloat(32))
	case kind == reflect.String:
		v.SetString(r.Word())
	case kind == reflect.Slice && t.Elem() == fastioByte:
		v.SetBytes(r.Bytes())
	case kind == reflect.Slice || kind == reflect.Array:
		r.scanItems(v)
	case fastioIsBig(t) && t.Name() == "Int":
		r.scanBigInt(v.Addr().Interface())
	case kind == reflect.Ptr && fastioIsBig(t.Elem()):
		if v.IsNil() {
			v.Set(reflect.New(t.Elem()))
		}
		r.scanInto(v.Elem())
	case kind == reflect.Struct && !fastioIsBig(t):
		for i := 0; i < v.NumField(); i++ {
			field := v.Field(i) // if unexported, it can be set only through its address
			r.scanInto(reflect.NewAt(field.Type(), fastioUnsafe.Pointer(field.UnsafeAddr())).Elem())
		}
	default:
		fastioFail("cannot scan into %s", t)
	}
}

func (r *fastioReader) scanBigInt(target interface{}) {
	token := r.Word()
	_, err := fmt.Sscanf(token, "%d", target)
	// Sscanf alone would stop at a stray byte, and take the digits before it.
	if err != nil || fastioStrings.Trim(token[1:], "0123456789") != "" {
		fastioFail("%.40q is not an integer", token)
	}
}

// Scanf is fmt.Fscanf, but it skips white space before each verb and each other character of
// the format. Input that does not match is a bad read.
func (r *fastioReader) Scanf(format string, targets ...interface{}) {
	for rest := fastioStrings.TrimSpace(format); rest != ""; rest = fastioStrings.TrimSpace(rest) {
		_, size := fastioUTF8.DecodeRuneInString(rest)
		var target []interface{}
		if fastioStrings.HasPrefix(rest, "%%") {
			size = 2
		} else if rest[0] == '%' {
			size += fastioStrings.IndexFunc(rest, fastioUnicode.IsLetter)
			if size == 0 || len(targets) == 0 {
				fastioFail("the format %q does not fit its targets", format)
			}
			target, targets = targets[:1], targets[1:]
		}
		r.seek(strconv.Quote(rest))
		if err := r.scanItem(rest[:size], rest[size:], target); err != nil {
			var token []byte
			if r.isInToken() {
				token = r.token("")
			}
			fastioFail("cannot read %q (%v): %.40q", format, err, token)
		}
		rest = rest[size:]
	}
	if len(targets) > 0 {
		fastioFail("the format %q does not fit its targets", format)
	}
}

// scanItem reads one verb or character of a format, which goes on with after.
func (r *fastioReader) scanItem(item, after string, target []interface{}) error {
	if item == "%s" { // fmt has other ideas of white space
		r.Scan(target...)
		return nil
	}
	_, err := fmt.Fscanf(r, item, target...)
	isNumber := len(target) > 0 && len(item) == 2 && item != "%c"
	endsToken := after == "" || after[0] <= ' '
	if err == nil && isNumber && endsToken && r.isInToken() {
		return fmt.Errorf("the number goes on")
	}
	return err
}

func (r *fastioReader) isInToken() bool { return r.peek(0) >= 0 && r.spaceAt(0) == 0 }

var fastioByte = reflect.TypeOf(byte(0))

func fastioIsInt(k reflect.Kind) bool  { return reflect.Int <= k && k <= reflect.Int64 }
func fastioIsUint(k reflect.Kind) bool { return reflect.Uint <= k && k <= reflect.Uintptr }

// fastioIsBig goes by name, which spares every program the import.
func fastioIsBig(t reflect.Type) bool { return t.Kind() == reflect.Struct && t.PkgPath() == "math/big" }

// ---- The output buffer ----

type fastioWriter struct {
	dst       fastioIO.Writer // nil for os.Stdout
	err       error           // the first failed write, or why solve has stopped
	isStopped bool

	n   int // bytes in buf. Below fastioBufferSize, there is room for any integer
	buf [fastioBufferSize + fastioPadding]byte
}

// Flush writes what out holds. A failed write stops the program.
func (w *fastioWriter) Flush() error {
	w.flushQuietly()
	if w.err != nil {
		fastioStop(1, w.err)
	}
	return nil
}

func (w *fastioWriter) flushQuietly() {
	text := w.buf[:w.n]
	w.n = 0
	switch {
	case len(text) == 0 || w.err != nil || w.isStopped:
	case w.dst != nil:
		_, w.err = w.dst.Write(text)
	default:
		w.err = fastioWriteStdout(text)
	}
}

// fastioWriteStdout opens os.Stdout's file again if a "defer file.Close()" in solve has closed it.
func fastioWriteStdout(text []byte) error {
	_, err := os.Stdout.Write(text)
	if failure, ok := err.(*fastioOS.PathError); ok && failure.Err == fastioOS.ErrClosed {
		if os.Stdout, err = fastioOS.OpenFile(failure.Path, os.O_WRONLY|os.O_APPEND, 0); err == nil {
			_, err = os.Stdout.Write(text)
		}
	}
	return err
}

func (w *fastioWriter) makeRoom() {
	if w.n >= fastioBufferSize {
		w.Flush()
	}
}

func (w *fastioWriter) WriteByte(c byte) error {
	w.makeRoom()
	w.buf[w.n] = c
	w.n++
	return nil
}

func (w *fastioWriter) WriteString(s string) (int, error) {
	for rest := s; rest != ""; {
		w.makeRoom()
		n := copy(w.buf[w.n:], rest)
		w.n += n
		rest = rest[n:]
	}
	return len(s), nil
}

func (w *fastioWriter) WriteRune(c rune) (int, error) { return w.WriteString(string(c)) }

func (w *fastioWriter) Write(p []byte) (int, error) {
	return w.WriteString(*(*string)(fastioUnsafe.Pointer(&p))) // views p as a string, with no copy
}

func (w *fastioWriter) YESNO(yes bool) { w.either(yes, "YES\n", "NO\n") }
func (w *fastioWriter) YesNo(yes bool) { w.either(yes, "Yes\n", "No\n") }

func (w *fastioWriter) either(yes bool, ifYes, ifNo string) {
	if yes {
		w.WriteString(ifYes)
	} else {
		w.WriteString(ifNo)
	}
}

// ---- Writing numbers ----

// IntLine writes a line of integers. It allocates nothing, and so is faster than Println.
func (w *fastioWriter) IntLine(a ...int) { w.Ints(a) }

func (w *fastioWriter) Ints(list []int) {
	w.spaced(list)
	w.WriteByte('\n')
}

func (w *fastioWriter) Int64s(list []int64) { w.Println(list) }
func (w *fastioWriter) Int(v int)           { w.integer(uint64(v), uint64(v)>>63) }
func (w *fastioWriter) Int64(v int64)       { w.integer(uint64(v), uint64(v)>>63) }
func (w *fastioWriter) Uint64(v uint64)     { w.integer(v, 0) }

func (w *fastioWriter) spaced(list []int) {
	for i, v := range list {
		if i > 0 {
			w.WriteByte(' ')
		}
		w.Int(v)
	}
}

// integer writes v, which stands for a negative number if minus is 1. It stores eight digits
// at a time, and has no branch on the sign or on the length of the first eight.
func (w *fastioWriter) integer(v, minus uint64) {
	w.makeRoom()
	if fastioFourChars[0] == 0 {
		fastioListFourChars()
	}
	room := fastioWindowAt(&w.buf[w.n])
	room[0] = '-' // stays only if minus is 1
	v *= 1 - 2*minus
	end := int(minus)
	switch {
	case v < 1e8:
		end = room.storeFirst(end, fastioEightChars(uint32(v)))
	case strconv.IntSize == 32 && v < 1<<32: // where dividing a uint64 is slow
		end = room.storeFirst(end, fastioEightChars(uint32(v)/1e8)) + 8
		room.store(end-8, fastioEightChars(uint32(v)%1e8))
	case v < 1e16:
		end = room.storeFirst(end, fastioEightChars(uint32(v/1e8))) + 8
		room.store(end-8, fastioEightChars(uint32(v%1e8)))
	default:
		end = room.storeFirst(end, fastioEightChars(uint32(v/1e16))) + 16
		room.store(end-16, fastioEightChars(uint32(v/1e8%1e8)))
		room.store(end-8, fastioEightChars(uint32(v%1e8)))
	}
	w.n += end
}

// storeFirst stores eight digits less their leading zeros, and returns where they end.
func (w *fastioWindow) storeFirst(i int, chars uint64) int {
	const lastDigit = 1 << 56 // is written even if it is 0
	zeroBits := fastioBits.TrailingZeros64(chars^fastioZeros|lastDigit) & 56
	w.store(i, chars>>zeroBits)
	return i + 8 - zeroBits>>3
}

// fastioEightChars returns the text of v, which is below 10^8, with leading zeros.
func fastioEightChars(v uint32) uint64 {
	return uint64(fastioFourChars[v/1e4]) | uint64(fastioFourChars[v%1e4])<<32
}

// fastioFourChars holds the text of each number of four digits. It is filled on first use.
var fastioFourChars [1e4]uint32

func fastioListFourChars() {
	for i := uint32(0); i < 1e4; i++ {
		thousands, hundreds, tens, units := i/1000, i/100%10, i/10%10, i%10
		fastioFourChars[i] = fastioZeros>>32 | thousands | hundreds<<8 | tens<<16 | units<<24
	}
}

// Float64 writes v with that many decimals, or with as few as identify it if decimals is
// negative. A negative number that rounds to zero loses its sign.
func (w *fastioWriter) Float64(v float64, decimals int) {
	if decimals <= 0 || decimals >= len(fastioPowersOfTen) {
		w.oddFloat(v, decimals, 64)
		return
	}
	// Scaling errs by less than the margin, so away from a tie it rounds as v itself would.
	scale, magnitude := int64(fastioPowersOfTen[decimals]), fastioMath.Abs(v)
	scaled := magnitude * float64(scale)
	rounded, margin := int64(scaled+0.5), scaled*1e-15
	if isSure := fastioMath.Abs(scaled-float64(rounded))+margin < 0.5; !isSure {
		w.oddFloat(v, decimals, 64)
		return
	}
	whole := int64(magnitude)
	if rounded == (whole+1)*scale {
		whole++
	}
	if v < 0 && rounded != 0 {
		w.WriteByte('-')
	}
	w.Int64(whole)
	w.Int64(scale + rounded - whole*scale) // a leading 1 keeps the zeros after it
	w.buf[w.n-decimals-1] = '.'
}

func (w *fastioWriter) oddFloat(v float64, decimals, bitSize int) {
	var space [64]byte
	text := strconv.AppendFloat(space[:0], v, 'f', decimals, bitSize)
	if text[0] == '-' && fastioStrings.Trim(string(text), "-0.") == "" {
		text = text[1:]
	}
	w.Write(text)
}

// ---- Printing anything ----

func (w *fastioWriter) Printf(format string, a ...interface{}) { fmt.Fprintf(w, format, a...) }

// Print and Println are as in fmt, but a float has no exponent, bytes are text, a list has no
// brackets, and a matrix has a row on each line.
func (w *fastioWriter) Print(a ...interface{}) { w.printAll(a, false) }

func (w *fastioWriter) Println(a ...interface{}) {
	if len(a) == 1 { // the usual case, which needs no spaces
		w.print(a[0])
	} else {
		w.printAll(a, true)
	}
	w.WriteByte('\n')
}

// printAll puts spaces between values; beside a string, only if spaceStrings is set.
func (w *fastioWriter) printAll(values []interface{}, spaceStrings bool) {
	spaceMayFollow := false
	for _, value := range values {
		v := reflect.ValueOf(value)
		isEmpty := fastioHasItems(v.Kind()) && v.Len() == 0
		if isEmpty && fastioIsList(v.Type()) && v.Type().Elem() != fastioByte {
			continue // an empty list takes no space
		}
		wantsSpace := spaceStrings || v.Kind() != reflect.String
		if spaceMayFollow && wantsSpace {
			w.WriteByte(' ')
		}
		spaceMayFollow = wantsSpace
		w.print(value)
	}
}

func (w *fastioWriter) print(value interface{}) {
	switch x := value.(type) {
	case int:
		w.Int(x)
	case int64:
		w.Int64(x)
	case string:
		w.WriteString(x)
	case []int:
		w.spaced(x)
	case nil:
		fmt.Fprint(w, x)
	default:
		fastioPrinterOf(reflect.TypeOf(x))(w, reflect.ValueOf(x))
	}
}

// A fastioPrinter prints values of one type. A list chooses it once for all of its items.
type fastioPrinter func(w *fastioWriter, v reflect.Value)

func fastioPrinterOf(t reflect.Type) fastioPrinter {
	switch kind := t.Kind(); {
	case fastioPrintsItself(t):
	case fastioIsInt(kind):
		return func(w *fastioWriter, v reflect.Value) { w.Int64(v.Int()) }
	case fastioIsUint(kind):
		return func(w *fastioWriter, v reflect.Value) { w.Uint64(v.Uint()) }
	case kind == reflect.Float32 || kind == reflect.Float64:
		return func(w *fastioWriter, v reflect.Value) { w.oddFloat(v.Float(), -1, v.Type().Bits()) }
	case kind == reflect.String:
		return func(w *fastioWriter, v reflect.Value) { w.WriteString(v.String()) }
	case fastioHasItems(kind):
		return fastioListPrinter(t)
	case fastioIsBig(t): // only a pointer to it prints itself
		return func(w *fastioWriter, v reflect.Value) {
			pointer := reflect.New(t)
			pointer.Elem().Set(v)
			fmt.Fprint(w, pointer.Interface())
		}
	}
	return func(w *fastioWriter, v reflect.Value) { fmt.Fprint(w, v.Interface()) }
}

func fastioListPrinter(t reflect.Type) fastioPrinter {
	switch item := t.Elem(); {
	case item == fastioByte && t.Kind() == reflect.Slice:
		return func(w *fastioWriter, v reflect.Value) { w.Write(v.Bytes()) }
	case item == fastioByte:
		return func(w *fastioWriter, v reflect.Value) { w.Printf("%s", v.Interface()) }
	case item.Kind() == reflect.Interface:
		return func(w *fastioWriter, list reflect.Value) {
			values := make([]interface{}, list.Len())
			for i := range values {
				values[i] = list.Index(i).Interface()
			}
			w.printAll(values, true)
		}
	}
	separator := byte(' ')
	if fastioIsList(t.Elem()) {
		separator = '\n'
	}
	var printItem fastioPrinter // chosen late, as a type may be a list of itself
	return func(w *fastioWriter, list reflect.Value) {
		for i, n := 0, list.Len(); i < n; i++ {
			if i > 0 {
				w.WriteByte(separator)
			} else if printItem == nil {
				printItem = fastioPrinterOf(t.Elem())
			}
			printItem(w, list.Index(i))
		}
	}
}

func fastioHasItems(k reflect.Kind) bool { return k == reflect.Slice || k == reflect.Array }

func fastioIsList(t reflect.Type) bool { return fastioHasItems(t.Kind()) && !fastioPrintsItself(t) }

// fastioPrintsItself reports whether fmt would call a method of the type.
func fastioPrintsItself(t reflect.Type) bool {
	if t.NumMethod() == 0 {
		return false
	}
	switch reflect.Zero(t).Interface().(type) {
	case fmt.Stringer, fmt.Formatter, error:
		return true
	}
	return false
}

// ---- Sorting ----

// RadixSort is sort.Ints, but several times faster on a long slice.
func RadixSort(a []int) {
	const minKeys = 256
	if len(a) < minKeys {
		fastioSort.Ints(a)
		return
	}
	// sort.Ints is quick on keys that are nearly sorted, or that have few values.
	var sample [32]int
	for i := range sample {
		sample[i] = a[i*(len(a)/len(sample))]
	}
	if fastioHasTrend(sample[:]) {
		fastioSort.Ints(a)
		return
	}
	low, width := fastioRange(a)
	tooFewForWidth := len(a) < width*width/2
	if tooFewForWidth || width > 2*fastioDigitBits && fastioDistinct(sample[:]) < len(sample)*3/4 {
		fastioSort.Ints(a)
		return
	}
	fastioSortByBits(a, low, 0, width)
}

// RadixOrder returns the indexes that put keys in increasing order. Equal keys keep their
// order, and keys itself is not changed.
func RadixOrder(keys []int) []int {
	const minKeys = 24
	order := make([]int, len(keys))
	for i := range order {
		order[i] = i
	}
	if len(keys) < minKeys { // an insertion sort
		for i := range order {
			for j := i; j > 0 && keys[order[j]] < keys[order[j-1]]; j-- {
				order[j], order[j-1] = order[j-1], order[j]
			}
		}
		return order
	}
	// Each round packs as many of a key's bits as fit above its index, the lowest first.
	low, width := fastioRange(keys)
	indexBits := fastioBits.Len(uint(len(keys)))
	keyBits := strconv.IntSize - indexBits
	for shift := 0; shift < width; shift += keyBits {
		for i, index := range order {
			order[i] |= (keys[index] - low) >> shift << indexBits
		}
		fastioSortByBits(order, 0, indexBits, indexBits+fastioMin(keyBits, width-shift))
		for i := range order {
			order[i] &= 1<<indexBits - 1
		}
	}
	return order
}

const fastioDigitBits = 11 // at most

// fastioSortByBits is a stable LSD radix sort. It looks only at bits [from, to) of key - low.
func fastioSortByBits(keys []int, low, from, to int) {
	digitBits := fastioMin(fastioDigitBits, fastioBits.Len(uint(len(keys))))
	passes := (to - from + digitBits - 1) / digitBits
	src, dst := keys, make([]int, len(keys))
	for ; passes > 0; passes-- {
		digitBits = (to - from + passes - 1) / passes // shares the bits out evenly
		fastioScatter(low, uint(from), make([]int, 1<<digitBits), dst, src)
		src, dst = dst, src
		from += digitBits
	}
	copy(keys, src)
}

// fastioScatter is one pass. next has a zero for each value of the digit.
func fastioScatter(low int, shift uint, next, dst, src []int) {
	shift %= strconv.IntSize // spares each shift a check of its range
	mask := len(next) - 1
	for _, key := range src {
		next[(key-low)>>shift&mask]++
	}
	place := 0
	for digit, count := range next {
		next[digit] = place
		place += count
	}
	for _, key := range src {
		digit := (key - low) >> shift & mask
		dst[next[digit]] = key
		next[digit]++
	}
}

// fastioRange returns the least key, and how many bits the others' offsets from it need.
func fastioRange(keys []int) (low, width int) {
	low, high := keys[0], keys[0]
	for _, key := range keys {
		low = fastioMin(low, key)
		if key > high {
			high = key
		}
	}
	return low, fastioBits.Len(uint(high - low))
}

// fastioHasTrend reports whether keys seldom rise, or seldom fall.
func fastioHasTrend(keys []int) bool {
	rises, falls := 0, 0
	for i := 1; i < len(keys); i++ {
		if keys[i] > keys[i-1] {
			rises++
		} else if keys[i] < keys[i-1] {
			falls++
		}
	}
	return fastioMin(rises, falls) <= 2
}

func fastioDistinct(keys []int) int {
	seen := make(map[int]bool, len(keys))
	for _, key := range keys {
		seen[key] = true
	}
	return len(seen)
}

func fastioMin(a, b int) int {
	if a < b {
		return a
	}
	return b
}
