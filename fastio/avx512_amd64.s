//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernel_amd64.h"

// The decoder rewrites each block so that a digit is its value, a space is 0x80
// and a minus sign 0xc0. It then gives each of eight tokens a 64-bit lane, and
// takes its digits eight at a time from the end, out of this block and the one
// before, for as long as any lane has more.

#define out        DI
#define free       R8  // places left in dst
#define chunk      SI
#define offset     R9  // of the block
#define lastOffset R10
#define finished   R11 // the offset just past the last token of the finished blocks
#define digits     CX
#define ends       BX
#define known      DX  // bytes that are allowed
#define waiting    DX  // tokens of the block that are still to convert
#define tokens     R12 // in the block
#define minuses    R13
#define digitCarry R14
#define minusCarry R15

#define isDigit K1
#define isMinus K2
#define live    K3 // lanes that have a token
#define open    K4 // lanes whose token has not been used up

#define current    Z4
#define previous   Z5
#define endOffsets Z6 // a byte for each token, counted from the previous block
#define indexes    Z7
#define value      Z8
#define negative   Z9 // not zero in the lanes that met a minus sign

#define byteOffsets Z16
#define laneOfByte  Z17
#define backwards   Z18
#define eightBytes  Z19
#define spaceTable  Z20
#define zeroChars   Z21
#define tens        Z22
#define minusSigns  Z23
#define marks       Z24
#define minusMarks  Z25
#define lowNibbles  Z26
#define allOnes     Z27
#define pairs       Z28
#define fours       Z29
#define eights      Z30
#define tenToThe8   Z31
#define maxUint32   Z10
#define topLimit    Z11
#define fiveToThe8  Z12

// Truth tables of VPTERNLOGQ's operands, in the order in which Go writes them.
#define FIRST  0xaa
#define SECOND 0xcc
#define THIRD  0xf0

// REPEAT fills Z register reg with a 64-bit constant.
#define REPEAT(constant, reg) \
	MOVQ         $(constant), AX \
	VPBROADCASTQ AX, reg

// EIGHT_DIGITS makes a number of the bytes at indexes. Taking one from an open
// lane's marks sets every bit below the first mark: the token's own digits.
// The lanes with a mark are closed.
#define EIGHT_DIGITS(number) \
	VMOVDQA64  indexes, Z0                            \
	VPERMI2B   current, previous, Z0                  \
	VPANDQ     marks, Z0, Z1                          \
	VPADDQ.Z   allOnes, Z1, open, Z2                  \
	VPTESTNMQ  Z1, Z1, open, open                     \
	VPANDNQ    Z2, Z1, Z2                             \
	VPTERNLOGQ $(FIRST&SECOND|THIRD), Z0, Z2, negative \
	VPTERNLOGQ $(FIRST&SECOND&THIRD), lowNibbles, Z2, Z0 \
	VPMADDUBSW pairs, Z0, Z0                          \
	VPMADDWD   fours, Z0, Z0                          \
	VPSRLQ     $16, Z0, Z1                            \
	VPORQ      Z1, Z0, Z0                             \
	VPMADDWD   eights, Z0, number

#define IF_ALL_CLOSED(label) \
	KORTESTB open, open \
	JZ       label

DATA countUp<>+0(SB)/8, $0x4746454443424140
DATA countUp<>+8(SB)/8, $0x4f4e4d4c4b4a4948
DATA countUp<>+16(SB)/8, $0x5756555453525150
DATA countUp<>+24(SB)/8, $0x5f5e5d5c5b5a5958
DATA countUp<>+32(SB)/8, $0x6766656463626160
DATA countUp<>+40(SB)/8, $0x6f6e6d6c6b6a6968
DATA countUp<>+48(SB)/8, $0x7776757473727170
DATA countUp<>+56(SB)/8, $0x7f7e7d7c7b7a7978
GLOBL countUp<>(SB), RODATA|NOPTR, $64

// func decodeAVX512(dst unsafe.Pointer, room int, text []byte, signed bool) (n, size int)
TEXT ·decodeAVX512(SB), NOSPLIT, $0-64
	MOVQ dst+0(FP), out
	MOVQ room+8(FP), free
	MOVQ text_base+16(FP), chunk
	MOVQ text_len+24(FP), lastOffset
	SUBQ $const_blockSize, lastOffset
	XORL offset, offset
	XORL finished, finished
	XORL digitCarry, digitCarry
	XORL minusCarry, minusCarry

	VBROADCASTI32X4 spaceByNibble<>(SB), spaceTable
	VMOVDQU64       countUp<>(SB), byteOffsets
	REPEAT(0x0707070707070707, laneOfByte)
	VPSRLQ          $3, byteOffsets, Z0
	VPANDQ          Z0, laneOfByte, laneOfByte
	REPEAT(0x0807060504030201, backwards)
	REPEAT(0x0808080808080808, eightBytes)
	REPEAT(0x3030303030303030, zeroChars)
	REPEAT(0x0a0a0a0a0a0a0a0a, tens)
	REPEAT(0x2d2d2d2d2d2d2d2d, minusSigns)
	REPEAT(0x8080808080808080, marks)
	REPEAT(0xc0c0c0c0c0c0c0c0, minusMarks)
	REPEAT(0x0f0f0f0f0f0f0f0f, lowNibbles)
	REPEAT(-1, allOnes)
	REPEAT(PAIR_WEIGHTS, pairs)
	REPEAT(FOUR_WEIGHTS, fours)
	REPEAT(EIGHT_WEIGHTS, eights)
	REPEAT(100000000, tenToThe8)
	REPEAT(0xffffffff, maxUint32)
	REPEAT(MAX_TOP_DIGITS, topLimit)
	REPEAT(FIVE_TO_THE_8, fiveToThe8)
	VMOVDQA64       marks, previous

nextBlock:
	CMPQ      offset, lastOffset
	JGT       done
	VMOVDQU64 (chunk)(offset*1), Z0

	VPSUBB    zeroChars, Z0, Z1
	VPCMPUB   $1, tens, Z1, isDigit       // less than
	VPBLENDMB Z1, marks, isDigit, current
	KMOVQ     isDigit, digits
	FOLLOWERS(digits, digitCarry, ends)

	VPSHUFB  Z0, spaceTable, Z1
	VPCMPEQB Z0, Z1, K5
	KMOVQ    K5, known
	ORQ      digits, known

	CMPB     signed+40(FP), $0
	JEQ      classified
	VPCMPEQB minusSigns, Z0, isMinus
	VMOVDQU8 minusMarks, isMinus, current
	KMOVQ    isMinus, minuses
	ORQ      minuses, known
	CHECK_SIGNS(minuses, minusCarry, digits, ends, done)

classified:
	INCQ known
	JNZ  done

	// A token ends at a byte that follows a digit and is not one.
	NOTQ    digits
	ANDQ    digits, ends
	JZ      blockDone
	POPCNTQ ends, tokens
	CMPQ    tokens, free
	JGT     done
	MOVQ    tokens, waiting
	KMOVQ   ends, K5
	VMOVDQA64   byteOffsets, endOffsets
	VPCOMPRESSB byteOffsets, K5, endOffsets

nextEight:
	MOVL   $0xff, AX
	BZHIL  waiting, AX, AX
	KMOVB  AX, live
	KMOVB  AX, open
	VPERMB endOffsets, laneOfByte, indexes
	VPSUBB backwards, indexes, indexes
	VPXORQ negative, negative, negative
	EIGHT_DIGITS(value)
	IF_ALL_CLOSED(store)

	VPSUBB   eightBytes, indexes, indexes
	EIGHT_DIGITS(Z0)
	VPMULUDQ tenToThe8, Z0, Z0
	VPADDQ   Z0, value, value
	IF_ALL_CLOSED(checkWidth)

	VPSUBB   eightBytes, indexes, indexes
	EIGHT_DIGITS(Z0)
	VPCMPGTQ topLimit, Z0, K5
	KORTESTB K5, open
	JNZ      done                         // too large or too long
	VPMULUDQ fiveToThe8, Z0, Z0
	VPMULUDQ fiveToThe8, Z0, Z0
	VPSLLQ   $16, Z0, Z0
	VPADDQ   Z0, value, value

checkWidth:
	CMPB     signed+40(FP), $0
	JNE      storeSigned
	VPCMPGTQ maxUint32, value, K5
	KORTESTB K5, K5
	JNZ      done

store:
	CMPB    signed+40(FP), $0
	JNE     storeSigned
	VPMOVQD value, live, (out)
	ADDQ    $32, out
	JMP     stored

storeSigned:
	VPTESTMQ  minusMarks, negative, K5
	VPXORQ    Z0, Z0, Z0
	VPSUBQ    value, Z0, K5, value
	VMOVDQU64 value, live, (out)
	ADDQ      $64, out

stored:
	VALIGNQ $1, endOffsets, endOffsets, endOffsets
	SUBQ    $8, waiting
	JGT     nextEight

	// Step back over the lanes that had no token.
	LEAQ    (out)(waiting*4), out
	LEAQ    (out)(waiting*4), AX
	CMPB    signed+40(FP), $0
	CMOVQNE AX, out
	SUBQ    tokens, free
	BSRQ    ends, finished
	ADDQ    offset, finished

blockDone:
	VMOVDQA64 current, previous
	ADDQ      $const_blockSize, offset
	JMP       nextBlock

done:
	MOVQ room+8(FP), AX
	SUBQ free, AX
	MOVQ AX, n+48(FP)
	MOVQ finished, size+56(FP)
	VZEROUPPER
	RET
