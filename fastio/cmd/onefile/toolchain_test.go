package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

const emptyMain = "package main\nfunc main() {}"

func wantRefusal(t *testing.T, want, stdin string, args ...string) {
	t.Helper()
	if status, source, stderr := onefile(stdin, args...); status != 1 || source != "" || !strings.Contains(stderr, want) {
		t.Errorf("%v: status %d, %q; want a refusal with %q", args, status, stderr, want)
	}
}

// filterGo puts a go command first on the PATH, whose output is the real one's after a sed script.
func filterGo(t *testing.T, script string) {
	if runtime.GOOS == "windows" {
		t.Skip("the mock go command is a shell script")
	}
	original, err := exec.LookPath("go")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	mock := fmt.Sprintf("#!/bin/sh\n'%s' \"$@\" | sed '%s'\n", original, script)
	if err := os.WriteFile(filepath.Join(dir, "go"), []byte(mock), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

func TestModulesTurnedOff(t *testing.T) {
	gopath := folder(t, t.TempDir(), txtar.Parse([]byte(`-- src/app/main.go --
package main
import "lib"
func main() { print(lib.One) }
-- src/lib/lib.go --
package lib
const One = 1
`)).Files)
	t.Setenv("GOPATH", gopath)
	t.Setenv("GO111MODULE", "off")
	wantRefusal(t, "set GO111MODULE=on", "", filepath.Join(gopath, "src", "app"))
}

func TestGoThatIsNewerThanOnefile(t *testing.T) {
	filterGo(t, `s/"GOVERSION": "[^"]*"/"GOVERSION": "go1.999.1"/`)
	wantRefusal(t, "go1.999.1; install onefile again", emptyMain, "-")
}

func TestStandardPackageThatDoesNotLoad(t *testing.T) {
	filterGo(t, `/"ImportPath": "math\/bits",/,/^}/s/"Export": "[^"]*"/"Error": {"Err": "it is damaged"}/`)
	wantRefusal(t, "cannot load package math/bits", "package main\nimport \"math/bits\"\nfunc main() { print(bits.Len(1)) }", "-")
}

func TestNewPackagesAreThoseOfTheToolchain(t *testing.T) {
	blankImport := func(path string) string { return fmt.Sprintf("package main\nimport _ %q\nfunc main() {}", path) }
	for _, c := range []struct{ path, before, since string }{
		{"time/tzdata", "1.14", "1.15"}, {"go/version", "1.21", "1.22"},
	} {
		wantRefusal(t, "requires go"+c.since, blankImport(c.path), "-go", c.before, "-")
		if _, source, stderr := onefile(blankImport(c.path), "-go", c.since, "-"); !strings.Contains(source, c.path) {
			t.Errorf("%s on %s: %s%s", c.path, c.since, source, stderr)
		}
	}

	root := folder(t, t.TempDir(), []txtar.File{{Name: "api/go1.25.txt", Data: []byte("pkg path (linux-386), func Base(string) string\n")}})
	filterGo(t, `s|"GOROOT": "[^"]*"|"GOROOT": "`+root+`"|`)
	wantRefusal(t, "package path requires go1.25", blankImport("path"), "-")
}

func TestGenericAlias(t *testing.T) {
	const program = "package main\ntype list[T any] = []T\nfunc main() { print(len(list[int]{})) }"
	wantRefusal(t, "generic type alias requires go1.24", program, "-")
	wantRefusal(t, "generic type alias requires go1.24", program, "-go", "1.23", "-")
	if status, _, stderr := onefile(program, "-go", "1.24", "-"); status != 0 {
		t.Error(stderr)
	}
}

func TestGodebugInGoMod(t *testing.T) {
	dir := folder(t, t.TempDir(), []txtar.File{
		{Name: "go.mod", Data: []byte("module m\ngo 1.23\ngodebug panicnil=1\n")},
		{Name: "main.go", Data: []byte(emptyMain)},
	})
	wantRefusal(t, "go.mod has godebug settings", "", "-go", "1.23", dir)
}

func TestUnixTag(t *testing.T) {
	dir := module(t, txtar.Parse([]byte(`-- main.go --
package main
func main() { print(tag) }
-- with.go --
//go:build unix

package main
const tag = "known"
-- without.go --
//go:build !unix

package main
const tag = "unknown"
`)), "go1.23")
	for release, want := range map[string]string{"1.18": `"unknown"`, "1.19": `"known"`} {
		if _, source, stderr := onefile("", "-go", release, dir); !strings.Contains(source, want) {
			t.Errorf("-go %s: %s%s", release, source, stderr)
		}
	}
}
