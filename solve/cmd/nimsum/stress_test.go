package main

import (
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/nimsum/nimsum/solve/gen"
)

func TestStress(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
	install(t)
	t.Setenv("TMPDIR", t.TempDir())
	saved := t.TempDir() + "/in.txt"
	for _, c := range []struct {
		args, script string
		status       int
		says         string
	}{
		{"cf717d -runs 20", `nimsum cf717d | sed 's/$/01\r/'`, 0, "No difference in 20 runs"},
		{"cf705b -runs 20", `nimsum cf705b | tr '\n' ' '`, 0, "No difference"},
		{"cf630r -o " + saved, "echo 1", 1, "Input:\n  2\nYour answer:\n  1\nThe right answer:\n  2\nWhy:\n  The second player wins."},
		{"cf630r", "echo oops >&2; exit 3", 1, "exit status 3\n  oops"},
		{"cf630r -timeout 100ms", "sleep 60", 1, "did not end within 100ms"},
		{"cf630r -runs 9", `printf '\357\273\277'; nimsum cf630r`, 0, "No difference"},
		{"cf630r -runs 1", "yes", 1, "it wrote too much output"},
		{"cf630r -gen true -ref true", "true", 2, "take the place of a problem"},
		{"-ref true", "true", 2, "give -gen"},
		{"cf630r -check true -runs 3", "echo anything", 2, "also accepts nonsense"},
		{"cf630r -check false -runs 3", "nimsum cf630r", 2, "rejects the reference's own answer"},
		{"cf630r -runs 3", "nimsum cf630r", 0, " bytes start \""},
		{"cf630r -check true -ignore-case", "true", 2, "the checker decides"},
		{"cf630r -runs 1", "echo Exception in thread main java.lang.StackOverflowError >&2; exit 1", 1, "-Xss256m"},
		{"cf630r -runs 0", "true", 2, "positive"},
		{"cf630", "true", 2, "unknown problem"},
	} {
		got := nimsum("", append(strings.Fields("stress "+c.args), "--", "sh", "-c", c.script)...)
		if got.status != c.status || !strings.Contains(got.stdout+got.stderr, c.says) {
			t.Errorf("%s on %s: got %+v", c.script, c.args, got)
		}
	}
	if input, _ := os.ReadFile(saved); string(input) != "2\n" {
		t.Errorf("saved %q", input)
	}
	for _, args := range []string{"stress cf630r -- ./missing", "stress cf630r --", "stress cf630r true"} {
		if got := nimsum("", strings.Fields(args)...); got.status != 2 {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestStressOfAnyProblem(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
	t.Setenv("TMPDIR", t.TempDir()) // which gets the inputs that are too long to show
	const (
		echoSeed = "echo" // prints its seed and size
		long     = `sh -c 'echo $0; seq 50 | tr -d "\n"; seq 2000 | tr "\n" " "'`
	)
	for _, c := range []struct {
		generator, reference, flags, script string
		status                              int
		says                                string
	}{
		{echoSeed, "cat", "", "cat", 0, "No difference in 9 runs.\n$"},
		{echoSeed, "cat", "-max-size 50", `awk '$2 < 4 {print}'`, 1, `Input:\n  \d+ [4-9]\n(?s:.*)Seed \d+ and size [4-9] make this input again: echo \d+ [4-9]\n`},
		{echoSeed, "echo Yes", "-runs 1", "echo YES", 1, "add -ignore-case"},
		{echoSeed, "echo Yes", "-ignore-case", "echo YES", 0, "No difference"},
		{echoSeed, "echo 0.5", "-tolerance 1e-6", "echo 0.5000001", 0, "No difference"},
		{long, "cat", "-runs 1", "sed 's/ 1500 / 1501 /'", 1, `1499 1501 1501(?s:.*)1499 1500 1501`},
		{"sh -c 'echo 1'", "cat", "", "cat", 0, "the same input for every seed"},
		{echoSeed, "true", "", "true", 2, "printed nothing on every run.*freopen"},
		{echoSeed, "true", "", "echo 1", 2, "printed nothing on every run"},
		{echoSeed, "cat | sort -n", "", "cat", 2, `only a shell understands '\|', so write: sh -c 'cat \| sort -n'`},
		{echoSeed, "sh -c 'cat | sort -n' sh", "", "cat", 0, "No difference"},
		{echoSeed, "echo 1 2", "-runs 1", `printf '1\302\2402'`, 1, `is "1\\u00a02"`},
		{echoSeed, "echo 1", "-runs 1", "echo 2; echo my trace >&2", 1, "Your standard error:\n  my trace\n"},
		{"sh -c 'seq 100'", "cat", "-runs 1", "sed 53s/$/0/", 1,
			`(?s)Your answer:\n  ... \(from line 48 of 100\).*  52\n> 530\n  54.*  52\n> 53\n  54.*on line 53, token 53.*The input is saved in`},
		{`sh -c 'echo $$'`, "cat", "-runs 1", "true", 1, "the same seed and size again"},
		{"./missing", "cat", "", "cat", 2, "the generator, ./missing .*cannot start"},
		{`sh -c 'echo oops >&2; exit 3'`, "cat", "", "cat", 2, `the generator, .*exit status 3\n  oops`},
		{echoSeed, `sh -c 'kill -FPE $$'`, "", "exit 1", 2, `the reference, .*SIGFPE.*\nIts input came from seed \d+ and size 1`},
		{echoSeed, "sleep 9999", "-timeout 50ms", "cat", 2, "(generator|reference), .*did not end within 50ms"},
	} {
		args := []string{"stress", "-runs", "9", "-timeout", "1h", "-gen", c.generator, "-ref", c.reference}
		got := nimsum("", slices.Concat(args, strings.Fields(c.flags), []string{"--", "sh", "-c", c.script})...)
		if got.status != c.status || !regexp.MustCompile(c.says).MatchString(got.stdout+got.stderr) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestStressWithAChecker(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
	t.Setenv("TMPDIR", t.TempDir())
	for _, c := range []struct {
		checker, reference, script string
		status                     int
		says                       string
	}{
		{`cmp -s "$1" "$2" && test ! -s "$3"`, "", "cat", 0, "No difference in 5 runs"},
		{`cmp -s "$1" "$3" && grep -q mine "$2"`, "cat", "echo mine", 0, "No difference"},
		{"echo too short; exit 1", "", "cat", 1, "What is wrong: the checker rejects it: too short\n"},
		{"echo wrong output format >&2; exit 2", "", "cat", 1, "rejects it: wrong output format\n"},
		{"echo FAIL >&2; exit 3", "", "cat", 2, `(?s)Input:.*saved in.*the checker, .*exit status 3\n  FAIL`},
		{"kill -SEGV $$", "", "cat", 2, "the checker, .*SIGSEGV"},
		{"exit 0", "cat", "echo wrong", 2, "also accepts nonsense"},
		{"exit 2", "cat", "cat", 2, "rejects the reference's own answer"},
		{`cmp -s "$2" "$3"`, "cat", `printf '\357\273\277'; cat`, 0, `Slowest: \d+ ms, on the input of echo \d+ \d+\.\nPeak memory: .*MB, on the input of echo`},
		{"exit 0", "", "exit 1", 1, "it failed with exit status 1"},
		{"", "", "echo anything", 0, "No crash or time-out in 5 runs. No answer was checked"},
		{"", "", "kill -FPE $$", 1, "SIGFPE"},
	} {
		args := []string{"stress", "-runs", "5", "-timeout", "1h", "-gen", "echo"}
		if c.checker != "" {
			args = append(args, "-check", "sh -c '"+c.checker+"' sh")
		}
		if c.reference != "" {
			args = append(args, "-ref", c.reference)
		}
		got := nimsum("", append(args, "--", "sh", "-c", c.script)...)
		if got.status != c.status || !regexp.MustCompile(c.says).MatchString(got.stdout+got.stderr) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestTheInputThatAReferenceFailsOnIsKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a Unix shell")
	}
	t.Setenv("TMPDIR", t.TempDir())
	got := nimsum("", "stress", "-gen", "sh -c 'echo $$'", "-ref", "false", "--", "cat")
	parts := regexp.MustCompile(`^Input:\n  (\d+\n)The input is saved in (.*)\.\n$`).FindStringSubmatch(got.stdout)
	if got.status != 2 || parts == nil {
		t.Fatalf("got %+v", got)
	}
	if saved, _ := os.ReadFile(parts[2]); string(saved) != parts[1] {
		t.Errorf("saved %q, and showed %q", saved, parts[1])
	}
}

func TestAnExcerptShowsTheDifference(t *testing.T) {
	for _, before := range []string{strings.Repeat("1\n", 29), strings.Repeat("1\n", 30), strings.Repeat("1 ", 999)} {
		text := before + "wrong" + strings.Repeat(" 1", 999) + strings.Repeat("\n1", 99)
		if shown := excerpt([]byte(text), len(before)); !strings.Contains(shown, "wrong") || len(shown) > 500 {
			t.Errorf("got %s", shown)
		}
	}
}

func TestGenTakesShapeSizeAndWorkload(t *testing.T) {
	for args, want := range map[string][]byte{
		"cf786a -shape odd -seed 5":  gen.Shapes("cf786a")[3].Text(gen.Tiny, 5),
		"cf786a -seed 2 -max":        gen.Shapes("cf786a")[1].Text(gen.Max, 2),
		"cf346a -size tenfold":       gen.Shapes("cf346a")[0].Text(gen.Tenfold, 1),
		"poj1704 -workload judge":    gen.Workloads[0].Text(),
		"cf786a -shape even":         nil,
		"cf786a -workload many":      nil,
		"cf786a -max -size tiny":     nil,
		"poj1704 -workload enormous": nil,
	} {
		if got := nimsum("", strings.Fields("gen "+args)...); got.stdout != string(want) || (got.status == 2) != (want == nil) {
			t.Errorf("%s: got %.200v", args, got)
		}
	}
}
