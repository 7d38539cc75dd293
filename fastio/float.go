package fastio

import (
	"errors"
	"strconv"

	"github.com/nimsum/nimsum/internal/decode"
)

// Float64 reads a number, with exactly the value that strconv.ParseFloat gives.
func (s *Scanner) Float64() float64 {
	token := s.token("a number")
	if value, ok := shortDecimal(token); ok {
		return value
	}
	return s.parseFloat(token, 64)
}

func (s *Scanner) parseFloat(token []byte, size int) float64 {
	value, err := strconv.ParseFloat(decode.BorrowString(token), size)
	if err != nil {
		s.fail(token, errors.Unwrap(err), "a float"+strconv.Itoa(size))
		return 0
	}
	return value
}

// shortDecimal converts a plain number of up to 15 digits. Both the digits and
// the power of ten are then exact floats, so dividing them rounds correctly.
func shortDecimal(token []byte) (value float64, ok bool) {
	const maxDigits = 15
	var digits int64
	var scale int64 // 0 before the point, and then 10 to the number of decimals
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
