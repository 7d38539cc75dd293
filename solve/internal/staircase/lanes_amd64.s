//go:build !purego

#include "textflag.h"
#include "network.h"

// This is a sorting network across vectors. Each of eight boards gets a lane: one
// vector holds all their counts, the next their first cells, and so on, filled up
// with zeros. Then the steps are those of sumOfTwelve, with the wall as its
// twelfth cell.

#define MOST_PIECES 11

#define out       DI
#define lastOut   BX
#define next      SI // the board after the eight, which start at R8 to R15
#define lastStart DX

#define counts Y0
#define cellB  Y1 // the cells
#define cellC  Y2
#define cellD  Y3
#define cellE  Y4
#define cellF  Y5
#define cellG  Y6
#define cellH  Y7
#define cellI  Y8
#define cellJ  Y9
#define cellK  Y10
#define cellL  Y11
#define total  Y12
#define left   Y13 // the cells still to keep; later, a tally of them
#define ones   Y15 // every bit set, so -1

// FIND steps over a board, whose start it leaves in start.
#define FIND(start) \
	MOVQ next, start         \
	MOVL (next), AX          \
	CMPL AX, $MOST_PIECES    \
	JA   done                \
	LEAQ 4(next)(AX*4), next

#define LOAD_TWO(offset, first, second, v) \
	VBROADCASTI128 offset(first), v         \
	VINSERTI128    $1, offset(second), v, v

// COLUMNS loads the four numbers at offset in each board, and transposes them.
#define COLUMNS(offset, w, x, y, z) \
	LOAD_TWO(offset, R8, R12, w)  \
	LOAD_TWO(offset, R9, R13, x)  \
	LOAD_TWO(offset, R10, R14, y) \
	LOAD_TWO(offset, R11, R15, z) \
	VPUNPCKLDQ  x, w, Y12         \
	VPUNPCKHDQ  x, w, Y13         \
	VPUNPCKLDQ  z, y, x           \
	VPUNPCKHDQ  z, y, z           \
	VPUNPCKLQDQ x, Y12, w         \
	VPUNPCKHQDQ x, Y12, x         \
	VPUNPCKLQDQ z, Y13, y         \
	VPUNPCKHQDQ z, Y13, z

// KEEP clears v in the boards that have run out of cells. left counts up to zero.
#define KEEP(v) \
	VPSRAD $31, left, Y14   \
	VPAND  Y14, v, v        \
	VPSUBD ones, left, left

#define ORDER(x, y) \
	VPMINUD x, y, Y14 \
	VPMAXUD x, y, y   \
	VMOVDQA Y14, x

// SAME leaves -1 in Y14 where two cells are equal, and adds that to the tally.
#define SAME(x, y) \
	VPCMPEQD x, y, Y14       \
	VPADDD   Y14, left, left

// PAIR XORs the gap between two cells into total, unless both are zeros.
#define PAIR(x, y) \
	SAME(x, y)             \
	VPXOR  ones, x, x      \
	VPADDD y, x, x         \
	VPANDN x, Y14, x       \
	VPXOR  x, total, total

// func laneSumsVector(sums, boards []uint32) (solved, used int)
TEXT ·laneSumsVector(SB), NOSPLIT, $0-64
	MOVQ     sums_base+0(FP), out
	MOVQ     sums_len+8(FP), lastOut
	LEAQ     -32(out)(lastOut*4), lastOut
	MOVQ     boards_base+24(FP), CX
	MOVQ     boards_len+32(FP), lastStart
	LEAQ     (-8*4*(1+MOST_PIECES))(CX)(lastStart*4), lastStart
	MOVQ     CX, next
	VPCMPEQD ones, ones, ones

nextEight:
	MOVQ next, R8
	CMPQ out, lastOut
	JGT  done
	CMPQ next, lastStart
	JGT  done
	FIND(R8); FIND(R9); FIND(R10); FIND(R11); FIND(R12); FIND(R13); FIND(R14); FIND(R15)

	COLUMNS(0, counts, cellB, cellC, cellD)
	COLUMNS(16, cellE, cellF, cellG, cellH)
	COLUMNS(32, cellI, cellJ, cellK, cellL)
	VPSIGND ones, counts, left
	KEEP(cellB); KEEP(cellC); KEEP(cellD); KEEP(cellE); KEEP(cellF); KEEP(cellG); KEEP(cellH); KEEP(cellI); KEEP(cellJ); KEEP(cellK); KEEP(cellL)

	SORT_CELLS

	// left is now the number of zeros. Only they may equal the cell before.
	VPXOR  total, total, total
	VPXOR  counts, counts, counts // the wall
	SAME(cellB, cellC); SAME(cellD, cellE); SAME(cellF, cellG); SAME(cellH, cellI); SAME(cellJ, cellK)
	PAIR(counts, cellB); PAIR(cellC, cellD); PAIR(cellE, cellF); PAIR(cellG, cellH); PAIR(cellI, cellJ); PAIR(cellK, cellL)
	VPTEST left, left
	JNZ    done

	VMOVDQU total, (out)
	ADDQ    $32, out
	JMP     nextEight

done:
	SUBQ sums_base+0(FP), out
	SHRQ $2, out
	MOVQ out, solved+48(FP)
	SUBQ CX, R8
	SHRQ $2, R8
	MOVQ R8, used+56(FP)
	VZEROUPPER
	RET
