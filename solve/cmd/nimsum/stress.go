package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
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

	problem              *judge.Problem // or nil, and then the rest is set
	generator, reference string
	maxSize              int
}

// maxHelperOutput bounds what a generator or a reference may print.
const maxHelperOutput = 64 << 20

func (c console) stress(args []string) error {
	call, err := parseStress(args)
	if err != nil {
		return err
	}
	ctx, finish := solution.WatchSignals()
	defer finish()

	failure, err := c.findFailure(ctx, call)
	if err != nil {
		return usageError{err} // for its status: the solution is not at fault
	}
	if failure == nil {
		return c.print(fmt.Sprintf("No difference in %d runs.\n", call.test.Runs))
	}
	report := call.describe(failure)
	if call.savePath != "" {
		err = os.WriteFile(call.savePath, failure.Input, 0o666)
		if err == nil {
			report += "\nThe input is saved in " + call.savePath + ".\n"
		}
	}
	return cmp.Or(c.print(report), err, fmt.Errorf("found a difference in run %d of seed %d", failure.Run, call.test.Seed))
}

func parseStress(args []string) (*stressCall, error) {
	call := new(stressCall)
	test := &call.test
	var flags flag.FlagSet
	flags.IntVar(&test.Runs, "runs", 600, "")
	flags.Uint64Var(&test.Seed, "seed", 1, "")
	flags.DurationVar(&call.timeout, "timeout", 5*time.Second, "")
	flags.StringVar(&call.savePath, "o", "", "")
	flags.Float64Var(&test.Checker.Tolerance, "tolerance", 0, "")
	flags.BoolVar(&test.Checker.IgnoreCase, "ignore-case", false, "")
	flags.StringVar(&call.generator, "gen", "", "")
	flags.StringVar(&call.reference, "ref", "", "")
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
		return nil, badUsage("give a problem, or -gen and -ref, and then your program after --, as in: nimsum stress cf603c -- ./a.out")
	case test.Runs < 1 || call.timeout <= 0 || call.maxSize < 1:
		return nil, badUsage("-runs, -timeout and -max-size must be positive")
	case !(0 <= test.Checker.Tolerance && test.Checker.Tolerance < 1):
		return nil, badUsage("-tolerance must be from 0 to below 1, such as 1e-6")
	case isAnyProblem && len(operands) > 0:
		return nil, badUsage(`unexpected %q: -gen, -ref and -max-size take the place of a problem; quote a command, as in -gen "python3 gen.py"`, operands[0])
	case isAnyProblem && (call.generator == "" || call.reference == ""):
		return nil, badUsage("give both -gen and -ref")
	case isAnyProblem:
		test.ShrinkTime = 10 * time.Second
		return call, nil
	}

	problem, err := findProblem(operands)
	call.problem = &problem
	test.ShrinkTime = 20 * time.Second
	if !given["tolerance"] {
		ignoreCase := test.Checker.IgnoreCase
		test.Checker = solution.ForOurProblems
		test.Checker.IgnoreCase = ignoreCase
	}
	return call, err
}

// findFailure runs the test. An error means that it could not be done.
func (c console) findFailure(ctx context.Context, call *stressCall) (*stress.Failure, error) {
	test, progress := &call.test, c.newProgress()
	defer progress.clear()
	test.Progress = func(run int, smallest *stress.Failure) {
		if smallest == nil {
			progress.show("run %d of %d", run, test.Runs)
		} else {
			progress.show("run %d fails; shrunk to %d bytes", run, len(smallest.Input))
		}
	}
	test.Solve = func(input []byte, answerSize int) ([]byte, error) {
		program := solution.Program{Args: call.solution, Timeout: call.timeout, MaxOutput: solution.OutputLimit(answerSize)}
		return program.RunOn(ctx, input)
	}

	var failure *stress.Failure
	var err error
	if call.problem != nil {
		failure, err = test.Find(ctx, *call.problem)
	} else {
		failure, err = test.FindFor(ctx, call.userProblem(ctx, func(message string) {
			progress.clear()
			fmt.Fprintln(c.stderr, "nimsum: warning:", message)
		}))
	}
	if errors.Is(err, context.Canceled) {
		return nil, errors.New("interrupted")
	}
	if _, isSolutions := errors.AsType[*solution.Failure](err); isSolutions {
		return nil, fmt.Errorf("your program %w", err)
	}
	return failure, err
}

func (call *stressCall) userProblem(ctx context.Context, warn func(string)) stress.UserProblem {
	return stress.UserProblem{
		MaxSize: call.maxSize,
		Warn:    warn,
		Generate: func(seed, size int) ([]byte, error) {
			return call.runHelper(ctx, "generator", call.generatorLine(seed, size), nil)
		},
		Answer: func(input []byte, seed, size int) ([]byte, error) {
			right, err := call.runHelper(ctx, "reference", call.reference, input)
			if err != nil && ctx.Err() == nil {
				err = fmt.Errorf("%w\nIts input came from: %s", err, call.generatorLine(seed, size))
			}
			return right, err
		},
	}
}

func (call *stressCall) generatorLine(seed, size int) string {
	return call.generator + " " + strconv.Itoa(seed) + " " + strconv.Itoa(size)
}

// runHelper runs the generator or the reference. Its error is no *solution.Failure, so that
// nothing can take it for the solution's.
func (call *stressCall) runHelper(ctx context.Context, role, line string, input []byte) ([]byte, error) {
	args, err := cmdline.Split(line)
	if err != nil {
		return nil, fmt.Errorf("the %s, %s: %w", role, line, err)
	}
	output, err := solution.Program{Args: args, Timeout: call.timeout, MaxOutput: maxHelperOutput}.RunOn(ctx, input)
	failure, failed := errors.AsType[*solution.Failure](err)
	if !failed {
		return output, err
	}
	if failure.Fault == solution.TimeOut {
		failure.What += "; a lower -max-size or a longer -timeout may help"
	}
	return nil, fmt.Errorf("the %s, %s, %v", role, line, failure)
}
