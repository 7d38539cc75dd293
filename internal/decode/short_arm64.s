//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "words_arm64.h"
#include "classify_arm64.h"

// The decoder takes two passes. The first copies the last four bytes of each token
// to dst, with a shuffle from a table for every eight bytes of text, as Stream VByte
// does. The second turns those into numbers in place, sixteen at a time.

#define start     R2 // of dst
#define out       R3
#define lastOut   R4 // that leaves room for a block's tokens, and sixteen more
#define block     R5
#define lastBlock R6
#define table     R7
#define finished  R8 // the last block in which a token ended
#define lastEnds  R9 // its ends
#define digits    R10
#define twos      R11 // the last bytes of two digits in a row
#define ends      R12
#define sizes     R13 // of what each eight bytes add to dst, a byte each
#define oldDigits R14 // of the previous block
#define oldTwos   R15
#define count     R16

// GATHER copies the tokens that end in the nth eight bytes.
#define GATHER(nth) \
	UBFX   $(8*nth), ends, $8, R0   \
	ADD    R0<<4, table, R0         \
	FMOVQ  (R0), F1                 \
	FMOVQ  (8*nth-4)(block), F0     \
	VTBL   V1.B16, [V0.B16], V0.B16 \
	UBFX   $(8*nth), sizes, $8, R1  \
	VST1.P [V0.B16], (out)(R1)

// The second pass has its constants in these vectors.
#define ZERO_CHARS 16
#define TENS       17
#define HUNDREDS   18

// JOIN leaves the sixteen numbers from index R0 in V0 to V3. It loads their units,
// tens, hundreds and thousands into a vector each. White space is below '0', so the
// saturating subtraction makes it zero. What lies before a space is masked off.
#define JOIN \
	ADD    R0<<2, start, R1                       \
	VLD4   (R1), [V0.B16, V1.B16, V2.B16, V3.B16] \
	VCMHI_16B(1, ZERO_CHARS, 4)                   \ // no tens
	VCMHI_16B(2, ZERO_CHARS, 5)                   \ // no hundreds
	VUQSUB_16B(ZERO_CHARS, 0, 0)                  \
	VUQSUB_16B(ZERO_CHARS, 1, 1)                  \
	VUQSUB_16B(ZERO_CHARS, 2, 2)                  \
	VUQSUB_16B(ZERO_CHARS, 3, 3)                  \
	VBIC(5, 3, 3)                                 \
	VMLA_16B(TENS, 1, 0)                          \ // the last two digits
	VMLA_16B(TENS, 3, 2)                          \ // the two before them
	VBIC(4, 2, 2)                                 \
	VUXTL  V0.B8, V4.H8                           \
	VUXTL2 V0.B16, V5.H8                          \
	VUMLAL_8H(HUNDREDS, 2, 4)                     \
	VUMLAL2_8H(HUNDREDS, 2, 5)                    \
	VUXTL  V4.H4, V0.S4                           \
	VUXTL2 V4.H8, V1.S4                           \
	VUXTL  V5.H4, V2.S4                           \
	VUXTL2 V5.H8, V3.S4

// STORE_WIDE stores eight numbers at R1 as int64s, and steps over them.
#define STORE_WIDE(first, second) \
	VUXTL  first.S2, V4.D2                      \
	VUXTL2 first.S4, V5.D2                      \
	VUXTL  second.S2, V6.D2                     \
	VUXTL2 second.S4, V7.D2                     \
	VST1.P [V4.D2, V5.D2, V6.D2, V7.D2], 64(R1)

// func decodeShortNEON(dst unsafe.Pointer, room int, text []byte, wide bool) (n, size int)
TEXT ·decodeShortNEON(SB), NOSPLIT, $0-64
	MOVD dst+0(FP), start
	MOVD room+8(FP), R0
	SUB  $(const_blockTokens+16), R0
	ADD  R0<<2, start, lastOut
	MOVD start, out
	MOVD text_base+16(FP), block
	MOVD text_len+24(FP), lastBlock
	ADD  block, lastBlock
	SUB  $const_blockBytes, lastBlock
	MOVD $·tailShuffles(SB), table
	MOVD block, finished
	MOVD $1, lastEnds
	MOVD ZR, oldDigits
	MOVD ZR, oldTwos
	LOAD_CLASSES

nextBlock:
	CMP lastBlock, block
	BHI gathered
	CMP lastOut, out
	BHI gathered
	CLASSIFY
	IF_UNKNOWN(gathered)
	TOP_BITS(digits)

	// EXTR shifts a mask left, and fills it up from the previous block's.
	EXTR $63, oldDigits, digits, ends
	AND  digits, ends, twos
	EXTR $62, oldTwos, twos, R0
	AND  twos, R0 // four digits in a row
	EXTR $60, oldDigits, digits, R1
	TST  R0, R1
	BNE  gathered // five
	MOVD digits, oldDigits
	MOVD twos, oldTwos

	// A token ends at a byte that follows a digit and is not one.
	BICS  digits, ends, ends
	CSEL  NE, block, finished, finished
	CSEL  NE, ends, lastEnds, lastEnds
	FMOVD ends, F0
	VCNT  V0.B8, V0.B8
	FMOVD F0, sizes
	LSL   $2, sizes
	GATHER(0); GATHER(1); GATHER(2); GATHER(3); GATHER(4); GATHER(5); GATHER(6); GATHER(7)
	ADD   $const_blockBytes, block
	B     nextBlock

gathered:
	SUB  start, out, count
	LSR  $2, count
	MOVD count, n+48(FP)
	CLZ  lastEnds, R0
	EOR  $63, R0 // the position of the last end
	ADD  R0, finished
	MOVD text_base+16(FP), R0
	SUB  R0, finished
	MOVD finished, size+56(FP)

	VMOVI $'0', V16.B16
	VMOVI $10, V17.B16
	VMOVI $100, V18.B16

	// Going backwards lets wide numbers overwrite only what has been read.
	SUB   $1, count, R0
	ANDS  $-16, R0
	BMI   done
	MOVBU wide+40(FP), R1
	CBNZ  R1, widen

narrow:
	JOIN
	VST1 [V0.S4, V1.S4, V2.S4, V3.S4], (R1)
	SUBS $16, R0
	BGE  narrow
	RET

widen:
	JOIN
	ADD  R0<<3, start, R1
	STORE_WIDE(V0, V1)
	STORE_WIDE(V2, V3)
	SUBS $16, R0
	BGE  widen

done:
	RET
