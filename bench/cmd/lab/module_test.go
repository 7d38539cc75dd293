package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
)

// The benchmarks report costs of their own choosing, so that no test hangs on a clock.
const scratchBenchmarks = `package work

import ("fmt"; "os"; "testing")

func init() { fmt.Println("Unit probes/op better=lower") }

func BenchmarkWork(b *testing.B) {
	extra, _ := os.ReadFile("../testdata/extra")
	b.Run("a (b)/impl=naive", func(b *testing.B) {
		b.ReportMetric(cost*factor+float64(len(extra)), "ns/op")
		b.ReportMetric(probes, "probes/op")
		fmt.Print("a log with no line end ")
	})
	b.Run("a (b)/impl=naive/below", func(b *testing.B) { b.ReportMetric(1, "ns/op") })
}
`

// A scratchModule lies in a folder of a repository, and has its benchmarks in a folder of its own.
type scratchModule struct {
	*testing.T
	repo, work string
}

func newModule(t *testing.T) scratchModule {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds a dozen revisions")
	}
	m := scratchModule{T: t, repo: t.TempDir()}
	if _, err := execute(t.Context(), m.repo, nil, "git", "init"); err != nil {
		t.Skip("needs git:", err)
	}
	m.work = m.repo + "/module/work"
	write(t, m.repo+"/module/go.mod", "module scratch\ngo 1.24\n")
	_ = os.Symlink("module/go.mod", m.repo+"/link") // where the system has links
	write(t, m.work+"/work_test.go", scratchBenchmarks)
	write(t, m.work+"/vector.go", "//go:build !purego\n\npackage work\nconst factor = 1\n")
	m.setPortableFactor(1)
	m.setCosts("", 100, 2)
	m.commit()
	t.Chdir(m.work)
	return m
}

func (m scratchModule) git(args ...string) string {
	out, err := execute(m.Context(), m.repo, nil, append([]string{"git", "-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	if err != nil {
		m.Fatal(err)
	}
	return string(out)
}

func (m scratchModule) commit() {
	m.git("add", ".")
	m.git("commit", "-m", "Change the cost")
}

func (m scratchModule) setCosts(comment string, cost, probes int) {
	write(m.T, m.work+"/cost.go", fmt.Sprintf("package work\n%s\nvar cost, probes float64 = %d, %d\n", comment, cost, probes))
}

func (m scratchModule) setPortableFactor(factor int) {
	write(m.T, m.work+"/portable.go", fmt.Sprintf("//go:build purego\n\npackage work\nconst factor = %d\n", factor))
}

func (m scratchModule) diff(args string, want int, says string) {
	m.Helper()
	status, output := call(m.Context(), m.TempDir(), strings.Fields("diff -benchtime 1x "+args)...)
	isLate := want == 2 && strings.Contains(output, "round 1")
	if status != want || !strings.Contains(output, says) || isLate {
		m.Errorf("diff %s: status %d, want %d and %q\n%s", args, status, want, says, output)
	}
}

func TestRevisionsOfAnyModule(t *testing.T) {
	m := newModule(t)
	m.setCosts("", 130, 2)
	m.commit()
	m.diff("HEAD~ HEAD", 1, "+30.0%")
	m.diff("HEAD HEAD~", 0, "faster")
	m.diff("HEAD gone", 2, "nor is it a git revision")
	m.diff("HEAD . Nothing", 2, `no benchmark matches "Nothing"`)

	m.setCosts("", 130, 10)
	m.diff("HEAD .", 1, "impl=naive probes/op.")

	m.setCosts("// Only a comment.", 130, 2)
	m.setPortableFactor(2)
	m.diff("HEAD .", 0, "rule out a slowdown beyond 0%")
	write(t, m.work+"/work_test.go", scratchBenchmarks+"// A change.\n")
	m.diff("HEAD .", 0, "own source differs between the sides, in work_test.go")
	m.diff("HEAD . -path purego", 1, "code path purego")
	write(t, m.work+"/../testdata/extra", strings.Repeat("x", 50))
	m.diff("HEAD .", 1, "SLOWER")

	t.Chdir(m.repo + "/module")
	m.diff("HEAD~ HEAD -pkg ./work", 1, "SLOWER")
	write(t, m.repo+"/module/empty/empty.go", "package empty\n")
	m.diff(". . -pkg ./empty", 2, "has no benchmarks")
	if status := m.git("status", "--short", "--untracked-files=no"); strings.Contains(status, "M  ") || !strings.Contains(status, " M module/work/cost.go") {
		t.Errorf("the working tree is now %q", status)
	}
}

func TestBinariesAndSavedRuns(t *testing.T) {
	m := newModule(t)
	dir := t.TempDir()
	for name, cost := range map[string]int{"old.test": 100, "new.test": 130} {
		m.setCosts("", cost, 2)
		if _, err := execute(t.Context(), m.work, nil, "go", "test", "-c", "-o", filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	old, saved := filepath.Join(dir, "old.test"), filepath.Join(dir, "run.txt")
	m.diff(old+" "+dir+"/new.test -o "+saved, 1, "SLOWER")
	m.diff(old+" "+old, 0, "PASS")
	m.diff("HEAD "+saved, 1, "SLOWER")
	m.diff(saved+" "+old, 0, "two test binaries")

	text, _ := os.ReadFile(saved)
	write(t, saved, strings.ReplaceAll(string(text), "BenchmarkWork", "BenchmarkWorker"))
	m.diff(saved+" HEAD", 2, "no benchmark in common")

	m.git("branch", "program")
	write(t, m.work+"/program", "\x7fELF")
	m.diff("program HEAD", 0, "PASS")
}

func TestAShallowCheckoutIsNamed(t *testing.T) {
	m := newModule(t)
	m.setCosts("", 130, 2)
	m.commit()
	clone := t.TempDir()
	m.git("clone", "--depth=1", "file://"+filepath.ToSlash(m.repo), clone)
	t.Chdir(clone + "/module/work")
	m.diff("HEAD~ HEAD", 2, "shallow")
}
