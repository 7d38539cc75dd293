package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A goCommand is the go of some release, as the user names it.
type goCommand string

// run uses that release alone, whatever the environment says of others.
func (g goCommand) run(env []string, dir string, args ...string) (string, error) {
	path, err := exec.LookPath(string(g))
	if err != nil {
		return "", err
	}
	path, _ = filepath.Abs(path)
	cmd := exec.Command(path, args...)
	cmd.Dir = dir
	cmd.Env = append(append(os.Environ(), "GOROOT=", "GOTOOLCHAIN=local", "GOFLAGS=-p=1", "GOWORK=off", "CGO_ENABLED=0"), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", g, args[0], err, bytes.TrimSpace(out))
	}
	return string(out), nil
}

func (g goCommand) version() (string, error) {
	out, err := g.run(nil, "", "version")
	number, _, _ := strings.Cut(strings.TrimPrefix(out, "go version "), " ")
	return number, err
}

// build compiles source as a Linux judge with that GOARCH would.
func (g goCommand) build(source []byte, arch string) error {
	dir, err := os.MkdirTemp("", "onefile")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "bundle.go")
	if err := os.WriteFile(path, source, 0o600); err != nil {
		return err
	}
	// Outside any module, the user's go.mod cannot refuse an old release.
	_, err = g.run([]string{"GOOS=linux", "GOARCH=" + arch}, dir, "build", "-o", "bundle.exe", "bundle.go")
	return err
}
