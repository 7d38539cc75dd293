package main

import (
	"flag"
	"slices"
	"strings"

	"github.com/nimsum/nimsum/internal/cmdline"
	"github.com/nimsum/nimsum/solve/gen"
)

func (c console) gen(args []string) error {
	var flags flag.FlagSet
	seed := flags.Uint64("seed", 1, "")
	atLimits := flags.Bool("max", false, "")
	shapeName := flags.String("shape", "", "")
	sizeName := flags.String("size", "tiny", "")
	workloadName := flags.String("workload", "", "")
	operands, err := parse(&flags, args, 1)
	if err != nil {
		return err
	}
	problem, err := findProblem(operands)
	if err != nil {
		return err
	}
	given := cmdline.Given(&flags)
	if given["workload"] {
		if problem.Name != "poj1704" || given["max"] || given["shape"] || given["size"] {
			return badUsage("-workload is for poj1704, and sets the shape and the size itself")
		}
		w, err := choose("workload", *workloadName, gen.Workloads, func(w gen.Workload) string { return w.Name })
		if err != nil {
			return err
		}
		if !given["seed"] {
			*seed = gen.WorkloadSeed
		}
		_, err = c.stdout.Write(w.Boards.Text(*seed))
		return err
	}

	size, ok := map[string]gen.Size{"tiny": gen.Tiny, "max": gen.Max, "tenfold": gen.Tenfold}[*sizeName]
	contradicts := *atLimits && given["size"] && size != gen.Max
	if !ok || contradicts {
		return badUsage("-size takes tiny, max or tenfold, and -max means -size max")
	}
	if *atLimits {
		size = gen.Max
	}
	// Consecutive seeds go through all the shapes; seed 1 has the first.
	shapes := gen.Shapes(problem.Name)
	shape := shapes[(*seed-1)%uint64(len(shapes))]
	if given["shape"] {
		if shape, err = choose("shape", *shapeName, shapes, func(s gen.Shape) string { return s.Name }); err != nil {
			return err
		}
	}
	_, err = c.stdout.Write(shape.Text(size, *seed))
	return err
}

// choose returns the option that a flag names, or else an error that lists them.
func choose[T any](flag, name string, options []T, nameOf func(T) string) (chosen T, err error) {
	var names []string
	for _, option := range options {
		names = append(names, nameOf(option))
	}
	if i := slices.Index(names, name); i >= 0 {
		return options[i], nil
	}
	return chosen, badUsage("-%s takes one of: %s", flag, strings.Join(names, ", "))
}
