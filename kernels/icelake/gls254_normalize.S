// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of gls254_z_product.
//
// gls254_z_product(r, p, q, count):
// r[i] = the product of the Z of p[i] and of q[i].
//
// void gharial_icelake_gls254_normalize(gls254_entry r[], const gls254_extended p[],
//     const gls254_extended q[], const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_extended[128];
//     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = q, rcx = inverse, r8 =
//          count; any alignment; r may be an operand whose items have the same size; count is 1 to
//          64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     217 instructions (27 vpclmulqdq) with loops counted once, 18 vector registers, 48 bytes
//          of stack, 256 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_normalize _gharial_icelake_gls254_normalize
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_normalize
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_normalize
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_normalize
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_normalize; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_normalize:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_normalize
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    push         r12
    .seh_pushreg r12
    push         r13
    .seh_pushreg r13
    push         r14
    .seh_pushreg r14
    push         r15
    .seh_pushreg r15
    sub          rsp, 168
    .seh_stackalloc 168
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
    vmovaps      [rsp + 112], xmm13
    .seh_savexmm xmm13, 112
    vmovaps      [rsp + 128], xmm14
    .seh_savexmm xmm14, 128
    vmovaps      [rsp + 144], xmm15
    .seh_savexmm xmm15, 144
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 272]
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
    push         r12
    .cfi_def_cfa_offset 32
    .cfi_offset r12, -32
    push         r13
    .cfi_def_cfa_offset 40
    .cfi_offset r13, -40
    push         r14
    .cfi_def_cfa_offset 48
    .cfi_offset r14, -48
    push         r15
    .cfi_def_cfa_offset 56
    .cfi_offset r15, -56
.endif
    mov          rax, r8
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, r8
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r11
    sar          r9, 63
    and          r11, r9
    add          r11, 1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          rbx, r9
    sar          rbx, 63
    and          r9, rbx
    add          r9, 2
    mov          rbx, r10
    sar          rbx, 63
    and          r10, rbx
    add          r10, 3
    imul         rbx, r11, 64
    imul         rbp, r9, 64
    imul         r12, r10, 64
    // 2: the place of each lane's item
    imul         r13, r11, 128
    imul         r14, r9, 128
    imul         r15, r10, 128
    // 3: the place of each lane's item
    imul         r11, r11, 32
    imul         r9, r9, 32
    imul         r10, r10, 32
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r13], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r13 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r13 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r13 + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r14], 2
    vinserti32x4 zmm1, zmm1, [rsi + r14 + 16], 2
    vinserti32x4 zmm0, zmm0, [rsi + r15], 3
    vinserti32x4 zmm1, zmm1, [rsi + r15 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r14 + 32], 2
    vinserti32x4 zmm3, zmm3, [rsi + r14 + 48], 2
    vinserti32x4 zmm2, zmm2, [rsi + r15 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r15 + 48], 3
    vmovdqu      xmm4, [rdx + 64]
    vinserti128  ymm4, ymm4, [rdx + r13 + 64], 1
    vmovdqu      xmm5, [rdx + 80]
    vinserti128  ymm5, ymm5, [rdx + r13 + 80], 1
    vmovdqu      xmm6, [rcx]
    vinserti128  ymm6, ymm6, [rcx + r11], 1
    vmovdqu      xmm7, [rcx + 16]
    vinserti128  ymm7, ymm7, [rcx + r11 + 16], 1
    vinserti32x4 zmm4, zmm4, [rdx + r14 + 64], 2
    vinserti32x4 zmm5, zmm5, [rdx + r14 + 80], 2
    vinserti32x4 zmm4, zmm4, [rdx + r15 + 64], 3
    vinserti32x4 zmm5, zmm5, [rdx + r15 + 80], 3
    vinserti32x4 zmm6, zmm6, [rcx + r9], 2
    vinserti32x4 zmm7, zmm7, [rcx + r9 + 16], 2
    vinserti32x4 zmm6, zmm6, [rcx + r10], 3
    vinserti32x4 zmm7, zmm7, [rcx + r10 + 16], 3
    // 5: over_z = q.z*inverse
    vpunpcklqdq  zmm8, zmm4, zmm6
    vpunpckhqdq  zmm9, zmm4, zmm6
    vpunpcklqdq  zmm10, zmm5, zmm7
    vpxorq       zmm8, zmm8, zmm9
    vpunpckhqdq  zmm9, zmm5, zmm7
    vpxorq       zmm11, zmm4, zmm5
    vpxorq       zmm9, zmm10, zmm9
    vpxorq       zmm10, zmm6, zmm7
    vpxorq       zmm12, zmm8, zmm9
    vpclmulqdq   zmm13, zmm4, zmm6, 0
    // 6: r.x = p.x*over_z
    vpxorq       zmm14, zmm0, zmm1
    // 5: over_z = q.z*inverse
    vpclmulqdq   zmm15, zmm5, zmm7, 0
    vpclmulqdq   zmm16, zmm11, zmm10, 0
    vpclmulqdq   zmm4, zmm4, zmm6, 17
    vpxorq       zmm6, zmm13, zmm15
    vpclmulqdq   zmm5, zmm5, zmm7, 17
    vpxorq       zmm7, zmm13, zmm16
    vpclmulqdq   zmm10, zmm11, zmm10, 17
    vpunpcklqdq  zmm11, zmm6, zmm7
    vpunpckhqdq  zmm6, zmm6, zmm7
    vpclmulqdq   zmm7, zmm8, zmm8, 16
    vpxorq       zmm5, zmm4, zmm5
    vpclmulqdq   zmm8, zmm9, zmm9, 16
    vpxorq       zmm4, zmm4, zmm10
    vpclmulqdq   zmm9, zmm12, zmm12, 16
    vpunpcklqdq  zmm10, zmm5, zmm4
    vpunpckhqdq  zmm4, zmm5, zmm4
    vpaddq       zmm4, zmm4, zmm4
    vpxorq       zmm5, zmm7, zmm8
    vpxorq       zmm7, zmm7, zmm9
    vpunpcklqdq  zmm8, zmm5, zmm7
    vpunpckhqdq  zmm5, zmm5, zmm7
    vpternlogq   zmm6, zmm5, zmm10, 150
    vpxorq       zmm5, zmm8, zmm5
    vpaddq       zmm7, zmm6, zmm6
    vpternlogq   zmm5, zmm11, zmm4, 150
    vpxorq       zmm4, zmm11, zmm7
    vpsrlq       zmm6, zmm6, 63
    vpunpcklqdq  zmm7, zmm0, zmm4                           // 6
    vpxorq       zmm5, zmm5, zmm6
    // 6: r.x = p.x*over_z
    vpunpckhqdq  zmm6, zmm0, zmm4
    vpunpcklqdq  zmm8, zmm1, zmm5
    vpxorq       zmm6, zmm7, zmm6
    vpunpckhqdq  zmm7, zmm1, zmm5
    vpxorq       zmm9, zmm4, zmm5
    vpxorq       zmm7, zmm8, zmm7
    vpclmulqdq   zmm8, zmm0, zmm4, 0
    vpxorq       zmm10, zmm6, zmm7
    // 7: r.s = p.s*over_z^2
    vpsrlq       zmm11, zmm5, 32
    vpclmulqdq   zmm12, zmm1, zmm4, 16                      // 6
    vpxorq       zmm11, zmm5, zmm11
    vpxorq       zmm13, zmm2, zmm3
    vpclmulqdq   zmm15, zmm14, zmm6, 16                     // 6
    vpsllq       zmm16, zmm11, 32
    vgf2p8affineqb zmm17, zmm11, [rip + .Licelake_gls254_normalize_c2], 0
    vpclmulqdq   zmm0, zmm0, zmm5, 1                        // 6
    vpxorq       zmm12, zmm8, zmm12                         // 6
    vpxorq       zmm4, zmm4, zmm16
    vpclmulqdq   zmm1, zmm1, zmm5, 17                       // 6
    vpxorq       zmm5, zmm8, zmm15                          // 6
    vgf2p8affineqb zmm8, zmm4, [rip + .Licelake_gls254_normalize_c0], 0
    // 6: r.x = p.x*over_z
    vpclmulqdq   zmm14, zmm14, zmm7, 17
    vpunpcklqdq  zmm15, zmm12, zmm5
    vpunpckhqdq  zmm5, zmm12, zmm5
    vpclmulqdq   zmm6, zmm6, zmm9, 0
    vpxorq       zmm1, zmm0, zmm1
    vgf2p8affineqb zmm4, zmm4, [rip + .Licelake_gls254_normalize_c1], 0 // 7
    vpclmulqdq   zmm7, zmm7, zmm9, 16
    vpxorq       zmm0, zmm0, zmm14
    vgf2p8affineqb zmm9, zmm11, [rip + .Licelake_gls254_normalize_c3], 0 // 7
    vpclmulqdq   zmm10, zmm10, zmm10, 16
    vpunpcklqdq  zmm11, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vpxorq       zmm1, zmm8, zmm17                          // 7
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm7, zmm6, zmm7
    vpxorq       zmm4, zmm4, zmm9                           // 7
    vpunpcklbw   zmm8, zmm1, zmm4                           // 7
    vpxorq       zmm6, zmm6, zmm10
    vpunpckhbw   zmm1, zmm1, zmm4                           // 7
    vpunpcklqdq  zmm4, zmm7, zmm6
    vpunpckhqdq  zmm6, zmm7, zmm6
    vpxorq       zmm7, zmm8, zmm1                           // 7
    vpternlogq   zmm5, zmm6, zmm11, 150
    vpxorq       zmm4, zmm4, zmm6
    vpaddq       zmm6, zmm5, zmm5
    vpternlogq   zmm4, zmm15, zmm0, 150
    vpxorq       zmm0, zmm15, zmm6
    vpsrlq       zmm5, zmm5, 63
    vpunpcklqdq  zmm6, zmm2, zmm7                           // 7
    vpxorq       zmm4, zmm4, zmm5
    // 7: r.s = p.s*over_z^2
    vpunpckhqdq  zmm5, zmm2, zmm7
    vpunpcklqdq  zmm8, zmm3, zmm1
    vpxorq       zmm5, zmm6, zmm5
    vpunpckhqdq  zmm6, zmm3, zmm1
    vpxorq       zmm9, zmm7, zmm1
    vpxorq       zmm6, zmm8, zmm6
    vpclmulqdq   zmm8, zmm2, zmm7, 0
    vpxorq       zmm10, zmm5, zmm6
    // 8: store r
    vpunpcklqdq  zmm11, zmm0, zmm4
    vpclmulqdq   zmm12, zmm3, zmm1, 0                       // 7
    vpunpckhqdq  zmm0, zmm0, zmm4
    vmovdqu      [rdi], xmm11
    // 9: move to the next items
    add          rsi, 512
    vpclmulqdq   zmm4, zmm13, zmm9, 0                       // 7
    vextracti32x4 [rdi + rbx], zmm11, 1                     // 8
    add          rdx, 512
    add          rcx, 128
    vpclmulqdq   zmm2, zmm2, zmm7, 17                       // 7
    vpxorq       zmm7, zmm8, zmm12                          // 7
    add          r8, -4
    vpclmulqdq   zmm1, zmm3, zmm1, 17                       // 7
    vpxorq       zmm3, zmm8, zmm4                           // 7
    vextracti32x4 [rdi + rbp], zmm11, 2                     // 8
    // 7: r.s = p.s*over_z^2
    vpclmulqdq   zmm4, zmm13, zmm9, 17
    vpunpcklqdq  zmm8, zmm7, zmm3
    vpunpckhqdq  zmm3, zmm7, zmm3
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm1, zmm2, zmm1
    vextracti32x4 [rdi + r12], zmm11, 3                     // 8
    vpclmulqdq   zmm6, zmm6, zmm6, 16
    vpxorq       zmm2, zmm2, zmm4
    vpclmulqdq   zmm4, zmm10, zmm10, 16
    vpunpcklqdq  zmm7, zmm1, zmm2
    vpunpckhqdq  zmm1, zmm1, zmm2
    vmovdqu      [rdi + 16], xmm0                           // 8
    vpaddq       zmm1, zmm1, zmm1
    vpxorq       zmm2, zmm5, zmm6
    vextracti32x4 [rdi + rbx + 16], zmm0, 1                 // 8
    vpxorq       zmm4, zmm5, zmm4
    vpunpcklqdq  zmm5, zmm2, zmm4
    vpunpckhqdq  zmm2, zmm2, zmm4
    vextracti32x4 [rdi + rbp + 16], zmm0, 2                 // 8
    vpternlogq   zmm3, zmm2, zmm7, 150
    vpxorq       zmm2, zmm5, zmm2
    vpaddq       zmm4, zmm3, zmm3
    vpternlogq   zmm2, zmm8, zmm1, 150
    vpxorq       zmm1, zmm8, zmm4
    vpsrlq       zmm3, zmm3, 63
    vextracti32x4 [rdi + r12 + 16], zmm0, 3                 // 8
    vpxorq       zmm0, zmm2, zmm3
    // 8: store r
    vpunpcklqdq  zmm2, zmm1, zmm0
    vpunpckhqdq  zmm0, zmm1, zmm0
    vmovdqu      [rdi + 32], xmm2
    vextracti32x4 [rdi + rbx + 32], zmm2, 1
    vextracti32x4 [rdi + rbp + 32], zmm2, 2
    vextracti32x4 [rdi + r12 + 32], zmm2, 3
    vmovdqu      [rdi + 48], xmm0
    vextracti32x4 [rdi + rbx + 48], zmm0, 1
    vextracti32x4 [rdi + rbp + 48], zmm0, 2
    mov          r10, rdi                                   // 9
    add          r10, 256                                   // 9
    vextracti32x4 [rdi + r12 + 48], zmm0, 3
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    vmovaps      xmm12, [rsp + 96]
    vmovaps      xmm13, [rsp + 112]
    vmovaps      xmm14, [rsp + 128]
    vmovaps      xmm15, [rsp + 144]
    add          rsp, 168
    pop          r15
    pop          r14
    pop          r13
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          r15
    .cfi_def_cfa_offset 48
    pop          r14
    .cfi_def_cfa_offset 40
    pop          r13
    .cfi_def_cfa_offset 32
    pop          r12
    .cfi_def_cfa_offset 24
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_icelake_gls254_normalize, %function
    .size gharial_icelake_gls254_normalize, . - gharial_icelake_gls254_normalize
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
    .balign 64
.Licelake_gls254_normalize_c2:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_normalize_c0:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_normalize_c1:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_normalize_c3:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
