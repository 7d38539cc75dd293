package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const ourModule = "github.com/nimsum/nimsum"

var ourBenchmarks = []string{"./bench"}

// workingTree stands where a revision could, for the files as they are.
const workingTree = "."

// executeTo runs a command. An error quotes its standard error.
func executeTo(ctx context.Context, stdout io.Writer, dir string, env []string, args ...string) error {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, stdout, &stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // lets it stop what it has started
	cmd.WaitDelay = 2 * time.Second
	cmd.Env = append(cmd.Environ(), env...)
	if err := cmd.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(args[0]), err, bytes.TrimSpace(stderr.Bytes()))
	}
	return nil
}

// execute is executeTo, and returns the output.
func execute(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	var out bytes.Buffer
	if err := executeTo(ctx, &out, dir, env, args...); err != nil {
		return nil, fmt.Errorf("%w%s", err, lastPart(out.Bytes()))
	}
	return out.Bytes(), nil
}

func lastPart(output []byte) []byte { return output[max(0, len(output)-2000):] }

// ask runs a command whose answer is one line, and returns "" if it fails.
func ask(ctx context.Context, dir string, args ...string) string {
	out, _ := execute(ctx, dir, nil, args...)
	return strings.TrimSpace(string(out))
}

// A project is some packages, as named in a folder.
type project struct {
	dir      string
	packages []string
	env      []string // for the go command
}

// currentProject is that of the current folder, or nimsum's outside any module.
func (l *lab) currentProject(ctx context.Context) (project, error) {
	here, err := os.Getwd()
	p := project{dir: here, packages: []string{"."}}
	goMod := ask(ctx, "", "go", "env", "GOMOD")
	switch {
	case goMod == os.DevNull && ask(ctx, "", "go", "env", "GOWORK") == "":
		p = project{dir: l.root, packages: ourBenchmarks}
	case l.packages == nil && ask(ctx, "", "go", "list", "-m") == ourModule:
		p = project{dir: filepath.Dir(goMod), packages: ourBenchmarks}
	}
	if l.packages != nil {
		p.packages = l.packages
	}
	return p, err
}

func (p project) goCommand(ctx context.Context, args ...string) ([]byte, error) {
	return execute(ctx, p.dir, p.env, append([]string{"go"}, args...)...)
}

func (p project) git(ctx context.Context, args ...string) string {
	return ask(ctx, p.dir, append([]string{"git"}, args...)...)
}

// commit returns the hash of a revision, or "" if there is none.
func (p project) commit(ctx context.Context, revision string) string {
	return p.git(ctx, "rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
}
