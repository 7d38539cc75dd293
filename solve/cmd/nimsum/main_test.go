package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/nimsum/nimsum/internal/testutil"
	"github.com/nimsum/nimsum/solve/judge"
)

type result struct {
	status         int
	stdout, stderr string
}

func nimsum(input string, args ...string) result {
	var stdout, stderr strings.Builder
	status := run(args, strings.NewReader(input), &stdout, &stderr)
	return result{status, stdout.String(), stderr.String()}
}

func TestFileAndFlagsInAnyOrder(t *testing.T) {
	const input = "1\n1\n10001\n"
	file := filepath.Join(t.TempDir(), "in.txt")
	if err := os.WriteFile(file, []byte(input), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, got := range []result{nimsum("", "poj1704", file), nimsum(input, "POJ1704"), nimsum(input, "poj1704", "-")} {
		if got != (result{0, "Georgia will win\n", ""}) {
			t.Errorf("got %+v", got)
		}
	}
	want := result{1, "", "nimsum: line 3: case 1: positions[1] is 10001, outside the statement's range 1 to 10000\n"}
	for _, got := range []result{nimsum("", "poj1704", "-strict", file), nimsum("", "poj1704", file, "--strict")} {
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if got := nimsum("", "poj1704", file+".missing"); got.status != 1 || !strings.Contains(got.stderr, ".missing") {
		t.Errorf("a missing file: got %+v", got)
	}
}

func TestBadUsage(t *testing.T) {
	for _, line := range badCommandLines {
		if got := nimsum("", strings.Fields(line)...); got.status != 2 || got.stdout != "" || got.stderr == "" {
			t.Errorf("nimsum %s: got %+v", line, got)
		}
	}
}

var badCommandLines = []string{
	"", "poj1705", "-strict", "poj1704 -fast", "poj1704 a b", "help nothing", "help poj1704 poj1704", "list x", "version x",
	"gen", "gen nothing", "gen cf630r -seed x", "gen cf630r cf630r",
	"source", "source nothing", "explain", "explain nothing", "explain poj1704 a b", "jsonl a b", "grundy", "grundy -octal 0.8",
	"grundy -octal 0.7 -subtract 1", "grundy -subtract 1,x", "grundy -subtract 0", "grundy -octal 0.7 -n -1", "grundy -octal 0.7 -n 1000001",
}

func TestInformation(t *testing.T) {
	for line, want := range map[string]string{
		"help": "Usage:", "-h": "Usage:", "help list": "Usage:", "version -h": "Usage:", "version": "nimsum ",
		"list": "poj1704", "help POJ1704": "1 to 4294967295", "poj1704 -h": "Example input",
		"help grundy": "Kayles", "stress -h": "default 600", "gen -h": "-workload NAME",
	} {
		if got := nimsum("", strings.Fields(line)...); got.status != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("nimsum %s: got %+v, want output with %q", line, got, want)
		}
	}
}

func TestExamplesInHelpAreRight(t *testing.T) {
	for _, p := range judge.Problems() {
		input, output := testutil.ExampleIn(p.Help())
		if got := nimsum(input, p.Name, "-strict"); got != (result{0, output, ""}) {
			t.Errorf("%s: got %+v, want %q", p.Name, got, output)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestFailedWritesAndReads(t *testing.T) {
	for _, args := range []string{"poj1704", "poj1704 -strict", "list", "help", "version", "gen cf630r", "explain poj1704", "jsonl", "grundy -octal 0.77", "source cf630r"} {
		var stderr strings.Builder
		if status := run(strings.Fields(args), strings.NewReader("1 1 1"), fullDisk{}, &stderr); status != 1 || stderr.String() != "nimsum: disk full\n" {
			t.Errorf("nimsum %s: status %d, %q", args, status, &stderr)
		}
	}
	for before, answers := range map[string]string{"": "", "2 1 1 1 2": "Bob will win\n", "1 1 1 ": "Bob will win\n"} {
		var stdout, stderr strings.Builder
		in := io.MultiReader(strings.NewReader(before), iotest.ErrReader(errors.New("unplugged")))
		if status := run([]string{"poj1704"}, in, &stdout, &stderr); status != 1 || stdout.String() != answers || !strings.Contains(stderr.String(), "unplugged") {
			t.Errorf("a read that fails after %q: status %d, %q, %q", before, status, &stdout, &stderr)
		}
	}
}

func TestGen(t *testing.T) {
	tiny, other, large := nimsum("", "gen", "cf705b"), nimsum("", "gen", "-seed", "2", "CF705B"), nimsum("", "gen", "cf705b", "-max")
	if tiny != nimsum("", "gen", "cf705b", "-seed=1") || tiny == other || len(tiny.stdout) > 50 || !strings.HasPrefix(large.stdout, "100000\n") {
		t.Errorf("got %+v, %+v and %.30v", tiny, other, large)
	}
}
