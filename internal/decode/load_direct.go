//go:build amd64 || 386 || arm64

package decode

import "unsafe"

// These processors are little-endian, and load a word from any address. encoding/binary
// compiles to the same load, but adds a no-op to mark the call.

func (v View) Word(i int) uint64 { return *(*uint64)(unsafe.Add(v.start, i)) }

func (v View) halfWord(i int) uint32 { return *(*uint32)(unsafe.Add(v.start, i)) }
