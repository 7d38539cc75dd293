package stress

import (
	"bytes"
	"context"

	"github.com/nimsum/nimsum/solve/judge"
)

// Find returns the smallest failure on one of our problems that it finds before ctx ends,
// or nil.
func (t *Test) Find(ctx context.Context, problem judge.Problem) (*Failure, error) {
	g := newGenerator(problem, t.Seed)
	for run := 1; run <= t.Runs && ctx.Err() == nil; run++ {
		t.Progress(run, nil)
		input := g.text(run-1, t.Runs)
		failure, err := t.Try(input, g.answer(input))
		if err != nil {
			return nil, err
		}
		if failure != nil {
			failure.Run = run
			s := shrinker{t.startShrinking(ctx, failure), g, g.parse(input)}
			return s.shrink(), nil
		}
	}
	return nil, ctx.Err()
}

func (f format) answer(input []byte) []byte {
	var want bytes.Buffer
	if err := f.solver.Run(bytes.NewReader(input), &want); err != nil {
		panic("stress: an input is not valid: " + err.Error())
	}
	return want.Bytes()
}
