package gen_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

// words counts the words of the strict answers to the inputs for some seeds.
func words(t *testing.T, p judge.Problem, size gen.Size, seeds uint64) map[string]int {
	counts, solver := map[string]int{}, judge.NewSolver(p.New())
	solver.Strict = true
	shapes := gen.Shapes(p.Name)
	for seed := range seeds {
		shape := shapes[seed%uint64(len(shapes))]
		var out strings.Builder
		if err := solver.Solve(fastio.NewScanner(bytes.NewReader(shape.Text(size, seed))), fastio.NewWriter(&out)); err != nil {
			t.Fatalf("%s, %s, size %d, seed %d: %v", p.Name, shape.Name, size, seed, err)
		}
		for word := range strings.FieldsSeq(out.String()) {
			counts[word]++
		}
	}
	return counts
}

func TestInputsAreValidAndHaveEveryOutcome(t *testing.T) {
	outcomes := map[string]string{
		"poj1704": "Georgia Bob", "cf786a": "Win Lose Loop", "cf768e": "YES NO", "cf755b": "YES NO", "cf705b": "1 2",
		"cf630r": "1 2", "cf603c": "Kevin Nicky", "cf533c": "Polycarp Vasiliy", "cf549c": "Stannis Daenerys",
		"cf346a": "Alice Bob", "cf455b": "First Second", "cf317d": "Vasya Petya",
	}
	seedsOfSize := map[gen.Size]uint64{gen.Tiny: 300}
	if testutil.SlowTestsWanted() {
		seedsOfSize[gen.Max] = 12
	}
	for _, p := range judge.Problems() {
		for size, seeds := range seedsOfSize {
			counts := words(t, p, size, seeds)
			for outcome := range strings.FieldsSeq(outcomes[p.Name]) {
				if counts[outcome] <= int(seeds/5) {
					t.Errorf("%s, size %d: %s comes up %d times in %d inputs", p.Name, size, outcome, counts[outcome], seeds)
				}
			}
		}
	}
}

func TestTheLargestInputOfEachShapeIsValid(t *testing.T) {
	for _, p := range judge.Problems() {
		if len(words(t, p, gen.Max, uint64(len(gen.Shapes(p.Name))))) == 0 {
			t.Errorf("%s has no answer", p.Name)
		}
	}
}

// People keep seeds that broke their solutions, so a seed's input must not
// depend on the machine or change by accident.
func TestSeedsAreStable(t *testing.T) {
	hash, later := sha256.New(), sha256.New()
	for _, p := range judge.Problems() {
		for _, shape := range gen.Shapes(p.Name) {
			to := hash
			if slices.Contains([]string{"nearly-lost", "every", "one-word"}, shape.Name) {
				to = later
			}
			to.Write(shape.Text(gen.Tiny, 1))
			to.Write(shape.Text(gen.Max, 1))
		}
	}
	if got, want := fmt.Sprintf("%.8x %.8x", hash.Sum(nil), later.Sum(nil)), "7197043c199b9792 c330d01dcb88ca6f"; got != want {
		t.Errorf("the inputs hash to %s, want %s", got, want)
	}
}

func TestShapesTakesANameInAnyCase(t *testing.T) {
	if upper, unknown := gen.Shapes("POJ1704"), gen.Shapes("poj"); len(upper) != 3 || len(unknown) != 0 {
		t.Errorf("got %d and %d shapes, want 3 and 0", len(upper), len(unknown))
	}
}

func TestBoardsAreSortedOnlyIfAsked(t *testing.T) {
	for _, sorted := range []bool{false, true} {
		text := gen.Boards{Count: 1, Least: 50, Most: 50, Cells: 999, Sorted: sorted}.Text(1)
		var cells []int
		for _, token := range strings.Fields(string(text))[2:] {
			cell, _ := strconv.Atoi(token)
			cells = append(cells, cell)
		}
		if slices.IsSorted(cells) != sorted {
			t.Errorf("with Sorted %t: got %v", sorted, cells)
		}
	}
}

func TestBoardsThatDescribeNoInputPanic(t *testing.T) {
	for _, boards := range []gen.Boards{
		{Count: -1},
		{Count: 1, Least: -1},
		{Count: 1, Least: 2, Most: 1, Cells: 9},
		{Count: 1, Least: 5, Most: 5, Cells: 3},
	} {
		func() {
			defer func() {
				if message, _ := recover().(string); !strings.Contains(message, "Least ≤ Most ≤ Cells") {
					t.Errorf("%+v: got %q", boards, message)
				}
			}()
			boards.Text(1)
		}()
	}
}
