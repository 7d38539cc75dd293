package pattern_test

import (
	"errors"
	"fmt"
	"go/format"
	"math"
	"math/bits"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/grundy"
	"github.com/nimsum/nimsum/solve/internal/octal"
	"github.com/nimsum/nimsum/solve/internal/pattern"
)

const fitted, predicted = 400, 100_000

func find(values []int64, from int64) *pattern.Rule {
	return pattern.Find(pattern.Table{From: pattern.Position{A: from}, Values: values})
}

func byMoves(moves func(heap int, leave func(...int))) func(n int) []int64 {
	return func(n int) []int64 { return pattern.TableOf(grundy.Table(n-1, moves)).Values }
}

// byCode tabulates the first n heaps in full, with no use of any period.
func byCode(code string) func(n int) []int64 {
	return func(n int) []int64 {
		game, _ := octal.Parse(code)
		values, _ := game.Values(n-1, nil)
		return pattern.TableOf(values).Values
	}
}

// byRange is for games in which a heap can be cut down to any size from least(heap) to most(heap),
// both of which only grow. It keeps the count of each value in that window.
func byRange(least, most func(heap int) int) func(n int) []int64 {
	return func(n int) []int64 {
		values, counts, from, to, mex := make([]int64, n), make([]int, n+1), 0, 0, int64(0)
		for heap := range values {
			for ; to <= min(most(heap), heap-1); to++ {
				counts[values[to]]++
			}
			for ; from < min(least(heap), to); from++ {
				counts[values[from]]--
				mex = min(mex, values[from])
			}
			for counts[mex] > 0 {
				mex++
			}
			values[heap] = mex
		}
		return values
	}
}

func byFormula(g func(n int64) int64) func(n int) []int64 {
	return func(n int) (values []int64) {
		for heap := range int64(n) {
			values = append(values, g(heap))
		}
		return values
	}
}

func lieges(pile int, leave func(...int)) {
	if pile > 0 {
		leave(pile - 1)
	}
	if pile > 0 && pile%2 == 0 {
		leave(pile/2, pile/2, pile/2)
	}
}

// stones is Codeforces 768E, where no amount may be taken twice. The longest game takes 1, 2, 3 and
// so on, and each shorter length can be reached too.
func stones(pile int64) (moves int64) {
	for ; pile > moves; moves++ {
		pile -= moves + 1
	}
	return moves
}

func bit(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// multiplying gives 1 where the first player wins the race from 1 to n, by factors of 2 to 9.
func multiplying(n int64) int64 {
	wins := true
	for reach := int64(9); reach < n; wins = !wins {
		if wins {
			reach *= 2
		} else {
			reach *= 9
		}
	}
	return bit(wins)
}

var games = []struct {
	name, kind string
	fitted     int
	table      func(n int) []int64
}{
	{"Kayles", "period", 200, byCode("0.77")},
	{"Dawson's chess", "period", 200, byCode("0.137")},
	{"take up to 99", "period", fitted, byRange(func(h int) int { return h - 99 }, func(h int) int { return h })},
	{"Nim", "rising", 30, byCode("0.(3)")},
	{"Lasker's Nim", "rising", 40, byCode("4.(3)")},
	{"take 3 or more", "rising", fitted, byRange(func(int) int { return 0 }, func(h int) int { return h - 3 })},
	{"by residue", "rising", fitted, byFormula(func(n int64) int64 { return n%3*n - 5 })},
	{"take at most half", "digits", fitted, byRange(func(h int) int { return (h + 1) / 2 }, func(h int) int { return h })},
	{"cf603c", "digits", 100, byMoves(lieges)},
	{"ruler", "digits", fitted, byFormula(func(n int64) int64 { return n & -n })},
	{"mock turtles", "digits", fitted, byFormula(func(n int64) int64 { return 2*n + int64(1-bits.OnesCount64(uint64(n))%2) })},
	{"divide by three", "digits", fitted, byMoves(func(heap int, leave func(...int)) {
		if heap > 0 && heap%3 == 0 {
			leave(heap / 3)
		}
	})},
	{"an open lookup", "digits", fitted, func(n int) []int64 {
		g := make([]int64, n)
		for i := 1; i < n; i++ {
			g[i] = []int64{bit(g[i/2] == 0), int64(i)}[i%2]
		}
		return g
	}},
	{"cf768e", "runs", 100, byFormula(stones)},
	{"squares", "runs", fitted, byFormula(func(n int64) int64 { root := int64(math.Sqrt(float64(n))); return bit(root*root == n) })},
	{"take at least half", "runs", fitted, byRange(func(int) int { return 0 }, func(h int) int { return h / 2 })},
	{"take two thirds", "runs", 500, byRange(func(int) int { return 0 }, func(h int) int { return h / 3 })},
	{"the multiplication game", "runs", 2_000_000, byFormula(multiplying)},
	{"3 to 7", "period", 60, corpus["3 to 7"]},
	{"who wins 1,3,4", "period", 60, outcomes(subtracting(1, 3, 4))},
	{"cf1537D", "sparse", 500, outcomes(cf1537D)},
	{"Fibonacci Nim", "sparse", 200, timesTheLast(2)},
	{"thrice the last", "sparse", fitted, timesTheLast(3)},
	{"flipped at 2^k-1", "sparse", fitted, byFormula(func(n int64) int64 { return bit(n%3 == 0) ^ bit(n&(n+1) == 0) })},
	{"abc368F", "feature", 100, abc368F},
	{"drop a prime", "feature", fitted, dropAPrime},
	{"drop a power", "feature", fitted, dropAPower},
	{"who wins drop a power", "feature", fitted, outcomes(dropAPower)},
	{"by a prime", "feature", 100, corpus["by a prime"]},
}

var tables = sync.OnceValue(func() map[string][]int64 {
	all := map[string][]int64{}
	for _, game := range games {
		n := max(predicted, game.fitted)
		if !testutil.SlowTestsWanted() && n == predicted {
			n /= 10 // Lasker's takes quadratic time
		}
		all[game.name] = game.table(n)
	}
	return all
})

// firstError returns the first heap that the rule gets wrong, or -1.
func firstError(rule *pattern.Rule, values []int64) int {
	for heap := int(rule.From.A); heap < len(values); heap++ {
		if got, ok := rule.At(int64(heap)); !ok || got != values[heap] {
			return heap
		}
	}
	return -1
}

func TestAFewHundredValuesPredictTheRest(t *testing.T) {
	for _, game := range games {
		values := tables()[game.name]
		for _, from := range []int{0, 1} {
			rule := find(values[from:game.fitted], int64(from))
			if rule == nil || rule.Kind() != game.kind || firstError(rule, values) >= 0 {
				t.Errorf("%s from %d: got %v", game.name, from, rule)
			}
		}
	}
}

// The printed Go must give the brute force's values, and the rule's own far beyond them.
func TestThePrintedFunctions(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a program")
	}
	far := []int64{1e9, 999999999989, 1e12, 1<<59 - 1, 1 << 59, 999999998765257141, 679891637638612258, 1e18 - 1, 1e18}
	var functions, calls, want strings.Builder
	count := 0
	add := func(rule *pattern.Rule, truth pattern.Table) {
		count++
		source := rule.Go()
		if tidy, err := format.Source([]byte(source)); err != nil || strings.Join(strings.Fields(string(tidy)), "") != strings.Join(strings.Fields(source), "") {
			t.Errorf("%v in\n%s", err, source)
		}
		functions.WriteString(strings.ReplaceAll(source, "grundy", fmt.Sprint("g", count, "_")))
		call := fmt.Sprintf("println(%d, g%[1]d_(%%d))\n", count)
		if rule.IsOfPairs {
			call = fmt.Sprintf("println(%d, g%[1]d_(%%d, %%d))\n", count)
		}
		ask := func(p pattern.Position, value int64) {
			fmt.Fprintf(&calls, call, []any{p.A, p.B}[:strings.Count(call, "%d")]...)
			fmt.Fprintln(&want, count, value)
		}
		for i := 0; i < len(truth.Values); i += 1 + i/20 {
			ask(truth.Position(i), truth.Values[i])
		}
		for i, heap := range far {
			p := pattern.Position{A: heap, B: far[i*i%len(far)] * bit(rule.IsOfPairs)}
			if value, ok := rule.AtPosition(p); ok {
				ask(p, value)
			}
		}
	}
	for _, game := range games {
		values := tables()[game.name]
		add(find(values[:game.fitted], 0), pattern.Table{Values: values})
	}
	add(find(tables()["Lasker's Nim"][1:100], 1e17+1), pattern.Table{})
	for _, game := range pairGames {
		add(pattern.Find(game.table(1, 40)), game.table(1, 100))
	}
	program := testutil.GosSince(t, "go1.14")[0].Build(t, "package main\n"+functions.String()+"func main() {\n"+calls.String()+"}")
	got, err := exec.Command(program).CombinedOutput()
	if err := errors.Join(err, solution.Compare(got, []byte(want.String()))); err != nil {
		t.Error(err)
	}
}

func TestThePrintedGoIsWhatAPersonWouldWrite(t *testing.T) {
	for want, g := range map[string]func(n int64) int64{
		"return n % 6\n":            func(n int64) int64 { return n % 6 },
		"return (n + 1) % 2\n":      func(n int64) int64 { return 1 - n%2 },
		"return n % 10 / 3\n":       func(n int64) int64 { return n % 10 / 3 },
		"return (n + 1) / 2\n":      func(n int64) int64 { return (n + 1) / 2 },
		"return 3*n - 1\n":          func(n int64) int64 { return 3*n - 1 },
		"switch n % 4 {\n\tcase 0:": func(n int64) int64 { return bit(n%4 != 0) },
	} {
		if got := find(byFormula(g)(100), 0).Go(); !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestTheLargestHeaps(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("fits long tables")
	}
	for name, want := range map[string]int64{
		"Lasker's Nim": 1e18 - 1, "cf768e": 1414213561, "squares": 1, "take at least half": 60, "ruler": 1 << 18,
		"the multiplication game": multiplying(1e18),
	} {
		values := tables()[name]
		if got, ok := find(values, 0).At(1e18); !ok || got != want {
			t.Errorf("%s: got %d, %v", name, got, ok)
		}
	}
	tenfold := find(byFormula(func(n int64) int64 { return 10 * n })(50), 0)
	for heap, fits := range map[int64]bool{math.MaxInt64 / 10: true, math.MaxInt64/10 + 1: false, -1: false} {
		if _, ok := tenfold.At(heap); ok != fits {
			t.Errorf("10 times %d: ok is %v", heap, ok)
		}
	}
}

// A table may be too short for its rule, but must not suggest another.
func TestAShortTableGivesNoWrongRule(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("fits many tables")
	}
	for _, game := range games {
		values := tables()[game.name][:5000]
		// Until its first turn, a game such as "take up to 99" cannot be told from Nim.
		for n := map[string]int{"take up to 99": 101, "the multiplication game": 19}[game.name]; n < 700; n += 1 + n/50 {
			if rule := find(values[:n], 0); rule != nil && (n <= 20 || firstError(rule, values) >= 0) {
				t.Errorf("%d values of %s: got %v", n, game.name, rule)
				break
			}
		}
	}
}

func TestALateChangeGivesNoWrongRule(t *testing.T) {
	if testing.Short() {
		t.Skip("fits many tables")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for _, game := range games {
		truth := tables()[game.name][:5000]
		for range 60 {
			values := slices.Clone(truth[:fitted])
			changed := fitted - 1 - rng.IntN([]int{3, fitted / 2, fitted * 3 / 4}[rng.IntN(3)])
			values[changed] += []int64{-1, 1, 7}[rng.IntN(3)]
			rule := find(values, 0)
			if rule != nil && (changed >= fitted/2 || firstError(rule, slices.Concat(values, truth[fitted:])) >= 0) {
				t.Errorf("%s, changed at %d: got %v", game.name, changed, rule)
			}
		}
	}
}

func TestTablesWithNoRule(t *testing.T) {
	splitUnequally := byMoves(func(heap int, leave func(...int)) {
		for part := 1; 2*part < heap; part++ {
			leave(part, heap-part)
		}
	})(2000)
	for n := 0; n <= len(splitUnequally); n += 1 + n/30 {
		if rule := find(splitUnequally[:n], 0); rule != nil {
			t.Errorf("%d values of Grundy's game: got %v", n, rule)
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		walk := int64(0)
		draw := []func(int64) int64{
			func(int64) int64 { return rng.Int64N(2) },
			func(int64) int64 { return rng.Int64N(4) },
			func(int64) int64 { return bit(rng.IntN(5) == 0) },
			func(int64) int64 { return int64(rng.Uint64()) },
			func(int64) int64 { walk += bit(rng.IntN(4) == 0); return walk },
		}[rng.IntN(5)]
		values := byFormula(draw)(40 + rng.IntN(300))
		if rule := find(values, rng.Int64N(3)); rule != nil {
			t.Errorf("%v: got %v", values, rule)
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add([]byte("xyabcabcabcabcabcabcabcabcabcabcabc"), uint8(1), uint8(0))
	f.Add([]byte("abbcccddddeeeeeffffffggggggghhhhhhhhi"), uint8(0), uint8(56))
	f.Fuzz(func(t *testing.T, text []byte, from, shift uint8) {
		values := byFormula(func(i int64) int64 { return int64(text[i]) << (shift % 64) })(len(text))
		rule := find(values, int64(from))
		if rule == nil {
			return
		}
		rule.At(pattern.MaxHeap)
		if _, err := format.Source([]byte(rule.Go())); err != nil || firstError(rule, append(make([]int64, from), values...)) >= 0 {
			t.Errorf("%v: %v", rule, err)
		}
	})
}
