// SPDX-License-Identifier: 0BSD
//
// r = p + T if bit 0 of `bit` is set, else p.
//
// r is fully reduced if p is: each element is below its modulus.
//
// void gharial_icelake_gls254_add_torsion(gls254_twins r, const gls254_point p,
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ
// Cost     48 instructions (4 vpclmulqdq), 7 vector registers, no stack, 112 bytes of constants
//
// Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_add_torsion _gharial_icelake_gls254_add_torsion
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_add_torsion
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_add_torsion
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_add_torsion
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_add_torsion; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_add_torsion:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_add_torsion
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
    vinserti128  ymm0, ymm0, xmm1, 1
    vmovdqu      xmm1, [rip + .Licelake_gls254_add_torsion_c0]
    vinserti128  ymm1, ymm1, [rip + .Licelake_gls254_add_torsion_c0], 1
    // 2: a mask from bit 0
    vmovq        xmm2, rcx
    vpclmulqdq   ymm3, ymm0, ymm1, 16                       // 1
    vpclmulqdq   ymm4, ymm0, ymm1, 1                        // 1
    vpslld       xmm2, xmm2, 31
    vpclmulqdq   ymm5, ymm0, ymm1, 17                       // 1
    vpsrad       xmm2, xmm2, 31
    vpclmulqdq   ymm0, ymm0, ymm1, 0                        // 1
    vpshufd      xmm1, xmm2, 0
    // 3: add T where the mask is set: x and its twin change places, and lambda gains 1
    vmovdqu      xmm2, [rsi + 32]
    vpternlogq   xmm2, xmm1, [rip + .Licelake_gls254_add_torsion_c4], 120
    // 1: twins.twin_x = reduced(x_inverse*SQRT_B.x0)
    vpternlogq   ymm3, ymm5, ymm4, 150
    vpsrlq       ymm4, ymm5, 63
    vpunpckhqdq  ymm6, ymm3, [rip + .Licelake_gls254_add_torsion_c1]
    vpxor        ymm4, ymm3, ymm4
    vpxor        ymm5, ymm5, ymm6
    vpternlogq   ymm0, ymm3, [rip + .Licelake_gls254_add_torsion_c2], 120
    vmovdqu      ymm3, [rip + .Licelake_gls254_add_torsion_c1]
    vpunpcklqdq  ymm3, ymm3, ymm4
    vpaddq       ymm4, ymm5, ymm5
    vpternlogq   ymm4, ymm0, ymm3, 150
    vextracti128 xmm0, ymm4, 1
    vpsrad       xmm3, xmm4, 31
    vpshufd      xmm3, xmm3, 255
    vpternlogq   xmm4, xmm3, [rip + .Licelake_gls254_add_torsion_c3], 120
    vpsrad       xmm3, xmm0, 31
    vmovdqu      xmm5, [rsi]                                // 3
    vmovdqu      xmm6, xmm1                                 // 3
    vpternlogq   xmm6, xmm4, xmm5, 96                       // 3
    vpshufd      xmm3, xmm3, 255
    vpxor        xmm5, xmm5, xmm6                           // 3
    vpxor        xmm4, xmm4, xmm6                           // 3
    vpternlogq   xmm0, xmm3, [rip + .Licelake_gls254_add_torsion_c3], 120
    // 4: store r
    vmovdqu      xmm3, [rsi + 16]
    vmovdqu      xmm6, [rsi + 48]
    vmovdqu      [rdi], xmm5
    vpternlogq   xmm1, xmm0, xmm3, 96                       // 3
    vpxor        xmm3, xmm3, xmm1                           // 3
    vpxor        xmm0, xmm0, xmm1                           // 3
    vmovdqu      [rdi + 16], xmm3
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm6
    vmovdqu      [rdi + 64], xmm4
    vmovdqu      [rdi + 80], xmm0
    vzeroupper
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
    .type gharial_icelake_gls254_add_torsion, %function
    .size gharial_icelake_gls254_add_torsion, . - gharial_icelake_gls254_add_torsion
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
    .balign 32
.Licelake_gls254_add_torsion_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Licelake_gls254_add_torsion_c2:
    .quad 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Licelake_gls254_add_torsion_c0:
    .quad 0x0000200000000001, 0x0000000000002000
    .balign 16
.Licelake_gls254_add_torsion_c4:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Licelake_gls254_add_torsion_c3:
    .quad 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
