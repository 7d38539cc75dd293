// NEON instructions that Go's assembler lacks. A register is given by its number,
// and the destination comes last. A test assembles each comment with llvm-mc, and
// compares the result with the word.

#define VCMHI_16B(m, n, d)  WORD $(0x6e203400 | (m)<<16 | (n)<<5 | (d)) // cmhi vd.16b, vn.16b, vm.16b
#define VCMHI_4S(m, n, d)   WORD $(0x6ea03400 | (m)<<16 | (n)<<5 | (d)) // cmhi vd.4s, vn.4s, vm.4s
#define VBIC(m, n, d)       WORD $(0x4e601c00 | (m)<<16 | (n)<<5 | (d)) // bic vd.16b, vn.16b, vm.16b
#define VUQSUB_16B(m, n, d) WORD $(0x6e202c00 | (m)<<16 | (n)<<5 | (d)) // uqsub vd.16b, vn.16b, vm.16b
#define VMUL_4S(m, n, d)    WORD $(0x4ea09c00 | (m)<<16 | (n)<<5 | (d)) // mul vd.4s, vn.4s, vm.4s
#define VMLA_16B(m, n, d)   WORD $(0x4e209400 | (m)<<16 | (n)<<5 | (d)) // mla vd.16b, vn.16b, vm.16b
#define VMLA_4S(m, n, d)    WORD $(0x4ea09400 | (m)<<16 | (n)<<5 | (d)) // mla vd.4s, vn.4s, vm.4s
#define VMLS_8H(m, n, d)    WORD $(0x6e609400 | (m)<<16 | (n)<<5 | (d)) // mls vd.8h, vn.8h, vm.8h
#define VMLS_4S(m, n, d)    WORD $(0x6ea09400 | (m)<<16 | (n)<<5 | (d)) // mls vd.4s, vn.4s, vm.4s
#define VUMLAL_8H(m, n, d)  WORD $(0x2e208000 | (m)<<16 | (n)<<5 | (d)) // umlal vd.8h, vn.8b, vm.8b
#define VUMLAL2_8H(m, n, d) WORD $(0x6e208000 | (m)<<16 | (n)<<5 | (d)) // umlal2 vd.8h, vn.16b, vm.16b
#define VUMLAL_2D(m, n, d)  WORD $(0x2ea08000 | (m)<<16 | (n)<<5 | (d)) // umlal vd.2d, vn.2s, vm.2s
#define VUMLAL2_2D(m, n, d) WORD $(0x6ea08000 | (m)<<16 | (n)<<5 | (d)) // umlal2 vd.2d, vn.4s, vm.4s
#define VUMAXP_4S(m, n, d)  WORD $(0x6ea0a400 | (m)<<16 | (n)<<5 | (d)) // umaxp vd.4s, vn.4s, vm.4s
#define VUMINV_16B(n, d)    WORD $(0x6e31a800 | (n)<<5 | (d))           // uminv bd, vn.16b
#define VSHRN4_8B(n, d)     WORD $(0x0f0c8400 | (n)<<5 | (d))           // shrn vd.8b, vn.8h, #4
