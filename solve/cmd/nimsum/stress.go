package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/nimsum/nimsum/internal/cmdline"
	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/solve/internal/stress"
	"github.com/nimsum/nimsum/solve/judge"
)

// A stressCall is the command line of nimsum stress.
type stressCall struct {
	test     stress.Test
	solution []string
	timeout  time.Duration
	savePath string
	tokens   solution.Checker // compares the answers, unless there is a checker

	problem                       *judge.Problem // or nil, and then there is a generator
	generator, reference, checker helper
	maxSize                       int
}

func (c console) stress(args []string) error {
	call, err := parseStress(args)
	if err != nil {
		return err
	}
	ctx, finish := solution.WatchSignals()
	defer finish()

	hasShrunk := false
	var reportErr error
	test, progress := &call.test, c.newProgress()
	test.Try = func(input, want []byte) (*stress.Failure, error) { return call.try(ctx, input, want) }
	test.Found = func(f *stress.Failure) {
		progress.clear()
		reportErr = c.report(call, "", f)
	}
	test.Progress = func(run int, smallest *stress.Failure) {
		if smallest == nil {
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

	switch helperErr, isHelpers := errors.AsType[*helperError](err); {
	case errors.Is(err, context.Canceled):
		return badUsage("interrupted")
	case isHelpers && helperErr.input != nil:
		return usageError{errors.Join(err, c.printWithInput(call, "", helperErr.input, ""))}
	case err != nil:
		return usageError{err} // for its status: the solution is not at fault
	case smallest == nil && !call.hasAnswers() && call.checker.words == nil:
		return c.print(fmt.Sprintf("No crash or time-out in %d runs. No answer was checked: that takes -ref or -check.\n", test.Runs))
	case smallest == nil:
		return c.print(fmt.Sprintf("No difference in %d runs.\n", test.Runs))
	case hasShrunk:
		reportErr = c.report(call, "\nA shorter input fails too.\n", smallest)
	}
	return cmp.Or(reportErr, fmt.Errorf("found a difference in run %d of seed %d", smallest.Run, test.Seed))
}

func (call *stressCall) hasAnswers() bool { return call.problem != nil || call.reference.words != nil }

func parseStress(args []string) (*stressCall, error) {
	call := &stressCall{generator: helper{role: "generator"}, reference: helper{role: "reference"}, checker: helper{role: "checker"}}
	var flags flag.FlagSet
	flags.IntVar(&call.test.Runs, "runs", 600, "")
	flags.Uint64Var(&call.test.Seed, "seed", 1, "")
	flags.DurationVar(&call.timeout, "timeout", 5*time.Second, "")
	flags.StringVar(&call.savePath, "o", "", "")
	flags.Float64Var(&call.tokens.Tolerance, "tolerance", 0, "")
	flags.BoolVar(&call.tokens.IgnoreCase, "ignore-case", false, "")
	flags.Func("gen", "", call.generator.set)
	flags.Func("ref", "", call.reference.set)
	flags.Func("check", "", call.checker.set)
	flags.IntVar(&call.maxSize, "max-size", 100, "")
	if dashes := slices.Index(args, "--"); dashes >= 0 {
		args, call.solution = args[:dashes], args[dashes+1:]
	}
	operands, err := parse(&flags, args, len(args))
	if err != nil {
		return nil, err
	}
	given := cmdline.Given(&flags)

	isAnyProblem := given["gen"] || given["ref"] || given["max-size"]
	switch {
	case len(call.solution) == 0 || len(operands) > 1:
		return nil, badUsage("give a problem or -gen, and then your program after --, as in: nimsum stress cf603c -- ./a.out")
	case call.test.Runs < 1 || call.timeout <= 0 || call.maxSize < 1:
		return nil, badUsage("-runs, -timeout and -max-size must be positive")
	case !(0 <= call.tokens.Tolerance && call.tokens.Tolerance < 1):
		return nil, badUsage("-tolerance must be from 0 to below 1, such as 1e-6")
	case given["check"] && (given["tolerance"] || given["ignore-case"]):
		return nil, badUsage("with -check, the checker decides; -tolerance and -ignore-case do nothing")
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
