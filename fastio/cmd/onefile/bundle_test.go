package main

import (
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

func onefile(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(args, strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

// module writes the files of a txtar archive as module m.
func module(t *testing.T, archive *txtar.Archive) string {
	t.Helper()
	archive.Files = append(archive.Files, txtar.File{Name: "go.mod", Data: []byte("module m\n\ngo 1.23\n")})
	dir := t.TempDir()
	files, err := txtar.FS(archive)
	if err == nil {
		err = os.CopyFS(dir, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func goRun(t *testing.T, dir, target, input string) string {
	t.Helper()
	cmd := exec.Command("go", "run", target)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go run %s: %v\n%s", target, err, out)
	}
	return string(out)
}

// runAlone runs a bundle in a folder of its own.
func runAlone(t *testing.T, source, input string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "one.go"), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return goRun(t, dir, "one.go", input)
}

// Each program must print the same once bundled. An archive's opening lines say
// what the bundle has (+) or lacks (-), and what warning it gives (!).
func TestBundlesBehaveLikeTheirSource(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			dir := module(t, archive)
			status, source, warnings := onefile("", dir)
			if status != 0 {
				t.Fatal(warnings)
			}
			if got, want := runAlone(t, source, ""), goRun(t, dir, ".", ""); got != want || want == "" {
				t.Errorf("got:\n%s\nwant:\n%s\nfrom:\n%s", got, want, source)
			}
			if formatted, _ := format.Source([]byte(source)); string(formatted) != source {
				t.Error("the bundle is not gofmt-clean")
			}
			for line := range strings.Lines(string(archive.Comment)) {
				text := strings.TrimSpace(line[1:])
				if !map[byte]bool{'+': strings.Contains(source, text), '-': !strings.Contains(source, text), '!': strings.Contains(warnings, text)}[line[0]] {
					t.Errorf("%s does not hold for:\n%s\n%s", line, source, warnings)
				}
			}
			if warnings != "" && !strings.Contains(string(archive.Comment), "!") {
				t.Error(warnings)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	const user = "-- main.go --\npackage main\nimport \"m/lib\"\nfunc main() { lib.F() }\n-- lib/lib.go --\npackage lib\n"
	for files, want := range map[string]string{
		user + "func F()\n-- lib/f_amd64.s --\n":                              "package m/lib uses assembly (f_amd64.s)",
		user + "import \"C\"\nfunc F() {}":                                    "uses cgo",
		user + "import _ \"embed\"\n//go:embed lib.go\nvar s string":          "uses embed",
		user + "func F() { for range 3 {} }":                                  "requires go1.22",
		user + "func F() { _ = min(1, 2) }":                                   "requires go1.21",
		user + "import \"slices\"\nfunc F() { slices.Sort([]int{}) }":         "slices.Sort requires go1.21",
		user + "import \"bytes\"\nfunc F() { new(bytes.Buffer).Available() }": "Available requires go1.21",
		user + "func F() { x := 1 }":                                          "lib.go:2:12: declared and not used",
		user + "func F( {":                                                    "lib.go:2:",
		user + "import \"m/gone\"":                                            "m/gone",
		user + "func F() { g[int]() }\nfunc g[T any]() { type pair [2]T }":    "requires go1.20",
		user + "func F() {}\n-- out.go --":                                    "out.go is empty",
		"-- lib.go --\npackage lib":                                           "not a main package",
		"-- main.go --\npackage main":                                         "no func main",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if status, source, message := onefile("", module(t, txtar.Parse([]byte(files)))); status != 1 || source != "" || !strings.Contains(message, want) {
				t.Errorf("status %d, %q", status, message)
			}
		})
	}
}

func TestCommandLine(t *testing.T) {
	const modern = "package main\nfunc main() { for range 2 { print(1) } }"
	large := "package main\nfunc main() { print(`" + strings.Repeat("x", 62_000) + "`) }"
	for _, c := range []struct {
		stdin, args string
		status      int
		stderr      string
	}{
		{modern, "- -go 1.22", 0, ""}, {modern, "-go 1.99 -", 0, ""}, {"", "testdata/names.txt", 1, "not a .go file"},
		{modern, "-go go1.21.3 -", 1, "-go"}, {large, "-", 0, "64 KB"},
		{"package main\nfunc main() { y }", "-", 1, "stdin.go:2"}, {"", "-", 1, "stdin.go"}, {"", "missing.go", 1, "missing.go"},
		{"", "", 2, "Usage"}, {"", "a b", 2, "Usage"}, {"", "-go new -", 2, "not a Go version"}, {"", "-h", 0, ""},
	} {
		if status, _, stderr := onefile(c.stdin, strings.Fields(c.args)...); status != c.status || !strings.Contains(stderr, c.stderr) || c.stderr == "" && stderr != "" {
			t.Errorf("onefile %s: status %d, %q", c.args, status, stderr)
		}
	}
}

// The file is as Notepad saves it, and in no module.
func TestFastioFromAnyFolder(t *testing.T) {
	program := "\ufeff" + strings.ReplaceAll(`package main

import (
	. "fmt"

	"github.com/nimsum/nimsum/fastio"
)

var _ Scanner

func main() {
	fastio.Run(func(in *fastio.Scanner, out *fastio.Writer) { Fprintln(out, in.Int()+in.Int()) })
}
`, "\n", "\r\n")
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.go"), []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, target := range []string{dir, filepath.Join(dir, "a.go")} {
		status, source, stderr := onefile("", target)
		if status != 0 || runAlone(t, source, "2 3") != "5\n" || !strings.Contains(source, "MIT No Attribution") || strings.Contains(source, "Float64") {
			t.Errorf("status %d, %s\n%s", status, stderr, source)
		}
	}
}
