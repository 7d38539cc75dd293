package judge

import (
	"fmt"
	"os"

	"github.com/nimsum/nimsum/fastio"
)

// Main is a whole submission: it answers standard input. On bad input it ends
// the program, with one line on standard error and status 1.
func Main(game Game) {
	if err := NewSolver(game).Solve(fastio.NewScanner(os.Stdin), fastio.NewWriter(os.Stdout)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
