package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

const projectRoot = "../../.."

func call(ctx context.Context, root string, args ...string) (status int, output string) {
	return callWithInput(ctx, root, "", args...)
}

func callWithInput(ctx context.Context, root, input string, args ...string) (status int, output string) {
	var out bytes.Buffer
	status = run(ctx, root, append([]string{"./benchstat.sh"}, args...), strings.NewReader(input), &out, &out)
	return status, out.String()
}

func readRun(path string) (*savedRun, error) {
	return (&lab{stderr: io.Discard}).readRun(context.Background(), path)
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// results makes up n results that climb by a thousandth from nanos.
func results(name string, n int, nanos float64, allocs int) (text string) {
	for i := range n {
		text += fmt.Sprintf("cpu: One\nBenchmark%s-2 1 %g ns/op %d allocs/op\n", name, nanos*(1+float64(i)/1000), allocs)
	}
	return text
}

func TestBadUsageIsRefusedBeforeAnythingRuns(t *testing.T) {
	for _, args := range []string{
		"diff", "diff a", "diff missing.txt missing.txt", "a b", "publish x", "show", "show missing.txt", "profile", "(",
		"-rounds 0", "-what", "-benchtime 5", "-benchtime x", "-benchtime 0s", "-benchtime -1x", "-benchtime 1.5x", "-threshold NaN",
		"-o .", "-o missing/run.txt", "-format xml", "-path sse", "diff -rounds 3 . .", "diff -rounds 2 testdata/format1.txt .", "cpp",
		"diff -col /impl . .", "diff -bench A . . B", "diff -bench ( . .", "show -filter bad( testdata/format1.txt", "show -filter .name:None testdata/format1.txt", "show -col /impl -format csv testdata/format1.txt", "race poj1704", "race poj1705 -- sh", "race poj1704 -- ./missing",
	} {
		t.Setenv("HIGHWAY", t.TempDir())
		status, output := call(t.Context(), projectRoot, strings.Fields(args)...)
		if status != 2 || output == "" || strings.Contains(output, "building") || args == "cpp" && !strings.Contains(output, "libhwy") {
			t.Errorf("%s: status %d, %q", args, status, output)
		}
	}
}

// interrupter cancels once a second round is announced.
type interrupter context.CancelFunc

func (cancel interrupter) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte("round 2")) {
		cancel()
	}
	return len(p), nil
}

func TestOnlyAFinishedRunIsSaved(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds the benchmarks")
	}
	path := write(t, t.TempDir()+"/run.txt", "earlier")
	args := []string{"-o", path, "-rounds", "2", "-benchtime", "1x", "cf630r/random"}
	ctx, cancel := context.WithCancel(t.Context())
	status := run(ctx, projectRoot, append([]string{"lab"}, args...), nil, io.Discard, interrupter(cancel))
	if saved, _ := os.ReadFile(path); status != 130 || string(saved) != "earlier" {
		t.Errorf("interrupted: status %d, and the file holds %q", status, saved)
	}
	status, output := call(t.Context(), projectRoot, args...)
	if saved, _ := os.ReadFile(path); status != 0 || !strings.Contains(output, "vs base") || bytes.Count(saved, []byte("ns/op")) != 4 {
		t.Errorf("status %d\n%s\n%s", status, output, saved)
	}
}

func TestSavingWritesThroughLinksAndFIFOs(t *testing.T) {
	dir := t.TempDir()
	run, target := write(t, dir+"/run.txt", results("A", 10, 100, 0)), write(t, dir+"/target", "earlier")
	if os.Symlink(target, dir+"/link") != nil || exec.Command("mkfifo", dir+"/fifo").Run() != nil {
		t.Skip("needs links and FIFOs")
	}
	piped := make(chan []byte)
	go func() { text, _ := os.ReadFile(dir + "/fifo"); piped <- text }()
	status, output := call(t.Context(), dir, "diff", "-o", dir+"/link", "-save-old", dir+"/fifo", run, run)
	want, _ := os.ReadFile(run)
	if got, _ := os.ReadFile(target); status != 0 || !bytes.Equal(got, want) || !isSpecial(dir+"/fifo") || !bytes.Equal(<-piped, want) {
		t.Errorf("status %d, and the link's target holds %q\n%s", status, got, output)
	}
}

func TestPlainRunEndsWithASummaryThatBenchstatIgnores(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds the benchmarks")
	}
	out, err := execute(t.Context(), projectRoot, nil, "go", "test", "-bench=./(judge|cf630r)", "-benchtime=1x", "./bench")
	if err != nil {
		t.Fatal(err)
	}
	_, summary, _ := strings.Cut(string(out), "PASS\n")
	r, err := parseRun("run", append(out, out...))
	if err != nil || r.benchmarks[0].family != "Solve" || len(r.varyingKeys()) > 0 || !strings.Contains(summary, "warm buffers") || !strings.Contains(summary, "×") {
		t.Errorf("error %v\n%s", err, out)
	}
}

func TestWhichBenchmarksGoTestRuns(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds the benchmarks")
	}
	binary := t.TempDir() + "/bench.exe"
	if _, err := execute(t.Context(), projectRoot, nil, "go", "test", "-c", "-o", binary, "./bench"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ args, env, has, lacks string }{
		{"-test.bench=.", "", "Solve/workload=wide/impl=onecore", "Write"},
		{"-test.bench=.", "", "Solve/workload=wide/impl=portable", "BenchmarkProcess"},
		{"-test.bench=.", "", "Ladder/workload=many/impl=prealloc", "fscan"},
		{"-test.bench=. -all", "", "Write", "nothing"},
		{"-test.bench=Write", "", "Write", "Solve"},
		{"-test.bench=.", "NIMSUM_BENCH_MATCH=Write", "Write", "Solve"},
		{"-test.bench=.", "NIMSUM_BENCH_MATCH=", "Write", "nothing"},
	} {
		env := append(strings.Fields(c.env), "NIMSUM_BENCH_NAMES=1")
		out, err := execute(t.Context(), projectRoot, env, append([]string{binary, "-test.benchtime=1x"}, strings.Fields(c.args)...)...)
		if err != nil || !bytes.Contains(out, []byte(c.has)) || bytes.Contains(out, []byte(c.lacks)) {
			t.Errorf("%+v: %v\n%s", c, err, out)
		}
	}
}

func TestProfileLeavesOutBaselinesAndInputs(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds pprof")
	}
	path := t.TempDir() + "/cpu.pprof"
	status, output := call(t.Context(), projectRoot, "profile", "-o", path, "-benchtime", "1s", "Problem/cf731e/random")
	if status != 0 || !strings.Contains(output, "flat%") {
		t.Fatalf("status %d\n%s", status, output)
	}
	// Which functions make the printed top is chance, so look at every stack.
	stacks, err := execute(t.Context(), projectRoot, nil, "go", "tool", "pprof", "-traces", path)
	if all := string(stacks); err != nil || !strings.Contains(all, "solve/judge.") || strings.Contains(all, "textbook.") || strings.Contains(all, "solve/gen.") {
		t.Errorf("error %v\n%s", err, stacks)
	}
}

func TestEachRowRunsOnTheCoresThatItsNameSays(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds the benchmarks")
	}
	// The summary notes GOMAXPROCS as it was while a row was timed.
	out, err := execute(t.Context(), projectRoot, []string{"GOMAXPROCS=2"}, "go", "test", "-bench=Solve/judge/naive|Solve/judge/onecore", "-benchtime=1x", "-cpu=1,2", "./bench")
	if err != nil || len(regexp.MustCompile(`judge \(-cpu [12]\) .*s, .*×`).FindAll(out, -1)) != 2 {
		t.Errorf("error %v\n%s", err, out)
	}
}

func TestTheScriptRecordsWhatReallyRan(t *testing.T) {
	if !testutil.SlowTestsWanted() || runtime.GOOS == "windows" {
		t.Skip("builds the lab and the benchmarks, in a Unix shell")
	}
	path := t.TempDir() + "/run.txt"
	env := []string{"GOFLAGS=" + os.Getenv("GOFLAGS") + " -tags=purego"}
	if _, err := execute(t.Context(), projectRoot, env, "./benchstat.sh", "-o", path, "-rounds=1", "-benchtime=1x", "-format=csv", "Solve/judge/onecore"); err != nil {
		t.Fatal(err)
	}
	if r, err := readRun(path); err != nil || r.paths[0] != "purego" || r.notes["kernels"] != "portable" {
		t.Errorf("got %+v, %v", r, err)
	}
	// No go command that a report needs may use this cache, which fails.
	if out, err := execute(t.Context(), projectRoot, []string{"GOCACHEPROG=false"}, "./benchstat.sh", "show", path); err != nil || !bytes.Contains(out, []byte("sec/op")) {
		t.Errorf("with GOCACHEPROG: %v\n%s", err, out)
	}
}
