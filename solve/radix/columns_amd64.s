//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "columns_amd64.h"
#include "network16.h"

// These kernels work on tiles of eight columns. columns.go has a picture.

#define ROW_BYTES 32
#define MOVE      VMOVDQA

DATA laneNumbers<>+0(SB)/8, $0x0706050403020100
GLOBL laneNumbers<>(SB), RODATA|NOPTR, $8

#define fillers      Y0
#define emptyCursors Y1
#define tileCells    Y2

#define BROADCAST(constant, v) \
	MOVL         $(constant), AX \
	VMOVD        AX, X3          \
	VPBROADCASTD X3, v

#define FILL_FOUR(row) \
	VMOVDQU fillers, ((row+0)*ROW_BYTES)(tile) \
	VMOVDQU fillers, ((row+1)*ROW_BYTES)(tile) \
	VMOVDQU fillers, ((row+2)*ROW_BYTES)(tile) \
	VMOVDQU fillers, ((row+3)*ROW_BYTES)(tile)

// func clearColumnsAVX2(cells, cursors []uint32)
TEXT ·clearColumnsAVX2(SB), NOSPLIT, $0-48
	START
	BROADCAST(const_emptyCount<<16, emptyCursors)
	VPMOVZXBD laneNumbers<>(SB), Y3
	VPADDD    Y3, emptyCursors, emptyCursors
	BROADCAST(TILE_BYTES/4, tileCells)
	VPCMPEQD  fillers, fillers, fillers

nextTile:
	FILL_FOUR(0); FILL_FOUR(4); FILL_FOUR(8); FILL_FOUR(12)
	VMOVDQU emptyCursors, (cursor)
	VPADDD  tileCells, emptyCursors, emptyCursors
	IF_ANOTHER_TILE(nextTile)
	VZEROUPPER
	RET

// Sixteen rows and a spare would take 17 registers, so row 0 stays on the stack.
#define row0  least-32(SP)
#define spare Y0
#define row1  Y1
#define row2  Y2
#define row3  Y3
#define row4  Y4
#define row5  Y5
#define row6  Y6
#define row7  Y7
#define row8  Y8
#define row9  Y9
#define row10 Y10
#define row11 Y11
#define row12 Y12
#define row13 Y13
#define row14 Y14
#define row15 Y15

// Where each column of the tile goes, and where the next tile's first one does.
#define out0    R8
#define out1    R9
#define out2    R10
#define out3    R11
#define out4    R12
#define out5    R13
#define out6    R14
#define out7    R15
#define nextOut DI

#define ORDER_ROW0(b) \
	VPMINUD row0, b, spare \
	VPMAXUD row0, b, b     \
	VMOVDQU spare, row0

#define LOAD(n, row) VMOVDQU (n*ROW_BYTES)(tile), row

#define LOW_HALVES  0x20
#define HIGH_HALVES 0x31

#define STORE_JOINED(halves, upper, lower, offset, out) \
	VPERM2I128 $halves, lower, upper, spare \
	VMOVDQU    spare, offset(out)

// STORE_COLUMNS stores eight rows of each column, fillers and all.
#define STORE_COLUMNS(offset, a, b, c, d, e, f, g, h) \
	TRANSPOSE_FOUR(a, b, c, d)                    \
	TRANSPOSE_FOUR(e, f, g, h)                    \
	STORE_JOINED(LOW_HALVES, a, e, offset, out0)  \
	STORE_JOINED(LOW_HALVES, c, g, offset, out1)  \
	STORE_JOINED(LOW_HALVES, b, f, offset, out2)  \
	STORE_JOINED(LOW_HALVES, d, h, offset, out3)  \
	STORE_JOINED(HIGH_HALVES, a, e, offset, out4) \
	STORE_JOINED(HIGH_HALVES, c, g, offset, out5) \
	STORE_JOINED(HIGH_HALVES, b, f, offset, out6) \
	STORE_JOINED(HIGH_HALVES, d, h, offset, out7)

// func sortColumnsAVX2(cells, cursors []uint32)
TEXT ·sortColumnsAVX2(SB), NOSPLIT, $32-48
	START
	MOVQ tile, nextOut

nextTile:
	LOAD(0, spare)
	VMOVDQU spare, row0
	LOAD(1, row1); LOAD(2, row2); LOAD(3, row3); LOAD(4, row4); LOAD(5, row5)
	LOAD(6, row6); LOAD(7, row7); LOAD(8, row8); LOAD(9, row9); LOAD(10, row10)
	LOAD(11, row11); LOAD(12, row12); LOAD(13, row13); LOAD(14, row14); LOAD(15, row15)
	SORT_ROWS

	MOVQ nextOut, out0
	STEP_OVER(0, out0, out1); STEP_OVER(1, out1, out2); STEP_OVER(2, out2, out3); STEP_OVER(3, out3, out4)
	STEP_OVER(4, out4, out5); STEP_OVER(5, out5, out6); STEP_OVER(6, out6, out7); STEP_OVER(7, out7, nextOut)

	// Later stores overwrite the fillers. The last eight rows go first: a column's first
	// eight never reach as far as the last eight of a later column.
	STORE_COLUMNS(ROW_BYTES, row8, row9, row10, row11, row12, row13, row14, row15)
	VMOVDQU row0, row8
	STORE_COLUMNS(0, row8, row1, row2, row3, row4, row5, row6, row7)

	IF_ANOTHER_TILE(nextTile)
	VZEROUPPER
	RET
