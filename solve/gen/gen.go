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
	Name string
	// Cases, unless it is 0, counts the cases that seeds from 0 go through. Its lists stay short at any size.
	Cases int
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
	shape := func(name string, write func(*source)) Shape { return Shape{Name: name, write: write} }
	return map[string][]Shape{
		"poj1704":     {shape("random", randomBoards), shape("packed", packedBoards), nearlyLost(14, boardWithSum)},
		"great-party": {shape("random", randomParty), shape("equal", equalParty), shape("groups", groupedParty), nearlyLost(20, partyWithSum)},
		"cf794c":      {shape("random", randomLetters), shape("crossed", crossedLetters)},
		"cf786a":      {shape("random", randomBerzerk), shape("sparse", sparseBerzerk), shape("interval", intervalBerzerk), shape("odd", oddBerzerk), shape("every", everyBerzerk)},
		"cf768e":      {shape("random", randomStones), nearlyLost(4, stonesWithSum)},
		"cf755b":      {shape("random", randomWordLists), shape("alike", alikeWordLists)},
		"cf731e":      {shape("random", randomRow), shape("extreme", extremeRow)},
		"cf717d":      {shape("random", randomLab), shape("lopsided", lopsidedLab), nearlyLost(7, labWithSum)},
		"cf705b":      {shape("random", randomHeaps)},
		"cf630r":      {shape("random", randomSide)},
		"cf603c":      {shape("random", randomLieges), shape("doubled", doubledLieges), nearlyLost(2, liegesWithSum)},
		"cf533c":      {shape("random", randomPawns)},
		"cf549c":      {shape("random", randomParity)},
		"cf346a":      {shape("random", randomSet)},
		"cf455b":      {shape("random", randomTrie), shape("deep", deepTrie), shape("even", evenTrie), shape("letters", letterTrie), shape("one-word", oneWordTrie)},
		"cf594a":      {shape("random", randomPoints), shape("clustered", clusteredPoints)},
		"cf317d":      {shape("random", randomPowers), shape("boundary", boundaryPowers), nearlyLost(4, powersWithSum)},
	}[strings.ToLower(problem)]
}
