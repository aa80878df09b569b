// SPDX-License-Identifier: 0BSD
//
// r = QS(x/tj + a), the entry that an accepted slot stands for.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_zen3_gls254_preimage(gf254 r, const gls254_slot slot);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = slot; any alignment; r may overlap
//          any operand
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     138 instructions (13 vpclmulqdq) with loops counted once, 14 vector registers, no
//          stack, 2160 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_preimage _gharial_zen3_gls254_preimage
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_preimage
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_preimage
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_preimage
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_preimage; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_preimage:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_preimage
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 136
    .seh_stackalloc 136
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
.else
    .cfi_startproc
    endbr64
.endif
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vmovdqu      xmm0, [rsi + 16]
    vmovdqu      xmm1, [rsi + 48]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 32]
    vmovdqu      xmm5, [rsi + 64]
    vpblendd     xmm6, xmm4, xmm5, 204
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    lea          rax, [rip + gharial_table_quartic_root_masks]
    mov          r10d, 4
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vpclmulqdq   xmm10, xmm4, xmm5, 0
    vpclmulqdq   xmm11, xmm8, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpxor        xmm1, xmm7, xmm10
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpxor        xmm5, xmm7, xmm11
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpunpcklqdq  xmm7, xmm1, xmm5
    vpunpckhqdq  xmm1, xmm1, xmm5
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxor        xmm0, xmm0, xmm3
    vpclmulqdq   xmm3, xmm9, xmm9, 16
    vpunpcklqdq  xmm6, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm1, xmm1, xmm6
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm4, xmm2, xmm5
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm2, xmm2, xmm3
    vpunpcklqdq  xmm3, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm3, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpxor        xmm2, xmm1, xmm0
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm3, xmm2, xmm2, 17
    vpclmulqdq   xmm4, xmm2, xmm2, 0
    vpunpckhqdq  xmm5, xmm3, [rip + .Lzen3_gls254_preimage_c0]
    vpxor        xmm3, xmm3, xmm5
    vpaddq       xmm5, xmm3, xmm3
    vmovdqu      xmm6, [rip + .Lzen3_gls254_preimage_c0]
    vpunpcklqdq  xmm3, xmm6, xmm3
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm3, xmm4, xmm3
    vpxor        xmm1, xmm3, xmm1
    vinserti128  ymm1, ymm1, xmm1, 1
    vmovdqu      ymm3, [rip + .Lzen3_gls254_preimage_c1]
    vmovdqu      ymm4, ymm3
    vmovdqu      ymm5, ymm3
    vmovdqu      ymm7, ymm3
21:
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpand        ymm8, ymm1, [rip + .Lzen3_gls254_preimage_c2]
    vpsrlq       ymm1, ymm1, 2
    mov          r11, rax
    add          r11, 512
    vpcmpeqb     ymm8, ymm8, [rip + .Lzen3_gls254_preimage_c2]
    vpand        ymm9, ymm8, [rax]
    vpand        ymm10, ymm8, [rax + 32]
    vpand        ymm11, ymm8, [rax + 64]
    vpand        ymm12, ymm8, [rax + 96]
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm3, ymm3, ymm12
    vpshufd      ymm9, ymm8, 57
    vpshufd      ymm10, ymm8, 78
    vpshufd      ymm8, ymm8, 147
    vpand        ymm11, ymm9, [rax + 128]
    vpand        ymm12, ymm9, [rax + 160]
    vpand        ymm13, ymm9, [rax + 192]
    vpand        ymm9, ymm9, [rax + 224]
    vpxor        ymm4, ymm4, ymm11
    vpxor        ymm5, ymm5, ymm12
    vpxor        ymm7, ymm7, ymm13
    vpxor        ymm3, ymm3, ymm9
    vpand        ymm9, ymm10, [rax + 256]
    vpand        ymm11, ymm10, [rax + 288]
    vpand        ymm12, ymm10, [rax + 320]
    vpand        ymm10, ymm10, [rax + 352]
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm5, ymm5, ymm11
    vpxor        ymm7, ymm7, ymm12
    vpxor        ymm3, ymm3, ymm10
    vpand        ymm9, ymm8, [rax + 384]
    vpand        ymm10, ymm8, [rax + 416]
    vpand        ymm11, ymm8, [rax + 448]
    vpand        ymm8, ymm8, [rax + 480]
    vpxor        ymm4, ymm4, ymm9
    vpxor        ymm5, ymm5, ymm10
    vpxor        ymm7, ymm7, ymm11
    vpxor        ymm3, ymm3, ymm8
    mov          rax, r11
    dec          r10
    jnz          21b
    vpalignr     ymm1, ymm5, ymm5, 1                        // 2
    vpalignr     ymm5, ymm7, ymm7, 2                        // 2
    vpalignr     ymm3, ymm3, ymm3, 3                        // 2
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm7, xmm0, [rip + .Lzen3_gls254_preimage_c0]
    vpsrlq       xmm7, xmm7, 63
    vpxor        ymm1, ymm4, ymm1                           // 2
    vpxor        ymm3, ymm5, ymm3                           // 2
    vpxor        xmm0, xmm0, xmm7
    vpxor        ymm1, ymm1, ymm3                           // 2
    vpand        xmm0, xmm0, [rip + .Lzen3_gls254_preimage_c3]
    vextracti128 xmm3, ymm1, 1                              // 2
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm1, xmm1, xmm3                           // 2
    vpxor        xmm0, xmm0, xmm1
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpsrad       xmm3, xmm1, 31                             // 1
    vpclmulqdq   xmm4, xmm1, xmm1, 0
    vpshufd      xmm3, xmm3, 255                            // 1
    vpand        xmm3, xmm3, [rip + .Lzen3_gls254_preimage_c4] // 1
    vpunpckhqdq  xmm5, xmm2, [rip + .Lzen3_gls254_preimage_c0]
    vpxor        xmm1, xmm1, xmm3                           // 1
    vpxor        xmm2, xmm2, xmm5
    // 4: store r
    vmovdqu      [rdi], xmm1
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpaddq       xmm1, xmm2, xmm2
    vpunpcklqdq  xmm2, xmm6, xmm2
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm1
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vpsrad       xmm1, xmm0, 31
    vpshufd      xmm1, xmm1, 255
    vpand        xmm1, xmm1, [rip + .Lzen3_gls254_preimage_c4]
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      [rdi + 16], xmm0                           // 4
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
    add          rsp, 136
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
    .type gharial_zen3_gls254_preimage, %function
    .size gharial_zen3_gls254_preimage, . - gharial_zen3_gls254_preimage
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
.Lzen3_gls254_preimage_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_preimage_c2:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lzen3_gls254_preimage_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lzen3_gls254_preimage_c3:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lzen3_gls254_preimage_c4:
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
