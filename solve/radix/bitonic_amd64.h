// This is Batcher's bitonic sorting network, for AVX2 and AVX-512. Package staircase
// includes it too.
//
// A run is up to eight rows, each a vector. Its keys are ranked down each lane:
//
//	row 0    0  4  8 12
//	row 1    1  5  9 13
//	row 2    2  6 10 14
//	row 3    3  7 11 15
//
// So most steps compare whole rows, and need no shuffle. A filler, which must rank after
// every key, takes the places that are left.
//
// The kernel first includes bitonic_avx2.h or bitonic_avx512.h. It defines FIRST and
// SECOND, the instructions that pick the key of lower and of higher rank, and FILL(row),
// which may replace the zeros that a load leaves past the last key.

#define KEY_BYTES 4 // in a run
#define ROW_BYTES (4*LANES)
#define RUN_BYTES (8*ROW_BYTES)

#define source   SI // the keys
#define keyCount CX
#define runs     R8 // space for them, in whole runs
#define runBytes R9 // how much of that is used
#define run      R10 // offsets into runs
#define partner  R11
#define length   R12 // of the sorted stretches, in bytes
#define distance R13

DATA laneNumbers<>+0(SB)/8, $0x0706050403020100
DATA laneNumbers<>+8(SB)/8, $0x0f0e0d0c0b0a0908
GLOBL laneNumbers<>(SB), RODATA|NOPTR, $16

// PREPARE sets the constants, and points runs at an aligned place in the frame.
#define PREPARE \
	PREPARE_LANES            \
	MOVL      $LANES, AX     \
	BROADCAST(AX, laneCount) \
	LEAQ      63(SP), runs   \
	ANDQ      $-64, runs

// The lanes of beyond are negative for as long as the next row has a key for them.
#define START_LOADING \
	BROADCAST(keyCount, spare)          \
	VPMOVZXBD laneNumbers<>(SB), beyond \
	VPSUBD    spare, beyond, beyond

#define LOAD_KEYS(n, row) \
	MASKED_LOAD((n*ROW_BYTES)(source), row) \
	FILL(row)                               \
	VPADDD laneCount, beyond, beyond

#define LOAD(n, row)  MOVE (n*ROW_BYTES)(runs)(run*1), row
#define STORE(n, row) MOVE row, (n*ROW_BYTES)(runs)(run*1)

// These lists are for runs of two, four and eight rows.
#define EACH_2(do) do(0, row0); do(1, row1)
#define EACH_4(do) EACH_2(do); do(2, row2); do(3, row3)
#define EACH_8(do) EACH_4(do); do(4, row4); do(5, row5); do(6, row6); do(7, row7)

// Each row is paired with its mirror image.
#define PAIRS_2(do) do(row0, row1)
#define PAIRS_4(do) do(row0, row3); do(row1, row2)
#define PAIRS_8(do) do(row0, row7); do(row1, row6); do(row2, row5); do(row3, row4)

// BOTH replaces a and b by two results that each depend on both.
#define BOTH(first, second, a, b) \
	first  b, a, spare \
	second b, a, b     \
	MOVE   spare, a

#define SHUFFLE_BOTH(shuffle, first, second, a, b) \
	shuffle $first, b, a, spare \
	shuffle $second, b, a, b    \
	MOVE    spare, a

#define ORDER(a, b) BOTH(FIRST, SECOND, a, b)
#define ZIP(a, b)   BOTH(VPUNPCKLDQ, VPUNPCKHDQ, a, b)

// SORT_n sorts each lane, with the fewest comparators.
#define SORT_2 ORDER(row0, row1)
#define SORT_4 MERGE_4; ORDER(row1, row2)
#define SORT_8 \
	MERGE_8                                                 \
	ORDER(row2, row4); ORDER(row3, row5)                    \
	ORDER(row1, row4); ORDER(row3, row6)                    \
	ORDER(row1, row2); ORDER(row3, row4); ORDER(row5, row6)

// MERGE_n sorts each lane, given that it is bitonic.
#define MERGE_FOUR(a, b, c, d) ORDER(a, c); ORDER(b, d); ORDER(a, b); ORDER(c, d)

#define MERGE_2 ORDER(row0, row1)
#define MERGE_4 MERGE_FOUR(row0, row1, row2, row3)
#define MERGE_8 \
	ORDER(row0, row4); ORDER(row1, row5); ORDER(row2, row6); ORDER(row3, row7) \
	MERGE_4; MERGE_FOUR(row4, row5, row6, row7)

// MIRROR starts a merge within each group of lanes that reverse turns round. It orders each
// key with its mirror image. blend takes the upper half of each group from its first operand.
#define MIRROR(reverse, blend, a, b) \
	reverse(b, b)      \
	FIRST  a, b, spare \
	SECOND a, b, b     \
	blend(b, spare, a) \
	blend(spare, b, b) \
	reverse(b, b)

#define MIRROR_2(a, b) MIRROR(REVERSE_2, BLEND_2, a, b)
#define MIRROR_4(a, b) MIRROR(REVERSE_4, BLEND_4, a, b)
#define MIRROR_8(a, b) MIRROR(REVERSE_8, BLEND_8, a, b)

#define REVERSE_2(from, to) VPSHUFD $0xb1, from, to
#define REVERSE_4(from, to) VPSHUFD $0x1b, from, to

// HALVE_n goes on with a merge within groups of n lanes. It orders the two halves of each
// group, then of each half, and so on. A ZIP makes the next keys to compare face each other.
#define HALVE_2(a, b) SHUFFLE_BOTH(VSHUFPS, 0x88, 0xdd, a, b); ORDER(a, b); ZIP(a, b)
#define HALVE_4(a, b) ZIP(a, b); ORDER(a, b); ZIP(a, b); ORDER(a, b); ZIP(a, b)

// SORT_RUN merges sorted lanes by twos, fours and so on.
#define SORT_RUN(sort, merge, pairs) \
	sort                                   \
	pairs(MIRROR_2); merge                 \
	pairs(MIRROR_4); pairs(HALVE_2); merge \
	pairs(MIRROR_8); pairs(HALVE_4); merge \
	MERGE_SIXTEEN_LANES(merge, pairs)

#define WITH_PARTNER(n, row) \
	FIRST  (n*ROW_BYTES)(runs)(partner*1), row, spare \
	SECOND (n*ROW_BYTES)(runs)(partner*1), row, row   \
	MOVE   spare, (n*ROW_BYTES)(runs)(partner*1)

// This leaves row reversed, which the later steps of a merge do not mind.
#define WITH_MIRROR_IMAGE(n, row) REVERSE(row, row); WITH_PARTNER((7-n), row)

// EXCHANGE orders each run whose offset has the bit distance with a partner, whose offset
// differs from it in the bits of AX.
#define EXCHANGE(order, loop) \
	MOVQ distance, run   \
loop:                    \
	MOVQ run, partner    \
	XORQ AX, partner     \
	EACH_8(LOAD)         \
	EACH_8(order)        \
	EACH_8(STORE)        \
	ADDQ $RUN_BYTES, run \
	ORQ  distance, run   \
	CMPQ run, runBytes   \
	JB   loop

// SORT_RUNS sorts the keys into any number of runs, and moves source past those. Every
// comparator puts the key of lower rank first, so those past the last run are left out.
#define SORT_RUNS \
	LEAQ (RUN_BYTES-1)(keyCount*KEY_BYTES), runBytes \
	ANDQ $-RUN_BYTES, runBytes                       \
	START_LOADING                                    \
	XORL run, run                                    \
sortRun:                                             \
	EACH_8(LOAD_KEYS)                                \
	SORT_RUN(SORT_8, MERGE_8, PAIRS_8)               \
	EACH_8(STORE)                                    \
	ADDQ $(RUN_BYTES*4/KEY_BYTES), source            \
	ADDQ $RUN_BYTES, run                             \
	CMPQ run, runBytes                               \
	JB   sortRun                                     \
	MOVQ $RUN_BYTES, length                          \
	JMP  anyToMerge                                  \
mergeStretches:                                      \
	MOVQ length, distance                            \
	LEAQ -RUN_BYTES(length)(length*1), AX            \
	EXCHANGE(WITH_MIRROR_IMAGE, mirrorRun)           \
	JMP  anyDistance                                 \
exchangeRuns:                                        \
	MOVQ distance, AX                                \
	EXCHANGE(WITH_PARTNER, exchangeRun)              \
anyDistance:                                         \
	SHRQ $1, distance                                \
	CMPQ distance, $RUN_BYTES                        \
	JAE  exchangeRuns                                \
	XORL run, run                                    \
mergeRun:                                            \
	EACH_8(LOAD)                                     \
	PAIRS_8(HALVE_ALL); MERGE_8                      \
	EACH_8(STORE)                                    \
	ADDQ $RUN_BYTES, run                             \
	CMPQ run, runBytes                               \
	JB   mergeRun                                    \
	SHLQ $1, length                                  \
anyToMerge:                                          \
	CMPQ length, runBytes                            \
	JB   mergeStretches
