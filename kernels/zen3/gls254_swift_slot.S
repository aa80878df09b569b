// SPDX-License-Identifier: 0BSD
//
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_zen3_gls254_swift_slot(gls254_slot r[], const gls254_twins p,
//     const gls254_chunk candidate[], const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = candidate, rcx = inverse, r8
//          = count; any alignment; r overlaps no operand; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     257 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, 184 bytes
//          of stack, 288 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_swift_slot _gharial_zen3_gls254_swift_slot
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_swift_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_swift_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_swift_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_swift_slot; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_swift_slot:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_swift_slot
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 360
    .seh_stackalloc 360
    vmovaps      [rsp + 192], xmm6
    .seh_savexmm xmm6, 192
    vmovaps      [rsp + 208], xmm7
    .seh_savexmm xmm7, 208
    vmovaps      [rsp + 224], xmm8
    .seh_savexmm xmm8, 224
    vmovaps      [rsp + 240], xmm9
    .seh_savexmm xmm9, 240
    vmovaps      [rsp + 256], xmm10
    .seh_savexmm xmm10, 256
    vmovaps      [rsp + 272], xmm11
    .seh_savexmm xmm11, 272
    vmovaps      [rsp + 288], xmm12
    .seh_savexmm xmm12, 288
    vmovaps      [rsp + 304], xmm13
    .seh_savexmm xmm13, 304
    vmovaps      [rsp + 320], xmm14
    .seh_savexmm xmm14, 320
    vmovaps      [rsp + 336], xmm15
    .seh_savexmm xmm15, 336
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 416]
.else
    .cfi_startproc
    endbr64
    sub          rsp, 184
    .cfi_def_cfa_offset 192
.endif
    // 1: the frame, aligned to 32 bytes
    lea          r9, [rsp + 24]
    and          r9, -32
    // 2: copy each shared operand to every lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, xmm0, 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, xmm1, 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, xmm2, 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, xmm3, 1
    // 3: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    mov          rax, r8
    add          rax, 1
    vpsrad       ymm4, ymm1, 31
    vpsrad       ymm5, ymm0, 31
    vpsrad       ymm6, ymm3, 31
    shr          rax, 1
    vpshufd      ymm4, ymm4, 255
    vpshufd      ymm5, ymm5, 255
    vpshufd      ymm6, ymm6, 255
    vpsrad       ymm7, ymm2, 31
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_swift_slot_c2]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_swift_slot_c2]
    vpand        ymm6, ymm6, [rip + .Lzen3_gls254_swift_slot_c2]
    vpshufd      ymm7, ymm7, 255
    vpxor        ymm4, ymm1, ymm4
    vpxor        ymm5, ymm0, ymm5
    vpxor        ymm3, ymm3, ymm6
    vpand        ymm6, ymm7, [rip + .Lzen3_gls254_swift_slot_c2]
    vpshufb      ymm7, ymm4, [rip + .Lzen3_gls254_swift_slot_c3]
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_swift_slot_c1]
    vpshufb      ymm8, ymm5, [rip + .Lzen3_gls254_swift_slot_c3]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_swift_slot_c1]
    vpshufb      ymm9, ymm3, [rip + .Lzen3_gls254_swift_slot_c3]
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_swift_slot_c1]
    vpxor        ymm2, ymm2, ymm6
    vpand        ymm6, ymm7, [rip + .Lzen3_gls254_swift_slot_c4]
    vpsrlq       ymm7, ymm7, 4
    vpand        ymm10, ymm8, [rip + .Lzen3_gls254_swift_slot_c4]
    vpsrlq       ymm8, ymm8, 4
    vmovdqu      ymm11, [rip + .Lzen3_gls254_swift_slot_c5]
    vpshufb      ymm6, ymm11, ymm6
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_swift_slot_c4]
    vpshufb      ymm10, ymm11, ymm10
    vpand        ymm8, ymm8, [rip + .Lzen3_gls254_swift_slot_c4]
    vpand        ymm12, ymm9, [rip + .Lzen3_gls254_swift_slot_c4]
    vmovdqu      ymm13, [rip + .Lzen3_gls254_swift_slot_c6]
    vpshufb      ymm7, ymm13, ymm7
    vpsrlq       ymm9, ymm9, 4
    vpshufb      ymm8, ymm13, ymm8
    vpshufb      ymm12, ymm11, ymm12
    vpshufb      ymm14, ymm2, [rip + .Lzen3_gls254_swift_slot_c3]
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_swift_slot_c4]
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_swift_slot_c1]
    vpor         ymm6, ymm6, ymm7
    vpshufb      ymm7, ymm13, ymm9
    vpor         ymm8, ymm10, ymm8
    vmovdqu      ymm9, [rip + .Lzen3_gls254_swift_slot_c7]
    vpunpcklqdq  ymm10, ymm9, ymm6
    vpand        ymm15, ymm14, [rip + .Lzen3_gls254_swift_slot_c4]
    vmovdqu      [r9], ymm0                                 // spill
    vpunpcklqdq  ymm0, ymm9, ymm8
    vpsrlq       ymm14, ymm14, 4
    vpxor        ymm6, ymm6, ymm10
    vpor         ymm7, ymm12, ymm7
    vpxor        ymm0, ymm8, ymm0
    vpand        ymm8, ymm14, [rip + .Lzen3_gls254_swift_slot_c4]
    vpxor        ymm4, ymm6, ymm4
    vpunpcklqdq  ymm6, ymm9, ymm7
    vpxor        ymm0, ymm0, ymm5
    vpshufb      ymm5, ymm11, ymm15
    vpshufb      ymm8, ymm13, ymm8
    vpxor        ymm6, ymm7, ymm6
    vpxor        ymm0, ymm0, ymm4
    vpxor        ymm3, ymm6, ymm3
    vpor         ymm5, ymm5, ymm8
    vpunpcklqdq  ymm6, ymm9, ymm5
    vpxor        ymm5, ymm5, ymm6
    vpxor        ymm2, ymm5, ymm2
    vpxor        ymm2, ymm2, ymm3
    vmovdqu      [r9 + 32], ymm1                            // spill
    vmovdqu      [r9 + 64], ymm2                            // spill
21:
    // 4: the place of each lane's item
    mov          r10, r8
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r11, r10, 80
    // 5: the place of each lane's item
    imul         r10, r10, 32
    // 6: load an item into each lane
    vmovdqu      xmm1, [rdx]
    vinserti128  ymm1, ymm1, [rdx + r10], 1
    vmovdqu      xmm2, [rdx + 16]
    vinserti128  ymm2, ymm2, [rdx + r10 + 16], 1
    vmovdqu      xmm5, [rcx]
    vinserti128  ymm5, ymm5, [rcx + r10], 1
    vmovdqu      xmm6, [rcx + 16]
    vinserti128  ymm6, ymm6, [rcx + r10 + 16], 1
    // 7: clear the spare bit on top of each half
    vpand        ymm7, ymm1, [rip + .Lzen3_gls254_swift_slot_c0]
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_swift_slot_c0]
    // 8: over_t_plus_1 = t*inverse
    vpxor        ymm8, ymm5, ymm6
    vpblendd     ymm9, ymm7, ymm5, 204
    vshufps      ymm10, ymm7, ymm5, 78
    vpxor        ymm9, ymm9, ymm10
    vpblendd     ymm10, ymm2, ymm6, 204
    vshufps      ymm11, ymm2, ymm6, 78
    vpxor        ymm10, ymm10, ymm11
    vpxor        ymm11, ymm9, ymm10
    vpxor        ymm12, ymm7, ymm2
    vpclmulqdq   ymm13, ymm7, ymm5, 0
    vpclmulqdq   ymm14, ymm2, ymm6, 0
    vpclmulqdq   ymm15, ymm12, ymm8, 0
    vpclmulqdq   ymm8, ymm12, ymm8, 17
    vpxor        ymm12, ymm13, ymm14
    vpclmulqdq   ymm9, ymm9, ymm9, 16
    vpxor        ymm13, ymm13, ymm15
    vpclmulqdq   ymm14, ymm7, ymm5, 17
    vpclmulqdq   ymm15, ymm2, ymm6, 17
    vpclmulqdq   ymm10, ymm10, ymm10, 16
    vpxor        ymm8, ymm14, ymm8
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm10, ymm9, ymm10
    // 9: a mask from the spare bit on top of a half
    vpsrad       ymm1, ymm1, 31
    vpshufd      ymm1, ymm1, 255
    // 8: over_t_plus_1 = t*inverse
    vpxor        ymm9, ymm9, ymm11
    vpunpcklqdq  ymm11, ymm12, ymm13
    vpunpckhqdq  ymm12, ymm12, ymm13
    vpunpcklqdq  ymm13, ymm14, ymm8
    vpunpckhqdq  ymm8, ymm14, ymm8
    vpunpcklqdq  ymm14, ymm10, ymm9
    vpunpckhqdq  ymm9, ymm10, ymm9
    vpxor        ymm10, ymm12, ymm13
    vpaddq       ymm8, ymm8, ymm8
    vpxor        ymm12, ymm14, ymm9
    vpxor        ymm9, ymm10, ymm9
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm8, ymm8, ymm12
    vpaddq       ymm10, ymm9, ymm9
    vpsrlq       ymm9, ymm9, 63
    vpxor        ymm10, ymm11, ymm10
    vpxor        ymm8, ymm8, ymm9
    // 10: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  ymm9, ymm5, ymm6
    vpunpckhqdq  ymm5, ymm5, ymm6
    // 11: over_t1 = over_t + t + 1
    vpunpcklqdq  ymm6, ymm7, ymm2
    vpxor        ymm9, ymm10, ymm9                          // 10
    vpxor        ymm5, ymm8, ymm5                           // 10
    vpunpckhqdq  ymm11, ymm7, ymm2
    vpxor        ymm12, ymm9, ymm6
    // 12: over_t2 = over_t_plus_1 + t
    vpxor        ymm6, ymm10, ymm6
    vpxor        ymm13, ymm5, ymm11                         // 11
    vpxor        ymm11, ymm8, ymm11
    vpxor        ymm12, ymm12, [rip + .Lzen3_gls254_swift_slot_c1] // 11
    // 3: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxor        ymm9, ymm9, [rip + .Lzen3_gls254_swift_slot_c1]
    vpunpcklqdq  ymm14, ymm12, ymm13
    vpunpckhqdq  ymm15, ymm12, ymm13
    vpand        ymm14, ymm4, ymm14
    vpand        ymm15, ymm0, ymm15
    vpxor        ymm14, ymm14, ymm15
    vpunpcklqdq  ymm15, ymm6, ymm11
    vmovdqu      [r9 + 96], ymm13                           // spill
    vpunpckhqdq  ymm13, ymm6, ymm11
    vpand        ymm15, ymm4, ymm15
    vpand        ymm13, ymm0, ymm13
    vpxor        ymm13, ymm15, ymm13
    vpxor        ymm15, ymm10, [rip + .Lzen3_gls254_swift_slot_c1]
    vmovdqu      [r9 + 128], ymm11                          // spill
    vpunpcklqdq  ymm11, ymm15, ymm8
    vpunpckhqdq  ymm15, ymm15, ymm8
    vpand        ymm11, ymm4, ymm11
    vpand        ymm15, ymm0, ymm15
    vpxor        ymm11, ymm11, ymm15
    vpunpcklqdq  ymm15, ymm9, ymm5
    vpunpckhqdq  ymm5, ymm9, ymm5
    vpand        ymm9, ymm3, ymm15
    vpand        ymm5, ymm5, [r9 + 64]
    vpand        ymm15, ymm2, [r9 + 64]
    // 13: a mask: whether an element lies in GF(4)
    vpor         ymm2, ymm7, ymm2
    vpxor        ymm7, ymm7, [rip + .Lzen3_gls254_swift_slot_c1] // 3
    vpxor        ymm5, ymm9, ymm5                           // 3
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_swift_slot_c8]
    vpand        ymm7, ymm3, ymm7                           // 3
    vpxor        ymm5, ymm11, ymm5                          // 3
    vpcmpeqq     ymm2, ymm2, [rip + .Lzen3_gls254_swift_slot_c7]
    // 3: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxor        ymm7, ymm7, ymm15
    vpxor        ymm5, ymm5, [rip + .Lzen3_gls254_swift_slot_c1]
    vpunpcklqdq  ymm9, ymm10, ymm8
    vpunpckhqdq  ymm8, ymm10, ymm8
    // 14: move to the next items
    mov          r10, rdi
    add          r10, 160
    add          rdx, 64
    vpand        ymm9, ymm4, ymm9                           // 3
    vpand        ymm8, ymm0, ymm8                           // 3
    add          rcx, 64
    add          r8, -2
    vpxor        ymm8, ymm9, ymm8                           // 3
    // 15: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   ymm9, ymm14, ymm13
    vpunpckhdq   ymm10, ymm14, ymm13
    vpshufd      ymm11, ymm2, 78                            // 13
    vpxor        ymm7, ymm8, ymm7                           // 3
    vpxor        ymm8, ymm9, ymm10
    vpand        ymm2, ymm2, ymm11                          // 13
    vpxor        ymm7, ymm7, [rip + .Lzen3_gls254_swift_slot_c1] // 3
    vpunpckldq   ymm9, ymm5, ymm7
    vpunpckhdq   ymm5, ymm5, ymm7
    vpxor        ymm5, ymm9, ymm5
    vpunpcklqdq  ymm7, ymm8, ymm5
    vpunpckhqdq  ymm5, ymm8, ymm5
    vpxor        ymm5, ymm7, ymm5
    vpslld       ymm7, ymm5, 16
    vpxor        ymm5, ymm5, ymm7
    vpslld       ymm7, ymm5, 8
    vpxor        ymm5, ymm5, ymm7
    vpslld       ymm7, ymm5, 4
    vpxor        ymm5, ymm5, ymm7
    vpslld       ymm7, ymm5, 2
    vpxor        ymm5, ymm5, ymm7
    vpaddd       ymm7, ymm5, ymm5
    vpxor        ymm5, ymm5, ymm7
    vpsrad       ymm5, ymm5, 31
    vpshufd      ymm7, ymm5, 0
    vpshufd      ymm8, ymm5, 85
    vpshufd      ymm9, ymm5, 170
    vpshufd      ymm5, ymm5, 255
    vpandn       ymm10, ymm1, ymm7
    vpxor        ymm11, ymm7, ymm8
    vpand        ymm8, ymm8, ymm9
    vpxor        ymm1, ymm1, ymm7
    vpand        ymm5, ymm11, ymm5
    vpandn       ymm7, ymm1, ymm8
    vpxor        ymm1, ymm1, ymm8
    vpandn       ymm1, ymm1, ymm5
    // 16: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpxor        ymm5, ymm10, ymm1
    vpxor        ymm1, ymm7, ymm1
    vpand        ymm8, ymm12, ymm5
    vpand        ymm9, ymm5, [r9 + 96]
    vpand        ymm6, ymm6, ymm1
    vpand        ymm1, ymm1, [r9 + 128]
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm6, ymm8, ymm6
    vpxor        ymm1, ymm9, ymm1
    // 17: store r
    vpandn       ymm2, ymm2, ymm5
    vpunpcklqdq  ymm5, ymm6, ymm1
    vpunpckhqdq  ymm1, ymm6, ymm1
    vmovdqu      [rdi], xmm2
    vextracti128 [rdi + r11], ymm2, 1
    vmovdqu      ymm2, [r9]                                 // reload
    vmovdqu      [rdi + 16], xmm2
    vextracti128 [rdi + r11 + 16], ymm2, 1
    vmovdqu      ymm6, [r9 + 32]                            // reload
    vmovdqu      [rdi + 32], xmm6
    vextracti128 [rdi + r11 + 32], ymm6, 1
    vmovdqu      [rdi + 48], xmm5
    vextracti128 [rdi + r11 + 48], ymm5, 1
    vmovdqu      [rdi + 64], xmm1
    vextracti128 [rdi + r11 + 64], ymm1, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 192]
    vmovaps      xmm7, [rsp + 208]
    vmovaps      xmm8, [rsp + 224]
    vmovaps      xmm9, [rsp + 240]
    vmovaps      xmm10, [rsp + 256]
    vmovaps      xmm11, [rsp + 272]
    vmovaps      xmm12, [rsp + 288]
    vmovaps      xmm13, [rsp + 304]
    vmovaps      xmm14, [rsp + 320]
    vmovaps      xmm15, [rsp + 336]
    add          rsp, 360
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 184
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_swift_slot, %function
    .size gharial_zen3_gls254_swift_slot, . - gharial_zen3_gls254_swift_slot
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
.Lzen3_gls254_swift_slot_c2:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 32
.Lzen3_gls254_swift_slot_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 32
.Lzen3_gls254_swift_slot_c1:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_slot_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_swift_slot_c5:
    .quad 0xe060a020c0408000, 0xf070b030d0509010, 0xe060a020c0408000, 0xf070b030d0509010
    .balign 32
.Lzen3_gls254_swift_slot_c6:
    .quad 0x0e060a020c040800, 0x0f070b030d050901, 0x0e060a020c040800, 0x0f070b030d050901
    .balign 32
.Lzen3_gls254_swift_slot_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_slot_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 32
.Lzen3_gls254_swift_slot_c8:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
