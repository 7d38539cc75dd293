//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "network16.h"

// These kernels work on tiles of four columns. columns.go has a picture.

#define TILE_CELLS (4*const_rows)

#define tile       R1
#define cursor     R2 // of the tile's first column
#define endCursors R3
#define out        R4

#define START \
	MOVD cells_base+0(FP), tile         \
	MOVD cursors_base+24(FP), cursor    \
	MOVD cursors_len+32(FP), endCursors \
	ADD  endCursors<<2, cursor, endCursors

DATA laneNumbers<>+0(SB)/8, $0x0000000100000000
DATA laneNumbers<>+8(SB)/8, $0x0000000300000002
GLOBL laneNumbers<>(SB), RODATA|NOPTR, $16

#define emptyCursors V4
#define tileCells    V5

#define FILL_FOUR VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(tile)

// func clearColumns(cells, cursors []uint32)
TEXT ·clearColumns(SB), NOSPLIT, $0-48
	START
	MOVD  $laneNumbers<>(SB), R0
	VLD1  (R0), [V0.S4]
	MOVD  $(const_emptyCount<<16), R0
	VDUP  R0, emptyCursors.S4
	VADD  V0.S4, emptyCursors.S4, emptyCursors.S4
	MOVD  $TILE_CELLS, R0
	VDUP  R0, tileCells.S4
	VMOVI $0xff, V0.B16 // the fillers
	VMOVI $0xff, V1.B16
	VMOVI $0xff, V2.B16
	VMOVI $0xff, V3.B16

nextTile:
	FILL_FOUR; FILL_FOUR; FILL_FOUR; FILL_FOUR
	VST1.P [emptyCursors.S4], 16(cursor)
	VADD   tileCells.S4, emptyCursors.S4, emptyCursors.S4
	CMP    endCursors, cursor
	BLO    nextTile
	RET

// V16 to V31 get the sorted columns, in four registers each.
#define row0  V0
#define row1  V1
#define row2  V2
#define row3  V3
#define row4  V4
#define row5  V5
#define row6  V6
#define row7  V7
#define row8  V8
#define row9  V9
#define row10 V10
#define row11 V11
#define row12 V12
#define row13 V13
#define row14 V14
#define row15 V15
#define spare V16

#define emptyCount R5

#define LOAD_FOUR(a, b, c, d) VLD1.P 64(tile), [a.S4, b.S4, c.S4, d.S4]

#define ORDER(a, b) \
	VUMIN a.S4, b.S4, spare.S4 \
	VUMAX a.S4, b.S4, b.S4     \
	VMOV  spare.B16, a.B16

#define ORDER_ROW0(b) ORDER(row0, b)

// TRANSPOSE turns the rows a to d into the columns w to z. It overwrites a and c.
#define TRANSPOSE(a, b, c, d, w, x, y, z) \
	VZIP1 c.S4, a.S4, w.S4 \
	VZIP2 c.S4, a.S4, y.S4 \
	VZIP1 d.S4, b.S4, a.S4 \
	VZIP2 d.S4, b.S4, c.S4 \
	VZIP2 a.S4, w.S4, x.S4 \
	VZIP1 a.S4, w.S4, w.S4 \
	VZIP2 c.S4, y.S4, z.S4 \
	VZIP1 c.S4, y.S4, y.S4

// STORE stores a column whole, and steps over its keys. The next overwrites its fillers.
#define STORE(column, a, b, c, d) \
	VST1  [a.S4, b.S4, c.S4, d.S4], (out) \
	MOVHU (4*column+2)(cursor), R0        \
	SUB   emptyCount, R0                  \
	ADD   R0<<2, out

// func sortColumns(cells, cursors []uint32)
TEXT ·sortColumns(SB), NOSPLIT, $0-48
	START
	MOVD tile, out
	MOVD $const_emptyCount, emptyCount

nextTile:
	LOAD_FOUR(row0, row1, row2, row3)
	LOAD_FOUR(row4, row5, row6, row7)
	LOAD_FOUR(row8, row9, row10, row11)
	LOAD_FOUR(row12, row13, row14, row15)
	SORT_ROWS

	TRANSPOSE(row0, row1, row2, row3, V16, V20, V24, V28)
	TRANSPOSE(row4, row5, row6, row7, V17, V21, V25, V29)
	TRANSPOSE(row8, row9, row10, row11, V18, V22, V26, V30)
	TRANSPOSE(row12, row13, row14, row15, V19, V23, V27, V31)
	STORE(0, V16, V17, V18, V19)
	STORE(1, V20, V21, V22, V23)
	STORE(2, V24, V25, V26, V27)
	STORE(3, V28, V29, V30, V31)

	ADD $16, cursor
	CMP endCursors, cursor
	BLO nextTile
	RET
