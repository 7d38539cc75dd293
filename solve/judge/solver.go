package judge

import (
	"fmt"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/record"
)

// A Solver answers inputs of one problem. Once its buffers have grown, it
// allocates nothing.
type Solver struct {
	// Strict makes it refuse input beyond the limits of the problem's statement.
	Strict bool

	game Game
	in   reader
}

// NewSolver returns a Solver that plays game.
func NewSolver(game Game) *Solver { return &Solver{game: game} }

// A series is a Game whose input starts with a number of cases.
type series interface {
	countCases(in *reader) int64
	// answerCases does what read and answer would do for each case, but faster.
	// It knows only the accepted limits, not the statement's.
	answerCases(in *reader, out *fastio.Writer, cases int64)
}

// Solve reads one whole input in the judge's format and writes its answers.
// On bad input, the answers to the cases before it are written first, and the
// error names the cause, the value and the place. It flushes out.
//
// It uses in and out from the caller's goroutine alone.
func (s *Solver) Solve(in *fastio.Scanner, out *fastio.Writer) error {
	return s.readText(in, out, func() {
		if game, ok := s.game.(series); ok && !s.Strict {
			game.answerCases(&s.in, out, game.countCases(&s.in))
		} else {
			s.eachCase(out, func() { s.game.answer(out) })
		}
	})
}

// Explain is Solve, but writes for each case the verdict, the few numbers that
// decide it, and the move to play, in plain words. It may allocate.
func (s *Solver) Explain(in *fastio.Scanner, out *fastio.Writer) error {
	return s.readText(in, out, func() {
		s.eachCase(out, func() {
			if s.in.caseNumber > 0 {
				fmt.Fprintf(out, "%sCase %d: ", pick(s.in.caseNumber > 1, "\n", ""), s.in.caseNumber)
			}
			s.game.(analyst).explain(narrator{out})
		})
	})
}

// Report reads one position from fields, and adds its result to out. It serves
// package jsonl, and its argument types are internal.
func (s *Solver) Report(fields record.Source, out *record.Writer) (err error) {
	defer func() { err = refusalFrom(recover()) }()
	s.in = reader{source: fields, strict: s.Strict}
	s.game.read(&s.in)
	s.game.(analyst).report(out)
	return nil
}

// readText has do read all of in, and turns a refusal into an error.
func (s *Solver) readText(in *fastio.Scanner, out *fastio.Writer, do func()) (err error) {
	defer func() {
		if err = refusalFrom(recover()); out.Flush() != nil {
			err = out.Err()
		}
	}()
	s.in = reader{source: textSource{in}, text: in, strict: s.Strict}
	do()
	// At a terminal, the answers should not have to wait for the input's end.
	if out.Flush() == nil {
		s.in.expectEnd()
	}
	return nil
}

// eachCase reads each case and calls answer, until a write to out fails.
func (s *Solver) eachCase(out *fastio.Writer, answer func()) {
	game, ok := s.game.(series)
	if !ok {
		s.game.read(&s.in)
		answer()
		return
	}
	for left := game.countCases(&s.in); left > 0 && out.Err() == nil; left-- {
		s.in.caseNumber++
		s.game.read(&s.in)
		answer()
	}
	s.in.caseNumber = 0
}
