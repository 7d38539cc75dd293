package main

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const projectRoot = "../../.."

func call(ctx context.Context, root string, args ...string) (status int, output string) {
	var out bytes.Buffer
	status = run(ctx, root, args, &out, &out)
	return status, out.String()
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
		{results("A", 4, 99, 0) + results("A", 6, 120, 0), "", 0, "~"},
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

// Among 200 noisy benchmarks, several always look slower if each is judged alone.
func TestGateAllowsForManyComparisons(t *testing.T) {
	rng, dir := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	noisy := func(name string, rounds int) string {
		var text strings.Builder
		for i := range 200 * rounds {
			text.WriteString(results(fmt.Sprint("N/i=", i%200), 1, 100+100*rng.Float64(), 0))
		}
		return write(t, filepath.Join(dir, name), text.String())
	}
	if status, output := call(t.Context(), dir, "diff", noisy("old", 10), noisy("new", 10)); status != 0 {
		t.Errorf("status %d\n%s", status, output)
	}
	if status, output := call(t.Context(), dir, "diff", noisy("old", 5), noisy("new", 5)); status != 2 {
		t.Errorf("with five rounds: status %d\n%s", status, output)
	}
}

func TestBadUsage(t *testing.T) {
	for _, args := range []string{"diff", "diff a", "diff missing.txt missing.txt", "a b", "publish x", "-rounds 0", "-what", "-benchtime 5", "-o .", "cpp"} {
		t.Setenv("HIGHWAY", t.TempDir())
		if status, output := call(t.Context(), t.TempDir(), strings.Fields(args)...); status != 2 || output == "" || args == "cpp" && !strings.Contains(output, "libhwy") {
			t.Errorf("%s: status %d, %q", args, status, output)
		}
	}
}

// The benchmark reports a cost of its own choosing, so that no test hangs on a clock.
const scratchBenchmark = `package bench
import "testing"
func BenchmarkWork(b *testing.B) { b.ReportMetric(%d, "ns/op") }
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
	for _, cost := range []int{100, 150} {
		write(t, repo+"/bench/work_test.go", fmt.Sprintf(scratchBenchmark, cost))
		git("add", ".")
		git("commit", "-m", "Change the cost")
	}
	write(t, repo+"/bench/work_test.go", fmt.Sprintf(scratchBenchmark, 300))
	for args, want := range map[string]int{"HEAD~ HEAD": 1, "HEAD HEAD~": 0, "HEAD HEAD": 0, "HEAD .": 1, "HEAD gone": 2} {
		if status, output := call(t.Context(), repo, strings.Fields("diff -benchtime 1x "+args+" Work")...); status != want {
			t.Errorf("diff %s: status %d, want %d\n%s", args, status, want, output)
		}
	}
	if status := git("status", "--short"); status != " M bench/work_test.go\n" {
		t.Errorf("the working tree is now %q", status)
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
	path := write(t, t.TempDir()+"/run.txt", "earlier")
	args := []string{"-o", path, "-rounds", "2", "-benchtime", "1x", "cf630r/random"}
	ctx, cancel := context.WithCancel(t.Context())
	status := run(ctx, projectRoot, args, io.Discard, interrupter(cancel))
	if saved, _ := os.ReadFile(path); status != 130 || string(saved) != "earlier" {
		t.Errorf("interrupted: status %d, and the file holds %q", status, saved)
	}
	status, output := call(t.Context(), projectRoot, args...)
	if saved, _ := os.ReadFile(path); status != 0 || !strings.Contains(output, "vs base") || bytes.Count(saved, []byte("ns/op")) != 4 {
		t.Errorf("status %d\n%s\n%s", status, output, saved)
	}
}

func publishedRun(t *testing.T) []byte {
	raw, err := os.ReadFile(projectRoot + "/results/run.txt")
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

func TestFiguresMatchThePublishedRun(t *testing.T) {
	files, err := (&lab{root: projectRoot}).publication(t.Context(), publishedRun(t))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		// A chart's coordinates may round differently on another processor.
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) && filepath.Ext(path) != ".svg" {
			t.Errorf("%s is not what results/run.txt gives; run ./benchstat.sh render", path)
		}
	}
}

func TestChartsKeepTextAsText(t *testing.T) {
	const cpu = `<script> & "x" $y^2$`
	r, err := parseRun("run", publishedRun(t))
	if err != nil {
		t.Fatal(err)
	}
	r.cpus[0] = cpu
	for _, chart := range []func(*savedRun) ([]byte, error){rivalChart, ladderChart, scaleChart} {
		svg, _ := chart(r)
		var parsed struct {
			Texts []string `xml:"g>text"`
		}
		if err := xml.Unmarshal(svg, &parsed); err != nil || !strings.Contains(strings.Join(parsed.Texts, ""), cpu) {
			t.Errorf("texts %q, error %v", parsed.Texts, err)
		}
	}
}

// Runs that users have saved must open in every later release.
func TestFirstFormatOfSavedRuns(t *testing.T) {
	const saved = "testdata/format1.txt"
	if status, output := call(t.Context(), ".", "diff", saved, saved); status != 0 || !strings.Contains(output, "in 4 benchmarks") {
		t.Errorf("status %d\n%s", status, output)
	}
}

func TestLadderOwnsUpToNoGain(t *testing.T) {
	low, high := []float64{1, 2, 3, 4, 5}, []float64{10, 11, 12, 13, 14}
	if got := gain(high, low) + "; " + gain(low, low) + "; " + gain(low, high); got != "4.0×; no gain; a loss: 0.25×" {
		t.Errorf("got %s", got)
	}
}
