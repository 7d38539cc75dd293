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
// A dialogue needs no out.Flush. To end early, call out.Exit: os.Exit loses what out holds.
// A bad read stops the program.
package main

// The prefix fastio keeps this file's names apart from yours.
import (
	fastioBinary "encoding/binary"
	"fmt"
	fastioIO "io"
	fastioMath "math"
	fastioBits "math/bits"
	"os"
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

//onefile:no-comments

// ---- Starting and stopping ----

func main() {
	defer out.Flush() // on a panic too
	solve()
}

// One call makes all that these need, so your own globals can use either.
var in, out = fastioStreams(nil, nil)

func fastioStreams(src fastioIO.Reader, dst fastioIO.Writer) (*fastioReader, *fastioWriter) {
	r := &fastioReader{fastioInput: fastioNewInput(), src: src, paused: map[*os.File]fastioInput{}}
	w := &fastioWriter{dst: dst}
	for i := range w.fourChars {
		thousands, hundreds, tens, units := i/1000, i/100%10, i/10%10, i%10
		w.fourChars[i] = uint32(fastioZeros>>32 | thousands | hundreds<<8 | tens<<16 | units<<24)
	}
	return r, w
}

// RunWith runs solve on other streams, for tests. A bad read, a failed write or out.Exit
// then ends only solve, and RunWith returns the error, if any.
func RunWith(r fastioIO.Reader, w fastioIO.Writer, solve func()) (err error) {
	out.Flush()
	outerIn, outerOut := in, out
	in, out = fastioStreams(r, w)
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

// Exit flushes, and then does what os.Exit does.
func (w *fastioWriter) Exit(status int) { fastioStop(status, nil) }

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
		os.Exit(status)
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

// ---- The input buffer ----

const (
	fastioBufferSize = 64 << 10
	fastioPadding    = 64 // bytes after the text, which a load or a store of a word may overhang
	fastioCtrlZ      = 0x1a
)

// A fastioReader never waits for a byte that it does not need, so it can hold a dialogue.
type fastioReader struct {
	fastioInput
	src    fastioIO.Reader          // nil for os.Stdin
	paused map[*os.File]fastioInput // the files that were os.Stdin before
	words  fastioStrings.Builder    // short words are cut from it, which spares each an allocation
}

// A fastioInput is what has arrived from one file.
type fastioInput struct {
	// buf[pos:end] is unread, and buf[pos-1] was read last. buf[end] is 0, which is
	// neither a digit nor a space, and so ends every loop over the text.
	buf      []byte
	pos, end int

	lineEnd   int // where the latest Line ended
	spacesEnd int // where the latest More stopped
	runeSize  int // of the latest ReadRune

	stdin          *os.File
	started, ended bool
}

func fastioNewInput() fastioInput {
	buf := make([]byte, fastioBufferSize+fastioPadding)
	buf[0] = '\n'
	return fastioInput{buf: buf, pos: 1, end: 1, stdin: os.Stdin}
}

// follow turns to os.Stdin, if the program has assigned it. Every read starts with it.
func (r *fastioReader) follow() {
	if r.stdin != os.Stdin {
		r.turn()
	}
}

func (r *fastioReader) turn() {
	if r.src != nil {
		r.stdin = os.Stdin
		return
	}
	r.paused[r.stdin] = r.fastioInput
	r.fastioInput = r.paused[os.Stdin]
	if r.buf == nil {
		r.fastioInput = fastioNewInput()
	}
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

// fill asks for more input, once.
func (r *fastioReader) fill() {
	out.Flush() // the judge may be waiting for the output
	r.makeRoom()
	src := r.src
	if src == nil {
		src = r.stdin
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

// makeRoom drops what has been read. If nothing has, and buf is full, it doubles buf.
func (r *fastioReader) makeRoom() {
	if dropped := r.pos - 1; dropped > 0 {
		copy(r.buf, r.buf[dropped:r.end])
		for _, place := range [...]*int{&r.pos, &r.end, &r.lineEnd, &r.spacesEnd} {
			*place -= fastioMin(dropped, *place)
		}
	} else if r.end == len(r.buf)-fastioPadding {
		r.buf = append(r.buf, r.buf...)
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
	r.runeSize, r.spacesEnd = 0, 0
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

func fastioLoad(text []byte, at int) uint64 { return fastioBinary.LittleEndian.Uint64(text[at : at+8]) }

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

// More reports whether anything but white space is left. It consumes nothing.
func (r *fastioReader) More() bool {
	r.follow()
	i := r.spacesEnd - fastioMin(r.pos, r.spacesEnd) // so many are known to be white space
	for r.spaceAt(i) > 0 {
		i += r.spaceAt(i)
	}
	r.spacesEnd = r.pos + i
	return r.peek(i) >= 0
}

// End makes it a bad read if anything but white space is left.
func (r *fastioReader) End() {
	if r.skipSpaces() {
		fastioFail("input left over: %.40q", r.token(""))
	}
}

// seek skips white space, after which something must come.
func (r *fastioReader) seek(want string) {
	if !r.skipSpaces() {
		fastioFail("the input ends where %s should be", want)
	}
}

func (r *fastioReader) skipSpaces() (more bool) {
	r.follow()
	for size := r.spaceAt(0); size > 0; size = r.spaceAt(0) {
		r.pos += size
	}
	return r.peek(0) >= 0
}

// fastioASCIIRun counts the bytes at the start of text that are ASCII, and least or above.
func fastioASCIIRun(text []byte, least byte) int {
	floor := uint64(least) * fastioEachByte
	for n := 0; ; n += 8 {
		word := fastioLoad(text, n)
		if others := (word - floor | word) & fastioHighBits; others != 0 {
			return n + fastioBits.TrailingZeros64(others)/8
		}
	}
}

// token returns the next word, which the next read may overwrite.
func (r *fastioReader) token(want string) []byte {
	r.follow()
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

// Word returns the next run of bytes that are not white space.
func (r *fastioReader) Word() string {
	const blockSize = 8 << 10
	token := r.token("a word")
	if r.words.Len()+len(token) > r.words.Cap() {
		r.words.Reset()
		r.words.Grow(blockSize)
	}
	start := r.words.Len()
	r.words.Write(token)
	return r.words.String()[start:]
}

// Bytes is Word as bytes, which you may keep and change.
func (r *fastioReader) Bytes() []byte { return append([]byte(nil), r.token("a word")...) }

// Byte returns the next byte that is not white space.
func (r *fastioReader) Byte() byte {
	r.seek("a character")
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
	return string(r.buf[r.pos-n : r.pos])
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
	r.follow()
	if r.buf[r.pos-1] == '\n' && r.pos != r.lineEnd {
		return 0
	}
	return r.pastLineEnd(r.spacesOnLine())
}

func (r *fastioReader) spacesOnLine() (i int) {
	r.follow()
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
	r.follow()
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
	text := r.buf[r.pos : r.pos+16]
	minus := fastioIsMinus(text[1])
	word := fastioLoad(text, 1+minus) ^ fastioZeros
	end := 1 + minus + 8
	if others := fastioNonDigits(word); others != 0 {
		unused := 8 - fastioBits.TrailingZeros64(others)>>3
		word <<= 8 * unused & 63
		end -= unused
	}
	magnitude := fastioJoinDigits(word)
	if ninth := text[end] - '0'; ninth <= 9 {
		magnitude = 10*magnitude + uint64(ninth)
		end++
	}
	isToken := end > 1+minus && fastioIsSpace[text[0]] && fastioIsSpace[text[end]]
	if !isToken || r.stdin != os.Stdin {
		return r.integer(greatest, true)
	}
	r.pos += end
	return int64(magnitude) * int64(1-2*minus)
}

// integer reads a number of the type whose greatest value is given.
func (r *fastioReader) integer(greatest uint64, signed bool) int64 {
	const maxDigits = 19 // that cannot overflow a uint64
	r.follow()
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

var fastioPowersOfTen = [...]uint64{
	1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
}

// fastioDigits converts the run of digits at text[at], eight at a time. The value may wrap.
func fastioDigits(text []byte, at int) (value uint64, end int) {
	for {
		word := fastioLoad(text, at) ^ fastioZeros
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
	r.follow()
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
	for i, target := range targets {
		switch v := reflect.ValueOf(target); {
		case v.Kind() == reflect.Slice:
			r.scanItems(v)
		case v.Kind() == reflect.Ptr && !v.IsNil():
			r.scanInto(v.Elem())
		default:
			fastioFail("cannot scan into argument %d; pass a pointer", i+1)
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
		v.SetInt(r.integer(1<<(t.Bits()-1)-1, true))
	case fastioIsUint(kind):
		v.SetUint(uint64(r.integer(1<<t.Bits()-1, false)))
	case fastioIsFloat(kind):
		v.SetFloat(r.oddFloat(t.Bits()))
	case kind == reflect.String:
		v.SetString(r.Word())
	case kind == reflect.Slice && fastioIsByte(t.Elem()):
		v.SetBytes(r.Bytes())
	case fastioHasItems(kind):
		r.scanItems(v)
	case fastioIsBigInt(v.Addr().Interface()):
		r.scanBigInt(v.Addr().Interface())
	case kind == reflect.Ptr && fastioIsBigInt(v.Interface()):
		if v.IsNil() {
			v.Set(reflect.New(t.Elem()))
		}
		r.scanBigInt(v.Interface())
	case kind == reflect.Struct && !fastioIsBig(v.Addr().Interface()):
		for i := 0; i < v.NumField(); i++ {
			r.scanInto(fastioField(v, i))
		}
	default:
		fastioFail("cannot scan into a value of kind %s", kind)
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
// the format, and reads numbers as Scan does. Input that does not match is a bad read.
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
		endsToken := size == len(rest) || rest[size] <= ' '
		if err := r.scanItem(rest[:size], endsToken, target); err != nil {
			fastioFail("cannot read %q: %v", format, err)
		}
		rest = rest[size:]
	}
	if len(targets) > 0 {
		fastioFail("the format %q does not fit its targets", format)
	}
}

// scanItem reads one character of a format, or one verb and its target.
func (r *fastioReader) scanItem(item string, endsToken bool, target []interface{}) error {
	if len(target) == 0 {
		_, err := fmt.Fscanf(r, item)
		return err
	}
	letter, kind := item[len(item)-1], reflect.Indirect(reflect.ValueOf(target[0])).Kind()
	isWhole := len(item) == 2 && letter != 'c' && endsToken
	isWord := item == "%s" || item == "%v" && kind == reflect.String
	isNumber := fastioIsInt(kind) || fastioIsUint(kind) || fastioIsFloat(kind) || fastioIsBigInt(target[0])
	isDecimal := isNumber && fastioStrings.IndexByte("defgv", letter) >= 0
	switch {
	case isWord || isDecimal && isWhole:
		r.Scan(target[0])
	case isDecimal:
		width, _ := strconv.Atoi(item[1 : len(item)-1])
		r.scanPart(width, fastioIsFloat(kind), target[0])
	default:
		_, err := fmt.Fscanf(r, item, target[0])
		if err == nil && isWhole && r.peek(0) >= 0 && r.spaceAt(0) == 0 {
			return fmt.Errorf("the value goes on with %.40q", r.token(""))
		}
		return err
	}
	return nil
}

// scanPart reads a number that may end inside a token. A width of 0 sets no limit.
func (r *fastioReader) scanPart(width int, isFloat bool, target interface{}) {
	n := 1
	for ; n != width && r.peek(n) >= 0; n++ {
		before, c := r.buf[r.pos+n-1], r.buf[r.pos+n]
		signsExponent := (before == 'e' || before == 'E') && (c == '-' || c == '+')
		suitsFloat := c == '.' || c == 'e' || c == 'E' || signsExponent
		if c-'0' > 9 && !(isFloat && suitsFloat) {
			break
		}
	}
	// For a moment a space stands after the number, which makes it a token.
	after := &r.buf[r.pos+n]
	defer func(c byte) { *after = c }(*after)
	*after = ' '
	r.Scan(target)
}

// ---- The output buffer ----

type fastioWriter struct {
	dst       fastioIO.Writer // nil for os.Stdout
	stdout    *os.File        // as it was when buf's text was printed
	err       error           // the first failed write, or why solve has stopped
	isStopped bool

	n         int // bytes in buf. Below fastioBufferSize, there is room for any number
	buf       [fastioBufferSize + fastioPadding]byte
	fourChars [1e4]uint32 // the text of each number of four digits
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
	case w.stdout == nil:
		w.err = fmt.Errorf("the output's file could not be opened")
	default:
		_, w.err = w.stdout.Write(text)
	}
	w.stdout = os.Stdout
}

func (w *fastioWriter) makeRoom() {
	if w.n >= fastioBufferSize || w.stdout != os.Stdout {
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
	for _, v := range list {
		w.Int(v)
		w.buf[w.n] = ' '
		w.n++
	}
	w.n -= fastioMin(len(list), 1) // takes back the last space
	w.WriteByte('\n')
}

func (w *fastioWriter) Int64s(list []int64) { w.Println(list) }
func (w *fastioWriter) Int(v int)           { w.integer(uint64(v), uint64(v)>>63) }
func (w *fastioWriter) Int64(v int64)       { w.integer(uint64(v), uint64(v)>>63) }
func (w *fastioWriter) Uint64(v uint64)     { w.integer(v, 0) }

// integer writes v, which stands for a negative number if minus is 1.
func (w *fastioWriter) integer(v, minus uint64) {
	w.makeRoom()
	w.buf[w.n] = '-' // stays only if minus is 1
	w.n += int(minus)
	v *= 1 - 2*minus
	count := fastioBits.Len64(v) * 1233 >> 12 // bits times log10(2): right, or one too few
	if v|1 >= fastioPowersOfTen[count] {
		count++
	}
	w.digits(v, count)
}

// digits writes v in count digits, with leading zeros if it has fewer.
func (w *fastioWriter) digits(v uint64, count int) {
	if count > 16 {
		w.fewDigits(uint32(v/1e16), count-16)
		v, count = v%1e16, 16
	}
	if count > 8 {
		w.fewDigits(uint32(v/1e8), count-8)
		v, count = v%1e8, 8
	}
	w.fewDigits(uint32(v), count)
}

// fewDigits is digits for up to eight, which it stores at once.
func (w *fastioWriter) fewDigits(v uint32, count int) {
	eight := uint64(w.fourChars[v/1e4]) | uint64(w.fourChars[v%1e4])<<32
	fastioBinary.LittleEndian.PutUint64(w.buf[w.n:], eight>>((64-8*count)&63))
	w.n += count
}

// Float64 writes v with that many decimals, or with as few as identify it if decimals is
// negative. A negative number that rounds to zero loses its sign.
func (w *fastioWriter) Float64(v float64, decimals int) {
	units, isSure := fastioRound(fastioMath.Abs(v), decimals)
	if !isSure {
		w.oddFloat(v, decimals, 64)
		return
	}
	if v < 0 && units > 0 {
		w.WriteByte('-')
	}
	w.Uint64(units / fastioPowersOfTen[decimals])
	w.WriteByte('.')
	w.digits(units%fastioPowersOfTen[decimals], decimals)
}

// fastioRound returns v in units of its last decimal. Scaling errs by less than the margin,
// so the result is sure unless it is that near a tie.
func fastioRound(v float64, decimals int) (units uint64, isSure bool) {
	if decimals < 1 || decimals > 15 {
		return 0, false
	}
	scaled := v * float64(fastioPowersOfTen[decimals])
	rounded, margin := int64(scaled+0.5), scaled*1e-15
	return uint64(rounded), fastioMath.Abs(scaled-float64(rounded))+margin < 0.5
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

// Print and Println are as in fmt, but a float has no exponent, bytes are text, lists and
// structs have no brackets, and a list of them has one on each line.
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
		if isEmpty && fastioIsRow(v.Type()) && !fastioIsByte(v.Type().Elem()) {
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
	case []int:
		w.Ints(x)
		w.n-- // takes back the line end
	case nil, fmt.Stringer, fmt.Formatter, error:
		fmt.Fprint(w, x)
	default:
		w.printByKind(reflect.ValueOf(x))
	}
}

// printByKind prints a value that does not print itself.
func (w *fastioWriter) printByKind(v reflect.Value) {
	switch kind := v.Kind(); {
	case fastioIsInt(kind):
		w.Int64(v.Int())
	case fastioIsUint(kind):
		w.Uint64(v.Uint())
	case fastioIsFloat(kind):
		w.oddFloat(v.Float(), -1, v.Type().Bits())
	case kind == reflect.String:
		w.WriteString(v.String())
	case fastioHasItems(kind):
		w.printList(v)
	case kind == reflect.Struct:
		w.printStruct(fastioAddressable(v))
	default:
		fmt.Fprint(w, v.Interface())
	}
}

func (w *fastioWriter) printList(list reflect.Value) {
	separator := byte(' ')
	switch item := list.Type().Elem(); {
	case item == reflect.TypeOf(0): // spares the usual matrix the tests below
	case fastioIsByte(item):
		w.Write(fastioAddressable(list).Slice(0, list.Len()).Bytes())
		return
	case item.Kind() == reflect.Interface || fastioPrintsItself(item):
		w.printParts(list.Len(), list.Index)
		return
	case fastioIsRow(item):
		separator = '\n'
	}
	for i, n := 0, list.Len(); i < n; i++ {
		if i > 0 {
			w.WriteByte(separator)
		}
		w.printByKind(list.Index(i))
	}
}

func (w *fastioWriter) printStruct(v reflect.Value) {
	if pointer := v.Addr().Interface(); fastioIsBig(pointer) {
		fmt.Fprint(w, pointer)
	} else {
		w.printParts(v.NumField(), func(i int) reflect.Value { return fastioField(v, i) })
	}
}

func (w *fastioWriter) printParts(count int, part func(int) reflect.Value) {
	values := make([]interface{}, count)
	for i := range values {
		values[i] = part(i).Interface()
	}
	w.printAll(values, true)
}

// ---- Reflection ----

func fastioIsInt(k reflect.Kind) bool    { return reflect.Int <= k && k <= reflect.Int64 }
func fastioIsUint(k reflect.Kind) bool   { return reflect.Uint <= k && k <= reflect.Uintptr }
func fastioIsFloat(k reflect.Kind) bool  { return k == reflect.Float32 || k == reflect.Float64 }
func fastioHasItems(k reflect.Kind) bool { return k == reflect.Slice || k == reflect.Array }

func fastioIsByte(t reflect.Type) bool { return t == reflect.TypeOf(byte(0)) }

// fastioIsRow reports whether the type prints as several values.
func fastioIsRow(t reflect.Type) bool {
	isRecord := t.Kind() == reflect.Struct && !fastioIsBig(reflect.New(t).Interface())
	return (isRecord || fastioHasItems(t.Kind())) && !fastioPrintsItself(t)
}

// fastioPrintsItself reports whether fmt would call a method of the type.
func fastioPrintsItself(t reflect.Type) bool {
	switch reflect.Zero(t).Interface().(type) {
	case fmt.Stringer, fmt.Formatter, error:
		return true
	}
	return false
}

// The numbers of math/big are known by their methods, which spares every program the import.
type fastioBig interface {
	fmt.Scanner
	Sign() int
}

func fastioIsBig(pointer interface{}) bool {
	_, ok := pointer.(fastioBig)
	return ok
}

func fastioIsBigInt(pointer interface{}) bool {
	_, hasBits := pointer.(interface{ BitLen() int })
	return hasBits && fastioIsBig(pointer)
}

// fastioAddressable returns v, or a copy of it if it has no address.
func fastioAddressable(v reflect.Value) reflect.Value {
	if v.CanAddr() {
		return v
	}
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// fastioField reaches a field through its address, which works even if it is unexported.
func fastioField(v reflect.Value, i int) reflect.Value {
	field := v.Field(i)
	return reflect.NewAt(field.Type(), fastioUnsafe.Pointer(field.UnsafeAddr())).Elem()
}

// ---- Sorting ----

// RadixSort is sort.Ints, but several times faster on a long slice.
func RadixSort(a []int) {
	const minKeys = 256
	low, width := fastioRange(a)
	if len(a) < minKeys || len(a) < width*width/2 || fastioSort.IntsAreSorted(a) {
		fastioSort.Ints(a)
	} else {
		fastioSortByBits(a, low, 0, width)
	}
}

// RadixOrder returns the indexes that put keys in increasing order. Equal keys keep their
// order, and keys itself is not changed.
func RadixOrder(keys []int) []int {
	order := make([]int, len(keys))
	if fastioInsertionOrder(order, keys) {
		return order
	}
	for i := range order {
		order[i] = i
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

// fastioInsertionOrder suits keys that are few or nearly sorted. On others it soon gives up.
func fastioInsertionOrder(order, keys []int) (isDone bool) {
	const movesPerKey = 12
	movesLeft := 0
	for i, key := range keys {
		place := i
		for ; place > 0 && keys[order[place-1]] > key; place-- {
			order[place] = order[place-1]
		}
		order[place] = i
		movesLeft += movesPerKey - (i - place)
		if movesLeft < 0 {
			return false
		}
	}
	return true
}

// fastioSortByBits is a stable LSD radix sort. It looks only at bits [from, to) of key - low.
func fastioSortByBits(keys []int, low, from, to int) {
	const maxDigitBits = 11
	digitBits := fastioMin(maxDigitBits, fastioBits.Len(uint(len(keys))))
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
	low, high := fastioMaxInt, -fastioMaxInt-1
	for _, key := range keys {
		low = fastioMin(low, key)
		if key > high {
			high = key
		}
	}
	return low, fastioBits.Len(uint(high - low))
}

func fastioMin(a, b int) int {
	if a < b {
		return a
	}
	return b
}
