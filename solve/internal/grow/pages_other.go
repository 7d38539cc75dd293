//go:build !linux || purego

package grow

// New returns an empty list with room for n items.
func New[T any](n int) []T { return make([]T, 0, n) }

// Discard leaves the list to the garbage collector.
func Discard([]uint32) {}
