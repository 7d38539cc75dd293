//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernel_amd64.h"

// The decoder rewrites each block so that a digit is its value, a space is 0x80
// and a minus sign 0xc0. It gives each token a lane, and gathers the token's last
// bytes into it, out of this block and the one before. If all tokens are short,
// 16 lanes of four bytes take them whole. Otherwise eight lanes take eight digits
// at a time, for as long as any lane has more.

#define out        DI
#define free       R8  // places left in dst
#define block      SI
#define lastBlock  R10
#define finished   R11 // just past the last token of the finished blocks
#define digits     CX
#define before     R14 // the digits of the previous block
#define ends       BX
#define known      DX  // bytes that are allowed
#define long       DX  // ends of tokens with over four digits
#define waiting    DX  // tokens of the block that are still to convert
#define tokens     R12 // in the block
#define minuses    R13
#define nearSigns  R9  // not zero if a token of this block may have a sign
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
#define shortLanes  Z13 // laneOfByte and backwards, for lanes of four bytes
#define shortSteps  Z14

// Truth tables of VPTERNLOGQ's operands, in the order in which Go writes them.
#define FIRST  0xaa
#define SECOND 0xcc
#define THIRD  0xf0

// REPEAT fills Z register reg with a 64-bit constant.
#define REPEAT(constant, reg) \
	MOVQ         $(constant), AX \
	VPBROADCASTQ AX, reg

// DIGITS_BACK marks the bytes that have a digit that many places before them.
#define DIGITS_BACK(places, mask) \
	MOVQ digits, mask \
	SHLQ $places, before, mask

// GATHER leaves the bytes at indexes in Z0, and their marks in Z1.
#define GATHER \
	VMOVDQA64 indexes, Z0           \
	VPERMI2B  current, previous, Z0 \
	VPANDQ    marks, Z0, Z1

// KEEP_TOKEN needs each lane's marks less one in Z2. That sets every bit below
// the first mark, so it keeps the token's own digits, and its sign.
#define KEEP_TOKEN VPTERNLOGQ $((0xff^FIRST)&SECOND&THIRD), Z1, Z2, Z0

#define JOIN_FOURS \
	VPMADDUBSW pairs, Z0, Z0 \
	VPMADDWD   fours, Z0, Z0

// SIXTEEN_SHORT leaves the numbers of the first 16 endOffsets in Z0.
#define SIXTEEN_SHORT \
	VPERMB endOffsets, shortLanes, indexes \
	VPSUBB shortSteps, indexes, indexes    \
	GATHER                                 \
	VPADDD allOnes, Z1, Z2                 \
	KEEP_TOKEN                             \
	JOIN_FOURS

// STORE_WIDENED stores Z0's 16 numbers as int64s.
#define STORE_WIDENED(offset) \
	VEXTRACTI64X4 $1, Z0, Y1      \
	VPMOVZXDQ     Y0, Z0          \
	VPMOVZXDQ     Y1, Z1          \
	VMOVDQU64     Z0, offset(out) \
	VMOVDQU64     Z1, (offset+64)(out)

// EIGHT_DIGITS makes a number of each open lane's bytes, and closes the lanes
// that have a mark.
#define EIGHT_DIGITS(number) \
	GATHER                              \
	VPADDQ.Z  allOnes, Z1, open, Z2     \
	VPTESTNMQ Z1, Z1, open, open        \
	KEEP_TOKEN                          \
	VPORQ     Z0, negative, negative    \
	VPANDQ    lowNibbles, Z0, Z0        \
	JOIN_FOURS                          \
	VPSRLQ    $16, Z0, Z1               \
	VPORQ     Z1, Z0, Z0                \
	VPMADDWD  eights, Z0, number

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
	MOVQ text_base+16(FP), block
	MOVQ text_len+24(FP), lastBlock
	LEAQ -const_blockSize(block)(lastBlock*1), lastBlock
	MOVQ block, finished
	XORL before, before
	XORL nearSigns, nearSigns
	XORL minusCarry, minusCarry

	VBROADCASTI32X4 spaceByNibble<>(SB), spaceTable
	VMOVDQU64       countUp<>(SB), byteOffsets
	REPEAT(0x0707070707070707, laneOfByte)
	VPSRLQ          $3, byteOffsets, Z0
	VPANDQ          Z0, laneOfByte, laneOfByte
	REPEAT(0x0807060504030201, backwards)
	REPEAT(0x0403020104030201, shortSteps)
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
	VPSRLQ          $2, byteOffsets, Z0
	VPANDQ          Z0, lowNibbles, shortLanes
	VMOVDQA64       marks, previous

nextBlock:
	CMPQ      block, lastBlock
	JA        done
	VMOVDQU64 (block), Z0

	VPSUBB    zeroChars, Z0, Z1
	VPCMPUB   $1, tens, Z1, isDigit       // less than
	VPBLENDMB Z1, marks, isDigit, current
	KMOVQ     isDigit, digits
	DIGITS_BACK(1, ends)

	VPSHUFB  Z0, spaceTable, Z1
	VPCMPEQB Z0, Z1, K5
	KMOVQ    K5, known
	ORQ      digits, known

	CMPB     signed+40(FP), $0
	JEQ      classified
	VPCMPEQB minusSigns, Z0, isMinus
	KMOVQ    isMinus, minuses
	SHRQ     $32, nearSigns
	ORQ      minuses, nearSigns
	JZ       classified
	VMOVDQU8 minusMarks, isMinus, current
	ORQ      minuses, known
	CHECK_SIGNS(minuses, minusCarry, digits, ends, done)

classified:
	INCQ known
	JNZ  done

	// A token ends at a byte that follows a digit and is not one.
	ANDNQ       ends, digits, ends
	JZ          blockDone
	POPCNTQ     ends, tokens
	KMOVQ       ends, K5
	VMOVDQA64   byteOffsets, endOffsets
	VPCOMPRESSB byteOffsets, K5, endOffsets

	CMPQ tokens, $8
	JLE  anyLength
	CMPQ free, $const_blockTokens
	JLT  anyLength
	DIGITS_BACK(5, long); ANDQ ends, long
	DIGITS_BACK(4, AX); ANDQ AX, long
	DIGITS_BACK(3, AX); ANDQ AX, long
	DIGITS_BACK(2, AX); ANDQ AX, long
	ORQ  nearSigns, long
	JNZ  anyLength

	SIXTEEN_SHORT
	CMPB      signed+40(FP), $0
	JNE       widenShort
	VMOVDQU32 Z0, (out)
	CMPQ      tokens, $16
	JLE       shortStored
	VALIGND   $4, endOffsets, endOffsets, endOffsets
	SIXTEEN_SHORT
	VMOVDQU32 Z0, 64(out)

shortStored:
	LEAQ (out)(tokens*4), out

converted:
	SUBQ tokens, free
	BSRQ ends, finished
	ADDQ block, finished

blockDone:
	VMOVDQA64 current, previous
	MOVQ      digits, before
	ADDQ      $const_blockSize, block
	JMP       nextBlock

widenShort:
	STORE_WIDENED(0)
	CMPQ    tokens, $16
	JLE     shortWidened
	VALIGND $4, endOffsets, endOffsets, endOffsets
	SIXTEEN_SHORT
	STORE_WIDENED(128)

shortWidened:
	LEAQ (out)(tokens*8), out
	JMP  converted

anyLength:
	CMPQ tokens, free
	JGT  done
	MOVQ tokens, waiting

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
	JMP     converted

done:
	MOVQ room+8(FP), AX
	SUBQ free, AX
	MOVQ AX, n+48(FP)
	SUBQ text_base+16(FP), finished
	MOVQ finished, size+56(FP)
	VZEROUPPER
	RET
