package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/testutil"
)

var readers = []func(string) io.Reader{
	func(text string) io.Reader { return strings.NewReader(text) },
	func(text string) io.Reader { return iotest.OneByteReader(strings.NewReader(text)) },
	func(text string) io.Reader { return iotest.DataErrReader(iotest.HalfReader(strings.NewReader(text))) },
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func randomToken(rng *rand.Rand) string {
	if rng.IntN(8) == 0 {
		limit := pick[uint64](rng, math.MaxInt32, math.MaxUint32, math.MaxInt64, math.MaxUint64-2)
		return pick(rng, "", "-") + fmt.Sprint(limit+rng.Uint64N(3))
	}
	token := []byte(pick(rng, "", "", "-", "+", "000"))
	for range 1 + rng.IntN(21) {
		token = append(token, byte('0'+rng.IntN(10)))
	}
	if rng.IntN(3) == 0 {
		token[rng.IntN(len(token))] = pick[byte](rng, '.', '.', '.', 'e', '-', '/', ':', '_', 0, 0xb5)
	}
	return string(token)
}

// checkNumber holds each way to read a token, after some white space, to strconv.
func checkNumber(t *testing.T, space, token string) {
	parseUint := func(token string, size int) (uint64, error) {
		if value, err := strconv.ParseInt(token, 10, 64); value == 0 && err == nil {
			return 0, nil
		}
		return strconv.ParseUint(strings.TrimPrefix(token, "+"), 10, size)
	}
	result := func(value any, err error) string {
		if err != nil {
			return ""
		}
		return fmt.Sprint(value)
	}
	for want, read := range map[[2]string]func() any{
		{"Int", result(strconv.Atoi(token))}:               func() any { return in.Int() },
		{"Int64", result(strconv.ParseInt(token, 10, 64))}: func() any { return in.Int64() },
		{"Uint64", result(parseUint(token, 64))}:           func() any { return in.Uint64() },
		{"Uint32s", result(parseUint(token, 32))}:          func() any { var v [1]uint32; in.Uint32s(v[:]); return v[0] },
		{"Float64", result(strconv.ParseFloat(token, 64))}: func() any { return in.Float64() },
	} {
		for _, reader := range readers {
			got := ""
			err := RunWith(reader("0"+space+token+" end"), io.Discard, func() {
				in.Int()
				got = fmt.Sprint(read())
				if rest := in.Word(); rest != "end" {
					got += " before " + rest
				}
			})
			if got != want[1] || (err != nil) != (got == "") {
				t.Fatalf("%s of %q: got %q, %v; want %q", want[0], token, got, err, want[1])
			}
		}
	}
}

func TestNumbersAgreeWithStrconv(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		checkNumber(t, pick(rng, " ", " ", "\n", "\r\n", "\u00a0"), randomToken(rng))
	}
}

func FuzzNumber(f *testing.F) {
	for _, token := range []string{"-", ".", "-0", "5.", "-.5", "123456789", "9223372036854775808", "1e3", "9007199254740993.0"} {
		f.Add(token)
	}
	f.Fuzz(func(t *testing.T, token string) {
		if token != "" && len(strings.Fields(" "+token+"x")) == 1 && strings.TrimSpace(token) == token {
			checkNumber(t, " ", token)
		}
	})
}

type textReader interface {
	io.Reader
	io.RuneScanner
	Word() string
	Line() string
	Byte() byte
	Int() int
	Uint64() uint64
	Float64() float64
	IntSlice(int) []int
	Grid(int) [][]byte
	Scan(...any)
	Scanf(string, ...any)
	More() bool
	MoreLines() bool
	MoreOnLine() bool
	End()
}

type textWriter interface {
	Print(...any)
	Println(...any)
}

// transcribe makes the calls that the script's bytes choose, and prints their results.
func transcribe(r textReader, w textWriter, script []byte) {
	var v struct {
		n    int8
		u    uint
		x    float32
		word string
		c    rune
	}
	format := func(format string, targets ...any) func() any {
		return func() any { r.Scanf(format, targets...); return v }
	}
	safe := []func() any{
		func() any { return r.Word() }, func() any { return r.Line() }, func() any { return r.Line() }, func() any { return r.Byte() },
		func() any { return r.More() }, func() any { return r.MoreLines() }, func() any { return r.MoreOnLine() },
		func() any { fmt.Fscan(r, &v.word); return v }, func() any { return r.Grid(2) },
		func() any { c, size, _ := r.ReadRune(); return []int{int(c), size} },
		func() any { c, _, _ := r.ReadRune(); r.UnreadRune(); return c },
		func() any { var one [1]byte; r.Read(one[:]); return one },
		format("%c", &v.c), format("%v", &v.word), format("%2s", &v.word),
	}
	mayFail := []func() any{
		func() any { return r.Int() }, func() any { return r.Uint64() }, func() any { return r.Float64() },
		func() any { return r.IntSlice(2) }, func() any { r.Scan(&v.n, &v.word); return v },
		format("%v%c", &v.n, &v.c), format("%1d", &v.u), format("%f-%d", &v.x, &v.n), format("%x", &v.u), format("a"),
		func() any { r.End(); return nil },
	}
	calls := slices.Concat(safe, safe, safe, mayFail)
	for _, step := range script {
		call := int(step) % len(calls)
		result := calls[call]()
		w.Print(call, ":", result, 1)
		w.Println([]any{result, v}, []struct{ result any }{{result}, {}})
	}
}

func checkAgainstPackage(t *testing.T, text string, script []byte) {
	var want strings.Builder
	wantErr := RunWith(strings.NewReader(text), &want, func() { transcribe(in, out, script) })
	for _, reader := range readers {
		var ofTemplate, ofPackage strings.Builder
		for got, err := range map[*strings.Builder]error{
			&ofTemplate: RunWith(reader(text), &ofTemplate, func() { transcribe(in, out, script) }),
			&ofPackage:  fastio.RunWith(reader(text), &ofPackage, func(in *fastio.Scanner, out *fastio.Writer) { transcribe(in, out, script) }),
		} {
			if got.String() != want.String() || (err == nil) != (wantErr == nil) {
				t.Fatalf("%q\ngot  %q, %v\nwant %q, %v", text, got, err, &want, wantErr)
			}
		}
	}
}

func TestMixedCallsAgreeWithThePackage(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range testutil.QuickOrSlow(300, 3000) {
		text, script := pick(rng, "", "", "\ufeff"), make([]byte, 10)
		for range rng.IntN(24) {
			text += pick(rng, "7", "-12", "034", "+0", ".5", "e", "a", "é", "longer-than-eight", " ", " ", " ", "\t", "\n", "\n", "\r\n", "\r", "\u00a0", "\x1a", "\xc2")
		}
		for i := range script {
			script[i] = byte(rng.Uint32())
		}
		checkAgainstPackage(t, text, script)
	}
}

func FuzzMixedCalls(f *testing.F) {
	f.Add("\ufeff1 a b\r\n\r\n c\x1a", []byte{45, 6, 1, 5, 1, 7, 4})
	f.Fuzz(checkAgainstPackage)
}

func TestWritesAgreeWithFmt(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var got, want strings.Builder
	RunWith(strings.NewReader(""), &got, func() {
		for i := range 30_000 {
			v := int64(rng.Uint64()) >> rng.IntN(64)
			if i < 1e4 {
				v = int64(i) // each entry of the table
			} else if i%8 == 0 {
				v = int64(math.Pow10(rng.IntN(19))) - rng.Int64N(2)
			}
			out.Println(v, uint64(v), int(v), []int32{int32(v)})
			fmt.Fprintln(&want, v, uint64(v), int(v), int32(v))

			decimals := rng.IntN(18)
			nearTie := (float64(v%1e6) + 0.5) / math.Pow10(decimals)
			x := pick(rng, nearTie, math.Nextafter(nearTie, 0), float64(v)/1024, rng.NormFloat64(), 0.9999999, math.Inf(-1), math.NaN())
			out.Float64(x, decimals)
			out.WriteByte('\n')
			text := strconv.FormatFloat(x, 'f', decimals, 64)
			if strings.Trim(text, "-0.") == "" {
				text = strings.TrimPrefix(text, "-")
			}
			fmt.Fprintln(&want, text)
		}
	})
	gotLines := strings.Split(got.String(), "\n")
	for i, line := range strings.Split(want.String(), "\n") {
		if gotLines[i] != line {
			t.Fatalf("got %s, want %s", gotLines[i], line)
		}
	}
}

func TestSortsAgreeWithSlices(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, shape := range testutil.KeyShapes {
		for _, n := range []int{0, 1, 23, 24, 32, 60, 255, 256, 1024, 5000} {
			keys := testutil.FillKeys(make([]int, n), shape, rng)
			want := make([]int, n)
			for i := range want {
				want[i] = i
			}
			slices.SortStableFunc(want, func(i, j int) int { return cmp.Compare(keys[i], keys[j]) })
			sorted := slices.Sorted(slices.Values(keys))
			order := RadixOrder(keys)
			if RadixSort(keys); !slices.Equal(order, want) || !slices.Equal(keys, sorted) {
				t.Fatalf("%d %s keys are sorted wrongly", n, shape.Name)
			}
		}
	}
}

func TestPowersOfTen(t *testing.T) {
	for i, power := range fastioPowersOfTen {
		if float64(power) != math.Pow10(i) {
			t.Errorf("10^%d is %d", i, power)
		}
	}
}

func TestNumbersAllocateNothing(t *testing.T) {
	RunWith(strings.NewReader(strings.Repeat("-123456789 0.25\n", 100)), io.Discard, func() {
		allocs := testutil.FewestAllocs(4, func() {
			out.IntLine(in.Int(), 1000, 2000)
			out.Float64(in.Float64(), 2)
		})
		if allocs != 0 {
			t.Errorf("%v allocations", allocs)
		}
	})
}

// A buffer that grew by a fixed step would copy a long word again and again.
func TestALongWordTakesMemoryInProportion(t *testing.T) {
	word := strings.Repeat("é", 2<<20)
	for _, read := range []func() string{func() string { return in.Word() }, func() string { return in.Line() }} {
		used, ok := testutil.AllocatesWithin(uint64(8*len(word)), func() {
			RunWith(iotest.HalfReader(strings.NewReader(word)), io.Discard, func() {
				if read() != word {
					t.Error("the word has changed")
				}
			})
		})
		if !ok {
			t.Errorf("it took %d bytes", used)
		}
	}
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestRunWithSaysHowSolveEnded(t *testing.T) {
	for input, want := range map[string]string{
		"0": "<nil>", "3": "exit status 3", "1x": `"1x" is not`, "\xfe\xff\x001": "UTF-16",
	} {
		var got, fromPackage strings.Builder
		err := RunWith(strings.NewReader(input), &got, func() { defer out.Print("too far"); out.Print("kept"); out.Exit(in.Int()) })
		packageErr := fastio.RunWith(strings.NewReader(input), &fromPackage, func(in *fastio.Scanner, out *fastio.Writer) {
			defer out.Print("too far")
			out.Print("kept")
			out.Exit(in.Int())
		})
		if got.String()+fromPackage.String() != "keptkept" || !strings.Contains(fmt.Sprint(err), want) || !strings.Contains(fmt.Sprint(packageErr), want) {
			t.Errorf("%q: got %q, %v; the package, %q, %v", input, &got, err, &fromPackage, packageErr)
		}
	}
	if err := RunWith(strings.NewReader(""), brokenWriter{}, func() { out.Int(1) }); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed write gave %v", err)
	}
	if err := RunWith(iotest.ErrReader(io.ErrNoProgress), io.Discard, func() { in.More() }); err == nil {
		t.Error("a failed read went unnoticed")
	}
}
