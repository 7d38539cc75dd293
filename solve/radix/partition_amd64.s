//go:build !purego

#include "go_asm.h"
#include "textflag.h"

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
#define remainder  R11 // keys aside that do not fill a vector
#define extraLanes R12 // of that vector
#define middles    Y15

// START leaves the middle in AX.
#define START \
	MOVQ keys_base+0(FP), front      \
	MOVQ keys_len+8(FP), AX          \
	LEAQ (front)(AX*4), back         \
	SUBQ aside_len+32(FP), AX        \
	LEAQ STRIDE_BYTES(front), unread \
	LEAQ (unread)(AX*4), unreadEnd   \
	XORL lows, lows                  \
	MOVL middle+48(FP), AX

// The first splits of a large list are bound by memory, at both of its ends.
#define FETCH_AHEAD(offset) \
	PREFETCHT0 (2048+offset)(unread)     \
	PREFETCHT0 (-2048-offset)(unreadEnd)

// CHOOSE_SOURCE takes the next stride from the front if that has less than a
// stride of room, else from the back. Either way, both then have that much.
#define CHOOSE_SOURCE \
	LEAQ    STRIDE_BYTES(front)(lows*4), AX  \
	LEAQ    -STRIDE_BYTES(unreadEnd), source \
	LEAQ    STRIDE_BYTES(unread), R11        \
	CMPQ    AX, unread                       \
	CMOVQLS source, unreadEnd                \
	CMOVQHI unread, source                   \
	CMOVQHI R11, unread                      \
	FETCH_AHEAD(0); FETCH_AHEAD(64)          \
	FETCH_AHEAD(128); FETCH_AHEAD(192)

// Of the keys set aside, the remainder goes first, while the gap is wide. The
// extra lanes of its vector are placed as low keys, and then taken back.
#define FIND_REMAINDER(lanes) \
	MOVQ aside_base+24(FP), source   \
	MOVQ aside_len+32(FP), remainder \
	MOVQ remainder, AX               \
	ANDQ $(lanes-1), remainder       \
	SUBQ remainder, AX               \
	LEAQ (source)(AX*4), sourceEnd   \
	XORL extraLanes, extraLanes      \
	BTSL remainder, extraLanes       \
	SUBL $(1<<lanes), extraLanes     \
	NEGL extraLanes

#define TAKE_BACK(lanes) \
	LEAQ -lanes(lows)(remainder*1), lows \
	SHLQ $2, remainder                   \
	SUBQ remainder, back

// MASK_LOWS sets a bit of AX for each key of v that is below the middle. The sign
// of their difference tells, as no key is further from it than 2^31.
#define MASK_LOWS(v) \
	VPSUBD    middles, v, Y8 \
	VMOVMSKPS Y8, AX

// STORE places the keys of v. It is the nth vector since back was last moved.
#define STORE(v, nth) \
	VPMOVZXBD (table)(AX*8), Y8          \
	VPERMD    v, Y8, v                   \
	VMOVDQU   v, (front)(lows*4)         \
	VMOVDQU   v, (-32*nth)(back)(lows*4) \
	POPCNTL   AX, AX                     \
	ADDQ      AX, lows

#define PLACE(v, nth) MASK_LOWS(v); STORE(v, nth)

// func partitionAVX2(keys, aside []uint32, middle uint32) int
TEXT ·partitionAVX2(SB), NOSPLIT, $0-64
	START
	VMOVD        AX, X0
	VPBROADCASTD X0, middles
	LEAQ         ·setBitsFirst(SB), table
	JMP          anyUnread

nextStride:
	CHOOSE_SOURCE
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

	FIND_REMAINDER(8)
	VMOVDQU (sourceEnd), Y0
	MASK_LOWS(Y0)
	ORL     extraLanes, AX
	STORE(Y0, 1)
	TAKE_BACK(8)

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

// PLACE_SIXTEEN is PLACE for AVX-512, with K1 marking the low keys. It packs the
// others at the top of a vector, and then the low keys under them.
#define PLACE_SIXTEEN(v, nth) \
	KNOTW       K1, K2                      \
	KMOVW       K1, AX                      \
	VMOVDQA32   v, Z8                       \
	VPCOMPRESSD v, K2, Z8                   \
	VPERMD      Z8, Z14, Z8                 \
	VPCOMPRESSD v, K1, Z8                   \
	VMOVDQU32   Z8, (front)(lows*4)         \
	VMOVDQU32   Z8, (-64*nth)(back)(lows*4) \
	POPCNTL     AX, AX                      \
	ADDQ        AX, lows

#define MASK_SIXTEEN(v) \
	VPSUBD   Z15, v, Z8 \
	VPMOVD2M Z8, K1

DATA countDown<>+0(SB)/8, $0x08090a0b0c0d0e0f
DATA countDown<>+8(SB)/8, $0x0001020304050607
GLOBL countDown<>(SB), RODATA|NOPTR, $16

// func partitionAVX512(keys, aside []uint32, middle uint32) int
TEXT ·partitionAVX512(SB), NOSPLIT, $0-64
	START
	VPBROADCASTD AX, Z15
	VPMOVZXBD    countDown<>(SB), Z14
	JMP          anyUnread

nextStride:
	CHOOSE_SOURCE
	VMOVDQU32 0(source), Z0
	VMOVDQU32 64(source), Z1
	VMOVDQU32 128(source), Z2
	VMOVDQU32 192(source), Z3
	MASK_SIXTEEN(Z0); PLACE_SIXTEEN(Z0, 1)
	MASK_SIXTEEN(Z1); PLACE_SIXTEEN(Z1, 2)
	MASK_SIXTEEN(Z2); PLACE_SIXTEEN(Z2, 3)
	MASK_SIXTEEN(Z3); PLACE_SIXTEEN(Z3, 4)
	SUBQ      $STRIDE_BYTES, back

anyUnread:
	CMPQ unread, unreadEnd
	JB   nextStride

	FIND_REMAINDER(16)
	VMOVDQU32 (sourceEnd), Z0
	MASK_SIXTEEN(Z0)
	KMOVW     extraLanes, K2
	KORW      K2, K1, K1
	PLACE_SIXTEEN(Z0, 1)
	TAKE_BACK(16)

nextAside:
	VMOVDQU32 (source), Z0
	MASK_SIXTEEN(Z0); PLACE_SIXTEEN(Z0, 1)
	SUBQ      $64, back
	ADDQ      $64, source
	CMPQ      source, sourceEnd
	JB        nextAside

	MOVQ lows, ret+56(FP)
	VZEROUPPER
	RET
