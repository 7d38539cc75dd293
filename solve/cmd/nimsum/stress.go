package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"strconv"
	"time"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/cmdline"
	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/solve/internal/stress"
	"github.com/nimsum/nimsum/solve/judge"
)

// A stressCall is the command line of nimsum stress.
type stressCall struct {
	trial
	test stress.Test

	problem              *judge.Problem // or nil, and then there is a generator
	generator, reference helper
	maxSize              int
	latest               string // names the latest input
}

func (c console) stress(args []string) error {
	call, err := parseStress(args)
	if err != nil {
		return err
	}
	ctx, finish, err := call.begin()
	defer finish()
	if err != nil {
		return usageError{err}
	}

	hasShrunk := false
	var reportErr error
	test, progress := &call.test, c.newProgress()
	test.Try = func(input, want []byte) (*stress.Failure, error) { return call.tryTexts(ctx, input, want) }
	test.Found = func(f *stress.Failure) {
		progress.clear()
		reportErr = c.report(call, "", f)
	}
	test.Progress = func(run int, smallest *stress.Failure) {
		if smallest == nil {
			call.latest = fmt.Sprintf("run %d of seed %d", run, test.Seed)
			progress.show("run %d of %d", run, test.Runs)
		} else {
			hasShrunk = true
			progress.show("shrunk to %d bytes; Ctrl-C keeps that", len(smallest.Input))
		}
	}
	var smallest *stress.Failure
	if call.problem != nil {
		smallest, err = test.Find(ctx, *call.problem)
	} else {
		defer debug.SetGCPercent(debug.SetGCPercent(25)) // the texts may be huge, and are quick to collect
		smallest, err = test.FindFor(ctx, call.userProblem(ctx, func(message string) {
			progress.clear()
			fmt.Fprintln(c.stderr, "nimsum: warning:", message)
		}))
	}
	progress.clear()

	switch {
	case err != nil:
		return c.abandon(&call.trial, err)
	case smallest == nil && !call.hasAnswers() && !call.hasJudge():
		return c.pass(&call.trial, fmt.Sprintf("No crash or time-out in %d runs. No answer was checked: that takes -ref or -check.", test.Runs))
	case smallest == nil:
		return c.pass(&call.trial, fmt.Sprintf("No difference in %d runs.", test.Runs))
	case hasShrunk:
		reportErr = c.report(call, "\nA shorter input fails too.\n", smallest)
	}
	return cmp.Or(reportErr, fmt.Errorf("found a difference in run %d of seed %d", smallest.Run, test.Seed))
}

func (call *stressCall) hasAnswers() bool { return call.problem != nil || call.reference.words != nil }

// tryTexts returns the solution's failure, or nil.
func (call *stressCall) tryTexts(ctx context.Context, input, want []byte) (*stress.Failure, error) {
	if err := errors.Join(call.write(inputFile, input), call.write(answerFile, bytes.TrimPrefix(want, []byte("\ufeff")))); err != nil {
		return nil, err
	}
	name := call.latest
	if call.problem != nil {
		name += fmt.Sprintf(", whose %d bytes start %.30q", len(input), input)
	}
	o, err := call.try(ctx, name, call.hasAnswers())
	if err != nil || o.Cause == nil {
		return nil, err
	}
	return &o.Failure, nil
}

func (call *stressCall) userProblem(ctx context.Context, warn func(string)) stress.UserProblem {
	run := func(h helper, input []byte, more ...string) ([]byte, error) {
		if h.words == nil {
			return nil, nil
		}
		output, err := solution.Program{Args: slices.Concat(h.words, more), Timeout: call.timeout, MaxOutput: maxHelperOutput}.RunOn(ctx, input)
		if failure, ok := errors.AsType[*solution.Failure](err); ok && failure.Fault == solution.TimeOut {
			failure.What += "; a lower -max-size or a longer -timeout may help"
		}
		return output, h.blame(err, more, input)
	}
	return stress.UserProblem{
		MaxSize: call.maxSize, Warn: warn, HasReference: call.hasAnswers(),
		Generate: func(seed, size int) ([]byte, error) {
			call.latest = fmt.Sprint("the input of ", call.generator.line, " ", seed, " ", size)
			return run(call.generator, nil, strconv.Itoa(seed), strconv.Itoa(size))
		},
		Answer: func(input []byte) ([]byte, error) { return run(call.reference, input) },
	}
}

// report prints a failure, and saves its input.
func (c console) report(call *stressCall, heading string, f *stress.Failure) error {
	if call.problem == nil {
		again := fmt.Sprintf("Seed %d and size %d make this input again: %s %[1]d %[2]d\n", f.Seed, f.Size, call.generator.line)
		return c.printWithInput(&call.trial, heading, f.Input, describe(f, call.hasAnswers(), "")+again)
	}
	var why bytes.Buffer
	_ = judge.NewSolver(call.problem.New()).Explain(fastio.NewScanner(bytes.NewReader(f.Input)), fastio.NewWriter(&why)) // the input is valid
	return c.printWithInput(&call.trial, heading, f.Input, describe(f, true, "Why:\n"+excerpt(why.Bytes(), noPlace)))
}

func parseStress(args []string) (*stressCall, error) {
	call := &stressCall{generator: helper{role: "generator"}, reference: helper{role: "reference"}}
	var flags flag.FlagSet
	flags.IntVar(&call.test.Runs, "runs", 600, "")
	flags.Uint64Var(&call.test.Seed, "seed", 1, "")
	flags.StringVar(&call.savePath, "o", "", "")
	flags.Func("gen", "", call.generator.set)
	flags.Func("ref", "", call.reference.set)
	flags.IntVar(&call.maxSize, "max-size", 100, "")
	operands, err := call.parse(&flags, args)
	if err != nil {
		return nil, err
	}
	given := cmdline.Given(&flags)

	isAnyProblem := given["gen"] || given["ref"] || given["max-size"]
	switch {
	case len(call.solution) == 0 || len(operands) > 1:
		return nil, badUsage("give a problem or -gen, and then your program after --, as in: nimsum stress cf603c -- ./a.out")
	case call.test.Runs < 1 || call.maxSize < 1:
		return nil, badUsage("-runs and -max-size must be positive")
	case given["interactor"] && given["ref"] && !given["check"]:
		return nil, badUsage("the interactor decides; only -check would read the answer of -ref")
	case isAnyProblem && len(operands) > 0:
		return nil, badUsage(`unexpected %q: -gen, -ref and -max-size take the place of a problem; quote a command, as in -gen "python3 gen.py"`, operands[0])
	case given["gen"]:
		call.test.ShrinkTime = 10 * time.Second
		return call, nil
	case isAnyProblem:
		return nil, badUsage("give -gen, a command that prints an input")
	}

	problem, err := findProblem(operands)
	call.problem, call.test.ShrinkTime = &problem, 20*time.Second
	if !given["tolerance"] {
		call.tokens.Tolerance, call.tokens.ExactIntegers = solution.ForOurProblems.Tolerance, true
	}
	return call, err
}
