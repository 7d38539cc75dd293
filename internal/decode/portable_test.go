package decode

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

// A form is a kind of plain text.
type form struct {
	digits     int // at most
	signed     bool
	separators []string
}

var (
	oneByte = []string{" ", " ", "\n", "\t"}
	anySize = []string{" ", " ", "\n", "\r\n"}
)

// text returns n numbers, with a space on each side.
func (f form) text(rng *rand.Rand, n int) string {
	text := []byte{' '}
	for range n {
		if f.signed && rng.IntN(2) == 0 {
			text = append(text, '-')
		}
		for range f.digits - rng.IntN(f.digits)*rng.IntN(2) {
			text = append(text, byte('0'+rng.IntN(10)))
		}
		text = append(text, f.separators[rng.IntN(len(f.separators))]...)
	}
	return string(text)
}

var plainToken = regexp.MustCompile(`^[ \t\r\n]+(-?[0-9]+)[ \t\r\n]`)

// byStrconv returns the numbers that text starts with, and where each one ends.
func byStrconv[T Integer](text string) (values []T, ends []int) {
	for pos := 0; ; {
		match := plainToken.FindStringSubmatch(text[pos:])
		if match == nil {
			return values, ends
		}
		value, err := strconv.ParseUint(match[1], 10, 64)
		fits := uint64(T(value)) == value
		if IsSigned[T]() {
			var signed int64
			signed, err = strconv.ParseInt(match[1], 10, 64)
			value, fits = uint64(signed), int64(T(signed)) == signed
		}
		if err != nil || !fits {
			return values, ends
		}
		pos += len(match[0]) - 1
		values, ends = append(values, T(value)), append(ends, pos)
	}
}

// eachLoop passes each portable loop that decodes to T, whatever the size of a word here.
func eachLoop[T BulkInteger](do func(name string, loop func(dst []T, buf []byte) (int, int))) {
	do("Bulk", func(dst []T, buf []byte) (int, int) { return Bulk(dst, buf, Margin, new(Scratch)) })
	do("lanes", func(dst []T, buf []byte) (int, int) { return decodeLanes(dst, buf, Margin, new(Scratch)) })
	do("nine", func(dst []T, buf []byte) (int, int) { return upToNineDigits(dst, ViewOf(buf), Margin) })
	do("eights", func(dst []T, buf []byte) (int, int) { return byEights(dst, ViewOf(buf), Margin, greatest[T]()) })
	do("fours", func(dst []T, buf []byte) (int, int) { return byFours(dst, ViewOf(buf), Margin) })
}

// checkLoops holds what each loop takes to strconv, and returns how many numbers it took.
func checkLoops[T BulkInteger](t *testing.T, text string, room int) map[string]int {
	t.Helper()
	want, ends := byStrconv[T](text)
	ends = slices.Insert(ends, 0, 0)
	taken := map[string]int{}
	eachLoop(func(name string, loop func([]T, []byte) (int, int)) {
		got := make([]T, room)
		n, next := loop(got, withMargins(text)[:Margin+len(text)])
		if n > len(want) || !slices.Equal(got[:n], want[:n]) {
			t.Fatalf("%s took %d %Ts wrongly, where %d are right, of %.3000q", name, n, T(0), len(want), text)
		}
		passed := text[ends[n] : next-Margin]
		if strings.Trim(passed, " \t\r\n") != "" || name == "Bulk" && passed != "" {
			t.Fatalf("%s passed %q after %d numbers of %.3000q", name, passed, n, text)
		}
		taken[name] = n
	})
	return taken
}

// A slower loop would hide a faster one that declines everything.
func TestEachLoopTakesItsText(t *testing.T) {
	const n = 3000
	rng := rand.New(rand.NewPCG(3, 4))
	for _, c := range []struct {
		form
		loops string
	}{
		{form{1, false, oneByte}, "lanes nine"},
		{form{4, false, oneByte}, "lanes nine"},
		{form{4, false, anySize}, "lanes nine"},
		{form{7, false, anySize}, "lanes nine"},
		{form{8, false, oneByte}, "lanes nine"},
		{form{6, true, anySize}, "lanes nine"},
		{form{7, true, oneByte}, "lanes nine"},
		{form{9, true, anySize}, "nine"},
		{form{18, true, anySize}, ""},
	} {
		taken := checkLoops[int64](t, c.text(rng, n), n)
		for _, name := range strings.Fields("Bulk eights fours " + c.loops) {
			if taken[name] < n-minBatch {
				t.Errorf("%s took %d of %d numbers like %v", name, taken[name], n, c.form)
			}
		}
	}
}

func TestABatchSuggestsTheFastestStride(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for want, f := range []form{inPairs: {4, false, oneByte}, singly: {5, false, oneByte}, withSigns: {3, true, anySize}} {
		for how := inPairs; how <= withSigns; how++ {
			planStepsOnce.Do(planSteps)
			got := decodeBatch(make([]int64, 500), withMargins(f.text(rng, 500))[Margin:], 900, new(laneSlots), how)
			if canTake := how >= stride(want); canTake != (got.count > 0) || canTake && got.suits != stride(want) {
				t.Errorf("stride %d on %v: got %+v", how, f, got)
			}
		}
	}
}

var forms = []form{{1, false, oneByte}, {4, false, oneByte}, {3, false, anySize}, {7, false, oneByte}, {5, true, anySize}, {9, true, anySize}, {19, true, oneByte}}

// Lanes check their text in bulk, so no single byte may slip through.
func TestEveryByteAtEveryPlace(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for _, f := range forms {
		text := f.text(rng, 70+300/f.digits/f.digits)
		for c := range 256 {
			for range testutil.QuickOrSlow(1, 6) {
				at := 1 + rng.IntN(min(len(text)-1, 190))
				changed := text[:at] + string([]byte{byte(c)}) + text[at+1:]
				checkLoops[int64](t, changed, 400)
				checkLoops[uint32](t, changed, 400)
			}
		}
	}
}

func FuzzLoops(f *testing.F) {
	odd := []string{
		"", "-", "--1", "1-2", "- 1", "10000", "123456789", "4294967295", "4294967296", "2147483648", "-2147483648",
		"9223372036854775807", "9223372036854775808", "-9223372036854775808", "18446744073709551617", "000000000000000000007",
		"          ", "\x10", "\xb1", "1:", "+1",
	}
	for i := range forms {
		for j, token := range odd {
			f.Add(uint8(i), uint64(j), token, uint16(97*j), uint16(2000-90*j))
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, seed uint64, token string, before, room uint16) {
		rng, f := rand.New(rand.NewPCG(seed, 0)), forms[int(which)%len(forms)]
		text := fmt.Sprint(f.text(rng, int(before%1500)), token, f.text(rng, 300))
		checkLoops[int64](t, text, int(room))
		checkLoops[int](t, text, int(room))
		checkLoops[uint32](t, text, int(room))
	})
}

func TestLastDigitsTable(t *testing.T) {
	scale := uint64(1)
	for width := range lastDigits.scale {
		if lastDigits.scale[width] != scale || lastDigits.align[width] != 1<<(64-8*width) {
			t.Errorf("the entry for %d digits is wrong", width)
		}
		scale *= 10
	}
}
