//go:build (amd64 || arm64) && !purego

package decode

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unsafe"

	"github.com/nimsum/nimsum/internal/codepath"
	"github.com/nimsum/nimsum/internal/testutil"
)

func eachVectorPath(t *testing.T, test func(t *testing.T, rng *rand.Rand)) {
	testutil.EachPath(t, func(t *testing.T) {
		if !codepath.HasKernels() {
			t.Skip("no kernels")
		}
		test(t, rand.New(rand.NewPCG(5, 6)))
	})
}

// The portable decoders would hide a kernel that declines everything.
func TestKernelsTakePlainText(t *testing.T) {
	eachVectorPath(t, func(t *testing.T, rng *rand.Rand) {
		for _, width := range []int{1, 4} {
			takesShort[uint32](t, rng, width)
			takesShort[int64](t, rng, width)
		}
		text, narrow := plainText[uint32](rng, 9000, 9)
		checkTakes(t, "decodeBlocks", text+strings.Repeat("4294967295 ", 200),
			append(narrow, slices.Repeat([]uint32{4294967295}, 200)...), withScratch(decodeBlocks[uint32]))
		text, wide := plainText[int64](rng, 9000, 18)
		checkTakes(t, "decodeBlocks", text+strings.Repeat("-9219999999999999999 ", 200),
			append(wide, slices.Repeat([]int64{-9219999999999999999}, 200)...), withScratch(decodeBlocks[int64]))
	})
}

func takesShort[T BulkInteger](t *testing.T, rng *rand.Rand, width int) {
	text, want := plainText[T](rng, 3000, width)
	checkTakes(t, "decodeShortVector", text, want, func(dst []T, buf []byte, pos int) (int, int) {
		return decodeShortVector(unsafe.Pointer(&dst[0]), len(dst), buf[pos:], IsSigned[T]())
	})
}

// Text of single digits has the most ends that a chunk can have.
func TestKernelsStayInsideTheListOfEnds(t *testing.T) {
	lists, numbers := testutil.Guard[endList](t, 1), testutil.Guard[int64](t, chunkSize)
	eachVectorPath(t, func(t *testing.T, _ *rand.Rand) {
		const tokens = chunkSize / 2
		text := withMargins(strings.Repeat(" 7", 2*tokens))[Margin:]
		lists.AtEachEdge(make([]endList, 1), func(list []endList) {
			found := findEndsVector(&list[0], text, 2*tokens, true)
			if found != tokens-1 || list[0][found-1] != chunkSize-2 {
				t.Fatalf("found %d ends", found)
			}
			found &^= convertLanes - 1
			for _, signed := range []bool{false, true} {
				dst := numbers.Last(found / 2)
				if signed {
					dst = numbers.Last(found)
				} else if strings.HasSuffix(t.Name(), "/avx2") || strings.HasSuffix(t.Name(), "/avx512") {
					continue // these paths decode uint32s with no list
				}
				if n := convertVector(unsafe.Pointer(&dst[0]), found, &text[0], &list[0], signed); n != found || int32(dst[len(dst)-1]) != 7 {
					t.Errorf("converted %d of %d", n, found)
				}
			}
		})
	})
}

// The uint32 converters see 16 bytes of a token, and multiply in 32 bits.
func TestUint32sAtTheEdgesOfAConverter(t *testing.T) {
	odd := []string{"0", "99999999", "100000000", "4199999999", "4200000000", "4294967295", "4294967296",
		"4299999999", "4300000000", "8589934592", "9999999999999999", "100000000000000007"}
	eachVectorPath(t, func(t *testing.T, _ *rand.Rand) {
		for _, token := range odd {
			for _, padding := range []string{" ", "0"} {
				for width := len(token); width < 19; width++ {
					padded := strings.Repeat(padding, width-len(token)) + token
					checkAmongNineDigits(t, padded)
				}
			}
		}
	})
}

// Kernels load the bytes before a token too, and the first token may follow anything.
func TestWhatPrecedesTheTextIsIgnored(t *testing.T) {
	eachVectorPath(t, func(t *testing.T, _ *rand.Rand) {
		text := " 7" + strings.Repeat(" 987654321", 50) + " "
		for before := range 256 {
			buf := withMargins(text)
			copy(buf, bytes.Repeat([]byte{byte(before)}, Margin))
			narrow, wide := make([]uint32, 100), make([]int64, 100)
			Bulk(narrow, buf[:Margin+len(text)], Margin, new(Scratch))
			Bulk(wide, buf[:Margin+len(text)], Margin, new(Scratch))
			if narrow[0] != 7 || wide[0] != 7 {
				t.Fatalf("after bytes %#x: got %d and %d", before, narrow[0], wide[0])
			}
		}
	})
}

// checkAmongNineDigits puts a token in each lane in turn.
func checkAmongNineDigits(t *testing.T, token string) {
	const plain = " 987654321"
	value, err := strconv.ParseUint(strings.TrimSpace(token), 10, 32)
	for before := range 2 * convertLanes {
		text := strings.Repeat(plain, before) + " " + token + strings.Repeat(plain, 50) + " "
		want := slices.Repeat([]uint32{987654321}, before+51)
		want[before] = uint32(value)
		if err != nil {
			want = want[:before]
		}
		got := make([]uint32, 100)
		n, _ := Bulk(got, withMargins(text)[:Margin+len(text)], Margin, new(Scratch))
		if !slices.Equal(got[:n], want) {
			t.Fatalf("%q after %d numbers: got %v", token, before, got[:n])
		}
	}
}

func withScratch[T BulkInteger](decoder func([]T, []byte, int, *Scratch) (int, int)) func([]T, []byte, int) (int, int) {
	return func(dst []T, buf []byte, pos int) (int, int) { return decoder(dst, buf, pos, new(Scratch)) }
}

// checkTakes allows a decoder to leave the last two blocks.
func checkTakes[T BulkInteger](t *testing.T, name, text string, want []T, decoder func([]T, []byte, int) (int, int)) {
	t.Helper()
	got := make([]T, len(want))
	n, _ := decoder(got, withMargins(text)[:Margin+len(text)], Margin)
	if n < len(want)-2*blockTokens || !slices.Equal(got[:n], want[:n]) {
		t.Errorf("%s took %d of %d %Ts, or took them wrongly", name, n, len(want), T(0))
	}
}
