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
	"strings"
)

// A toolchain is the go command that loads the program, as it sees the program's folder.
type toolchain struct {
	Version string `json:"GOVERSION"`
	Root    string `json:"GOROOT"`
	GoMod   string `json:"GOMOD"`
	GoWork  string `json:"GOWORK"`

	releases map[string]string // the first one of each standard package; nil until needed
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

// firstRelease returns the Go that added a standard package.
func (t *toolchain) firstRelease(path string) (string, error) {
	if t.releases == nil {
		releases, err := readAPI(filepath.Join(t.Root, "api"))
		if err != nil {
			return "", err
		}
		t.releases = releases
	}
	if release, ok := t.releases[path]; ok {
		return release, nil
	}
	return "go1", nil // it declares no names, like runtime/race
}

// readAPI returns the first release of each package in Go's api folder. That has a file for
// each release, with a line such as "pkg io, func ReadAll…" for each name that it added.
func readAPI(dir string) (map[string]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("%w; use a full installation of Go, which has that folder", err)
	}
	releases := map[string]string{"time/tzdata": "go1.15"} // which declares no names
	for _, entry := range entries {
		release := strings.TrimSuffix(entry.Name(), ".txt")
		if !version.IsValid(release) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(text)) {
			rest, isName := strings.CutPrefix(line, "pkg ")
			rest, _, _ = strings.Cut(rest, ",")
			path, _, _ := strings.Cut(rest, " ") // a platform may follow
			known := releases[path]
			isEarlier := known == "" || known != release && version.Compare(release, known) < 0
			if isName && isEarlier {
				releases[path] = release
			}
		}
	}
	return releases, nil
}
