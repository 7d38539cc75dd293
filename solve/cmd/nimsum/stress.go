package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/procgroup"
	"github.com/nimsum/nimsum/solve/internal/stress"
	"github.com/nimsum/nimsum/solve/judge"
)

func (c console) stress(args []string) error {
	var flags flag.FlagSet
	test := stress.Test{ShrinkTime: 20 * time.Second}
	flags.IntVar(&test.Runs, "runs", 600, "")
	flags.Uint64Var(&test.Seed, "seed", 1, "")
	timeout, path := flags.Duration("timeout", 5*time.Second, ""), flags.String("o", "", "")
	dashes := slices.Index(append(args[:len(args):len(args)], "--"), "--")
	operands, err := parse(&flags, args[:dashes], len(args))
	switch {
	case err != nil:
		return err
	case dashes >= len(args)-1 || len(operands) > 1:
		return badUsage("give a problem, and then your program after --, as in: nimsum stress cf603c -- ./a.out")
	case test.Runs < 1 || *timeout <= 0:
		return badUsage("-runs and -timeout must be positive")
	}
	if test.Problem, err = findProblem(operands); err != nil {
		return err
	}

	interruptible, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	ctx, giveUp := context.WithCancelCause(interruptible)
	defer giveUp(nil)
	test.Solve = func(input []byte) ([]byte, error) { return runSolution(ctx, giveUp, args[dashes+1:], input, *timeout) }
	progress := c.newProgress()
	test.Progress = func(run int, smallest *stress.Failure) {
		if smallest == nil {
			progress.show("run %d of %d", run, test.Runs)
		} else {
			progress.show("run %d fails; shrunk to %d bytes", run, len(smallest.Input))
		}
	}
	failure := test.Find(ctx)
	progress.clear()
	if failure == nil && ctx.Err() != nil {
		return usageError{context.Cause(ctx)}
	} else if failure == nil {
		return c.print(fmt.Sprintf("No difference in %d runs.\n", test.Runs))
	}
	report := describeFailure(test.Problem, failure)
	if *path != "" {
		if err = os.WriteFile(*path, failure.Input, 0o666); err == nil {
			report += "\nThe input is saved in " + *path + ".\n"
		}
	}
	return cmp.Or(c.print(report), err, fmt.Errorf("found a difference in run %d of seed %d", failure.Run, test.Seed))
}

// runSolution runs the user's program once. If that cannot start, it gives up the whole test.
func runSolution(ctx context.Context, giveUp func(error), command []string, input []byte, timeout time.Duration) ([]byte, error) {
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	stdout, stderr := &procgroup.Output{Room: 32 << 20}, &procgroup.Output{Room: 4 << 10}
	cmd := exec.CommandContext(limited, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input), stdout, stderr
	err := procgroup.Run(cmd)
	switch {
	case err == nil:
	case errors.Is(limited.Err(), context.DeadlineExceeded):
		err = fmt.Errorf("it did not end within %v", timeout)
	case cmd.Process == nil:
		giveUp(fmt.Errorf("cannot start your program: %w", err))
	default:
		err = fmt.Errorf("it failed with %w\n%s", err, excerpt(stderr.Text))
	}
	return stdout.Text, err
}

func describeFailure(problem judge.Problem, f *stress.Failure) string {
	var why bytes.Buffer
	_ = judge.NewSolver(problem.New()).Explain(fastio.NewScanner(bytes.NewReader(f.Input)), fastio.NewWriter(&why)) // the input is valid
	return fmt.Sprintf("Input:\n%sYour answer:\n%sThe right answer:\n%sWhy:\n%s\nWhat is wrong: %s\n",
		excerpt(f.Input), excerpt(f.Got), excerpt(f.Want), excerpt(why.Bytes()), strings.TrimSpace(f.Cause.Error()))
}

// excerpt indents the start of a text, and says what it leaves out.
func excerpt(text []byte) (shown string) {
	const width, height = 200, 30
	lines := slices.Collect(strings.Lines(string(text)))
	for _, line := range lines[:min(len(lines), height)] {
		if line = strings.TrimRight(line, "\r\n"); len(line) > width {
			line = fmt.Sprintf("%s... (%d bytes)", line[:width], len(line))
		}
		shown += strings.TrimRight("  "+line, " ") + "\n"
	}
	if len(lines) > height {
		shown += fmt.Sprintf("  ... (%d lines)\n", len(lines))
	}
	return cmp.Or(shown, "  (nothing)\n")
}
