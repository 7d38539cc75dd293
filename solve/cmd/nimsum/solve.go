package main

import (
	"flag"
	"io"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/judge"
)

func (c console) solve(problem judge.Problem, args []string) error {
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
