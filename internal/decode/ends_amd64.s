//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernels_amd64.h"
#include "classify_amd64.h"

// This is simdjson's first stage: make a bit mask of each block, and list the
// positions of its bits, several at a time whether they are there or not.

#define list       DI
#define found      R8
#define block      SI
#define lastBlock  R9
#define table      R10
#define base       R11 // the offset of the next 8 bytes, in each 16-bit lane
#define step       R12
#define digits     CX
#define afterDigit BX
#define known      DX // bytes that are allowed
#define minuses    R13
#define digitCarry R14
#define minusCarry R15
#define fewEnds    few-8(SP) // the most that are listed one by one

#define minusSigns Y15

// LIST_EIGHT appends the ends in the low byte of afterDigit, and drops the byte.
#define LIST_EIGHT \
	MOVBLZX afterDigit, AX                      \
	SHRQ    $8, afterDigit                      \
	MOVQ    bitTable_positions(table)(AX*8), DX \
	ADDQ    base, DX                            \
	MOVQ    DX, (list)(found*2)                 \
	ADDQ    bitTable_count(table)(AX*8), found  \
	ADDQ    step, base

// LIST_ONE stores the lowest end in afterDigit as the nth new one, and drops it.
#define LIST_ONE(nth) \
	TZCNTQ afterDigit, AX             \
	BLSRQ  afterDigit, afterDigit     \
	ADDL   base, AX                   \
	MOVW   AX, (2*nth)(list)(found*2)

// func findEndsAVX2(ends *endList, text []byte, want int) int
TEXT ·findEndsAVX2(SB), NOSPLIT, $8-48
	START_CHUNK
	LEAQ ·setBits(SB), table
	MOVQ $(8*const_eachLane), step
	XORL base, base
	MOVQ $8, fewEnds

	START_CLASSIFYING
	REPEAT(0x2d2d2d2d2d2d2d2d, minusSigns)

nextBlock:
	CMPQ block, lastBlock
	JA   done
	CLASSIFY_HALVES(digits, known)
	FOLLOWERS(digits, digitCarry, afterDigit)

	VPCMPEQB minusSigns, front, Y3
	VPCMPEQB minusSigns, back, Y4
	MASK(minuses)
	ORQ      minuses, known
	CHECK_SIGNS(minuses, minusCarry, digits, afterDigit, done)

	INCQ known
	JNZ  done

	// A token ends at a byte that follows a digit and is not one.
	ANDNQ   afterDigit, digits, afterDigit
	POPCNTQ afterDigit, DX
	CMPQ    DX, fewEnds
	JA      crowded
	LIST_ONE(0); LIST_ONE(1); LIST_ONE(2); LIST_ONE(3); LIST_ONE(4); LIST_ONE(5); LIST_ONE(6); LIST_ONE(7)
	ADDQ    DX, found
	LEAQ    (base)(step*8), base
	JMP     listed

crowded:
	MOVQ $0, fewEnds // the next blocks are likely to be crowded too
	LIST_EIGHT; LIST_EIGHT; LIST_EIGHT; LIST_EIGHT; LIST_EIGHT; LIST_EIGHT; LIST_EIGHT; LIST_EIGHT

listed:
	ADDQ $const_blockBytes, block
	CMPQ found, want+32(FP)
	JLT  nextBlock

done:
	MOVQ found, ret+40(FP)
	VZEROUPPER
	RET
