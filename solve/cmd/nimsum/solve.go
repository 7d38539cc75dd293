package main

import (
	"flag"
	"io"
	"runtime/debug"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/internal/stream"
	"github.com/nimsum/nimsum/solve/jsonl"
	"github.com/nimsum/nimsum/solve/judge"
)

func (c console) solve(problem judge.Problem, args []string) error {
	debug.SetGCPercent(1600) // there is next to no garbage, so collecting it early only takes time
	solver := judge.NewSolver(problem.New())
	var flags flag.FlagSet
	flags.BoolVar(&solver.Strict, "strict", false, "")
	files, err := parse(&flags, args, 1)
	if err != nil {
		return err
	}
	return c.withInput(files, func(in io.Reader) error { return solver.Run(in, c.stdout) })
}

func (c console) explain(args []string) error {
	var flags flag.FlagSet
	strict := flags.Bool("strict", false, "")
	operands, err := parse(&flags, args, 2)
	if err != nil {
		return err
	}
	problem, err := findProblem(operands)
	if err != nil {
		return err
	}
	solver := judge.NewSolver(problem.New())
	solver.Strict = *strict
	return c.withInput(operands[1:], func(in io.Reader) error {
		out := fastio.NewWriter(c.stdout)
		return solver.Explain(fastio.NewScanner(&stream.FlushFirst{In: in, Out: out}), out)
	})
}

func (c console) jsonl(args []string) error {
	files, err := parse(nil, args, 1)
	if err != nil {
		return err
	}
	return c.withInput(files, func(in io.Reader) error { return new(jsonl.Solver).Solve(in, fastio.NewWriter(c.stdout)) })
}
