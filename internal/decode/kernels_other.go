//go:build !amd64 && !arm64 && !purego

package decode

import "unsafe"

const convertLanes = 1

// Without kernels, these are never called. kernels_amd64.go says what they do.

func decodeShortVector(unsafe.Pointer, int, []byte, bool) (_, _ int) { panic("no kernels") }
func findEndsVector(*endList, []byte, int, bool) int                 { panic("no kernels") }
func convertVector(unsafe.Pointer, int, *byte, *endList, bool) int   { panic("no kernels") }
