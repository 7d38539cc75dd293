package textbook

import (
	"bytes"
	"io"
	"testing"

	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

func output(t *testing.T, solver *judge.Solver, input []byte) []byte {
	var out bytes.Buffer
	if err := solver.Run(bytes.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func textbookOutput(p judge.Problem, input []byte) []byte {
	var out bytes.Buffer
	Solve(p.Name, bytes.NewReader(input), &out)
	return out.Bytes()
}

// The textbook is slow on these at their limits, and too slow beyond.
var tooSlow = map[string]bool{"great-party": true, "cf717d": true, "cf786a": true}

func TestProblemsAgreeWithTextbook(t *testing.T) {
	for _, p := range judge.Problems() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			ours := judge.NewSolver(p.New())
			seedsOfSize := map[gen.Size]uint64{gen.Tiny: 200, gen.Max: 2}
			if !testutil.SlowTestsWanted() {
				seedsOfSize = map[gen.Size]uint64{gen.Tiny: 50, gen.Max: 1}
				if tooSlow[p.Name] {
					delete(seedsOfSize, gen.Max)
				}
			}
			for _, shape := range gen.Shapes(p.Name) {
				for size, seeds := range seedsOfSize {
					for seed := range seeds {
						input := shape.Text(size, seed)
						if got, want := output(t, ours, input), textbookOutput(p, input); solution.Compare(got, want) != nil {
							t.Fatalf("%s, size %d, seed %d: got %.80q, want %.80q", shape.Name, size, seed, got, want)
						}
					}
				}
			}
		})
	}
}

func TestProblemsTakeTenTimesTheirLimits(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("makes inputs of many megabytes; set NIMSUM_SLOW_TESTS")
	}
	for _, p := range judge.Problems() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			input := gen.Shapes(p.Name)[0].Text(gen.Tenfold, 1)
			got := output(t, judge.NewSolver(p.New()), input)
			if len(got) == 0 || !tooSlow[p.Name] && solution.Compare(got, textbookOutput(p, input)) != nil {
				t.Errorf("got %.80q", got)
			}
		})
	}
}

func TestProblemsAllocateNothingOnceWarm(t *testing.T) {
	for _, p := range judge.Problems() {
		for _, shape := range gen.Shapes(p.Name) {
			input, ours, r := shape.Text(gen.Max, 1), judge.NewSolver(p.New()), new(bytes.Reader)
			if allocs := testutil.FewestAllocs(4, func() { r.Reset(input); ours.Run(r, io.Discard) }); allocs != 0 {
				t.Errorf("%s, %s: %v allocations", p.Name, shape.Name, allocs)
			}
		}
	}
}
