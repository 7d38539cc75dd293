package judge_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

func solverOf(problem string) *judge.Solver {
	p, _ := judge.Find(problem)
	return judge.NewSolver(p.New())
}

func TestBrokenRules(t *testing.T) {
	for _, c := range [][3]string{
		{"great-party", "2 2\n1 2\n1 2\n2 1", "line 4: queries[2] runs backwards, from 2 to 1"},
		{"great-party", "2 2\n1 2\n1 2\n1 3\n", "line 4: queries[2][2] is 3, outside range 1 to 2"},
		{"great-party", "2000001 1", "line 1: n is 2000001, outside range 1 to 2000000"},
		{"cf794c", "ab\nabc", "line 2: the words must be equally long, but have 2 and 3 letters"},
		{"cf794c", "abcdefgHij\nx", `line 1: first is "abcdefgHij", which has "H", not a letter from a to z`},
		{"cf794c", "a\né", `line 2: second is "é", which has "é", not a letter from a to z`},
		{"cf786a", "3\n1 3\n1 1", "line 2: first[1] is 3, outside range 1 to 2"},
		{"cf786a", "3\n1 1\n2 2 2", `line 3: the list "second" that ends here holds 2 twice`},
		{"cf786a", "200001", "line 1: n is 200001, outside range 2 to 200000"},
		{"cf768e", "3\n1\n2\n0\n", "line 4: piles[3] is 0, outside range 1 to 4294967295"},
		{"cf755b", "1 2\na\na\na", `line 4: one of the lists that end here holds "a" twice`},
		{"cf455b", "3 1\na\nb\nC\n", `line 4: words[3] is "C", which has "C", not a letter from a to z`},
		{"cf455b", "3 1\na\nB\nc\n", `line 3: words[2] is "B", which has "B", not a letter from a to z`},
		{"cf630r", "\n\x007", `line 2: n is "\x007", not a whole number; if the input is UTF-16 without a byte order mark, save it as UTF-8`},
		{"cf630r", "\n\n\x007", `line 3: n is "\x007", not a whole number`},
		{"cf731e", "2\n1 -10000000001", "line 2: numbers[2] is -10000000001, outside range -10000000000 to 10000000000"},
		{"cf717d", "2 1\n0.5 0.4", "line 2: the probabilities sum to 0.900000, not 1"},
		{"cf717d", "2 1\n0,5 0,5", `line 2: probabilities[1] is "0,5", not a number from 0 to 1 with at most six decimals`},
		{"cf717d", "2 1\n1 0.0000001", `line 2: probabilities[2] is "0.0000001", not a number from 0 to 1 with at most six decimals`},
		{"cf717d", "2 1\nNaN 1", `line 2: probabilities[1] is "NaN", not a number from 0 to 1 with at most six decimals`},
		{"cf630r", "9223372036854775808", "line 1: n is 9223372036854775808, outside range 1 to 2^63-1"},
		{"cf533c", "1 2 1 2", "line 1: both pawns are on (1, 2)"},
		{"cf533c", "1 2 0 0", "line 1: a pawn is already on (0, 0)"},
		{"cf549c", "2 3\n1 1", "line 1: k is 3, outside range 1 to 2"},
		{"cf346a", "3\n5 7 5", `line 2: the list "numbers" that ends here holds 5 twice`},
		{"cf594a", "3\n1 2 3", "line 1: n is 3, but must be even"},
		{"cf594a", "2\n0 0", `line 2: the list "points" that ends here holds 0 twice`},
		{"cf317d", "17179869184", "line 1: n is 17179869184, outside range 1 to 17179869183"},
	} {
		if got, err := answer(solverOf(c[0]), c[1]); got != "" || err == nil || err.Error() != c[2] {
			t.Errorf("%s on %q: got %q, %v; want %s", c[0], c[1], got, err, c[2])
		}
	}
}

func TestStatementLimitsBindOnlyIfStrict(t *testing.T) {
	if testing.Short() {
		t.Skip("makes a large input for each problem")
	}
	// These have inputs of a megabyte or more.
	large := map[string]bool{
		"great-party": true, "cf794c": true, "cf768e": true, "cf755b": true, "cf731e": true,
		"cf705b": true, "cf603c": true, "cf549c": true, "cf455b": true, "cf594a": true,
	}
	for _, p := range judge.Problems() {
		if large[p.Name] && !testutil.FullSizes() {
			continue
		}
		input, solver := string(gen.Shapes(p.Name)[0].Text(gen.Tenfold, 1)), judge.NewSolver(p.New())
		solver.Strict = true
		if _, err := answer(solver, input); err == nil || !strings.Contains(err.Error(), "the statement's range") {
			t.Errorf("%s at ten times its limits: got %v", p.Name, err)
		}
	}
}

func TestWhatOnlyStrictRefuses(t *testing.T) {
	half := strings.Repeat("a", 50_000)
	for _, c := range []struct {
		problem, input string
		refused        bool
	}{
		{"cf455b", "2 1 " + half + " " + half, false},
		{"cf455b", "2 1 " + half + " " + half + "a", true},
		{"cf717d", "1 1 0.25 0.75", false},
		{"cf717d", "1 1 25e-2 0.75", true},
		{"cf717d", "1 1 +0.25 0.75", true},
	} {
		for _, strict := range []bool{false, true} {
			solver := solverOf(c.problem)
			solver.Strict = strict
			if _, err := answer(solver, c.input); (err != nil) != (strict && c.refused) {
				t.Errorf("%s on %.20q of %d bytes, strict %t: got %v", c.problem, c.input, len(c.input), strict, err)
			}
		}
	}
}

var oneLineWithPlace = regexp.MustCompile(`^(line|case) \d+: .+$`)

func TestEveryTokenIsChecked(t *testing.T) {
	for _, p := range judge.Problems() {
		example, want := testutil.ExampleIn(p.Help())
		tokens, solver := strings.Fields(example), judge.NewSolver(p.New())
		for i := range tokens {
			before, after := strings.Join(tokens[:i], " "), strings.Join(tokens[i+1:], " ")
			for _, input := range []string{before, before + " ? " + after, before + " 99999999999999999999 " + after} {
				if got, err := answer(solver, input); err == nil || !oneLineWithPlace.MatchString(err.Error()) || !strings.HasPrefix(want, got) {
					t.Errorf("%s on %q: got %q, %v", p.Name, input, got, err)
				}
			}
		}
		if got, err := answer(solver, example+"7"); got != want || err == nil || !strings.Contains(err.Error(), "left over") {
			t.Errorf("%s with input left over: got %q, %v", p.Name, got, err)
		}
	}
}

// Whether a field takes 0 or refuses it, the result and the message are the same.
func TestMinusZeroIsZero(t *testing.T) {
	for _, p := range judge.Problems() {
		example, _ := testutil.ExampleIn(p.Help())
		tokens := strings.Fields(example)
		for i, token := range tokens {
			if strings.Trim(token, "-0123456789") != "" {
				continue
			}
			for _, strict := range []bool{false, true} {
				solver := judge.NewSolver(p.New())
				solver.Strict = strict
				result := func(zero string) string {
					changed := slices.Clone(tokens)
					changed[i] = zero
					return fmt.Sprint(answer(solver, strings.Join(changed, " ")))
				}
				if got, want := result("-0"), result("0"); got != want {
					t.Errorf("%s, token %d: -0 gives %q, but 0 gives %q", p.Name, i, got, want)
				}
			}
		}
	}
	if got, err := answer(solverOf("poj1704"), "1 -0"); got != lost || err != nil {
		t.Errorf("an empty board gives %q, %v", got, err)
	}
}

func TestDeclaredCountsTakeNoMemory(t *testing.T) {
	for problem, input := range map[string]string{
		"great-party": "2000000 2000000 1", "cf786a": "200000 199999 1", "cf755b": "9999999 9999999 a", "cf731e": "99999999 1",
		"cf717d": "1 1000000 0", "cf455b": "9999999 1 a", "cf594a": "99999998 1",
	} {
		var err error
		if used, ok := testutil.AllocatesWithin(4<<20, func() { _, err = answer(solverOf(problem), input) }); err == nil || !ok {
			t.Errorf("%s on %q: %v, after allocating %d bytes", problem, input, err, used)
		}
	}
}

func FuzzProblems(f *testing.F) {
	problems := judge.Problems()
	var kept []*judge.Solver
	for i, p := range problems {
		example, _ := testutil.ExampleIn(p.Help())
		f.Add(uint8(i), example)
		kept = append(kept, judge.NewSolver(p.New()))
	}
	f.Fuzz(func(t *testing.T, i uint8, input string) {
		i %= uint8(len(problems))
		want, wantErr := answer(judge.NewSolver(problems[i].New()), input)
		got, err := answer(kept[i], input)
		if got != want || (err == nil) != (wantErr == nil) || err != nil && !oneLineWithPlace.MatchString(err.Error()) {
			t.Errorf("%s: a used solver gives %q, %v; a new one %q, %v", problems[i].Name, got, err, want, wantErr)
		}
	})
}

func TestMemoryFollowsTheNumbersThatArrive(t *testing.T) {
	sizes := []int{1_100_000}
	if testutil.FullSizes() {
		sizes = append(sizes, 3_200_000, 10_000_000)
	}
	for _, given := range sizes {
		for problem, itemSize := range map[string]int{"cf731e": 8, "cf768e": 4} {
			input := "100000000" + strings.Repeat(" 1", given)
			var err error
			used, ok := testutil.AllocatesWithin(uint64(6*itemSize*given+8<<20), func() { _, err = answer(solverOf(problem), input) })
			if err == nil || !ok {
				t.Errorf("%s, given %d of 10^8 numbers: %v, after allocating %d MB", problem, given, err, used>>20)
			}
		}
	}
}
