// This is the body of networkAVX2 and networkAVX512. Each defines STORE_IN_ORDER, which
// stores the rows of a run with its keys in the order of their ranks.

#define FIRST  VPMINUD
#define SECOND VPMAXUD

#define SORT_IN_ORDER \
	SORT_RUNS            \
	XORL run, run        \
transposeRun:            \
	EACH_8(LOAD)         \
	STORE_IN_ORDER       \
	ADDQ $RUN_BYTES, run \
	CMPQ run, runBytes   \
	JB   transposeRun

// COPY_OUT copies the keys from runs to DI. Its last row may overlap the one before.
#define COPY_OUT \
	LEAQ -ROW_BYTES(keyCount*4), runBytes \
	XORL run, run                         \
copyRow:                                  \
	MOVE (runs)(run*1), spare             \
	MOVE spare, (DI)(run*1)               \
	ADDQ $ROW_BYTES, run                  \
	CMPQ run, runBytes                    \
	JB   copyRow                          \
	MOVE (runs)(runBytes*1), spare        \
	MOVE spare, (DI)(runBytes*1)
