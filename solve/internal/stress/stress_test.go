package stress

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve"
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

// trying compares a solution's answers as the command does.
func trying(solve func([]byte, int) ([]byte, error)) func(input, want []byte) (*Failure, error) {
	return func(input, want []byte) (*Failure, error) {
		got, err := solve(input, len(want))
		if err = cmp.Or(err, solution.Compare(got, want)); err != nil {
			return &Failure{Input: input, Got: got, Want: want, Cause: err}, nil
		}
		return nil, nil
	}
}

func newTest(solve func([]byte, int) ([]byte, error), seed uint64) *Test {
	return &Test{Try: trying(solve), Runs: 600, Seed: seed, ShrinkTime: time.Hour, Found: func(*Failure) {}, Progress: func(int, *Failure) {}}
}

func noAnswer([]byte) ([]byte, error) { return nil, nil }

func solveWith(p judge.Problem, b bug) func([]byte, int) ([]byte, error) {
	solver := judge.NewSolver(p.New())
	return func(input []byte, _ int) ([]byte, error) {
		var out bytes.Buffer
		tokens := strings.Fields(string(input))
		b(tokens)
		solver.Run(strings.NewReader(strings.Join(tokens, " ")), &out) // a refusal leaves a wrong answer
		return out.Bytes(), nil
	}
}

// skipIfLarge leaves a problem to the slow tests, if its inputs at the limits are
// large and a smaller problem has fields of the same kinds.
func skipIfLarge(t *testing.T, problem string) {
	large := []string{"cf768e", "cf731e", "cf705b", "cf603c", "cf549c", "cf594a"}
	if slices.Contains(large, problem) && !testutil.SlowTestsWanted() {
		t.Skip("has large inputs; set NIMSUM_SLOW_TESTS")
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
			skipIfLarge(t, c.problem)
			t.Parallel()
			p, _ := judge.Find(c.problem)
			failure, _ := newTest(solveWith(p, c.bug), 1).Find(t.Context(), p)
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
	g := newGenerator(p, 1)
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

func TestADroppedBitOfTheNimSumIsFoundWithAnySeed(t *testing.T) {
	// Each of these answers an input without one bit of the nim-sum.
	solutions := map[string]func(numbers []uint32, bit uint32) string{
		"poj1704": func(numbers []uint32, bit uint32) (answer string) {
			for boards := numbers[1:]; len(boards) > 0; boards = boards[1+boards[0]:] {
				sum, _ := new(solve.Staircase).Sum(boards[1:][:boards[0]])
				answer += map[bool]string{true: "Georgia will win ", false: "Bob will win "}[sum&^bit != 0]
			}
			return answer
		},
		"cf768e": func(numbers []uint32, bit uint32) string {
			return map[bool]string{true: "NO", false: "YES"}[solve.GameOfStonesSum(numbers[1:])&^bit != 0]
		},
	}
	for name, answer := range solutions {
		p, _ := judge.Find(name)
		for bit := range nearlyLost(name).Cases / 2 {
			test := newTest(func(input []byte, _ int) ([]byte, error) { return []byte(answer(numbersOf(input), 1<<bit)), nil }, uint64(bit))
			test.ShrinkTime = 0
			if failure, _ := test.Find(t.Context(), p); failure == nil || failure.Run > 90+2*bit+2 {
				t.Errorf("%s without bit %d: got %+v", name, bit, failure)
			}
		}
	}
}

func nearlyLost(problem string) gen.Shape {
	shapes := gen.Shapes(problem)
	return shapes[len(shapes)-1]
}

func partySum(piles []uint32) (sum uint32) {
	for _, pile := range piles {
		sum ^= pile - 1
	}
	return sum
}

func numbersOf(input []byte) (numbers []uint32) {
	for _, token := range strings.Fields(string(input)) {
		value, _ := strconv.ParseUint(token, 10, 32)
		numbers = append(numbers, uint32(value))
	}
	return numbers
}

func TestNearlyLostPositionsAreValidAndHaveTheirSums(t *testing.T) {
	for name, sumOf := range map[string]func(numbers []uint32) uint32{
		"poj1704":     func(n []uint32) uint32 { return solve.StaircaseSum(slices.Sorted(slices.Values(n[2:]))) },
		"great-party": func(n []uint32) uint32 { return partySum(n[2:][:n[0]]) + n[0]%2 },
		"cf768e":      func(n []uint32) uint32 { return solve.GameOfStonesSum(n[1:]) },
		"cf603c":      func(n []uint32) uint32 { return solve.LiegesSum(n[2:], int64(n[1])) },
		"cf317d":      func(n []uint32) uint32 { return solve.GameWithPowersSum(int64(n[0])) },
		"cf717d":      func(n []uint32) uint32 { return n[0] % 2 * n[1] },
	} {
		p, _ := judge.Find(name)
		g, shape := newGenerator(p, 1), nearlyLost(name)
		if shape.Cases < 4 {
			t.Errorf("%s has %d cases", name, shape.Cases)
		}
		for index := range shape.Cases {
			text := shape.Text(gen.Max, uint64(index))
			g.answer(text) // panics if it is not valid
			if got, want := sumOf(numbersOf(text)), uint32(index%2)<<(index/2); got != want {
				t.Errorf("%s: %.60q has the sum %d, want %d", name, text, got, want)
			}
		}
	}
}

func TestTheLastRunsReachEachLimit(t *testing.T) {
	longestWords := map[string]int{"cf455b": 100_000, "cf755b": 500, "cf794c": 300_000}
	for _, p := range judge.Problems() {
		t.Run(p.Name, func(t *testing.T) {
			skipIfLarge(t, p.Name)
			g, reached, limits := newGenerator(p, 7), map[string]int64{}, map[string]int64{}
			note := func(what string, value, limit int64) {
				reached[what], limits[what] = max(reached[what], value), max(limits[what], limit)
			}
			const runs = 50 // the default 600 differ only in having more of the shapes at the limits
			for run := runs - len(g.shapes) - 2; run < runs; run++ {
				text := g.text(run, runs)
				for word := range bytes.FieldsSeq(text) {
					if word[0] >= 'a' {
						note("word", int64(len(word)), int64(longestWords[p.Name]))
					}
				}
				eachField(g.parse(text), func(f *field) {
					if f.kind != number && f.kind != letters {
						note("count of "+f.name, int64(len(f.items)), f.maxItems)
					}
					if f.kind == number || f.kind == numbers || f.kind == pairs {
						note(f.name, slices.Max(slices.Concat(f.items...)), f.limits.High)
					}
				})
			}
			if !maps.Equal(reached, limits) {
				t.Errorf("%s: reached %v of %v", p.Name, reached, limits)
			}
		})
	}
}

func TestTheSeedChoosesTheInputs(t *testing.T) {
	p, _ := judge.Find("cf346a")
	inputs := func(seed uint64) (ours, anyProblem string) {
		test := newTest(func(input []byte, _ int) ([]byte, error) {
			ours += string(input)
			return solveWith(p, func([]string) {})(input, 0)
		}, seed)
		test.Runs = 6
		test.Find(t.Context(), p)
		test.Try = func(_, _ []byte) (*Failure, error) { return nil, nil }
		test.FindFor(t.Context(), UserProblem{
			Generate: func(seed, _ int) ([]byte, error) { anyProblem += fmt.Sprintln(seed); return fmt.Append(nil, seed), nil },
			Answer:   noAnswer,
			MaxSize:  1,
		})
		return ours, anyProblem
	}
	ours, anyProblem := inputs(1)
	if again, anyAgain := inputs(1); again != ours || anyAgain != anyProblem {
		t.Error("one seed gave two sets of inputs")
	}
	if other, anyOther := inputs(2); other == ours || anyOther == anyProblem {
		t.Error("two seeds gave the same inputs")
	}
}

func TestAWrongAnswerNeverShrinksIntoACrash(t *testing.T) {
	// It is right until an input is long. From then on, it crashes on short ones.
	newSolution := func(right func([]byte, int) ([]byte, error)) func([]byte, int) ([]byte, error) {
		hasFailed := false
		return func(input []byte, size int) ([]byte, error) {
			if len(input) > 30 {
				hasFailed = true
				return []byte("wrong"), nil
			}
			if hasFailed {
				return nil, &solution.Failure{Fault: solution.Crash}
			}
			return right(input, size)
		}
	}
	p, _ := judge.Find("cf705b")
	ours, _ := newTest(newSolution(solveWith(p, func([]string) {})), 1).Find(t.Context(), p)
	theirs, _ := newTest(newSolution(func([]byte, int) ([]byte, error) { return nil, nil }), 1).FindFor(t.Context(), UserProblem{
		Generate: func(seed, size int) ([]byte, error) { return bytes.Repeat([]byte{byte(seed)}, size), nil },
		Answer:   noAnswer,
		MaxSize:  100,
	})
	for _, failure := range []*Failure{ours, theirs} {
		if failure == nil || failure.Fault() != 0 || len(failure.Input) <= 30 {
			t.Errorf("got %+v", failure)
		}
	}
}

func TestSizesGrowFromOneToTheLimit(t *testing.T) {
	for _, runs := range []int{2, 5, 600} {
		var sizes []int
		for run := 1; run <= runs; run++ {
			sizes = append(sizes, sizeOfRun(run, runs, 40))
		}
		if sizes[0] != 1 || sizes[runs-1] != 40 || !slices.IsSorted(sizes) {
			t.Errorf("got %v", sizes)
		}
	}
}

// unseeded is a problem whose generator ignores its seed.
func unseeded(warn func(string)) UserProblem {
	return UserProblem{
		Generate: func(int, int) ([]byte, error) { return []byte("1"), nil },
		Answer:   noAnswer,
		MaxSize:  1,
		Warn:     warn,
	}
}

func TestOneRepeatedInputMayBeChanceButTwoGetAWarning(t *testing.T) {
	for runs, want := range map[int]int{2: 0, 3: 1} {
		test := newTest(func([]byte, int) ([]byte, error) { return nil, nil }, 1)
		test.Runs = runs
		warnings := 0
		test.FindFor(t.Context(), unseeded(func(string) { warnings++ }))
		if warnings != want {
			t.Errorf("%d equal inputs: got %d warnings, want %d", runs, warnings, want)
		}
	}
}

func TestAnErrorThatIsNotTheSolutionsFaultEndsTheTest(t *testing.T) {
	test, want := newTest(nil, 1), errors.New("no space")
	test.Try = func(_, _ []byte) (*Failure, error) { return nil, want }
	if failure, err := test.FindFor(t.Context(), unseeded(func(string) {})); failure != nil || err != want {
		t.Errorf("got %+v and %v, want %v", failure, err, want)
	}
}

func TestTheFirstFailureIsToldBeforeAShorterOneIsSought(t *testing.T) {
	generated, foundAfter := 0, 0
	generate := func(seed, size int) ([]byte, error) {
		generated++
		return bytes.Repeat([]byte("x"), size+(seed+4)%9), nil
	}
	test := newTest(func(input []byte, _ int) ([]byte, error) {
		if foundAfter == 0 && len(input) < 9 {
			return nil, nil
		}
		return []byte("wrong"), nil
	}, 1)
	test.Found = func(*Failure) { foundAfter = generated }
	smallest, _ := test.FindFor(t.Context(), UserProblem{Generate: generate, Answer: noAnswer, MaxSize: 1, Warn: func(message string) { t.Error(message) }})
	afterwards := generated - foundAfter
	again, _ := generate(smallest.Seed, smallest.Size)
	if foundAfter != smallest.Run || len(smallest.Input) != 1 || !bytes.Equal(again, smallest.Input) || afterwards >= shrinkTries/2 {
		t.Errorf("found after %d inputs, and then made %d; got %+v", foundAfter, afterwards, smallest)
	}
}

func TestAnEmptyRightAnswerCountsOnceTheReferenceHasSpoken(t *testing.T) {
	for speaksFrom, wantErr := range map[int]error{5: nil, 1000: ErrSilentReference} {
		problem, calls := unseeded(func(string) {}), 0
		problem.HasReference = true
		problem.Answer = func([]byte) ([]byte, error) {
			calls++
			return []byte(map[bool]string{true: "7", false: "\n"}[calls >= speaksFrom]), nil
		}
		failure, err := newTest(func([]byte, int) ([]byte, error) { return []byte("7"), nil }, 1).FindFor(t.Context(), problem)
		if err != wantErr || (failure != nil && failure.Run == 1) != (err == nil) {
			t.Errorf("from run %d: got %+v, %v", speaksFrom, failure, err)
		}
	}
}

func TestASeriesIsKnownByItsGameAndNotByItsName(t *testing.T) {
	p, _ := judge.Find("poj1704")
	p.Name = "another"
	const text = "2\n1\n5\n2\n3 4\n"
	f := newFormat(p)
	in := f.parse([]byte(text))
	if got := f.render(in, false); len(in) != 2 || string(got) != text {
		t.Errorf("got %d positions, written as %q", len(in), got)
	}
}
