//go:build !purego

#include "textflag.h"

// Both kernels are reductions: each lane keeps its own result, and the lanes are
// combined once, at the end.

#define allOnes Y3

// GAPS gives the gaps after the eight cells at offset. NOT left is -left-1.
#define GAPS(offset, gaps) \
	VPXOR  offset(SI), allOnes, gaps \
	VPADDD (offset+4)(SI), gaps, gaps

// func xorGapsVector(cells []uint32) (sum uint32, distinct bool)
TEXT ·xorGapsVector(SB), NOSPLIT, $0-29
	MOVQ     cells_base+0(FP), SI
	MOVQ     cells_len+8(FP), DI
	LEAQ     -4(SI)(DI*4), DI
	VPCMPEQD allOnes, allOnes, allOnes
	VPXOR    Y0, Y0, Y0 // the XOR of each lane's gaps
	VPXOR    Y1, Y1, Y1 // their maximum; a repeated cell has a gap of -1
	LEAQ     -64(DI), DX
	JMP      sixteenLeft

nextSixteen:
	GAPS(0, Y2)
	GAPS(32, Y4)
	VPXOR   Y2, Y4, Y5
	VPMAXUD Y2, Y4, Y4
	VPXOR   Y5, Y0, Y0
	VPMAXUD Y4, Y1, Y1
	ADDQ    $64, SI

sixteenLeft:
	CMPQ SI, DX
	JBE  nextSixteen
	CMPQ SI, DI
	JAE  combine
	GAPS(0, Y2)
	VPXOR   Y2, Y0, Y0
	VPMAXUD Y2, Y1, Y1

combine:
	VPCMPEQD allOnes, Y1, Y1
	VPTEST   Y1, Y1
	SETEQ    distinct+28(FP)

	// The gaps inside pairs are in the even lanes.
	VEXTRACTI128 $1, Y0, X1
	VPXOR        X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPXOR        X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, sum+24(FP)
	VZEROUPPER
	RET

// func hasZeroVector(numbers []uint32) bool
TEXT ·hasZeroVector(SB), NOSPLIT, $0-25
	MOVQ     numbers_base+0(FP), SI
	MOVQ     numbers_len+8(FP), DI
	LEAQ     (SI)(DI*4), DI
	VPCMPEQD Y0, Y0, Y0 // Y0 and Y1 keep each lane's minimum
	VPCMPEQD Y1, Y1, Y1

nextFourStrides:
	VPMINUD 0(SI), Y0, Y0
	VPMINUD 32(SI), Y1, Y1
	VPMINUD 64(SI), Y0, Y0
	VPMINUD 96(SI), Y1, Y1
	ADDQ    $128, SI
	CMPQ    SI, DI
	JB      nextFourStrides

	VPMINUD  Y1, Y0, Y0
	VPXOR    Y1, Y1, Y1
	VPCMPEQD Y1, Y0, Y0
	VPTEST   Y0, Y0
	SETNE    ret+24(FP)
	VZEROUPPER
	RET
