//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernels_amd64.h"

// The converter gives each of four tokens a 64-bit lane, and takes its digits
// eight at a time from the end, for as long as any lane has more. Multiply-adds
// join them by pairs, fours and eights, as in the SWAR parser of swar.go.

#define list  DI
#define out   BX
#define chunk SI
#define total CX
#define count DX

#define value     Y4
#define open      Y5 // all ones in the lanes whose token has not been used up
#define negative  Y6 // not zero in the lanes that met a minus sign
#define allOnes   Y7
#define reversal  Y8
#define zeroChars Y9
#define pairs     Y10
#define fours     Y11
#define eights    Y12
#define prior     Y13 // the eight bytes before those in Y0
#define zero      Y14
#define minusSigns Y15

#define CONVERTER_CONSTANTS \
	VPCMPEQB       allOnes, allOnes, allOnes    \
	VPXOR          zero, zero, zero             \
	VBROADCASTI128 reverseLanes<>(SB), reversal \
	REPEAT(0x3030303030303030, zeroChars)       \
	REPEAT(PAIR_WEIGHTS, pairs)                 \
	REPEAT(FOUR_WEIGHTS, fours)                 \
	REPEAT(EIGHT_WEIGHTS, eights)

#define NEXT_FOUR \
	MOVWLZX 0(list)(count*2), R8  \
	MOVWLZX 2(list)(count*2), R9  \
	MOVWLZX 4(list)(count*2), R10 \
	MOVWLZX 6(list)(count*2), R11 \
	VMOVDQA allOnes, open

// FETCH loads the 16 bytes at distance from each end into Y0 and prior.
#define FETCH(distance) \
	VMOVDQU     distance(chunk)(R8*1), X1          \
	VMOVDQU     distance(chunk)(R9*1), X2          \
	VINSERTI128 $1, distance(chunk)(R10*1), Y1, Y1 \
	VINSERTI128 $1, distance(chunk)(R11*1), Y2, Y2 \
	VPUNPCKHQDQ Y2, Y1, Y0                         \
	VPUNPCKLQDQ Y2, Y1, prior

// MARK leaves bytes in Y0, last first, and marks in Y1 those that are not digits.
// Y2 is Y1 less one in the open lanes, which sets every byte below the first mark:
// the token's own digits.
#define MARK(bytes) \
	VPSHUFB  reversal, bytes, Y0 \
	VPCMPGTB Y0, zeroChars, Y1   \
	VPADDQ   open, Y1, Y2

// NOTE_SIGN records the lanes whose first mark is a minus sign.
#define NOTE_SIGN \
	VPCMPEQB minusSigns, Y0, Y3     \
	VPANDN   Y3, Y2, Y3             \
	VPOR     Y3, negative, negative

// JOIN_FOURS makes two numbers of each lane's digits in Y0, the last four first.
#define JOIN_FOURS \
	VPSUBB     zeroChars, Y0, Y0 \
	VPANDN     Y2, Y1, Y2        \
	VPAND      Y2, Y0, Y0        \
	VPMADDUBSW pairs, Y0, Y0     \
	VPMADDWD   fours, Y0, Y0

// JOIN makes one number of them, and closes the lanes with a mark.
#define JOIN(number) \
	JOIN_FOURS                  \
	VPSRLQ   $16, Y0, Y2        \
	VPOR     Y2, Y0, Y0         \
	VPMADDWD eights, Y0, number \
	VPCMPEQQ zero, Y1, Y1       \
	VPAND    Y1, open, open

DATA tenToThe8<>+0(SB)/8, $100000000
GLOBL tenToThe8<>(SB), RODATA|NOPTR, $8

#define IF_ALL_CLOSED(label) \
	VPMOVMSKB open, AX \
	TESTL     AX, AX   \
	JZ        label

DATA topLimit<>+0(SB)/8, $const_maxTopDigits
GLOBL topLimit<>(SB), RODATA|NOPTR, $8
DATA fiveToThe8<>+0(SB)/8, $FIVE_TO_THE_8
GLOBL fiveToThe8<>(SB), RODATA|NOPTR, $8

// func convertInt64sAVX2(dst unsafe.Pointer, n int, text *byte, ends *endList) int
TEXT ·convertInt64sAVX2(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), out
	MOVQ n+8(FP), total
	MOVQ text+16(FP), chunk
	MOVQ ends+24(FP), list
	XORL count, count
	CONVERTER_CONSTANTS
	REPEAT(0x2d2d2d2d2d2d2d2d, minusSigns)

nextFour:
	NEXT_FOUR
	VPXOR negative, negative, negative
	FETCH(-16)
	MARK(Y0); NOTE_SIGN; JOIN(value)
	IF_ALL_CLOSED(store)

	MARK(prior); NOTE_SIGN; JOIN(Y0)
	VPBROADCASTQ tenToThe8<>(SB), Y1
	VPMULUDQ     Y1, Y0, Y0
	VPADDQ       Y0, value, value
	IF_ALL_CLOSED(store)

	FETCH(-32)
	MARK(Y0); NOTE_SIGN; JOIN(Y0)
	VPBROADCASTQ topLimit<>(SB), Y1
	VPCMPGTQ     Y1, Y0, Y1
	VPOR         open, Y1, Y1
	VPTEST       Y1, Y1
	JNZ          done // too large or too long
	VPBROADCASTQ fiveToThe8<>(SB), Y1
	VPMULUDQ     Y1, Y0, Y0
	VPMULUDQ     Y1, Y0, Y0
	VPSLLQ       $16, Y0, Y0
	VPADDQ       Y0, value, value

store:
	VPCMPEQQ zero, negative, Y0 // -1 where positive, 0 where negative
	VPXOR    Y0, value, value
	VPSUBQ   value, Y0, value
	VMOVDQU  value, (out)(count*8)
	ADDQ     $4, count
	CMPQ     count, total
	JB       nextFour

done:
	MOVQ count, ret+32(FP)
	VZEROUPPER
	RET
