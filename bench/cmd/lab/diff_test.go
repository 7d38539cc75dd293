package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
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
		{base, "Other", 2, "no benchmark in common"},
		{results("A", 1, 200, 0), "", 2, "too few samples"},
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
	changes, _ := new(lab).match(r, r, func(string) bool { return true })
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

func TestGateOnRevisions(t *testing.T) {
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
	if status := git("status", "--short"); status != " M bench/factor6.go\n M bench/work_test.go\n" {
		t.Errorf("the working tree is now %q", status)
	}
}
