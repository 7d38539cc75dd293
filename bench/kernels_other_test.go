//go:build !amd64

package bench

func turnKernelsOff() (restore func()) { return func() {} }
