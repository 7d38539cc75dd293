package judge

import (
	"strings"
	"testing"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/pipeline"
)

// A fussy fast path reads up to ahead numbers, and then declines a good board.
type fussy struct{ ahead int64 }

func (f fussy) Answer(in *fastio.Scanner, _ *fastio.Writer, boards int64, pieces uint32) pipeline.Stop {
	rest := make([]uint32, 1+min(f.ahead, boards))
	count := in.Uint32Batch(rest[1:])
	rest[0] = pieces
	return pipeline.Stop{Left: boards, Rest: rest[:1+count], Batch: count}
}

func TestBoardsThatTheFastPathDeclinesAreStillAnswered(t *testing.T) {
	const pairs = 20_000
	input := "40000 " + strings.Repeat("2 4 3\n3 7 2 4\n", pairs)
	for _, ahead := range []int64{0, 1, 2, 3, 100} {
		var got strings.Builder
		var in reader
		out := fastio.NewWriter(&got)
		err := in.readText(fastio.NewScanner(strings.NewReader(input)), out, false, func() {
			new(POJ1704).solveBoards(&in, out, fussy{ahead})
		})
		if err != nil || got.String() != strings.Repeat(bobWins+georgiaWins, pairs) {
			t.Errorf("reading %d numbers ahead: got %d bytes and %v", ahead, got.Len(), err)
		}
	}
}
