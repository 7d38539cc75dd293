package bundle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A toolchain is the go command that loads the program, as it sees the program's folder.
type toolchain struct {
	Version string `json:"GOVERSION"`
	Root    string `json:"GOROOT"`
	GoMod   string `json:"GOMOD"`
	GoWork  string `json:"GOWORK"`
}

// findToolchain fails if the go command has a version or a setting that a bundle cannot follow.
func findToolchain(dir string) (*toolchain, error) {
	var messages bytes.Buffer
	cmd := exec.Command("go", "env", "-json", "GOVERSION", "GOROOT", "GOMOD", "GOWORK")
	cmd.Dir = dir
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go env: %w\n%s", err, bytes.TrimSpace(messages.Bytes()))
	}
	t := new(toolchain)
	if err := json.Unmarshal(out, t); err != nil {
		return nil, fmt.Errorf("go env: %w", err)
	}
	if own := languageOf(runtime.Version()); own != "" && version.Compare(languageOf(t.Version), own) > 0 {
		return nil, fmt.Errorf("onefile was built with %s, and cannot check the library of %s; install onefile again with that Go", own, t.Version)
	}
	if t.GoMod == "" {
		return nil, errors.New("GO111MODULE turns modules off, and imports are resolved only through modules; set GO111MODULE=on")
	}
	return t, t.refuseGodebug()
}

var releaseName = regexp.MustCompile(`go1\.\d+`)

// languageOf returns go1.26 for any build of it, such as "go1.26.1 X:simd".
func languageOf(build string) string { return releaseName.FindString(build) }

var godebugLine = regexp.MustCompile(`(?m)^\s*godebug[\s(]`)

func (t *toolchain) refuseGodebug() error {
	path := t.GoMod
	if filepath.IsAbs(t.GoWork) { // a workspace overrides its modules
		path = t.GoWork
	}
	text, err := os.ReadFile(path)
	if err == nil && godebugLine.Match(text) {
		return fmt.Errorf("%s has godebug settings, which a judge will not see; make them //go:debug lines in package main", path)
	}
	return err
}

// firstRelease returns the Go that added a standard package. Go's api folder has a file for
// each release, with a line such as "pkg io, func ReadAll…" for each name that it added.
func (t *toolchain) firstRelease(path string) (string, error) {
	if path == "time/tzdata" { // which declares no names
		return "go1.15", nil
	}
	dir := filepath.Join(t.Root, "api")
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", fmt.Errorf("%w; use a full installation of Go, which has that folder", err)
	}
	var releases []string
	for _, entry := range entries {
		release := strings.TrimSuffix(entry.Name(), ".txt")
		if !version.IsValid(release) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return "", err
		}
		forAllPlatforms := bytes.Contains(text, []byte("pkg "+path+","))
		forOnePlatform := bytes.Contains(text, []byte("pkg "+path+" ("))
		if forAllPlatforms || forOnePlatform {
			releases = append(releases, release)
		}
	}
	if len(releases) == 0 {
		return "go1", nil // it declares no names, like runtime/race
	}
	return slices.MinFunc(releases, version.Compare), nil
}
