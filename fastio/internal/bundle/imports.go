package bundle

import (
	"fmt"
	"go/ast"
	"slices"
	"strings"
)

// inertPackages change nothing outside themselves when they start, so an import of one can
// go when the code that used it goes. Any other may register something, as crypto/md5 does.
var inertPackages = strings.Fields(`bufio bytes cmp container/heap container/list container/ring
	encoding/binary errors fmt hash/maphash io io/fs iter maps math math/big math/bits math/cmplx
	math/rand math/rand/v2 os reflect runtime runtime/debug slices sort strconv strings structs
	sync sync/atomic syscall time unicode unicode/utf16 unicode/utf8 unique unsafe weak`)

// chooseImports returns the bundle's import specs: the standard packages that its code
// names, and as blank imports those that only have to start.
func (p *program) chooseImports(n *names) (specs []string, err error) {
	settled := map[string]bool{} // by path
	for _, s := range n.order {
		if s.object != nil {
			continue
		}
		settled[s.path] = true
		if name := n.chosen[s]; name == p.imported[s.path].Name() {
			specs = append(specs, fmt.Sprintf("%q", s.path))
		} else {
			specs = append(specs, fmt.Sprintf("%s %q", name, s.path))
		}
	}
	for _, spec := range p.standardImports() {
		path := p.info.PkgNameOf(spec).Imported().Path()
		if settled[path] || slices.Contains(inertPackages, path) {
			continue
		}
		settled[path] = true
		since, err := p.toolchain.firstRelease(path)
		if err != nil {
			return nil, p.errorAt(spec.Pos(), "cannot tell whether %s has package %s: %v", p.Go, path, err)
		}
		if p.isBefore(since) {
			return nil, p.errorAt(spec.Pos(), "package %s requires %s or later, and may do work at start-up; remove the import, or name a later Go with -go", path, since)
		}
		specs = append(specs, fmt.Sprintf("_ %q", path))
	}
	return specs, nil
}

func (p *program) standardImports() (specs []*ast.ImportSpec) {
	for _, q := range p.packages {
		for _, f := range q.files {
			for _, spec := range f.Imports {
				if !p.isBundled(p.info.PkgNameOf(spec).Imported()) {
					specs = append(specs, spec)
				}
			}
		}
	}
	return specs
}
