package main

import (
	"flag"

	"github.com/nimsum/nimsum/solve/gen"
)

func (c console) gen(args []string) error {
	var flags flag.FlagSet
	seed, atLimits := flags.Uint64("seed", 1, ""), flags.Bool("max", false, "")
	operands, err := parse(&flags, args, 1)
	if err != nil {
		return err
	}
	problem, err := findProblem(operands)
	if err != nil {
		return err
	}
	size := gen.Tiny
	if *atLimits {
		size = gen.Max
	}
	// Consecutive seeds go through all the shapes; seed 1 has the first.
	shapes := gen.Shapes(problem.Name)
	_, err = c.stdout.Write(shapes[(*seed-1)%uint64(len(shapes))].Text(size, *seed))
	return err
}
