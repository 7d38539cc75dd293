//go:build !purego

#include "textflag.h"

// The partition shuffles each vector so that its low keys come first, and stores
// all of it at both ends of the gap between the keys already placed. Each end
// keeps what belongs there, and the rest is overwritten later. (Gueron and Krasnov,
// "Fast Quicksort Implementation Using AVX Instructions".) A form with 512-bit
// vectors was slower on Zen 4, where the stores set the pace.

#define front     DI // of dst
#define lows      DX // keys placed at the front
#define back      BX // back+4*lows is where the keys placed at the back begin
#define next      SI
#define end       R8
#define table     R9
#define remainder CX // keys that do not fill a vector
#define pivots    Y15

// MASK_LOWS loads the nth vector, and sets a bit of AX for each key below the
// pivot. The sign of their difference tells, as no key is further off than 2^31.
#define MASK_LOWS(nth) \
	VMOVDQU   (32*nth)(next), Y0 \
	VPSUBD    pivots, Y0, Y1    \
	VMOVMSKPS Y1, AX

#define STORE(nth) \
	VPMOVZXBD (table)(AX*8), Y1             \
	VPERMD    Y0, Y1, Y0                    \
	VMOVDQU   Y0, (front)(lows*4)           \
	VMOVDQU   Y0, (-32*nth-32)(back)(lows*4) \
	POPCNTL   AX, AX                        \
	ADDQ      AX, lows

#define PLACE(nth) MASK_LOWS(nth); STORE(nth)

// func partitionVector(dst, keys []uint32, pivot uint32) int
TEXT ·partitionVector(SB), NOSPLIT, $0-64
	MOVQ         dst_base+0(FP), front
	MOVQ         dst_len+8(FP), AX
	LEAQ         (front)(AX*4), back
	MOVQ         keys_base+24(FP), next
	MOVQ         keys_len+32(FP), remainder
	LEAQ         (next)(remainder*4), end
	LEAQ         ·setBitsFirst(SB), table
	MOVL         pivot+48(FP), AX
	VMOVD        AX, X0
	VPBROADCASTD X0, pivots
	XORL         lows, lows

	// The remainder goes first, so that the last two stores coincide. The extra
	// lanes of its vector are placed as low keys, and then taken back.
	ANDL $7, remainder
	MOVL $0xff, R10
	SHLB CX, R10
	MASK_LOWS(0)
	ORL  R10, AX
	STORE(0)
	LEAQ -8(lows)(remainder*1), lows
	SHLQ $2, remainder
	SUBQ remainder, back
	ADDQ remainder, next
	SUBQ $128, end

fourVectors:
	PLACE(0); PLACE(1); PLACE(2); PLACE(3)
	SUBQ $128, back
	ADDQ $128, next
	CMPQ next, end
	JBE  fourVectors

	ADDQ $128, end
	JMP  anyLeft

oneVector:
	PLACE(0)
	SUBQ $32, back
	ADDQ $32, next

anyLeft:
	CMPQ next, end
	JB   oneVector

	MOVQ lows, ret+56(FP)
	VZEROUPPER
	RET
