//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/judge"
)

// folder takes names and contents in turn.
func folder(t *testing.T, files ...string) string {
	dir := t.TempDir()
	t.Setenv("TMPDIR", t.TempDir())
	for ; len(files) > 0; files = files[2:] {
		write(t, dir+"/"+files[0], files[1])
	}
	return dir
}

func wantResult(t *testing.T, got result, status int, says string) {
	t.Helper()
	if got.status != status || !regexp.MustCompile("(?s)"+says).MatchString(got.stdout+got.stderr) {
		t.Errorf("want status %d and %q; got %+v", status, says, got)
	}
}

func TestSamples(t *testing.T) {
	dir := folder(t, "t10.in", "\ufeff10\r\n", "t10.ans", "\xff\xfe2\x000\x00", "t2.in", "2", "t2.out", "4\r\n", "t3.in", "3\n", "notes.txt", "")
	const double = "while read n; do echo $((2 * n)); done"
	for _, c := range []struct {
		flags, script string
		status        int
		says          string
	}{
		{"", double, 0, `^t2 +ok +\d+ ms .*MB\nt3 +no answer .*\n  6\nt10 +ok .*Slowest: \d+ ms, on t\d+\.\nPeak memory: .*2 of 3 cases are right. 1 had no answer`},
		{"", "echo 4", 1, `t2 +ok.*t10 +wrong.*t10 is the first to fail.\nInput:\n  10\nYour answer:\n  4\nThe right answer:\n  20\n.*1 of 3 cases failed`},
		{"", "exit 3", 1, `t3 +crashed.*t2 is the first.*exit status 3.*3 of 3 cases failed`},
		{"-timeout 20ms", "sleep 9999", 1, "t2 +too slow"},
		{"", "yes", 1, "t2 +flooded"},
		{"-tolerance 0.01", "read n; echo $((2 * n)).01", 0, "2 of 3"},
		{"-check true", double, 2, "also accepts nonsense"},
		{"-check false", double, 2, "t2: the checker also rejects the reference's own answer"},
		{"-runs 3", double, 2, "-runs"},
	} {
		wantResult(t, nimsum("", append(strings.Fields("test "+dir+" "+c.flags), "--", "sh", "-c", c.script)...), c.status, c.says)
	}
	wantResult(t, nimsum("", "test", dir, "-check", `sh -c 'cmp "$2" "$3"' sh`, "--", "sh", "-c", double), 0, "t3 +no answer.*2 of 3")
	wantResult(t, nimsum("", "test", dir, "--", "./missing"), 2, "cannot start")
	wantResult(t, nimsum("", "test", folder(t, "a.txt", ""), "--", "cat"), 2, "has no cases")
	wantResult(t, nimsum("", "test", folder(t, "a.in", "", "a.out", "1", "a.ans", "2"), "--", "cat"), 2, "differ")
}

func TestOurSolverPassesTheJudgesCases(t *testing.T) {
	loadCases(t, "poj1704")
	install(t)
	for _, p := range judge.Problems() {
		wantResult(t, nimsum("", "test", "-tolerance=1e-6", os.Getenv("NIMSUM_CASES")+"/"+p.Name, "--", "nimsum", p.Name), 0, `cases are right.\n$`)
	}
}

func TestPeakMemoryIsTheSolutionsOwn(t *testing.T) {
	if runtime.GOOS != "linux" || !testutil.SlowTestsWanted() {
		t.Skip("takes much memory, and knows only Linux's ways")
	}
	install(t)
	dir := folder(t, "hungry.in", "60000000\n", "long.in", "1\n"+strings.Repeat(" ", 80<<20))
	out := execute(t, dir, "", nil, "nimsum", "test", ".", "--", "sh", "-c", "read n; exec dd bs=$n count=1 if=/dev/zero of=/dev/null")
	if !regexp.MustCompile(`Peak memory: (5[7-9]|6\d)\.\d MB, on hungry`).MatchString(out) {
		t.Error(out)
	}
}

func TestASanitizersReportIsAFailure(t *testing.T) {
	dir := folder(t, "a.in", "2147483647", "a.out", "1", "a.cpp", "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); n++; puts(\"1\"); }")
	const report = "seq 9999; echo a.cpp:2:9: runtime error: signed integer overflow; seq 9999"
	wantResult(t, nimsum("", "test", dir, "--", "sh", "-c", "("+report+") >&2; echo 1"), 1, "sanitizer: a.cpp:2:9: runtime error: signed")
	if !testutil.SlowTestsWanted() || exec.Command("g++", "-fsanitize=undefined", "-o", dir+"/a", dir+"/a.cpp").Run() != nil {
		t.Skip("the rest needs g++")
	}
	wantResult(t, nimsum("", "stress", "-gen", "sh -c 'echo 2147483647'", "-ref", "echo 1", "--", dir+"/a"), 1, "signed integer overflow")
}

// guessing is the interactor of the recipe in docs/fastio.md. Its input has the range and the secret.
const guessing = `read n secret <"$1"; echo $n
while read kind x; do
	[ "$kind" = "?" ] || { echo $x >"$2"; [ $x = $secret ] || { echo "not $x" >&2; exit 1; }; exit 0; }
	if [ $x -lt $secret ]; then echo higher; else echo no; fi
done
echo "no answer came" >&2; exit 2`

func TestDialogues(t *testing.T) {
	const right = "read n; echo '?' 2; read reply; echo '!' 3"
	for _, c := range []struct {
		interactor, flags, script string
		status                    int
		says                      string
	}{
		{guessing, "", right, 0, "a +ok.*1 of 1 cases are right"},
		{guessing, "", "read n; echo '?' 2; read reply; echo '!' 4", 1, `The dialogue:\n  judge: 9\n  you:   \? 2\n  judge: higher\n  you:   ! 4\n.*the interactor rejects it: not 4`},
		{guessing, "", "echo '!' 4; yes", 1, "a +wrong.*rejects it: not 4"},
		{guessing, "", "read n; echo '!' 4; read n || exit 7", 1, "a +wrong.*rejects it: not 4"},
		{guessing, "", "read n; kill -SEGV $$", 1, "a +crashed.*SIGSEGV"},
		{guessing, "", "true", 1, "rejects it: no answer came"},
		{guessing, "", right + "; exit 3", 1, "exit status 3"},
		{guessing, "-timeout 1s", "read n; read reply", 1, "too slow.*may not have flushed"},
		{"read x; echo late; exit 1", "-timeout 1s", "read n", 1, `dialogue:\n  \(nothing\).*may not have flushed`},
		{"cat >/dev/null; exit 1", "-timeout 50ms", "yes", 1, "too slow"},
		{guessing, "-check ./three", right, 0, "1 of 1"},
		{guessing, "-check false", right, 1, "the checker rejects it"},
		{"echo 1; exec >&-; read x; [ $x = 1 ]", "", "cat", 0, "1 of 1"},
		{"echo FAIL >&2; exit 3", "", "read n || exit 1", 2, "the interactor, .*exit status 3\n  FAIL"},
		{"kill -SEGV $$", "", "sleep 9999", 2, "the interactor, .*SIGSEGV"},
		{"sleep 9999", "-timeout 50ms", "read n", 2, "the interactor, .*did not end"},
		{"yes", "-timeout 50ms", "true", 2, "the interactor, .*did not end"},
	} {
		if (strings.Contains(c.says, "did not end") || c.flags == "-timeout 1s") && !testutil.SlowTestsWanted() {
			continue
		}
		// Every process holds the FIFO open, so it ends only when they all have.
		hold := "exec 3>>alive; sleep 9999 >/dev/null 2>&1 </dev/null &\n"
		t.Chdir(folder(t, "a.in", "9 3", "interactor", hold+c.interactor, "three", "#!/bin/sh\ngrep -qx 3 $2"))
		os.Chmod("three", 0o700)
		syscall.Mkfifo("alive", 0o600)
		alive, err := os.OpenFile("alive", os.O_RDONLY|syscall.O_NONBLOCK, 0)
		if err != nil {
			t.Fatal(err)
		}
		args := append([]string{"test", ".", "-timeout=1h", "-interactor", "sh interactor"}, strings.Fields(c.flags)...)
		got := nimsum("", append(args, "--", "sh", "-c", hold+c.script)...)
		wantResult(t, got, c.status, c.says)
		io.ReadAll(alive)
		alive.Close()
	}
}

func TestTheTemplatesInteractiveRecipe(t *testing.T) {
	if !testutil.SlowTestsWanted() {
		t.Skip("builds programs")
	}
	page, _ := os.ReadFile(root + "/docs/fastio.md")
	template, _ := os.ReadFile(root + "/fastio/template/main.go")
	recipe := regexp.MustCompile("(?s)An interactive problem\n\n```go\n(.*?)```").FindSubmatch(page)[1]
	interactor := "sh " + folder(t, "interactor", guessing) + "/interactor"
	for status, solve := range []string{string(recipe), strings.Replace(string(recipe), "high = middle\n", "high = middle - 1\n", 1)} {
		program := testutil.CurrentGo.Build(t, strings.Replace(string(template), "func solve() {\n}\n", solve, 1))
		got := nimsum("", "stress", "-runs", "20", "-timeout", "1h", "-gen", `sh -c 'echo $1 $((1 + $0 % $1))'`, "-interactor", interactor, "--", program)
		wantResult(t, got, status, []string{"No difference", "The dialogue:.*rejects it: not"}[status])
	}
}
