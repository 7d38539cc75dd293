//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernel_amd64.h"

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

#define front      Y1 // the halves of the block
#define back       Y2
#define spaceTable Y12
#define digitShift Y13 // adding it moves the digits to the top of int8
#define belowDigit Y14
#define minusSigns Y15

// MASK gathers a bit for each byte that is set in Y3 and Y4.
#define MASK(mask) \
	VPMOVMSKB Y3, mask \
	VPMOVMSKB Y4, AX   \
	SHLQ      $32, AX  \
	ORQ       AX, mask

// LIST_EIGHT appends the ends in the low byte of afterDigit, and drops the byte.
#define LIST_EIGHT \
	MOVBLZX afterDigit, AX                      \
	SHRQ    $8, afterDigit                      \
	MOVQ    bitTable_positions(table)(AX*8), DX \
	ADDQ    base, DX                            \
	MOVQ    DX, (list)(found*2)                 \
	ADDQ    bitTable_count(table)(AX*8), found  \
	ADDQ    step, base

// func findEndsAVX2(ends *endList, text []byte, want int, signed bool) int
TEXT ·findEndsAVX2(SB), NOSPLIT, $0-56
	START_CHUNK
	LEAQ ·setBits(SB), table
	MOVQ $(8*const_eachLane), step
	XORL base, base

	VBROADCASTI128 spaceByNibble<>(SB), spaceTable
	REPEAT(0x4646464646464646, digitShift)
	REPEAT(0x7575757575757575, belowDigit)
	REPEAT(0x2d2d2d2d2d2d2d2d, minusSigns)

nextBlock:
	CMPQ    block, lastBlock
	JA      done
	VMOVDQU (block), front
	VMOVDQU 32(block), back

	VPADDB   digitShift, front, Y3
	VPADDB   digitShift, back, Y4
	VPCMPGTB belowDigit, Y3, Y3
	VPCMPGTB belowDigit, Y4, Y4
	MASK(digits)
	FOLLOWERS(digits, digitCarry, afterDigit)

	VPSHUFB  front, spaceTable, Y3
	VPSHUFB  back, spaceTable, Y4
	VPCMPEQB front, Y3, Y3
	VPCMPEQB back, Y4, Y4
	MASK(known)
	ORQ      digits, known

	CMPB     signed+40(FP), $0
	JEQ      classified
	VPCMPEQB minusSigns, front, Y3
	VPCMPEQB minusSigns, back, Y4
	MASK(minuses)
	ORQ      minuses, known
	CHECK_SIGNS(minuses, minusCarry, digits, afterDigit, done)

classified:
	INCQ known
	JNZ  done

	// A token ends at a byte that follows a digit and is not one.
	NOTQ digits
	ANDQ digits, afterDigit
	LIST_EIGHT
	LIST_EIGHT
	LIST_EIGHT
	LIST_EIGHT
	LIST_EIGHT
	LIST_EIGHT
	LIST_EIGHT
	LIST_EIGHT
	ADDQ $const_blockBytes, block
	CMPQ found, want+32(FP)
	JLT  nextBlock

done:
	MOVQ found, ret+48(FP)
	VZEROUPPER
	RET
