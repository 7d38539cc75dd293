package judge_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

// No text makes a problem panic, and its result does not depend on how it arrives.
func FuzzSolve(f *testing.F) {
	problems := judge.Problems()
	for i, p := range problems {
		f.Add(uint8(i), string(gen.Shapes(p.Name)[0].Text(gen.Tiny, 1)))
	}
	f.Add(uint8(0), string(gen.Boards{Count: 30, Least: 0, Most: 13, Cells: 99}.Text(1)))
	f.Add(uint8(0), string(gen.Boards{Count: 1, Least: 200, Most: 200, Cells: 1e9}.Text(1)))
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		p := problems[int(which)%len(problems)]
		solve := func(r io.Reader) (string, error) {
			var out strings.Builder
			err := judge.NewSolver(p.New()).Solve(fastio.NewScanner(r), fastio.NewWriter(&out))
			return out.String(), err
		}
		whole, wholeErr := solve(strings.NewReader(text))
		split, splitErr := solve(iotest.OneByteReader(strings.NewReader(text)))
		explainErr := judge.NewSolver(p.New()).Explain(fastio.NewScanner(strings.NewReader(text)), fastio.NewWriter(io.Discard))
		if whole != split || (wholeErr == nil) != (splitErr == nil) || (wholeErr == nil) != (explainErr == nil) {
			t.Fatalf("%s: %q, %v at once; %q, %v by bytes; %v explained", p.Name, whole, wholeErr, split, splitErr, explainErr)
		}
	})
}
