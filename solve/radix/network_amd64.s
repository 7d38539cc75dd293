//go:build !purego

#include "textflag.h"

// These are the steps of Batcher's bitonic sorting network, which network.go puts in order.

#define RUN_BYTES 128

#define run      SI // a run, held in Y0 to Y3
#define end      DI
#define partner  BX // the run that it is compared with
#define halfSize CX // in bytes
#define halfEnd  DX
#define reversal Y15

DATA countDown<>+0(SB)/8, $0x0001020304050607
GLOBL countDown<>(SB), RODATA|NOPTR, $8

// ORDER leaves the smaller key of each lane in a, and the larger in b.
#define ORDER(a, b) \
	VPMINUD a, b, Y4 \
	VPMAXUD a, b, b  \
	VMOVDQA Y4, a

#define ORDER_MIRRORED(a, b) \
	VPERMD  b, reversal, Y4 \
	VPMAXUD a, Y4, b        \
	VPMINUD a, Y4, a

// PAIR_OFF orders the lanes of v with the partners that Y4 brings them. The
// lanes in upper get the larger keys.
#define PAIR_OFF(v, upper) \
	VPMAXUD  v, Y4, Y5          \
	VPMINUD  v, Y4, v           \
	VPBLENDD $(upper), Y5, v, v

#define APART_1(v)  VPSHUFD $0xb1, v, Y4; PAIR_OFF(v, 0xaa)
#define APART_2(v)  VPSHUFD $0x4e, v, Y4; PAIR_OFF(v, 0xcc)
#define APART_4(v)  VPERM2I128 $1, v, v, Y4; PAIR_OFF(v, 0xf0)
#define MIRROR_4(v) VPSHUFD $0x1b, v, Y4; PAIR_OFF(v, 0xcc)
#define MIRROR_8(v) VPERMD v, reversal, Y4; PAIR_OFF(v, 0xf0)

#define EACH(step) step(Y0); step(Y1); step(Y2); step(Y3)

#define MERGE_VECTORS EACH(APART_4); EACH(APART_2); EACH(APART_1)

#define LOAD_RUN \
	VMOVDQU 0(run), Y0  \
	VMOVDQU 32(run), Y1 \
	VMOVDQU 64(run), Y2 \
	VMOVDQU 96(run), Y3

#define STORE_RUN \
	VMOVDQU Y0, 0(run)      \
	VMOVDQU Y1, 32(run)     \
	VMOVDQU Y2, 64(run)     \
	VMOVDQU Y3, 96(run)     \
	ADDQ    $RUN_BYTES, run

// func sortRuns(keys []uint32)
TEXT ·sortRuns(SB), NOSPLIT, $0-24
	MOVQ      keys_base+0(FP), run
	MOVQ      keys_len+8(FP), end
	LEAQ      (run)(end*4), end
	VPMOVZXBD countDown<>(SB), reversal

nextRun:
	LOAD_RUN

	// Sort each lane across the four vectors, and turn the lanes into rows.
	ORDER(Y0, Y1); ORDER(Y2, Y3); ORDER(Y0, Y2); ORDER(Y1, Y3); ORDER(Y1, Y2)
	VPUNPCKLDQ  Y1, Y0, Y4
	VPUNPCKHDQ  Y1, Y0, Y5
	VPUNPCKLDQ  Y3, Y2, Y6
	VPUNPCKHDQ  Y3, Y2, Y7
	VPUNPCKLQDQ Y6, Y4, Y0
	VPUNPCKHQDQ Y6, Y4, Y1
	VPUNPCKLQDQ Y7, Y5, Y2
	VPUNPCKHQDQ Y7, Y5, Y3

	// Merge fours into eights, those into sixteens, and those into the run.
	EACH(MIRROR_8); EACH(APART_2); EACH(APART_1)
	ORDER_MIRRORED(Y0, Y1); ORDER_MIRRORED(Y2, Y3)
	MERGE_VECTORS
	ORDER_MIRRORED(Y0, Y3); ORDER_MIRRORED(Y1, Y2)
	ORDER(Y0, Y1); ORDER(Y2, Y3)
	MERGE_VECTORS

	STORE_RUN
	CMPQ run, end
	JB   nextRun
	VZEROUPPER
	RET

// func mergeRuns(keys []uint32)
TEXT ·mergeRuns(SB), NOSPLIT, $0-24
	MOVQ keys_base+0(FP), run
	MOVQ keys_len+8(FP), end
	LEAQ (run)(end*4), end

nextRun:
	LOAD_RUN
	ORDER(Y0, Y2); ORDER(Y1, Y3)
	ORDER(Y0, Y1); ORDER(Y2, Y3)
	MERGE_VECTORS
	STORE_RUN
	CMPQ run, end
	JB   nextRun
	VZEROUPPER
	RET

// WITH_PARTNER orders v with the vector at offset in the partner run.
#define WITH_PARTNER(v, offset) \
	VPMINUD offset(partner), v, Y4 \
	VPMAXUD offset(partner), v, v  \
	VMOVDQU Y4, offset(partner)

#define REVERSE(v) VPERMD v, reversal, v

// SECOND_HALF moves run over a first half, and jumps to done if nothing follows.
#define SECOND_HALF(done) \
	ADDQ    halfSize, run              \
	CMPQ    run, end                   \
	JAE     done                       \
	LEAQ    (run)(halfSize*1), halfEnd \
	CMPQ    halfEnd, end               \
	CMOVQHI end, halfEnd

// func exchange(keys []uint32, half int)
TEXT ·exchange(SB), NOSPLIT, $0-32
	MOVQ keys_base+0(FP), run
	MOVQ keys_len+8(FP), end
	LEAQ (run)(end*4), end
	MOVQ half+24(FP), halfSize
	SHLQ $2, halfSize

nextBlock:
	MOVQ run, partner
	SECOND_HALF(done)

nextRun:
	LOAD_RUN
	WITH_PARTNER(Y0, 0); WITH_PARTNER(Y1, 32); WITH_PARTNER(Y2, 64); WITH_PARTNER(Y3, 96)
	STORE_RUN
	ADDQ $RUN_BYTES, partner
	CMPQ run, halfEnd
	JB   nextRun
	JMP  nextBlock

done:
	VZEROUPPER
	RET

// func exchangeMirrored(keys []uint32, half int)
TEXT ·exchangeMirrored(SB), NOSPLIT, $0-32
	MOVQ      keys_base+0(FP), run
	MOVQ      keys_len+8(FP), end
	LEAQ      (run)(end*4), end
	MOVQ      half+24(FP), halfSize
	SHLQ      $2, halfSize
	VPMOVZXBD countDown<>(SB), reversal

nextBlock:
	SECOND_HALF(done)
	MOVQ run, partner

nextRun:
	SUBQ $RUN_BYTES, partner
	LOAD_RUN
	EACH(REVERSE)
	WITH_PARTNER(Y0, 96); WITH_PARTNER(Y1, 64); WITH_PARTNER(Y2, 32); WITH_PARTNER(Y3, 0)
	STORE_RUN
	CMPQ run, halfEnd
	JB   nextRun
	JMP  nextBlock

done:
	VZEROUPPER
	RET
