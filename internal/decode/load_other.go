//go:build !(amd64 || 386 || arm64)

package decode

import (
	"encoding/binary"
	"unsafe"
)

func (v View) Word(i int) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(v.start, i))[:])
}

func (v View) halfWord(i int) uint32 {
	return binary.LittleEndian.Uint32((*[4]byte)(unsafe.Add(v.start, i))[:])
}
