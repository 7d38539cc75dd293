package jsonl

import (
	"encoding/json"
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

// layouts gives the judges' formats: # is the count of the next list that has
// none yet, key[] is that list, and key alone is one value. After | come the
// judge's words for a win of the first player and of the second.
var layouts = map[string]string{
	"poj1704":     "# positions[] | Georgia Bob",
	"great-party": "# # piles[] queries[] |",
	"cf794c":      "first second |",
	"cf786a":      "n # first[] # second[] |",
	"cf768e":      "# piles[] | NO YES",
	"cf755b":      "# # first[] second[] | YES NO",
	"cf731e":      "# numbers[] |",
	"cf717d":      "n # probabilities[] |",
	"cf705b":      "# heaps[] | 1 2",
	"cf630r":      "n | 1 2",
	"cf603c":      "# k piles[] | Kevin Nicky",
	"cf533c":      "xp yp xv yv | Polycarp Vasiliy",
	"cf549c":      "# k numbers[] | Stannis Daenerys",
	"cf346a":      "# numbers[] | Alice Bob",
	"cf455b":      "# k words[] | First Second",
	"cf594a":      "# points[] |",
	"cf317d":      "n | Vasya Petya",
}

func generate(problem string, seed int) string {
	shapes, size := gen.Shapes(problem), gen.Tiny
	if seed == 0 && testutil.SlowTestsWanted() {
		size = gen.Max
	}
	return string(shapes[seed%len(shapes)].Text(size, uint64(seed)))
}

// toJSON turns a judge's input into a line for each case.
func toJSON(problem, text string) (lines []string) {
	tokens := strings.Fields(text)
	next := func() (token string) {
		if token, tokens = tokens[0], tokens[1:]; token[0] >= 'a' {
			return strconv.Quote(token)
		}
		return token
	}
	if problem == "poj1704" {
		next()
	}
	for layout, _, _ := strings.Cut(layouts[problem], "|"); len(tokens) > 0; {
		line, counts := `{"problem":"`+problem+`"`, []int{}
		for _, step := range strings.Fields(layout) {
			key, isList := strings.CutSuffix(step, "[]")
			if step == "#" {
				count, _ := strconv.Atoi(next())
				counts = append(counts, count)
				continue
			} else if !isList {
				line += `,"` + key + `":` + next()
				continue
			}
			items := make([]string, counts[0]+strings.Count(key, "probabilities"))
			for i := range items {
				if items[i] = next(); key == "queries" {
					items[i] = "[" + items[i] + "," + next() + "]"
				}
			}
			line, counts = line+`,"`+key+`":[`+strings.Join(items, ",")+"]", counts[1:]
		}
		lines = append(lines, line+"}")
	}
	return lines
}

// toJudge turns a reply into the words of the judge's output.
func toJudge(t *testing.T, problem, line string) (words []string) {
	var reply struct {
		Winner, Name            string
		Winners                 []string
		Score, Distance, Chance json.Number
		Counts                  []json.Number
		First, Second           struct{ Outcomes []string }
	}
	if err := json.Unmarshal([]byte(line), &reply); err != nil {
		t.Fatal(err)
	}
	_, verdicts, _ := strings.Cut(layouts[problem], "|")
	if reply.Winners == nil && verdicts != "" {
		reply.Winners = []string{reply.Winner}
	}
	for _, winner := range reply.Winners {
		words = append(words, strings.Fields(verdicts)[slices.Index([]string{"first", "second"}, winner)])
	}
	rest := fmt.Sprint(reply.Name, " ", reply.Score, reply.Distance, reply.Chance, reply.Counts, reply.First.Outcomes, reply.Second.Outcomes)
	return append(words, strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune(" []", r) })...)
}

func TestAgreesWithTheJudgeFormat(t *testing.T) {
	for _, p := range judge.Problems() {
		solver, text := new(Solver), judge.NewSolver(p.New())
		for seed := range 100 {
			input := generate(p.Name, seed)
			var replies, want strings.Builder
			if err := text.Solve(fastio.NewScanner(strings.NewReader(input)), fastio.NewWriter(&want)); err != nil {
				t.Fatal(err)
			}
			if err := solver.Solve(strings.NewReader(strings.Join(toJSON(p.Name, input), "\n")), fastio.NewWriter(&replies)); err != nil {
				t.Fatalf("%s, seed %d: %.200s", p.Name, seed, &replies)
			}
			var got []string
			for line := range strings.Lines(replies.String()) {
				got = append(got, toJudge(t, p.Name, line)...)
			}
			if !slices.Equal(got, strings.Fields(strings.ReplaceAll(want.String(), " will win", ""))) {
				t.Fatalf("%s, seed %d: got %.200s, want %.200s", p.Name, seed, &replies, &want)
			}
		}
	}
}

func TestAllocatesNothingOnceWarm(t *testing.T) {
	for _, p := range judge.Problems() {
		lines := []string{good, `{"id":["a"],"problem":"cf630r","n":1}`}
		lines = append(lines, lineOfSize(p.Name, 2*smallLine))
		for seed := range 20 {
			lines = append(lines, toJSON(p.Name, generate(p.Name, seed))...)
		}
		input, r := strings.Join(lines, "\n"), new(strings.Reader)
		solver, out := new(Solver), fastio.NewWriter(io.Discard)
		solve := func() {
			if r.Reset(input); solver.Solve(r, out) != nil {
				t.Fatal("a bad line")
			}
		}
		solve() // fastjson needs a second run to settle
		if allocs := testutil.FewestAllocs(4, solve); allocs != 0 {
			t.Errorf("%s: %v allocations", p.Name, allocs)
		}
	}
}
