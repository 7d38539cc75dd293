package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A side is code to be measured, and what its benchmarks have printed.
type side struct {
	*lab
	project project
	scratch string // for its programs and cached inputs
	header  []byte // of its run
	isShort bool   // whether GOFLAGS has -short

	rows    []*row
	listing *savedRun // of one iteration of each row
	run     *savedRun
}

func (l *lab) newSide(label string, p project) (*side, error) {
	s := &side{lab: l, project: p, listing: newRun(label), run: newRun(label)}
	// As "key: value" lines, such notes would make benchstat keep two runs apart.
	s.note("command", strings.ReplaceAll(l.command, "\n", " "))
	s.note("cores", fmt.Sprint(runtime.NumCPU()))
	if l.path != defaultPath {
		s.note("path", l.path)
	}
	var err error
	s.scratch, err = os.MkdirTemp(l.scratch, "")
	return s, err
}

func (s *side) note(key, value string) {
	s.header = fmt.Appendf(s.header, "# %s: %s\n", key, value)
	s.run.text = slices.Clone(s.header)
}

// record adds to a run what a benchmark has printed.
func (s *side) record(run *savedRun, out []byte) error {
	run.text = append(run.text, out...)
	return run.read(slices.Concat(s.header, out))
}

func (s *side) isOurs() bool {
	return slices.ContainsFunc(s.rows, func(r *row) bool { return r.isOurs })
}

func (s *side) among(chosen selection) []*row {
	return slices.DeleteFunc(slices.Clone(s.rows), func(r *row) bool { return !chosen.has(r.name) })
}

// adopt makes a side of a test binary that the user has built.
func (l *lab) adopt(ctx context.Context, p project, path string, chosen selection) (*side, error) {
	s, err := l.newSide(path, p)
	if err != nil {
		return nil, err
	}
	b := &binary{side: s, folder: "."}
	if b.file, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	if ask(ctx, "", "go", "env", "GOMOD") != os.DevNull { // the current folder is in a module
		b.dir = ask(ctx, p.dir, "go", "list", "-e", "-f", "{{.Dir}}", p.packages[0])
	}
	return s, b.list(ctx, chosen)
}

// buildOurs builds nimsum's benchmarks as they are.
func (l *lab) buildOurs(ctx context.Context) (*side, error) {
	return l.build(ctx, project{dir: l.root, packages: ourBenchmarks}, workingTree, selection{})
}

// build compiles a revision's benchmarks in the scratch folder.
func (l *lab) build(ctx context.Context, p project, revision string, chosen selection) (*side, error) {
	s, err := l.newSide(revision, p)
	if err != nil {
		return nil, err
	}
	name, described := "the working tree", "--dirty"
	if revision != workingTree {
		name, described = revision, revision
		if s.project, err = p.checkOut(ctx, revision, filepath.Join(s.scratch, "mirror")); err != nil {
			return nil, fmt.Errorf("%s: %w", revision, err)
		}
	}
	fmt.Fprintln(l.stderr, "building", name)
	s.note("commit", cmp.Or(p.git(ctx, "describe", "--always", "--abbrev=12", described), "unknown"))
	s.note("go", ask(ctx, s.project.dir, "go", "env", "GOVERSION"))
	flags, err := s.heedGoFlags(ctx)
	if err != nil {
		return nil, err
	}
	binaries, err := s.findPackages(ctx, flags)
	if err != nil {
		return nil, err
	}
	if binaries == nil {
		return nil, fmt.Errorf("%s has no benchmarks in %s; -pkg names other packages", strings.Join(p.packages, " "), name)
	}
	for i, b := range binaries {
		b.file = filepath.Join(s.scratch, fmt.Sprint(i, ".test.exe"))
		compile := slices.Concat([]string{"test", "-c", "-vet=off", "-o", b.file}, flags, []string{b.dir})
		if _, err := s.project.goCommand(ctx, compile...); err != nil {
			return nil, err
		}
		if err := b.list(ctx, chosen); err != nil {
			return nil, err
		}
	}
	return s, nil
}

var goFlag = regexp.MustCompile(`(?:^|\s)['"]?--?(?:test\.)?(short|tags|cpu|exec)(?:=([^\s'"]*))?`)

// heedGoFlags deals with what go test -c would not take from GOFLAGS, and returns its flags.
func (s *side) heedGoFlags(ctx context.Context) (flags []string, err error) {
	tags := ""
	for _, flag := range goFlag.FindAllStringSubmatch(ask(ctx, s.project.dir, "go", "env", "GOFLAGS"), -1) {
		switch name, value := flag[1], flag[2]; name {
		case "short":
			s.isShort = value != "false"
		case "tags":
			tags = value + ","
		default:
			return nil, fmt.Errorf("GOFLAGS has -%s, with which the rounds cannot be run; take it out", name)
		}
	}
	if s.path == "purego" {
		flags = []string{"-tags=" + tags + "purego"}
	}
	return flags, nil
}

// findPackages returns a binary, not yet built, for each package that has benchmarks.
func (s *side) findPackages(ctx context.Context, flags []string) (binaries []*binary, err error) {
	const testFiles = `{{.Dir}}{{range .TestGoFiles}}	{{.}}{{end}}{{range .XTestGoFiles}}	{{.}}{{end}}`
	listed, err := s.project.goCommand(ctx, slices.Concat([]string{"list", "-e", "-f", testFiles}, flags, s.project.packages)...)
	for line := range strings.Lines(string(listed)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		b := &binary{side: s, dir: fields[0], source: map[string]string{}}
		b.folder, _ = filepath.Rel(s.project.dir, b.dir)
		for _, name := range fields[1:] {
			if text, _ := os.ReadFile(filepath.Join(b.dir, name)); strings.Contains(string(text), "testing.B") || strings.Contains(string(text), "Benchmark") {
				b.source[filepath.Join(b.folder, name)] = string(text)
			}
		}
		if len(b.source) > 0 {
			binaries = append(binaries, b)
		}
	}
	return binaries, err
}
