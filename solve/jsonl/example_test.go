package jsonl_test

import (
	"fmt"
	"os"
	"strings"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/jsonl"
)

// A bad line gets an error, and the lines after it are still answered.
func ExampleSolver_Solve() {
	lines := `{"id":"a","problem":"poj1704","positions":[1,3]}
{"id":"b","problem":"chess"}
{"id":"c","problem":"cf630r","n":2}`

	var solver jsonl.Solver
	err := solver.Solve(strings.NewReader(lines), fastio.NewWriter(os.Stdout))
	fmt.Println(err)
	// Output:
	// {"id":"a","winner":"first","move":{"from":3,"to":2}}
	// {"line":2,"id":"b","error":"unknown problem \"chess\""}
	// {"id":"c","winner":"second"}
	// bad lines: 1; the first is line 2
}
