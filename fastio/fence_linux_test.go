package fastio

import (
	"math/rand/v2"
	"os"
	"strings"
	"syscall"
	"testing"
	"unsafe"
)

// fenced returns a page of memory between two that cannot be touched.
func fenced[T any](t *testing.T) []T {
	page := os.Getpagesize()
	memory, err := syscall.Mmap(-1, 0, 3*page, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { syscall.Munmap(memory) })
	if err := syscall.Mprotect(memory[page:2*page], syscall.PROT_READ|syscall.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&memory[page])), page/int(unsafe.Sizeof(*new(T))))
}

func TestKernelsStayInsideTheirBuffers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	s := Scanner{buf: fenced[byte](t)}
	narrow, wide := fenced[uint32](t), fenced[int64](t)
	for _, width := range []int{1, 4, 9, 18} {
		text := numbers(rng, 2*len(s.buf)/(width/2+2), width, width > 9)
		unsigned, signed := expect[uint32](text), expect[int64](text)
		for batch := 1; batch <= len(wide); batch += 1 + batch/100*50 {
			eachKernel(func(kernel string) {
				s.Reset(strings.NewReader(text))
				check(t, kernel, &s, narrow[len(narrow)-batch:], text, unsigned)
				s.Reset(strings.NewReader(text))
				check(t, kernel, &s, wide[len(wide)-batch:], text, signed)
			})
		}
	}
}
