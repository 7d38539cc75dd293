//go:build !purego

package codepath

import "golang.org/x/sys/cpu"

const (
	AVX2        = Portable + 1 + iota // with BMI1, BMI2 and POPCNT: Haswell, Zen and later
	AVX512                            // F, BW and DQ: Skylake servers and later
	AVX512VBMI2                       // with VBMI: Ice Lake, Zen 4 and later
)

var names = [...]string{"portable", "avx2", "avx512", "avx512vbmi2"}

var best = detect()

func detect() Path {
	x := &cpu.X86
	switch {
	case !(x.HasAVX2 && x.HasBMI1 && x.HasBMI2 && x.HasPOPCNT):
		return Portable
	case !(x.HasAVX512F && x.HasAVX512BW && x.HasAVX512DQ):
		return AVX2
	case !(x.HasAVX512VBMI && x.HasAVX512VBMI2):
		return AVX512
	}
	return AVX512VBMI2
}
