//go:build !linux || purego

package grow

func New[T any](n int) []T { return make([]T, 0, n) }
