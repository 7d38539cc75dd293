//go:build !purego

#include "textflag.h"

// This is a pigeonhole sort. The marks are listed by stream compaction: with a table
// of bit positions under AVX2, and with byte compression (VPCOMPRESSB) under AVX-512.

#define out   DI
#define count CX // of keys listed
#define block SI // of the map
#define end   R8
#define table R9

DATA countUp<>+0(SB)/8, $0x0706050403020100
DATA countUp<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA countUp<>+16(SB)/8, $0x1716151413121110
DATA countUp<>+24(SB)/8, $0x1f1e1d1c1b1a1918
DATA countUp<>+32(SB)/8, $0x2726252423222120
DATA countUp<>+40(SB)/8, $0x2f2e2d2c2b2a2928
DATA countUp<>+48(SB)/8, $0x3736353433323130
DATA countUp<>+56(SB)/8, $0x3f3e3d3c3b3a3938
GLOBL countUp<>(SB), RODATA|NOPTR, $64

// START_LISTING leaves low in AX.
#define START_LISTING \
	MOVQ dst_base+0(FP), out        \
	MOVQ byteMap_base+24(FP), block \
	MOVQ byteMap_len+32(FP), end    \
	ADDQ block, end                 \
	MOVL low+48(FP), AX             \
	XORL count, count

#define MARK(offset, from) \
	MOVL offset(from), AX \
	MOVB DX, (R9)(AX*1)

#define MARK_EIGHT(from) \
	MARK(0, from); MARK(4, from); MARK(8, from); MARK(12, from)    \
	MARK(16, from); MARK(20, from); MARK(24, from); MARK(28, from)

// func markVector(byteMap []byte, keys []uint32, low uint32)
TEXT ·markVector(SB), NOSPLIT, $0-52
	MOVQ byteMap_base+0(FP), R9
	MOVQ keys_base+24(FP), DI
	MOVQ keys_len+32(FP), R8
	LEAQ -32(DI)(R8*4), R8 // the last eight keys, which the loop may overlap
	MOVL low+48(FP), AX
	SUBQ AX, R9
	MOVL $0x80, DX

nextEight:
	MARK_EIGHT(DI)
	ADDQ $32, DI
	CMPQ DI, R8
	JB   nextEight
	MARK_EIGHT(R8)
	RET

// LIST_EIGHT lists the marks in the low byte of BX, by a table of bit positions,
// and drops the byte. Y1 is the key of its bit 0.
#define LIST_EIGHT \
	MOVBLZX   BX, AX             \
	SHRL      $8, BX             \
	VPMOVZXBD (table)(AX*8), Y0  \
	VPADDD    Y1, Y0, Y0         \
	VMOVDQU   Y0, (out)(count*4) \
	VPADDD    Y2, Y1, Y1         \
	POPCNTL   AX, AX             \
	ADDQ      AX, count

// func listMarksAVX2(dst []uint32, byteMap []byte, low uint32) int
TEXT ·listMarksAVX2(SB), NOSPLIT, $0-64
	START_LISTING
	LEAQ         ·setBitsFirst(SB), table
	VMOVD        AX, X1
	VPBROADCASTD X1, Y1
	MOVL         $8, AX
	VMOVD        AX, X2
	VPBROADCASTD X2, Y2
	VPXOR        Y3, Y3, Y3

nextHalfBlock:
	VMOVDQU   (block), Y0
	VMOVDQU   Y3, (block)
	VPMOVMSKB Y0, BX
	LIST_EIGHT; LIST_EIGHT; LIST_EIGHT; LIST_EIGHT
	ADDQ      $32, block
	CMPQ      block, end
	JB        nextHalfBlock

	MOVQ count, ret+56(FP)
	VZEROUPPER
	RET

// LIST_SIXTEEN lists the marks whose positions are in the low bytes of Z0.
#define LIST_SIXTEEN(offset) \
	VPMOVZXBD X0, Z4                   \
	VPADDD    Z1, Z4, Z4               \
	VMOVDQU32 Z4, offset(out)(count*4)

#define LIST_MORE(offset) VALIGND $4, Z0, Z0, Z0; LIST_SIXTEEN(offset)

// func listMarksAVX512(dst []uint32, byteMap []byte, low uint32) int
TEXT ·listMarksAVX512(SB), NOSPLIT, $0-64
	START_LISTING
	VPBROADCASTD AX, Z1
	MOVL         $64, AX
	VPBROADCASTD AX, Z2
	VMOVDQU64    countUp<>(SB), Z3
	VPXORD       Z5, Z5, Z5

nextBlock:
	VPCMPB      $4, (block), Z5, K1 // not equal
	VMOVDQU64   Z5, (block)
	KMOVQ       K1, AX
	POPCNTQ     AX, AX
	VMOVDQA64   Z3, Z0
	VPCOMPRESSB Z3, K1, Z0
	LIST_SIXTEEN(0)
	CMPL        AX, $16
	JA          crowded

listed:
	VPADDD Z2, Z1, Z1
	ADDQ   AX, count
	ADDQ   $64, block
	CMPQ   block, end
	JB     nextBlock

	MOVQ count, ret+56(FP)
	VZEROUPPER
	RET

crowded:
	LIST_MORE(64); LIST_MORE(128); LIST_MORE(192)
	JMP listed
