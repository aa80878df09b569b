// SPDX-License-Identifier: 0BSD
//
// r = p + T if bit 0 of `bit` is set, else p.
//
// r is fully reduced if p is: each element is below its modulus.
//
// void gharial_zen3_gls254_add_torsion(gls254_twins r, const gls254_point p,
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
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     60 instructions (6 vpclmulqdq), 13 vector registers, no stack, 48 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_add_torsion _gharial_zen3_gls254_add_torsion
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_add_torsion
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_add_torsion
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_add_torsion
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_add_torsion; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_add_torsion:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_add_torsion
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 120
    .seh_stackalloc 120
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    vmovaps      [rsp + 80], xmm11
    .seh_savexmm xmm11, 80
    vmovaps      [rsp + 96], xmm12
    .seh_savexmm xmm12, 96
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
    vshufps      xmm3, xmm0, xmm1, 78
    vpshufd      xmm4, [rip + .Lzen3_gls254_add_torsion_c0], 78
    vpclmulqdq   xmm5, xmm0, [rip + .Lzen3_gls254_add_torsion_c0], 0
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm4, [rip + .Lzen3_gls254_add_torsion_c0]
    // 2: a mask from bit 0
    vmovq        xmm4, rcx
    // 3: add T where the mask is set: x and its twin change places, and lambda gains 1
    vmovdqu      xmm6, [rsi]
    vmovdqu      xmm7, [rsi + 16]
    vpunpcklqdq  xmm8, xmm6, xmm7
    vpclmulqdq   xmm0, xmm0, [rip + .Lzen3_gls254_add_torsion_c0], 17 // 1
    vpunpckhqdq  xmm9, xmm6, xmm7
    vpclmulqdq   xmm10, xmm2, xmm3, 0                       // 1
    vpslld       xmm4, xmm4, 31                             // 2
    vpclmulqdq   xmm11, xmm1, [rip + .Lzen3_gls254_add_torsion_c0], 0 // 1
    vpsrad       xmm4, xmm4, 31                             // 2
    vpclmulqdq   xmm1, xmm1, [rip + .Lzen3_gls254_add_torsion_c0], 17 // 1
    vpshufd      xmm4, xmm4, 0                              // 2
    vpclmulqdq   xmm2, xmm2, xmm3, 1                        // 1
    vpunpcklqdq  xmm3, xmm5, xmm11                          // 1
    vpunpckhqdq  xmm5, xmm5, xmm11                          // 1
    vpand        xmm11, xmm4, [rip + .Lzen3_gls254_add_torsion_c2]
    vmovdqu      xmm12, [rsi + 32]
    vpxor        xmm11, xmm12, xmm11
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vpunpcklqdq  xmm12, xmm0, xmm1
    vpunpckhqdq  xmm0, xmm0, xmm1
    vpxor        xmm1, xmm5, xmm12
    vpaddq       xmm0, xmm0, xmm0
    vpunpcklqdq  xmm5, xmm10, xmm2
    vpunpckhqdq  xmm2, xmm10, xmm2
    vpxor        xmm0, xmm3, xmm0
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpaddq       xmm5, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm3, xmm5
    vpxor        xmm0, xmm0, xmm1
    vpand        xmm1, xmm0, [rip + .Lzen3_gls254_add_torsion_c1]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm3
    // 3: add T where the mask is set: x and its twin change places, and lambda gains 1
    vpblendvb    xmm2, xmm0, xmm9, xmm4
    vpunpcklqdq  xmm3, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpblendvb    xmm1, xmm1, xmm8, xmm4
    vpblendvb    xmm3, xmm6, xmm3, xmm4
    vpblendvb    xmm0, xmm7, xmm0, xmm4
    // 4: store r
    vpunpcklqdq  xmm4, xmm1, xmm2
    vpunpckhqdq  xmm1, xmm1, xmm2
    vmovdqu      xmm2, [rsi + 48]
    vmovdqu      [rdi], xmm3
    vmovdqu      [rdi + 16], xmm0
    vmovdqu      [rdi + 32], xmm11
    vmovdqu      [rdi + 48], xmm2
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 80], xmm1
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    add          rsp, 120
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
    .type gharial_zen3_gls254_add_torsion, %function
    .size gharial_zen3_gls254_add_torsion, . - gharial_zen3_gls254_add_torsion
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
.Lzen3_gls254_add_torsion_c0:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Lzen3_gls254_add_torsion_c2:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_add_torsion_c1:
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
