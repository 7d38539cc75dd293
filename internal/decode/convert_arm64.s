//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "words_arm64.h"

// The converters give each of four tokens a 32-bit lane, and take its digits four
// at a time from the end. Multiplications join them by pairs and then by fours, as
// in the SWAR parser of swar.go.

#define out     R2
#define lastOut R3
#define tails   R4 // 16 bytes before the text
#define list    R5

// V0 to V3 hold the 16 bytes before each token's end, and V4 to V7 are scratch.
// The vectors that words_arm64.h needs are named by number.
#define LOW      8  // the last eight digits
#define HIGH     9  // the eight before them
#define GROUP    10 // four digits
#define OPEN     11 // all ones in the lanes whose token has not been used up
#define low      V8
#define high     V9
#define group    V10
#define open     V11
#define negative V12 // not zero in the lanes that met a minus sign

#define lastFour   V16 // the shuffles that fetch four bytes of each token, units first
#define secondFour V17
#define thirdFour  V18
#define fourthFour V19
#define allOnes    V20
#define minusSigns V21

#define ZERO_CHARS    22
#define PAIR_EXCESS   23 // a byte is worth 256 of the one before, and should be worth 10
#define FOUR_EXCESS   24 // two bytes are worth 65536 of the two before, and should be worth 100
#define TEN_TO_THE_4  25
#define TEN_TO_THE_8  26
#define TOP_LIMIT     27 // the most that may come before the last 8 digits, or the last 16
#define TOP_FACTOR    28 // 10^16 is too wide for a lane, so it is applied as two factors
#define SECOND_FACTOR 29

// REPEAT fills the 32-bit lanes of v with a constant.
#define REPEAT(constant, v) \
	MOVW $(constant), R0 \
	VDUP R0, v.S4

#define START_CONVERTING \
	MOVD  dst+0(FP), out                                    \
	MOVD  n+8(FP), R1                                       \
	MOVD  text+16(FP), tails                                \
	MOVD  ends+24(FP), list                                 \
	SUB   $16, tails                                        \
	VMOVQ $0x1c1d1e1f0c0d0e0f, $0x3c3d3e3f2c2d2e2f, lastFour \
	VMOVI $4, V4.B16                                        \
	VSUB  V4.B16, lastFour.B16, secondFour.B16              \
	VSUB  V4.B16, secondFour.B16, thirdFour.B16             \
	VSUB  V4.B16, thirdFour.B16, fourthFour.B16             \
	VMOVI $0xff, allOnes.B16                                \
	VMOVI $'0', V22.B16                                     \
	REPEAT((256-10)*0x10001, V23)                           \
	REPEAT(65536-100, V24)                                  \
	REPEAT(10000, V25)                                      \
	REPEAT(100000000, V26)

// NEXT_FOUR points R6 to R9 at the 16 bytes before each of the next four ends.
#define NEXT_FOUR \
	MOVD.P 8(list), R0           \
	ADD    R0.UXTH, tails, R6    \
	UBFX   $16, R0, $16, R7      \
	UBFX   $32, R0, $16, R8      \
	ADD    tails, R7             \
	ADD    tails, R8             \
	ADD    R0>>48, tails, R9     \
	VMOV   allOnes.B16, open.B16

#define FETCH(offset) \
	FMOVQ offset(R6), F0 \
	FMOVQ offset(R7), F1 \
	FMOVQ offset(R8), F2 \
	FMOVQ offset(R9), F3

// MARK leaves four bytes of each token in V4, and marks in V5 those that are not
// digits. V6 is V5 less one in the open lanes, which sets every byte below the first
// mark: the token's own digits. Then MARK closes the lanes that have a mark.
#define MARK(shuffle) \
	VTBL   shuffle.B16, [V0.B16, V1.B16, V2.B16, V3.B16], V4.B16 \
	VCMHI_16B(4, ZERO_CHARS, 5)                                  \
	VADD   open.S4, V5.S4, V6.S4                                 \
	VCMTST V5.S4, V5.S4, V7.S4                                   \
	VBIC(7, OPEN, OPEN)

// NOTE_SIGN records the lanes whose first mark is a minus sign. No later mark has
// a zero bit in V6.
#define NOTE_SIGN \
	VCMEQ minusSigns.B16, V4.B16, V7.B16     \
	VBIC(6, 7, 7)                            \
	VORR  V7.B16, negative.B16, negative.B16

// JOIN makes a number of each lane's digits, in the vector v whose number is NUMBER.
// The marked bytes are below '0', so the saturating subtraction makes them zero.
#define JOIN(v, NUMBER) \
	VUQSUB_16B(ZERO_CHARS, 4, 4)    \
	VAND  V6.B16, V4.B16, v.B16     \
	VUSHR $8, v.H8, V4.H8           \
	VMLS_8H(PAIR_EXCESS, 4, NUMBER) \
	VUSHR $16, v.S4, V4.S4          \
	VMLS_4S(FOUR_EXCESS, 4, NUMBER)

// ANY leaves R0 zero only if the vector of that number is zero.
#define ANY(NUMBER) \
	VUMAXP_4S(NUMBER, NUMBER, 7) \
	FMOVD F7, R0

// func convertUint32sNEON(dst unsafe.Pointer, n int, text *byte, ends *endList) int
TEXT ·convertUint32sNEON(SB), NOSPLIT, $0-40
	START_CONVERTING
	ADD R1<<2, out, lastOut
	REPEAT(0xffffffff/100000000, V27)

nextFour:
	NEXT_FOUR
	FETCH(0)
	MARK(lastFour); JOIN(low, LOW)
	MARK(secondFour); JOIN(group, GROUP)
	MARK(thirdFour); JOIN(high, HIGH)
	VMLA_4S(TEN_TO_THE_4, GROUP, LOW)
	VMOV low.B16, group.B16
	VMLA_4S(TEN_TO_THE_8, HIGH, LOW)

	// Stop at a number that is too long, is far too large, or has wrapped around.
	VCMHI_4S(TOP_LIMIT, HIGH, 4)
	VCMHI_4S(LOW, GROUP, 5)
	VORR open.B16, V4.B16, V4.B16
	VORR V5.B16, V4.B16, V4.B16
	ANY(4)
	CBNZ R0, done

	VST1.P [low.S4], 16(out)
	CMP    lastOut, out
	BLO    nextFour

done:
	MOVD dst+0(FP), R0
	SUB  R0, out
	LSR  $2, out
	MOVD out, ret+32(FP)
	RET

// NEGATE changes the sign of v in the lanes where mask is all ones.
#define NEGATE(mask, v) \
	VEOR mask.B16, v.B16, v.B16 \
	VSUB mask.D2, v.D2, v.D2

// func convertInt64sNEON(dst unsafe.Pointer, n int, text *byte, ends *endList) int
TEXT ·convertInt64sNEON(SB), NOSPLIT, $0-40
	START_CONVERTING
	ADD   R1<<3, out, lastOut
	VMOVI $'-', minusSigns.B16
	REPEAT(const_maxTopDigits, V27)
	REPEAT(3125000, V28)
	REPEAT(3200000000, V29)

nextFour:
	NEXT_FOUR
	FETCH(0)
	VMOVI  $0, negative.B16
	MARK(lastFour); NOTE_SIGN; JOIN(low, LOW)
	MARK(secondFour); NOTE_SIGN; JOIN(group, GROUP)
	MARK(thirdFour); NOTE_SIGN; JOIN(high, HIGH)
	VMLA_4S(TEN_TO_THE_4, GROUP, LOW)
	VUXTL  low.S2, V13.D2 // V13 and V14 are the four results
	VUXTL2 low.S4, V14.D2
	ANY(OPEN)
	CBZ    R0, store

	MARK(fourthFour); NOTE_SIGN; JOIN(group, GROUP)
	VMLA_4S(TEN_TO_THE_4, GROUP, HIGH)
	FETCH(-16)
	MARK(lastFour); NOTE_SIGN; JOIN(group, GROUP)
	VCMHI_4S(TOP_LIMIT, GROUP, 4)
	VORR open.B16, V4.B16, V4.B16
	ANY(4)
	CBNZ R0, done // too large or too long
	VMUL_4S(TOP_FACTOR, GROUP, GROUP)
	VUMLAL_2D(SECOND_FACTOR, GROUP, 13)
	VUMLAL2_2D(SECOND_FACTOR, GROUP, 14)

store:
	VUMLAL_2D(TEN_TO_THE_8, HIGH, 13)
	VUMLAL2_2D(TEN_TO_THE_8, HIGH, 14)
	VCMTST negative.S4, negative.S4, V4.S4
	VZIP1  V4.S4, V4.S4, V5.S4
	VZIP2  V4.S4, V4.S4, V6.S4
	NEGATE(V5, V13)
	NEGATE(V6, V14)
	VST1.P [V13.D2, V14.D2], 32(out)
	CMP    lastOut, out
	BLO    nextFour

done:
	MOVD dst+0(FP), R0
	SUB  R0, out
	LSR  $3, out
	MOVD out, ret+32(FP)
	RET
