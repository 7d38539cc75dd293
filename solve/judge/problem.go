// Package judge reads each problem in its judge's format, checks the input, and
// writes the judge's answer.
//
// A problem is a Game, which names its fields and their bounds once. The same
// description reads text, enforces the limits and words the errors.
package judge

import (
	"strings"

	"github.com/nimsum/nimsum/fastio"
	"github.com/nimsum/nimsum/solve/internal/record"
)

// A Game holds one position of a problem, and the scratch space to solve it.
// Each problem has a type whose zero value is ready to use.
type Game interface {
	// read takes the position from in, and refuses one that breaks a rule.
	read(in *reader)
	// answer writes the judge's output for the position.
	answer(out *fastio.Writer)
}

// Every Game is an analyst too. That is a separate interface so that a program
// which only answers, such as a submission, can do without this code.
type analyst interface {
	Game
	// report writes the verdict and the move as members of a JSON object.
	report(out *record.Writer)
	// explain says who wins, why, and how.
	explain(say narrator)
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
	{"great-party", "Great Party", func() Game { return new(GreatParty) }, &greatPartyManual},
	{"cf794c", "Naming Company", func() Game { return new(CF794C) }, &cf794cManual},
	{"cf786a", "Berzerk", func() Game { return new(CF786A) }, &cf786aManual},
	{"cf768e", "Game of Stones", func() Game { return new(CF768E) }, &cf768eManual},
	{"cf755b", "PolandBall and Game", func() Game { return new(CF755B) }, &cf755bManual},
	{"cf731e", "Funny Game", func() Game { return new(CF731E) }, &cf731eManual},
	{"cf717d", "Dexterina's Lab", func() Game { return new(CF717D) }, &cf717dManual},
	{"cf705b", "Spider Man", func() Game { return new(CF705B) }, &cf705bManual},
	{"cf630r", "Game (painting a square board)", func() Game { return new(CF630R) }, &cf630rManual},
	{"cf603c", "Lieges of Legendre", func() Game { return new(CF603C) }, &cf603cManual},
	{"cf533c", "Board Game", func() Game { return new(CF533C) }, &cf533cManual},
	{"cf549c", "The Game Of Parity", func() Game { return new(CF549C) }, &cf549cManual},
	{"cf346a", "Alice and Bob", func() Game { return new(CF346A) }, &cf346aManual},
	{"cf455b", "A Lot of Games", func() Game { return new(CF455B) }, &cf455bManual},
	{"cf594a", "Warrior and Archer", func() Game { return new(CF594A) }, &cf594aManual},
	{"cf317d", "Game with Powers", func() Game { return new(CF317D) }, &cf317dManual},
}

func pick(condition bool, ifTrue, ifFalse string) string {
	if condition {
		return ifTrue
	}
	return ifFalse
}
