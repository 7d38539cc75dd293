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

func ExampleProblems() {
	problem := judge.Problems()[0]
	heading, _, _ := strings.Cut(problem.Help(), "\n")
	fmt.Println(heading)
	// Output: poj1704: Georgia and Bob (staircase Nim)
}

func ExampleSolver() {
	solver := judge.NewSolver(new(judge.POJ1704))
	solver.Workers = 1
	solver.Strict = true
	fmt.Println(solver.Run(strings.NewReader("1  1 10001"), os.Stdout))
	// Output: line 1: case 1: positions[1] is 10001, outside the statement's range 1 to 10000
}

func ExampleSolver_Explain() {
	in, out := fastio.NewScanner(strings.NewReader("4  5 -1 -9 2")), fastio.NewWriter(os.Stdout)
	if err := judge.NewSolver(new(judge.CF731E)).Explain(in, out); err != nil {
		fmt.Println(err)
	}
	// Output:
	// The first player's lead will be 6.
	// The first move scores 4, and the rest of the game gives the second player a lead of -2.
	// Move: merge the first 2 numbers.
}
