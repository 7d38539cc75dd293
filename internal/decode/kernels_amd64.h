// What the AVX2 and AVX-512 decoders share.

// Weights that join digit values, units first: by pairs (bytes 1, 10), by fours
// (words 1, 100), and the two fours of a 64-bit lane (words 1, 10000, 0, 0).
#define PAIR_WEIGHTS  0x0a010a010a010a01
#define FOUR_WEIGHTS  0x0064000100640001
#define EIGHT_WEIGHTS 0x0000000027100001

// 10^16 is too wide for VPMULUDQ, so it is applied as 5^8 * 5^8 * 2^16.
#define FIVE_TO_THE_8 390625

// A byte is white space when it equals the entry for its low four bits.
DATA spaceByNibble<>+0(SB)/8, $0x0000000000000020
DATA spaceByNibble<>+8(SB)/8, $0x00000d00000a0900
GLOBL spaceByNibble<>(SB), RODATA|NOPTR, $16

DATA reverseLanes<>+0(SB)/8, $0x0001020304050607
DATA reverseLanes<>+8(SB)/8, $0x08090a0b0c0d0e0f
GLOBL reverseLanes<>(SB), RODATA|NOPTR, $16

// REPEAT fills Y register reg with a 64-bit constant.
#define REPEAT(constant, reg) \
	MOVQ         $(constant), AX \
	VMOVQ        AX, X0          \
	VPBROADCASTQ X0, reg

// START_CHUNK takes up the arguments of a findEnds function.
#define START_CHUNK \
	MOVQ    ends+0(FP), list                                 \
	MOVQ    text_base+8(FP), block                           \
	MOVQ    text_len+16(FP), lastBlock                       \
	MOVQ    $const_chunkSize, AX                             \
	CMPQ    lastBlock, AX                                    \
	CMOVQGT AX, lastBlock                                    \
	LEAQ    -const_blockBytes(block)(lastBlock*1), lastBlock \
	XORL    found, found                                     \
	XORL    digitCarry, digitCarry                           \
	XORL    minusCarry, minusCarry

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

// The rest is for AVX-512.

DATA countUp<>+0(SB)/8, $0x0706050403020100
DATA countUp<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA countUp<>+16(SB)/8, $0x1716151413121110
DATA countUp<>+24(SB)/8, $0x1f1e1d1c1b1a1918
DATA countUp<>+32(SB)/8, $0x2726252423222120
DATA countUp<>+40(SB)/8, $0x2f2e2d2c2b2a2928
DATA countUp<>+48(SB)/8, $0x3736353433323130
DATA countUp<>+56(SB)/8, $0x3f3e3d3c3b3a3938
GLOBL countUp<>(SB), RODATA|NOPTR, $64

// REPEAT512 fills Z register reg with a 64-bit constant.
#define REPEAT512(constant, reg) \
	MOVQ         $(constant), AX \
	VPBROADCASTQ AX, reg

// CLASSIFY marks the digits of Z0 in K1 and in digits, and its white space in K2.
// Z1 gets the digits' values.
#define CLASSIFY(digits) \
	VPSHUFB  Z0, spaceTable, Z1 \
	VPCMPEQB Z0, Z1, K2         \
	VPSUBB   zeroChars, Z0, Z1  \
	VPCMPUB  $1, tens, Z1, K1   \ // less than
	KMOVQ    K1, digits
