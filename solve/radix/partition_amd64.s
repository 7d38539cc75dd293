//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// FOLD combines the eight lanes of Y register wide, whose low half is narrow.
#define FOLD(op, wide, narrow) \
	VEXTRACTI128 $1, wide, X4       \
	op           X4, narrow, narrow \
	VPSHUFD      $0x4e, narrow, X4  \
	op           X4, narrow, narrow \
	VPSHUFD      $0xb1, narrow, X4  \
	op           X4, narrow, narrow

// func boundsAVX2(keys []uint32) (low, high uint32)
TEXT ·boundsAVX2(SB), NOSPLIT, $0-32
	MOVQ keys_base+0(FP), SI
	MOVQ keys_len+8(FP), DI
	LEAQ -64(SI)(DI*4), DI

	// Start with the last 16 keys, which the loop may overlap.
	VMOVDQU (DI), Y2
	VPMINUD 32(DI), Y2, Y0
	VPMAXUD 32(DI), Y2, Y1

nextSixteen:
	VMOVDQU (SI), Y2
	VPMINUD 32(SI), Y2, Y3
	VPMAXUD 32(SI), Y2, Y2
	VPMINUD Y3, Y0, Y0
	VPMAXUD Y2, Y1, Y1
	ADDQ    $64, SI
	CMPQ    SI, DI
	JB      nextSixteen

	FOLD(VPMINUD, Y0, X0)
	FOLD(VPMAXUD, Y1, X1)
	VMOVD X0, AX
	VMOVD X1, BX
	MOVL  AX, low+24(FP)
	MOVL  BX, high+28(FP)
	VZEROUPPER
	RET

// The partition shuffles each vector so that its low keys come first, and stores
// all of it at both ends of the gap between the keys already placed. Each end
// keeps what belongs there, and the rest is overwritten later.

#define STRIDE_BYTES (4*const_stride)

#define front      DI // of keys
#define lows       CX // keys placed at the front
#define back       DX // back+4*lows is where the keys placed at the back begin
#define unread     SI
#define unreadEnd  BX
#define source     R8
#define table      R9
#define sourceEnd  R10
#define middles    Y15

// MASK_LOWS sets a bit of AX for each key of v that is below the middle.
#define MASK_LOWS(v) \
	VPSUBD    middles, v, Y8 \
	VMOVMSKPS Y8, AX

// STORE places the keys of v. It is the nth vector since back was last moved.
#define STORE(v, nth) \
	VPMOVZXBD (table)(AX*8), Y8           \
	VPERMD    v, Y8, v                    \
	VMOVDQU   v, (front)(lows*4)          \
	VMOVDQU   v, (-32*nth)(back)(lows*4)  \
	POPCNTL   AX, AX                      \
	ADDQ      AX, lows

#define PLACE(v, nth) MASK_LOWS(v); STORE(v, nth)

// func partitionAVX2(keys, aside []uint32, middle uint32) int
TEXT ·partitionAVX2(SB), NOSPLIT, $0-64
	MOVQ         keys_base+0(FP), front
	MOVQ         keys_len+8(FP), AX
	LEAQ         (front)(AX*4), back
	SUBQ         aside_len+32(FP), AX
	LEAQ         STRIDE_BYTES(front), unread
	LEAQ         (unread)(AX*4), unreadEnd
	LEAQ         ·setBitsFirst(SB), table
	MOVL         middle+48(FP), AX
	VMOVD        AX, X0
	VPBROADCASTD X0, middles
	XORL         lows, lows
	JMP          anyUnread

nextStride:
	// Read at the front if it has less than a stride of room, else at the back.
	// Either way, both ends then have a stride of room.
	LEAQ    STRIDE_BYTES(front)(lows*4), AX
	LEAQ    -STRIDE_BYTES(unreadEnd), source
	LEAQ    STRIDE_BYTES(unread), R11
	CMPQ    AX, unread
	CMOVQLS source, unreadEnd
	CMOVQHI unread, source
	CMOVQHI R11, unread

	VMOVDQU 0(source), Y0
	VMOVDQU 32(source), Y1
	VMOVDQU 64(source), Y2
	VMOVDQU 96(source), Y3
	VMOVDQU 128(source), Y4
	VMOVDQU 160(source), Y5
	VMOVDQU 192(source), Y6
	VMOVDQU 224(source), Y7
	PLACE(Y0, 1); PLACE(Y1, 2); PLACE(Y2, 3); PLACE(Y3, 4)
	PLACE(Y4, 5); PLACE(Y5, 6); PLACE(Y6, 7); PLACE(Y7, 8)
	SUBQ    $STRIDE_BYTES, back

anyUnread:
	CMPQ unread, unreadEnd
	JB   nextStride

	// Of the keys set aside, those short of a vector go first, while the gap is
	// wide. The lanes past them are placed as low keys, and then taken back.
	MOVQ    aside_base+24(FP), source
	MOVQ    aside_len+32(FP), R11
	LEAQ    (source)(R11*4), sourceEnd
	ANDL    $7, R11
	NEGQ    R11
	LEAQ    (sourceEnd)(R11*4), sourceEnd
	VMOVDQU (sourceEnd), Y0
	MASK_LOWS(Y0)
	LEAQ    lanesFrom<>(SB), R12
	ORB     7(R12)(R11*1), AX
	STORE(Y0, 1)
	SUBQ    R11, lows
	SUBQ    $8, lows
	LEAQ    (back)(R11*4), back

nextAside:
	VMOVDQU (source), Y0
	PLACE(Y0, 1)
	SUBQ    $32, back
	ADDQ    $32, source
	CMPQ    source, sourceEnd
	JB      nextAside

	MOVQ lows, ret+56(FP)
	VZEROUPPER
	RET

// Byte 7-n has a bit for each lane from n on.
DATA lanesFrom<>+0(SB)/8, $0xfffefcf8f0e0c080
GLOBL lanesFrom<>(SB), RODATA|NOPTR, $8
