package fastio

import (
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nimsum/nimsum/internal/decode"
	"github.com/nimsum/nimsum/internal/testutil"
)

func scan(text string) *Scanner { return NewScanner(strings.NewReader(text)) }

func TestSingleReadsAgreeWithStrconv(t *testing.T) {
	for _, odd := range append(oddTokens, "2147483647", "2147483648", "-2147483648", "3000000000", "18446744073709551615") {
		text := "1 " + odd + " 2\n"
		checkSingle(t, text, (*Scanner).Int)
		checkSingle(t, text, (*Scanner).Int64)
		checkSingle(t, text, (*Scanner).Uint64)
	}
}

func checkSingle[T decode.Integer](t *testing.T, text string, read func(*Scanner) T) {
	s, want := scan(text), expect[T](text)
	var got []T
	for v := read(s); s.Err() == nil; v = read(s) {
		got = append(got, v)
	}
	if !slices.Equal(got, want.values) || !errors.Is(s.Err(), want.cause) || read(s) != 0 {
		t.Errorf("%q as %T: got %v, %v; want %v, %v", text, got, got, s.Err(), want.values, want.cause)
	}
}

func TestErrorMessages(t *testing.T) {
	for text, want := range map[string]string{
		"1\n 2x":                       `line 2, column 2: "2x" is not a 64-bit integer`,
		"1\r\n9223372036854775808":     `line 2, column 1: "9223372036854775808" is out of range for a 64-bit integer`,
		"1\r\r":                        `line 3, column 1: the input ends where an integer should be`,
		"\xff\xfe1\x00":                `line 1, column 1: the input is UTF-16; save it as UTF-8`,
		"1 " + strings.Repeat("y", 99): `line 1, column 3: "` + strings.Repeat("y", 37) + `..." is not a 64-bit integer`,
	} {
		s := scan(text)
		if s.Int64s(make([]int64, 2)); s.Err() == nil || s.Err().Error() != want {
			t.Errorf("%q: got %v, want %s", text, s.Err(), want)
		}
	}
}

func TestFirstErrorSticksUntilReset(t *testing.T) {
	s := scan("1 x 3 4")
	got := []int{9, 9, 9}
	s.Ints(got)
	first := s.Err()
	if !slices.Equal(got, []int{1, 0, 0}) || s.Int() != 0 || s.More() || s.Token() != nil || s.Err() != first {
		t.Errorf("after an error: %v, %v", got, s.Err())
	}
	if s.Reset(strings.NewReader("5 ")); s.Int() != 5 || s.More() || s.Err() != nil {
		t.Errorf("after Reset: %v", s.Err())
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestReaderFailures(t *testing.T) {
	broken := errors.New("broken")
	s := NewScanner(io.MultiReader(strings.NewReader("1 23"), iotest.ErrReader(broken)))
	if a, b := s.Int(), s.Int(); a != 1 || b != 0 || !errors.Is(s.Err(), broken) {
		t.Errorf("a number cut short by an error: got %d, %d, %v", a, b, s.Err())
	}
	s.Reset(readerFunc(func([]byte) (int, error) { return 0, nil }))
	if s.Int(); !errors.Is(s.Err(), io.ErrNoProgress) {
		t.Errorf("a reader that gives nothing: got %v", s.Err())
	}
}

// repeat gives n copies of c.
func repeat(c byte, n int64) io.Reader {
	block := slices.Repeat([]byte{c}, readSize)
	return io.LimitReader(readerFunc(func(p []byte) (int, error) { return copy(p, block), nil }), n)
}

func TestTokenLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 128 MiB")
	}
	s := NewScanner(repeat('a', maxToken))
	if n := len(s.Token()); n != maxToken {
		t.Errorf("the longest token: got %d bytes, %v", n, s.Err())
	}
	if s.Reset(repeat('1', math.MaxInt64)); s.Int() != 0 || !errors.Is(s.Err(), ErrTooLong) {
		t.Errorf("an endless token: got %v", s.Err())
	}
}

func TestMemoryDoesNotGrowWithInput(t *testing.T) {
	s := NewScanner(io.MultiReader(repeat(' ', 4*readSize), strings.NewReader(strings.Repeat("123 ", readSize))))
	size := len(s.buf)
	if s.Ints(make([]int, readSize)); s.Err() != nil || len(s.buf) != size {
		t.Errorf("the buffer went from %d to %d bytes; error %v", size, len(s.buf), s.Err())
	}
}

func TestPositionInBatch(t *testing.T) {
	s := scan("1\n\u00a0+2  3\n44 5\n")
	s.Int()
	if n := s.Uint32Batch(make([]uint32, 9)); n != 4 {
		t.Fatalf("read %d numbers, want 4", n)
	}
	for i, want := range [][2]int{{2, 3}, {2, 7}, {3, 1}, {3, 4}} {
		if line, column := s.Position(i); [2]int{line, column} != want {
			t.Errorf("Position(%d) = %d, %d, want %v", i, line, column, want)
		}
	}
}

func TestReadsAllocateNothing(t *testing.T) {
	text := numbers(rand.New(rand.NewPCG(1, 2)), 40_000, 9, false) + "+" + strings.Repeat("0", 50) + "\u00a0"
	r, s := strings.NewReader(text), new(Scanner)
	ints, narrow, wide := make([]int, 10_000), make([]uint32, 10_000), make([]int64, 10_000)
	eachKernel(func(kernel string) {
		allocs := testutil.FewestAllocs(4, func() {
			r.Reset(text)
			s.Reset(r)
			s.Ints(ints)
			s.Uint32s(narrow)
			s.Int64s(wide)
			for s.More() {
				s.Int()
			}
		})
		if allocs != 0 || s.Err() != nil {
			t.Errorf("%s kernel: %v allocations, error %v", kernel, allocs, s.Err())
		}
	})
}

func TestBuffered(t *testing.T) {
	s := NewScanner(pieces("12 34\n5", "6"))
	if s.Int(); string(s.Buffered()) != " 34\n5" {
		t.Errorf("after one number: got %q", s.Buffered())
	}
	if s.Ints(make([]int, 2)); len(s.Buffered()) != 0 {
		t.Errorf("at the end: got %q", s.Buffered())
	}
}

func TestAnErrorCutsOnlyALongToken(t *testing.T) {
	longest := strings.Repeat("x", 40)
	for token, want := range map[string]string{longest: longest, longest + "x": longest[:37] + "..."} {
		s := scan(token)
		s.Int()
		var e *ReadError
		if !errors.As(s.Err(), &e) || e.Token != want {
			t.Errorf("%d bytes: got %v", len(token), s.Err())
		}
	}
}
