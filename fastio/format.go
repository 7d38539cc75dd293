package fastio

import (
	"encoding/binary"
	"math/bits"
	"strconv"
	"strings"
	"sync"

	"github.com/nimsum/nimsum/internal/decode"
)

// numberRoom is enough for any integer, a separator and an overhanging store.
// Some indexes below have a modulus that never changes them. It lets the compiler
// drop a bounds check.
const numberRoom = 32

// Int writes v in decimal.
func (w *Writer) Int(v int) { w.Int64(int64(v)) }

// Int64 writes v in decimal.
func (w *Writer) Int64(v int64) { w.integer(uint64(v), uint64(v)>>63) }

// Uint64 writes v in decimal.
func (w *Writer) Uint64(v uint64) { w.integer(v, 0) }

// integer writes v, which stands for a negative number if minus is 1. It leaves room for a separator.
func (w *Writer) integer(v, minus uint64) {
	fourCharsOnce.Do(listFourChars)
	if w.n > writeSize-numberRoom || w.isBehind() {
		w.Flush()
	}
	room := (*[numberRoom]byte)(w.buf[w.n:])
	w.n += int(putNumber(room, minus, v*(1-2*minus)))
}

// Float64 writes v with that many decimals, or as few as identify it if decimals
// is negative. A negative number that rounds to zero loses its sign.
func (w *Writer) Float64(v float64, decimals int) { w.float(v, decimals, 64) }

func (w *Writer) float(v float64, decimals, size int) {
	w.scratch = strconv.AppendFloat(w.scratch[:0], v, 'f', decimals, size)
	text := decode.BorrowString(w.scratch)
	if v <= 0 && strings.Trim(text, "-0.") == "" {
		text = strings.TrimPrefix(text, "-")
	}
	w.WriteString(text)
}

// Ints writes a line of the values, separated by spaces.
func (w *Writer) Ints(values []int) {
	writeList(w, values)
	w.WriteByte('\n')
}

// IntLine is Ints for separate values. Unlike Println, it allocates nothing.
func (w *Writer) IntLine(values ...int) { w.Ints(values) }

// Int64s is Ints for int64.
func (w *Writer) Int64s(values []int64) {
	writeList(w, values)
	w.WriteByte('\n')
}

// writeList separates values by spaces.
func writeList[T int | int64](w *Writer, values []T) {
	for _, v := range values {
		w.Int64(int64(v))
		w.buf[w.n] = ' '
		w.n++
	}
	if len(values) > 0 {
		w.n-- // takes back the last space
	}
}

// putNumber writes v after zero or one minus signs, and returns where it ends.
func putNumber(room *[numberRoom]byte, signs, v uint64) uint64 {
	room[0] = '-' // overwritten if there is to be none
	if v < 1e8 {
		return putFirst(room, signs, eightChars(v))
	}
	high := v / 1e8
	var end uint64
	if high < 1e4 {
		const fourZeros = decode.ZeroChars >> 32
		end = putFirst(room, signs, uint64(fourChars[high])<<32|fourZeros)
	} else {
		end = putNumber(room, signs, high)
	}
	binary.LittleEndian.PutUint64(room[end%16:], eightChars(v-1e8*high))
	return end + 8
}

// putFirst writes eight digits less their leading zeros.
func putFirst(room *[numberRoom]byte, at, chars uint64) uint64 {
	const lastDigit = 1 << 56 // is written even if it is 0
	zeros := uint64(bits.TrailingZeros64(chars^decode.ZeroChars|lastDigit)) / 8
	binary.LittleEndian.PutUint64(room[at%2:], chars>>(8*zeros%64))
	return at + 8 - zeros
}

// eightChars returns the text of v, which is below 10^8, with leading zeros.
func eightChars(v uint64) uint64 {
	high := uint32(v) / 1e4
	return uint64(fourChars[high]) | uint64(fourChars[uint32(v)-1e4*high])<<32
}

// fourChars holds the text of each number of four digits.
var (
	fourChars     [1e4]uint32
	fourCharsOnce sync.Once
)

func listFourChars() {
	for i := uint32(0); i < 1e4; i++ {
		thousands, hundreds, tens, units := i/1000, i/100%10, i/10%10, i%10
		fourChars[i] = '0'*0x01010101 | thousands | hundreds<<8 | tens<<16 | units<<24
	}
}
