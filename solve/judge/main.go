package judge

import (
	"fmt"
	"io"
	"os"

	"github.com/nimsum/nimsum/fastio"
)

// Main is a whole submission: it answers standard input. On bad input it ends
// the program, with one line on standard error and status 1.
func Main(game Game) {
	if err := submit(game, os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A bulkSolver is a Game that answers all of an input's cases itself.
type bulkSolver interface {
	solveInBulk(in *reader, out *fastio.Writer)
}

// submit does without a Solver, so that onefile can leave out the main loop and its workers.
func submit(game Game, r io.Reader, w io.Writer) error {
	in, out := new(reader), fastio.NewWriter(w)
	return in.readText(fastio.NewScanner(r), out, false, func() {
		if many, ok := game.(bulkSolver); ok {
			many.solveInBulk(in, out)
			return
		}
		game.read(in)
		game.answer(out)
	})
}
