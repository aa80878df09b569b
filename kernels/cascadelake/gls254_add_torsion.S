// SPDX-License-Identifier: 0BSD
//
// r = p + T if bit 0 of `bit` is set, else p.
//
// r is fully reduced if p is: each element is below its modulus.
//
// void gharial_cascadelake_gls254_add_torsion(gls254_twins r, const gls254_point p,
//     const gf254 x_inverse, uint64_t bit);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = x_inverse, rcx = bit; any
//          alignment; r may overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     56 instructions (6 vpclmulqdq), 19 vector registers, no stack, 48 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_add_torsion _gharial_cascadelake_gls254_add_torsion
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_add_torsion
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_add_torsion
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_add_torsion
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_add_torsion; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_add_torsion:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_add_torsion
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 24
    .seh_stackalloc 24
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
.endif
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vmovdqu      xmm0, [rdx]
    vmovdqu      xmm1, [rdx + 16]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm16, xmm0, xmm1, 78
    vpshufd      xmm17, [rip + .Lcascadelake_gls254_add_torsion_c0], 78
    vpclmulqdq   xmm3, xmm0, [rip + .Lcascadelake_gls254_add_torsion_c0], 0
    vpxorq       xmm2, xmm2, xmm16
    vpxorq       xmm4, xmm17, [rip + .Lcascadelake_gls254_add_torsion_c0]
    // 2: a mask from bit 0
    vmovq        xmm16, rcx
    vpclmulqdq   xmm0, xmm0, [rip + .Lcascadelake_gls254_add_torsion_c0], 17 // 1
    // 3: add T where the mask is set: x and its twin change places, and lambda gains 1
    vmovdqu64    xmm17, [rsi]
    vmovdqu64    xmm18, [rsi + 16]
    vpunpcklqdq  xmm19, xmm17, xmm18
    vpunpckhqdq  xmm20, xmm17, xmm18
    vpclmulqdq   xmm5, xmm2, xmm4, 0                        // 1
    vpclmulqdq   xmm6, xmm1, [rip + .Lcascadelake_gls254_add_torsion_c0], 0 // 1
    vpclmulqdq   xmm1, xmm1, [rip + .Lcascadelake_gls254_add_torsion_c0], 17 // 1
    vpslld       xmm16, xmm16, 31                           // 2
    vpclmulqdq   xmm2, xmm2, xmm4, 1                        // 1
    vpsrad       xmm16, xmm16, 31                           // 2
    vpshufd      xmm16, xmm16, 0                            // 2
    vmovdqu64    xmm21, [rsi + 32]
    vpternlogq   xmm21, xmm16, [rip + .Lcascadelake_gls254_add_torsion_c2], 120
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vpunpcklqdq  xmm22, xmm3, xmm6
    vpunpckhqdq  xmm23, xmm3, xmm6
    vpunpcklqdq  xmm24, xmm0, xmm1
    vpunpckhqdq  xmm25, xmm0, xmm1
    vpunpcklqdq  xmm26, xmm5, xmm2
    vpunpckhqdq  xmm27, xmm5, xmm2
    vpaddq       xmm25, xmm25, xmm25
    vpternlogq   xmm23, xmm27, xmm24, 150
    vpxorq       xmm24, xmm26, xmm27
    vpaddq       xmm26, xmm23, xmm23
    vpternlogq   xmm24, xmm22, xmm25, 150
    vpsrlq       xmm23, xmm23, 63
    vpxorq       xmm23, xmm24, xmm23
    vpandq       xmm24, xmm23, [rip + .Lcascadelake_gls254_add_torsion_c1]
    vpsrlq       xmm25, xmm23, 63
    vpternlogq   xmm22, xmm24, xmm26, 150
    vpxorq       xmm23, xmm23, xmm24
    vpxorq       xmm22, xmm22, xmm25
    // 3: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpternlogq   xmm20, xmm23, xmm16, 228
    vpunpcklqdq  xmm24, xmm22, xmm23
    vpunpckhqdq  xmm23, xmm22, xmm23
    vpternlogq   xmm22, xmm16, xmm19, 184
    vpternlogq   xmm17, xmm16, xmm24, 184
    vpternlogq   xmm18, xmm16, xmm23, 184
    // 4: store r
    vpunpcklqdq  xmm16, xmm22, xmm20
    vpunpckhqdq  xmm19, xmm22, xmm20
    vmovdqu64    xmm20, [rsi + 48]
    vmovdqu64    [rdi], xmm17
    vmovdqu64    [rdi + 16], xmm18
    vmovdqu64    [rdi + 32], xmm21
    vmovdqu64    [rdi + 48], xmm20
    vmovdqu64    [rdi + 64], xmm16
    vmovdqu64    [rdi + 80], xmm19
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    add          rsp, 24
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_cascadelake_gls254_add_torsion, %function
    .size gharial_cascadelake_gls254_add_torsion, . - gharial_cascadelake_gls254_add_torsion
// The code is ready for CET.
.ifndef .Lcet_note
    .set .Lcet_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
.endif
.endif
.endif

.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .rodata
.endif
.endif
.ifc __APPLE__, 1
    .section __TEXT, __const
.endif
.ifc _WIN32, 1
    .section .rdata, "dr"
.endif
    .balign 16
.Lcascadelake_gls254_add_torsion_c0:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lcascadelake_gls254_add_torsion_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_add_torsion_c1:
    .quad 0x8000000000000000, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
