//go:build (!amd64 && !arm64) || purego

package staircase

func vectorKernels() []smallKernel { return nil }
