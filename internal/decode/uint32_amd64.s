//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernels_amd64.h"

// These converters load the 16 bytes before each token's end, eight tokens at a time.
// The distance from the previous token's end tells which bytes to clear. What is left
// is digits and white space, and a saturating subtraction turns the space into zeros:
//
//	loaded    1 5 9 2 6 _ 5 3 5 8 9 7 9 3 2 3
//	cleared   0 0 0 0 0 0 5 3 5 8 9 7 9 3 2 3
//
// Multiply-adds then join the digits by pairs, fours and eights.

#define WINDOW 16

// The weights of two neighbours, the first of which counts more.
#define TENS          0x010a010a010a010a // bytes 10, 1
#define HUNDREDS      0x0164016401640164 // bytes 100, 1
#define TEN_THOUSANDS 0x0001271000012710 // words 10000, 1

#define out   BX
#define chunk SI
#define list  DI
#define total CX
#define count DX

#define distances X4 // of each end from the one before, in 16-bit lanes
#define priorEnds X5

#define START \
	MOVQ  dst+0(FP), out     \
	MOVQ  n+8(FP), total     \
	MOVQ  text+16(FP), chunk \
	MOVQ  ends+24(FP), list  \
	XORL  count, count       \
	VPXOR priorEnds, priorEnds, priorEnds

#define FIND_DISTANCES \
	VMOVDQU  (list)(count*2), X0           \
	VPALIGNR $14, priorEnds, X0, distances \
	VPSUBW   distances, X0, distances      \
	VMOVDQA  X0, priorEnds

// END_OF leaves in AX where the nth token ends.
#define END_OF(nth) MOVWLZX (2*nth)(list)(count*2), AX
#define TOKEN    -WINDOW(chunk)(AX*1)

// For each byte of a window, how many follow it.
DATA followers<>+0(SB)/8, $0x08090a0b0c0d0e0f
DATA followers<>+8(SB)/8, $0x0001020304050607
GLOBL followers<>(SB), RODATA|NOPTR, $16

// The shuffle that fills each 32-bit lane with its low byte.
DATA lowBytes<>+0(SB)/8, $0x0404040400000000
DATA lowBytes<>+8(SB)/8, $0x0c0c0c0c08080808
GLOBL lowBytes<>(SB), RODATA|NOPTR, $16

#define reaches      Y6 // each token's distance, in each byte of a 32-bit lane
#define following    Y7
#define spreadBytes  Y8
#define zeroChars    Y9
#define tens         Y10
#define hundreds     Y11
#define tenThousands Y12
#define tenToThe8    Y13
#define greatestTop  Y14 // the most that the digits before the last eight may be
#define windows      Y15

// PAIRS joins the digits of the nth token in the low half of wide, and those of the
// token four later in the high half. narrow is that low half.
#define PAIRS(nth, narrow, wide) \
	END_OF(nth)                            \
	VMOVDQU     TOKEN, narrow           \
	END_OF((nth+4))                        \
	VINSERTI128 $1, TOKEN, wide, wide   \
	VPSHUFD     $(nth*0x55), reaches, Y3 \
	VPCMPGTB    following, Y3, Y3       \
	VPSUBUSB    zeroChars, wide, wide   \
	VPAND       Y3, wide, wide          \
	VPMADDUBSW  tens, wide, wide

// EIGHTS leaves in a two numbers for each token of a and b: its top digits, and its last eight.
#define EIGHTS(a, b, hundreds, tenThousands) \
	VPACKUSWB  b, a, a        \
	VPMADDUBSW hundreds, a, a \
	VPMADDWD   tenThousands, a, a

// func convertUint32sAVX2(dst unsafe.Pointer, n int, text *byte, ends *endList) int
TEXT ·convertUint32sAVX2(SB), NOSPLIT, $0-40
	START
	VBROADCASTI128 followers<>(SB), following
	VBROADCASTI128 lowBytes<>(SB), spreadBytes
	REPEAT(0x3030303030303030, zeroChars)
	REPEAT(TENS, tens)
	REPEAT(HUNDREDS, hundreds)
	REPEAT(TEN_THOUSANDS, tenThousands)
	REPEAT(100000000<<32|100000000, tenToThe8)
	REPEAT(42<<32|42, greatestTop)
	REPEAT(WINDOW*const_eachLane, windows)

nextEight:
	FIND_DISTANCES
	VPMOVZXWD distances, reaches
	VPSHUFB   spreadBytes, reaches, reaches
	PAIRS(0, X0, Y0); PAIRS(1, X1, Y1); EIGHTS(Y0, Y1, hundreds, tenThousands)
	PAIRS(2, X1, Y1); PAIRS(3, X2, Y2); EIGHTS(Y1, Y2, hundreds, tenThousands)
	VSHUFPS   $0x88, Y1, Y0, Y2 // the top digits
	VSHUFPS   $0xdd, Y1, Y0, Y1 // the last eight
	VPMULLD   tenToThe8, Y2, Y0
	VPADDD    Y1, Y0, Y0

	VPMAXUD  Y0, Y1, Y1
	VPXOR    Y0, Y1, Y1          // not zero where the sum has wrapped around
	VPCMPGTD greatestTop, Y2, Y2 // or the product
	VPSUBUSW windows, Y4, Y3     // or a token may start before its window
	VPOR     Y2, Y1, Y1
	VPOR     Y3, Y1, Y1
	VPTEST   Y1, Y1
	JNZ      done

	VMOVDQU Y0, (out)(count*4)
	ADDQ    $8, count
	CMPQ    count, total
	JB      nextEight

done:
	MOVQ count, ret+32(FP)
	VZEROUPPER
	RET

#define evenTokens      Z16 // the shuffles that give each window its token's distance
#define oddTokens       Z17
#define following512    Z18
#define zeroChars512    Z19
#define tens512         Z20
#define hundreds512     Z21
#define tenThousands512 Z22
#define tenToThe8_512   Z23
#define greatest        Z24
#define windows512      Z25

// PAIRS512 is PAIRS for every second token from the nth.
#define PAIRS512(nth, tokens, narrow, wide) \
	END_OF(nth);     VMOVDQU      TOKEN, narrow         \
	END_OF((nth+2)); VINSERTI32X4 $1, TOKEN, wide, wide \
	END_OF((nth+4)); VINSERTI32X4 $2, TOKEN, wide, wide \
	END_OF((nth+6)); VINSERTI32X4 $3, TOKEN, wide, wide \
	VPERMB     Z4, tokens, Z3                        \
	VPCMPGTB   following512, Z3, K1                  \
	VPSUBUSB.Z zeroChars512, wide, K1, wide          \
	VPMADDUBSW tens512, wide, wide

// func convertUint32sAVX512(dst unsafe.Pointer, n int, text *byte, ends *endList) int
TEXT ·convertUint32sAVX512(SB), NOSPLIT, $0-40
	START
	REPEAT512(0x0c0c0c0c0c0c0c0c, Z0)
	VPSRLW          $2, countUp<>(SB), evenTokens
	VPANDQ          Z0, evenTokens, evenTokens
	REPEAT512(0x0202020202020202, Z0)
	VPADDB          Z0, evenTokens, oddTokens
	VBROADCASTI32X4 followers<>(SB), following512
	REPEAT512(0x3030303030303030, zeroChars512)
	REPEAT512(TENS, tens512)
	REPEAT512(HUNDREDS, hundreds512)
	REPEAT512(TEN_THOUSANDS, tenThousands512)
	REPEAT512(100000000, tenToThe8_512)
	REPEAT512(0xffffffff, greatest)
	REPEAT512(WINDOW*const_eachLane, windows512)

nextEight:
	FIND_DISTANCES
	PAIRS512(0, evenTokens, X0, Z0)
	PAIRS512(1, oddTokens, X1, Z1)
	EIGHTS(Z0, Z1, hundreds512, tenThousands512)
	VPMULUDQ tenToThe8_512, Z0, Z1
	VPSRLQ   $32, Z0, Z0
	VPADDQ   Z1, Z0, Z0

	VPCMPGTQ greatest, Z0, K1   // too large
	VPCMPGTW windows512, Z4, K2 // or a token may start before its window
	KORTESTB K1, K2
	JNZ      done

	VPMOVQD Z0, (out)(count*4)
	ADDQ    $8, count
	CMPQ    count, total
	JB      nextEight

done:
	MOVQ count, ret+32(FP)
	VZEROUPPER
	RET
