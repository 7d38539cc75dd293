//go:build !amd64 || purego

package staircase

const vectorLanes = 1

func hasKernels() bool { return false }

// Without kernels, these are never called.

func xorGapsVector([]uint32) (uint32, bool)     { panic("no kernels") }
func hasZeroVector([]uint32) bool               { panic("no kernels") }
func eightSumsVector(_, _ []uint32) (_, _ int)  { panic("no kernels") }
func singleSumsVector(_, _ []uint32) (_, _ int) { panic("no kernels") }
