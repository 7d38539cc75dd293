//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernels_amd64.h"

// The converter gives each of eight tokens a 64-bit lane, and takes its digits
// eight at a time from the end, for as long as any lane has more. Multiply-adds
// join them by pairs, fours and eights, as in the SWAR parser of swar.go.

#define out    BX
#define chunk  SI
#define total  CX
#define next   DX // the ends still to convert
#define open   K1 // lanes whose token has not been used up

#define lastEight  Z4
#define priorEight Z5
#define value      Z6
#define negative   Z7 // has low nibbles in the lanes that met a minus sign
#define zeroChars  Z20
#define minusSigns Z21
#define reversal   Z22
#define bitFours   Z23 // a digit has bit 4; a space or a minus sign does not
#define lowNibbles Z24
#define allOnes    Z25
#define pairs      Z26
#define fours      Z27
#define eights     Z28
#define tenToThe8  Z29
#define topLimit   Z30
#define fiveToThe8 Z31

#define LOAD_FOUR(distance, a, b, c, d, narrow, wide) \
	VMOVDQU      distance(chunk)(a*1), narrow         \
	VINSERTI32X4 $1, distance(chunk)(b*1), wide, wide \
	VINSERTI32X4 $2, distance(chunk)(c*1), wide, wide \
	VINSERTI32X4 $3, distance(chunk)(d*1), wide, wide \
	VPSHUFB      reversal, wide, wide

// FETCH loads the 16 bytes at distance from each end, last byte first.
#define FETCH(distance) \
	LOAD_FOUR(distance, R8, R10, R12, R14, X0, Z0) \
	LOAD_FOUR(distance, R9, R11, R13, R15, X1, Z1) \
	VPUNPCKHQDQ Z1, Z0, lastEight                  \
	VPUNPCKLQDQ Z1, Z0, priorEight

// MARK flags the bytes that are no digits, and closes the lanes that have one.
// Z2 is the flags less one in the lanes that were open, which sets the low nibble
// of the token's own digits and of the byte before them.
#define MARK(bytes) \
	VPANDNQ   bitFours, bytes, Z1   \
	VPADDQ.Z  allOnes, Z1, open, Z2 \
	VPTESTNMQ Z1, Z1, open, open

#define NOTE_SIGN(bytes) \
	VPCMPEQB minusSigns, bytes, K2      \
	VPADDB   Z2, negative, K2, negative

#define JOIN(bytes, number) \
	VPSUBUSB   zeroChars, bytes, Z0      \
	VPTERNLOGQ $0x80, lowNibbles, Z2, Z0 \ // AND of all three
	VPMADDUBSW pairs, Z0, Z0             \
	VPMADDWD   fours, Z0, Z0             \
	VPSRLQ     $16, Z0, Z1               \
	VPORQ      Z1, Z0, Z0                \
	VPMADDWD   eights, Z0, number

#define IF_ALL_CLOSED(label) \
	KORTESTB open, open \
	JZ       label

#define START_CONVERTING \
	MOVQ            dst+0(FP), out               \
	MOVQ            n+8(FP), total               \
	MOVQ            text+16(FP), chunk           \
	MOVQ            ends+24(FP), next            \
	LEAQ            (next)(total*2), total       \
	VBROADCASTI32X4 reverseLanes<>(SB), reversal \
	REPEAT512(0x1010101010101010, bitFours)      \
	REPEAT512(0x3030303030303030, zeroChars)     \
	REPEAT512(0x0f0f0f0f0f0f0f0f, lowNibbles)    \
	REPEAT512(-1, allOnes)                       \
	REPEAT512(PAIR_WEIGHTS, pairs)               \
	REPEAT512(FOUR_WEIGHTS, fours)               \
	REPEAT512(EIGHT_WEIGHTS, eights)             \
	REPEAT512(100000000, tenToThe8)

#define NEXT_EIGHT \
	MOVWLZX 0(next), R8; MOVWLZX 2(next), R9; MOVWLZX 4(next), R10; MOVWLZX 6(next), R11      \
	MOVWLZX 8(next), R12; MOVWLZX 10(next), R13; MOVWLZX 12(next), R14; MOVWLZX 14(next), R15 \
	KXNORB K0, K0, open                                                                       \
	FETCH(-16)

// func convertInt64sAVX512(dst unsafe.Pointer, n int, text *byte, ends *endList) int
TEXT ·convertInt64sAVX512(SB), NOSPLIT, $0-40
	START_CONVERTING
	REPEAT512(0x2d2d2d2d2d2d2d2d, minusSigns)
	REPEAT512(const_maxTopDigits, topLimit)
	REPEAT512(FIVE_TO_THE_8, fiveToThe8)

nextEight:
	NEXT_EIGHT
	VPXORQ negative, negative, negative
	MARK(lastEight); NOTE_SIGN(lastEight); JOIN(lastEight, value)
	IF_ALL_CLOSED(store)

	MARK(priorEight); NOTE_SIGN(priorEight); JOIN(priorEight, Z0)
	VPMULUDQ tenToThe8, Z0, Z0
	VPADDQ   Z0, value, value
	IF_ALL_CLOSED(store)

	FETCH(-32)
	MARK(lastEight); NOTE_SIGN(lastEight); JOIN(lastEight, Z0)
	VPCMPGTQ topLimit, Z0, K2
	KORTESTB K2, open
	JNZ      done // too large or too long
	VPMULUDQ fiveToThe8, Z0, Z0
	VPMULUDQ fiveToThe8, Z0, Z0
	VPSLLQ   $16, Z0, Z0
	VPADDQ   Z0, value, value

store:
	VPTESTMQ  lowNibbles, negative, K2
	VPXORQ    Z0, Z0, Z0
	VPSUBQ    value, Z0, K2, value
	VMOVDQU64 value, (out)
	ADDQ      $64, out
	ADDQ      $16, next
	CMPQ      next, total
	JB        nextEight

done:
	SUBQ ends+24(FP), next
	SHRQ $1, next
	MOVQ next, ret+32(FP)
	VZEROUPPER
	RET
