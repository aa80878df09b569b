// SPDX-License-Identifier: 0BSD
//
// r[i] = p[i], given the inverse of gls254_z_product.
//
// gls254_z_product(r, p, q, count):
// r[i] = the product of the Z of p[i] and of q[i].
//
// void gharial_zen3_gls254_normalize(gls254_entry r[], const gls254_extended p[],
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
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     193 instructions (27 vpclmulqdq) with loops counted once, 16 vector registers, 64 bytes
//          of stack, 96 bytes of constants
//
// Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_normalize _gharial_zen3_gls254_normalize
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_normalize
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_normalize
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_normalize
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_normalize; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_normalize:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_normalize
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 224
    .seh_stackalloc 224
    vmovaps      [rsp + 64], xmm6
    .seh_savexmm xmm6, 64
    vmovaps      [rsp + 80], xmm7
    .seh_savexmm xmm7, 80
    vmovaps      [rsp + 96], xmm8
    .seh_savexmm xmm8, 96
    vmovaps      [rsp + 112], xmm9
    .seh_savexmm xmm9, 112
    vmovaps      [rsp + 128], xmm10
    .seh_savexmm xmm10, 128
    vmovaps      [rsp + 144], xmm11
    .seh_savexmm xmm11, 144
    vmovaps      [rsp + 160], xmm12
    .seh_savexmm xmm12, 160
    vmovaps      [rsp + 176], xmm13
    .seh_savexmm xmm13, 176
    vmovaps      [rsp + 192], xmm14
    .seh_savexmm xmm14, 192
    vmovaps      [rsp + 208], xmm15
    .seh_savexmm xmm15, 208
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 288]
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    sub          rsp, 56
    .cfi_def_cfa_offset 72
.endif
    // 1: the frame, aligned to 32 bytes
    lea          rbx, [rsp + 24]
    and          rbx, -32
    mov          rax, r8
    add          rax, 1
    shr          rax, 1
21:
    // 2: the place of each lane's item
    mov          r10, r8
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 64
    // 3: the place of each lane's item
    imul         r9, r10, 128
    // 4: the place of each lane's item
    imul         r10, r10, 32
    // 5: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r9], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r9 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r9 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r9 + 48], 1
    vmovdqu      xmm4, [rdx + 64]
    vinserti128  ymm4, ymm4, [rdx + r9 + 64], 1
    vmovdqu      xmm5, [rdx + 80]
    vinserti128  ymm5, ymm5, [rdx + r9 + 80], 1
    vmovdqu      xmm6, [rcx]
    vinserti128  ymm6, ymm6, [rcx + r10], 1
    vmovdqu      xmm7, [rcx + 16]
    vinserti128  ymm7, ymm7, [rcx + r10 + 16], 1
    // 6: r.x = p.x*over_z
    vpxor        ymm8, ymm0, ymm1
    // 7: over_z = q.z*inverse
    vpxor        ymm9, ymm4, ymm5
    vpblendd     ymm10, ymm4, ymm6, 204
    vshufps      ymm11, ymm4, ymm6, 78
    vpxor        ymm10, ymm10, ymm11
    vpblendd     ymm11, ymm5, ymm7, 204
    vshufps      ymm12, ymm5, ymm7, 78
    vpxor        ymm11, ymm11, ymm12
    vpxor        ymm12, ymm10, ymm11
    vpxor        ymm13, ymm6, ymm7
    vpclmulqdq   ymm14, ymm4, ymm6, 0
    vpclmulqdq   ymm15, ymm5, ymm7, 0
    vmovdqu      [rbx], ymm2                                // spill
    vpclmulqdq   ymm2, ymm9, ymm13, 0
    vpclmulqdq   ymm4, ymm4, ymm6, 17
    vpxor        ymm6, ymm14, ymm15
    vpclmulqdq   ymm5, ymm5, ymm7, 17
    vpxor        ymm2, ymm14, ymm2
    vpclmulqdq   ymm7, ymm9, ymm13, 17
    vpclmulqdq   ymm9, ymm10, ymm10, 16
    vpxor        ymm5, ymm4, ymm5
    vpclmulqdq   ymm10, ymm11, ymm11, 16
    vpxor        ymm4, ymm4, ymm7
    vpclmulqdq   ymm7, ymm12, ymm12, 16
    vpxor        ymm10, ymm9, ymm10
    vpxor        ymm7, ymm9, ymm7
    vpunpcklqdq  ymm9, ymm6, ymm2
    vpunpckhqdq  ymm2, ymm6, ymm2
    vpunpcklqdq  ymm6, ymm5, ymm4
    vpunpckhqdq  ymm4, ymm5, ymm4
    vpunpcklqdq  ymm5, ymm10, ymm7
    vpunpckhqdq  ymm7, ymm10, ymm7
    vpxor        ymm2, ymm2, ymm6
    vpaddq       ymm4, ymm4, ymm4
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm4, ymm9, ymm4
    vpaddq       ymm6, ymm2, ymm2
    vpxor        ymm4, ymm4, ymm5
    vpsrlq       ymm2, ymm2, 63
    vpxor        ymm5, ymm9, ymm6
    vpxor        ymm2, ymm4, ymm2
    // 6: r.x = p.x*over_z
    vpblendd     ymm4, ymm0, ymm5, 204
    vshufps      ymm6, ymm0, ymm5, 78
    vpblendd     ymm7, ymm1, ymm2, 204
    vshufps      ymm9, ymm1, ymm2, 78
    vpxor        ymm10, ymm5, ymm2
    vpxor        ymm4, ymm4, ymm6
    vpclmulqdq   ymm6, ymm0, ymm5, 0
    vpxor        ymm7, ymm7, ymm9
    // 8: r.s = p.s*over_z^2
    vpsrlq       ymm9, ymm2, 32
    vpxor        ymm11, ymm4, ymm7                          // 6
    vpclmulqdq   ymm12, ymm1, ymm5, 16                      // 6
    vpxor        ymm9, ymm2, ymm9
    // 6: r.x = p.x*over_z
    vpclmulqdq   ymm13, ymm8, ymm4, 16
    vpclmulqdq   ymm0, ymm0, ymm2, 1
    vpxor        ymm12, ymm6, ymm12
    vpclmulqdq   ymm1, ymm1, ymm2, 17
    vpxor        ymm2, ymm6, ymm13
    vpclmulqdq   ymm6, ymm8, ymm7, 17
    vpclmulqdq   ymm4, ymm4, ymm10, 0
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm7, ymm7, ymm10, 16
    vpxor        ymm0, ymm0, ymm6
    vpunpcklqdq  ymm6, ymm12, ymm2
    vpunpckhqdq  ymm2, ymm12, ymm2
    vpsllq       ymm8, ymm9, 32                             // 8
    vpclmulqdq   ymm10, ymm11, ymm11, 16
    vpxor        ymm5, ymm5, ymm8                           // 8
    vpunpcklqdq  ymm8, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpand        ymm1, ymm9, [rip + .Lzen3_gls254_normalize_c0] // 8
    vpsrlq       ymm9, ymm9, 4                              // 8
    vpxor        ymm2, ymm2, ymm8
    vpaddq       ymm0, ymm0, ymm0
    vpand        ymm8, ymm5, [rip + .Lzen3_gls254_normalize_c0] // 8
    vpxor        ymm7, ymm4, ymm7
    vpsrlq       ymm5, ymm5, 4                              // 8
    vpxor        ymm0, ymm6, ymm0
    // 8: r.s = p.s*over_z^2
    vmovdqu      ymm11, [rip + .Lzen3_gls254_normalize_c1]
    vpshufb      ymm8, ymm11, ymm8
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_normalize_c0]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_normalize_c0]
    vmovdqu      ymm12, [rip + .Lzen3_gls254_normalize_c2]
    vpshufb      ymm1, ymm12, ymm1
    vpxor        ymm4, ymm4, ymm10                          // 6
    vpshufb      ymm5, ymm11, ymm5
    vpshufb      ymm9, ymm12, ymm9
    vpxor        ymm10, ymm3, [rbx]
    vpunpcklqdq  ymm13, ymm7, ymm4                          // 6
    vpunpckhqdq  ymm4, ymm7, ymm4                           // 6
    vpxor        ymm1, ymm8, ymm1
    // 9: move to the next items
    mov          r10, rdi
    add          r10, 128
    add          rsi, 256
    vpxor        ymm2, ymm2, ymm4                           // 6
    vpxor        ymm4, ymm13, ymm4                          // 6
    vpxor        ymm5, ymm5, ymm9                           // 8
    add          rdx, 256
    vpaddq       ymm7, ymm2, ymm2                           // 6
    vpxor        ymm0, ymm0, ymm4                           // 6
    vpsrlq       ymm2, ymm2, 63                             // 6
    vpunpcklbw   ymm4, ymm1, ymm5                           // 8
    vpxor        ymm6, ymm6, ymm7                           // 6
    vpunpckhbw   ymm1, ymm1, ymm5                           // 8
    vpxor        ymm0, ymm0, ymm2                           // 6
    add          rcx, 64
    add          r8, -2
    // 8: r.s = p.s*over_z^2
    vpxor        ymm2, ymm4, ymm1
    vpblendd     ymm4, ymm3, ymm1, 204
    vshufps      ymm5, ymm3, ymm1, 78
    vpclmulqdq   ymm7, ymm3, ymm1, 0
    vmovdqu      ymm8, [rbx]                                // reload
    vpblendd     ymm9, ymm8, ymm2, 204
    vshufps      ymm13, ymm8, ymm2, 78
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm2, ymm1
    vpclmulqdq   ymm14, ymm8, ymm2, 0
    vpxor        ymm9, ymm9, ymm13
    // 10: store r
    vpunpcklqdq  ymm13, ymm6, ymm0
    vpunpckhqdq  ymm0, ymm6, ymm0
    vpxor        ymm6, ymm9, ymm4                           // 8
    vpclmulqdq   ymm15, ymm10, ymm5, 0                      // 8
    vmovdqu      [rdi], xmm13
    vpclmulqdq   ymm2, ymm8, ymm2, 17                       // 8
    vpxor        ymm7, ymm14, ymm7                          // 8
    vextracti128 [rdi + r11], ymm13, 1
    // 8: r.s = p.s*over_z^2
    vpclmulqdq   ymm1, ymm3, ymm1, 17
    vpxor        ymm3, ymm14, ymm15
    vpclmulqdq   ymm5, ymm10, ymm5, 17
    vpunpcklqdq  ymm8, ymm7, ymm3
    vpunpckhqdq  ymm3, ymm7, ymm3
    vmovdqu      [rdi + 16], xmm0                           // 10
    vpclmulqdq   ymm7, ymm9, ymm9, 16
    vpxor        ymm1, ymm2, ymm1
    vextracti128 [rdi + r11 + 16], ymm0, 1                  // 10
    vpclmulqdq   ymm0, ymm4, ymm4, 16
    vpxor        ymm2, ymm2, ymm5
    vpclmulqdq   ymm4, ymm6, ymm6, 16
    vpunpcklqdq  ymm5, ymm1, ymm2
    vpunpckhqdq  ymm1, ymm1, ymm2
    vpxor        ymm2, ymm3, ymm5
    vpaddq       ymm1, ymm1, ymm1
    vpxor        ymm0, ymm7, ymm0
    vpxor        ymm1, ymm8, ymm1
    vpxor        ymm3, ymm7, ymm4
    vpunpcklqdq  ymm4, ymm0, ymm3
    vpunpckhqdq  ymm0, ymm0, ymm3
    vpxor        ymm2, ymm2, ymm0
    vpxor        ymm0, ymm4, ymm0
    vpaddq       ymm3, ymm2, ymm2
    vpxor        ymm0, ymm1, ymm0
    vpsrlq       ymm1, ymm2, 63
    vpxor        ymm2, ymm8, ymm3
    vpxor        ymm0, ymm0, ymm1
    // 10: store r
    vpunpcklqdq  ymm1, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vmovdqu      [rdi + 32], xmm1
    vextracti128 [rdi + r11 + 32], ymm1, 1
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + r11 + 48], ymm0, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 64]
    vmovaps      xmm7, [rsp + 80]
    vmovaps      xmm8, [rsp + 96]
    vmovaps      xmm9, [rsp + 112]
    vmovaps      xmm10, [rsp + 128]
    vmovaps      xmm11, [rsp + 144]
    vmovaps      xmm12, [rsp + 160]
    vmovaps      xmm13, [rsp + 176]
    vmovaps      xmm14, [rsp + 192]
    vmovaps      xmm15, [rsp + 208]
    add          rsp, 224
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 56
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_normalize, %function
    .size gharial_zen3_gls254_normalize, . - gharial_zen3_gls254_normalize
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
.Lzen3_gls254_normalize_c0:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_normalize_c1:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_normalize_c2:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
