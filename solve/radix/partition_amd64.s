//go:build !purego

#include "textflag.h"

// The partition shuffles each vector so that its low keys come first, and stores
// all of it at both ends of the gap between the keys already placed. Each end
// keeps what belongs there, and the rest is overwritten later. (Gueron and Krasnov,
// "Fast Quicksort Implementation Using AVX Instructions".)

#define front     DI // of dst
#define lows      DX // keys placed at the front
#define back      BX // back+4*lows is where the keys placed at the back begin
#define next      SI
#define end       R8
#define table     R9
#define remainder CX // keys that do not fill a vector
#define pivots    Y15

// MASK_LOWS sets a bit of AX for each key of v that is below the pivot. The sign of
// their difference tells, as no key is further off than 2^31.
#define MASK_LOWS(v) \
	VPSUBD    pivots, v, Y8 \
	VMOVMSKPS Y8, AX

// STORE places the keys of v. It is the nth vector since back was last moved.
#define STORE(v, nth) \
	VPMOVZXBD (table)(AX*8), Y8          \
	VPERMD    v, Y8, v                   \
	VMOVDQU   v, (front)(lows*4)         \
	VMOVDQU   v, (-32*nth)(back)(lows*4) \
	POPCNTL   AX, AX                     \
	ADDQ      AX, lows

#define PLACE(v, nth) MASK_LOWS(v); STORE(v, nth)

// func partitionVector(dst, keys []uint32, pivot uint32) int
TEXT ·partitionVector(SB), NOSPLIT, $0-64
	MOVQ         dst_base+0(FP), front
	MOVQ         dst_len+8(FP), AX
	LEAQ         (front)(AX*4), back
	MOVQ         keys_base+24(FP), next
	MOVQ         keys_len+32(FP), remainder
	LEAQ         (next)(remainder*4), end
	XORL         lows, lows
	MOVL         pivot+48(FP), AX
	LEAQ         ·setBitsFirst(SB), table
	VMOVD        AX, X0
	VPBROADCASTD X0, pivots

	// The remainder goes first, so that the last two stores coincide. The extra lanes
	// of its vector are placed as low keys, and then taken back.
	ANDL    $7, remainder
	MOVL    $0xff, R10
	SHLB    CX, R10
	VMOVDQU (next), Y0
	MASK_LOWS(Y0)
	ORL     R10, AX
	STORE(Y0, 1)
	LEAQ    -8(lows)(remainder*1), lows
	SHLQ    $2, remainder
	SUBQ    remainder, back
	ADDQ    remainder, next
	JMP     eightLeft

eightVectors:
	// Each end grows by about two cache lines, which its stores would otherwise wait for.
	PREFETCHT0 512(front)(lows*4)
	PREFETCHT0 576(front)(lows*4)
	PREFETCHT0 -768(back)(lows*4)
	PREFETCHT0 -832(back)(lows*4)

	VMOVDQU 0(next), Y0
	VMOVDQU 32(next), Y1
	VMOVDQU 64(next), Y2
	VMOVDQU 96(next), Y3
	VMOVDQU 128(next), Y4
	VMOVDQU 160(next), Y5
	VMOVDQU 192(next), Y6
	VMOVDQU 224(next), Y7
	PLACE(Y0, 1); PLACE(Y1, 2); PLACE(Y2, 3); PLACE(Y3, 4)
	PLACE(Y4, 5); PLACE(Y5, 6); PLACE(Y6, 7); PLACE(Y7, 8)
	SUBQ    $256, back
	ADDQ    $256, next

eightLeft:
	LEAQ 256(next), AX
	CMPQ AX, end
	JBE  eightVectors
	JMP  anyLeft

oneVector:
	VMOVDQU (next), Y0
	PLACE(Y0, 1)
	SUBQ    $32, back
	ADDQ    $32, next

anyLeft:
	CMPQ next, end
	JB   oneVector

	MOVQ lows, ret+56(FP)
	VZEROUPPER
	RET
