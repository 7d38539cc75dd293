//go:build (!amd64 && !arm64) || purego

package staircase

// Without kernels, these are never called.

func xorGapsVector([]uint32) (uint32, bool)   { panic("no kernels") }
func hasZeroVector([]uint32) bool             { panic("no kernels") }
func laneSumsVector(_, _ []uint32) (_, _ int) { panic("no kernels") }
func singleSums(_, _ []uint32) (_, _ int)     { panic("no kernels") }
