package fastio

import (
	"errors"
	"math/bits"
	"strconv"
	"unsafe"

	"github.com/nimsum/nimsum/internal/decode"
)

// Int reads an int. Where int has 32 bits, a larger number is an error.
func (s *Scanner) Int() int { return readOne[int](s) }

// Int64 reads an int64.
func (s *Scanner) Int64() int64 { return readOne[int64](s) }

// Uint64 reads a uint64. It may have a plus sign, and -0 is 0.
func (s *Scanner) Uint64() uint64 { return readOne[uint64](s) }

// Ints fills dst. After an error, the rest of dst is zero.
func (s *Scanner) Ints(dst []int) { readAll(s, dst) }

// Int64s fills dst. After an error, the rest of dst is zero.
func (s *Scanner) Int64s(dst []int64) { readAll(s, dst) }

// Uint32s fills dst. After an error, the rest of dst is zero.
func (s *Scanner) Uint32s(dst []uint32) { readAll(s, dst) }

// Uint32Batch reads one number into dst, and after it as many as fit and need
// no waiting. It returns their count, and may overwrite the rest of dst. Only
// the first number can cause an error, and then the count is 0; so it is safe
// to read ahead of what the input is known to hold.
func (s *Scanner) Uint32Batch(dst []uint32) int { return readBatch(s, dst) }

// Int64Batch is Uint32Batch for signed 64-bit numbers.
func (s *Scanner) Int64Batch(dst []int64) int { return readBatch(s, dst) }

func readAll[T decode.BulkInteger](s *Scanner, dst []T) {
	rest := dst
	for len(rest) > 0 && s.err == nil {
		rest = rest[readBatch(s, rest):]
	}
	for i := range rest {
		rest[i] = 0
	}
}

func readBatch[T decode.BulkInteger](s *Scanner, dst []T) int {
	if len(dst) == 0 {
		return 0
	}
	dst[0] = readAny[T](s)
	if s.err != nil {
		return 0
	}
	n, next := decode.Bulk(dst[1:], s.buf[:s.end], s.pos, s.scratch)
	s.pos = next
	return 1 + n
}

// readOne reads one integer. Its fast path takes up to nine digits after a single space.
func readOne[T decode.Integer](s *Scanner) T {
	if !decode.HasWideWords {
		return readAny[T](s)
	}
	s.follow()
	text, start := decode.ViewOf(s.buf), s.pos+1
	word := text.Word(start) ^ decode.ZeroChars
	end := start + 8
	if stops := decode.OverNine(word); stops != 0 {
		width := bits.TrailingZeros64(stops) / 8
		word <<= -8 * width & 63 // by 64 - 8*width, which drops the bytes after the digits
		end = start + width
	}
	value := decode.EightDigits(word)
	after := text.Byte(end)
	if after-'0' < 10 { // a ninth digit
		value = 10*value + uint64(after-'0')
		end++
		after = text.Byte(end)
	}
	if end > start && decode.IsSpace[after] && decode.IsSpace[text.Byte(start-1)] {
		s.mark, s.pos = start, end
		return T(value)
	}
	return readAny[T](s)
}

// readAny leaves a plain number to decode.Tokens, and any other token to parseInteger.
func readAny[T decode.Integer](s *Scanner) T {
	s.follow()
	var one [1]T
	n, next := decode.Tokens(one[:], decode.ViewOf(s.buf), s.pos)
	if n == 0 {
		return T(s.parseInteger(bitSize[T](), decode.IsSigned[T]()))
	}
	s.mark, s.pos = s.pos, next
	return one[0]
}

// parseInteger reads whatever the decoders decline: a token that has not arrived
// whole, one that is oddly spelled or spaced, or a bad one. It must fit in size bits.
func (s *Scanner) parseInteger(size int, signed bool) uint64 {
	token := s.oddToken("an integer")
	if token == nil {
		return 0
	}
	sign := ""
	var err error
	if signed {
		var value int64
		value, err = strconv.ParseInt(decode.BorrowString(token), 10, size)
		if err == nil {
			return uint64(value)
		}
	} else {
		var value uint64
		value, err = decode.Unsigned(token, size)
		if err == nil {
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

func bitSize[T decode.Integer]() int { return 8 * int(unsafe.Sizeof(T(0))) }
