package main

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/perf/benchfmt"
)

// asTestJSON cuts each line in two, as go test -json does with results.
func asTestJSON(text string) string {
	events := `{"Action":"start","Package":"p"}` + "\n"
	for line := range strings.Lines(text) {
		for _, part := range []string{line[:4], line[4:]} {
			events += fmt.Sprintf(`{"Action":"output","Output":%q}`+"\n", part)
		}
	}
	return events
}

func TestRunsOfDifferentKernelsAreKeptApart(t *testing.T) {
	rows := results("A", 10, 100, 0)
	if status, output := diffTexts(t, "# kernels: avx2\n"+rows, "# kernels: avx512\n"+rows); status != 2 || !strings.Contains(output, "avx2 and avx512") {
		t.Errorf("status %d: %s", status, output)
	}
}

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
		{strings.ReplaceAll(base, "\n", "\r"), "", 0, "PASS"},
		{asTestJSON(results("A", 10, 200, 0)), "", 1, "SLOWER"},
		{"# kernels: avx2\n" + base, "", 0, "PASS"},
		{"cpu: One\n" + strings.Repeat("loading... BenchmarkA-2 \t 5\t 900 ns/op\n", 10), "", 1, "+796.0%"},
		{"cpu: One\n" + strings.Repeat("BenchmarkA-2 \tloading\n3 of 4\n 5\t 900 ns/op\t 0 allocs/op\n", 10), "", 1, "+796.0%"},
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

func timed(seconds ...float64) *benchmark {
	return &benchmark{values: map[string][]float64{timeUnit: seconds}}
}

func timeChange(before, after *benchmark) *change {
	return &change{before: before, after: after, unit: timeUnit, better: -1}
}

func (b *benchmark) addTime(seconds float64) {
	b.values[timeUnit] = append(b.values[timeUnit], seconds)
	b.results = append(b.results, new(benchfmt.Result))
}

// settle takes rounds as compareInPairs does, within the budget.
func settle(t *testing.T, changes []*change, rounds int, spent func() float64, takePair func(c *change, round int)) {
	for round := 1; round <= rounds; round++ {
		for _, c := range changes {
			takePair(c, round)
		}
	}
	for g := (gate{5}); ; {
		if err := g.judgeInPairs(changes); err != nil {
			t.Fatal(err)
		}
		wanted := g.unsettled(changes, spent())
		if len(wanted) == 0 {
			return
		}
		for _, c := range wanted {
			takePair(c, c.rounds()+1)
		}
	}
}

func TestAPassNamesItsBound(t *testing.T) {
	noisy := results("A", 5, 100, 0) + results("A", 5, 109, 0)
	if status, output := diffTexts(t, results("A", 10, 100, 0), noisy); status != 0 || !strings.Contains(output, "rule out a slowdown beyond 9%") {
		t.Errorf("status %d: %s", status, output)
	}
}

// Each time is off by up to a tenth.
func TestASteadyMachineCatchesATenth(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for slowdown, want := range map[float64]verdict{1: pass, 1.1: regression} {
		for range 100 {
			c := timeChange(timed(), timed())
			settle(t, []*change{c}, 6, func() float64 { return 0 }, func(c *change, _ int) {
				c.before.addTime(1 + rng.Float64()/10)
				c.after.addTime(slowdown * (1 + rng.Float64()/10))
			})
			if c.verdict != want || want == pass && c.ratio.High > 1.05 {
				t.Fatalf("times %g: %v, with %+v after %d rounds", slowdown, c.verdict, c.ratio, c.rounds())
			}
		}
	}
}

func TestBenchMeansWhatItDoesInGoTest(t *testing.T) {
	for pattern, want := range map[string]string{
		"Get": "Get Get/a_b Get/big/x", "get$": "Forget/Get", "^BenchmarkGet$/big": "Get/big/x", "/Get|Set": "Forget/Get Set",
		"(Set|Forget)/[/G]et": "Forget/Get", "Get/a b": "Get/a_b",
	} {
		has, err := asGoTest(pattern)
		if err != nil {
			t.Fatal(err)
		}
		names := slices.DeleteFunc(strings.Fields("Get Get/a_b Get/big/x Forget/Get Set"), func(name string) bool { return !has(name) })
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s matches %s", pattern, got)
		}
	}
}

func TestAThreefoldSlowdownNeedsOnlySixRounds(t *testing.T) {
	var before, after string
	for row := range 28 {
		name, factor := fmt.Sprint("R/i=", row), 1.0
		if row == 7 {
			factor = 3
		}
		before += results(name, 6, 100, 0)
		after += results(name, 6, 100.3*factor, 0)
	}
	if status, output := diffTexts(t, before, after); status != 1 || !strings.Contains(output, "1 of 28 benchmarks: R/i=7.") {
		t.Errorf("status %d: %s", status, output)
	}
}

func TestRowsThatAllocateGetTheThreshold(t *testing.T) {
	for _, c := range []struct {
		before, after int
		flag, says    string
	}{
		{3215, 3216, "-threshold=5", "PASS"},
		{240310, 240311, "-threshold=0", "ALLOCATES 240311, from 240310 allocs/op"},
		{100, 110, "-threshold=5", "FAIL"},
		{0, 1, "-threshold=1000", "FAIL"},
	} {
		if _, output := diffTexts(t, results("A", 10, 100, c.before), results("A", 10, 100, c.after), c.flag); !strings.Contains(output, c.says) {
			t.Errorf("%+v: %s", c, output)
		}
	}
}

func TestMetricsAreShownAndJudgedIfTheyHaveADirection(t *testing.T) {
	rounds := func(metric string) string {
		return strings.Repeat("BenchmarkA-2 1 100 ns/op "+metric+" 0 allocs/op\n", 10)
	}
	for _, c := range []struct {
		head, before, after string
		status              int
		says                string
	}{
		{"", "200 p99-ns", "1000 p99-ns", 0, "A p99-ns 200 1000 +400.0%"},
		{"", "2 probes/op", "10 probes/op", 0, "not judged: probes/op."},
		{"", "2 probes/op", "", 0, "not judged: probes/op."},
		{"Unit p99-ns better=lower\n", "200 p99-ns", "1000 p99-ns", 1, "benchmarks: A p99-ns."},
		{"Unit p99-ns better=lower\n", "200 p99-ns", "100 p99-ns", 0, "PASS"},
		{"Unit misses better=lower\n", "0 misses", "3 misses", 1, "WORSE"},
		{"Unit misses better=lower\n", "0 misses", "0 misses", 0, "PASS"},
		{"Unit hits better=higher\n", "10 hits", "5 hits", 1, "10 5 -50.0% -50% to -50%"},
		{"Unit hits better=higher\n", "10 hits", "50 hits", 0, "PASS"},
	} {
		if status, output := diffTexts(t, rounds(c.before), c.head+rounds(c.after)); status != c.status || !strings.Contains(output, c.says) {
			t.Errorf("%+v: status %d: %s", c, status, output)
		}
	}
}

// The medians of these pairs rise, though most pairs fall.
func TestTheFiguresOfARowAgree(t *testing.T) {
	before, after := []float64{100, 110, 120, 189, 300, 310, 320}, []float64{90, 99, 108, 209, 270, 279, 288}
	c := timeChange(timed(), timed())
	settle(t, []*change{c}, len(before), func() float64 { return 1 }, func(c *change, round int) {
		c.before.addTime(before[round-1])
		c.after.addTime(after[round-1])
	})
	if got := strings.Join(c.cells()[1:4], " "); got != "189 s 170 s -10.0%" {
		t.Errorf("got %s", got)
	}
}

func TestTheVerdictLeadsInMarkdownAndAdvises(t *testing.T) {
	var before, after string
	for row := range 10 {
		before += results(fmt.Sprint("R", row), 10, 100, 0)
		after += results(fmt.Sprint("R", row), 10, 200, 0)
	}
	_, output := diffTexts(t, before, after, "-format=markdown")
	if !strings.HasPrefix(output, "FAIL: a regression in 10 of 10 benchmarks: R0, R1, R2 and 7 more. "+pairedWay) {
		t.Errorf("got %s", output)
	}
	noisy := results("A", 5, 100, 0) + results("A", 5, 140, 0)
	if status, output := diffTexts(t, noisy, results("A", 1, 99, 0)+noisy); status != 0 || !strings.Contains(output, pairedWay) {
		t.Errorf("status %d: %s", status, output)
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
		{kept + logged + logged, kept + logged, []string{"old.txt:21", "old.txt:23", "CANNOT TELL about 1 of 2 benchmarks: Logs."}},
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
		"show -": "allocs/op    │", "diff - " + saved: "PASS", "diff " + saved + " -": "PASS", "diff - -": "only one side",
	} {
		if _, output := callWithInput(t.Context(), projectRoot, text, strings.Fields(args)...); !strings.Contains(output, want) {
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
	changes, _ := new(lab).match([2]*savedRun{r, r}, only(""))
	changes = tested(changes)
	for i, b := range r.benchmarks {
		for factor, passes := range map[float64]bool{1: true, 1.201: false, 1.3: false} {
			slowed := timed()
			for _, seconds := range b.of(timeUnit) {
				slowed.addTime(seconds * factor)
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
		if _, output := call(t.Context(), projectRoot, "show", before); !strings.Contains(output, shown) && !strings.Contains(output, "A-4") {
			t.Errorf("show lacks %s:\n%s", shown, output)
		}
	}
}

func TestOnlyRowsInDoubtGetFurtherRounds(t *testing.T) {
	for budget, want := range map[int]verdict{8: cannotTell, 1000: pass} {
		quiet, noisy := timeChange(timed(), timed()), timeChange(timed(), timed())
		settle(t, []*change{quiet, noisy}, 6, func() float64 { return float64(noisy.rounds()) / float64(budget) }, func(c *change, round int) {
			ratio := 1.0
			if c == noisy {
				ratio = []float64{1.25, 0.8}[round%2]
			}
			drift := float64(round * round) // pairing cancels it
			c.before.addTime(drift)
			c.after.addTime(drift * ratio)
		})
		if rounds := noisy.rounds(); quiet.verdict != pass || quiet.rounds() != 6 || noisy.verdict != want || rounds < 8 || rounds > budget {
			t.Errorf("budget %d: the quiet row got %v, and the noisy one %v after %d rounds", budget, quiet.verdict, noisy.verdict, rounds)
		}
	}
}

func TestTheDefaultRows(t *testing.T) {
	chosen, _ := new(lab).choose("")
	gate, report := chosen.forGate(), chosen.forReport(false)
	for name, want := range map[string][2]bool{
		"Solve/workload=many/impl=portable":   {true, true},
		"Solve/workload=many/impl=mine":       {true, true},
		"Solve/workload=many/impl=naive":      {false, true},
		"Solve/workload=many/impl=fscan":      {false, false},
		"Ladder/workload=many/impl=radix":     {false, true},
		"Read/input=short/impl=portable":      {true, false},
		"Ints/shape=1e9/impl=portable":        {true, false},
		"Contest/job=sums/impl=template":      {true, false},
		"Mine/impl=nimsum":                    {true, false},
		"Problem/problem=cf786a/impl=nimsum":  {false, false},
		"Process/workload=judge/impl=onecore": {false, false},
	} {
		if got := [2]bool{gate.has(name), report.has(name)}; got != want {
			t.Errorf("%s: in the gate and the report: %v", name, got)
		}
	}
}
