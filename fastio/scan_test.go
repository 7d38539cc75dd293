package fastio

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

func TestScanTakesEveryKind(t *testing.T) {
	var v struct {
		n     int
		Edges [2]struct {
			to     uint16
			weight score
		}
		name   label
		word   []byte
		small  float32
		huge   *big.Int
		inline big.Int
	}
	n, rows, digits, word, bigs := 0, make([][]byte, 2), make([]byte, 2), row("old"), []*big.Int{nil}
	s := scan("1 -2 3 0.5 4 1e3 five six 0.1 -000123456789012345678901234567890 +010 #. .# 7 8 new 9 x")
	s.Scan(&n, &v, rows, digits, &word, &bigs, []int{})
	got := fmt.Sprint(n, v.n, v.Edges, v.name, string(v.word), v.small, v.huge, &v.inline, string(rows[1]), digits, string(word), bigs, s.Word(), s.Err())
	if want := "1 -2 [{3 0.5} {4 1000}]fivesix0.1 -123456789012345678901234567890 10.#[7 8]new[9]x<nil>"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestScanRefusesWhatDoesNotFit(t *testing.T) {
	for _, c := range []struct {
		text   string
		target any
		want   string
	}{
		{"1 128", make([]int8, 2), `line 1, column 3: "128" is out of range for an 8-bit integer`},
		{"-0\n2 -1 ", make([]uint16, 3), `line 2, column 3: "-1" is not a 16-bit integer without a sign`},
		{"1e39", new(float32), "out of range for a float32"},
		{"12x", new(big.Int), `"12x" is not an integer`},
		{"1_0", new(big.Int), `"1_0" is not an integer`},
		{"-", new(big.Int), `"-" is not an integer`},
		{"", new(big.Int), "the input ends"},
		{"", new(float32), "the input ends"},
		{"1", 7, "cannot scan into argument 1; pass a pointer"},
		{"1", (*int)(nil), "cannot scan into argument 1"},
		{"1", nil, "cannot scan into argument 1"},
		{"1 2", new(big.Rat), "cannot scan into a value of kind struct"},
		{"1", new(struct{ next *int }), "cannot scan into a value of kind ptr"},
	} {
		s := scan(c.text)
		if s.Scan(c.target); !strings.Contains(fmt.Sprint(s.Err()), c.want) {
			t.Errorf("%q into %T: got %v", c.text, c.target, s.Err())
		}
	}
}

// checkScan holds a slice of each integer kind to strconv.
func checkScan(t *testing.T, text string) {
	tokens := strings.Fields(text)
	for _, zero := range []any{0, int8(0), int16(0), int32(0), int64(0), uint(0), colour(0), uint16(0), uint32(0), uint64(0)} {
		kind := reflect.TypeOf(zero)
		list, s := reflect.MakeSlice(reflect.SliceOf(kind), len(tokens), len(tokens)), scan(text)
		s.Scan(list.Interface())
		var err error
		for i, token := range tokens {
			var want any = 0
			if err == nil && list.Index(i).CanInt() {
				want, err = strconv.ParseInt(token, 10, kind.Bits())
			} else if err == nil {
				want, err = strconv.ParseUint(withoutSign(token), 10, kind.Bits())
			}
			if err != nil {
				want = 0
			}
			if got := fmt.Sprint(list.Index(i)); got != fmt.Sprint(want) {
				t.Fatalf("%q as %s: item %d is %s, want %v", text, kind, i, got, want)
			}
		}
		if errors.Unwrap(s.Err()) != errors.Unwrap(err) {
			t.Fatalf("%q as %s: got %v, want %v", text, kind, s.Err(), err)
		}
	}
}

func FuzzScan(f *testing.F) {
	rng := rand.New(rand.NewPCG(1, 2))
	for bits := range 66 {
		nearATypesWidth := bits%8 == 0 || bits%8 == 7
		if !nearATypesWidth && !testutil.FullSizes() {
			continue
		}
		edge := new(big.Int).Lsh(big.NewInt(1), uint(bits))
		for _, odd := range []string{fmt.Sprint(new(big.Int).Sub(edge, big.NewInt(1)), edge), fmt.Sprint("-", edge, " -1", edge), "+1 -0"} {
			f.Add(numbers(rng, 5*bits, 2, false) + odd + " " + numbers(rng, 70, 2, false))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Trim(text, "0123456789+-x \n\r\t") == "" {
			checkScan(t, text)
		}
	})
}

func TestBadCountsAreBadReads(t *testing.T) {
	counts := []int64{-1, 1 << 31, 99999999999}
	if testutil.SlowTestsWanted() {
		counts = append(counts, 2_000_000_000) // each read then allocates 128 MiB
	}
	for _, n := range counts {
		for name, read := range map[string]func(*Scanner, int){
			"IntSlice":   func(s *Scanner, n int) { s.IntSlice(n) },
			"Int64Slice": func(s *Scanner, n int) { s.Int64Slice(n) },
			"Grid":       func(s *Scanner, n int) { s.Grid(n) },
		} {
			err := RunWith(strings.NewReader(fmt.Sprint(n, 1, 2)), nil, func(in *Scanner, _ *Writer) { read(in, in.Int()) })
			if !errors.As(err, new(*ReadError)) {
				t.Errorf("%s(%d): got %v", name, n, err)
			}
		}
	}
}

func TestALongSliceGrowsAsItArrives(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("fills 320 MiB; set NIMSUM_SLOW_TESTS=1")
	}
	type block [maxTrusted / 2]byte
	var sizes []int
	list := readCounted(scan(""), 3, func(part []block) { sizes, part[0][0] = append(sizes, len(part)), byte(1+len(sizes)) })
	if fmt.Sprint(sizes, len(list), list[0][0], list[2][0]) != "[2 1] 3 1 2" {
		t.Errorf("filled %v of %d", sizes, len(list))
	}
}

func TestADoublingSliceKeepsItsItemsAndStopsAtABadRead(t *testing.T) {
	for n, want := range map[int]string{0: "[]", 5: "[1 2 3 4 5]", 100: "[1 2 3 4 5 0 0 0]"} {
		s := scan("1 2 3 4 5")
		if got := fmt.Sprint(readDoubling(s, n, 2, s.Ints)); got != want {
			t.Errorf("%d items: got %s, want %s", n, got, want)
		}
	}
}
