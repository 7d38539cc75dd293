package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/nimsum/nimsum/internal/testutil"
)

func onefile(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(args, strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

// module writes the files of a txtar archive as module m.
func module(t *testing.T, archive *txtar.Archive, goVersion string) string {
	t.Helper()
	mod := txtar.File{Name: "go.mod", Data: []byte("module m\n\ngo " + goVersion[len("go"):] + "\n")}
	return folder(t, t.TempDir(), append(slices.Clip(archive.Files), mod))
}

func folder(t *testing.T, dir string, files []txtar.File) string {
	t.Helper()
	tree, err := txtar.FS(&txtar.Archive{Files: files})
	if err == nil {
		err = os.CopyFS(dir, tree)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// runAlone builds a bundle in a folder of its own, and returns all that it prints.
func runAlone(t *testing.T, g testutil.Go, source, input string) string {
	t.Helper()
	cmd := exec.Command(g.Build(t, source))
	cmd.Stdin = strings.NewReader(input)
	out, _ := cmd.CombinedOutput()
	return string(out)
}

func TestRefusals(t *testing.T) {
	const user = "-- main.go --\npackage main\nimport \"m/lib\"\nfunc main() { lib.F() }\n-- lib/lib.go --\npackage lib\n"
	for files, want := range map[string]string{
		user + "func F()\n-- lib/f_amd64.s --\n-- lib/g_amd64.s --\n":                                                            "package m/lib uses assembly (f_amd64.s), which",
		user + "import \"C\"\nfunc F() {}":                                                                                       "uses cgo",
		user + "import _ \"embed\"\n//go:embed lib.go\nvar s string":                                                             "uses embed",
		user + "func F() { for range 3 {} }":                                                                                     "requires go1.22",
		user + "func F() { _ = min(1, 2) }":                                                                                      "requires go1.21",
		user + "import \"slices\"\nfunc F() { slices.Sort([]int{}) }":                                                            "slices.Sort requires go1.21",
		user + "import \"bytes\"\nfunc F() { new(bytes.Buffer).Available() }":                                                    "Available requires go1.21",
		user + "import \"slices\"\n\n// F clones.\nfunc F() {\n_ = slices.Clone([]int{})\n}":                                     "lib.go:6:12: slices.Clone requires go1.21",
		user + "func F() {}\n-- new.go --\npackage main\nimport _ \"m/new\"\n-- new/new.go --\n//go:build go1.21\n\npackage new": "m/new has no Go files for go1.18",
		user + "func F() { x := 1 }":                                                                                             "lib.go:2:12: declared and not used",
		user + "func F( {":                                                                                                       "lib.go:2:",
		user + "import \"m/gone\"":                                                                                               "m/gone",
		user + "func F() { g[int]() }\nfunc g[T any]() { type pair [2]T }":                                                       "requires go1.20",
		user + "func F() {}\n-- out.go --":                                                                                       "out.go is empty",
		"-- lib.go --\npackage lib":                                                                                              "not a main package",
		"-- main.go --\npackage main":                                                                                            "no func main",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if status, source, message := onefile("", module(t, txtar.Parse([]byte(files)), "go1.23")); status != 1 || source != "" || !strings.Contains(message, want) {
				t.Errorf("status %d, %q", status, message)
			}
		})
	}
}

func TestCommandLine(t *testing.T) {
	const modern = "package main\nfunc main() { for range 2 { print(1) } }"
	const wide = "package main\n\nfunc main() { n := 1 << 40; print(n) }"
	large := "package main\nfunc main() { print(`" + strings.Repeat("x", 62_000) + "`) }"
	for _, c := range []struct {
		stdin, args string
		status      int
		stderr      string
	}{
		{modern, "- -go 1.22", 0, ""}, {modern, "-go 1.99 -", 0, ""}, {"", "testdata/names.txt", 1, "not a .go file"},
		{modern, "-go go1.21.3 -", 1, "does not compile as go1.21;"}, {large, "-", 0, "64 KB"},
		{"package main\nfunc main() { y }", "-", 1, "stdin.go:2"}, {"", "-", 1, "stdin.go"}, {"", "missing.go", 1, "missing.go"},
		{wide, "-", 0, ""}, {wide, "-int32 -", 1, "stdin.go:3"}, {modern, "-build go -", 0, ""}, {wide, "-build missing -", 2, "missing"},
		{"package main\nfunc f()\nfunc main() { f() }", "-build go -", 1, "missing function body"},
		{"", "", 2, "Usage"}, {"", "a b", 2, "Usage"}, {"", "-go new -", 2, "not a Go version"},
	} {
		if status, _, stderr := onefile(c.stdin, strings.Fields(c.args)...); status != c.status || !strings.Contains(stderr, c.stderr) || c.stderr == "" && stderr != "" {
			t.Errorf("onefile %s: status %d, %q", c.args, status, stderr)
		}
	}
}

func TestHelp(t *testing.T) {
	if status, stdout, stderr := onefile("", "-h"); status != 0 || !strings.Contains(stdout, "Usage:") || stderr != "" {
		t.Errorf("status %d, %q, %q", status, stdout, stderr)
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
	dir := folder(t, filepath.Join(t.TempDir(), "[Mirror] Round 5"), []txtar.File{
		{Name: "a.go", Data: []byte(program)},
		{Name: "local.go", Data: []byte("//go:build local\n\npackage main\n\nfunc main() {}\n")},
	})
	for _, target := range []string{dir, filepath.Join(dir, "a.go")} {
		status, source, stderr := onefile("", target)
		if status != 0 || runAlone(t, testutil.CurrentGo, source, "2 3") != "5\n" || !strings.Contains(source, "MIT No Attribution") || strings.Contains(source, "Float64") {
			t.Errorf("status %d, %s\n%s", status, stderr, source)
		}
	}
}

// Old compilers check generic code only where it is used, so this uses each type.
func TestGameLibrariesOnEveryGo(t *testing.T) {
	const program = `package main

import (
	"fmt"

	"github.com/nimsum/nimsum/solve/radix"
	"github.com/nimsum/nimsum/solve/search"
)

func takeOneOrTwo(n int, play func(int)) {
	for left := n - 1; left >= 0 && left >= n-2; left-- {
		play(left)
	}
}

func main() {
	game := search.Game[int]{Moves: takeOneOrTwo}
	sum := search.Sum[int]{Moves: func(n int, leave func(...int)) { takeOneOrTwo(n, func(left int) { leave(left) }) }}
	scored := search.Scored[int]{Moves: func(n int, play func(int, int64)) {
		takeOneOrTwo(n, func(left int) { play(left, int64(n-left)) })
	}}
	keys := []int{3, 1, 2}
	radix.Sort(keys)
	fmt.Println(game.Wins(9), game.Endings(4)[4], sum.Grundy(4, 5), scored.Value(2), keys)
}
`
	status, source, stderr := onefile(program, "-")
	if status != 0 {
		t.Fatal(stderr)
	}
	for _, g := range testutil.GosSince(t, "go1.18") {
		if got, want := runAlone(t, g, source, ""), "false {win 3 3} 3 2 [1 2 3]\n"; got != want {
			t.Errorf("%s prints %q, want %q", g.Version, got, want)
		}
	}
}

func TestEnvironment(t *testing.T) {
	const linuxOnly = "package main\nimport \"syscall\"\nfunc main() { for range 2 { syscall.Read(0, nil) } }"
	t.Setenv("GOOS", "windows")
	t.Setenv("ONEFILE_GO", "1.22")
	for args, want := range map[string]int{"-": 0, "-go 1.18 -": 1} {
		if status, _, stderr := onefile(linuxOnly, strings.Fields(args)...); status != want {
			t.Errorf("onefile %s: status %d, %s", args, status, stderr)
		}
	}
}

func TestVendoredLicence(t *testing.T) {
	t.Chdir(folder(t, t.TempDir(), txtar.Parse([]byte(`-- go.mod --
module m
go 1.23
require example.com/lib v1.0.0
-- LICENSE --
Mine
-- main.go --
package main
import "example.com/lib/deep"
func main() { print(deep.One) }
-- vendor/modules.txt --
# example.com/lib v1.0.0
## explicit; go 1.23
example.com/lib/deep
-- vendor/example.com/lib/LICENSE --
Theirs
-- vendor/example.com/lib/deep/deep.go --
package deep
const One = 1
`)).Files))
	t.Setenv("GOFLAGS", "-mod=vendor")
	if _, source, stderr := onefile("", "."); !strings.Contains(source, `example.com/lib (licence: "Theirs")`) {
		t.Errorf("got %s%s", source, stderr)
	}
}
