//go:build !purego

package grow

import (
	"syscall"
	"unsafe"
)

const hugePage = 2 << 20

// New returns an empty list with room for n items or more. It asks for huge
// pages for a large one, because filling it costs less than its small page faults.
func New[T any](n int) []T {
	var item T
	size := int(unsafe.Sizeof(item))
	if n < hugePage/size {
		return make([]T, 0, n)
	}
	list := make([]T, n+2*hugePage/size)
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&list[0])), len(list)*size)
	skip := int(-uintptr(unsafe.Pointer(&list[0])) % hugePage)
	_ = syscall.Madvise(memory[skip:], syscall.MADV_HUGEPAGE) // only a hint
	return list[(skip+size-1)/size:][:0]
}
