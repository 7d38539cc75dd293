//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define firstCell   DI
#define firstCursor BX
#define firstSpill  R10
#define spilled     R11
#define next        SI // key
#define end         R8
#define lastFour    R14
#define minusLow    R9
#define factor      R12
#define step        R13 // what a key adds to its cursor
#define key         DX
#define column      AX
#define cursor      CX
#define cell        R15

// PLACE puts the nth next key in its column, or jumps to full.
#define PLACE(nth, full) \
	MOVL    (4*nth)(next), key             \
	LEAL    (key)(minusLow*1), column      \
	IMULQ   factor, column                 \
	SHRQ    $32, column                    \
	MOVL    (firstCursor)(column*4), cursor \
	MOVWLZX cursor, cell                   \
	ADDL    step, cursor                   \
	JCS     full                           \
	MOVL    key, (firstCell)(cell*4)       \
	MOVL    cursor, (firstCursor)(column*4)

// func scatterColumns(cells, cursors, spills, keys []uint32, low uint32, scale uint64, lanes int) int
TEXT ·scatterColumns(SB), NOSPLIT, $0-128
	MOVQ cells_base+0(FP), firstCell
	MOVQ cursors_base+24(FP), firstCursor
	MOVQ spills_base+48(FP), firstSpill
	MOVQ keys_base+72(FP), next
	MOVQ keys_len+80(FP), end
	LEAQ (next)(end*4), end
	LEAQ -16(end), lastFour
	MOVL low+96(FP), minusLow
	NEGL minusLow
	MOVQ scale+104(FP), factor
	MOVQ lanes+112(FP), step
	ADDL $(1<<16), step
	XORL spilled, spilled
	JMP  fourLeft

	PCALIGN $32

fourKeys:
	PLACE(0, spillFirst)
	PLACE(1, spillSecond)
	PLACE(2, spillThird)
	PLACE(3, spillFourth)
	ADDQ $16, next

fourLeft:
	CMPQ next, lastFour
	JBE  fourKeys

oneKey:
	CMPQ next, end
	JAE  done
	PLACE(0, spillFirst)
	ADDQ $4, next
	JMP  oneKey

	// Each of these steps over one key more than the next.
spillFourth:
	ADDQ $4, next

spillThird:
	ADDQ $4, next

spillSecond:
	ADDQ $4, next

spillFirst:
	ADDQ $4, next
	INCQ spilled
	CMPQ spilled, spills_len+56(FP)
	JA   done
	MOVL key, -4(firstSpill)(spilled*4)
	JMP  fourLeft

done:
	MOVQ spilled, ret+120(FP)
	RET
