//go:build !purego

#include "textflag.h"

// This is a reduction: each lane keeps its own result, and the lanes are
// combined once, at the end.

// FOLD combines the four lanes of v into R0.
#define FOLD(op, arrangement, v) \
	VEXT  $8, v.B16, v.B16, V7.B16               \
	op    V7.arrangement, v.arrangement, v.arrangement \
	VEXT  $4, v.B16, v.B16, V7.B16               \
	op    V7.arrangement, v.arrangement, v.arrangement \
	VMOV  v.S[0], R0

// VUQSUB_4S sets the four lanes of Vd to Vn-Vm, or to 0 where that is negative. Go's
// assembler has no name for it.
#define VUQSUB_4S(m, n, d) WORD $(0x6ea02c00 | (m)<<16 | (n)<<5 | (d)) // uqsub vd.4s, vn.4s, vm.4s

#define total   V16 // the XOR of each lane's gaps
#define least   V17 // each lane's least distance between neighbours
#define allOnes V18

// func xorGapsVector(cells []uint32) (sum uint32, increasing bool)
TEXT ·xorGapsVector(SB), NOSPLIT, $0-29
	MOVD  cells_base+0(FP), R1
	MOVD  cells_len+8(FP), R3
	ADD   $4, R1, R2
	ADD   R3<<2, R1, R3
	VMOVI $0, total.B16
	VMOVI $0xff, least.B16
	VMOVI $0xff, allOnes.B16

nextEight:
	VLD1.P 32(R1), [V0.S4, V1.S4]
	VLD1.P 32(R2), [V2.S4, V3.S4]
	VUQSUB_4S(0, 2, 0) // a distance is 0 unless the cells increase
	VUQSUB_4S(1, 3, 1)
	VUZP1  V1.S4, V0.S4, V2.S4 // the distances inside pairs
	VADD   allOnes.S4, V2.S4, V2.S4
	VEOR   V2.B16, total.B16, total.B16
	VUMIN  V0.S4, V1.S4, V0.S4
	VUMIN  V0.S4, least.S4, least.S4
	CMP    R3, R2
	BLO    nextEight

	FOLD(VEOR, B16, total)
	MOVW R0, sum+24(FP)
	FOLD(VUMIN, S4, least)
	CMP  $0, R0
	CSET NE, R0
	MOVB R0, increasing+28(FP)
	RET
