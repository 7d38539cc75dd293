package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	ourModule     = "github.com/nimsum/nimsum"
	ourBenchmarks = "./bench"
)

// workingTree stands where a revision could, for the files as they are.
const workingTree = "."

// execute runs a command and returns its output. An error quotes the command's own.
func execute(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // lets it stop what it has started
	cmd.WaitDelay = 2 * time.Second
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return nil, fmt.Errorf("%s: %w\n%s%s", filepath.Base(args[0]), err, out[max(0, len(out)-2000):], bytes.TrimSpace(stderr.Bytes()))
	}
	return out, nil
}

// ask runs a command whose answer is one line, and returns "" if it fails.
func ask(ctx context.Context, dir string, args ...string) string {
	out, _ := execute(ctx, dir, nil, args...)
	return strings.TrimSpace(string(out))
}

// A project is a package of benchmarks, as named in some folder.
type project struct{ dir, pkg string }

// currentProject is that of the current folder, or nimsum's outside any module.
func (l *lab) currentProject(ctx context.Context) project {
	goMod := ask(ctx, "", "go", "env", "GOMOD")
	switch {
	case filepath.Base(goMod) != "go.mod":
		return project{l.root, cmp.Or(l.pkg, ourBenchmarks)}
	case l.pkg == "" && ask(ctx, "", "go", "list", "-m") == ourModule:
		return project{filepath.Dir(goMod), ourBenchmarks}
	}
	return project{".", cmp.Or(l.pkg, ".")}
}

// commit returns the hash of a revision, or "" if there is none.
func (p project) commit(ctx context.Context, revision string) string {
	return ask(ctx, p.dir, "git", "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
}

// export copies a revision of the whole repository into dir, and returns the project there.
// It uses an index of its own, and so leaves the repository alone.
func (p project) export(ctx context.Context, revision, dir string) (project, error) {
	top, index := ask(ctx, p.dir, "git", "rev-parse", "--show-toplevel"), []string{"GIT_INDEX_FILE=" + dir + ".index"}
	_, err := execute(ctx, top, index, "git", "read-tree", p.commit(ctx, revision))
	if err == nil {
		_, err = execute(ctx, top, index, "git", "checkout-index", "--all", "--prefix="+dir+"/")
	}
	return project{filepath.Join(dir, ask(ctx, p.dir, "git", "rev-parse", "--show-prefix")), p.pkg}, err
}

// packageDir returns the package's folder, or "" if there is none.
func (p project) packageDir(ctx context.Context) string {
	return ask(ctx, p.dir, "go", "list", "-e", "-f", "{{.Dir}}", p.pkg)
}
