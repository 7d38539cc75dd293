package bench

import (
	"slices"
	"testing"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/solve/grundy"
)

// BenchmarkGrundy tabulates octal games to heap 10,000. The sparse-space method suits the
// first two, and not the last.
func BenchmarkGrundy(b *testing.B) {
	const n = 10_000
	fast := func(code string, n int) []uint32 {
		game, _ := grundy.Octal(code)
		values, _ := game.Search(n, nil)
		return values
	}
	for _, code := range []string{"0.16", "0.127", "0.007"} {
		b.Run("octal="+code, func(b *testing.B) {
			each(b, []impl[func(string, int) []uint32]{{"naive", textbook.Octal}, {"nimsum", fast}}, func(b *testing.B, tabulate func(string, int) []uint32) {
				var got []uint32
				if measure(b, 4*n, func() { got = tabulate(code, n) }); !slices.Equal(got, textbook.Octal(code, n)) {
					b.Fatal("wrong values")
				}
			})
		})
	}
}
