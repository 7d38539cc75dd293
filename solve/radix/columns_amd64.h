// What the AVX2 and AVX-512 column kernels share. Each defines ROW_BYTES, a spare
// register, and MOVE, which copies a register.

#define TILE_BYTES (const_rows*ROW_BYTES)

#define tile       SI
#define cursor     BX // of the tile's first column
#define endCursors DX

#define START \
	MOVQ cells_base+0(FP), tile         \
	MOVQ cursors_base+24(FP), cursor    \
	MOVQ cursors_len+32(FP), endCursors \
	LEAQ (cursor)(endCursors*4), endCursors

// IF_ANOTHER_TILE moves on to the next tile, and jumps to label if there is one.
#define IF_ANOTHER_TILE(label) \
	ADDQ $TILE_BYTES, tile  \
	ADDQ $ROW_BYTES, cursor \
	CMPQ cursor, endCursors \
	JB   label

// BOTH replaces a and b by two results that each depend on both.
#define BOTH(first, second, a, b) \
	first  b, a, spare \
	second b, a, b     \
	MOVE   spare, a

#define ORDER(a, b) BOTH(VPMINUD, VPMAXUD, a, b)

// TRANSPOSE_FOUR transposes four rows, within each 128 bits. The columns end up in a, c, b, d.
#define TRANSPOSE_FOUR(a, b, c, d) \
	BOTH(VPUNPCKLDQ, VPUNPCKHDQ, a, b)   \
	BOTH(VPUNPCKLDQ, VPUNPCKHDQ, c, d)   \
	BOTH(VPUNPCKLQDQ, VPUNPCKHQDQ, a, c) \
	BOTH(VPUNPCKLQDQ, VPUNPCKHQDQ, b, d)

// STEP_OVER sets after to the place that follows a column's keys, which start at from.
#define STEP_OVER(column, from, after) \
	MOVWLZX (4*column+2)(cursor), AX \
	LEAQ    (-4*const_emptyCount)(from)(AX*4), after
