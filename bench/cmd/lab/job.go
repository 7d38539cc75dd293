package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"github.com/nimsum/nimsum/bench/internal/textbook"
	"github.com/nimsum/nimsum/internal/solution"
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
	got, _, err := s.runJob(ctx, j, solution.OutputLimit(len(j.input.answer)))
	if err != nil {
		return err
	}
	if err := solution.Compare(got, j.input.answer); err != nil {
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
		one, err := s.costOf(ctx, j)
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

// costOf times one run. If Ctrl-Z has interrupted that, it times another.
func (s *subject) costOf(ctx context.Context, j *job) (cost, error) {
	for {
		suspensions := solution.Suspensions()
		_, c, err := s.runJob(ctx, j, 0)
		if solution.Suspensions() == suspensions {
			return c, err
		}
	}
}

// runJob runs the process once, under the stopwatch, and keeps up to maxOutput bytes.
func (s *subject) runJob(ctx context.Context, j *job, maxOutput int) (output []byte, c cost, err error) {
	stdin, closeInput, err := j.openInput()
	if err != nil {
		return nil, c, err
	}
	defer closeInput()
	report := filepath.Join(s.dir, "cost.txt")
	args := append([]string{s.program("stopwatch"), report}, j.command...)
	output, err = solution.Program{Args: args, Env: j.env, Timeout: s.timeout, MaxOutput: maxOutput}.Run(ctx, stdin)
	if err != nil {
		return nil, c, j.blame(err)
	}
	text, err := os.ReadFile(report)
	if err == nil {
		_, err = fmt.Sscan(string(text), &c.wall, &c.cpu, &c.peakBytes)
	}
	return output, c, err
}

// blame tells the program's own faults from others. The stopwatch exits with 1 if the program
// has failed, and ends its standard error with how.
func (j *job) blame(err error) error {
	failure, ok := errors.AsType[*solution.Failure](err)
	switch {
	case !ok || failure.Fault == solution.CannotStart:
		return err
	case failure.Fault != solution.Crash:
		return &jobFailure{j, failure}
	case failure.Status == 1:
		return &jobFailure{j, errors.New(failure.Stderr)}
	}
	return fmt.Errorf("cannot run %s: %s", j.command[0], failure.Stderr)
}

// openInput returns the input's file, or a pipe that cat fills from it.
func (j *job) openInput() (stdin *os.File, closeInput func(), err error) {
	if !j.piped {
		file, err := os.Open(j.input.path)
		return file, func() { file.Close() }, err
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	defer writer.Close()
	cat := exec.Command("cat", j.input.path)
	cat.Stdout = writer
	if err := cat.Start(); err != nil {
		return nil, nil, errors.Join(err, reader.Close())
	}
	return reader, func() {
		reader.Close()
		_ = cat.Wait() // it fails if the program has not read everything
	}, nil
}
