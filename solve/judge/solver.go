package judge

import (
	"fmt"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/pipeline"
	"github.com/nimsum/nimsum/solve/internal/record"
)

// A Solver answers inputs of one problem, one at a time. Once its buffers have
// grown, it allocates nothing.
type Solver struct {
	// Strict makes it refuse input beyond the limits of the problem's statement.
	Strict bool
	// Workers is how many goroutines Run gives a long POJ 1704 input to. If it is
	// not positive, there are runtime.GOMAXPROCS of them, up to 16.
	Workers int

	game    Game
	in      reader
	batcher *pipeline.Batcher
	streams *streams // only Run needs these
}

// NewSolver returns a Solver that plays game.
func NewSolver(game Game) *Solver { return &Solver{game: game} }

// Solve reads one whole input in the judge's format and writes its answers.
// On bad input, the answers to the cases before it are written first, and the
// error names the cause, the value and the place. It flushes out.
//
// It uses in and out from the caller's goroutine alone. Run can use more cores.
func (s *Solver) Solve(in *fastio.Scanner, out *fastio.Writer) error {
	if s.hasFastPath() {
		return s.solveInBulk(in, out, s.ownBatcher())
	}
	return s.in.readText(in, out, s.Strict, func() { s.in.solveCases(s.game, out) })
}

// hasFastPath is false under Strict, because the statement allows only short input.
func (s *Solver) hasFastPath() bool {
	_, ok := s.game.(*POJ1704)
	return ok && !s.Strict
}

func (s *Solver) solveInBulk(in *fastio.Scanner, out *fastio.Writer, fast fastPath) error {
	return s.in.readText(in, out, false, func() { s.game.(*POJ1704).solveBoards(&s.in, out, fast) })
}

func (s *Solver) ownBatcher() *pipeline.Batcher {
	if s.batcher == nil {
		s.batcher = pipeline.NewBatcher(&poj1704Format)
	}
	return s.batcher
}

// Explain is Solve, but writes for each case the verdict, the few numbers that
// decide it, and the move to play, in plain words. It may allocate.
func (s *Solver) Explain(in *fastio.Scanner, out *fastio.Writer) error {
	return s.in.readText(in, out, s.Strict, func() {
		s.in.eachCase(s.game, out, func() {
			s.game.read(&s.in)
			if s.in.caseNumber > 0 {
				fmt.Fprintf(out, "%sCase %d: ", pick(s.in.caseNumber > 1, "\n", ""), s.in.caseNumber)
			}
			s.game.(analyst).explain(narrator{out})
		})
	})
}

// Report reads one position from fields, and adds its result to out. It serves
// package jsonl and nimsum stress, and its argument types are internal.
func (s *Solver) Report(fields record.Source, out *record.Writer) (err error) {
	defer func() { err = refusalFrom(recover()) }()
	s.in = reader{source: fields, strict: s.Strict}
	s.in.inventor, _ = fields.(record.Inventor)
	s.game.read(&s.in)
	s.game.(analyst).report(out)
	return nil
}
