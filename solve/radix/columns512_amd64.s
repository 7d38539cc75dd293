//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "columns_amd64.h"
#include "network16.h"

// These kernels work on tiles of sixteen columns. columns.go has a picture.

#define ROW_BYTES 64
#define MOVE      VMOVDQA32

#define out DI

#define EACH_ROW(do) \
	do(0, row0); do(1, row1); do(2, row2); do(3, row3); do(4, row4); do(5, row5)     \
	do(6, row6); do(7, row7); do(8, row8); do(9, row9); do(10, row10); do(11, row11) \
	do(12, row12); do(13, row13); do(14, row14); do(15, row15)

#define row0  Z0
#define row1  Z1
#define row2  Z2
#define row3  Z3
#define row4  Z4
#define row5  Z5
#define row6  Z6
#define row7  Z7
#define row8  Z8
#define row9  Z9
#define row10 Z10
#define row11 Z11
#define row12 Z12
#define row13 Z13
#define row14 Z14
#define row15 Z15
#define spare Z16

#define fillers      Z0
#define emptyCursors Z1
#define tileCells    Z2

DATA laneNumbers<>+0(SB)/8, $0x0706050403020100
DATA laneNumbers<>+8(SB)/8, $0x0f0e0d0c0b0a0908
GLOBL laneNumbers<>(SB), RODATA|NOPTR, $16

#define FILL(n, row) VMOVDQU32 fillers, (n*ROW_BYTES)(tile)

// func clearColumnsAVX512(cells, cursors []uint32)
TEXT ·clearColumnsAVX512(SB), NOSPLIT, $0-48
	START
	MOVL         $(const_emptyCount<<16), AX
	VPBROADCASTD AX, emptyCursors
	VPMOVZXBD    laneNumbers<>(SB), spare
	VPADDD       spare, emptyCursors, emptyCursors
	MOVL         $(TILE_BYTES/4), AX
	VPBROADCASTD AX, tileCells
	VPTERNLOGD   $0xff, fillers, fillers, fillers

nextTile:
	EACH_ROW(FILL)
	VMOVDQU32 emptyCursors, (cursor)
	VPADDD    tileCells, emptyCursors, emptyCursors
	IF_ANOTHER_TILE(nextTile)
	VZEROUPPER
	RET

#define ORDER_ROW0(b) ORDER(row0, b)

#define LOAD(n, row) VMOVDQU32 (n*ROW_BYTES)(tile), row

// UNZIP leaves the even quarters of both vectors in a, and the odd ones in b.
#define UNZIP(a, b) \
	VSHUFI32X4 $0x88, b, a, spare \
	VSHUFI32X4 $0xdd, b, a, b     \
	VMOVDQA32  spare, a

#define TRANSPOSE_QUARTERS(a, b, c, d) UNZIP(a, b); UNZIP(c, d); UNZIP(a, c); UNZIP(b, d)

// STORE stores a column whole, and steps over its keys. The next overwrites its fillers.
#define STORE(column, v) VMOVDQU32 v, (out); STEP_OVER(column, out, out)

// func sortColumnsAVX512(cells, cursors []uint32)
TEXT ·sortColumnsAVX512(SB), NOSPLIT, $0-48
	START
	MOVQ tile, out

nextTile:
	EACH_ROW(LOAD)
	SORT_ROWS

	TRANSPOSE_FOUR(row0, row1, row2, row3)
	TRANSPOSE_FOUR(row4, row5, row6, row7)
	TRANSPOSE_FOUR(row8, row9, row10, row11)
	TRANSPOSE_FOUR(row12, row13, row14, row15)
	TRANSPOSE_QUARTERS(row0, row4, row8, row12)
	TRANSPOSE_QUARTERS(row2, row6, row10, row14)
	TRANSPOSE_QUARTERS(row1, row5, row9, row13)
	TRANSPOSE_QUARTERS(row3, row7, row11, row15)
	STORE(0, row0); STORE(1, row2); STORE(2, row1); STORE(3, row3)
	STORE(4, row4); STORE(5, row6); STORE(6, row5); STORE(7, row7)
	STORE(8, row8); STORE(9, row10); STORE(10, row9); STORE(11, row11)
	STORE(12, row12); STORE(13, row14); STORE(14, row13); STORE(15, row15)

	IF_ANOTHER_TILE(nextTile)
	VZEROUPPER
	RET
