package bundle

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// A program is a main package and the libraries to fold into it.
type program struct {
	Options
	toolchain *toolchain
	fset      *token.FileSet
	info      *types.Info
	dir       string                    // whose module resolves imports
	listed    []*packages.Package       // all that the program links, each after its imports
	packages  []*pkg                    // those to fold, in the same order; main is last
	imported  map[string]*types.Package // by path, the standard library included
	units     map[types.Object]*unit

	standardFiles []string // the source of the standard packages that the program links
	debugSettings []string // its //go:debug lines
	startOrder    []*pkg   // of the packages, if one init function starts them all
}

type pkg struct {
	*types.Package
	module      *packages.Module // nil outside a module
	moduleDir   string           // which has the licence, even in a vendor folder
	files       []*file
	initOrder   []*types.Initializer
	localScopes []*types.Scope // the outermost ones, in the order of their source
}

type file struct {
	*ast.File
	text           []byte
	units          []*unit
	idleDirectives []*ast.Comment // those with no effect on the bundle
}

func (p *program) main() *pkg        { return p.packages[len(p.packages)-1] }
func (p *program) libraries() []*pkg { return p.packages[:len(p.packages)-1] }

// isBundled reports whether a package is folded in, rather than imported.
func (p *program) isBundled(other *types.Package) bool {
	return slices.ContainsFunc(p.packages, func(q *pkg) bool { return q.Package == other })
}

// Import implements types.Importer.
func (p *program) Import(path string) (*types.Package, error) {
	if found := p.imported[path]; found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("package %s is not loaded", path)
}

// load parses and type-checks a program, as the judge would see it.
func load(target string, stdin io.Reader, o Options) (*program, error) {
	scratch, err := os.MkdirTemp("", "onefile")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	dir, files, err := o.locate(target, stdin, scratch)
	if err != nil {
		return nil, err
	}
	tools, err := findToolchain(dir)
	if err != nil {
		return nil, err
	}
	l := &lister{Options: o, dir: dir, settled: map[string]*packages.Package{}}
	roots, err := l.list(files...)
	if err != nil {
		return nil, err
	}
	if len(roots) != 1 || roots[0].Name != "main" && len(roots[0].Errors) == 0 {
		return nil, fmt.Errorf("%s is not a main package", target)
	}
	p := &program{Options: o, toolchain: tools, fset: token.NewFileSet(), info: newInfo(), imported: map[string]*types.Package{}}
	p.dir, p.listed = dir, slices.Collect(packages.Postorder(roots))
	var bundled []*packages.Package
	var standard []string
	for _, found := range p.listed {
		if found == roots[0] || found.Module != nil || len(found.Errors) > 0 {
			bundled = append(bundled, found)
		} else if !strings.Contains(found.PkgPath, "internal") && !strings.HasPrefix(found.PkgPath, "vendor/") {
			standard = append(standard, found.PkgPath)
			p.standardFiles = append(p.standardFiles, found.GoFiles...)
		}
	}
	if err := o.protectSources(target, stdin, bundled); err != nil {
		return nil, err
	}
	if err := p.importStandard(standard); err != nil {
		return nil, err
	}
	for _, found := range bundled {
		if err := p.add(found); err != nil {
			return nil, err
		}
	}
	if _, ok := p.main().Scope().Lookup("main").(*types.Func); !ok {
		return nil, fmt.Errorf("%s has no func main", target)
	}
	p.findUnits()
	return p, nil
}

func newInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Scopes:       map[ast.Node]*types.Scope{},
		Implicits:    map[ast.Node]types.Object{},
		Instances:    map[*ast.Ident]types.Instance{},
		FileVersions: map[*ast.File]string{},
	}
}

func (p *program) importStandard(paths []string) error {
	if len(paths) == 0 {
		return nil
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: p.dir, Env: p.env("CGO_ENABLED=0")}, paths...)
	if err != nil {
		return err
	}
	for _, found := range loaded {
		if len(found.Errors) > 0 {
			return fmt.Errorf("cannot load package %s of %s: %s", found.PkgPath, p.toolchain.Version, found.Errors[0].Msg)
		}
		p.imported[found.PkgPath] = found.Types
	}
	return nil
}

var lineEnds = regexp.MustCompile(`\r+\n`)

// add parses and checks a package whose imports have been added.
func (p *program) add(found *packages.Package) error {
	added := &pkg{module: found.Module}
	var trees []*ast.File
	for _, path := range found.GoFiles {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		// The parser drops CRs from comments, and then cannot say where one ends.
		text = lineEnds.ReplaceAll(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\n"))
		if found.Module != nil {
			added.moduleDir = strings.TrimSuffix(filepath.Dir(path), filepath.FromSlash(strings.TrimPrefix(found.PkgPath, found.Module.Path)))
		}
		if filepath.Base(path) == stdinName {
			path = stdinName
		}
		if len(text) == 0 && path != stdinName {
			return fmt.Errorf("%s is empty; if it is for the output, put it outside the program's folder", path)
		}
		tree, err := parser.ParseFile(p.fset, path, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		added.files = append(added.files, &file{File: tree, text: text})
		trees = append(trees, tree)
	}
	if err := refuseUnpasteable(found, trees); err != nil {
		return err
	}
	if len(found.Errors) > 0 {
		return errors.New(found.Errors[0].Msg)
	}
	var err error
	config := types.Config{Importer: p, Sizes: types.SizesFor("gc", p.Arch())}
	added.Package, err = config.Check(found.PkgPath, p.fset, trees, p.info)
	added.localScopes = outermostLocalScopes(added.Package)
	added.initOrder = slices.Clone(p.info.InitOrder)
	p.packages = append(p.packages, added)
	p.imported[found.PkgPath] = added.Package
	return err
}

// refuseUnpasteable names what a package needs beside its Go source.
func refuseUnpasteable(found *packages.Package, trees []*ast.File) error {
	needs := map[string]bool{}
	for _, path := range found.OtherFiles {
		if strings.EqualFold(filepath.Ext(path), ".s") {
			needs["assembly ("+filepath.Base(path)+")"] = true
			break
		}
	}
	for _, tree := range trees {
		for _, spec := range tree.Imports {
			if need := map[string]string{`"C"`: "cgo", `"embed"`: "embed"}[spec.Path.Value]; need != "" {
				needs[need] = true
			}
		}
	}
	if len(needs) == 0 {
		return nil
	}
	name := found.PkgPath
	if found.Name == "main" {
		name = "main"
	}
	return fmt.Errorf("package %s uses %s, which one Go file cannot hold", name, strings.Join(slices.Sorted(maps.Keys(needs)), " and "))
}
