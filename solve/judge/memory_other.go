//go:build !linux || purego

package judge

func newList[T any](n int) []T { return make([]T, 0, n) }
