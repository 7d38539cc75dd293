// These are AVX-512's parts of the network in bitonic_amd64.h.

#define LANES 16
#define MOVE  VMOVDQU32

#define row0      Z0
#define row1      Z1
#define row2      Z2
#define row3      Z3
#define row4      Z4
#define row5      Z5
#define row6      Z6
#define row7      Z7
#define spare     Z8
#define beyond    Z9
#define laneCount Z10
#define reversal  Z11
#define reversal8 Z16

#define BROADCAST(from, to) VPBROADCASTD from, to

#define SET_MASK(bits, mask) MOVL $bits, AX; KMOVW AX, mask

#define XOR_LANE_NUMBERS(bits, to) \
	MOVL      $bits, AX                \
	BROADCAST(AX, to)                  \
	VPMOVZXBD laneNumbers<>(SB), spare \
	VPXORD    spare, to, to

#define PREPARE_LANES \
	XOR_LANE_NUMBERS(7, reversal8); XOR_LANE_NUMBERS(15, reversal)                         \
	SET_MASK(0xaaaa, K2); SET_MASK(0xcccc, K3); SET_MASK(0xf0f0, K4); SET_MASK(0xff00, K5)

#define MASKED_LOAD(from, row) VPMOVD2M beyond, K1; VMOVDQU32.Z from, K1, row

#define REVERSE_8(from, to) VPERMD from, reversal8, to
#define REVERSE(from, to)   VPERMD from, reversal, to

#define BLEND_2(upper, lower, to)  VPBLENDMD upper, lower, K2, to
#define BLEND_4(upper, lower, to)  VPBLENDMD upper, lower, K3, to
#define BLEND_8(upper, lower, to)  VPBLENDMD upper, lower, K4, to
#define BLEND_16(upper, lower, to) VPBLENDMD upper, lower, K5, to

// ORDER_HALVES orders the keys of v with those that a shuffle of its quarters brings.
#define ORDER_HALVES(quarters, upper, v) \
	VSHUFI32X4 $quarters, v, v, spare \
	MOVE       v, Z17                 \
	FIRST      Z17, spare, v          \
	SECOND     Z17, spare, upper, v

#define HALVE_8(a, b)   ORDER_HALVES(0xb1, K4, a); ORDER_HALVES(0xb1, K4, b); HALVE_4(a, b)
#define HALVE_ALL(a, b) ORDER_HALVES(0x4e, K5, a); ORDER_HALVES(0x4e, K5, b); HALVE_8(a, b)

#define MIRROR_16(a, b) MIRROR(REVERSE, BLEND_16, a, b)

#define MERGE_SIXTEEN_LANES(merge, pairs) pairs(MIRROR_16); pairs(HALVE_8); merge
