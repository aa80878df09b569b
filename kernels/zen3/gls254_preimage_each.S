// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_preimage of item i of each operand.
//
// r is fully reduced: each element is below its modulus.
//
// gls254_preimage(r, slot):
// r = QS(x/tj + a), the entry that an accepted slot stands for.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_zen3_gls254_preimage_each(gf254 r[], const gls254_slot slot[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = slot, rdx = count; any alignment; r
//          may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     219 instructions (13 vpclmulqdq) with loops counted once, 15 vector registers, 8 bytes
//          of stack, 2176 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_preimage_each _gharial_zen3_gls254_preimage_each
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_preimage_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_preimage_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_preimage_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_preimage_each; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_preimage_each:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_preimage_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 144
    .seh_stackalloc 144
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
.endif
    mov          rax, rdx
    add          rax, 1
    shr          rax, 1
21:
    // 1: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    lea          r11, [rip + gharial_table_quartic_root_masks]
    mov          r9d, 4
    // 1: the place of each lane's item
    add          r10, -1
    mov          r8, r10
    sar          r8, 63
    and          r10, r8
    add          r10, 1
    imul         r8, r10, 32
    // 3: the place of each lane's item
    imul         r10, r10, 80
    // 4: load an item into each lane
    vmovdqu      xmm0, [rsi + 16]
    vinserti128  ymm0, ymm0, [rsi + r10 + 16], 1
    vmovdqu      xmm1, [rsi + 32]
    vinserti128  ymm1, ymm1, [rsi + r10 + 32], 1
    vmovdqu      xmm2, [rsi + 48]
    vinserti128  ymm2, ymm2, [rsi + r10 + 48], 1
    vmovdqu      xmm3, [rsi + 64]
    vinserti128  ymm3, ymm3, [rsi + r10 + 64], 1
    // 5: r = reduced(QS(slot.x*slot.over_t))
    vpxor        ymm4, ymm0, ymm1
    vpblendd     ymm5, ymm0, ymm2, 204
    vshufps      ymm6, ymm0, ymm2, 78
    vpblendd     ymm7, ymm1, ymm3, 204
    vshufps      ymm8, ymm1, ymm3, 78
    vpxor        ymm9, ymm2, ymm3
    vpxor        ymm5, ymm5, ymm6
    vpclmulqdq   ymm6, ymm0, ymm2, 0
    vpxor        ymm7, ymm7, ymm8
    vpxor        ymm8, ymm5, ymm7
    vpclmulqdq   ymm10, ymm1, ymm3, 0
    vpclmulqdq   ymm11, ymm4, ymm9, 0
    vpclmulqdq   ymm0, ymm0, ymm2, 17
    vpxor        ymm2, ymm6, ymm10
    vpclmulqdq   ymm1, ymm1, ymm3, 17
    vpxor        ymm3, ymm6, ymm11
    vpclmulqdq   ymm4, ymm4, ymm9, 17
    vpunpcklqdq  ymm6, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpclmulqdq   ymm3, ymm5, ymm5, 16
    vpxor        ymm1, ymm0, ymm1
    vpclmulqdq   ymm5, ymm7, ymm7, 16
    vpxor        ymm0, ymm0, ymm4
    vpclmulqdq   ymm4, ymm8, ymm8, 16
    vpunpcklqdq  ymm7, ymm1, ymm0
    vpunpckhqdq  ymm0, ymm1, ymm0
    vpxor        ymm1, ymm2, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm2, ymm3, ymm5
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm3, ymm3, ymm4
    vpunpcklqdq  ymm4, ymm2, ymm3
    vpunpckhqdq  ymm2, ymm2, ymm3
    vpxor        ymm1, ymm1, ymm2
    vpxor        ymm2, ymm4, ymm2
    vpaddq       ymm3, ymm1, ymm1
    vpxor        ymm0, ymm0, ymm2
    vpsrlq       ymm1, ymm1, 63
    vpxor        ymm2, ymm6, ymm3
    vpxor        ymm0, ymm0, ymm1
    vpunpcklqdq  ymm1, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vpxor        ymm2, ymm1, ymm0
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   ymm3, ymm2, ymm2, 17
    vpclmulqdq   ymm4, ymm2, ymm2, 0
    vpunpckhqdq  ymm5, ymm3, [rip + .Lzen3_gls254_preimage_each_c0]
    vpxor        ymm3, ymm3, ymm5
    vpaddq       ymm5, ymm3, ymm3
    vmovdqu      ymm6, [rip + .Lzen3_gls254_preimage_each_c0]
    vpunpcklqdq  ymm3, ymm6, ymm3
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm1, ymm3, ymm1
    vinserti128  ymm3, ymm1, xmm1, 1
    mov          r10, r9
    mov          rcx, r11
    vmovdqu      ymm4, ymm6
    vmovdqu      ymm5, ymm6
    vmovdqu      ymm7, ymm6
    vmovdqu      ymm8, ymm6
22:
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpand        ymm9, ymm3, [rip + .Lzen3_gls254_preimage_each_c1]
    vpsrlq       ymm3, ymm3, 2
    mov          rbx, rcx
    add          rbx, 512
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_preimage_each_c1]
    vpand        ymm10, ymm9, [rcx]
    vpand        ymm11, ymm9, [rcx + 32]
    vpand        ymm12, ymm9, [rcx + 64]
    vpand        ymm13, ymm9, [rcx + 96]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm10, ymm9, 57
    vpshufd      ymm11, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm12, ymm10, [rcx + 128]
    vpand        ymm13, ymm10, [rcx + 160]
    vpand        ymm14, ymm10, [rcx + 192]
    vpand        ymm10, ymm10, [rcx + 224]
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm11, [rcx + 256]
    vpand        ymm12, ymm11, [rcx + 288]
    vpand        ymm13, ymm11, [rcx + 320]
    vpand        ymm11, ymm11, [rcx + 352]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm9, [rcx + 384]
    vpand        ymm11, ymm9, [rcx + 416]
    vpand        ymm12, ymm9, [rcx + 448]
    vpand        ymm9, ymm9, [rcx + 480]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm9
    mov          rcx, rbx
    dec          r10
    jnz          22b
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpalignr     ymm3, ymm5, ymm5, 1
    vpalignr     ymm5, ymm7, ymm7, 2
    vpalignr     ymm7, ymm8, ymm8, 3
    vextracti128 xmm1, ymm1, 1
    vpxor        ymm3, ymm4, ymm3
    vpxor        ymm4, ymm5, ymm7
    vpxor        ymm3, ymm3, ymm4
    vinserti128  ymm1, ymm1, xmm1, 1
    vextracti128 xmm4, ymm3, 1
    vpxor        xmm3, xmm3, xmm4
    vmovdqu      ymm4, ymm6
    vmovdqu      ymm5, ymm6
    vmovdqu      ymm7, ymm6
    vmovdqu      ymm8, ymm6
23:
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpand        ymm9, ymm1, [rip + .Lzen3_gls254_preimage_each_c1]
    vpsrlq       ymm1, ymm1, 2
    mov          r10, r11
    add          r10, 512
    vpcmpeqb     ymm9, ymm9, [rip + .Lzen3_gls254_preimage_each_c1]
    vpand        ymm10, ymm9, [r11]
    vpand        ymm11, ymm9, [r11 + 32]
    vpand        ymm12, ymm9, [r11 + 64]
    vpand        ymm13, ymm9, [r11 + 96]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm13
    vpshufd      ymm10, ymm9, 57
    vpshufd      ymm11, ymm9, 78
    vpshufd      ymm9, ymm9, 147
    vpand        ymm12, ymm10, [r11 + 128]
    vpand        ymm13, ymm10, [r11 + 160]
    vpand        ymm14, ymm10, [r11 + 192]
    vpand        ymm10, ymm10, [r11 + 224]
    vpxor        ymm4, ymm4, ymm12
    vpxor        ymm5, ymm5, ymm13
    vpxor        ymm7, ymm7, ymm14
    vpxor        ymm8, ymm8, ymm10
    vpand        ymm10, ymm11, [r11 + 256]
    vpand        ymm12, ymm11, [r11 + 288]
    vpand        ymm13, ymm11, [r11 + 320]
    vpand        ymm11, ymm11, [r11 + 352]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm8, ymm8, ymm11
    vpand        ymm10, ymm9, [r11 + 384]
    vpand        ymm11, ymm9, [r11 + 416]
    vpand        ymm12, ymm9, [r11 + 448]
    vpand        ymm9, ymm9, [r11 + 480]
    vpxor        ymm4, ymm4, ymm10
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm8, ymm8, ymm9
    mov          r11, r10
    dec          r9
    jnz          23b
    vpalignr     ymm1, ymm5, ymm5, 1                        // 2
    vpalignr     ymm5, ymm7, ymm7, 2                        // 2
    vpalignr     ymm7, ymm8, ymm8, 3                        // 2
    // 6: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  ymm8, ymm0, [rip + .Lzen3_gls254_preimage_each_c0]
    // 7: move to the next items
    mov          r10, rdi
    add          r10, 64
    add          rsi, 160
    add          rdx, -2
    vpsrlq       ymm8, ymm8, 63                             // 6
    vpxor        ymm1, ymm4, ymm1                           // 2
    vpxor        ymm4, ymm5, ymm7                           // 2
    vpxor        ymm0, ymm0, ymm8                           // 6
    vpxor        ymm1, ymm1, ymm4                           // 2
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_preimage_each_c2] // 6
    vextracti128 xmm4, ymm1, 1                              // 2
    vpxor        ymm0, ymm2, ymm0                           // 6
    vpxor        xmm1, xmm1, xmm4                           // 2
    vinserti128  ymm1, ymm3, xmm1, 1                        // 2
    vpxor        ymm0, ymm0, ymm1                           // 6
    vpclmulqdq   ymm2, ymm1, ymm1, 17                       // 6
    vpsrad       ymm3, ymm1, 31                             // 5
    vpclmulqdq   ymm4, ymm1, ymm1, 0                        // 6
    vpshufd      ymm3, ymm3, 255                            // 5
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_preimage_each_c3] // 5
    vpunpckhqdq  ymm5, ymm2, [rip + .Lzen3_gls254_preimage_each_c0] // 6
    vpxor        ymm1, ymm1, ymm3                           // 5
    vpxor        ymm2, ymm2, ymm5                           // 6
    // 8: store r
    vmovdqu      [rdi], xmm1
    vpaddq       ymm3, ymm2, ymm2                           // 6
    vpunpcklqdq  ymm2, ymm6, ymm2                           // 6
    vextracti128 [rdi + r8], ymm1, 1
    vpxor        ymm1, ymm4, ymm3                           // 6
    vpxor        ymm1, ymm1, ymm2                           // 6
    vpxor        ymm0, ymm0, ymm1                           // 6
    // 5: r = reduced(QS(slot.x*slot.over_t))
    vpsrad       ymm1, ymm0, 31
    vpshufd      ymm1, ymm1, 255
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_preimage_each_c3]
    vpxor        ymm0, ymm0, ymm1
    vmovdqu      [rdi + 16], xmm0                           // 8
    vextracti128 [rdi + r8 + 16], ymm0, 1                   // 8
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
    add          rsp, 144
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_zen3_gls254_preimage_each, %function
    .size gharial_zen3_gls254_preimage_each, . - gharial_zen3_gls254_preimage_each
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
.Lzen3_gls254_preimage_each_c0:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_preimage_each_c1:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 32
.Lzen3_gls254_preimage_each_c2:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_preimage_each_c3:
    .quad 0x8000000000000001, 0x8000000000000000, 0x8000000000000001, 0x8000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
