//go:build !purego

package fastio

import "golang.org/x/sys/cpu"

// eachKernel calls f with each block decoder that this processor can run.
func eachKernel(f func(name string)) {
	avx2, avx512 := cpu.X86.HasAVX2, hasAVX512
	defer func() { cpu.X86.HasAVX2, hasAVX512 = avx2, avx512 }()
	cpu.X86.HasAVX2, hasAVX512 = false, false
	f("portable")
	if cpu.X86.HasAVX2 = avx2; avx2 {
		f("avx2")
	}
	if hasAVX512 = avx512; avx2 && avx512 {
		f("avx512")
	}
}
