//go:build !purego

package fastio

import (
	"flag"

	"golang.org/x/sys/cpu"
)

var onlyKernel = flag.String("kernel", "", "test only this kernel: portable, avx2 or avx512")

// eachKernel calls f with each block decoder that this processor can run.
func eachKernel(test func(name string)) {
	f := func(name string) {
		if *onlyKernel == "" || *onlyKernel == name {
			test(name)
		}
	}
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
