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

// newPackages lists, by release, the other standard packages that came after Go 1.14.
var newPackages = map[string][]string{
	"go1.15": {"time/tzdata"},
	"go1.16": {"go/build/constraint", "runtime/metrics", "testing/fstest"},
	"go1.18": {"debug/buildinfo", "net/netip"},
	"go1.19": {"go/doc/comment"},
	"go1.20": {"crypto/ecdh", "runtime/coverage"},
	"go1.21": {"log/slog", "testing/slogtest"},
	"go1.22": {"go/version"},
	"go1.24": {"crypto/fips140", "crypto/hkdf", "crypto/mlkem", "crypto/pbkdf2", "crypto/sha3"},
	"go1.25": {"testing/synctest"},
	"go1.26": {"crypto/hpke", "crypto/mlkem/mlkemtest", "testing/cryptotest"},
}

func (o Options) judgeLacks(path string) bool {
	for release, paths := range newPackages {
		if slices.Contains(paths, path) {
			return o.isBefore(release)
		}
	}
	return false
}

// chooseImports returns the bundle's import specs: the standard packages that its code
// names, and as blank imports those that only have to start.
func (p *program) chooseImports(n *names) (specs []string) {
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
		if p.judgeLacks(path) {
			p.warnAt(spec.Pos(), "%s has no package %s, so the bundle leaves it out, with whatever it does at start-up", p.Go, path)
		} else {
			specs = append(specs, fmt.Sprintf("_ %q", path))
		}
	}
	return specs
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
