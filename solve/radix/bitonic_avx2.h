// These are AVX2's parts of the network in bitonic_amd64.h.

#define LANES 8
#define MOVE  VMOVDQU

#define row0      Y0
#define row1      Y1
#define row2      Y2
#define row3      Y3
#define row4      Y4
#define row5      Y5
#define row6      Y6
#define row7      Y7
#define spare     Y8
#define beyond    Y9
#define laneCount Y10
#define reversal  Y11

#define BROADCAST(from, to) VMOVQ from, X8; VPBROADCASTD X8, to

#define PREPARE_LANES \
	MOVQ      $0x0001020304050607, AX \
	VMOVQ     AX, X8                  \
	VPMOVZXBD X8, reversal

#define MASKED_LOAD(from, row) VPMASKMOVD from, beyond, row

#define REVERSE_8(from, to) VPERMD from, reversal, to
#define REVERSE(from, to)   REVERSE_8(from, to)

#define BLEND_2(upper, lower, to) VPBLENDD $0xaa, upper, lower, to
#define BLEND_4(upper, lower, to) VPBLENDD $0xcc, upper, lower, to
#define BLEND_8(upper, lower, to) VPBLENDD $0xf0, upper, lower, to

#define SWAP_HALVES(a, b) SHUFFLE_BOTH(VPERM2I128, 0x20, 0x31, a, b)
#define HALVE_8(a, b)     SWAP_HALVES(a, b); ORDER(a, b); SWAP_HALVES(a, b); HALVE_4(a, b)
#define HALVE_ALL(a, b)   HALVE_8(a, b)

#define MERGE_SIXTEEN_LANES(merge, pairs)
