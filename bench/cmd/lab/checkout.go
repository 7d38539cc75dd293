package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A revision is checked out in a mirror of the file system, at the repository's own path.
// All else in the mirror is a link to the real thing. So a relative path means there what it
// means here, whether in go.mod, in go.work or in a benchmark.

// checkOut returns the project as it is in a revision. It leaves the repository alone.
func (p project) checkOut(ctx context.Context, revision, mirror string) (project, error) {
	top := filepath.Clean(p.git(ctx, "rev-parse", "--show-toplevel"))
	inMirror := func(path string) string { return filepath.Join(mirror, path[len(filepath.VolumeName(path)):]) }
	if err := export(ctx, top, p.commit(ctx, revision), inMirror(top), mirror+".index"); err != nil {
		return p, err
	}
	for dir := top; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		neighbours, _ := os.ReadDir(filepath.Dir(dir))
		for _, entry := range neighbours {
			if path := filepath.Join(filepath.Dir(dir), entry.Name()); entry.Name() != ".git" {
				_ = os.Symlink(path, inMirror(path)) // if it is needed and missing, go says so
			}
		}
	}

	old := project{dir: filepath.Join(inMirror(top), p.git(ctx, "rev-parse", "--show-prefix")), packages: p.packages}
	workspace := ask(ctx, p.dir, "go", "env", "GOWORK")
	if filepath.IsAbs(workspace) && p.git(ctx, "ls-files", workspace) == "" {
		_ = os.Symlink(workspace, inMirror(workspace)) // git would leave an untracked file in place
	}
	if filepath.IsAbs(os.Getenv("GOWORK")) {
		old.env = []string{"GOWORK=" + inMirror(workspace)}
	}
	return old, old.checkApartFrom(ctx, top, mirror)
}

// export copies a commit and its submodules into dir, through an index file of its own.
func export(ctx context.Context, repository, commit, dir, index string) error {
	git := func(args ...string) ([]byte, error) {
		return execute(ctx, repository, []string{"GIT_INDEX_FILE=" + index}, append([]string{"git"}, args...)...)
	}
	if _, err := git("read-tree", commit); err != nil {
		return err
	}
	if _, err := git("checkout-index", "--all", "--prefix="+dir+"/"); err != nil {
		return err
	}
	entries, err := git("ls-files", "--stage", "-z")
	for entry := range strings.SplitSeq(string(entries), "\x00") {
		details, path, _ := strings.Cut(entry, "\t")
		details, isSubmodule := strings.CutPrefix(details, "160000 ")
		if !isSubmodule {
			continue
		}
		submodule := filepath.Join(repository, path)
		if files, err := os.ReadDir(submodule); err == nil && len(files) == 0 {
			continue // the user has not checked it out
		}
		if err := export(ctx, submodule, strings.Fields(details)[0], filepath.Join(dir, path), index); err != nil {
			return fmt.Errorf("cannot check out the submodule %s; fetch its commit: %w", path, err)
		}
	}
	return err
}

// checkApartFrom fails if building p, which is in the mirror, would take a file from the working tree.
func (p project) checkApartFrom(ctx context.Context, workingTree, mirror string) error {
	const files = `{{if not .Standard}}{{with .Module}}{{println .GoMod}}{{end}}{{range .GoFiles}}{{$.Dir}}/{{println .}}{{end}}{{end}}`
	listed, err := p.goCommand(ctx, append([]string{"list", "-e", "-deps", "-test", "-f", files}, p.packages...)...)
	isIn := func(dir, path string) bool {
		dir, _ = filepath.EvalSymlinks(dir)
		rest, err := filepath.Rel(dir, path)
		return err == nil && filepath.IsLocal(rest)
	}
	downloads := ask(ctx, p.dir, "go", "env", "GOMODCACHE")
	for line := range strings.Lines(string(listed)) {
		path, _ := filepath.EvalSymlinks(strings.TrimSpace(line))
		if isIn(workingTree, path) && !isIn(mirror, path) && !isIn(downloads, path) {
			return fmt.Errorf("it would be built with %s, from the working tree; "+
				"make the absolute path that leads there relative, in go.mod's replace, go.work or GOFLAGS", path)
		}
	}
	return err
}
