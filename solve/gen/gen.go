// Package gen makes valid inputs from a seed. The same seed gives the same
// input on every machine. Both outcomes of a game come up often, and each
// problem has shapes that are hard on one method or another.
package gen

import "strings"

// Size says how large an input is.
type Size int

// The sizes.
const (
	Tiny    Size = 0  // small enough to check by hand, or by brute force
	Max     Size = 1  // with lists as long as the problem's statement allows
	Tenfold Size = 10 // with lists ten times as long
)

// A Shape is a kind of input of one problem.
type Shape struct {
	Name  string
	write func(*source)
}

// Text returns the input of that size for a seed.
func (shape Shape) Text(size Size, seed uint64) []byte {
	s := newSource(seed)
	s.size = size
	shape.write(s)
	return s.text
}

// Shapes returns the shapes of the named problem, or none if it is unknown. The
// first is plain random input.
func Shapes(problem string) []Shape {
	var found []Shape
	for _, row := range shapes {
		if strings.EqualFold(row.problem, problem) {
			found = append(found, Shape{row.name, row.write})
		}
	}
	return found
}

var shapes = [...]struct {
	problem, name string
	write         func(*source)
}{
	{"poj1704", "random", randomBoards},
	{"poj1704", "packed", packedBoards},
	{"great-party", "random", randomParty},
	{"great-party", "equal", equalParty},
	{"great-party", "groups", groupedParty},
	{"cf794c", "random", randomLetters},
	{"cf794c", "crossed", crossedLetters},
	{"cf786a", "random", randomBerzerk},
	{"cf786a", "sparse", sparseBerzerk},
	{"cf786a", "interval", intervalBerzerk},
	{"cf786a", "odd", oddBerzerk},
	{"cf768e", "random", randomStones},
	{"cf755b", "random", randomWordLists},
	{"cf755b", "alike", alikeWordLists},
	{"cf731e", "random", randomRow},
	{"cf731e", "extreme", extremeRow},
	{"cf717d", "random", randomLab},
	{"cf717d", "lopsided", lopsidedLab},
	{"cf705b", "random", randomHeaps},
	{"cf630r", "random", randomSide},
	{"cf603c", "random", randomLieges},
	{"cf603c", "doubled", doubledLieges},
	{"cf533c", "random", randomPawns},
	{"cf549c", "random", randomParity},
	{"cf346a", "random", randomSet},
	{"cf455b", "random", randomTrie},
	{"cf455b", "deep", deepTrie},
	{"cf455b", "even", evenTrie},
	{"cf455b", "letters", letterTrie},
	{"cf594a", "random", randomPoints},
	{"cf594a", "clustered", clusteredPoints},
	{"cf317d", "random", randomPowers},
	{"cf317d", "boundary", boundaryPowers},
}
