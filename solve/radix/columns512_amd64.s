//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "network16.h"

// These kernels work on tiles of sixteen columns. columns.go has a picture.

#define ROW_BYTES  64
#define TILE_BYTES (const_rows*ROW_BYTES)

#define tile       SI
#define cursor     BX // of the tile's first column
#define endCursors DX
#define out        DI

#define START \
	MOVQ cells_base+0(FP), tile          \
	MOVQ cursors_base+24(FP), cursor     \
	MOVQ cursors_len+32(FP), endCursors  \
	LEAQ (cursor)(endCursors*4), endCursors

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
	ADDQ      $TILE_BYTES, tile
	ADDQ      $ROW_BYTES, cursor
	CMPQ      cursor, endCursors
	JB        nextTile
	VZEROUPPER
	RET

// BOTH replaces a and b by two results that each depend on both.
#define BOTH(first, second, a, b) \
	first     b, a, spare \
	second    b, a, b     \
	VMOVDQA32 spare, a

#define ORDER(a, b)   BOTH(VPMINUD, VPMAXUD, a, b)
#define ORDER_ROW0(b) ORDER(row0, b)

#define LOAD(n, row) VMOVDQU32 (n*ROW_BYTES)(tile), row

// TRANSPOSE_KEYS transposes each quarter of four rows. The columns end up in a, c, b, d.
#define TRANSPOSE_KEYS(a, b, c, d) \
	BOTH(VPUNPCKLDQ, VPUNPCKHDQ, a, b)   \
	BOTH(VPUNPCKLDQ, VPUNPCKHDQ, c, d)   \
	BOTH(VPUNPCKLQDQ, VPUNPCKHQDQ, a, c) \
	BOTH(VPUNPCKLQDQ, VPUNPCKHQDQ, b, d)

// UNZIP leaves the even quarters of both vectors in a, and the odd ones in b.
#define UNZIP(a, b) \
	VSHUFI32X4 $0x88, b, a, spare \
	VSHUFI32X4 $0xdd, b, a, b     \
	VMOVDQA32  spare, a

#define TRANSPOSE_QUARTERS(a, b, c, d) UNZIP(a, b); UNZIP(c, d); UNZIP(a, c); UNZIP(b, d)

// STORE stores a column whole, and steps over its keys. The next overwrites its fillers.
#define STORE(column, v) \
	VMOVDQU32 v, (out)                 \
	MOVWLZX   (4*column+2)(cursor), AX \
	LEAQ      (-4*const_emptyCount)(out)(AX*4), out

// func sortColumnsAVX512(cells, cursors []uint32)
TEXT ·sortColumnsAVX512(SB), NOSPLIT, $0-48
	START
	MOVQ tile, out

nextTile:
	EACH_ROW(LOAD)
	SORT_ROWS

	TRANSPOSE_KEYS(row0, row1, row2, row3)
	TRANSPOSE_KEYS(row4, row5, row6, row7)
	TRANSPOSE_KEYS(row8, row9, row10, row11)
	TRANSPOSE_KEYS(row12, row13, row14, row15)
	TRANSPOSE_QUARTERS(row0, row4, row8, row12)
	TRANSPOSE_QUARTERS(row2, row6, row10, row14)
	TRANSPOSE_QUARTERS(row1, row5, row9, row13)
	TRANSPOSE_QUARTERS(row3, row7, row11, row15)
	STORE(0, row0); STORE(1, row2); STORE(2, row1); STORE(3, row3)
	STORE(4, row4); STORE(5, row6); STORE(6, row5); STORE(7, row7)
	STORE(8, row8); STORE(9, row10); STORE(10, row9); STORE(11, row11)
	STORE(12, row12); STORE(13, row14); STORE(14, row13); STORE(15, row15)

	ADDQ $TILE_BYTES, tile
	ADDQ $ROW_BYTES, cursor
	CMPQ cursor, endCursors
	JB   nextTile
	VZEROUPPER
	RET
