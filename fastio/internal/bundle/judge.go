package bundle

import (
	"bytes"
	"errors"
	"fmt"
	"go/build"
	"go/version"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"golang.org/x/tools/go/packages"
)

// judgeTag selects Go in the libraries that also have assembly.
const judgeTag = "purego"

// Arch returns the judge's GOARCH.
func (o Options) Arch() string {
	if o.Int32 {
		return "386"
	}
	return "amd64"
}

// isBefore reports whether the judge's Go is older than release.
func (o Options) isBefore(release string) bool { return version.Compare(o.Go, release) < 0 }

func (o Options) env(more ...string) []string {
	return slices.Concat(os.Environ(), []string{"GOOS=linux", "GOARCH=" + o.Arch()}, more)
}

// readFolder returns the package in dir, with the files that the judge's Go would choose.
func (o Options) readFolder(dir string) (*build.Package, error) {
	context := build.Default
	context.GOOS = "linux"
	context.GOARCH = o.Arch()
	context.CgoEnabled = true // so that cgo shows
	context.BuildTags = []string{judgeTag}
	context.ToolTags = []string{"amd64.v1"}
	if o.Int32 {
		context.ToolTags = []string{"386.sse2"}
	}
	context.ReleaseTags = slices.DeleteFunc(slices.Clone(context.ReleaseTags), o.isBefore)
	if o.isBefore("go1.19") {
		context.OpenFile = openWithoutUnixTag
	}
	return context.ImportDir(dir, 0)
}

var (
	buildConstraint = regexp.MustCompile(`(?m)^\x{feff}?\s*//(go:build|\s*\+build)\s.*`)
	unixTag         = regexp.MustCompile(`\bunix\b`)
)

// openWithoutUnixTag reads a file with the build tag unix, which go/build always sets for
// Linux, replaced by one that is not set.
func openWithoutUnixTag(path string) (io.ReadCloser, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text = buildConstraint.ReplaceAllFunc(text, func(line []byte) []byte { return unixTag.ReplaceAll(line, []byte("ignore")) })
	return io.NopCloser(bytes.NewReader(text)), nil
}

// inFolder returns the paths of the named files of a package.
func inFolder(folder *build.Package, names ...[]string) (paths []string) {
	for _, name := range slices.Concat(names...) {
		paths = append(paths, filepath.Join(folder.Dir, name))
	}
	return paths
}

// A lister finds packages as the judge's Go would. The go command always sets the release
// tags of its own version, so the lister corrects its choice of files, and so of imports.
type lister struct {
	Options
	dir     string                       // whose module resolves imports
	settled map[string]*packages.Package // by ID
}

// list returns the packages that match, with all that they import.
func (l *lister) list(patterns ...string) ([]*packages.Package, error) {
	config := &packages.Config{
		Mode:       packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedModule,
		Dir:        l.dir,
		BuildFlags: []string{"-tags=" + judgeTag},
		Env:        l.env("CGO_ENABLED=1"), // so that cgo shows
	}
	roots, err := packages.Load(config, patterns...)
	if err != nil {
		return nil, err
	}
	for i, root := range roots {
		roots[i], err = l.settle(root)
		if err != nil {
			return nil, err
		}
	}
	return roots, nil
}

// settle corrects a package and its imports. It returns the same value for a package
// however often it is listed.
func (l *lister) settle(found *packages.Package) (*packages.Package, error) {
	if known := l.settled[found.ID]; known != nil {
		return known, nil
	}
	l.settled[found.ID] = found
	if isModuleFolder(found) {
		if err := l.chooseFiles(found); err != nil {
			return nil, err
		}
	}
	for path, imported := range found.Imports {
		settled, err := l.settle(imported)
		if err != nil {
			return nil, err
		}
		found.Imports[path] = settled
	}
	return found, nil
}

// isModuleFolder reports whether a package is a folder of a module, and so neither
// standard nor a list of files.
func isModuleFolder(found *packages.Package) bool {
	return found.Module != nil && found.Dir != "" && found.PkgPath != "command-line-arguments"
}

func (l *lister) chooseFiles(found *packages.Package) error {
	folder, err := l.readFolder(found.Dir)
	var noFiles *build.NoGoError
	if errors.As(err, &noFiles) {
		return fmt.Errorf("package %s has no Go files for %s on linux/%s", found.PkgPath, l.Go, l.Arch())
	}
	chosen := inFolder(folder, folder.GoFiles, folder.CgoFiles)
	found.OtherFiles = inFolder(folder, folder.SFiles)
	if slices.Equal(chosen, found.GoFiles) {
		return nil // the go command has reported any error
	}
	if err != nil {
		return err
	}
	found.Name = folder.Name
	found.GoFiles = chosen
	found.Errors = nil
	listed := found.Imports
	found.Imports = map[string]*packages.Package{}
	for _, path := range folder.Imports {
		if listed[path] != nil {
			found.Imports[path] = listed[path]
		} else if path != "C" {
			more, err := l.list(path)
			if err != nil {
				return err
			}
			if len(more) != 1 {
				return fmt.Errorf("package %s imports %q, which is not one package", found.PkgPath, path)
			}
			found.Imports[path] = more[0]
		}
	}
	return nil
}
