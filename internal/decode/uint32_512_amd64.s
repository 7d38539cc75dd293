//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernels_amd64.h"

// The converter loads the 16 bytes before each token's end, eight tokens at a time.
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

#define evenTokens   Z16 // the shuffles that give each window its token's distance
#define oddTokens    Z17
#define following    Z18
#define zeroChars    Z19
#define tens         Z20
#define hundreds     Z21
#define tenThousands Z22
#define tenToThe8    Z23
#define greatest     Z24
#define windows      Z25

// PAIRS joins the digits of every second token from the nth, by pairs. narrow is the low
// quarter of wide.
#define PAIRS(nth, tokens, narrow, wide) \
	END_OF(nth);     VMOVDQU      TOKEN, narrow         \
	END_OF((nth+2)); VINSERTI32X4 $1, TOKEN, wide, wide \
	END_OF((nth+4)); VINSERTI32X4 $2, TOKEN, wide, wide \
	END_OF((nth+6)); VINSERTI32X4 $3, TOKEN, wide, wide \
	VPERMB     Z4, tokens, Z3                        \
	VPCMPGTB   following, Z3, K1                  \
	VPSUBUSB.Z zeroChars, wide, K1, wide          \
	VPMADDUBSW tens, wide, wide

// func convertUint32sAVX512(dst unsafe.Pointer, n int, text *byte, ends *endList) int
TEXT ·convertUint32sAVX512(SB), NOSPLIT, $0-40
	START
	REPEAT512(0x0c0c0c0c0c0c0c0c, Z0)
	VPSRLW          $2, countUp<>(SB), evenTokens
	VPANDQ          Z0, evenTokens, evenTokens
	REPEAT512(0x0202020202020202, Z0)
	VPADDB          Z0, evenTokens, oddTokens
	VBROADCASTI32X4 followers<>(SB), following
	REPEAT512(0x3030303030303030, zeroChars)
	REPEAT512(TENS, tens)
	REPEAT512(HUNDREDS, hundreds)
	REPEAT512(TEN_THOUSANDS, tenThousands)
	REPEAT512(100000000, tenToThe8)
	REPEAT512(0xffffffff, greatest)
	REPEAT512(WINDOW*const_eachLane, windows)

nextEight:
	FIND_DISTANCES
	PAIRS(0, evenTokens, X0, Z0)
	PAIRS(1, oddTokens, X1, Z1)
	VPACKUSWB  Z1, Z0, Z0
	VPMADDUBSW hundreds, Z0, Z0
	VPMADDWD   tenThousands, Z0, Z0 // each token's top digits, and its last eight
	VPMULUDQ tenToThe8, Z0, Z1
	VPSRLQ   $32, Z0, Z0
	VPADDQ   Z1, Z0, Z0

	VPCMPGTQ greatest, Z0, K1   // too large
	VPCMPGTW windows, Z4, K2 // or a token may start before its window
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
