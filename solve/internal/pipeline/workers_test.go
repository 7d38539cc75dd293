package pipeline

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/fastio"
)

// The tests of package judge hold the pipeline to the plain path.

// The workers have read on past a board that they reject. If the caller thought
// the board good and read on too, it would skip boards in silence.
func TestReadingFailsAfterARejectedBoard(t *testing.T) {
	good := strings.Repeat("1 2\n", 50)
	source := strings.NewReader("1 2\n" + good + "2 7 7\n" + good)
	workers := NewWorkers(NewBatcher(&Format{MaxPieces: 9, Lost: "L", Won: "W"}), 2, 16)
	in := fastio.NewScanner(workers.Open(source, source))
	stop := workers.Answer(in, fastio.NewWriter(io.Discard), 102, uint32(in.Int()))
	if in.Int(); stop.Left != 51 || !slices.Equal(stop.Rest[:3], []uint32{2, 7, 7}) || !errors.Is(in.Err(), errLost) {
		t.Errorf("stopped at %+v, and the next read gave %v", stop, in.Err())
	}
}

func TestVerdictsOfEveryPatternAndLength(t *testing.T) {
	var a answerer
	a.prepare(&Format{Lost: "no\n", Won: "seventeen bytes.\n"}, 9, 20)
	for n := range 10 {
		for pattern := range 1 << n {
			var want, got strings.Builder
			for i := range n {
				a.sums = append(a.sums, uint32(pattern>>i&1)<<(31*i/8))
				want.WriteString([]string{"no\n", "seventeen bytes.\n"}[pattern>>i&1])
			}
			out := fastio.NewWriter(&got)
			if a.write(out); out.Flush() != nil || got.String() != want.String() {
				t.Fatalf("%d boards, %b: got %q", n, pattern, &got)
			}
		}
	}
}
