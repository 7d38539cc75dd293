package fastio

import (
	"errors"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/decode"
)

// An outcome is the numbers of an input, and the error that ends them.
type outcome[T decode.Integer] struct {
	values       []T
	cause        error
	line, column int
}

var (
	tokenPattern = regexp.MustCompile(`[^ \t\r\n\p{Zs}]+`)
	finalCtrlZ   = regexp.MustCompile(`\x1a(\r?\n?)$`)
)

// expect reads text by the documented rules, with strconv.
func expect[T decode.Integer](text string) (o outcome[T]) {
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return outcome[T]{nil, ErrUTF16, 1, 1}
	}
	text = finalCtrlZ.ReplaceAllString(strings.TrimPrefix(text, "\ufeff"), " $1")
	at := len(text)
	o.cause = io.ErrUnexpectedEOF
	for _, span := range tokenPattern.FindAllStringIndex(text, -1) {
		value, err := parse[T](text[span[0]:span[1]])
		if err != nil {
			at, o.cause = span[0], errors.Unwrap(err)
			break
		}
		o.values = append(o.values, value)
	}
	lineEnd := "\n"
	if !strings.Contains(text[:at], lineEnd) {
		lineEnd = "\r"
	}
	o.line, o.column = 1+strings.Count(text[:at], lineEnd), at-strings.LastIndex(text[:at], lineEnd)
	return o
}

func parse[T decode.Integer](token string) (T, error) {
	if decode.IsSigned[T]() {
		v, err := strconv.ParseInt(token, 10, bitSize[T]())
		return T(v), err
	}
	v, err := strconv.ParseUint(withoutSign(token), 10, bitSize[T]())
	return T(v), err
}

// harmlessSign matches what may stand before an unsigned number.
var harmlessSign = regexp.MustCompile(`^\+|^-(0+)$`)

func withoutSign(token string) string { return harmlessSign.ReplaceAllString(token, "$1") }

// check reads s to its first error, in batches as large as dst.
func check[T decode.BulkInteger](t *testing.T, kernel string, s *Scanner, dst []T, text string, want outcome[T]) {
	t.Helper()
	var values []T
	for s.Err() == nil {
		values = append(values, dst[:readBatch(s, dst)]...)
	}
	got := s.Err().(*ReadError)
	if !slices.Equal(values, want.values) || got.Err != want.cause || got.Line != want.line || got.Column != want.column {
		t.Fatalf("%s kernel, %d %Ts at a time, on %.2000q:\n got %d values, then %v\nwant %d values, then %v at %d:%d",
			kernel, len(dst), dst[0], text, len(values), got, len(want.values), want.cause, want.line, want.column)
	}
}

var shared Scanner

// checkAll holds each kernel to the rules, on text as open splits it.
func checkAll(t *testing.T, text string, batch int, open func() io.Reader) {
	t.Helper()
	unsigned, signed := expect[uint32](text), expect[int64](text)
	eachKernel(func(kernel string) {
		shared.Reset(open())
		check(t, kernel, &shared, make([]uint32, batch), text, unsigned)
		shared.Reset(open())
		check(t, kernel, &shared, make([]int64, batch), text, signed)
	})
}

// pieces returns a reader that gives one of its arguments at each read.
func pieces(parts ...string) io.Reader {
	var readers []io.Reader
	for _, part := range parts {
		readers = append(readers, strings.NewReader(part))
	}
	return io.MultiReader(readers...)
}

// numbers returns n numbers of 1 to width digits, with all the plain separators.
func numbers(rng *rand.Rand, n, width int, signed bool) string {
	var text []byte
	for range n {
		if signed && rng.IntN(2) == 0 {
			text = append(text, '-')
		}
		for range 1 + rng.IntN(width) {
			text = append(text, byte('0'+rng.IntN(10)))
		}
		text = append(text, []string{" ", " ", " ", "\n", "\r\n", "\t", "   "}[rng.IntN(7)]...)
	}
	return string(text)
}

var oddTokens = []string{
	"0", "9999", "10000", "99999999", "100000000", "4294967295", "4294967296", "9999999999", "10000000000000000",
	"4300000000", "8589934593", // these wrap around to more than their last eight digits
	"18446744073709551616", "18446744073709551621", "9219999999999999999", "9223372036854775807", "9223372036854775808",
	"-9223372036854775808", "-9223372036854775809", "1000000000000000000000000", "0000000000000000000000000000007",
	"-00000000000000007", "-1234567", "-12345678", "-1234567890123456", "+7", "-0", "-", "+", "--1", "+-1", "1-", "1-2",
	"x", "1x", "1.5", "1:", "/1", "1_0", "\x00", "1\x002", "\v", "\f", "\x1a", "\x1f", "\x89", "\xa0", "\xb0\xb9", "\xff1", "\ufeff",
	"1\u00a02", "\u3000", "1\xc2", "１", strings.Repeat(" ", 130), strings.Repeat("0", 130),
}
