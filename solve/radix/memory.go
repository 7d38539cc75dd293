package radix

import (
	"unsafe"

	"github.com/nimsum/nimsum/internal/interval"
	"github.com/nimsum/nimsum/solve/internal/grow"
)

// reserve makes room for any n keys, and for some more, so that slowly growing inputs do not
// allocate each time. It returns for how many. Pages cost nothing until they are touched.
func (s *Sorter[K]) reserve(n int) int {
	n += n / 8
	if !s.reserveVector(n) {
		inCache := interval.Min(n, maxInCache)
		s.spare(n + inCache)
		s.tables = grow.Resized(s.tables, 6*inCache) // two, each up to twice as long as the buckets
	}
	return n
}

// spare returns space for n keys, where n is positive. Every call returns the same memory,
// so a sort inside another overwrites the front of the outer one's spare.
func (s *Sorter[K]) spare(n int) []K {
	words := n
	if bitsOf[K]() == 32 {
		words = (n + 1) / 2
	}
	if words > len(s.memory) {
		s.memory = grow.New[uint64](words)[:words]
	}
	return unsafe.Slice((*K)(unsafe.Pointer(&s.memory[0])), n)
}
