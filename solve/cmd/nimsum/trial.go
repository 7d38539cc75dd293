package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/nimsum/nimsum/internal/cmdline"
	"github.com/nimsum/nimsum/internal/solution"
	"github.com/nimsum/nimsum/solve/internal/stress"
)

// A trial runs a solution on inputs and judges it, for stress and for test.
type trial struct {
	solution            []string
	timeout             time.Duration
	tokens              solution.Checker // compares the answers, unless there is a checker
	checker, interactor helper
	checkerNeedsAnswer  bool   // or else it also judges runs that have no right answer
	savePath            string // for a failing input

	dir              string // has the files of the current run
	hasAccepted      bool   // whether the checker has accepted an output
	rejectsNonsense  bool   // whether the checker has rejected our nonsense
	slowest, largest record
}

// A record is the cost of a run, and the input that it came from.
type record struct {
	solution.Cost
	input string
}

// parse adds a trial's flags to a command's, and returns the operands before "--".
func (t *trial) parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	t.checker.role, t.interactor.role = "checker", "interactor"
	flags.DurationVar(&t.timeout, "timeout", 5*time.Second, "")
	flags.Float64Var(&t.tokens.Tolerance, "tolerance", 0, "")
	flags.BoolVar(&t.tokens.IgnoreCase, "ignore-case", false, "")
	flags.Func("check", "", t.checker.set)
	flags.Func("interactor", "", t.interactor.set)
	if dashes := slices.Index(args, "--"); dashes >= 0 {
		args, t.solution = args[:dashes], args[dashes+1:]
	}
	operands, err = parse(flags, args, len(args))
	switch given := cmdline.Given(flags); {
	case err != nil:
		return nil, err
	case t.timeout <= 0:
		return nil, badUsage("-timeout must be positive")
	case !(0 <= t.tokens.Tolerance && t.tokens.Tolerance < 1):
		return nil, badUsage("-tolerance must be from 0 to below 1, such as 1e-6")
	case t.hasJudge() && (given["tolerance"] || given["ignore-case"]):
		return nil, badUsage("the interactor or the checker decides; -tolerance and -ignore-case do nothing")
	}
	return operands, nil
}

// hasJudge reports whether a run can be judged without a right answer.
func (t *trial) hasJudge() bool { return t.checker.words != nil || t.interactor.words != nil }

// begin watches for signals, and makes the trial's folder.
func (t *trial) begin() (ctx context.Context, finish func(), err error) {
	ctx, stopWatching := solution.WatchSignals()
	t.dir, err = os.MkdirTemp("", "nimsum-trial")
	return ctx, func() {
		os.RemoveAll(t.dir)
		stopWatching()
	}, err
}

// The texts of a run are in files, where a checker wants them, and where they add nothing to
// the solution's peak memory.
const inputFile, outputFile, answerFile = "input", "output", "answer"

func (t *trial) path(file string) string { return filepath.Join(t.dir, file) }

func (t *trial) write(file string, text []byte) error { return os.WriteFile(t.path(file), text, 0o600) }

// An outcome is a run, which has failed if it has a Cause.
type outcome struct {
	stress.Failure
	cost solution.Cost
}

// try runs the solution on the input's file, and judges it. An error is not the solution's fault.
func (t *trial) try(ctx context.Context, name string, hasAnswer bool) (o *outcome, err error) {
	o = new(outcome)
	program := solution.Program{Args: t.solution, Timeout: t.timeout, Stderr: &o.Stderr, Cost: &o.cost}
	if t.interactor.words != nil {
		err = t.converse(ctx, program, o)
	} else {
		err = t.runAlone(ctx, program, o, hasAnswer)
	}
	var inputErr, answerErr error
	o.Input, inputErr = os.ReadFile(t.path(inputFile))
	o.Want, answerErr = os.ReadFile(t.path(answerFile))
	canCheck := hasAnswer || !t.checkerNeedsAnswer || t.interactor.words != nil
	switch err = cmp.Or(err, inputErr, answerErr); {
	case o.Fault() == solution.CannotStart:
		return nil, fmt.Errorf("your program %w", o.Cause)
	case err != nil || o.Cause != nil:
	case t.checker.words != nil && canCheck:
		o.Cause, err = t.check(ctx, o, hasAnswer && t.interactor.words == nil)
	case hasAnswer && t.interactor.words == nil:
		o.Cause = t.tokens.Compare(o.Got, o.Want)
	}
	if failure, ok := errors.AsType[*helperError](err); ok {
		failure.input = o.Input
	}
	if o.cost.Wall > t.slowest.Wall {
		t.slowest = record{o.cost, name}
	}
	if o.cost.PeakBytes >= t.largest.PeakBytes {
		t.largest = record{o.cost, name}
	}
	return o, err
}

func (t *trial) runAlone(ctx context.Context, program solution.Program, o *outcome, hasAnswer bool) error {
	input, err := os.Open(t.path(inputFile))
	if err != nil {
		return err
	}
	defer input.Close()
	answer, err := os.Stat(t.path(answerFile))
	if err != nil {
		return err
	}
	program.MaxOutput = solution.OutputLimit(int(answer.Size()))
	if !hasAnswer || t.checker.words != nil {
		program.MaxOutput += maxHelperOutput
	}
	o.Got, o.Cause = program.Run(ctx, input)
	if o.Fault() == 0 { // any error is then not the solution's
		return o.Cause
	}
	return nil
}

// converse runs the solution with the interactor, whose file is then taken for the solution's output.
func (t *trial) converse(ctx context.Context, program solution.Program, o *outcome) error {
	if err := t.write(outputFile, nil); err != nil {
		return err
	}
	const afterword = 5 * time.Second // for the interactor to end in, once the solution has
	var said string
	files := []string{t.path(inputFile), t.path(outputFile)}
	interactor := solution.Program{Args: slices.Concat(t.interactor.words, files), Timeout: t.timeout + afterword, Stderr: &said}
	d, err := solution.Converse(ctx, program, interactor)
	if err != nil {
		return err
	}
	o.Dialogue = cmp.Or(d.String(), "(nothing)")
	rejection, err := t.interactor.verdict(d.InteractorErr, files, said)
	theirs, _ := errors.AsType[*solution.Failure](d.InteractorErr)
	yours, _ := errors.AsType[*solution.Failure](d.SolutionErr)
	mayBeConsequence := theirs == nil || theirs.Fault == solution.Crash && !d.InteractorLeft
	switch {
	case yours != nil && (mayBeConsequence || yours.Fault == solution.CannotStart):
		bothWait := !d.InteractorLeft && o.cost.CPU < t.timeout/4 && d.Silence > t.timeout/2
		if yours.Fault == solution.TimeOut && bothWait {
			yours.What += "; both sides were waiting, so it may not have flushed its output, or the interactor may not have"
		}
		o.Cause = yours
		return nil
	case theirs != nil:
		o.Cause = rejection
		return err
	}
	o.Got, err = os.ReadFile(t.path(outputFile))
	return cmp.Or(d.SolutionErr, d.InteractorErr, err)
}

// check has the checker judge an output, and makes sure that it is fit to.
func (t *trial) check(ctx context.Context, o *outcome, answerIsAnOutput bool) (rejection, err error) {
	rejection, err = t.askChecker(ctx, o.Got)
	switch {
	case err != nil:
	case rejection != nil && answerIsAnOutput:
		if ofAnswer, _ := t.askChecker(ctx, o.Want); ofAnswer != nil {
			return nil, &helperError{message: fmt.Sprint("the checker also rejects the reference's own answer, so one of those is wrong; ", ofAnswer)}
		}
	case rejection == nil && !t.rejectsNonsense:
		t.hasAccepted = true
		ofNonsense, failure := t.askChecker(ctx, []byte("nonsense -987654321 ?\n"))
		t.rejectsNonsense = ofNonsense != nil || failure != nil
	}
	return rejection, err
}

// askChecker runs the checker as testlib's are run.
func (t *trial) askChecker(ctx context.Context, output []byte) (rejection, err error) {
	if err := t.write(outputFile, bytes.TrimPrefix(output, []byte("\ufeff"))); err != nil {
		return nil, err
	}
	var stderr string
	files := []string{t.path(inputFile), t.path(outputFile), t.path(answerFile)}
	program := solution.Program{Args: slices.Concat(t.checker.words, files), Timeout: t.timeout, MaxOutput: maxHelperOutput, Stderr: &stderr}
	stdout, err := program.RunOn(ctx, nil)
	return t.checker.verdict(err, files, fmt.Sprintf("%.2000s\n%s", strings.TrimSpace(string(stdout)), stderr))
}

// pass ends a trial in which no run has failed.
func (c console) pass(t *trial, verdict string) error {
	if t.hasAccepted && !t.rejectsNonsense {
		return badUsage("the checker, %s, also accepts nonsense on every input, so it has checked nothing", t.checker.line)
	}
	return c.print(fmt.Sprintf("Slowest: %s, on %s.\nPeak memory: %s, on %s.\n%s\n",
		t.slowest.Time(), t.slowest.input, t.largest.Memory(), t.largest.input, verdict))
}

// abandon ends a trial at an error that is not the solution's fault.
func (c console) abandon(t *trial, err error) error {
	if errors.Is(err, context.Canceled) {
		return badUsage("interrupted")
	}
	if failure, ok := errors.AsType[*helperError](err); ok && failure.input != nil {
		err = errors.Join(err, c.printWithInput(t, "", failure.input, ""))
	}
	return usageError{err}
}
