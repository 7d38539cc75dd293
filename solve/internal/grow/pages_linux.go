//go:build !purego

package grow

import (
	"syscall"
	"unsafe"
)

const hugePage = 2 << 20

// New returns an empty list with room for n items or more. It asks for huge
// pages for a large one, because the faults of small pages would cost more than filling it.
func New[T any](n int) []T {
	var item T
	size := int(unsafe.Sizeof(item))
	if n < hugePage/size {
		return make([]T, 0, n)
	}
	list := make([]T, n+2*hugePage/size)
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&list[0])), len(list)*size)
	skip := int(-uintptr(unsafe.Pointer(&list[0])) % hugePage) // bytes before the next huge page
	_ = syscall.Madvise(memory[skip:], syscall.MADV_HUGEPAGE)  // only a hint
	first := (skip + size - 1) / size
	return list[first:][:0]
}

// Discard gives the memory of a large list back to the system, without waiting for the
// garbage collector. Nothing may read the list afterwards.
func Discard(list []uint32) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(list))), 4*cap(list))
	if len(memory) < hugePage {
		return
	}
	page := syscall.Getpagesize()
	skip := -uintptr(unsafe.Pointer(&memory[0])) % uintptr(page) // bytes before the next page
	memory = memory[skip:]
	wholePages := memory[:len(memory)/page*page]
	_ = syscall.Madvise(wholePages, syscall.MADV_DONTNEED) // only a hint
}
