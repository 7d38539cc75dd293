package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestOutputIsWrittenOnlyOnSuccess(t *testing.T) {
	path := filepath.Join(t.TempDir(), "submission.go")
	for _, c := range []struct {
		body   string
		status int
		want   string
	}{
		{"print(1)", 0, "print(1)"},
		{"print(min(2, 3))", 1, "print(1)"},
		{"print(4)", 0, "print(4)"},
	} {
		status, stdout, stderr := onefile("package main\nfunc main() { "+c.body+" }", "-go", "1.18", "-o", path, "-")
		if status != c.status || stdout != "" || !strings.Contains(contents(t, path), c.want) {
			t.Errorf("%s: status %d, %q, %q", c.body, status, stdout, stderr)
		}
	}
	inMissingFolder := filepath.Join(t.TempDir(), "missing", "a.go")
	if status, _, stderr := onefile("package main\nfunc main() {}", "-o", inMissingFolder, "-"); status != 1 {
		t.Errorf("a missing folder: status %d, %q", status, stderr)
	}
}

func TestOutputSparesTheSources(t *testing.T) {
	dir := module(t, txtar.Parse([]byte(`-- main.go --
package main
import "m/lib"
func main() { lib.F() }
-- lib/lib.go --
package lib
func F() {}
-- lib/lib_windows.go --
package lib
`)), "go1.23")
	t.Chdir(dir)
	if err := os.Link("main.go", "link.txt"); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ target, output string }{
		{".", "main.go"}, {"main.go", "./main.go"}, {"-", "main.go"}, {".", "link.txt"},
		{".", "go.mod"}, {"main.go", "lib/lib.go"}, {".", "lib/lib_windows.go"},
	} {
		stdin, err := os.Open("main.go")
		if err != nil {
			t.Fatal(err)
		}
		before := contents(t, c.output)
		var messages strings.Builder
		status := run([]string{"-o", c.output, c.target}, stdin, &messages, &messages)
		stdin.Close()
		isRefused := status == 1 && strings.Contains(messages.String(), "one of the program's sources")
		if !isRefused || contents(t, c.output) != before {
			t.Errorf("-o %s %s: status %d, %q", c.output, c.target, status, messages.String())
		}
	}
}
