//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernels_amd64.h"

// The decoder rewrites each block so that a digit is its value and a space is
// 0x80, its mark. It gives each of 16 tokens a lane. Byte compression (VPCOMPRESSB)
// lists their ends, and a byte permutation gathers each token's last four bytes into
// its lane. Blocks overlap by four bytes, so each token is whole in one.

#define OVERLAP 4

#define out       DI
#define lastOut   R8  // that leaves room for a block's tokens
#define block     SI
#define lastBlock R10
#define finished  R11 // the last block in which a token ended
#define lastEnds  R13 // its ends
#define digits    CX
#define fresh     R9  // the bytes that the block before did not have
#define ends      BX
#define tokens    R12 // in the block

#define current     Z4
#define endOffsets  Z6 // a byte for each token
#define byteOffsets Z16
#define laneOfByte  Z17
#define backwards   Z18
#define spaceTable  Z19
#define zeroChars   Z20
#define tens        Z21
#define marks       Z22
#define allOnes     Z23
#define pairs       Z24
#define fours       Z25

// SIXTEEN leaves the numbers of the first 16 endOffsets in Z0. Taking one from a
// lane's marks sets every bit below the first mark: the token's own digits.
#define SIXTEEN \
	VPERMB     endOffsets, laneOfByte, Z0 \
	VPSUBB     backwards, Z0, Z0          \
	VPERMB     current, Z0, Z0            \
	VPANDD     marks, Z0, Z1              \
	VPADDD     allOnes, Z1, Z2            \
	VPTERNLOGD $0x40, Z1, Z2, Z0          \ // Z0 AND Z2 AND NOT Z1
	VPMADDUBSW pairs, Z0, Z0              \
	VPMADDWD   fours, Z0, Z0

#define NEXT_SIXTEEN VALIGND $4, endOffsets, endOffsets, endOffsets; SIXTEEN

#define STORE_WIDENED(offset) \
	VEXTRACTI64X4 $1, Z0, Y1           \
	VPMOVZXDQ     Y0, Z0               \
	VPMOVZXDQ     Y1, Z1               \
	VMOVDQU64     Z0, offset(out)      \
	VMOVDQU64     Z1, (offset+64)(out)

// func decodeShortAVX512(dst unsafe.Pointer, room int, text []byte, wide bool) (n, size int)
TEXT ·decodeShortAVX512(SB), NOSPLIT, $0-64
	MOVQ    dst+0(FP), out
	MOVQ    room+8(FP), lastOut
	SUBQ    $const_blockTokens, lastOut
	MOVBLZX wide+40(FP), R14
	LEAL    2(R14), R15 // log2 of a number's size
	SHLXQ   R15, lastOut, lastOut
	ADDQ    out, lastOut
	MOVQ    text_base+16(FP), block
	MOVQ    text_len+24(FP), lastBlock
	LEAQ    -const_blockBytes(block)(lastBlock*1), lastBlock
	MOVQ    block, finished
	MOVL    $1, lastEnds
	MOVQ    $-1, fresh

	VBROADCASTI32X4 spaceByNibble<>(SB), spaceTable
	VMOVDQU64       countUp<>(SB), byteOffsets
	REPEAT512(0x0f0f0f0f0f0f0f0f, laneOfByte)
	VPSRLQ          $2, byteOffsets, Z0
	VPANDQ          Z0, laneOfByte, laneOfByte
	REPEAT512(0x0403020104030201, backwards)
	REPEAT512(0x3030303030303030, zeroChars)
	REPEAT512(0x0a0a0a0a0a0a0a0a, tens)
	REPEAT512(0x8080808080808080, marks)
	REPEAT512(-1, allOnes)
	REPEAT512(PAIR_WEIGHTS, pairs)
	REPEAT512(FOUR_WEIGHTS, fours)

nextBlock:
	CMPQ      block, lastBlock
	JA        done
	CMPQ      out, lastOut
	JGT       done
	VMOVDQU64 (block), Z0
	CLASSIFY(digits)
	VPBLENDMB Z1, marks, K1, current
	KORTESTQ  K1, K2
	JCC       done // some byte is neither a digit nor a space

	LEAQ  (digits)(digits*1), ends // the bytes after a digit
	MOVQ  ends, DX
	ANDQ  digits, DX               // the ends of two digits in a row
	LEAQ  (DX*4), AX
	ANDQ  AX, DX                   // of four
	LEAQ  (DX)(DX*1), AX
	TESTQ AX, DX
	JNZ   done                     // of five

	// A token ends at a byte that follows a digit and is not one.
	ANDNQ       ends, digits, ends
	ANDQ        fresh, ends
	CMOVQNE     block, finished
	CMOVQNE     ends, lastEnds
	MOVQ        $(-1<<OVERLAP), fresh
	ADDQ        $(const_blockBytes-OVERLAP), block
	POPCNTQ     ends, tokens
	KMOVQ       ends, K1
	VMOVDQA64   byteOffsets, endOffsets
	VPCOMPRESSB byteOffsets, K1, endOffsets
	SIXTEEN
	TESTL       R14, R14
	JNZ         widen
	VMOVDQU32   Z0, (out)
	CMPQ        tokens, $16
	JGT         crowded
	LEAQ        (out)(tokens*4), out
	JMP         nextBlock

crowded:
	NEXT_SIXTEEN
	VMOVDQU32 Z0, 64(out)
	LEAQ      (out)(tokens*4), out
	JMP       nextBlock

widen:
	STORE_WIDENED(0)
	CMPQ tokens, $16
	JLE  wideStored
	NEXT_SIXTEEN
	STORE_WIDENED(128)

wideStored:
	LEAQ (out)(tokens*8), out
	JMP  nextBlock

done:
	SUBQ  dst+0(FP), out
	SHRXQ R15, out, out
	MOVQ  out, n+48(FP)
	BSRQ  lastEnds, AX
	ADDQ  AX, finished
	SUBQ  text_base+16(FP), finished
	MOVQ  finished, size+56(FP)
	VZEROUPPER
	RET
