//go:build !purego

#include "textflag.h"

// This is a reduction: each lane keeps its own result, and the lanes are
// combined once, at the end.

// STEPS gives left-right for the eight cells at offset and their right neighbours, or 0
// where right is not above left. left-right is NOT gap, and an even number of NOTs cancel
// in an XOR.
#define STEPS(offset, steps) \
	VMOVDQU (offset+4)(SI), Y3    \
	VPMINUD offset(SI), Y3, steps \
	VPSUBD  Y3, steps, steps

// func xorGapsVector(cells []uint32) (sum uint32, increasing bool)
TEXT ·xorGapsVector(SB), NOSPLIT, $0-29
	MOVQ     cells_base+0(FP), SI
	MOVQ     cells_len+8(FP), DI
	LEAQ     -4(SI)(DI*4), DI
	VPXOR    Y0, Y0, Y0 // the XOR of each lane's steps
	VPCMPEQD Y1, Y1, Y1 // their minimum
	LEAQ     -64(DI), DX
	JMP      sixteenLeft

nextSixteen:
	STEPS(0, Y2)
	STEPS(32, Y4)
	VPXOR   Y2, Y4, Y5
	VPMINUD Y2, Y4, Y4
	VPXOR   Y5, Y0, Y0
	VPMINUD Y4, Y1, Y1
	ADDQ    $64, SI

sixteenLeft:
	CMPQ SI, DX
	JBE  nextSixteen
	CMPQ SI, DI
	JAE  combine
	STEPS(0, Y2)
	VPXOR   Y2, Y0, Y0
	VPMINUD Y2, Y1, Y1

combine:
	VPXOR    Y2, Y2, Y2
	VPCMPEQD Y2, Y1, Y1
	VPTEST   Y1, Y1
	SETEQ    increasing+28(FP)

	// The gaps inside pairs are in the even lanes.
	VEXTRACTI128 $1, Y0, X1
	VPXOR        X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPXOR        X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, sum+24(FP)
	VZEROUPPER
	RET
