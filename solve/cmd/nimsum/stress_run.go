package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/nimsum/nimsum/internal/cmdline"
	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/solve/internal/stress"
)

// maxHelperOutput bounds what a helper may print, and a solution whose answer's size is not known.
const maxHelperOutput = 64 << 20

// A helper is the user's generator, reference or checker. It has no words if it was not given.
type helper struct {
	role, line string
	words      []string
}

func (h *helper) set(line string) (err error) {
	h.line = line
	h.words, err = cmdline.Split(line)
	return err
}

// A helperError does not wrap its *solution.Failure, so that nothing can take that for the solution's.
type helperError struct {
	message string
	status  int
	input   []byte // that it was given, if any
}

func (e *helperError) Error() string { return e.message }

// run runs a helper with some more arguments, if it was given. It returns its output, even beside an error.
func (call *stressCall) run(ctx context.Context, h helper, input []byte, stderr *string, more ...string) ([]byte, error) {
	if h.words == nil {
		return nil, nil
	}
	output, err := solution.Program{Args: slices.Concat(h.words, more), Timeout: call.timeout, MaxOutput: maxHelperOutput, Stderr: stderr}.RunOn(ctx, input)
	failure, failed := errors.AsType[*solution.Failure](err)
	if !failed {
		return output, err
	}
	if failure.Fault == solution.TimeOut {
		failure.What += "; a lower -max-size or a longer -timeout may help"
	}
	line := strings.Join(append([]string{h.line}, more...), " ")
	return output, &helperError{fmt.Sprintf("the %s, %s, %v", h.role, line, failure), failure.Status, input}
}

func (call *stressCall) userProblem(ctx context.Context, warn func(string)) stress.UserProblem {
	return stress.UserProblem{
		MaxSize: call.maxSize, Warn: warn, HasReference: call.hasAnswers(),
		Generate: func(seed, size int) ([]byte, error) {
			return call.run(ctx, call.generator, nil, nil, strconv.Itoa(seed), strconv.Itoa(size))
		},
		Answer: func(input []byte) ([]byte, error) { return call.run(ctx, call.reference, input, nil) },
	}
}

// try runs the solution, and judges its answer.
func (call *stressCall) try(ctx context.Context, input, want []byte) (f *stress.Failure, err error) {
	f = &stress.Failure{Input: input, Want: want}
	program := solution.Program{Args: call.solution, Timeout: call.timeout, MaxOutput: solution.OutputLimit(len(want)), Stderr: &f.Stderr}
	if !call.hasAnswers() || call.checker.words != nil {
		program.MaxOutput += maxHelperOutput
	}
	f.Got, f.Cause = program.RunOn(ctx, input)
	switch {
	case f.Fault() == solution.CannotStart:
		return nil, fmt.Errorf("your program %w", f.Cause)
	case f.Fault() != 0:
	case f.Cause != nil:
		return nil, f.Cause
	case call.checker.words != nil:
		f.Cause, err = call.check(ctx, f)
	case call.hasAnswers():
		f.Cause = call.tokens.Compare(f.Got, want)
	}
	if f.Cause == nil {
		return nil, err
	}
	return f, nil
}

// check runs the checker as testlib's are run. Its statuses 1 and 2 reject the answer.
func (call *stressCall) check(ctx context.Context, f *stress.Failure) (rejection, err error) {
	dir, err := os.MkdirTemp("", "nimsum-check")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	paths := []string{filepath.Join(dir, "input"), filepath.Join(dir, "output"), filepath.Join(dir, "answer")}
	for i, text := range [][]byte{f.Input, f.Got, f.Want} {
		if err := os.WriteFile(paths[i], text, 0o600); err != nil {
			return nil, err
		}
	}
	var stderr string
	stdout, err := call.run(ctx, call.checker, nil, &stderr, paths...)
	failure, failed := errors.AsType[*helperError](err)
	if !failed {
		return nil, err
	}
	if failure.status != 1 && failure.status != 2 {
		failure.input = f.Input
		return nil, failure
	}
	reason := strings.TrimSpace(fmt.Sprintf("%.2000s\n%s", strings.TrimSpace(string(stdout)), stderr))
	return errors.New("the checker rejects it: " + cmp.Or(reason, "it gave no reason")), nil
}
