package stress

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

// A bug changes the tokens of an input, as a wrong solution misreads them.
type bug func(tokens []string)

// values changes each number from a token on.
func values(from int, change func(v int64) int64) bug {
	return func(tokens []string) {
		for i := from; i < len(tokens); i++ {
			v, _ := strconv.ParseInt(tokens[i], 10, 64)
			tokens[i] = fmt.Sprint(change(v))
		}
	}
}

func above(limit, by int64) func(int64) int64 {
	return func(v int64) int64 {
		if v > limit {
			return v + by
		}
		return v
	}
}

// past has an array that is too short, in which late tokens read as value.
func past(limit int, value string) bug {
	return func(tokens []string) {
		for i := limit; i < len(tokens); i++ {
			tokens[i] = value
		}
	}
}

var planted = []struct {
	problem string
	bug     bug
	least   int // tokens in a failing input
}{
	{"poj1704", values(2, above(9999, -1)), 4},
	{"great-party", func(t []string) { values(2, func(v int64) int64 { return (v-1)%(1<<17) + 1 })(t) }, 6},
	{"cf794c", func(t []string) { t[0] = strings.ReplaceAll(t[0], "z", "y") }, 2},
	{"cf786a", values(2, func(v int64) int64 { return (v-1)%4096 + 1 }), 5},
	{"cf768e", past(301, "1"), 302},
	{"cf755b", func(t []string) {
		for i, word := range t {
			t[i] = word[:min(len(word), 100)]
		}
	}, 4},
	{"cf731e", past(1001, "0"), 1002},
	{"cf717d", func(t []string) { values(0, func(v int64) int64 { return (v-1)%65536 + 1 })(t[:1]) }, 4},
	{"cf705b", values(1, above(1<<29, -1)), 2},
	{"cf630r", values(0, func(v int64) int64 { return int64(float64(v)) }), 1},
	{"cf603c", values(2, func(v int64) int64 { return min(v, 64+v%2) }), 3},
	{"cf533c", values(0, func(v int64) int64 { return min(v, 99_999) }), 4},
	{"cf549c", past(52, "2"), 53},
	{"cf346a", values(1, func(v int64) int64 { return int64(float32(v)) }), 3},
	{"cf455b", past(22, "a"), 23},
	{"cf594a", values(1, func(v int64) int64 { return max(v, 1) }), 3},
	{"cf317d", values(0, func(v int64) int64 { return min(v, 1<<29-1) }), 1},
}

func solveWith(p judge.Problem, b bug) func([]byte) ([]byte, error) {
	solver := judge.NewSolver(p.New())
	return func(input []byte) ([]byte, error) {
		var out bytes.Buffer
		tokens := strings.Fields(string(input))
		b(tokens)
		solver.Run(strings.NewReader(strings.Join(tokens, " ")), &out) // a refusal leaves a wrong answer
		return out.Bytes(), nil
	}
}

func TestPlantedBugsAreFoundAndShrunk(t *testing.T) {
	if testing.Short() {
		t.Skip("runs each problem up to its limits")
	}
	if len(planted) != len(judge.Problems()) {
		t.Error("some problem has no planted bug")
	}
	for _, c := range planted {
		t.Run(c.problem, func(t *testing.T) {
			t.Parallel()
			p, _ := judge.Find(c.problem)
			test := Test{Problem: p, Solve: solveWith(p, c.bug), Runs: 600, Seed: 1, ShrinkTime: time.Hour, Progress: func(int, *Failure) {}}
			failure := test.Find(t.Context())
			if failure == nil {
				t.Fatal("not found")
			}
			t.Logf("run %d: %.80q", failure.Run, failure.Input)
			if tokens := len(bytes.Fields(failure.Input)); tokens < c.least || tokens > c.least+3 {
				t.Errorf("got %d tokens, and the least is %d", tokens, c.least)
			}
		})
	}
}

// The lines must be the judge's too, as a solution may read a line at a time.
func TestFormatKeepsTextAsItIs(t *testing.T) {
	for _, p := range judge.Problems() {
		f := newFormat(p)
		for _, shape := range gen.Shapes(p.Name) {
			for seed := range uint64(10) {
				if text := shape.Text(gen.Tiny, seed); !bytes.Equal(f.render(f.parse(text), false), text) {
					t.Fatalf("%s: %q became %q", p.Name, text, f.render(f.parse(text), false))
				}
			}
		}
	}
}

func TestLengthAndValuesVaryApart(t *testing.T) {
	p, _ := judge.Find("cf346a")
	g := generator{newFormat(p), rand.New(rand.NewPCG(1, 0)), gen.Shapes(p.Name), map[int]input{}}
	seen := map[string]bool{}
	for run := range 600 {
		values := slices.Concat(g.parse(g.text(run, 600))[0][0].items...)
		seen[fmt.Sprint("long ", len(values) > 20, ", large ", slices.Max(values) > 1e5)] = true
		seen[fmt.Sprint("both ends ", slices.Min(values) == 1 && slices.Max(values) == 1e9)] = true
	}
	if len(seen) != 6 {
		t.Errorf("saw only %v", seen)
	}
}
