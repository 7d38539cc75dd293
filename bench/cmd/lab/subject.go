package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A subject is a test binary, and what its benchmarks have printed.
type subject struct {
	*lab
	source     project // that it was built from, if by the lab
	binary     string
	packageDir string // where it runs, as under go test
	dir        string // for its programs and cached inputs

	listing *savedRun // of one iteration of each benchmark
	header  []byte    // the lines before the listing's first result
	names   []string  // of all its benchmarks
	run     *savedRun
}

func (l *lab) newSubject(label string) (*subject, error) {
	dir, err := os.MkdirTemp(l.scratch, "")
	s := &subject{lab: l, dir: dir, run: newRun(label)}
	// As "key: value" lines, such notes would make benchstat keep two runs apart.
	s.header = fmt.Appendf(nil, "# command: %s\n# cores: %d\n", strings.ReplaceAll(l.command, "\n", " "), runtime.NumCPU())
	if l.path != defaultPath {
		s.header = fmt.Appendf(s.header, "# path: %s\n", l.path)
	}
	return s, err
}

// buildOurs builds nimsum's benchmarks as they are.
func (l *lab) buildOurs(ctx context.Context) (*subject, error) {
	return l.build(ctx, project{l.root, ourBenchmarks}, workingTree)
}

// build compiles a revision's benchmarks in the scratch folder.
func (l *lab) build(ctx context.Context, p project, revision string) (*subject, error) {
	s, err := l.newSubject(revision)
	if err != nil {
		return nil, err
	}
	s.source, s.binary = p, filepath.Join(s.dir, "bench.exe")
	name, described := "the working tree", "--dirty"
	if revision != workingTree {
		name, described = revision, revision
		if s.source, err = p.export(ctx, revision, filepath.Join(s.dir, "source")); err != nil {
			return nil, err
		}
	}
	fmt.Fprintln(l.stderr, "building", name)
	if err := s.goBuild(ctx, s.source.dir, "test", "-c", "-vet=off", "-o", s.binary, p.pkg); err != nil {
		return nil, err
	}
	if _, err := os.Stat(s.binary); err != nil {
		return nil, fmt.Errorf("the package %s has no tests in %s; -pkg names another", p.pkg, name)
	}
	s.packageDir = s.source.packageDir(ctx)
	commit := cmp.Or(ask(ctx, p.dir, "git", "describe", "--always", "--abbrev=12", described), "unknown")
	s.header = fmt.Appendf(s.header, "# commit: %s\n# go: %s\n", commit, ask(ctx, s.source.dir, "go", "env", "GOVERSION"))
	return s, s.list(ctx)
}

// adopt makes a subject of a test binary that the user has built.
func (l *lab) adopt(ctx context.Context, p project, path string) (*subject, error) {
	s, err := l.newSubject(path)
	if err == nil {
		s.binary, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, err
	}
	if p.dir != l.root || ask(ctx, "", "go", "list", "-m") == ourModule { // otherwise the current folder is in no module
		s.packageDir = p.packageDir(ctx)
	}
	return s, s.list(ctx)
}

// goBuild runs go build or go test -c, for the code path that is measured.
func (s *subject) goBuild(ctx context.Context, dir, verb string, args ...string) error {
	command := append([]string{"go", verb}, reproducibleFlags()...)
	if s.path == "purego" {
		command = append(command, "-tags=purego")
	}
	_, err := execute(ctx, dir, nil, append(command, args...)...)
	return err
}

// goBench runs the benchmarks that match pattern, which is in go test's form. Only nimsum's
// own heed the variables NIMSUM_BENCH_…, which spare them needless work.
func (s *subject) goBench(ctx context.Context, pattern, length string, env ...string) ([]byte, error) {
	env = slices.Concat(s.env, []string{"NIMSUM_BENCH_CACHE=" + s.dir, "NIMSUM_BENCH_MATCH="}, env)
	if s.path == "avx2" {
		env = append(env, "GODEBUG=cpu.avx512f=off")
	}
	saysItself := s.listing != nil && s.listing.isOurs() // which rows have allocations worth counting
	out, err := execute(ctx, s.packageDir, env, s.binary,
		"-test.run=^$", "-test.bench="+pattern, "-test.benchtime="+length, fmt.Sprint("-test.benchmem=", !saysItself))
	if err != nil {
		return nil, fmt.Errorf("the benchmarks of %s: %w", s.run.label, err)
	}
	return withoutLogs(out), nil
}

// runOne runs the named benchmark for one round more.
func (s *subject) runOne(ctx context.Context, name string) error {
	out, err := s.goBench(ctx, exactly(name), s.benchtime)
	below := []byte("Benchmark" + name + "/") // go test runs these too
	lines := slices.DeleteFunc(slices.Collect(bytes.Lines(out)), func(line []byte) bool { return bytes.HasPrefix(line, below) })
	return s.record(bytes.Join(lines, nil), err)
}

// exactly returns go test's pattern for the one benchmark of that name.
func exactly(name string) string {
	return "^Benchmark" + strings.ReplaceAll(regexp.QuoteMeta(name), "/", "$/^") + "$"
}

// list finds the benchmarks by running each once, as go test cannot list sub-benchmarks.
func (s *subject) list(ctx context.Context) error {
	out, err := s.goBench(ctx, ".", "1x", "NIMSUM_BENCH_NAMES=1")
	if err != nil {
		return err
	}
	start, _, _ := bytes.Cut(append([]byte("\n"), out...), []byte("\nBenchmark"))
	start = bytes.TrimSpace(start)
	own := s.header
	s.header = slices.Concat(own, start, []byte("\n"))
	s.run.text = slices.Clone(s.header)
	if s.listing, err = parseRun(s.run.label, slices.Concat(own, out)); err != nil {
		return fmt.Errorf("the output of %w", err)
	}
	for _, b := range s.listing.benchmarks {
		s.names = append(s.names, b.ownName())
	}
	return nil
}

// ownName is the name that b has in a test binary here. On one core, go test adds no
// suffix, so one such as -1024 is part of the name.
func (b *benchmark) ownName() string {
	if runtime.GOMAXPROCS(0) == 1 && b.results != nil {
		return b.results[0].Name.String()
	}
	return b.name
}

func (r *savedRun) isOurs() bool {
	return slices.Contains(r.setting("pkg"), ourModule+strings.TrimPrefix(ourBenchmarks, "."))
}

// record adds to the run what a benchmark has printed.
func (s *subject) record(out []byte, err error) error {
	if err != nil {
		return err
	}
	s.run.text = append(s.run.text, out...)
	return s.run.read(slices.Concat(s.header, out))
}

// runRounds runs all the chosen benchmarks once a round, so that drift in the
// machine's speed hits them alike.
func (s *subject) runRounds(ctx context.Context, chosen selection) error {
	names := chosen.among(s.names)
	if len(names) == 0 {
		return s.nothingMatches()
	}
	var alternatives []string
	for _, name := range names {
		alternatives = append(alternatives, regexp.QuoteMeta(name))
	}
	onlyThese := "NIMSUM_BENCH_MATCH=^Benchmark(" + strings.Join(alternatives, "|") + ")$"
	for round := range s.rounds {
		s.announce(round + 1)
		if err := s.record(s.goBench(ctx, ".", s.benchtime, onlyThese)); err != nil {
			return err
		}
	}
	return nil
}

// announce says which round begins, and guesses from the last how long is left.
func (l *lab) announce(round int) {
	if round <= 2 { // the first also makes the inputs, and so is no guide
		fmt.Fprintf(l.stderr, "round %d of %d\n", round, l.rounds)
	} else {
		left := time.Since(l.roundBegan) * time.Duration(l.rounds-round+1)
		fmt.Fprintf(l.stderr, "round %d of %d, about %v left\n", round, l.rounds, left.Round(time.Second))
	}
	l.roundBegan = time.Now()
}
