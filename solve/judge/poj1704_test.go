package judge_test

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

func answer(solver *judge.Solver, input string) (string, error) {
	var out strings.Builder
	err := solver.Solve(fastio.NewScanner(strings.NewReader(input)), fastio.NewWriter(&out))
	return out.String(), err
}

// plainPOJ1704 answers the boards before the first fault, and reports whether
// there was none.
func plainPOJ1704(input string) (output string, ok bool) {
	tokens, ok := strings.Fields(input), true
	next := func(low, high int64) int64 {
		if ok = ok && len(tokens) > 0; !ok {
			return 0
		}
		v, err := strconv.ParseInt(tokens[0], 10, 64)
		tokens, ok = tokens[1:], err == nil && low <= v && v <= high
		return v
	}
	var out strings.Builder
	for boards := next(0, 1<<63-1); boards > 0 && ok; boards-- {
		cells := []int64{0}
		for n := next(0, 1e8); n > 0 && ok; n-- {
			cells = append(cells, next(1, 1<<32-1))
		}
		slices.Sort(cells)
		if !ok || len(slices.Compact(slices.Clone(cells))) < len(cells) {
			return out.String(), false
		}
		var sum int64
		for i := len(cells) - 1; i > 0; i -= 2 {
			sum ^= cells[i] - cells[i-1] - 1
		}
		out.WriteString(map[bool]string{true: "Georgia will win\n", false: "Bob will win\n"}[sum != 0])
	}
	return out.String(), ok && len(tokens) == 0
}

func longInputs() []gen.Boards {
	scale := 1
	if testutil.FullSizes() {
		scale = 5
	}
	return []gen.Boards{
		{Count: 30_000 * scale, Least: 0, Most: 10, Cells: 10_000},
		{Count: 600 * scale, Least: 1, Most: 500, Cells: 1 << 31},
		{Count: 4, Least: 30_000 * scale, Most: 40_000 * scale, Cells: 1e9, Clustered: true},
	}
}

func TestLongInputsKeepTheOrderOfAnswersAndErrors(t *testing.T) {
	solver := judge.NewSolver(new(judge.POJ1704))
	for _, boards := range longInputs() {
		text := string(boards.Text(1))
		inputs := []string{text, text + "1", text[:len(text)*4/5]}
		for i, fault := range []string{" 0 ", " x ", " 0 ", " 999999999 "} {
			at := len(text) * (4 + i) / 8
			inputs = append(inputs, text[:at]+fault+text[at:at+len(text)/9]+" y "+text[at:])
		}
		counts := allCounts
		if !testutil.FullSizes() {
			inputs, counts = []string{text, inputs[3]}, []int{3}
		}
		for i, input := range inputs {
			want, ok := plainPOJ1704(input)
			place := fmt.Sprintf("case %d:", strings.Count(want, "\n")+1)
			got, err := answer(solver, input)
			if got != want || ok != (err == nil) || input != text && input != text+"1" && !strings.Contains(err.Error(), place) {
				t.Errorf("%+v, input %d: %d bytes and %v; want %d bytes, ok = %t", boards, i, len(got), err, len(want), ok)
			}
			checkWorkers(t, input, solvers(0, counts...))
		}
	}
}

// rerun returns a function that solves text again with the same buffers.
func rerun(t *testing.T, game judge.Game, text []byte) func() {
	solver, r, in, out := judge.NewSolver(game), new(bytes.Reader), new(fastio.Scanner), fastio.NewWriter(io.Discard)
	return func() {
		r.Reset(text)
		in.Reset(r)
		if err := solver.Solve(in, out); err != nil {
			t.Fatal(err)
		}
	}
}

func TestPOJ1704AllocatesNothingOnceWarm(t *testing.T) {
	for _, boards := range longInputs() {
		if allocs := testutil.FewestAllocs(4, rerun(t, new(judge.POJ1704), boards.Text(1))); allocs != 0 {
			t.Errorf("%+v: %v allocations", boards, allocs)
		}
	}
}

func TestAllocationsDoNotDependOnTheNumberOfCases(t *testing.T) {
	allocs := func(count int) uint64 {
		text := gen.Boards{Count: count, Least: 1, Most: 20, Cells: 10_000}.Text(1)
		return testutil.FewestAllocs(4, func() { rerun(t, new(judge.POJ1704), text)() })
	}
	count := 30_000
	if testutil.FullSizes() {
		count = 500_000
	}
	if few, many := allocs(100), allocs(count); few != many {
		t.Errorf("%v allocations for 100 boards, %v for %d", few, many, count)
	}
}

func FuzzPOJ1704(f *testing.F) {
	f.Add("2 2 4 3\n3 7 2 4")
	f.Add(string(gen.Boards{Count: 9, Least: 0, Most: 30, Cells: 99}.Text(1)))
	solver := judge.NewSolver(new(judge.POJ1704))
	f.Fuzz(func(t *testing.T, input string) {
		got, err := answer(solver, input)
		if strings.ContainsFunc(input, func(r rune) bool { return r > '~' || r == '\v' || r == '\f' || r == 0x1a }) {
			return // the plain solver has other rules for these
		}
		if want, ok := plainPOJ1704(input); got != want || ok != (err == nil) {
			t.Errorf("got %q, %v; want %q, ok = %t", got, err, want, ok)
		}
	})
}
