package bundle

import (
	"bytes"
	"cmp"
	"os"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// findStartOrder orders the packages as the linker does. The compiler gives a package a task
// only if it, or one that it imports, has work at start-up. The next task is the first, by
// name, that waits for no other. So a package with no task holds none back.
func (p *program) findStartOrder() error {
	tasks, err := p.findTasks()
	if err != nil {
		return err
	}
	waiting := slices.Clone(p.listed)
	slices.SortStableFunc(waiting, func(a, b *packages.Package) int { return cmp.Compare(tasks[a.PkgPath], tasks[b.PkgPath]) })
	isReady := func(q *packages.Package) bool {
		for _, imported := range q.Imports { // not by key, which differs from the path in Go's vendor folder
			if slices.Contains(waiting, imported) {
				return false
			}
		}
		return true
	}
	place := map[string]int{}
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, isReady)
		place[waiting[next].PkgPath] = len(place)
		waiting = slices.Delete(waiting, next, next+1)
	}
	p.startOrder = slices.SortedFunc(slices.Values(p.packages), func(a, b *pkg) int { return place[a.Path()] - place[b.Path()] })
	return nil
}

// findTasks compiles the libraries, and returns the names of the tasks, by package.
func (p *program) findTasks() (map[string]string, error) {
	var paths []string
	for _, q := range p.libraries() {
		paths = append(paths, q.Path())
	}
	roots, err := packages.Load(&packages.Config{
		Mode:       packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedExportFile,
		Dir:        p.dir,
		BuildFlags: []string{"-tags=" + judgeTag},
		Env:        p.env("CGO_ENABLED=0"),
	}, paths...)
	tasks := map[string]string{}
	for q := range packages.Postorder(roots) {
		folder, name := path.Split(q.PkgPath)
		task := folder + strings.ReplaceAll(name, ".", "%2e") + "..inittask"
		// A package that only the judge's Go can compile is taken to have one.
		archive, err := os.ReadFile(q.ExportFile)
		if err != nil || bytes.Contains(archive, []byte(task)) {
			tasks[q.PkgPath] = task
		}
	}
	return tasks, err
}
