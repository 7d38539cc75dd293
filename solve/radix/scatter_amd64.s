//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The kernel claims cells for three keys, and only then stores them. A store's address
// comes from a cursor, and where there are few columns, the processor makes the next
// cursor's load wait for that address. This way only one load in three waits.

#define firstCell   DI
#define firstCursor BX
#define next        SI // key
#define end         after-8(SP)
#define lastSix     last-16(SP)
#define spilled     count-24(SP)
#define minusLow    R9
#define factor      R12
#define step        R13 // what a key adds to its cursor
#define column      AX
#define cursor      CX
#define key0        R10
#define key1        R15
#define key2        R14
#define cell0       R8
#define cell1       R11
#define cell2       DX

// CLAIM loads the nth next key and takes a cell of its column, or jumps to full.
#define CLAIM(nth, key, cell, full) \
	MOVL    (4*nth)(next), key              \
	LEAL    (key)(minusLow*1), column       \
	IMULQ   factor, column                  \
	SHRQ    $32, column                     \
	MOVL    (firstCursor)(column*4), cursor \
	MOVWLZX cursor, cell                    \
	ADDL    step, cursor                    \
	JCS     full                            \
	MOVL    cursor, (firstCursor)(column*4)

#define STORE(key, cell) MOVL key, (firstCell)(cell*4)

#define CLAIM_THREE \
	CLAIM(0, key0, cell0, spillFirst)  \
	CLAIM(1, key1, cell1, spillSecond) \
	CLAIM(2, key2, cell2, spillThird)

#define STORE_THREE \
	STORE(key0, cell0) \
	STORE(key1, cell1) \
	STORE(key2, cell2) \
	ADDQ $12, next

// Stores wait for their cache lines one by one, but prefetches wait together. That pays
// once the cells outgrow the first-level cache.
#define CACHED_CELLS 8192 // 32 KiB

#define PREFETCH_THREE \
	PREFETCHT0 (firstCell)(cell0*4) \
	PREFETCHT0 (firstCell)(cell1*4) \
	PREFETCHT0 (firstCell)(cell2*4)

// func scatterColumns(cells, cursors, spills, keys []uint32, low uint32, scale uint64, lanes int) int
TEXT ·scatterColumns(SB), NOSPLIT, $24-128
	MOVQ cells_base+0(FP), firstCell
	MOVQ cursors_base+24(FP), firstCursor
	MOVQ keys_base+72(FP), next
	MOVQ keys_len+80(FP), AX
	LEAQ (next)(AX*4), AX
	MOVQ AX, end
	SUBQ $24, AX
	MOVQ AX, lastSix
	MOVL low+96(FP), minusLow
	NEGL minusLow
	MOVQ scale+104(FP), factor
	MOVQ lanes+112(FP), step
	ADDL $(1<<16), step
	MOVQ $0, spilled

chooseLoop:
	CMPQ cells_len+8(FP), $CACHED_CELLS
	JBE  sixLeft
	JMP  sixUncachedLeft

	PCALIGN $32

sixUncached:
	CLAIM_THREE; PREFETCH_THREE; STORE_THREE
	CLAIM_THREE; PREFETCH_THREE; STORE_THREE

sixUncachedLeft:
	CMPQ next, lastSix
	JBE  sixUncached
	JMP  oneKey

	PCALIGN $32

sixKeys:
	CLAIM_THREE; STORE_THREE
	CLAIM_THREE; STORE_THREE

sixLeft:
	CMPQ next, lastSix
	JBE  sixKeys

oneKey:
	CMPQ next, end
	JAE  done
	CLAIM(0, key0, cell0, spillFirst)
	STORE(key0, cell0)
	ADDQ $4, next
	JMP  oneKey

	// The keys before the one that spills have their cells already.
spillThird:
	STORE(key1, cell1)
	ADDQ $4, next

spillSecond:
	STORE(key0, cell0)
	ADDQ $4, next

spillFirst:
	MOVL (next), key0
	ADDQ $4, next
	MOVQ spilled, AX
	INCQ spilled
	CMPQ AX, spills_len+56(FP)
	JAE  done
	MOVQ spills_base+48(FP), CX
	MOVL key0, (CX)(AX*4)
	JMP  chooseLoop

done:
	MOVQ spilled, AX
	MOVQ AX, ret+120(FP)
	RET
