// Package stress looks for a small input on which a solution is wrong.
//
// For any problem, the inputs come from the user's generator, and the right answers from
// their reference. For our own, the shapes come from package gen, and the fields, their
// limits and the rules from the problem's read method in package judge.
package stress

import (
	"context"
	"errors"
	"time"

	"github.com/nimsum/nimsum/internal/solution"
)

// A Test says how to try a solution.
type Test struct {
	// Solve runs the solution, given the right answer's size. A *solution.Failure is the
	// solution's own fault, unless it could not start. Any other error ends the test.
	Solve   func(input []byte, answerSize int) (output []byte, err error)
	Checker solution.Checker
	Runs    int
	Seed    uint64
	// ShrinkTime is how long the search for a smaller failure may go on.
	ShrinkTime time.Duration
	// Progress is told of each run, and then of each smaller failure.
	Progress func(run int, smallest *Failure)
}

// A Failure is an input that a solution fails on.
type Failure struct {
	Input, Got, Want []byte
	Cause            error // a *solution.Difference or a *solution.Failure
	Run              int   // that first failed, from 1
	Seed, Size       int   // that the user's generator made the input from
}

// fault is 0 for a wrong answer.
func (f *Failure) fault() solution.Fault {
	if failure, ok := errors.AsType[*solution.Failure](f.Cause); ok {
		return failure.Fault
	}
	return 0
}

// try runs the solution, and returns its failure or nil.
func (t *Test) try(input, want []byte) (*Failure, error) {
	got, err := t.Solve(input, len(want))
	failure := &Failure{Input: input, Got: got, Want: want, Cause: err}
	if err == nil {
		failure.Cause = t.Checker.Compare(got, want)
	} else if failure.fault() == 0 || failure.fault() == solution.CannotStart {
		return nil, err
	}
	if failure.Cause == nil {
		return nil, nil
	}
	return failure, nil
}

// A shrinking keeps the smallest failure so far.
type shrinking struct {
	*Test
	ctx      context.Context
	deadline time.Time
	smallest *Failure
}

func (t *Test) startShrinking(ctx context.Context, first *Failure) *shrinking {
	t.Progress(first.Run, first)
	return &shrinking{t, ctx, time.Now().Add(t.ShrinkTime), first}
}

func (s *shrinking) isOver() bool { return s.ctx.Err() != nil || time.Now().After(s.deadline) }

// improves tries a smaller input, and keeps it if it fails in the same way. So a wrong
// answer never turns into a crash.
func (s *shrinking) improves(input, want []byte) bool {
	failure, _ := s.try(input, want) // after an error, the failure so far is still worth reporting
	if failure == nil || failure.fault() != s.smallest.fault() {
		return false
	}
	failure.Run = s.smallest.Run
	s.smallest = failure
	s.Progress(failure.Run, failure)
	return true
}
