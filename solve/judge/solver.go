package judge

import "github.com/nimsum/nimsum/fastio"

// A Solver answers inputs of one problem. Once its buffers have grown, it
// allocates nothing.
type Solver struct {
	// Strict makes it refuse input beyond the limits of the problem's statement.
	Strict bool

	game Game
	in   reader
	text textSource
}

// NewSolver returns a Solver that plays game.
func NewSolver(game Game) *Solver { return &Solver{game: game} }

// A series is a Game whose input starts with a number of cases.
type series interface {
	countCases(in *reader) int64
	// answerAhead answers up to limit cases that are plainly valid, straight
	// from the numbers read ahead, and returns how many.
	answerAhead(text *textSource, out *fastio.Writer, limit int64) int64
}

// Solve reads one whole input in the judge's format and writes its answers.
// On bad input, the answers to the cases before it are written first, and the
// error names the cause, the value and the place. It flushes out.
func (s *Solver) Solve(in *fastio.Scanner, out *fastio.Writer) (err error) {
	defer func() {
		if err = refusalFrom(recover()); out.Flush() != nil {
			err = out.Err()
		}
	}()
	s.text.reset(in)
	s.in = reader{source: &s.text, text: &s.text, strict: s.Strict}

	cases := int64(1)
	many, isSeries := s.game.(series)
	if isSeries {
		cases = many.countCases(&s.in)
	}
	for done := int64(0); done < cases && out.Err() == nil; {
		if isSeries {
			s.in.caseNumber = done + 1
		}
		s.game.read(&s.in)
		s.game.answer(out)
		if done++; isSeries && !s.Strict {
			done += many.answerAhead(&s.text, out, cases-done)
		}
	}
	s.in.caseNumber = 0
	s.in.expectEnd()
	return nil
}
