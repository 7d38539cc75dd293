package fastio

import (
	"encoding/binary"
	"math/bits"
	"strconv"
	"strings"
)

// numberRoom is enough for any integer, a separator and an overhanging store.
const numberRoom = 32

// Int writes v in decimal, with nothing after it.
func (w *Writer) Int(v int) { w.Int64(int64(v)) }

// Int64 writes v in decimal, with nothing after it.
func (w *Writer) Int64(v int64) {
	sign := uint64(v) >> 63
	room := w.room()
	w.n += int(putNumber(room, sign, uint64(v)^-sign+sign))
}

// Uint64 writes v in decimal, with nothing after it.
func (w *Writer) Uint64(v uint64) {
	room := w.room()
	w.n += int(putNumber(room, 0, v))
}

// Float64 writes v with that many decimals, or as few as identify it if decimals
// is negative. A negative number that rounds to zero loses its sign.
func (w *Writer) Float64(v float64, decimals int) {
	w.float = strconv.AppendFloat(w.float[:0], v, 'f', decimals, 64)
	text := borrowString(w.float)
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

// Int64s is Ints for int64.
func (w *Writer) Int64s(values []int64) {
	writeList(w, values)
	w.WriteByte('\n')
}

func writeList[T int | int64](w *Writer, values []T) {
	for _, v := range values {
		room, sign := w.room(), uint64(v)>>63
		end := putNumber(room, sign, uint64(v)^-sign+sign)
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

// putNumber writes v after zero or one minus signs, and returns where it ends.
func putNumber(room *[numberRoom]byte, signs, v uint64) uint {
	room[0] = '-' // overwritten if there is to be none
	first, eights := v, uint(0)
	if v >= 1e16 {
		first, eights = v/1e16, 2
	} else if v >= 1e8 {
		first, eights = v/1e8, 1
	}
	var digits uint64
	if first < 1e4 {
		digits = splitFours(first << 32)
	} else {
		digits = splitEight(first)
	}
	zeros := uint(bits.TrailingZeros64(digits|1<<56)) / 8 % 8
	binary.LittleEndian.PutUint64(room[signs%2:], (digits|zeroChars)>>(8*zeros))
	end := uint(signs%2) + 8 - zeros
	if eights == 2 {
		binary.LittleEndian.PutUint64(room[end:], splitEight(v/1e8%1e8)|zeroChars)
		end += 8
	}
	if eights > 0 {
		binary.LittleEndian.PutUint64(room[end:], splitEight(v%1e8)|zeroChars)
		end += 8
	}
	return end
}

// splitEight undoes eightDigits.
func splitEight(v uint64) uint64 {
	high := v * 109951163 >> 40 // v/10000
	return splitFours(high | (v-high*10000)<<32)
}

// splitFours takes both halves of v apart, dividing by 100 and by 10 with multiplications.
func splitFours(v uint64) uint64 {
	high := v * 10486 >> 20 & 0x0000007f0000007f
	v = high | (v-high*100)<<16
	high = v * 103 >> 10 & 0x000f000f000f000f
	return high | (v-high*10)<<8
}
