// How the NEON decoders tell digits and white space from other bytes: by a table
// look-up, as simdjson does. The block goes into V0 to V3, and V28 to V31 hold
// byteClasses.

#define LOAD_CLASSES \
	MOVD $·byteClasses(SB), R0                      \
	VLD1 (R0), [V28.B16, V29.B16, V30.B16, V31.B16]

// CLASSIFY leaves the classes of the block's bytes in V4 to V7. The load interleaves:
// V0 gets bytes 0, 4, 8 and so on, and V1 gets bytes 1, 5, 9.
#define CLASSIFY \
	VLD4 (block), [V0.B16, V1.B16, V2.B16, V3.B16]            \
	VTBL V0.B16, [V28.B16, V29.B16, V30.B16, V31.B16], V4.B16 \
	VTBL V1.B16, [V28.B16, V29.B16, V30.B16, V31.B16], V5.B16 \
	VTBL V2.B16, [V28.B16, V29.B16, V30.B16, V31.B16], V6.B16 \
	VTBL V3.B16, [V28.B16, V29.B16, V30.B16, V31.B16], V7.B16

// IF_UNKNOWN jumps to label if some byte has no class.
#define IF_UNKNOWN(label) \
	VUMIN V4.B16, V5.B16, V8.B16 \
	VUMIN V6.B16, V7.B16, V9.B16 \
	VUMIN V8.B16, V9.B16, V8.B16 \
	VUMINV_16B(8, 8)             \
	FMOVS F8, R0                 \
	CBZ   R0, label

// TOP_BITS gathers the top bit of each byte of V4 to V7 into mask, in the order of
// the text. It is the interleaved movemask: each shift inserts one vector's bits
// below another's, and the last step packs the nibbles.
#define TOP_BITS(mask) \
	VSRI  $1, V4.B16, V5.B16 \
	VSRI  $1, V6.B16, V7.B16 \
	VSRI  $2, V5.B16, V7.B16 \
	VSRI  $4, V7.B16, V7.B16 \
	VSHRN4_8B(7, 7)          \
	FMOVD F7, mask
