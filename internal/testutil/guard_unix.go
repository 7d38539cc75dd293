//go:build linux || darwin

package testutil

import (
	"os"
	"syscall"
	"testing"
)

func guardedBytes(t testing.TB, size int) []byte {
	page := os.Getpagesize()
	memory, err := syscall.Mmap(-1, 0, page+size+page, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { syscall.Munmap(memory) })
	inside := memory[page : page+size]
	if err := syscall.Mprotect(inside, syscall.PROT_READ|syscall.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	return inside
}
