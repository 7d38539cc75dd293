//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is Batcher's bitonic sorting network. The 128 keys stay in registers, as four
// runs of two vectors. A step shuffles a run so that the keys to compare face each
// other, and orders the two vectors.

#define plan     SI // the next step's shuffle
#define toFirst  Z12
#define toSecond Z13
#define reversal Z14
#define largest  Z15

#define ORDER(a, b) \
	VPMINUD   a, b, Z8 \
	VPMAXUD   a, b, b  \
	VMOVDQA32 Z8, a

#define SHUFFLE(a, b) \
	VMOVDQA32 a, Z9           \
	VPERMT2D  b, toFirst, a   \
	VPERMT2D  b, toSecond, Z9

#define STEP(a, b) \
	SHUFFLE(a, b)    \
	VPMAXUD a, Z9, b \
	VPMINUD a, Z9, a

#define EACH_RUN(op) op(Z0, Z1); op(Z2, Z3); op(Z4, Z5); op(Z6, Z7)

// MERGE sorts runs that are bitonic. Each of its steps is the same shuffle.
#define MERGE EACH_RUN(STEP); EACH_RUN(STEP); EACH_RUN(STEP); EACH_RUN(STEP); EACH_RUN(STEP)

// MIRROR orders each key of run a, b with its mirror image in run c, d.
#define MIRROR(a, b, c, d) \
	VPERMD  d, reversal, Z8 \
	VPERMD  c, reversal, Z9 \
	VPMAXUD a, Z8, c        \
	VPMAXUD b, Z9, d        \
	VPMINUD a, Z8, a        \
	VPMINUD b, Z9, b

#define NEXT_SHUFFLE \
	VMOVDQU32 0(plan), toFirst   \
	VMOVDQU32 64(plan), toSecond \
	ADDQ      $128, plan

#define LOAD_LATER(offset, mask, v) \
	VMOVDQA32 largest, v          \
	VMOVDQU32 offset(DI), mask, v

#define STORE_RUN(a, b, offset) \
	SHUFFLE(a, b)                 \
	VMOVDQU32 a, offset(DI)       \
	VMOVDQU32 Z9, (offset+64)(DI)

#define STORE_LATER_RUN(a, b, offset, maskA, maskB) \
	SHUFFLE(a, b)                        \
	VMOVDQU32 a, maskA, offset(DI)       \
	VMOVDQU32 Z9, maskB, (offset+64)(DI)

DATA countDown<>+0(SB)/8, $0x08090a0b0c0d0e0f
DATA countDown<>+8(SB)/8, $0x0001020304050607
GLOBL countDown<>(SB), RODATA|NOPTR, $16

// func networkAVX512(sorted, keys []uint32)
TEXT ·networkAVX512(SB), NOSPLIT, $0-48
	MOVQ       keys_base+24(FP), DI
	MOVQ       keys_len+32(FP), CX
	SUBQ       $64, CX
	MOVQ       $-1, AX
	BZHIQ      CX, AX, AX
	KMOVQ      AX, K1 // K1 to K4 mark the keys past the 64th
	KSHIFTRQ   $16, K1, K2
	KSHIFTRQ   $32, K1, K3
	KSHIFTRQ   $48, K1, K4
	VPTERNLOGD $0xff, largest, largest, largest
	VPMOVZXBD  countDown<>(SB), reversal
	VMOVDQU32  0(DI), Z0
	VMOVDQU32  64(DI), Z1
	VMOVDQU32  128(DI), Z2
	VMOVDQU32  192(DI), Z3
	LOAD_LATER(256, K1, Z4); LOAD_LATER(320, K2, Z5); LOAD_LATER(384, K3, Z6); LOAD_LATER(448, K4, Z7)

	LEAQ ·runPlan(SB), plan
	LEAQ (128*const_runSteps)(plan), DX
	EACH_RUN(ORDER)

sortRuns:
	NEXT_SHUFFLE
	EACH_RUN(STEP)
	CMPQ plan, DX
	JB   sortRuns

	NEXT_SHUFFLE
	MIRROR(Z0, Z1, Z2, Z3); MIRROR(Z4, Z5, Z6, Z7)
	MERGE
	MIRROR(Z0, Z1, Z6, Z7); MIRROR(Z2, Z3, Z4, Z5)
	ORDER(Z0, Z2); ORDER(Z1, Z3); ORDER(Z6, Z4); ORDER(Z7, Z5)
	MERGE

	MOVQ sorted_base+0(FP), DI
	STORE_RUN(Z0, Z1, 0)
	STORE_RUN(Z2, Z3, 128)
	STORE_LATER_RUN(Z6, Z7, 256, K1, K2)
	STORE_LATER_RUN(Z4, Z5, 384, K3, K4)
	VZEROUPPER
	RET
