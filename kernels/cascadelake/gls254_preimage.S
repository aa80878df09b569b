// SPDX-License-Identifier: 0BSD
//
// r = QS(x/tj + a), the entry that an accepted slot stands for.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_cascadelake_gls254_preimage(gf254 r, const gls254_slot slot);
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     113 instructions (13 vpclmulqdq) with loops counted once, 22 vector registers, no
//          stack, 2160 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_preimage _gharial_cascadelake_gls254_preimage
#define gharial_table_quartic_root_masks _gharial_table_quartic_root_masks
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_preimage
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_preimage
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_preimage
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_preimage; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_preimage:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_preimage
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 104
    .seh_stackalloc 104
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
    vshufps      xmm16, xmm0, xmm1, 78
    vmovdqu      xmm3, [rsi + 32]
    vmovdqu      xmm4, [rsi + 64]
    vpblendd     xmm5, xmm3, xmm4, 204
    vshufps      xmm17, xmm3, xmm4, 78
    vpxorq       xmm2, xmm2, xmm16
    vpxor        xmm6, xmm0, xmm3
    vpxor        xmm7, xmm1, xmm4
    vpxorq       xmm5, xmm5, xmm17
    vpclmulqdq   xmm8, xmm0, xmm1, 0
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    lea          rax, [rip + gharial_table_quartic_root_masks]
    vpxor        xmm9, xmm2, xmm5                           // 1
    vpclmulqdq   xmm10, xmm3, xmm4, 0                       // 1
    mov          r10d, 4
    // 1: r = reduced(QS(slot.x*slot.over_t))
    vpclmulqdq   xmm11, xmm6, xmm7, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm3, xmm4, 17
    vpclmulqdq   xmm3, xmm6, xmm7, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm4, xmm5, xmm5, 16
    vpxorq       xmm16, xmm8, xmm10
    vpclmulqdq   xmm5, xmm9, xmm9, 16
    vpxorq       xmm17, xmm8, xmm11
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm16, xmm16, xmm17
    vpxorq       xmm17, xmm0, xmm1
    vpxorq       xmm19, xmm0, xmm3
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vpxorq       xmm19, xmm2, xmm4
    vpaddq       xmm17, xmm17, xmm17
    vpxorq       xmm21, xmm2, xmm5
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm22, xmm19
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm19, xmm18, xmm17, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm18, xmm20
    vpxorq       xmm16, xmm19, xmm16
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vpxorq       xmm0, xmm18, xmm16
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm17, xmm1, [rip + .Lcascadelake_gls254_preimage_c0]
    vpxorq       xmm17, xmm1, xmm17
    vpaddq       xmm19, xmm17, xmm17
    vmovdqu64    xmm20, [rip + .Lcascadelake_gls254_preimage_c0]
    vpunpcklqdq  xmm17, xmm20, xmm17
    vpternlogq   xmm17, xmm2, xmm19, 150
    vpxorq       xmm17, xmm17, xmm18
    vinserti32x4 ymm17, ymm17, xmm17, 1
    vmovdqu64    ymm18, [rip + .Lcascadelake_gls254_preimage_c1]
    vmovdqu64    ymm19, ymm18
    vmovdqu64    ymm21, ymm18
    vmovdqu64    ymm22, ymm18
21:
    // 2: QS(c0 + c1*u) = s0 + s1*u: s0^4 + s0 = (c0 + c1)^2 + c0 + Tr(c)
    vpandq       ymm1, ymm17, [rip + .Lcascadelake_gls254_preimage_c2]
    vpsrlq       ymm17, ymm17, 2
    mov          r11, rax
    add          r11, 512
    vpcmpeqb     ymm1, ymm1, [rip + .Lcascadelake_gls254_preimage_c2]
    vpternlogq   ymm19, ymm1, [rax], 120
    vpternlogq   ymm21, ymm1, [rax + 32], 120
    vpternlogq   ymm22, ymm1, [rax + 64], 120
    vpternlogq   ymm18, ymm1, [rax + 96], 120
    vpshufd      ymm23, ymm1, 57
    vpshufd      ymm24, ymm1, 78
    vpshufd      ymm25, ymm1, 147
    vpternlogq   ymm19, ymm23, [rax + 128], 120
    vpternlogq   ymm21, ymm23, [rax + 160], 120
    vpternlogq   ymm22, ymm23, [rax + 192], 120
    vpternlogq   ymm18, ymm23, [rax + 224], 120
    vpternlogq   ymm19, ymm24, [rax + 256], 120
    vpternlogq   ymm21, ymm24, [rax + 288], 120
    vpternlogq   ymm22, ymm24, [rax + 320], 120
    vpternlogq   ymm18, ymm24, [rax + 352], 120
    vpternlogq   ymm19, ymm25, [rax + 384], 120
    vpternlogq   ymm21, ymm25, [rax + 416], 120
    vpternlogq   ymm22, ymm25, [rax + 448], 120
    vpternlogq   ymm18, ymm25, [rax + 480], 120
    mov          rax, r11
    dec          r10
    jnz          21b
    vpalignr     ymm17, ymm21, ymm21, 1                     // 2
    vpalignr     ymm21, ymm22, ymm22, 2                     // 2
    vpalignr     ymm18, ymm18, ymm18, 3                     // 2
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm22, xmm16, [rip + .Lcascadelake_gls254_preimage_c0]
    vpsrlq       xmm22, xmm22, 63
    vpxorq       ymm18, ymm21, ymm18                        // 2
    vpternlogq   xmm16, xmm22, [rip + .Lcascadelake_gls254_preimage_c3], 40
    vpternlogq   ymm18, ymm19, ymm17, 150                   // 2
    vextracti32x4 xmm17, ymm18, 1                           // 2
    vpxorq       xmm1, xmm18, xmm17                         // 2
    vpternlogq   xmm0, xmm1, xmm16, 150
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpsrad       xmm16, xmm1, 31                            // 1
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    vpshufd      xmm16, xmm16, 255                          // 1
    vpternlogq   xmm1, xmm16, [rip + .Lcascadelake_gls254_preimage_c4], 120 // 1
    // 4: store r
    vmovdqu      [rdi], xmm1
    // 3: s1 = c0 + c1 + Tr(c) + s0 + s0^2
    vpunpckhqdq  xmm16, xmm2, [rip + .Lcascadelake_gls254_preimage_c0]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm16, xmm20, xmm16
    vpternlogq   xmm16, xmm3, xmm17, 150
    vpxorq       xmm16, xmm0, xmm16
    vpsrad       xmm17, xmm16, 31                           // 1
    vpshufd      xmm17, xmm17, 255                          // 1
    vpternlogq   xmm16, xmm17, [rip + .Lcascadelake_gls254_preimage_c4], 120 // 1
    vmovdqu64    [rdi + 16], xmm16                          // 4
    vzeroupper
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    vmovaps      xmm11, [rsp + 80]
    add          rsp, 104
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
    .type gharial_cascadelake_gls254_preimage, %function
    .size gharial_cascadelake_gls254_preimage, . - gharial_cascadelake_gls254_preimage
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
.Lcascadelake_gls254_preimage_c1:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lcascadelake_gls254_preimage_c2:
    .quad 0x0101010101010101, 0x0101010101010101, 0x0202020202020202, 0x0202020202020202
    .balign 16
.Lcascadelake_gls254_preimage_c0:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_preimage_c3:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_preimage_c4:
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
