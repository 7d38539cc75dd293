//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernels_amd64.h"

// This is simdjson's first stage: make a bit mask of each block, and list the
// positions of its bits. Here one byte compression (VPCOMPRESSB) lists them all.

#define list       DI
#define found      R8
#define block      SI
#define lastBlock  R9
#define digits     CX
#define afterDigit BX
#define minuses    R13
#define digitCarry R14
#define minusCarry R15

#define base        Z4 // the offset of the block, in each 16-bit lane
#define step        Z16
#define byteOffsets Z17
#define spaceTable  Z18
#define tens        Z19
#define zeroChars   Z20
#define minusSigns  Z21

// func findEndsAVX512(ends *endList, text []byte, want int, signed bool) int
TEXT ·findEndsAVX512(SB), NOSPLIT, $0-56
	START_CHUNK
	VPXORQ          base, base, base
	VMOVDQU64       countUp<>(SB), byteOffsets
	VBROADCASTI32X4 spaceByNibble<>(SB), spaceTable
	REPEAT512(const_blockBytes*const_eachLane, step)
	REPEAT512(0x0a0a0a0a0a0a0a0a, tens)
	REPEAT512(0x3030303030303030, zeroChars)
	REPEAT512(0x2d2d2d2d2d2d2d2d, minusSigns)

nextBlock:
	CMPQ      block, lastBlock
	JA        done
	VMOVDQU64 (block), Z0
	CLASSIFY(digits)
	FOLLOWERS(digits, digitCarry, afterDigit)

	CMPB     signed+40(FP), $0
	JEQ      classified
	VPCMPEQB minusSigns, Z0, K3
	KORQ     K3, K2, K2
	KMOVQ    K3, minuses
	CHECK_SIGNS(minuses, minusCarry, digits, afterDigit, done)

classified:
	KORTESTQ K1, K2
	JCC      done // some byte is none of these

	// A token ends at a byte that follows a digit and is not one.
	ANDNQ       afterDigit, digits, afterDigit
	KMOVQ       afterDigit, K1
	VPCOMPRESSB byteOffsets, K1, Z0
	VPMOVZXBW   Y0, Z0
	VPADDW      base, Z0, Z0
	VMOVDQU16   Z0, (list)(found*2)
	POPCNTQ     afterDigit, AX
	ADDQ        AX, found
	VPADDW      step, base, base
	ADDQ        $const_blockBytes, block
	CMPQ        found, want+32(FP)
	JLT         nextBlock

done:
	MOVQ found, ret+48(FP)
	VZEROUPPER
	RET
