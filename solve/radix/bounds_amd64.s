//go:build !purego

#include "textflag.h"

// This is a reduction: each lane keeps its own bounds, and the lanes are combined
// once, at the end.

// FOLD combines the eight lanes of Y register wide, whose low half is narrow.
#define FOLD(op, wide, narrow) \
	VEXTRACTI128 $1, wide, X4       \
	op           X4, narrow, narrow \
	VPSHUFD      $0x4e, narrow, X4  \
	op           X4, narrow, narrow \
	VPSHUFD      $0xb1, narrow, X4  \
	op           X4, narrow, narrow

// func boundsVector(keys []uint32) (low, high uint32)
TEXT ·boundsVector(SB), NOSPLIT, $0-32
	MOVQ keys_base+0(FP), SI
	MOVQ keys_len+8(FP), DI
	LEAQ -64(SI)(DI*4), DI

	// Start with the last 16 keys, which the loop may overlap.
	VMOVDQU (DI), Y2
	VPMINUD 32(DI), Y2, Y0
	VPMAXUD 32(DI), Y2, Y1

nextSixteen:
	VMOVDQU (SI), Y2
	VPMINUD 32(SI), Y2, Y3
	VPMAXUD 32(SI), Y2, Y2
	VPMINUD Y3, Y0, Y0
	VPMAXUD Y2, Y1, Y1
	ADDQ    $64, SI
	CMPQ    SI, DI
	JB      nextSixteen

	FOLD(VPMINUD, Y0, X0)
	FOLD(VPMAXUD, Y1, X1)
	VMOVD X0, AX
	VMOVD X1, BX
	MOVL  AX, low+24(FP)
	MOVL  BX, high+28(FP)
	VZEROUPPER
	RET
