//go:build (amd64 || arm64) && !purego

package staircase

// xorGapsVector takes whole strides of cells and one cell more. It XORs
// the gaps after the even-numbered cells, and checks that the cells increase.
//
//go:noescape
func xorGapsVector(cells []uint32) (sum uint32, increasing bool)

// hasZeroVector is HasZero for a positive multiple of four strides.
//
//go:noescape
func hasZeroVector(numbers []uint32) bool

// laneSumsVector is smallSumsPortable for boards of up to 11 pieces. It takes as
// many at a time as a vector has lanes.
//
//go:noescape
func laneSumsVector(sums, boards []uint32) (solved, used int)
