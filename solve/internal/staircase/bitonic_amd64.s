//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "../../radix/bitonic_avx2.h"
#include "../../radix/bitonic_amd64.h"

// This kernel sorts one board after another with the network of package radix, from the
// right. Zeros fill a board up, and the first of them is the wall. Each pair of pieces then
// lies in two neighbouring rows, so the gaps need no transposing.

#define FIRST  VPMAXUD
#define SECOND VPMINUD
#define FILL(row)

#define out     DI
#define outEnd  DX
#define board   BX
#define end     R14 // of the boards
#define after   R15 // the next board

#define total    Y12 // the XOR of each lane's steps
#define tally    Y13 // minus the cells of each lane that equal the next
#define later    Y14 // the first row of the run after this one, rotated
#define rotation Y15

#define SAME(a, b) \
	VPCMPEQD a, b, spare         \
	VPADDD   spare, tally, tally

// PAIR takes two rows and the one after. It XORs their step, left-right, into total. That
// is NOT gap, or 0 for two fillers.
#define PAIR(right, left, next) \
	SAME(right, left)          \
	SAME(left, next)           \
	VPSUBD right, left, spare  \
	VPXOR  spare, total, total

// LAST_PAIR is for a run's last rows. The cell after each of those is atop the next lane.
#define LAST_PAIR(right, left) \
	VPERMD   row0, rotation, spare       \
	VPBLENDD $0x80, later, spare, beyond \
	VMOVDQA  spare, later                \
	PAIR(right, left, beyond)

// FOLD combines the eight lanes of Y register wide, whose low half is narrow, into to.
#define FOLD(op, wide, narrow, to) \
	VEXTRACTI128 $1, wide, X8       \
	op           X8, narrow, narrow \
	VPSHUFD      $0x4e, narrow, X8  \
	op           X8, narrow, narrow \
	VPSHUFD      $0xb1, narrow, X8  \
	op           X8, narrow, narrow \
	VMOVD        narrow, to

DATA fifteenBits<>+0(SB)/4, $0x7fff
GLOBL fifteenBits<>(SB), RODATA|NOPTR, $4

// func singleSums(sums, boards []uint32) (solved, used int)
TEXT ·singleSums(SB), 0, $2112-64
	MOVQ sums_base+0(FP), out
	MOVQ sums_len+8(FP), AX
	LEAQ (out)(AX*4), outEnd
	MOVQ boards_base+24(FP), board
	MOVQ boards_len+32(FP), AX
	LEAQ (board)(AX*4), end
	PREPARE
	MOVQ      $0x0007060504030201, AX
	VMOVQ     AX, X8
	VPMOVZXBD X8, rotation

nextBoard:
	CMPQ out, outEnd
	JAE  done
	CMPQ board, end
	JAE  done
	MOVL (board), keyCount
	LEAQ 4(board), source
	LEAQ (source)(keyCount*4), after
	CMPQ after, end
	JA   done

	VPXOR total, total, total
	VPXOR tally, tally, tally
	VPXOR later, later, later
	CMPL  keyCount, $(4*LANES)
	JA    eightRows
	START_LOADING
	CMPL  keyCount, $(2*LANES)
	JA    fourRows

	EACH_2(LOAD_KEYS)
	SORT_RUN(SORT_2, MERGE_2, PAIRS_2)
	LAST_PAIR(row0, row1)
	MOVL $(2*ROW_BYTES), runBytes
	JMP  combine

fourRows:
	EACH_4(LOAD_KEYS)
	SORT_RUN(SORT_4, MERGE_4, PAIRS_4)
	PAIR(row0, row1, row2)
	LAST_PAIR(row2, row3)
	MOVL $(4*ROW_BYTES), runBytes
	JMP  combine

eightRows:
	CMPL keyCount, $(8*LANES)
	JBE  sortRuns
	CMPL keyCount, $const_maxNarrowPieces
	JA   done

	// A board of several runs may be in order, or in reverse. The radix sort is quicker at those.
	VMOVDQU   (source), spare
	VPCMPGTD  4(source), spare, spare
	VMOVMSKPS spare, AX
	INCB      AX
	CMPB      AX, $1
	JBE       done

	// The first cells show whether all are likely to fit in 16 bits.
	VPBROADCASTD fifteenBits<>(SB), spare
	VPTEST       (source), spare
	JCC          wideCells
	CALL         sortNarrowCells<>(SB)
	JNE          done
	JMP          pairRuns

wideCells:
	CMPL keyCount, $const_maxWidePieces
	JA   done

sortRuns:
	SORT_RUNS

pairRuns:
	LEAQ -RUN_BYTES(runBytes), run

pairRun:
	EACH_8(LOAD)
	PAIR(row0, row1, row2)
	PAIR(row2, row3, row4)
	PAIR(row4, row5, row6)
	LAST_PAIR(row6, row7)
	SUBQ $RUN_BYTES, run
	JAE  pairRun

combine:
	// Only the fillers may equal the next cell.
	FOLD(VPADDD, tally, X13, AX)
	SHRL $2, runBytes
	ADDL runBytes, AX
	CMPL AX, keyCount
	JNE  done

	// The NOTs cancel unless the number of pairs is odd.
	FOLD(VPXOR, total, X12, AX)
	INCL keyCount
	BTL  $1, keyCount
	SBBL keyCount, keyCount
	XORL keyCount, AX
	MOVL AX, (out)
	ADDQ $4, out
	MOVQ after, board
	JMP  nextBoard

done:
	SUBQ sums_base+0(FP), out
	SHRQ $2, out
	MOVQ out, solved+48(FP)
	SUBQ boards_base+24(FP), board
	SHRQ $2, board
	MOVQ board, used+56(FP)
	VZEROUPPER
	RET

// Cells of 16 bits go two to a lane, which halves the network. A run's low halves rank
// before its high halves, so the halves are to it what eight more lanes would be.
#undef KEY_BYTES
#undef FIRST
#undef SECOND
#undef LOAD_KEYS
#undef REVERSE
#undef HALVE_ALL
#undef MERGE_SIXTEEN_LANES

#define KEY_BYTES 2
#define FIRST     VPMAXUW
#define SECOND    VPMINUW

#define allCells Y12 // their OR
#define swapper  Y13
#define other    Y14

DATA swapWords<>+0(SB)/8, $0x0504070601000302
DATA swapWords<>+8(SB)/8, $0x0d0c0f0e09080b0a
GLOBL swapWords<>(SB), RODATA|NOPTR, $16

#define LOAD_CELLS(n, to) \
	MASKED_LOAD((n*ROW_BYTES)(source), to) \
	VPADDD laneCount, beyond, beyond       \
	VPOR   to, allCells, allCells

#define LOAD_KEYS(n, row) \
	LOAD_CELLS((2*n), row)     \
	LOAD_CELLS((2*n+1), spare) \
	VPACKUSDW spare, row, row

#define REVERSE(from, to)             REVERSE_8(from, to); VPSHUFB swapper, to, to
#define BLEND_WORDS(upper, lower, to) VPBLENDW $0xaa, upper, lower, to
#define MIRROR_16(a, b)               MIRROR(REVERSE, BLEND_WORDS, a, b)

#define ORDER_WORDS(v) \
	VPSHUFB swapper, v, other \
	FIRST   other, v, spare   \
	SECOND  other, v, v       \
	BLEND_WORDS(v, spare, v)

#define HALVE_ALL(a, b)                   ORDER_WORDS(a); ORDER_WORDS(b); HALVE_8(a, b)
#define MERGE_SIXTEEN_LANES(merge, pairs) pairs(MIRROR_16); pairs(HALVE_8); merge

#define WIDEN(n, row) \
	BLEND_WORDS(other, row, spare)             \
	VPSRLD $16, row, row                       \
	MOVE   spare, (n*ROW_BYTES)(runs)(run*2)   \
	MOVE   row, ((8+n)*ROW_BYTES)(runs)(run*2)

// sortNarrowCells is SORT_RUNS for cells below 2^16, in the registers of singleSums. It sets
// the zero flag if they all were, and then clears total, tally and later.
TEXT sortNarrowCells<>(SB), NOSPLIT|NOFRAME, $0
	VBROADCASTI128 swapWords<>(SB), swapper
	SORT_RUNS
	VPXOR other, other, other
	LEAQ  -RUN_BYTES(runBytes), run

widenRun:
	EACH_8(LOAD)
	EACH_8(WIDEN)
	SUBQ $RUN_BYTES, run
	JAE  widenRun

	SHLQ   $1, runBytes
	VPXOR  tally, tally, tally
	VPSRLD $16, allCells, total
	VPTEST total, total
	RET
