//go:build !amd64 || purego

package fastio

func eachKernel(f func(name string)) { f("portable") }
