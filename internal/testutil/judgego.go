package testutil

import (
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// A Go is a go command.
type Go struct {
	Path    string
	Version string // of the language, such as go1.18
}

// CurrentGo is the Go that runs the test.
var CurrentGo = Go{"go", version.Lang(runtime.Version())}

// GosSince returns the old releases that judges run, from that version on, and then
// CurrentGo. NIMSUM_JUDGE_GO lists their go commands, as PATH lists folders.
func GosSince(t testing.TB, oldest string) (found []Go) {
	for _, path := range filepath.SplitList(os.Getenv("NIMSUM_JUDGE_GO")) {
		out, err := Go{Path: path}.Command("", "version").Output()
		if err != nil {
			t.Fatal(path, ": ", err)
		}
		if lang := version.Lang(strings.Fields(string(out))[2]); version.Compare(lang, oldest) >= 0 {
			found = append(found, Go{path, lang})
		}
	}
	return append(found, CurrentGo)
}

// Command returns a call of g in dir.
func (g Go) Command(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(g.Path, args...)
	cmd.Dir, cmd.Env = dir, os.Environ()
	if g != CurrentGo {
		cmd.Env = append(cmd.Env, "GOROOT=", "CGO_ENABLED=0", "GOFLAGS=-p=1", "GOTOOLCHAIN=local")
	}
	return cmd
}

// Build compiles a program of one file, with any further settings such as GOARCH=386.
func (g Go) Build(t testing.TB, source string, env ...string) (program string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.go"), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := g.Command(dir, "build", "-ldflags=-s -w", "-o", "main.exe", "main.go")
	cmd.Env = append(cmd.Env, env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s %v: %v\n%s", g.Version, env, err, out)
	}
	return filepath.Join(dir, "main.exe")
}
