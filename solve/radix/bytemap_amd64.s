//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is a pigeonhole sort. AVX-512 lists the marks by byte compression (VPCOMPRESSB),
// which AVX2 has to do without.

#define out   DI
#define count CX // of keys listed
#define block SI // of the map
#define end   R8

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

#define byKey     R9 // the map, as if its first byte stood for key 0
#define next      DI // key
#define lastEight R8 // keys, which the loop may overlap
#define mark      DX

// MARK_TWO takes two keys in one load. On AMD's Zen 3, that saves a third of the time.
#define MARK_TWO(offset, from) \
	MOVQ offset(from), BX    \
	MOVL BX, AX              \
	SHRQ $32, BX             \
	MOVB mark, (byKey)(AX*1) \
	MOVB mark, (byKey)(BX*1)

#define MARK_EIGHT(from) MARK_TWO(0, from); MARK_TWO(8, from); MARK_TWO(16, from); MARK_TWO(24, from)

// func markVector(byteMap []byte, keys []uint32, low uint32)
TEXT ·markVector(SB), NOSPLIT, $0-52
	MOVQ byteMap_base+0(FP), byKey
	MOVL low+48(FP), AX
	SUBQ AX, byKey
	MOVQ keys_base+24(FP), next
	MOVQ keys_len+32(FP), AX
	LEAQ -32(next)(AX*4), lastEight
	MOVL $0x80, mark

nextEight:
	MARK_EIGHT(next)
	ADDQ $32, next
	CMPQ next, lastEight
	JB   nextEight
	MARK_EIGHT(lastEight)
	RET

// The AVX2 kernel first turns the map into masks, of 32 marks each, on the stack. Then it
// takes a group of eight masks at a time, one in each lane.
#define GROUP_PLACES 256

// The frame has 64 bytes for a group's places, maxByteMap/8 for the masks, and 32 for a
// group of zeros.
#define PLACES_BYTES 64

#define mask  SI
#define table R9

#define unlisted   Y0 // the marks of each mask that are yet to be listed
#define groupKey   Y8 // the key of the group's first place
#define allOnes    Y9
#define maskPlaces Y10 // in each byte, the first place of its lane's mask, less FLOAT_BIAS
#define groupSize  Y11
#define eights     Y12

#define FLOAT_BIAS 127

DATA firstPlaces<>+0(SB)/8, $0x2020202000000000
DATA firstPlaces<>+8(SB)/8, $0x6060606040404040
DATA firstPlaces<>+16(SB)/8, $0xa0a0a0a080808080
DATA firstPlaces<>+24(SB)/8, $0xe0e0e0e0c0c0c0c0
GLOBL firstPlaces<>(SB), RODATA|NOPTR, $32

#define BROADCAST(value, v) \
	MOVL         value, BX \
	VMOVD        BX, X1    \
	VPBROADCASTD X1, v

// TAKE_LOWEST removes each lane's lowest mark, and converts it to a float. The exponent,
// in bits 23 to 30, is then the mark's position plus FLOAT_BIAS.
#define TAKE_LOWEST(float) \
	VPADDD    allOnes, unlisted, Y1  \
	VPANDN    unlisted, Y1, float    \
	VPAND     Y1, unlisted, unlisted \
	VCVTDQ2PS float, float

// TAKE_FOUR leaves the places of each lane's next four marks in its four bytes.
#define TAKE_FOUR(places) \
	TAKE_LOWEST(places); VPSRLD $23, places, places            \
	TAKE_LOWEST(Y2); VPSRLD $15, Y2, Y2; VPOR Y2, places, places \
	TAKE_LOWEST(Y2); VPSRLD $7, Y2, Y2; VPOR Y2, places, places  \
	TAKE_LOWEST(Y2); VPSLLD $1, Y2, Y2; VPOR Y2, places, places  \
	VPADDB maskPlaces, places, places

// LIST stores the keys of eight places, and keeps as many as marks has bits.
#define LIST(places, firstKey, marks) \
	VPMOVZXBD places, Y1         \
	VPADDD    firstKey, Y1, Y1   \
	VMOVDQU   Y1, (out)(count*4) \
	POPCNTL   marks, AX          \
	ADDQ      AX, count

#define LIST_MASK(nth, offset) LIST((offset)(SP), groupKey, (4*nth)(mask))

// LIST_BYTE lists the marks in the nth byte from mask, by a table of bit positions.
#define LIST_BYTE(nth) \
	MOVBLZX nth(mask), AX             \
	LIST((table)(AX*8), groupKey, AX) \
	VPADDD  eights, groupKey, groupKey

// func listMarksAVX2(dst []uint32, byteMap []byte, low uint32) int
TEXT ·listMarksAVX2(SB), 0, $4192-64
	START_LISTING
	BROADCAST(AX, groupKey)
	LEAQ  PLACES_BYTES(SP), DX
	VPXOR Y2, Y2, Y2

nextBlock:
	VMOVDQU   0(block), Y0
	VMOVDQU   32(block), Y1
	VMOVDQU   Y2, 0(block)
	VMOVDQU   Y2, 32(block)
	VPMOVMSKB Y0, AX
	VPMOVMSKB Y1, BX
	MOVL      AX, 0(DX)
	MOVL      BX, 4(DX)
	ADDQ      $8, DX
	ADDQ      $const_mapBlock, block
	CMPQ      block, end
	JB        nextBlock
	VMOVDQU   Y2, (DX)

	MOVQ     DX, end
	LEAQ     PLACES_BYTES(SP), mask
	LEAQ     ·setBitsFirst(SB), table
	VPCMPEQD allOnes, allOnes, allOnes
	BROADCAST($GROUP_PLACES, groupSize)
	BROADCAST($8, eights)
	BROADCAST($(FLOAT_BIAS*0x01010101), Y2)
	VMOVDQU  firstPlaces<>(SB), maskPlaces
	VPSUBB   Y2, maskPlaces, maskPlaces

nextGroup:
	VMOVDQU (mask), unlisted
	TAKE_FOUR(Y3)
	TAKE_FOUR(Y4)
	VPTEST  unlisted, unlisted
	JNZ     crowded

	VPUNPCKLDQ Y4, Y3, Y1 // the places of masks 0, 1, 4 and 5
	VPUNPCKHDQ Y4, Y3, Y2 // of masks 2, 3, 6 and 7
	VMOVDQU    Y1, 0(SP)
	VMOVDQU    Y2, 32(SP)
	LIST_MASK(0, 0); LIST_MASK(1, 8); LIST_MASK(2, 32); LIST_MASK(3, 40)
	LIST_MASK(4, 16); LIST_MASK(5, 24); LIST_MASK(6, 48); LIST_MASK(7, 56)
	VPADDD     groupSize, groupKey, groupKey
	ADDQ       $32, mask

listed:
	CMPQ mask, end
	JB   nextGroup

	MOVQ count, ret+56(FP)
	VZEROUPPER
	RET

	// Some mask has more than eight marks.
crowded:
	LEAQ 32(mask), DX

nextMask:
	LIST_BYTE(0); LIST_BYTE(1); LIST_BYTE(2); LIST_BYTE(3)
	ADDQ $4, mask
	CMPQ mask, DX
	JB   nextMask
	JMP  listed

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
