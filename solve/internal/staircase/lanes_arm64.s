//go:build !purego

#include "textflag.h"
#include "network.h"

// This is a sorting network across vectors. Each of four boards gets a lane: one
// vector holds all their counts, the next their first cells, and so on, filled up
// with zeros. Then the steps are those of sumOfTwelve, with the wall as its
// twelfth cell.

#define MOST_PIECES 11

#define out       R2
#define lastOut   R3
#define first     R4 // of the four boards
#define next      R5 // the board after them
#define lastStart R6
#define masks     R7 // the one for a board of no pieces

// V0 to V11 hold the four boards as they are loaded, and then are scratch.
#define counts  V12
#define cellB   V13 // the cells
#define cellC   V14
#define cellD   V15
#define cellE   V16
#define cellF   V17
#define cellG   V18
#define cellH   V19
#define cellI   V20
#define cellJ   V21
#define cellK   V22
#define cellL   V23
#define total   V24
#define allOnes V29
#define wall    V30
#define full    V31 // MOST_PIECES

// Twelve numbers of ones, and then zeros. Each twelve in a row mask a board.
DATA keep<>+0(SB)/8, $-1
DATA keep<>+8(SB)/8, $-1
DATA keep<>+16(SB)/8, $-1
DATA keep<>+24(SB)/8, $-1
DATA keep<>+32(SB)/8, $-1
DATA keep<>+40(SB)/8, $-1
GLOBL keep<>(SB), RODATA|NOPTR, $96

// LOAD_BOARD loads the next board's count and cells, with zeros after them, and
// steps over it.
#define LOAD_BOARD(x, y, z) \
	MOVWU (next), R0                      \
	CMP   $MOST_PIECES, R0                \
	BHI   done                            \
	SUB   R0<<2, masks, R1                \
	VLD1  (next), [x.S4, y.S4, z.S4]      \
	VLD1  (R1), [V25.S4, V26.S4, V27.S4]  \
	VAND  V25.B16, x.B16, x.B16           \
	VAND  V26.B16, y.B16, y.B16           \
	VAND  V27.B16, z.B16, z.B16           \
	ADD   $4, next                        \
	ADD   R0<<2, next

// TRANSPOSE turns the rows a to d into the columns w to z.
#define TRANSPOSE(a, b, c, d, w, x, y, z) \
	VZIP1 c.S4, a.S4, V25.S4   \
	VZIP2 c.S4, a.S4, V26.S4   \
	VZIP1 d.S4, b.S4, V27.S4   \
	VZIP2 d.S4, b.S4, V28.S4   \
	VZIP1 V27.S4, V25.S4, w.S4 \
	VZIP2 V27.S4, V25.S4, x.S4 \
	VZIP1 V28.S4, V26.S4, y.S4 \
	VZIP2 V28.S4, V26.S4, z.S4

#define ORDER(x, y) \
	VUMIN x.S4, y.S4, V0.S4 \
	VUMAX x.S4, y.S4, y.S4  \
	VMOV  V0.B16, x.B16

// SAME leaves -1 in V0 where two cells are equal, and adds one to counts there.
#define SAME(x, y) \
	VCMEQ x.S4, y.S4, V0.S4           \
	VSUB  V0.S4, counts.S4, counts.S4

// PAIR XORs the gap between two cells into total. If both are zeros, it is zero.
#define PAIR(x, y) \
	SAME(x, y)                        \
	VSUB x.S4, y.S4, V1.S4            \
	VEOR allOnes.B16, V0.B16, V0.B16  \
	VADD V0.S4, V1.S4, V1.S4          \
	VEOR V1.B16, total.B16, total.B16

// func laneSumsVector(sums, boards []uint32) (solved, used int)
TEXT ·laneSumsVector(SB), NOSPLIT, $0-64
	MOVD  sums_base+0(FP), out
	MOVD  sums_len+8(FP), R0
	SUB   $4, R0
	ADD   R0<<2, out, lastOut
	MOVD  boards_base+24(FP), next
	MOVD  boards_len+32(FP), R0
	SUB   $(4*(1+MOST_PIECES)), R0
	ADD   R0<<2, next, lastStart
	MOVD  $keep<>+(4*MOST_PIECES)(SB), masks
	MOVD  $MOST_PIECES, R0
	VDUP  R0, full.S4
	VMOVI $0, wall.B16
	VMOVI $0xff, allOnes.B16

nextFour:
	MOVD next, first
	CMP  lastOut, out
	BGT  done
	CMP  lastStart, next
	BGT  done
	LOAD_BOARD(V0, V1, V2); LOAD_BOARD(V3, V4, V5); LOAD_BOARD(V6, V7, V8); LOAD_BOARD(V9, V10, V11)
	TRANSPOSE(V0, V3, V6, V9, counts, cellB, cellC, cellD)
	TRANSPOSE(V1, V4, V7, V10, cellE, cellF, cellG, cellH)
	TRANSPOSE(V2, V5, V8, V11, cellI, cellJ, cellK, cellL)
	SORT_CELLS

	// Only the zeros that fill a board up may equal the cell before.
	VMOVI $0, total.B16
	SAME(cellB, cellC); SAME(cellD, cellE); SAME(cellF, cellG); SAME(cellH, cellI); SAME(cellJ, cellK)
	PAIR(wall, cellB); PAIR(cellC, cellD); PAIR(cellE, cellF); PAIR(cellG, cellH); PAIR(cellI, cellJ); PAIR(cellK, cellL)
	VSUB  full.S4, counts.S4, V0.S4
	VADDV V0.S4, V0
	FMOVS F0, R0
	CBNZ  R0, done

	VST1.P [total.S4], 16(out)
	B      nextFour

done:
	MOVD sums_base+0(FP), R0
	SUB  R0, out
	LSR  $2, out
	MOVD out, solved+48(FP)
	MOVD boards_base+24(FP), R0
	SUB  R0, first
	LSR  $2, first
	MOVD first, used+56(FP)
	RET
