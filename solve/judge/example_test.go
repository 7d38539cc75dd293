package judge_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/judge"
)

// The boards before a bad one are answered.
func ExampleSolver_Run() {
	input := strings.NewReader("3\n2 4 3\n3 7 2 4\n2 5 5\n")
	err := judge.NewSolver(new(judge.POJ1704)).Run(input, os.Stdout)
	fmt.Println(err)
	// Output:
	// Bob will win
	// Georgia will win
	// case 3: two pieces on cell 5
}

func ExampleFind() {
	problem, _ := judge.Find("cf768e")
	fmt.Println(problem.Title)
	in, out := fastio.NewScanner(strings.NewReader("2  3 10")), fastio.NewWriter(os.Stdout)
	if err := judge.NewSolver(problem.New()).Solve(in, out); err != nil {
		fmt.Println(err)
	}
	// Output:
	// Game of Stones
	// NO
}
