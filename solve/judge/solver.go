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
	// Workers is how many goroutines Run gives a long POJ 1704 file to. If it is
	// not positive, there are runtime.GOMAXPROCS of them, up to 16.
	Workers int

	game      Game
	in        reader
	loop      *pipeline.Loop // of one worker, for Solve
	streams   streams        // only Run needs these
	chunkSize int            // for tests; 0 leaves it to the loop
}

// NewSolver returns a Solver that plays game.
func NewSolver(game Game) *Solver { return &Solver{game: game} }

// Solve reads one whole input in the judge's format and writes its answers.
// On bad input, the answers to the cases before it are written first, and the
// error names the cause, the value and the place. It flushes out.
//
// It uses in and out from the caller's goroutine alone. Run can use more cores.
func (s *Solver) Solve(in *fastio.Scanner, out *fastio.Writer) error {
	if !s.usesLoop() {
		return s.in.readText(in, out, s.Strict, func() { s.in.solveCases(s.game, out) })
	}
	if s.loop == nil {
		s.loop = pipeline.New(poj1704Format, 1, s.chunkSize)
	}
	return s.in.readText(in, out, false, func() { solveInLoop(s.loop, &s.in, out, pipeline.Source{MayWait: true}) })
}

// usesLoop reports whether the job is the main one, which has a loop of its own.
func (s *Solver) usesLoop() bool {
	_, ok := s.game.(*POJ1704)
	return ok && !s.Strict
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

// ReporterOf is how package jsonl and nimsum stress give a Solver fields that are not text.
// Other modules have no use for it.
func ReporterOf(s *Solver) record.Reporter { return (*reporter)(s) }

// A reporter is a Solver, seen as a record.Reporter.
type reporter Solver

func (r *reporter) Report(fields record.Source, out *record.Writer) (err error) {
	defer func() { err = refusalFrom(recover()) }()
	r.in = reader{source: fields, strict: r.Strict}
	r.in.inventor, _ = fields.(record.Inventor)
	r.game.read(&r.in)
	r.game.(analyst).report(out)
	return nil
}

func (r *reporter) IsSeries() bool {
	_, ok := r.game.(series)
	return ok
}
