package main

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"
)

// workingTree stands where a revision could, for the files as they are.
const workingTree = "."

// A subject is the benchmarks of one revision, built, and what they have printed.
type subject struct {
	dir    string // scratch space, which holds the test binary
	env    []string
	output bytes.Buffer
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

// build compiles a revision's benchmarks under scratch. It leaves the working
// tree and the repository alone.
func (l *lab) build(ctx context.Context, scratch, revision string) (*subject, error) {
	dir, err := os.MkdirTemp(scratch, "")
	if err != nil {
		return nil, err
	}
	source, name, described := l.root, l.root, "--dirty"
	if revision != workingTree {
		source, name, described = filepath.Join(dir, "source"), revision, revision
		if err := l.export(ctx, revision, source); err != nil {
			return nil, err
		}
	}
	fmt.Fprintln(l.stderr, "building", name)
	if _, err := execute(ctx, source, nil, "go", "test", "-c", "-trimpath", "-o", filepath.Join(dir, "bench.exe"), "./bench"); err != nil {
		return nil, err
	}
	commit, err := execute(ctx, l.root, nil, "git", "describe", "--always", "--abbrev=12", described)
	if err != nil {
		commit = []byte("unknown")
	}
	// As "key: value" lines these would make benchstat keep two runs apart.
	s := &subject{dir: dir, env: []string{"NIMSUM_BENCH_CACHE=" + dir}}
	fmt.Fprintf(&s.output, "# command: %s\n# commit: %s\n# go: %s\n# cores: %d\n",
		strings.ReplaceAll(l.command, "\n", " "), bytes.TrimSpace(commit), runtime.Version(), runtime.NumCPU())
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
	return os.CopyFS(dir, files)
}

// runRounds runs each subject once a round, so that drift in the machine's speed
// hits all benchmarks alike. The subjects take turns to go first.
func (l *lab) runRounds(ctx context.Context, selection string, subjects ...*subject) error {
	if _, err := regexp.Compile(selection); err != nil {
		return err
	}
	fmt.Fprintf(l.stderr, "round 1 of %d, which also makes the inputs\n", l.rounds)
	for round := 1; round <= l.rounds; round++ {
		start := time.Now()
		for i := range subjects {
			s := subjects[(i+round)%len(subjects)]
			out, err := execute(ctx, s.dir, append(s.env, "NIMSUM_BENCH_MATCH="+selection),
				filepath.Join(s.dir, "bench.exe"), "-test.run=^$", "-test.bench=.", "-test.benchtime="+l.benchtime)
			if err != nil {
				return err
			}
			if !bytes.Contains(out, []byte(" ns/op")) {
				return fmt.Errorf("no benchmark matches %q", selection)
			}
			s.output.Write(out)
		}
		if left := l.rounds - round; left > 0 {
			estimate := (time.Since(start) * time.Duration(left)).Round(time.Second)
			fmt.Fprintf(l.stderr, "round %d of %d, about %v left\n", round+1, l.rounds, estimate)
		}
	}
	return nil
}

// measure runs the working tree's benchmarks, and returns the raw run.
func (l *lab) measure(ctx context.Context, selection string, withRivals bool) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "nimsum-lab")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	if withRivals {
		if err := l.buildPrograms(ctx, scratch); err != nil {
			return nil, err
		}
	}
	s, err := l.build(ctx, scratch, workingTree)
	if err != nil {
		return nil, err
	}
	if withRivals {
		s.env = append(s.env, "NIMSUM_BENCH_PROGRAMS="+scratch)
	}
	err = l.runRounds(ctx, selection, s)
	return s.output.Bytes(), err
}
