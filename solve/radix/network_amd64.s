//go:build !purego

#include "textflag.h"
#include "bitonic_avx2.h"
#include "bitonic_amd64.h"
#include "network_amd64.h"

#define fillers Y12

#define FILL(row) VBLENDVPS beyond, row, fillers, row

// Each ZIP moves a bit of the row's number into the lane's, and one of the lane's out.
#define STORE_IN_ORDER \
	ZIP(row0, row2); ZIP(row1, row3); ZIP(row4, row6); ZIP(row5, row7)                                 \
	ZIP(row0, row1); ZIP(row2, row3); ZIP(row4, row5); ZIP(row6, row7)                                 \
	SWAP_HALVES(row0, row4); SWAP_HALVES(row1, row5); SWAP_HALVES(row2, row6); SWAP_HALVES(row3, row7) \
	EACH_8(STORE)

// func networkAVX2(sorted, keys []uint32)
TEXT ·networkAVX2(SB), 0, $2112-48
	MOVQ     sorted_base+0(FP), DI
	MOVQ     keys_base+24(FP), source
	MOVQ     keys_len+32(FP), keyCount
	VPCMPEQD fillers, fillers, fillers
	PREPARE
	CMPQ     keyCount, $(4*LANES)
	JBE      fourRows
	SORT_IN_ORDER
	JMP      sorted

fourRows:
	START_LOADING
	EACH_4(LOAD_KEYS)
	SORT_RUN(SORT_4, MERGE_4, PAIRS_4)
	ZIP(row0, row2); ZIP(row1, row3); ZIP(row0, row1); ZIP(row2, row3)
	SWAP_HALVES(row0, row1); SWAP_HALVES(row2, row3)
	XORL run, run
	STORE(0, row0); STORE(1, row2); STORE(2, row1); STORE(3, row3)

sorted:
	COPY_OUT
	VZEROUPPER
	RET
