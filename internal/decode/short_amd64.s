//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernels_amd64.h"
#include "classify_amd64.h"

// The decoder takes two passes. The first copies the last four bytes of each token
// to dst, with a shuffle from a table for every eight bytes of text, as Stream VByte
// does. The second turns those into numbers in place, eight at a time.

#define out        DI
#define count      R8
#define lastCount  last-8(SP) // that leaves room for a block's tokens, and a vector more
#define block      SI
#define lastBlock  R10
#define table      R11
#define finished   R12 // the last block in which a token ended
#define lastEnds   R13 // its ends
#define digitCarry R14
#define pairCarry  R15
#define fourCarry  R9
#define digits     CX
#define ends       BX

#define zeroChars Y5
#define allOnes   Y6
#define pairs     Y7
#define fours     Y8

// GATHER copies the tokens that end in the nth eight bytes.
#define GATHER(nth) \
	RORXQ   $((8*nth-4)&63), ends, AX \
	ANDL    $0xff0, AX                \
	VMOVDQU (8*nth-4)(block), X0      \
	VPSHUFB (table)(AX*1), X0, X0     \
	VMOVDQU X0, (out)(count*4)        \
	POPCNTL AX, AX                    \
	ADDQ    AX, count

// JOIN leaves the eight numbers from index AX in Y0. Y1 marks the bytes that are no
// digits. Taking one from a lane's marks sets every bit below the first: the
// token's own digits.
#define JOIN \
	VMOVDQU    (out)(AX*4), Y0   \
	VPCMPGTB   Y0, zeroChars, Y1 \
	VPADDD     allOnes, Y1, Y2   \
	VPANDN     Y2, Y1, Y2        \
	VPSUBB     zeroChars, Y0, Y0 \
	VPAND      Y2, Y0, Y0        \
	VPMADDUBSW pairs, Y0, Y0     \
	VPMADDWD   fours, Y0, Y0

// func decodeShortAVX2(dst unsafe.Pointer, room int, text []byte, wide bool) (n, size int)
TEXT ·decodeShortAVX2(SB), NOSPLIT, $8-64
	MOVQ dst+0(FP), out
	MOVQ room+8(FP), AX
	SUBQ $(const_blockTokens+8), AX
	MOVQ AX, lastCount
	MOVQ text_base+16(FP), block
	MOVQ text_len+24(FP), lastBlock
	LEAQ -const_blockBytes(block)(lastBlock*1), lastBlock
	LEAQ ·tailShuffles(SB), table
	MOVQ block, finished
	MOVL $1, lastEnds
	XORL count, count
	XORL digitCarry, digitCarry
	XORL pairCarry, pairCarry
	XORL fourCarry, fourCarry
	START_CLASSIFYING

nextBlock:
	CMPQ block, lastBlock
	JA   gathered
	CMPQ count, lastCount
	JGT  gathered
	CLASSIFY_HALVES(digits, DX)
	INCQ DX
	JNZ  gathered // some byte is neither a digit nor a space

	FOLLOWERS(digits, digitCarry, ends)
	MOVQ  ends, DX
	ANDQ  digits, DX // the ends of two digits in a row
	LEAQ  (pairCarry)(DX*4), AX
	MOVQ  DX, pairCarry
	SHRQ  $62, pairCarry
	ANDQ  DX, AX     // of four
	FOLLOWERS(AX, fourCarry, DX)
	TESTQ AX, DX
	JNZ   gathered   // of five

	// A token ends at a byte that follows a digit and is not one.
	ANDNQ   ends, digits, ends
	CMOVQNE block, finished
	CMOVQNE ends, lastEnds
	GATHER(0); GATHER(1); GATHER(2); GATHER(3); GATHER(4); GATHER(5); GATHER(6); GATHER(7)
	ADDQ    $const_blockBytes, block
	JMP     nextBlock

gathered:
	MOVQ count, n+48(FP)
	BSRQ lastEnds, AX
	ADDQ AX, finished
	SUBQ text_base+16(FP), finished
	MOVQ finished, size+56(FP)

	VPCMPEQB allOnes, allOnes, allOnes
	REPEAT(0x3030303030303030, zeroChars)
	REPEAT(PAIR_WEIGHTS, pairs)
	REPEAT(FOUR_WEIGHTS, fours)

	// Going backwards lets wide numbers overwrite only what has been read.
	LEAQ -1(count), AX
	ANDQ $-8, AX
	JLT  done
	CMPB wide+40(FP), $0
	JNE  widen

narrow:
	JOIN
	VMOVDQU Y0, (out)(AX*4)
	SUBQ    $8, AX
	JGE     narrow
	JMP     done

widen:
	JOIN
	VEXTRACTI128 $1, Y0, X1
	VPMOVZXDQ    X0, Y0
	VPMOVZXDQ    X1, Y1
	VMOVDQU      Y0, (out)(AX*8)
	VMOVDQU      Y1, 32(out)(AX*8)
	SUBQ         $8, AX
	JGE          widen

done:
	VZEROUPPER
	RET
