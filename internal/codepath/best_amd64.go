//go:build !purego

package codepath

import "golang.org/x/sys/cpu"

func best() Path {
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
