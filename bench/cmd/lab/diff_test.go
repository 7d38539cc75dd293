package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

func TestGateOnSavedRuns(t *testing.T) {
	base := results("A", 10, 100, 0)
	otherCPU := strings.NewReplacer("One", "Two", "-2 ", "-8 ").Replace(base)
	for _, c := range []struct {
		after, flags string
		status       int
		says         string
	}{
		{base, "", 0, "PASS"},
		{"\ufeff" + strings.ReplaceAll(base, "\n", "\r\n"), "", 0, "PASS"},
		{"\xff\xfe" + strings.Join(strings.Split(base, ""), "\x00") + "\x00", "", 0, "PASS"},
		{results("A", 10, 50, 0), "", 0, "faster"},
		{results("A", 10, 104, 0), "", 0, "within the threshold"},
		{results("A", 10, 120, 0), "-threshold 25", 0, "PASS"},
		{results("A", 4, 99, 0) + results("A", 6, 106, 0), "", 0, "~"},
		{results("A", 4, 99, 0) + results("A", 6, 120, 0), "", 2, "CANNOT TELL about 1 of 1 benchmarks: A."},
		{base + "--- FAIL: BenchmarkB\n", "", 2, "holds a failure: --- FAIL"},
		{base + "BenchmarkB-2 \t--- FAIL: BenchmarkB-2\n", "", 2, "holds a failure: --- FAIL"},
		{base + "panic: runtime error\n", "", 2, "holds a failure: panic"},
		{base + "BenchmarkB-2 \tpanic: oops\n", "", 2, "holds a failure: panic"},
		{"commit: other\n" + base + results("New", 10, 1, 0), "", 0, "PASS"},
		{otherCPU, "-any-cpu", 0, "PASS"},
		{results("A", 10, 106, 0), "", 1, "SLOWER"},
		{results("A", 10, 104, 0), "-threshold 3", 1, "SLOWER"},
		{results("A", 10, 50, 1), "", 1, "ALLOCATES 1, from 0"},
		{"", "", 2, "holds no benchmark results"},
		{"BenchmarkA-2 1 fast ns/op\n", "", 2, "new.txt:1"},
		{results("B", 10, 100, 0), "", 2, "no benchmark in common"},
		{base, "Other/x", 2, `no benchmark matches "Other/x"`},
		{results("A", 1, 200, 0), "", 2, "too few samples: needs 4"},
		{results("A", 1, 100.5, 1), "", 1, "ALLOCATES 1, from 0"},
		{results("A", 7, 100, 1) + results("A", 3, 100, 0), "", 1, "ALLOCATES 1, from 0"},
		{results("A", 3, 100, 1) + results("A", 7, 100, 0), "", 0, "PASS"},
		{strings.ReplaceAll(base, " 0 allocs/op", ""), "", 0, "allocations were not compared in A."},
		{strings.ReplaceAll(base, "ns/op", "widgets/op"), "", 2, "no time"},
		{strings.Repeat("cpu: One\nBenchmarkA-2 1 0 ns/op\n", 10), "", 2, "no time"},
		{strings.ReplaceAll(base, "-2 ", "-8 "), "", 2, "with gomaxprocs"},
		{base + results("B", 10, 1, 0), "", 0, "Not compared, as new: B."},
		{"# path: purego\n" + base, "", 2, "different code paths"},
		{base, "-path purego", 2, "different code paths"},
		{"# command: a\n" + base + "# command: b\n# path: avx2\n" + base, "", 2, "joins runs of different code paths"},
		{base + "BenchmarkA-2 1 NaN ns/op\n", "", 2, "new.txt:21: NaN ns/op is not a finite number"},
		{base + "BenchmarkA-2 1 +Inf ns/op\n", "", 2, "new.txt:21: +Inf ns/op is not a finite number"},
		{base + "BenchmarkA-2 1 5 ns/op +Inf B/op\n", "", 2, "new.txt:21: +Inf B/op is not a finite number"},
		{base + "BenchmarkA-2 1 100 ns/op NaN hits/op\n", "", 0, "new.txt:21: skipped NaN hits/op"},
		{base + "BenchmarkA-2 \tstarting up\n 1 100 ns/op\n" + base, "", 0, "new.txt:21: skipped a broken result"},
		{strings.Repeat("x", 70_000) + "\n" + base, "", 0, "new.txt:1: skipped a line of over 64 KB"},
		{otherCPU, "", 2, "different CPUs"},
	} {
		dir := t.TempDir()
		args := []string{"diff", write(t, dir+"/old.txt", base), write(t, dir+"/new.txt", c.after)}
		if status, output := call(t.Context(), dir, append(args, strings.Fields(c.flags)...)...); status != c.status || !strings.Contains(output, c.says) {
			t.Errorf("%s against %.60q: status %d, want %d and %q\n%s", c.flags, c.after, status, c.status, c.says, output)
		}
	}
}

func TestVanishedRowsNeverPass(t *testing.T) {
	dir := t.TempDir()
	before, after := write(t, dir+"/old.txt", results("Kept", 10, 1, 0)+results("Gone", 10, 1, 0)), write(t, dir+"/new.txt", results("Kept", 10, 1, 0))
	for pattern, want := range map[string]int{"": 2, "Kept": 0} {
		if status, output := call(t.Context(), dir, "diff", before, after, pattern); status != want || strings.Contains(output, "vanished") != (want == 2) {
			t.Errorf("%q: status %d\n%s", pattern, status, output)
		}
	}
}

// diffTexts runs the gate on two saved runs.
func diffTexts(t *testing.T, before, after string, args ...string) (status int, output string) {
	dir := t.TempDir()
	sides := []string{"diff", write(t, dir+"/old.txt", before), write(t, dir+"/new.txt", after)}
	status, output = call(t.Context(), dir, append(sides, args...)...)
	return status, strings.Join(strings.Fields(output), " ")
}

func TestGateOnBytes(t *testing.T) {
	rounds := func(n, iterations, bytes, allocs int) string {
		return strings.Repeat(fmt.Sprintf("BenchmarkA-2 %d 100 ns/op %d B/op %d allocs/op\n", iterations, bytes, allocs), n)
	}
	clean := rounds(10, 1000, 0, 0)
	for name, c := range map[string]struct {
		before, after string
		want          verdict
	}{
		"a million times more":       {rounds(10, 1, 64, 1), rounds(10, 1, 64e6, 1), regression},
		"that in most rounds":        {rounds(10, 1, 64, 1), rounds(7, 1, 64e6, 1) + rounds(3, 1, 64, 1), regression},
		"twice as many":              {rounds(10, 1000, 64, 1), rounds(10, 1000, 128, 1), regression},
		"eight in every round":       {clean, rounds(10, 1000, 8, 0), regression},
		"eight in some rounds":       {clean, rounds(6, 1000, 8, 0) + rounds(4, 1000, 0, 0), pass},
		"strays in few iterations":   {rounds(10, 3, 0, 0), rounds(10, 3, 160, 0), pass},
		"strays in 31 iterations":    {rounds(10, 31, 0, 0), rounds(10, 31, 8, 0), pass},
		"eight in 32 iterations":     {rounds(10, 32, 0, 0), rounds(10, 32, 8, 0), regression},
		"a buffer in few iterations": {rounds(10, 3, 0, 0), rounds(10, 3, 20_000, 0), regression},
		"more, within the threshold": {rounds(10, 1000, 1e6, 9), rounds(10, 1000, 1e6+500, 9), pass},
		"fewer":                      {rounds(10, 1000, 128, 1), rounds(10, 1000, 64, 1), pass},
	} {
		if status, output := diffTexts(t, c.before, c.after); status != int(c.want) {
			t.Errorf("%s: status %d: %s", name, status, output)
		}
	}
}

func TestOnlyRowsOnAllCoresMayHaveStrayAllocations(t *testing.T) {
	for impl, want := range map[string]verdict{"nimsum": pass, "onecore": regression} {
		row := "BenchmarkSolve/workload=wide/impl=" + impl + " 1 100 ns/op "
		before, after := strings.Repeat(row+"0 B/op 0 allocs/op\n", 10), strings.Repeat(row+"112 B/op 1 allocs/op\n", 10)
		if status, output := diffTexts(t, before, after); status != int(want) {
			t.Errorf("%s: status %d: %s", impl, status, output)
		}
	}
}

// By Holm's method, once one of two rows is clearly slower, the other needs only p <= 0.05.
func TestTheLastRowNeedsTheLeastEvidence(t *testing.T) {
	before := &benchmark{seconds: []float64{100, 101, 102, 103, 104}}
	clear := &change{before: before, after: &benchmark{seconds: []float64{200, 201, 202, 203, 204}}}
	marginal := &change{before: before, after: &benchmark{seconds: []float64{102.5, 110, 111, 112, 113}}}
	gate{5}.judgeApart([]*change{marginal, clear})
	if clear.verdict != regression || marginal.verdict != regression {
		t.Errorf("got %v and %v", clear.verdict, marginal.verdict)
	}
}

func TestAMuchSlowerMedianNeverPasses(t *testing.T) {
	// The pairs' typical ratio is within the threshold, and its interval is narrow.
	c := &change{before: new(benchmark), after: new(benchmark)}
	for round := range 41 {
		before := []float64{100, 130}[round/21]
		after := before
		if round == 0 {
			after = 130
		}
		c.before.seconds, c.after.seconds = append(c.before.seconds, before), append(c.after.seconds, after)
	}
	gate{5}.judgePaired(c, 1)
	if c.verdict != cannotTell || c.ratio.high > 1.05 {
		t.Errorf("got %v, with the ratio %v", c.verdict, c.ratio)
	}
}

func TestRowsThatWereNotComparedAreNamed(t *testing.T) {
	kept, widgets := results("Kept", 10, 1, 0), strings.Repeat("BenchmarkW-2 1 5 widgets/op\n", 10)
	const logged = "BenchmarkLogs-2 \tlistening\n 1 5 ns/op\n"
	for _, c := range []struct {
		before, after string
		says          []string
	}{
		{kept + results("Old", 10, 1, 0), kept + results("Renamed", 10, 1, 0), []string{"vanished", "as new: Renamed."}},
		{widgets, widgets, []string{"no time", "CANNOT TELL about 1 of 1"}},
		{kept + logged + logged, kept + logged, []string{"old.txt:21", "and 1 more", "CANNOT TELL about 1 of 2 benchmarks: Logs."}},
	} {
		status, output := diffTexts(t, c.before, c.after)
		for _, want := range c.says {
			if status != int(cannotTell) || !strings.Contains(output, want) {
				t.Errorf("status %d, and no %q in: %s", status, want, output)
			}
		}
	}
}

func TestARunOnStandardInput(t *testing.T) {
	text := "pkg: example.com/other\n" + strings.ReplaceAll(results("Parse", 10, 100, 3), "ns/op", "ns/op 48 B/op")
	saved := write(t, t.TempDir()+"/run.txt", text)
	for args, want := range map[string]string{
		"show -": "B/op  allocs/op", "diff - " + saved: "PASS", "diff " + saved + " -": "PASS", "diff - -": "only one side",
	} {
		if _, output := callWithInput(t.Context(), ".", text, strings.Fields(args)...); !strings.Contains(output, want) {
			t.Errorf("%s:\n%s", args, output)
		}
	}
}

// Among 200 noisy benchmarks, several always look slower if each is judged alone.
func TestGateAllowsForManyComparisons(t *testing.T) {
	rng, dir := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	noisy := func(name string, rounds int, noise float64) string {
		var text strings.Builder
		for i := range 200 * rounds {
			text.WriteString(results(fmt.Sprint("N/i=", i%200), 1, 100+noise*rng.Float64(), 0))
		}
		return write(t, filepath.Join(dir, name), text.String())
	}
	for _, c := range []struct {
		rounds int
		noise  float64
		want   verdict
	}{{10, 7, pass}, {10, 100, cannotTell}, {5, 7, cannotTell}} {
		if status, output := call(t.Context(), dir, "diff", noisy("old", c.rounds, c.noise), noisy("new", c.rounds, c.noise)); status != int(c.want) {
			t.Errorf("%+v: status %d\n%s", c, status, output)
		}
	}
}

func TestNoPublishedRowCanSlowByAFifthAndPass(t *testing.T) {
	r, _ := parseRun("run", publishedRun(t))
	changes, _ := new(lab).match(r, r, selection{Regexp: regexp.MustCompile("")})
	for i, b := range r.benchmarks {
		for factor, passes := range map[float64]bool{1: true, 1.201: false, 1.3: false} {
			slowed := &benchmark{seconds: slices.Clone(b.seconds)}
			for j := range slowed.seconds {
				slowed.seconds[j] *= factor
			}
			changes[i].after = slowed
			if (gate{5}).judgeApart(changes[i:min(i+20, len(changes))]); (changes[i].verdict == pass) != passes {
				t.Errorf("%s, times %g: %v", b.name, factor, changes[i].verdict)
			}
		}
	}
}

func TestRowsAreToldApartAsInBenchstat(t *testing.T) {
	for shown, twin := range map[string]func(string) string{
		"pkg: two":      func(rows string) string { return "pkg: two\n" + rows },
		"tags: purego":  func(rows string) string { return "tags: purego\n" + rows },
		"gomaxprocs: 4": strings.NewReplacer("-2 ", "-4 ").Replace,
	} {
		dir, first := t.TempDir(), "pkg: one\n"+results("A", 10, 1000, 0)
		before := write(t, dir+"/old.txt", first+twin(results("A", 10, 100, 0)))
		after := write(t, dir+"/new.txt", first+twin(results("A", 10, 130, 0)))
		if status, output := call(t.Context(), dir, "diff", before, after); status != 1 || !strings.Contains(output, "1 of 2 benchmarks: A ("+shown+")") {
			t.Errorf("status %d\n%s", status, output)
		}
		if _, output := call(t.Context(), dir, "show", before); !strings.Contains(output, shown) {
			t.Errorf("show lacks %s:\n%s", shown, output)
		}
	}
}

func TestOnlyRowsInDoubtGetFurtherRounds(t *testing.T) {
	for budget, want := range map[int]verdict{8: cannotTell, 1000: pass} {
		quiet, noisy := &change{before: new(benchmark), after: new(benchmark)}, &change{before: new(benchmark), after: new(benchmark)}
		gate{5}.settle([]*change{quiet, noisy}, 6, func(round, _ int) bool { return round <= budget }, func(c *change) error {
			round, ratio := len(c.before.seconds), 1.0
			if c == noisy {
				ratio = []float64{0.8, 1.25}[round%2]
			}
			drift := float64(1 + round*round) // pairing cancels it
			c.before.seconds, c.after.seconds = append(c.before.seconds, drift), append(c.after.seconds, drift*ratio)
			return nil
		})
		if rounds := len(noisy.before.seconds); quiet.verdict != pass || len(quiet.before.seconds) != 6 || noisy.verdict != want || rounds < 8 || rounds > budget {
			t.Errorf("budget %d: the quiet row got %v, and the noisy one %v after %d rounds", budget, quiet.verdict, noisy.verdict, rounds)
		}
	}
}

// The benchmark reports a cost of its own choosing, so that no test hangs on a clock.
const scratchBenchmark = `package bench
import "testing"
func BenchmarkWork(b *testing.B) { b.ReportMetric(%d*factor, "ns/op") }
`

func TestTheDefaultRowsAreDescribed(t *testing.T) {
	chosen, _ := new(lab).choose("")
	chosen = chosen.or(gateSet)
	for _, left := range []string{"Contest", "Println", "Grundy", "Shape", "Process"} {
		if chosen.has(left+"/key=value/impl=nimsum") || !strings.Contains(chosen.scope(), left) {
			t.Errorf("%s is among the default rows, or is not said to be left out", left)
		}
	}
	if chosen.has("Read/input=short/impl=single") || !chosen.has("Solve/workload=many/impl=onecore") {
		t.Errorf("the default rows are %v", chosen)
	}
}

func TestGateOnRevisions(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds a dozen revisions")
	}
	repo := t.TempDir()
	git := func(args ...string) string {
		out, err := execute(t.Context(), repo, nil, append([]string{"git", "-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
		if err != nil {
			t.Fatal(err)
		}
		return string(out)
	}
	if _, err := execute(t.Context(), repo, nil, "git", "init"); err != nil {
		t.Skip("needs git:", err)
	}
	t.Chdir(repo)
	_ = os.Symlink("go.mod", repo+"/link") // where the system has links
	write(t, repo+"/go.mod", "module scratch\n")
	factor := func(tag string, value int) {
		write(t, fmt.Sprintf("%s/bench/factor%d.go", repo, len(tag)), fmt.Sprintf("//go:build %s\n\npackage bench\nconst factor = %d\n", tag, value))
	}
	factor("!purego", 1)
	factor("purego", 1)
	for _, cost := range []int{100, 150} {
		write(t, repo+"/bench/work_test.go", fmt.Sprintf(scratchBenchmark, cost))
		git("add", ".")
		git("commit", "-m", "Change the cost")
	}
	write(t, repo+"/bench/work_test.go", fmt.Sprintf(scratchBenchmark, 100))
	factor("purego", 2)
	saved := t.TempDir() + "/run.txt"
	for args, want := range map[string]int{"HEAD~ HEAD": 1, "HEAD . -o " + saved: 0, "HEAD . -path purego": 1, "HEAD gone": 2} {
		if status, output := call(t.Context(), repo, strings.Fields("diff -benchtime 1x "+args+" Work")...); status != want {
			t.Errorf("diff %s: status %d, want %d\n%s", args, status, want, output)
		}
	}
	if status, output := call(t.Context(), repo, "diff", "-benchtime=1x", saved, "HEAD", "Work"); status != 1 {
		t.Errorf("the saved run against HEAD: status %d\n%s", status, output)
	}
	check := func(args string, want int, says string) {
		t.Helper()
		status, output := call(t.Context(), repo, strings.Fields("diff -benchtime 1x "+args)...)
		isLate := want == 2 && strings.Contains(output, "round 1")
		if status != want || !strings.Contains(output, says) || isLate {
			t.Errorf("diff %s: status %d, want %d and %q\n%s", args, status, want, says, output)
		}
	}
	text, _ := os.ReadFile(saved)
	write(t, saved, "# path: purego\n"+strings.ReplaceAll(string(text), "# command", "# was"))
	check(saved+" . Work", 1, "code path purego")
	write(t, saved, strings.ReplaceAll(string(text), "BenchmarkWork", "BenchmarkWorker"))
	check(saved+" . Work", 2, "no benchmark in common")
	check("HEAD . Nothing", 2, `no benchmark matches "Nothing"`)

	git("branch", "program")
	write(t, repo+"/program", "\x7fELF")
	check("program HEAD Work", 0, "PASS")
	os.Remove(repo + "/program")

	theirs := t.TempDir()
	write(t, theirs+"/go.mod", "module theirs\n")
	t.Chdir(theirs)
	check("HEAD . Work", 2, "save two runs")
	check(saved+" "+saved, 0, "PASS")

	if status := git("status", "--short"); status != " M bench/factor6.go\n M bench/work_test.go\n" {
		t.Errorf("the working tree is now %q", status)
	}
}
