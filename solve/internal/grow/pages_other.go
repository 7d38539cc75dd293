//go:build !linux || purego

package grow

func newList[T any](n int) []T { return make([]T, 0, n) }
