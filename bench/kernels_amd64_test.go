package bench

import "golang.org/x/sys/cpu"

var hadAVX2 = cpu.X86.HasAVX2

// turnKernelsOff selects the portable code, as every kernel asks for AVX2 first.
func turnKernelsOff() (restore func()) {
	cpu.X86.HasAVX2 = false
	return func() { cpu.X86.HasAVX2 = hadAVX2 }
}
