// Package judge reads each problem in its judge's format, checks the input, and
// writes the judge's answer.
//
// A problem is a Game, which names its fields and their bounds once. The same
// description reads text, enforces the limits and words the errors.
package judge

import (
	"strings"

	"github.com/nimsum/nimsum/fastio"
)

// A Game holds one position of a problem, and the scratch space to solve it.
// Each problem has a type whose zero value is ready to use.
type Game interface {
	// read takes the position from in, and refuses one that breaks a rule.
	read(in *reader)
	// answer writes the judge's output for the position.
	answer(out *fastio.Writer)
}

// A Problem is an entry of the table of problems.
type Problem struct {
	Name  string // as the command line spells it
	Title string
	// New returns an empty Game of this problem.
	New func() Game

	manual *manual
}

// Problems returns every problem, the main one first.
func Problems() []Problem { return append([]Problem(nil), problems[:]...) }

// Find returns the problem with the given name, in any letter case.
func Find(name string) (p Problem, ok bool) {
	for _, p := range problems {
		if strings.EqualFold(p.Name, name) {
			return p, true
		}
	}
	return Problem{}, false
}

var problems = [...]Problem{
	{"poj1704", "Georgia and Bob (staircase Nim)", func() Game { return new(POJ1704) }, &poj1704Manual},
}
