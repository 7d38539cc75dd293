//go:build !purego

#include "textflag.h"

// This is a reduction: each lane keeps its own bounds, and the lanes are combined
// once, at the end.

// FOLD combines the four lanes of v into R0.
#define FOLD(op, v) \
	VEXT $8, v.B16, v.B16, V0.B16 \
	op   V0.S4, v.S4, v.S4        \
	VEXT $4, v.B16, v.B16, V0.B16 \
	op   V0.S4, v.S4, v.S4        \
	VMOV v.S[0], R0

// TAKE combines the sixteen keys in V0 to V3 into v.
#define TAKE(op, v) \
	op V0.S4, V1.S4, V4.S4 \
	op V2.S4, V3.S4, V5.S4 \
	op V4.S4, V5.S4, V4.S4 \
	op V4.S4, v.S4, v.S4

#define least    V16
#define greatest V17

// func boundsVector(keys []uint32) (low, high uint32)
TEXT ·boundsVector(SB), NOSPLIT, $0-32
	MOVD  keys_base+0(FP), R1
	MOVD  keys_len+8(FP), R2
	ADD   R2<<2, R1, R2
	SUB   $64, R2
	VMOVI $0xff, least.B16
	VMOVI $0, greatest.B16

	// Start with the last 16 keys, which the loop may overlap.
	VLD1 (R2), [V0.S4, V1.S4, V2.S4, V3.S4]
	TAKE(VUMIN, least); TAKE(VUMAX, greatest)

nextSixteen:
	VLD1.P 64(R1), [V0.S4, V1.S4, V2.S4, V3.S4]
	TAKE(VUMIN, least); TAKE(VUMAX, greatest)
	CMP    R2, R1
	BLO    nextSixteen

	FOLD(VUMIN, least)
	MOVW R0, low+24(FP)
	FOLD(VUMAX, greatest)
	MOVW R0, high+28(FP)
	RET
