package judge

import (
	"fmt"
	"os"

	"github.com/nimsum/nimsum/fastio"
)

// Main is a whole submission: it answers standard input. On bad input it ends
// the program, with one line on standard error and status 1.
func Main(game Game) {
	// Without a Solver, onefile can leave out the main loop and its workers.
	in := new(reader)
	out := fastio.NewWriter(os.Stdout)
	err := in.readText(fastio.NewScanner(os.Stdin), out, false, func() { in.solveCases(game, out) })
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
