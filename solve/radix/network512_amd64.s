//go:build !purego

#include "textflag.h"
#include "bitonic_avx512.h"
#include "bitonic_amd64.h"
#include "network_amd64.h"

#define fillers    Z12
#define lowHalves  Z13
#define highHalves Z14

#define FILL(row) VPBLENDMD row, fillers, K1, row

DATA zipped<>+0(SB)/8, $0x1303120211011000
DATA zipped<>+8(SB)/8, $0x1707160615051404
DATA zipped<>+16(SB)/8, $0x0b1b0a1a09190818
DATA zipped<>+24(SB)/8, $0x0f1f0e1e0d1d0c1c
GLOBL zipped<>(SB), RODATA|NOPTR, $32

// ZIP_ALL is ZIP across the whole of two rows.
#define ZIP_ALL(a, b) \
	MOVE     a, spare             \
	VPERMT2D b, lowHalves, a      \
	VPERMT2D spare, highHalves, b

// Each ZIP_ALL moves a bit of the row's number into the lane's, and one of the lane's out.
#define STORE_IN_ORDER \
	ZIP_ALL(row0, row4); ZIP_ALL(row1, row5); ZIP_ALL(row2, row6); ZIP_ALL(row3, row7) \
	ZIP_ALL(row0, row2); ZIP_ALL(row1, row3); ZIP_ALL(row4, row6); ZIP_ALL(row5, row7) \
	ZIP_ALL(row0, row1); ZIP_ALL(row2, row3); ZIP_ALL(row4, row5); ZIP_ALL(row6, row7) \
	EACH_8(STORE)

// func networkAVX512(sorted, keys []uint32)
TEXT ·networkAVX512(SB), 0, $2112-48
	MOVQ       sorted_base+0(FP), DI
	MOVQ       keys_base+24(FP), source
	MOVQ       keys_len+32(FP), keyCount
	VPTERNLOGD $0xff, fillers, fillers, fillers
	VPMOVZXBD  zipped<>+0(SB), lowHalves
	VPMOVZXBD  zipped<>+16(SB), highHalves
	PREPARE
	SORT_IN_ORDER
	COPY_OUT
	VZEROUPPER
	RET
