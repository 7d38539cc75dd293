//go:build !purego

package staircase

import "github.com/nimsum/nimsum/internal/codepath"

const vectorLanes = 8

func hasKernels() bool { return codepath.Has(codepath.AVX2) }

// xorGapsVector takes whole vectors of sorted cells and one cell more. It XORs
// the gaps after the even-numbered cells, and checks that neighbours differ.
//
//go:noescape
func xorGapsVector(cells []uint32) (sum uint32, distinct bool)

// hasZeroVector is HasZero for a positive multiple of four vectors.
//
//go:noescape
func hasZeroVector(numbers []uint32) bool

// eightSumsVector is smallSumsPortable for eight boards at a time, of up to 11
// pieces each.
//
//go:noescape
func eightSumsVector(sums, boards []uint32) (solved, used int)

// singleSumsVector is smallSumsPortable for boards of up to 16 pieces.
//
//go:noescape
func singleSumsVector(sums, boards []uint32) (solved, used int)
