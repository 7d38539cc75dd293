package bench

import (
	"bytes"
	"io"
	"testing"

	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

// BenchmarkProblem is each problem at its statement's limits, beside its
// textbook solution.
func BenchmarkProblem(b *testing.B) {
	for _, p := range judge.Problems() {
		for _, shape := range gen.Shapes(p.Name) {
			b.Run("problem="+p.Name+"/shape="+shape.Name, func(b *testing.B) {
				race(b, func() []byte { return shape.Text(gen.Max, 1) },
					impl[program]{"naive", naive(p.Name)},
					impl[program]{"nimsum", nimsum(p.Name)})
			})
		}
	}
}

func TestProblemsAgreeWithTextbook(t *testing.T) {
	for _, p := range judge.Problems() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			ours := nimsum(p.Name)
			for _, shape := range gen.Shapes(p.Name) {
				for size, seeds := range map[gen.Size]uint64{gen.Tiny: 200, gen.Max: 2} {
					for seed := range seeds {
						input := shape.Text(size, seed)
						if got, want := output(ours, input), output(naive(p.Name), input); !sameAnswer(got, want) {
							t.Fatalf("%s, size %d, seed %d: got %.80q, want %.80q", shape.Name, size, seed, got, want)
						}
					}
				}
			}
		})
	}
}

func TestProblemsTakeTenTimesTheirLimits(t *testing.T) {
	// The textbook takes too long on these. Their methods do not change with size.
	tooSlow := map[string]bool{"great-party": true, "cf717d": true, "cf786a": true}
	for _, p := range judge.Problems() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			input := gen.Shapes(p.Name)[0].Text(gen.Tenfold, 1)
			got := output(nimsum(p.Name), input)
			if len(got) == 0 || !tooSlow[p.Name] && !sameAnswer(got, output(naive(p.Name), input)) {
				t.Errorf("got %.80q", got)
			}
		})
	}
}

func TestProblemsAllocateNothingOnceWarm(t *testing.T) {
	for _, p := range judge.Problems() {
		for _, shape := range gen.Shapes(p.Name) {
			input, ours, r := shape.Text(gen.Max, 1), nimsum(p.Name), new(bytes.Reader)
			if allocs := testing.AllocsPerRun(2, func() { r.Reset(input); ours(r, io.Discard) }); allocs != 0 {
				t.Errorf("%s, %s: %v allocations", p.Name, shape.Name, allocs)
			}
		}
	}
}
