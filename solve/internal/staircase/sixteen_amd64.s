//go:build !purego

#include "textflag.h"

// This is Batcher's bitonic sorting network. A board sits in two vectors, filled up
// with zeros. The sort treats them as two rows and keeps the cells of rank 2i and
// 2i+1 in lane i, so that a pair's gap is one subtraction.

#define out       DI
#define room      R8
#define count     R9 // of boards solved
#define numbers   SI
#define lastStart R10 // of a board whose 16 cells can all be loaded
#define start     R11 // of the board in numbers
#define pieces    CX

#define lefts      Y0 // the left piece of each pair
#define rights     Y1
#define firstLanes Y10
#define laterLanes Y11
#define reversal   Y12
#define rotation   Y13
#define allOnes    Y14
#define zero       Y15

DATA lanes<>+0(SB)/8, $0x0706050403020100
DATA lanes<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA lanes<>+16(SB)/8, $0x0001020304050607
DATA lanes<>+24(SB)/8, $0x0605040302010007
GLOBL lanes<>(SB), RODATA|NOPTR, $32

// IN_LANES orders the two cells of each lane.
#define IN_LANES \
	VPMINUD lefts, rights, Y2     \
	VPMAXUD lefts, rights, rights \
	VMOVDQA Y2, lefts

// EXCHANGE orders each cell of lefts with the one that Y2 brings it, and each
// of rights with Y3's. The lanes in upper get the larger cells.
#define EXCHANGE(upper) \
	VPMAXUD  lefts, Y2, Y4                \
	VPMAXUD  rights, Y3, Y5               \
	VPMINUD  lefts, Y2, lefts             \
	VPMINUD  rights, Y3, rights           \
	VPBLENDD $(upper), Y4, lefts, lefts   \
	VPBLENDD $(upper), Y5, rights, rights

// The steps of a bitonic sort. MIRROR_n starts the merge of n cells.
#define MIRROR_4  VPSHUFD $0xb1, rights, Y2; VPSHUFD $0xb1, lefts, Y3; EXCHANGE(0xaa)
#define MIRROR_8  VPSHUFD $0x1b, rights, Y2; VPSHUFD $0x1b, lefts, Y3; EXCHANGE(0xcc)
#define MIRROR_16 VPERMD rights, reversal, Y2; VPERMD lefts, reversal, Y3; EXCHANGE(0xf0)
#define APART_2   VPSHUFD $0xb1, lefts, Y2; VPSHUFD $0xb1, rights, Y3; EXCHANGE(0xaa)
#define APART_4   VPSHUFD $0x4e, lefts, Y2; VPSHUFD $0x4e, rights, Y3; EXCHANGE(0xcc)

// func singleSums(sums, boards []uint32) (solved, used int)
TEXT ·singleSums(SB), NOSPLIT, $0-64
	MOVQ sums_base+0(FP), out
	MOVQ sums_len+8(FP), room
	MOVQ boards_base+24(FP), numbers
	MOVQ boards_len+32(FP), lastStart
	SUBQ $17, lastStart
	XORL count, count
	XORL start, start

	VPMOVZXBD lanes<>+0(SB), firstLanes
	VPMOVZXBD lanes<>+8(SB), laterLanes
	VPMOVZXBD lanes<>+16(SB), reversal
	VPMOVZXBD lanes<>+24(SB), rotation
	VPCMPEQD  allOnes, allOnes, allOnes
	VPXOR     zero, zero, zero

nextBoard:
	CMPQ count, room
	JGE  done
	CMPQ start, lastStart
	JGT  done
	MOVL (numbers)(start*4), pieces
	CMPL pieces, $16
	JA   done

	VPBROADCASTD (numbers)(start*4), Y2
	VPCMPGTD     firstLanes, Y2, lefts
	VPCMPGTD     laterLanes, Y2, rights
	VPAND        4(numbers)(start*4), lefts, lefts
	VPAND        36(numbers)(start*4), rights, rights

	IN_LANES
	MIRROR_4; IN_LANES
	MIRROR_8; APART_2; IN_LANES
	MIRROR_16; APART_4; APART_2; IN_LANES

	// Count the cells that equal the one before: only the zeros may.
	VPERMD    rights, rotation, Y2
	VPBLENDD  $1, zero, Y2, Y2
	VPCMPEQD  lefts, Y2, Y2
	VPCMPEQD  lefts, rights, Y3
	VPACKSSDW Y3, Y2, Y2
	VPMOVMSKB Y2, AX
	POPCNTL   AX, AX
	LEAL      (AX)(pieces*2), AX
	CMPL      AX, $32
	JNE       done

	// XOR the gaps, leaving out the pairs of zeros.
	VPSUBD       lefts, rights, Y2
	VPADDD       allOnes, Y2, Y2
	VPANDN       Y2, Y3, Y2
	VEXTRACTI128 $1, Y2, X3
	VPXOR        X3, X2, X2
	VPSHUFD      $0x4e, X2, X3
	VPXOR        X3, X2, X2
	VPSHUFD      $0xb1, X2, X3
	VPXOR        X3, X2, X2
	VMOVD        X2, (out)(count*4)

	INCQ count
	LEAQ 1(start)(pieces*1), start
	JMP  nextBoard

done:
	MOVQ count, solved+48(FP)
	MOVQ start, used+56(FP)
	VZEROUPPER
	RET
