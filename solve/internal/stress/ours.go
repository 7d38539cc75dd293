package stress

import (
	"bytes"
	"context"
	"hash/maphash"
	"math/rand/v2"

	"github.com/nimsum/nimsum/solve/judge"
)

// Find returns the smallest failure on one of our problems that it finds before ctx ends,
// or nil.
func (t *Test) Find(ctx context.Context, problem judge.Problem) (*Failure, error) {
	g := newGenerator(problem, t.Seed)
	for run := 1; run <= t.Runs && ctx.Err() == nil; run++ {
		t.Progress(run, nil)
		input := g.text(run-1, t.Runs)
		failure, err := t.try(input, g.answer(input))
		if err != nil {
			return nil, err
		}
		if failure != nil {
			failure.Run = run
			return t.shrink(ctx, g.format, failure), nil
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

func (t *Test) shrink(ctx context.Context, f format, first *Failure) *Failure {
	search := t.startShrinking(ctx, first)
	seed, tried := maphash.MakeSeed(), map[uint64]bool{}
	s := shrinker{format: f, Rand: rand.New(rand.NewPCG(t.Seed, 1)), best: f.parse(first.Input), text: first.Input}
	s.stop = search.isOver
	s.fails = func(text []byte) bool {
		hash := maphash.Bytes(seed, text)
		if tried[hash] {
			return false
		}
		tried[hash] = true
		return search.improves(text, f.answer(text))
	}
	s.shrink()
	return search.smallest
}
