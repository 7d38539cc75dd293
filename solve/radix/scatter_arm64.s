//go:build !purego

#include "textflag.h"

#define firstCell   R1
#define firstCursor R2
#define firstSpill  R3
#define spillRoom   R4
#define spilled     R5
#define next        R6 // key
#define end         R7
#define least       R8
#define factor      R9
#define step        R10 // what a key adds to its cursor
#define key         R11
#define column      R12
#define cursor      R13
#define cell        R14

// func scatterColumns(cells, cursors, spills, keys []uint32, low uint32, scale uint64, lanes int) int
TEXT ·scatterColumns(SB), NOSPLIT, $0-128
	MOVD  cells_base+0(FP), firstCell
	MOVD  cursors_base+24(FP), firstCursor
	MOVD  spills_base+48(FP), firstSpill
	MOVD  spills_len+56(FP), spillRoom
	MOVD  keys_base+72(FP), next
	MOVD  keys_len+80(FP), end
	ADD   end<<2, next, end
	MOVWU low+96(FP), least
	MOVD  scale+104(FP), factor
	MOVD  lanes+112(FP), step
	ADD   $(1<<16), step
	MOVD  $0, spilled

nextKey:
	MOVWU.P 4(next), key
	SUB     least, key, column
	MUL     factor, column
	LSR     $32, column
	MOVWU   (firstCursor)(column<<2), cursor
	AND     $0xffff, cursor, cell
	ADDSW   step, cursor
	BCS     spill
	MOVW    key, (firstCell)(cell<<2)
	MOVW    cursor, (firstCursor)(column<<2)

placed:
	CMP end, next
	BLO nextKey

done:
	MOVD spilled, ret+120(FP)
	RET

spill:
	MOVD spilled, R0
	ADD  $1, spilled
	CMP  spillRoom, spilled
	BHI  done
	MOVW key, (firstSpill)(R0<<2)
	B    placed
