// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_swift_slot of item i of each operand.
//
// gls254_swift_slot(r, p, candidate, inverse, count):
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_zen3_gls254_swift_slot_each(gls254_slot r[], const gls254_twins p[],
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
//          = count; any alignment; r may be an operand whose items have the same size; count is 1
//          to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     268 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, 320 bytes
//          of stack, 288 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_swift_slot_each _gharial_zen3_gls254_swift_slot_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_swift_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_swift_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_swift_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_swift_slot_each; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_swift_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_swift_slot_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 480
    .seh_stackalloc 480
    vmovaps      [rsp + 320], xmm6
    .seh_savexmm xmm6, 320
    vmovaps      [rsp + 336], xmm7
    .seh_savexmm xmm7, 336
    vmovaps      [rsp + 352], xmm8
    .seh_savexmm xmm8, 352
    vmovaps      [rsp + 368], xmm9
    .seh_savexmm xmm9, 368
    vmovaps      [rsp + 384], xmm10
    .seh_savexmm xmm10, 384
    vmovaps      [rsp + 400], xmm11
    .seh_savexmm xmm11, 400
    vmovaps      [rsp + 416], xmm12
    .seh_savexmm xmm12, 416
    vmovaps      [rsp + 432], xmm13
    .seh_savexmm xmm13, 432
    vmovaps      [rsp + 448], xmm14
    .seh_savexmm xmm14, 448
    vmovaps      [rsp + 464], xmm15
    .seh_savexmm xmm15, 464
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 544]
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
    sub          rsp, 312
    .cfi_def_cfa_offset 328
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
    imul         r11, r10, 80
    // 3: the place of each lane's item
    imul         r9, r10, 96
    // 4: the place of each lane's item
    imul         r10, r10, 32
    // 5: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r9], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r9 + 16], 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, [rsi + r9 + 64], 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, [rsi + r9 + 80], 1
    vmovdqu      xmm4, [rdx]
    vinserti128  ymm4, ymm4, [rdx + r10], 1
    vmovdqu      xmm5, [rdx + 16]
    vinserti128  ymm5, ymm5, [rdx + r10 + 16], 1
    vmovdqu      xmm6, [rcx]
    vinserti128  ymm6, ymm6, [rcx + r10], 1
    vmovdqu      xmm7, [rcx + 16]
    vinserti128  ymm7, ymm7, [rcx + r10 + 16], 1
    // 6: clear the spare bit on top of each half
    vpand        ymm8, ymm4, [rip + .Lzen3_gls254_swift_slot_each_c0]
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_swift_slot_each_c0]
    // 7: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpsrad       ymm9, ymm1, 31
    // 8: over_t_plus_1 = t*inverse
    vpxor        ymm10, ymm6, ymm7
    vpblendd     ymm11, ymm8, ymm6, 204
    vshufps      ymm12, ymm8, ymm6, 78
    vpshufd      ymm9, ymm9, 255                            // 7
    vpxor        ymm11, ymm11, ymm12
    vpblendd     ymm12, ymm5, ymm7, 204
    vshufps      ymm13, ymm5, ymm7, 78
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_swift_slot_each_c2] // 7
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm9, ymm1, ymm9                           // 7
    vpxor        ymm13, ymm11, ymm12
    vpxor        ymm14, ymm8, ymm5
    vpclmulqdq   ymm15, ymm8, ymm6, 0
    vmovdqu      [rbx], ymm1                                // spill
    vpclmulqdq   ymm1, ymm5, ymm7, 0
    vmovdqu      [rbx + 32], ymm2                           // spill
    vpclmulqdq   ymm2, ymm14, ymm10, 0
    vpclmulqdq   ymm10, ymm14, ymm10, 17
    vpxor        ymm1, ymm15, ymm1
    vpclmulqdq   ymm11, ymm11, ymm11, 16
    vpxor        ymm2, ymm15, ymm2
    vpclmulqdq   ymm14, ymm8, ymm6, 17
    vpclmulqdq   ymm15, ymm5, ymm7, 17
    vpclmulqdq   ymm12, ymm12, ymm12, 16
    vpxor        ymm10, ymm14, ymm10
    vpclmulqdq   ymm13, ymm13, ymm13, 16
    vpxor        ymm14, ymm14, ymm15
    vpxor        ymm12, ymm11, ymm12
    vpxor        ymm11, ymm11, ymm13
    vpunpcklqdq  ymm13, ymm1, ymm2
    vpunpckhqdq  ymm1, ymm1, ymm2
    vpunpcklqdq  ymm2, ymm14, ymm10
    vpunpckhqdq  ymm10, ymm14, ymm10
    vpunpcklqdq  ymm14, ymm12, ymm11
    vpunpckhqdq  ymm11, ymm12, ymm11
    vpxor        ymm1, ymm1, ymm2
    vpaddq       ymm2, ymm10, ymm10
    vpxor        ymm10, ymm14, ymm11
    vpxor        ymm1, ymm1, ymm11
    vpxor        ymm2, ymm13, ymm2
    vpxor        ymm2, ymm2, ymm10
    vpaddq       ymm10, ymm1, ymm1
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm10, ymm13, ymm10
    vpxor        ymm1, ymm2, ymm1
    // 9: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  ymm2, ymm6, ymm7
    vpunpckhqdq  ymm6, ymm6, ymm7
    vpxor        ymm2, ymm10, ymm2
    vpxor        ymm6, ymm1, ymm6
    // 10: over_t1 = over_t + t + 1
    vpunpcklqdq  ymm7, ymm8, ymm5
    vpunpckhqdq  ymm11, ymm8, ymm5
    vpxor        ymm12, ymm2, ymm7
    vpxor        ymm13, ymm6, ymm11
    // 11: over_t2 = over_t_plus_1 + t
    vpxor        ymm7, ymm10, ymm7
    vpxor        ymm11, ymm1, ymm11
    vpxor        ymm12, ymm12, [rip + .Lzen3_gls254_swift_slot_each_c1] // 10
    // 7: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpshufb      ymm14, ymm9, [rip + .Lzen3_gls254_swift_slot_each_c3]
    vpand        ymm9, ymm9, [rip + .Lzen3_gls254_swift_slot_each_c1]
    vpxor        ymm2, ymm2, [rip + .Lzen3_gls254_swift_slot_each_c1]
    vpand        ymm15, ymm14, [rip + .Lzen3_gls254_swift_slot_each_c4]
    vpsrlq       ymm14, ymm14, 4
    vmovdqu      [rbx + 64], ymm8                           // spill
    vmovdqu      ymm8, [rip + .Lzen3_gls254_swift_slot_each_c5]
    vpshufb      ymm15, ymm8, ymm15
    vpand        ymm14, ymm14, [rip + .Lzen3_gls254_swift_slot_each_c4]
    vmovdqu      [rbx + 96], ymm5                           // spill
    vmovdqu      ymm5, [rip + .Lzen3_gls254_swift_slot_each_c6]
    vpshufb      ymm14, ymm5, ymm14
    vpor         ymm14, ymm15, ymm14
    vmovdqu      ymm15, [rip + .Lzen3_gls254_swift_slot_each_c7]
    vmovdqu      [rbx + 128], ymm6                          // spill
    vpunpcklqdq  ymm6, ymm15, ymm14
    vpxor        ymm6, ymm14, ymm6
    vpxor        ymm6, ymm6, ymm9
    vpunpcklqdq  ymm9, ymm12, ymm13
    vpunpckhqdq  ymm14, ymm12, ymm13
    vpand        ymm9, ymm6, ymm9
    vmovdqu      [rbx + 160], ymm13                         // spill
    vpsrad       ymm13, ymm0, 31
    vpshufd      ymm13, ymm13, 255
    vpand        ymm13, ymm13, [rip + .Lzen3_gls254_swift_slot_each_c2]
    vpxor        ymm13, ymm0, ymm13
    vmovdqu      [rbx + 192], ymm0                          // spill
    vpshufb      ymm0, ymm13, [rip + .Lzen3_gls254_swift_slot_each_c3]
    vpand        ymm13, ymm13, [rip + .Lzen3_gls254_swift_slot_each_c1]
    vmovdqu      [rbx + 224], ymm12                         // spill
    vpand        ymm12, ymm0, [rip + .Lzen3_gls254_swift_slot_each_c4]
    vpsrlq       ymm0, ymm0, 4
    vpshufb      ymm12, ymm8, ymm12
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_swift_slot_each_c4]
    vpshufb      ymm0, ymm5, ymm0
    vpor         ymm0, ymm12, ymm0
    vpunpcklqdq  ymm12, ymm15, ymm0
    vpxor        ymm0, ymm0, ymm12
    vpxor        ymm0, ymm0, ymm13
    // 12: a mask from the spare bit on top of a half
    vpsrad       ymm4, ymm4, 31
    vpxor        ymm0, ymm0, ymm6                           // 7
    vpshufd      ymm4, ymm4, 255
    // 7: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpand        ymm12, ymm0, ymm14
    vpxor        ymm9, ymm9, ymm12
    vpunpcklqdq  ymm12, ymm7, ymm11
    vpunpckhqdq  ymm13, ymm7, ymm11
    vpand        ymm12, ymm6, ymm12
    vpand        ymm13, ymm0, ymm13
    vpxor        ymm12, ymm12, ymm13
    vpxor        ymm13, ymm10, [rip + .Lzen3_gls254_swift_slot_each_c1]
    vpunpcklqdq  ymm14, ymm13, ymm1
    vpunpckhqdq  ymm13, ymm13, ymm1
    vpand        ymm14, ymm6, ymm14
    vpand        ymm13, ymm0, ymm13
    vpxor        ymm13, ymm14, ymm13
    vpsrad       ymm14, ymm3, 31
    vpshufd      ymm14, ymm14, 255
    vpand        ymm14, ymm14, [rip + .Lzen3_gls254_swift_slot_each_c2]
    vpxor        ymm3, ymm3, ymm14
    vpshufb      ymm14, ymm3, [rip + .Lzen3_gls254_swift_slot_each_c3]
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_swift_slot_each_c1]
    vmovdqu      [rbx + 256], ymm11                         // spill
    vpand        ymm11, ymm14, [rip + .Lzen3_gls254_swift_slot_each_c4]
    vpsrlq       ymm14, ymm14, 4
    vpshufb      ymm11, ymm8, ymm11
    vpand        ymm14, ymm14, [rip + .Lzen3_gls254_swift_slot_each_c4]
    vpshufb      ymm14, ymm5, ymm14
    vpor         ymm11, ymm11, ymm14
    vpunpcklqdq  ymm14, ymm15, ymm11
    vpxor        ymm11, ymm11, ymm14
    vpxor        ymm3, ymm11, ymm3
    vpunpcklqdq  ymm11, ymm2, [rbx + 128]
    vpunpckhqdq  ymm2, ymm2, [rbx + 128]
    vpand        ymm11, ymm3, ymm11
    vmovdqu      ymm14, [rbx + 32]                          // reload
    vmovdqu      [rbx + 128], ymm7                          // spill
    vpsrad       ymm7, ymm14, 31
    vpshufd      ymm7, ymm7, 255
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_swift_slot_each_c2]
    vpxor        ymm7, ymm14, ymm7
    vpshufb      ymm14, ymm7, [rip + .Lzen3_gls254_swift_slot_each_c3]
    vpand        ymm7, ymm7, [rip + .Lzen3_gls254_swift_slot_each_c1]
    vmovdqu      [rbx + 32], ymm4                           // spill
    vpand        ymm4, ymm14, [rip + .Lzen3_gls254_swift_slot_each_c4]
    vpsrlq       ymm14, ymm14, 4
    vpshufb      ymm4, ymm8, ymm4
    vpand        ymm14, ymm14, [rip + .Lzen3_gls254_swift_slot_each_c4]
    vpshufb      ymm14, ymm5, ymm14
    vpor         ymm4, ymm4, ymm14
    vpunpcklqdq  ymm14, ymm15, ymm4
    vpxor        ymm4, ymm4, ymm14
    vpxor        ymm4, ymm4, ymm7
    vpxor        ymm4, ymm4, ymm3
    vpand        ymm2, ymm4, ymm2
    vpand        ymm4, ymm4, [rbx + 96]
    // 13: a mask: whether an element lies in GF(4)
    vmovdqu      ymm7, [rbx + 64]                           // reload
    vpor         ymm14, ymm7, [rbx + 96]
    vpxor        ymm7, ymm7, [rip + .Lzen3_gls254_swift_slot_each_c1] // 7
    vpxor        ymm2, ymm11, ymm2                          // 7
    vpand        ymm11, ymm14, [rip + .Lzen3_gls254_swift_slot_each_c8]
    vpand        ymm3, ymm3, ymm7                           // 7
    vpxor        ymm2, ymm13, ymm2                          // 7
    vpcmpeqq     ymm7, ymm11, [rip + .Lzen3_gls254_swift_slot_each_c7]
    // 7: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxor        ymm3, ymm3, ymm4
    vpxor        ymm2, ymm2, [rip + .Lzen3_gls254_swift_slot_each_c1]
    vpunpcklqdq  ymm4, ymm10, ymm1
    vpunpckhqdq  ymm1, ymm10, ymm1
    // 14: move to the next items
    mov          r10, rdi
    add          r10, 160
    add          rsi, 192
    vpand        ymm4, ymm6, ymm4                           // 7
    vpand        ymm0, ymm0, ymm1                           // 7
    add          rdx, 64
    add          rcx, 64
    add          r8, -2
    vpxor        ymm0, ymm4, ymm0                           // 7
    // 15: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   ymm1, ymm9, ymm12
    vpunpckhdq   ymm4, ymm9, ymm12
    vpshufd      ymm6, ymm7, 78                             // 13
    vpxor        ymm0, ymm0, ymm3                           // 7
    vpxor        ymm1, ymm1, ymm4
    vpand        ymm3, ymm7, ymm6                           // 13
    vpxor        ymm0, ymm0, [rip + .Lzen3_gls254_swift_slot_each_c1] // 7
    vpunpckldq   ymm4, ymm2, ymm0
    vpunpckhdq   ymm0, ymm2, ymm0
    vpxor        ymm0, ymm4, ymm0
    vpunpcklqdq  ymm2, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpxor        ymm0, ymm2, ymm0
    vpslld       ymm1, ymm0, 16
    vpxor        ymm0, ymm0, ymm1
    vpslld       ymm1, ymm0, 8
    vpxor        ymm0, ymm0, ymm1
    vpslld       ymm1, ymm0, 4
    vpxor        ymm0, ymm0, ymm1
    vpslld       ymm1, ymm0, 2
    vpxor        ymm0, ymm0, ymm1
    vpaddd       ymm1, ymm0, ymm0
    vpxor        ymm0, ymm0, ymm1
    vpsrad       ymm0, ymm0, 31
    vpshufd      ymm1, ymm0, 0
    vpshufd      ymm2, ymm0, 85
    vpshufd      ymm4, ymm0, 170
    vpshufd      ymm0, ymm0, 255
    vmovdqu      ymm6, [rbx + 32]                           // reload
    vpandn       ymm7, ymm6, ymm1
    vpxor        ymm9, ymm1, ymm2
    vpand        ymm2, ymm2, ymm4
    vpxor        ymm1, ymm6, ymm1
    vpand        ymm0, ymm9, ymm0
    vpandn       ymm4, ymm1, ymm2
    vpxor        ymm1, ymm1, ymm2
    vpandn       ymm0, ymm1, ymm0
    // 16: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpxor        ymm1, ymm7, ymm0
    vpxor        ymm0, ymm4, ymm0
    vpand        ymm2, ymm1, [rbx + 224]
    vpand        ymm6, ymm1, [rbx + 160]
    vpand        ymm7, ymm0, [rbx + 128]
    vpand        ymm0, ymm0, [rbx + 256]
    vpxor        ymm1, ymm1, ymm4
    vpxor        ymm2, ymm2, ymm7
    vpxor        ymm0, ymm6, ymm0
    // 17: store r
    vpandn       ymm1, ymm3, ymm1
    vpunpcklqdq  ymm3, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vmovdqu      [rdi], xmm1
    vextracti128 [rdi + r11], ymm1, 1
    vmovdqu      ymm1, [rbx + 192]                          // reload
    vmovdqu      [rdi + 16], xmm1
    vextracti128 [rdi + r11 + 16], ymm1, 1
    vmovdqu      ymm1, [rbx]                                // reload
    vmovdqu      [rdi + 32], xmm1
    vextracti128 [rdi + r11 + 32], ymm1, 1
    vmovdqu      [rdi + 48], xmm3
    vextracti128 [rdi + r11 + 48], ymm3, 1
    vmovdqu      [rdi + 64], xmm0
    vextracti128 [rdi + r11 + 64], ymm0, 1
    mov          rdi, r10
    dec          rax
    jnz          21b
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 320]
    vmovaps      xmm7, [rsp + 336]
    vmovaps      xmm8, [rsp + 352]
    vmovaps      xmm9, [rsp + 368]
    vmovaps      xmm10, [rsp + 384]
    vmovaps      xmm11, [rsp + 400]
    vmovaps      xmm12, [rsp + 416]
    vmovaps      xmm13, [rsp + 432]
    vmovaps      xmm14, [rsp + 448]
    vmovaps      xmm15, [rsp + 464]
    add          rsp, 480
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 312
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_swift_slot_each, %function
    .size gharial_zen3_gls254_swift_slot_each, . - gharial_zen3_gls254_swift_slot_each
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
.Lzen3_gls254_swift_slot_each_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 32
.Lzen3_gls254_swift_slot_each_c2:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
    .balign 32
.Lzen3_gls254_swift_slot_each_c1:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_slot_each_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607, 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 32
.Lzen3_gls254_swift_slot_each_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_swift_slot_each_c5:
    .quad 0xe060a020c0408000, 0xf070b030d0509010, 0xe060a020c0408000, 0xf070b030d0509010
    .balign 32
.Lzen3_gls254_swift_slot_each_c6:
    .quad 0x0e060a020c040800, 0x0f070b030d050901, 0x0e060a020c040800, 0x0f070b030d050901
    .balign 32
.Lzen3_gls254_swift_slot_each_c7:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_slot_each_c8:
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
