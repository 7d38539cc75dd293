//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "words_arm64.h"
#include "classify_arm64.h"

// This is simdjson's first stage: make a bit mask of each block, and list the
// positions of its bits, several at a time whether they are there or not.

#define out        R3 // in the list
#define wanted     R4 // where out is to stop
#define block      R5
#define lastBlock  R6
#define positions  R7 // the two halves of setBits
#define counts     R8
#define base       R9 // the offset of the next 8 bytes, in each 16-bit lane
#define step       R10
#define digits     R11
#define ends       R12
#define minuses    R13
#define oldDigits  R14 // of the previous block
#define oldMinuses R15
#define isSigned   R16
#define fewEnds    R17 // the most that are listed one by one
#define topBit     R19
#define found      R20 // in this block

#define minusSigns V16

// LIST_EIGHT appends the ends in the nth byte of the mask.
#define LIST_EIGHT(nth) \
	UBFX $(8*nth), ends, $8, R0 \
	MOVD (positions)(R0<<3), R1 \
	MOVD (counts)(R0<<3), R0    \
	ADD  base, R1               \
	MOVD R1, (out)              \
	ADD  R0<<1, out             \
	ADD  step, base

// LIST_ONE takes the first end out of the reversed mask, and adds it to a lane of from.
#define LIST_ONE(lane, from, to) \
	CLZ ends, R0                \
	ADD R0<<(16*lane), from, to \
	LSR R0, topBit, R0          \
	EOR R0, ends

#define LIST_FOUR(to) LIST_ONE(0, base, to); LIST_ONE(1, to, to); LIST_ONE(2, to, to); LIST_ONE(3, to, to)

// func findEndsNEON(list *endList, text []byte, want int, signed bool) int
TEXT ·findEndsNEON(SB), NOSPLIT, $0-56
	MOVD  list+0(FP), out
	MOVD  want+32(FP), R0
	ADD   R0<<1, out, wanted
	MOVD  text_base+8(FP), block
	MOVD  text_len+16(FP), R0
	MOVD  $const_chunkSize, R1
	CMP   R1, R0
	CSEL  LT, R0, R1, R0
	ADD   R0, block, lastBlock
	SUB   $const_blockBytes, lastBlock
	MOVBU signed+40(FP), isSigned
	MOVD  $·setBits+bitTable_positions(SB), positions
	MOVD  $·setBits+bitTable_count(SB), counts
	MOVD  $(8*const_eachLane), step
	MOVD  $(1<<63), topBit
	MOVD  $8, fewEnds
	MOVD  ZR, base
	MOVD  ZR, oldDigits
	MOVD  ZR, oldMinuses
	VMOVI $'-', minusSigns.B16
	LOAD_CLASSES

	// Where signs are allowed, the minus gets a class. It is byte 13 of V30.
	VMOV isSigned, V30.B[13]

nextBlock:
	CMP  lastBlock, block
	BHI  done
	CLASSIFY
	IF_UNKNOWN(done)
	TOP_BITS(digits)
	EXTR $63, oldDigits, digits, ends // the bytes that follow a digit
	MOVD digits, oldDigits
	CBZ  isSigned, classified

	// Each minus sign must come before a digit, and not after one.
	VCMEQ minusSigns.B16, V0.B16, V4.B16
	VCMEQ minusSigns.B16, V1.B16, V5.B16
	VCMEQ minusSigns.B16, V2.B16, V6.B16
	VCMEQ minusSigns.B16, V3.B16, V7.B16
	TOP_BITS(minuses)
	EXTR  $63, oldMinuses, minuses, R0
	MOVD  minuses, oldMinuses
	BIC   digits, R0
	AND   ends, minuses
	ORR   minuses, R0
	CBNZ  R0, done

classified:
	BIC   digits, ends
	FMOVD ends, F0
	VCNT  V0.B8, V0.B8
	VADDV V0.B8, V0
	FMOVS F0, found
	CMP   fewEnds, found
	BHI   crowded
	RBIT  ends, ends
	LIST_FOUR(R1); LIST_FOUR(R2)
	STP   (R1, R2), (out)
	ADD   found<<1, out
	ADD   step<<3, base
	B     listed

crowded:
	MOVD ZR, fewEnds // the next blocks are likely to be crowded too
	LIST_EIGHT(0); LIST_EIGHT(1); LIST_EIGHT(2); LIST_EIGHT(3); LIST_EIGHT(4); LIST_EIGHT(5); LIST_EIGHT(6); LIST_EIGHT(7)

listed:
	ADD $const_blockBytes, block
	CMP wanted, out
	BLO nextBlock

done:
	MOVD list+0(FP), R0
	SUB  R0, out
	LSR  $1, out
	MOVD out, ret+48(FP)
	RET
