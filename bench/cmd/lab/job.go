package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/internal/checker"
	"github.com/nimsum/nimsum/internal/procgroup"
)

// A job is a benchmark of a whole process, as a judge times one.
type job struct {
	name    string
	command []string
	env     []string
	input   *input
	piped   bool // whether the input comes through a pipe, and not as a file
	checked bool // whether the answer is known to be right, or does not matter
}

// An input is made on first use.
type input struct {
	problem  string
	generate func() []byte

	path   string
	size   int
	answer []byte
}

func (in *input) prepare(dir string) error {
	if in.path != "" {
		return nil
	}
	file, err := os.CreateTemp(dir, "input")
	if err != nil {
		return err
	}
	text := in.generate()
	var answer bytes.Buffer
	textbook.Solve(in.problem, bytes.NewReader(text), &answer)
	in.path, in.size, in.answer = file.Name(), len(text), answer.Bytes()
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}

// A jobFailure is a program's own fault: a wrong answer, a crash or a time-out.
type jobFailure struct {
	job   *job
	cause error
}

func (f *jobFailure) Error() string { return fmt.Sprintf("%s: %v", f.job.name, f.cause) }

// check holds the job's answer to the textbook's, once.
func (s *subject) check(ctx context.Context, j *job) error {
	if err := j.input.prepare(s.dir); err != nil || j.checked {
		return err
	}
	got := &procgroup.Output{Room: 4*len(j.input.answer) + 1<<20}
	if _, err := s.runJob(ctx, j, got); err != nil {
		return err
	}
	if err := checker.Compare(got.Text, j.input.answer); err != nil {
		return &jobFailure{j, fmt.Errorf("wrong answer: %w", err)}
	}
	j.checked = true
	return nil
}

// timeJob runs a job for one round, and returns the result as go test would print it.
func (s *subject) timeJob(ctx context.Context, j *job) ([]byte, error) {
	if err := s.check(ctx, j); err != nil {
		return nil, err
	}
	settings, err := s.settingLines(ctx)
	if err != nil {
		return nil, err
	}
	var total cost
	runs := 0
	for ; runs < s.benchtime.count || total.wall < s.benchtime.duration; runs++ {
		one, err := s.runJob(ctx, j, nil)
		if err != nil {
			return nil, err
		}
		total = cost{total.wall + one.wall, total.cpu + one.cpu, max(total.peakBytes, one.peakBytes)}
	}
	name, n := j.name, time.Duration(runs)
	if procs := runtime.GOMAXPROCS(0); procs > 1 {
		name += fmt.Sprint("-", procs)
	}
	return fmt.Appendf(settings, "Benchmark%s\t%d\t%d ns/op\t%.2f MB/s\t%d cpu-ns/op\t%d peak-B\n",
		name, runs, total.wall/n, float64(j.input.size)/1e6/(total.wall/n).Seconds(), total.cpu/n, total.peakBytes), nil
}

// settingLines returns, on its first call, the lines with which go test names the machine.
func (s *subject) settingLines(ctx context.Context) ([]byte, error) {
	if s.hasSettings {
		return nil, nil
	}
	s.hasSettings = true
	out, err := s.goBench(ctx, exactly("Solve/workload=judge/impl=nimsum"), benchtime{count: 1})
	lines, _, _ := bytes.Cut(out, []byte("Benchmark"))
	return lines, err
}

type cost struct {
	wall, cpu time.Duration
	peakBytes int64
}

// runJob runs the process once, under the stopwatch.
func (s *subject) runJob(ctx context.Context, j *job, stdout io.Writer) (c cost, err error) {
	file, err := os.Open(j.input.path)
	if err != nil {
		return c, err
	}
	defer file.Close()
	limited, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	report, stderr := filepath.Join(s.dir, "cost.txt"), &procgroup.Output{Room: 2000}
	cmd := exec.CommandContext(limited, s.program("stopwatch"), append([]string{report}, j.command...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.Env = file, stdout, stderr, append(os.Environ(), j.env...)
	if j.piped {
		cat := exec.CommandContext(limited, "cat")
		cat.Stdin = file
		if cmd.Stdin, err = cat.StdoutPipe(); err == nil {
			err = cat.Start()
		}
		if err != nil {
			return c, err
		}
		defer func() { cancel(); _ = cat.Wait() }()
	}
	err = procgroup.Run(cmd)
	switch complaint := strings.TrimSpace(string(stderr.Text)); {
	case ctx.Err() != nil:
		return c, ctx.Err()
	case limited.Err() != nil:
		return c, &jobFailure{j, fmt.Errorf("no answer after %v", s.timeout)}
	case cmd.ProcessState.ExitCode() == 1:
		return c, &jobFailure{j, errors.New(complaint)}
	case err != nil:
		return c, fmt.Errorf("cannot run %s: %s", j.command[0], complaint)
	}
	text, err := os.ReadFile(report)
	if err == nil {
		_, err = fmt.Sscan(string(text), &c.wall, &c.cpu, &c.peakBytes)
	}
	return c, err
}
