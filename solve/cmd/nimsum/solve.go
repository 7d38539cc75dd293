package main

import (
	"flag"
	"io"
	"runtime/debug"

	"github.com/nimsum/nimsum/fastio"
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
	return c.filter(files, func(in io.Reader, out *fastio.Writer) error {
		return solver.Solve(fastio.NewScanner(in), out)
	})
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
	return c.filter(operands[1:], func(in io.Reader, out *fastio.Writer) error {
		return solver.Explain(fastio.NewScanner(in), out)
	})
}

func (c console) jsonl(args []string) error {
	files, err := parse(nil, args, 1)
	if err != nil {
		return err
	}
	return c.filter(files, func(in io.Reader, out *fastio.Writer) error { return new(jsonl.Solver).Solve(in, out) })
}
