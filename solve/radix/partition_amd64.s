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

// START leaves the pivot in AX.
#define START \
	MOVQ dst_base+0(FP), front      \
	MOVQ dst_len+8(FP), AX          \
	LEAQ (front)(AX*4), back        \
	MOVQ keys_base+24(FP), next     \
	MOVQ keys_len+32(FP), remainder \
	LEAQ (next)(remainder*4), end   \
	MOVL pivot+48(FP), AX           \
	XORL lows, lows

// The remainder goes first, so that the last two stores coincide. The extra lanes
// of its vector are placed as low keys, and then taken back.
#define TAKE_BACK(lanes) \
	LEAQ -lanes(lows)(remainder*1), lows \
	SHLQ $2, remainder                   \
	SUBQ remainder, back                 \
	ADDQ remainder, next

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

// func partitionAVX2(dst, keys []uint32, pivot uint32) int
TEXT ·partitionAVX2(SB), NOSPLIT, $0-64
	START
	LEAQ         ·setBitsFirst(SB), table
	VMOVD        AX, X0
	VPBROADCASTD X0, pivots

	ANDL    $7, remainder
	MOVL    $0xff, R10
	SHLB    CX, R10
	VMOVDQU (next), Y0
	MASK_LOWS(Y0)
	ORL     R10, AX
	STORE(Y0, 1)
	TAKE_BACK(8)
	JMP     eightLeft

eightVectors:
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

// With AVX-512 the stores set the pace. So 32 keys are shuffled together, and each
// end gets only 24 of them, unless more than that belong there.

#define twiceOver   Z12 // the bytes 0 to 31, and again
#define firstLanes  Z13
#define secondLanes Z14

#define MASK_32 \
	VMOVDQU32 0(next), Z0     \
	VMOVDQU32 64(next), Z1    \
	VPCMPUD   $1, Z15, Z0, K1 \ // less than
	VPCMPUD   $1, Z15, Z1, K2 \
	KUNPCKWD  K1, K2, K1

// SHUFFLE_32 leaves the keys in Z3 and Z4, those that K1 marks first, and the
// count of those in AX.
#define SHUFFLE_32 \
	KMOVD       K1, AX              \
	KNOTD       K1, K2              \
	KUNPCKDQ    K1, K2, K2          \
	VMOVDQA64   twiceOver, Z2       \
	VPCOMPRESSB twiceOver, K2, Z2   \
	VPERMB      Z2, firstLanes, Z3  \
	VPERMB      Z2, secondLanes, Z4 \
	VPERMI2D    Z1, Z0, Z3          \
	VPERMI2D    Z1, Z0, Z4          \
	POPCNTL     AX, AX

#define STORE_32 \
	VMOVDQU32 Z3, 0(front)(lows*4)   \
	VMOVDQU32 Z4, 64(front)(lows*4)  \
	VMOVDQU32 Z3, -128(back)(lows*4) \
	VMOVDQU32 Z4, -64(back)(lows*4)

DATA lanes<>+0(SB)/8, $0x0706050403020100
DATA lanes<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA lanes<>+16(SB)/8, $0x1716151413121110
DATA lanes<>+24(SB)/8, $0x1f1e1d1c1b1a1918
GLOBL lanes<>(SB), RODATA|NOPTR, $32

// func partitionAVX512(dst, keys []uint32, pivot uint32) int
TEXT ·partitionAVX512(SB), NOSPLIT, $0-64
	START
	VPBROADCASTD    AX, Z15
	VBROADCASTI64X4 lanes<>(SB), twiceOver
	VPMOVZXBD       lanes<>+0(SB), firstLanes
	VPMOVZXBD       lanes<>+16(SB), secondLanes

	ANDL  $31, remainder
	MOVL  $-1, AX
	SHLL  CX, AX
	KMOVD AX, K3
	MASK_32
	KORD  K3, K1, K1
	SHUFFLE_32
	STORE_32
	ADDQ  AX, lows
	TAKE_BACK(32)

next32:
	MASK_32
	SHUFFLE_32
	LEAL          -8(AX), CX
	CMPL          CX, $16
	JA            lopsided
	VMOVDQU32     Z3, 0(front)(lows*4)
	VMOVDQU       Y4, 64(front)(lows*4)
	VEXTRACTI64X4 $1, Z3, -96(back)(lows*4)
	VMOVDQU32     Z4, -64(back)(lows*4)

stored:
	ADDQ AX, lows
	SUBQ $128, back
	ADDQ $128, next
	CMPQ next, end
	JB   next32

	MOVQ lows, ret+56(FP)
	VZEROUPPER
	RET

lopsided:
	STORE_32
	JMP stored
