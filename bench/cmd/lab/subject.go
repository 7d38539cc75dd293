package main

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// workingTree stands where a revision could, for the files as they are.
const workingTree = "."

// A subject is the benchmarks of one revision, built, and what they have printed.
type subject struct {
	*lab
	source    string // the revision's files
	dir       string // its programs and cached inputs
	selection selection
	jobs      []*job // the selected benchmarks of whole processes

	output      bytes.Buffer
	hasSettings bool // whether a job has named the machine
}

// execute runs a command and returns its output. An error quotes the command's own.
func execute(ctx context.Context, dir string, env []string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s%s", filepath.Base(args[0]), err, out[max(0, len(out)-2000):], bytes.TrimSpace(stderr.Bytes()))
	}
	return out, nil
}

// build compiles a revision's benchmarks in the scratch folder. It leaves the working
// tree and the repository alone.
func (l *lab) build(ctx context.Context, revision string, chosen selection) (*subject, error) {
	dir, err := os.MkdirTemp(l.scratch, "")
	if err != nil {
		return nil, err
	}
	s := &subject{lab: l, source: l.root, dir: dir, selection: chosen}
	name, described := "the working tree", "--dirty"
	if revision != workingTree {
		s.source, name, described = filepath.Join(dir, "source"), revision, revision
		if err := l.export(ctx, revision, s.source); err != nil {
			return nil, err
		}
	}
	fmt.Fprintln(l.stderr, "building", name)
	if chosen.processes {
		if err := s.addProcessJobs(ctx); err != nil {
			return nil, err
		}
	}
	if _, err := execute(ctx, s.source, nil, slices.Concat([]string{"go", "test", "-c", "-vet=off", "-o", s.binary()}, l.buildFlags(), []string{"./bench"})...); err != nil {
		return nil, err
	}
	commit, err := execute(ctx, l.root, nil, "git", "describe", "--always", "--abbrev=12", described)
	if err != nil {
		commit = []byte("unknown")
	}
	// As "key: value" lines these would make benchstat keep two runs apart.
	fmt.Fprintf(&s.output, "# command: %s\n# commit: %s\n# go: %s\n# cores: %d\n",
		strings.ReplaceAll(l.command, "\n", " "), bytes.TrimSpace(commit), runtime.Version(), runtime.NumCPU())
	if l.path != defaultPath {
		fmt.Fprintf(&s.output, "# path: %s\n", l.path)
	}
	return s, nil
}

func (l *lab) export(ctx context.Context, revision, dir string) error {
	archive, err := execute(ctx, l.root, nil, "git", "archive", "--format=zip", revision)
	if err != nil {
		return err
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	for _, file := range files.File {
		if err := extract(files, file, filepath.Join(dir, file.Name)); err != nil {
			return err
		}
	}
	return nil
}

// extract is needed because os.CopyFS cannot read an archive's symbolic links.
func extract(files *zip.Reader, file *zip.File, path string) error {
	if file.Mode().IsDir() {
		return os.MkdirAll(path, 0o755)
	}
	content, err := fs.ReadFile(files, file.Name)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err != nil {
		return err
	}
	if file.Mode()&fs.ModeSymlink != 0 {
		return os.Symlink(string(content), path)
	}
	return os.WriteFile(path, content, file.Mode().Perm())
}

func (o *options) trimFlag() string { return fmt.Sprint("-trimpath=", o.trimPaths) }

func (o *options) buildFlags() []string {
	flags := []string{o.trimFlag()}
	if o.path == "purego" {
		flags = append(flags, "-tags=purego")
	}
	return flags
}

const noAVX512 = "GODEBUG=cpu.avx512f=off"

func (o *options) environment() []string {
	if o.path == "avx2" {
		return []string{noAVX512}
	}
	return nil
}

func (s *subject) binary() string { return filepath.Join(s.dir, "bench.exe") }

// goBench runs the Go benchmarks that match pattern, which is in go test's form.
func (s *subject) goBench(ctx context.Context, pattern string, length benchtime, env ...string) ([]byte, error) {
	env = slices.Concat(s.environment(), []string{"NIMSUM_BENCH_CACHE=" + s.dir}, env)
	return execute(ctx, filepath.Join(s.source, "bench"), env, s.binary(), "-test.run=^$", "-test.bench="+pattern, "-test.benchtime="+length.String())
}

// exactly returns go test's pattern for the one benchmark of that name.
func exactly(name string) string {
	return "^Benchmark" + strings.ReplaceAll(regexp.QuoteMeta(name), "/", "$/^") + "$"
}

func (s *subject) onlySelected() string { return "NIMSUM_BENCH_MATCH=" + s.selection.String() }

// names lists the selected benchmarks. listing is an empty run of them, which names the
// machine. It is nil if they include whole processes, or if there are none.
func (s *subject) names(ctx context.Context) (names []string, listing *savedRun, err error) {
	out, err := s.goBench(ctx, ".", benchtime{count: 1}, s.onlySelected(), "NIMSUM_BENCH_NAMES=1")
	if err != nil {
		return nil, nil, err
	}
	listing, _ = parseRun("this checkout", out)
	if listing != nil {
		names = slices.DeleteFunc(listing.names(), func(name string) bool { return !s.selection.has(name) })
	}
	for _, j := range s.jobs {
		names, listing = append(names, j.name), nil
	}
	return names, listing, nil
}

// runOne runs the named benchmark once more, and returns its lines of output.
func (s *subject) runOne(ctx context.Context, name string) ([]byte, error) {
	if i := slices.IndexFunc(s.jobs, func(j *job) bool { return j.name == name }); i >= 0 {
		return s.timeJob(ctx, s.jobs[i])
	}
	return s.goBench(ctx, exactly(name), s.benchtime)
}

// runRounds runs all the selected benchmarks once a round, so that drift in the
// machine's speed hits them alike.
func (s *subject) runRounds(ctx context.Context) error {
	progress := s.newProgress()
	for range s.rounds {
		progress.beginRound()
		if !s.selection.onlyProcesses {
			out, err := s.goBench(ctx, ".", s.benchtime, s.onlySelected())
			if err != nil {
				return err
			}
			s.output.Write(out)
		}
		for _, j := range s.jobs {
			out, err := s.timeJob(ctx, j)
			if err != nil {
				return err
			}
			s.output.Write(out)
		}
		if !bytes.Contains(s.output.Bytes(), []byte(" ns/op")) {
			return s.selection.nothingMatches()
		}
	}
	return nil
}
