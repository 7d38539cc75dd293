// How the AVX2 decoders tell digits and white space from other bytes.

#define front      Y1 // the halves of the block
#define back       Y2
#define spaceTable Y12
#define digitShift Y13 // adding it moves the digits to the top of int8
#define belowDigit Y14

#define START_CLASSIFYING \
	VBROADCASTI128 spaceByNibble<>(SB), spaceTable \
	REPEAT(0x4646464646464646, digitShift)         \
	REPEAT(0x7575757575757575, belowDigit)

// MASK gathers a bit for each byte that is set in Y3 and Y4.
#define MASK(mask) \
	VPMOVMSKB Y3, mask \
	VPMOVMSKB Y4, AX   \
	SHLQ      $32, AX  \
	ORQ       AX, mask

// CLASSIFY_HALVES sets a bit of digits for each digit of the block, and a bit of
// known for each digit or space.
#define CLASSIFY_HALVES(digits, known) \
	VMOVDQU  (block), front        \
	VMOVDQU  32(block), back       \
	VPADDB   digitShift, front, Y3 \
	VPADDB   digitShift, back, Y4  \
	VPCMPGTB belowDigit, Y3, Y3    \
	VPCMPGTB belowDigit, Y4, Y4    \
	MASK(digits)                   \
	VPSHUFB  front, spaceTable, Y3 \
	VPSHUFB  back, spaceTable, Y4  \
	VPCMPEQB front, Y3, Y3         \
	VPCMPEQB back, Y4, Y4          \
	MASK(known)                    \
	ORQ      digits, known
