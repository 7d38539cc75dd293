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
	// Try runs the solution on an input, given the right answer, and returns its failure or
	// nil. An error is not the solution's fault, and ends the test.
	Try  func(input, want []byte) (*Failure, error)
	Runs int
	Seed uint64
	// ShrinkTime is how long the search for a smaller failure may go on.
	ShrinkTime time.Duration
	// Found is told of the first failure, before that search begins.
	Found func(first *Failure)
	// Progress is told of each run, and then of each smaller failure.
	Progress func(run int, smallest *Failure)
}

// A Failure is an input that a solution fails on.
type Failure struct {
	Input, Got, Want []byte
	Stderr, Dialogue string // their ends
	Cause            error  // a *solution.Failure, or else why the answer is wrong
	Run              int    // that first failed, from 1
	Seed, Size       int    // that the user's generator made the input from
}

// Fault is 0 for a wrong answer.
func (f *Failure) Fault() solution.Fault {
	if failure, ok := errors.AsType[*solution.Failure](f.Cause); ok {
		return failure.Fault
	}
	return 0
}

// A shrinking keeps the smallest failure so far.
type shrinking struct {
	*Test
	ctx      context.Context
	deadline time.Time
	smallest *Failure
	tried    map[uint64]bool // by the input's hash
}

func (t *Test) startShrinking(ctx context.Context, first *Failure) *shrinking {
	t.Found(first)
	return &shrinking{t, ctx, time.Now().Add(t.ShrinkTime), first, map[uint64]bool{}}
}

// isNew reports whether it is asked about an input for the first time.
func (s *shrinking) isNew(input []byte) bool {
	count := len(s.tried)
	s.tried[hashOf(input)] = true
	return len(s.tried) > count
}

func (s *shrinking) isOver() bool { return s.ctx.Err() != nil || time.Now().After(s.deadline) }

// improves tries a smaller input, and keeps it if it fails in the same way. So a wrong
// answer never turns into a crash.
func (s *shrinking) improves(input, want []byte) bool {
	failure, _ := s.Try(input, want) // after an error, the failure so far is still worth reporting
	if failure == nil || failure.Fault() != s.smallest.Fault() {
		return false
	}
	failure.Run = s.smallest.Run
	s.smallest = failure
	s.Progress(failure.Run, failure)
	return true
}
