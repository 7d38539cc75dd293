package pipeline

import (
	"strings"
	"testing"

	"github.com/nimsum/nimsum/fastio"
)

// The tests of package judge hold the whole loop to the field reader.

func TestVerdictsOfEveryPatternAndLength(t *testing.T) {
	lines := []string{"no\n", strings.Repeat("y", maxVerdict-1) + "\n"}
	table := newVerdictTable(Format{Lost: lines[0], Won: lines[1]})
	for _, n := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 1000} {
		for pattern := range 1 << min(n, 9) {
			var sums []uint32
			var want, got strings.Builder
			for i := range n {
				won := pattern >> (i % 9) & 1
				sums = append(sums, uint32(won)<<(31*(i%9)/8))
				want.WriteString(lines[won])
			}
			out := fastio.NewWriter(&got)
			table.write(out, sums)
			if out.Flush() != nil || got.String() != want.String() {
				t.Fatalf("%d boards, %b: got %q", n, pattern, &got)
			}
		}
	}
}
