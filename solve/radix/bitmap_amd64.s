//go:build !purego

#include "textflag.h"

#define out      DI
#define count    CX // of keys listed
#define lastRoom R8 // the highest count that leaves room for a word's 64 keys
#define marks    SI
#define word     BX // its index
#define table    R9

DATA countUp<>+0(SB)/8, $0x0706050403020100
DATA countUp<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA countUp<>+16(SB)/8, $0x1716151413121110
DATA countUp<>+24(SB)/8, $0x1f1e1d1c1b1a1918
DATA countUp<>+32(SB)/8, $0x2726252423222120
DATA countUp<>+40(SB)/8, $0x2f2e2d2c2b2a2928
DATA countUp<>+48(SB)/8, $0x3736353433323130
DATA countUp<>+56(SB)/8, $0x3f3e3d3c3b3a3938
GLOBL countUp<>(SB), RODATA|NOPTR, $64

#define MARK(offset, from) \
	MOVL offset(from), AX \
	MOVB DX, (R9)(AX*1)

#define MARK_EIGHT(from) \
	MARK(0, from); MARK(4, from); MARK(8, from); MARK(12, from)    \
	MARK(16, from); MARK(20, from); MARK(24, from); MARK(28, from)

// func markAVX2(seen []uint64, keys []uint32, low uint32) int
TEXT ·markAVX2(SB), NOSPLIT, $0-64
	MOVQ seen_base+0(FP), marks
	MOVQ keys_base+24(FP), DI
	MOVQ keys_len+32(FP), R8
	LEAQ -32(DI)(R8*4), R8      // the last eight keys, which the loop may overlap
	MOVL low+48(FP), AX
	MOVQ marks, R9
	SUBQ AX, R9
	MOVL $0x80, DX

nextEight:
	MARK_EIGHT(DI)
	ADDQ $32, DI
	CMPQ DI, R8
	JB   nextEight
	MARK_EIGHT(R8)

	MOVQ seen_len+8(FP), R8
	XORL count, count
	XORL word, word

pack:
	VMOVDQU   0(marks)(word*8), Y0
	VMOVDQU   32(marks)(word*8), Y1
	VPMOVMSKB Y0, AX
	VPMOVMSKB Y1, DX
	SHLQ      $32, DX
	ORQ       DX, AX
	MOVQ      AX, (marks)(word*1)
	POPCNTQ   AX, AX
	ADDQ      AX, count
	ADDQ      $8, word
	CMPQ      word, R8
	JB        pack

	MOVQ count, ret+56(FP)
	VZEROUPPER
	RET

// LIST_BYTE lists the marks in byte i of the word. Y1 is the key of its bit 0.
#define LIST_BYTE(i) \
	MOVBLZX   i(marks)(word*8), AX \
	VPMOVZXBD (table)(AX*8), Y0    \
	VPADDD    Y1, Y0, Y0           \
	VMOVDQU   Y0, (out)(count*4)   \
	VPADDD    Y2, Y1, Y1           \
	POPCNTL   AX, AX               \
	ADDQ      AX, count

// func listMarksAVX2(keys []uint32, seen []uint64, low uint32) (n, words int)
TEXT ·listMarksAVX2(SB), NOSPLIT, $0-72
	MOVQ         keys_base+0(FP), out
	MOVQ         keys_len+8(FP), lastRoom
	SUBQ         $64, lastRoom
	MOVQ         seen_base+24(FP), marks
	LEAQ         ·setBitsFirst(SB), table
	MOVL         low+48(FP), AX
	VMOVD        AX, X1
	VPBROADCASTD X1, Y1
	MOVL         $8, AX
	VMOVD        AX, X2
	VPBROADCASTD X2, Y2
	XORL         count, count
	XORL         word, word

nextWord:
	LIST_BYTE(0); LIST_BYTE(1); LIST_BYTE(2); LIST_BYTE(3)
	LIST_BYTE(4); LIST_BYTE(5); LIST_BYTE(6); LIST_BYTE(7)
	INCQ word
	CMPQ count, lastRoom
	JLE  nextWord

	MOVQ count, n+56(FP)
	MOVQ word, words+64(FP)
	VZEROUPPER
	RET

// LIST_SIXTEEN lists the marks whose bit numbers are in the low bytes of Z0.
#define LIST_SIXTEEN(offset) \
	VPMOVZXBD X0, Z4                   \
	VPADDD    Z1, Z4, Z4               \
	VMOVDQU32 Z4, offset(out)(count*4)

#define LIST_MORE(offset) VALIGND $4, Z0, Z0, Z0; LIST_SIXTEEN(offset)

// func listMarksAVX512(keys []uint32, seen []uint64, low uint32) (n, words int)
TEXT ·listMarksAVX512(SB), NOSPLIT, $0-72
	MOVQ         keys_base+0(FP), out
	MOVQ         keys_len+8(FP), lastRoom
	SUBQ         $64, lastRoom
	MOVQ         seen_base+24(FP), marks
	MOVL         low+48(FP), AX
	VPBROADCASTD AX, Z1
	MOVL         $64, AX
	VPBROADCASTD AX, Z2
	VMOVDQU64    countUp<>(SB), Z3
	XORL         count, count
	XORL         word, word

nextWord:
	KMOVQ       (marks)(word*8), K1
	POPCNTQ     (marks)(word*8), AX
	VMOVDQA64   Z3, Z0
	VPCOMPRESSB Z3, K1, Z0
	LIST_SIXTEEN(0)
	CMPL        AX, $16
	JA          crowded

listed:
	VPADDD Z2, Z1, Z1
	ADDQ   AX, count
	INCQ   word
	CMPQ   count, lastRoom
	JLE    nextWord

	MOVQ count, n+56(FP)
	MOVQ word, words+64(FP)
	VZEROUPPER
	RET

crowded:
	LIST_MORE(64); LIST_MORE(128); LIST_MORE(192)
	JMP listed
