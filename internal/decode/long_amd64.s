//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernels_amd64.h"
#include "classify_amd64.h"

// The decoder takes one pass. For eight of a block's tokens at a time, it loads the bytes
// before each one's end, and transposes them into three vectors. Each of those has a group
// of four bytes for each token, units first:
//
//	text      6 5 3 5 _ 8 9 7 9 3 2 3
//	groups    3 2 3 9   7 9 8 _   5 3 5 6
//	kept      3 2 3 9   7 9 8 0   0 0 0 0
//
// Multiply-adds join each group's digits, and then the groups.

#define out        DI
#define count      R8
#define lastCount  R9 // that leaves room for a block's tokens, and a vector more
#define block      SI
#define lastBlock  R10
#define finished   R12 // the last block whose tokens have been stored
#define lastEnds   R13 // its ends
#define stored     R11 // the count after that block
#define digitCarry R14
#define digits     CX
#define ends       BX
#define unloaded   DX // the ends that are still to do

#define open      Y5 // all ones for the tokens that reach into the next group
#define zeroChars Y6
#define pairs     Y7
#define fours     Y8
#define eights    Y9
#define reversal  Y10
#define tenToThe8 Y11
#define topLimit  Y15 // the most that the third group may be

DATA reverseGroups<>+0(SB)/8, $0x0405060700010203
DATA reverseGroups<>+8(SB)/8, $0x0c0d0e0f08090a0b
GLOBL reverseGroups<>(SB), RODATA|NOPTR, $16

DATA allOnes<>+0(SB)/8, $-1
DATA allOnes<>+8(SB)/8, $-1
DATA allOnes<>+16(SB)/8, $-1
DATA allOnes<>+24(SB)/8, $-1
GLOBL allOnes<>(SB), RODATA|NOPTR, $32
GLOBL noMarks<>(SB), NOPTR, $32

// NEXT_END takes the lowest end. If none is left, it gives the block's end. What stands
// there is a number too, or the start of one, and so converts with no fault of its own.
#define NEXT_END \
	TZCNTQ unloaded, AX \
	BLSRQ  unloaded, unloaded

#define LOAD_LOW(narrow) NEXT_END; VMOVDQU -16(block)(AX*1), narrow
#define LOAD_HIGH(wide)  NEXT_END; VINSERTI128 $1, -16(block)(AX*1), wide, wide

// JOIN_PAIRS joins a group's digits by pairs, and leaves in marks the bytes that are no digits.
// Adding open takes one from the marks of an open token, which sets every byte below the
// first: the token's own digits. Any other byte that is set is a space, and has become 0.
#define JOIN_PAIRS(group, marks, open) \
	VPSHUFB    reversal, group, group  \
	VPCMPGTB   group, zeroChars, marks \
	VPADDD     open, marks, Y3         \
	VPSUBUSB   zeroChars, group, group \
	VPAND      Y3, group, group        \
	VPMADDUBSW pairs, group, group

// func decodeLongAVX2(dst []uint32, text []byte) (n, size int)
TEXT ·decodeLongAVX2(SB), NOSPLIT, $0-64
	MOVQ dst_base+0(FP), out
	MOVQ dst_len+8(FP), lastCount
	SUBQ $(const_blockTokens+8), lastCount
	MOVQ text_base+24(FP), block
	MOVQ text_len+32(FP), lastBlock
	LEAQ -const_blockBytes(block)(lastBlock*1), lastBlock
	MOVQ block, finished
	MOVL $1, lastEnds
	XORL count, count
	XORL stored, stored
	XORL digitCarry, digitCarry
	START_CLASSIFYING
	VBROADCASTI128 reverseGroups<>(SB), reversal
	REPEAT(0x3030303030303030, zeroChars)
	REPEAT(PAIR_WEIGHTS, pairs)
	REPEAT(FOUR_WEIGHTS, fours)
	REPEAT(EIGHT_WEIGHTS<<32|EIGHT_WEIGHTS, eights)
	REPEAT(100000000<<32|100000000, tenToThe8)
	REPEAT(42<<32|42, topLimit)

	// JOIN_PAIRS would not turn a byte beyond ASCII into 0, and one may lie before the text.
	VMOVDQU   -16(block), X0
	VPMOVMSKB X0, AX
	TESTL     AX, AX
	JNZ       done
	JMP       anotherBlock

	PCALIGN $32

nextBlock:
	CLASSIFY_HALVES(digits, DX)
	INCQ DX
	JNZ  done // some byte is neither a digit nor a space

	// A token ends at a byte that follows a digit and is not one.
	FOLLOWERS(digits, digitCarry, ends)
	ANDNQ ends, digits, ends
	JZ    skip
	MOVQ  ends, unloaded

nextEight:
	LOAD_LOW(X0); LOAD_LOW(X1); LOAD_LOW(X2); LOAD_LOW(X3)
	LOAD_HIGH(Y0); LOAD_HIGH(Y1); LOAD_HIGH(Y2); LOAD_HIGH(Y3)
	VPUNPCKHDQ  Y1, Y0, Y4
	VPUNPCKLDQ  Y1, Y0, Y0
	VPUNPCKHDQ  Y3, Y2, Y1
	VPUNPCKLDQ  Y3, Y2, Y2
	VPUNPCKHQDQ Y2, Y0, Y2 // the third group
	VPUNPCKHQDQ Y1, Y4, Y0 // the first
	VPUNPCKLQDQ Y1, Y4, Y1 // the second

	JOIN_PAIRS(Y0, Y4, allOnes<>(SB))
	VPCMPEQD noMarks<>(SB), Y4, open
	JOIN_PAIRS(Y1, Y4, open)
	VPCMPEQD noMarks<>(SB), Y4, Y4
	VPAND    Y4, open, open
	JOIN_PAIRS(Y2, Y4, open)
	VPANDN   Y3, Y4, open // in the top bit

	VPMADDWD fours, Y0, Y0
	VPMADDWD fours, Y1, Y1
	VPSLLD   $16, Y1, Y1
	VPOR     Y1, Y0, Y0
	VPMADDWD eights, Y0, Y1 // the last eight digits
	VPMULLD  tenToThe8, Y2, Y3
	VPADDD   Y3, Y1, Y0

	VPANDN    Y3, Y0, Y3       // the top bit is set where the sum has wrapped around
	VPCMPGTD  topLimit, Y2, Y2 // or the product
	VPOR      Y2, Y3, Y3
	VPOR      open, Y3, Y3     // or a token has more groups
	VMOVMSKPS Y3, AX
	TESTL     AX, AX
	JNZ       done

	VMOVDQU Y0, (out)(count*4)
	ADDQ    $8, count
	TESTQ   unloaded, unloaded
	JNZ     nextEight

	POPCNTQ ends, AX
	ADDQ    AX, stored
	MOVQ    stored, count
	MOVQ    block, finished
	MOVQ    ends, lastEnds

skip:
	ADDQ $const_blockBytes, block

anotherBlock:
	CMPQ count, lastCount
	JGT  done
	CMPQ block, lastBlock
	JBE  nextBlock

done:
	MOVQ stored, n+48(FP)
	BSRQ lastEnds, AX
	ADDQ AX, finished
	SUBQ text_base+24(FP), finished
	MOVQ finished, size+56(FP)
	VZEROUPPER
	RET
