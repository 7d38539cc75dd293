package testutil

import (
	"os"
	"testing"
	"unsafe"
)

// A Guarded is memory between two pages that fault when they are touched.
type Guarded[T any] []T

// Guard returns room for n items or more, which lasts as long as the test. Where
// the system has no guard pages, it is ordinary memory.
func Guard[T any](t testing.TB, n int) Guarded[T] {
	size, page := int(unsafe.Sizeof(*new(T))), os.Getpagesize()
	memory := guardedBytes(t, (n*size/page+1)*page)
	return unsafe.Slice((*T)(unsafe.Pointer(&memory[0])), len(memory)/size)
}

// AtEachEdge calls do twice with a copy of items: one that starts where the first
// guard page ends, and one that ends where the second begins.
func (g Guarded[T]) AtEachEdge(items []T, do func(copied []T)) {
	for _, start := range []int{0, len(g) - len(items)} {
		end := start + copy(g[start:], items)
		do(g[start:end:end])
	}
}

// Last returns the n items before the second guard page.
func (g Guarded[T]) Last(n int) []T { return g[len(g)-n:] }
