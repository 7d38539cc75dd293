//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "kernel_amd64.h"

// The decoder rewrites each block so that a digit is its value and a space is
// 0x80, its mark. It gives each of 16 tokens a lane, and gathers the token's last
// four bytes into it, out of this block and the one before.

#define out       DI
#define free      R8 // places left in dst
#define block     SI
#define lastBlock R10
#define finished  R11 // just past the last token of the finished blocks
#define digits    CX
#define before    R9 // the digits of the previous block
#define ends      BX
#define tokens    R12 // in the block

#define current     Z4
#define previous    Z5
#define endOffsets  Z6 // a byte for each token, counted from the previous block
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

// DIGITS_BACK marks the bytes that have a digit that many places before them.
#define DIGITS_BACK(places, mask) \
	MOVQ digits, mask          \
	SHLQ $places, before, mask

// SIXTEEN leaves the numbers of the first 16 endOffsets in Z0. Taking one from a
// lane's marks sets every bit below the first mark: the token's own digits.
#define SIXTEEN \
	VPERMB     endOffsets, laneOfByte, Z0 \
	VPSUBB     backwards, Z0, Z0          \
	VPERMI2B   current, previous, Z0      \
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
	MOVQ dst+0(FP), out
	MOVQ room+8(FP), free
	MOVQ text_base+16(FP), block
	MOVQ text_len+24(FP), lastBlock
	LEAQ -const_blockBytes(block)(lastBlock*1), lastBlock
	MOVQ block, finished
	XORL before, before

	VBROADCASTI32X4 spaceByNibble<>(SB), spaceTable
	REPEAT512(0x4040404040404040, byteOffsets)
	VPORQ           countUp<>(SB), byteOffsets, byteOffsets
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
	VMOVDQA64       marks, previous

nextBlock:
	CMPQ      block, lastBlock
	JA        done
	CMPQ      free, $const_blockTokens
	JLT       done
	VMOVDQU64 (block), Z0
	CLASSIFY(digits)
	VPBLENDMB Z1, marks, K1, current
	KORTESTQ  K1, K2
	JCC       done                     // some byte is neither a digit nor a space

	// A token ends at a byte that follows a digit and is not one.
	DIGITS_BACK(1, ends)
	ANDNQ ends, digits, ends
	JZ    blockDone
	DIGITS_BACK(2, DX); ANDQ ends, DX
	DIGITS_BACK(3, AX); ANDQ AX, DX
	DIGITS_BACK(4, AX); ANDQ AX, DX
	DIGITS_BACK(5, AX); ANDQ AX, DX
	JNZ   done               // some token has five digits

	POPCNTQ     ends, tokens
	KMOVQ       ends, K1
	VMOVDQA64   byteOffsets, endOffsets
	VPCOMPRESSB byteOffsets, K1, endOffsets
	SIXTEEN
	CMPB        wide+40(FP), $0
	JNE         widen
	VMOVDQU32   Z0, (out)
	CMPQ        tokens, $16
	JLE         narrowStored
	NEXT_SIXTEEN
	VMOVDQU32   Z0, 64(out)

narrowStored:
	LEAQ (out)(tokens*4), out

stored:
	SUBQ tokens, free
	BSRQ ends, finished
	ADDQ block, finished

blockDone:
	VMOVDQA64 current, previous
	MOVQ      digits, before
	ADDQ      $const_blockBytes, block
	JMP       nextBlock

widen:
	STORE_WIDENED(0)
	CMPQ tokens, $16
	JLE  wideStored
	NEXT_SIXTEEN
	STORE_WIDENED(128)

wideStored:
	LEAQ (out)(tokens*8), out
	JMP  stored

done:
	MOVQ room+8(FP), AX
	SUBQ free, AX
	MOVQ AX, n+48(FP)
	SUBQ text_base+16(FP), finished
	MOVQ finished, size+56(FP)
	VZEROUPPER
	RET
