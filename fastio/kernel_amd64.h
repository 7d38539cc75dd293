// What the AVX2 and AVX-512 decoders share.

// Weights that join digit values, units first: by pairs (bytes 1, 10), by fours
// (words 1, 100), and the two fours of a 64-bit lane (words 1, 10000, 0, 0).
#define PAIR_WEIGHTS  0x0a010a010a010a01
#define FOUR_WEIGHTS  0x0064000100640001
#define EIGHT_WEIGHTS 0x0000000027100001

// A number with at most this before its last 16 digits fits in an int64.
#define MAX_TOP_DIGITS 921

// 10^16 is too wide for VPMULUDQ, so it is applied as 5^8 * 5^8 * 2^16.
#define FIVE_TO_THE_8 390625

// A byte is white space when it equals the entry for its low four bits.
DATA spaceByNibble<>+0(SB)/8, $0x0000000000000020
DATA spaceByNibble<>+8(SB)/8, $0x00000d00000a0900
GLOBL spaceByNibble<>(SB), RODATA|NOPTR, $16

// FOLLOWERS sets after to the bytes that follow one of mask's. carry holds the
// last bit of the previous block's mask, and is left with this block's.
#define FOLLOWERS(mask, carry, after) \
	LEAQ (carry)(mask*2), after \
	MOVQ mask, carry            \
	SHRQ $63, carry

// CHECK_SIGNS jumps to bad unless each minus sign comes before a digit and not
// after one. It overwrites minuses and AX.
#define CHECK_SIGNS(minuses, carry, digits, afterDigit, bad) \
	TESTQ minuses, afterDigit     \
	JNZ   bad                     \
	FOLLOWERS(minuses, carry, AX) \
	ORQ   digits, AX              \
	CMPQ  AX, digits              \
	JNE   bad
