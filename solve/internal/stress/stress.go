// Package stress looks for a small input on which a solution is wrong.
//
// It has no code for any one problem. The shapes come from package gen, and the fields,
// their limits and the rules from the problem's own read method in package judge.
package stress

import (
	"bytes"
	"context"
	"hash/maphash"
	"math/rand/v2"
	"time"

	"github.com/nimsum/nimsum/internal/checker"
	"github.com/nimsum/nimsum/solve/gen"
	"github.com/nimsum/nimsum/solve/judge"
)

// A Test says how to try a solution.
type Test struct {
	Problem judge.Problem
	// Solve runs the solution. An error is its own fault, such as a crash or a time-out.
	Solve func(input []byte) (output []byte, err error)
	Runs  int
	Seed  uint64
	// ShrinkTime is how long shrinking may go on.
	ShrinkTime time.Duration
	// Progress is told of each run, and then of each smaller failure.
	Progress func(run int, smallest *Failure)
}

// A Failure is an input that a solution fails on.
type Failure struct {
	Input, Got, Want []byte
	Cause            error
	Finished         bool // whether the solution ran to its end, so that only its answer is wrong
	Run              int  // that first failed, from 1
}

// Find returns the smallest failure that it finds before ctx ends, or nil.
func (t *Test) Find(ctx context.Context) *Failure {
	g := generator{newFormat(t.Problem), rand.New(rand.NewPCG(t.Seed, 0)), gen.Shapes(t.Problem.Name), map[int]input{}}
	for run := 1; run <= t.Runs; run++ {
		t.Progress(run, nil)
		if failure := t.try(g.solver, g.text(run-1, t.Runs)); ctx.Err() != nil {
			break
		} else if failure != nil {
			failure.Run = run
			return t.shrink(ctx, g.format, failure)
		}
	}
	return nil
}

func (t *Test) try(solver *judge.Solver, text []byte) *Failure {
	var want bytes.Buffer
	if err := solver.Run(bytes.NewReader(text), &want); err != nil {
		panic("stress: an input is not valid: " + err.Error())
	}
	got, err := t.Solve(text)
	failure := &Failure{Input: text, Got: got, Want: want.Bytes(), Cause: err, Finished: err == nil}
	if failure.Finished {
		failure.Cause = checker.Compare(got, failure.Want)
	}
	if failure.Cause == nil {
		return nil
	}
	return failure
}

// shrink keeps to the kind of failure, so that a wrong answer does not turn into a crash.
func (t *Test) shrink(ctx context.Context, f format, smallest *Failure) *Failure {
	deadline, seed, tried := time.Now().Add(t.ShrinkTime), maphash.MakeSeed(), map[uint64]bool{}
	s := shrinker{format: f, Rand: rand.New(rand.NewPCG(t.Seed, 1)), best: f.parse(smallest.Input), text: smallest.Input}
	s.stop = func() bool { return ctx.Err() != nil || time.Now().After(deadline) }
	s.fails = func(text []byte) bool {
		hash := maphash.Bytes(seed, text)
		if tried[hash] {
			return false
		}
		tried[hash] = true
		failure := t.try(f.solver, text)
		if failure == nil || failure.Finished != smallest.Finished || ctx.Err() != nil {
			return false
		}
		failure.Run, smallest = smallest.Run, failure
		t.Progress(smallest.Run, smallest)
		return true
	}
	t.Progress(smallest.Run, smallest)
	s.shrink()
	return smallest
}
