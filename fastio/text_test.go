package fastio

import (
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nimsum/nimsum/internal/testutil"
)

// play reads as script says, a letter for each call, and returns the results.
func play(s *Scanner, script string) (got []string) {
	for _, call := range script {
		got = append(got, map[rune]func() string{
			'i': func() string { return strconv.Itoa(s.Int()) },
			'w': s.Word,
			'l': s.Line,
			'b': func() string { return string(s.Byte()) },
			'm': func() string { return strconv.FormatBool(s.More()) },
			'y': func() string { return string(s.Bytes()) },
			'o': func() string { return strconv.FormatBool(s.MoreOnLine()) },
			'n': func() string { return strconv.FormatBool(s.MoreLines()) },
			'e': func() string { s.End(); return "" },
		}[call]())
	}
	return got
}

func TestMixedReads(t *testing.T) {
	long := strings.Repeat("z", 70_000)
	for _, c := range []struct {
		text, script, want string
		err                error
	}{
		{"2\r\n.#\r\n#.\r\n", "ille", "2|.#|#.|", nil},
		{"2\r.#\r#.\r", "ille", "2|.#|#.|", nil},
		{long + " 7\n" + long, "wil", long + "|7|" + long, nil},
		{"a b\nlast", "llm", "a b|last|false", nil},
		{"5  two words \n", "il", "5|two words ", nil},
		{"5 \t\u00a0\n  indented\n\nx", "illl", "5|  indented||x", nil},
		{"\n\n a\n", "mlllm", "true||| a|false", nil},
		{"\ufeff\r\nb\r\n\x1a", "lll", "|b|", io.ErrUnexpectedEOF},
		{"a\x1ab\x1a", "lm", "a\x1ab|false", nil},
		{" L12 ab\ncd", "bibll", "L|12|a|b|cd", nil},
		{"é\u3000x", "wb", "é|x", nil},
		{"1 2 \u00a0\r\n3\x1a", "oioiooiom", "true|1|true|2|false|false|3|false|false", nil},
		{"\na b\nc", "ollow", "false||a b|false|c", nil},
		{"1 \na\n\n\r\n\x1a", "inolnlnln", "1|true|false|a|true||true||false", nil},
		{"1 x", "innln", "1|true|true|x|false", nil},
		{"1" + strings.Repeat(" ", 200_000) + "\n x", "ionl", "1|false|true| x", nil},
		{"ab " + long, "yyn", "ab|" + long + "|false", nil},
		{"", "no", "false|false", nil},
		{"", "l", "", io.ErrUnexpectedEOF},
		{"1\n", "il", "1|", io.ErrUnexpectedEOF},
		{"1 ", "ii", "1|0", io.ErrUnexpectedEOF},
		{"1 ", "iw", "1|", io.ErrUnexpectedEOF},
		{"1 ", "ib", "1|\x00", io.ErrUnexpectedEOF},
		{"1 2", "ie", "1|", ErrLeftOver},
		{"x\nmore\n", "ilwbm", "0|||\x00|false", strconv.ErrSyntax},
		{"\xff\xfea\x00", "l", "", ErrUTF16},
		{"\xff\xfea\x00", "b", "\x00", ErrUTF16},
	} {
		for _, r := range []io.Reader{strings.NewReader(c.text), iotest.OneByteReader(strings.NewReader(c.text))} {
			s := NewScanner(r)
			if got := strings.Join(play(s, c.script), "|"); got != c.want || !errors.Is(s.Err(), c.err) {
				t.Errorf("%s on %.40q: got %.40q, %v; want %.40q, %v", c.script, c.text, got, s.Err(), c.want, c.err)
			}
		}
	}
}

func TestReadsWaitForNothingNeedless(t *testing.T) {
	for _, c := range []struct {
		parts        []string
		script, want string
	}{
		{[]string{"-", "12", "3\r", "\n"}, "i", "-123"},
		{[]string{"-", "12", "3\r", "\n", "ok\r"}, "il", "-123|ok"},
		{[]string{"a\n"}, "l", "a"},
		{[]string{"\n"}, "l", ""},
		{[]string{"1 ", "\n"}, "io", "1|false"},
		{[]string{"yes\n", " ", "N"}, "wmb", "yes|true|N"},
	} {
		silence := readerFunc(func([]byte) (int, error) { return 0, errors.New("would block") })
		s := NewScanner(io.MultiReader(pieces(c.parts...), silence))
		if got := strings.Join(play(s, c.script), "|"); got != c.want || s.Err() != nil {
			t.Errorf("%s on %q: got %q, %v", c.script, c.parts, got, s.Err())
		}
	}
}

func TestSlicesAndGrids(t *testing.T) {
	s := scan(strings.Repeat("123456 ", 40_000) + "\n-5 6\n.#\n#.\n")
	line, pair, grid := s.IntSlice(40_000), s.Int64Slice(2), s.Grid(2)
	grid[0] = append(grid[0], "!!!"...)
	if slices.Min(line) != 123456 || slices.Max(line) != 123456 || !slices.Equal(pair, []int64{-5, 6}) || string(grid[1]) != "#." || s.Err() != nil {
		t.Errorf("got %v, %q, %v", pair, grid, s.Err())
	}
}

func TestIntIsNeverWrapped(t *testing.T) {
	s := scan("3000000000")
	got := int64(s.Int())
	if narrow := strconv.IntSize == 32; narrow != errors.Is(s.Err(), strconv.ErrRange) || !narrow && got != 3e9 || narrow && got != 0 {
		t.Errorf("got %d, %v", got, s.Err())
	}
}

func TestTheLongestLine(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 64 MiB")
	}
	s := NewScanner(repeat('a', maxToken))
	s.buf = make([]byte, margin+maxToken+readSize+margin) // spares the time to grow it
	if n := s.oddLine(); n != maxToken {
		t.Errorf("got %d bytes, %v", n, s.Err())
	}
}

func TestLineLimit(t *testing.T) {
	if !testutil.FullSizes() {
		t.Skip("reads 64 MiB; set NIMSUM_SLOW_TESTS=1")
	}
	if s := NewScanner(repeat('a', math.MaxInt64)); s.Line() != "" || !errors.Is(s.Err(), ErrTooLong) {
		t.Errorf("an endless line: got %v", s.Err())
	}
}

func checkFloat(t *testing.T, token string) {
	want, err := strconv.ParseFloat(token, 64)
	if err != nil {
		want = 0
	}
	s := scan(" " + token + " ")
	if got := s.Float64(); math.Float64bits(got) != math.Float64bits(want) || errors.Unwrap(s.Err()) != errors.Unwrap(err) {
		t.Fatalf("%q: got %v, %v; want %v, %v", token, got, s.Err(), want, err)
	}
}

func TestFloatsAgreeWithStrconv(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		checkFloat(t, strconv.FormatFloat(rng.NormFloat64()*math.Pow10(rng.IntN(18)), 'f', rng.IntN(18), 64))
	}
}

func FuzzFloat(f *testing.F) {
	for _, seed := range strings.Fields("0 -0 -0.0 1. .5 -.5 . - 1.2.3 1e9 1e999 +2.5 0x1p-2 inf NaN 1_0 1,5 999999999999999 9007199254740993 0.000000000000001") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, token string) {
		if token != "" && tokenPattern.FindString(token) == token {
			checkFloat(t, token)
		}
	})
}

var linePattern = regexp.MustCompile(`\r\n|\r|\n`)

func FuzzWordsAndLines(f *testing.F) {
	for i, odd := range oddTokens {
		f.Add("one "+odd+"\r\n\n "+strings.Repeat("w", i)+"\rend", uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, split uint8) {
		if expect[int64](text).cause == ErrUTF16 || finalCtrlZ.MatchString(text) {
			return
		}
		clean, i := strings.TrimPrefix(text, "\ufeff"), int(split)%(len(text)+1)
		lines := linePattern.Split(clean, -1)
		if last := len(lines) - 1; last >= 0 && lines[last] == "" {
			lines = lines[:last]
		}
		var gotLines, gotWords, gotBatches []string
		s := NewScanner(pieces(text[:i], text[i:]))
		for s.MoreLines() {
			gotLines = append(gotLines, s.Line())
		}
		if s.Err() != nil || s.Line() != "" || s.Err() == nil {
			t.Fatalf("%q: MoreLines and Line disagree", text)
		}
		for s.Reset(pieces(text[:i], text[i:])); s.More(); {
			gotWords = append(gotWords, s.Word())
		}
		var batch [3][]byte
		for s.Reset(pieces(text[:i], text[i:])); s.Err() == nil; {
			for _, token := range batch[:s.TokenBatch(batch[:])] {
				gotBatches = append(gotBatches, string(token))
			}
		}
		if words := tokenPattern.FindAllString(clean, -1); !slices.Equal(gotLines, lines) || !slices.Equal(gotWords, words) || !slices.Equal(gotBatches, words) {
			t.Fatalf("%q: got lines %q, words %q and batches %q", text, gotLines, gotWords, gotBatches)
		}
	})
}
