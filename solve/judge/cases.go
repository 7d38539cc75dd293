package judge

import "github.com/nimsum/nimsum/fastio"

// A series is a Game whose input starts with a number of cases.
type series interface{ countCases(in *reader) int64 }

// readText calls do, which must read all of in. It flushes out, and turns a refusal
// into an error. A failed write takes precedence over a refusal.
func (r *reader) readText(in *fastio.Scanner, out *fastio.Writer, strict bool, do func()) (err error) {
	defer func() {
		err = refusalFrom(recover())
		if out.Flush() != nil {
			err = out.Err()
		}
	}()
	*r = reader{source: &r.fromText, text: in, fromText: textSource{scanner: (*bareScanner)(in)}, strict: strict}
	do()
	// At a terminal, the answers should not have to wait for the input's end.
	if out.Flush() == nil {
		r.expectEnd()
	}
	return nil
}

// solveCases reads and answers each case in turn.
func (r *reader) solveCases(game Game, out *fastio.Writer) {
	r.eachCase(game, out, func() {
		game.read(r)
		game.answer(out)
	})
}

// eachCase calls do for each case of the input, until a write to out fails.
func (r *reader) eachCase(game Game, out *fastio.Writer, do func()) {
	many, ok := game.(series)
	if !ok {
		do()
		return
	}
	cases := many.countCases(r)
	for r.caseNumber < cases && out.Err() == nil {
		r.caseNumber++
		do()
	}
	r.caseNumber = 0
}
