package decode

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

// Package fastio's tests hold the decoders to strconv on odd input. These check that
// each one takes the plain text that it is meant for, and stays inside its buffers.

// plainText returns n numbers of 1 to width digits, with a space on each side.
func plainText[T BulkInteger](rng *rand.Rand, n, width int) (text string, values []T) {
	buf := []byte{' '}
	for range n {
		limit := int64(10)
		for range rng.IntN(width) {
			limit *= 10
		}
		value := rng.Int64N(limit)
		if IsSigned[T]() && width > 9 && rng.IntN(2) == 0 {
			value = -value
		}
		buf, values = strconv.AppendInt(buf, value, 10), append(values, T(value))
		buf = append(buf, []string{" ", " ", " ", "\n", "\r\n", "\t"}[rng.IntN(6)]...)
	}
	return string(buf), values
}

// withMargins returns text as a decoder's buffer holds it. It starts at Margin.
func withMargins(text string) []byte {
	return []byte(strings.Repeat("9", Margin) + text + "\x00" + strings.Repeat("9", Margin-1))
}

func TestBulkStaysInsideItsBuffers(t *testing.T) {
	testutil.EachPath(t, func(t *testing.T) {
		for _, width := range []int{1, 4, 7, 9} {
			checkGuarded[uint32](t, width)
			checkGuarded[int64](t, width)
		}
		checkGuarded[int64](t, 18)
	})
}

func checkGuarded[T BulkInteger](t *testing.T, width int) {
	const most = 150
	rng, bytes, numbers := rand.New(rand.NewPCG(1, 2)), testutil.Guard[byte](t, 30*most), testutil.Guard[T](t, 2*most)
	for n := range most {
		text, want := plainText[T](rng, n, width)
		bytes.AtEachEdge(withMargins(text), func(buf []byte) {
			for _, room := range []int{n / 2, n, 2 * n} {
				numbers.AtEachEdge(make([]T, room), func(got []T) {
					count, next := Bulk(got, buf[:Margin+len(text)], Margin, new(Scratch))
					if !slices.Equal(got[:count], want[:min(n, room)]) || len(strings.Fields(text[next-Margin:])) != n-count {
						t.Fatalf("%q into %d %Ts: got %v, and stopped at %d", text, room, T(0), got[:count], next-Margin)
					}
				})
			}
		})
	}
}
