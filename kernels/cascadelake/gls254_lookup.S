// SPDX-License-Identifier: 0BSD
//
// r = (first*P, second*psi(P)). The table holds P to 8P.
//
// first must be from -8 to 8. second must be from -8 to 8.
//
// void gharial_cascadelake_gls254_lookup(gls254_pair r, const gls254_entry table[],
//     uint64_t first, uint64_t second);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = table, rdx = first, rcx = second; any
//          alignment; r overlaps no operand; table has length 8
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     105 instructions, 30 vector registers, no stack, 32 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_lookup _gharial_cascadelake_gls254_lookup
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_lookup
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_lookup
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_lookup
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_lookup; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_lookup:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_lookup
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: copy a digit to every word
    vmovq        xmm0, rdx
    // 2: copy a digit to every word
    vmovq        xmm1, rcx
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      ymm2, [rsi]
    vpxor        ymm3, ymm2, [rsi + 64]
    vmovdqu      ymm4, [rsi + 32]
    vpxor        ymm5, ymm4, [rsi + 96]
    vmovdqu      ymm6, [rsi + 128]
    vpxor        ymm7, ymm6, [rsi + 192]
    vmovdqu      ymm8, [rsi + 160]
    vpxor        ymm9, ymm8, [rsi + 224]
    vmovdqu      ymm10, [rsi + 256]
    vpxor        ymm11, ymm10, [rsi + 320]
    vmovdqu      ymm12, [rsi + 288]
    vpxor        ymm13, ymm12, [rsi + 352]
    vmovdqu      ymm14, [rsi + 384]
    vpxor        ymm15, ymm14, [rsi + 448]
    vmovdqu64    ymm16, [rsi + 416]
    vpxorq       ymm17, ymm16, [rsi + 480]
    vpshufd      xmm0, xmm0, 0                              // 1
    vpshufd      xmm1, xmm1, 0                              // 2
    vpabsd       xmm18, xmm0
    vpabsd       xmm19, xmm1
    // 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm0, xmm0, 31
    vpsrad       xmm1, xmm1, 31
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpaddd       xmm18, xmm18, [rip + .Lcascadelake_gls254_lookup_c0]
    vpaddd       xmm19, xmm19, [rip + .Lcascadelake_gls254_lookup_c0]
    vinserti32x4 ymm20, ymm18, xmm18, 1
    vinserti32x4 ymm21, ymm19, xmm19, 1
    vpsrad       xmm18, xmm18, 31                           // 4
    vpslld       ymm22, ymm20, 31
    vpslld       ymm23, ymm20, 30
    vpslld       ymm24, ymm20, 29
    vpsrad       ymm22, ymm22, 31
    vpsrad       ymm23, ymm23, 31
    vpsrad       ymm24, ymm24, 31
    vmovdqu64    ymm25, ymm2
    vpternlogq   ymm25, ymm22, ymm3, 120
    vmovdqu64    ymm26, ymm4
    vpternlogq   ymm26, ymm22, ymm5, 120
    vmovdqu64    ymm27, ymm6
    vpternlogq   ymm27, ymm22, ymm7, 120
    vmovdqu64    ymm28, ymm8
    vpternlogq   ymm28, ymm22, ymm9, 120
    vmovdqu64    ymm29, ymm10
    vpternlogq   ymm29, ymm22, ymm11, 120
    vpternlogq   ymm25, ymm23, ymm27, 184
    vpternlogq   ymm26, ymm23, ymm28, 184
    vmovdqu64    ymm27, ymm12
    vpternlogq   ymm27, ymm22, ymm13, 120
    vmovdqu64    ymm28, ymm14
    vpternlogq   ymm28, ymm22, ymm15, 120
    vpternlogq   ymm22, ymm16, ymm17, 108
    vpsrad       ymm20, ymm20, 31
    vpternlogq   ymm29, ymm23, ymm28, 184
    vpternlogq   ymm27, ymm23, ymm22, 184
    vpslld       ymm22, ymm21, 31
    vpternlogq   ymm25, ymm24, ymm29, 184
    vpternlogq   ymm26, ymm24, ymm27, 184
    vpsrad       ymm22, ymm22, 31
    vpandnq      ymm23, ymm20, ymm25
    vpandnq      ymm20, ymm20, ymm26
    vpslld       ymm24, ymm21, 30
    vpternlogq   ymm2, ymm22, ymm3, 120
    vpternlogq   ymm4, ymm22, ymm5, 120
    vpternlogq   ymm6, ymm22, ymm7, 120
    vpternlogq   ymm8, ymm22, ymm9, 120
    vpsrad       ymm3, ymm24, 31
    vpternlogq   ymm10, ymm22, ymm11, 120
    vpternlogq   ymm12, ymm22, ymm13, 120
    vpternlogq   ymm14, ymm22, ymm15, 120
    vpternlogq   ymm2, ymm3, ymm6, 184
    vpternlogq   ymm4, ymm3, ymm8, 184
    vpternlogq   ymm16, ymm22, ymm17, 120
    vpternlogq   ymm10, ymm3, ymm14, 184
    vpslld       ymm5, ymm21, 29
    vpsrad       ymm6, ymm21, 31
    vpternlogq   ymm12, ymm3, ymm16, 184
    vextracti32x4 xmm3, ymm23, 1
    vpsrad       ymm5, ymm5, 31
    vextracti32x4 xmm7, ymm20, 1
    vpternlogq   xmm20, xmm18, [rip + .Lcascadelake_gls254_lookup_c1], 120 // 4
    vpsrad       xmm8, xmm19, 31                            // 4
    vpternlogq   ymm2, ymm5, ymm10, 184
    vpternlogq   ymm4, ymm5, ymm12, 184
    vpternlogq   xmm20, xmm23, xmm0, 120                    // 4
    // 5: store r
    vmovdqu64    [rdi], xmm23
    vpandn       ymm2, ymm6, ymm2                           // 3
    vpandn       ymm4, ymm6, ymm4                           // 3
    vmovdqu      [rdi + 16], xmm3
    vextracti128 xmm5, ymm2, 1                              // 3
    vextracti128 xmm6, ymm4, 1                              // 3
    vpternlogq   xmm7, xmm3, xmm0, 120                      // 4
    vpternlogq   xmm4, xmm8, [rip + .Lcascadelake_gls254_lookup_c1], 120 // 4
    vmovdqu64    [rdi + 32], xmm20
    vpternlogq   xmm4, xmm2, xmm1, 120                      // 4
    vmovdqu      [rdi + 48], xmm7
    // 6: x = conj(p.x)
    vpxor        xmm0, xmm2, xmm5
    vpternlogq   xmm6, xmm5, xmm1, 120                      // 4
    // 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm1, xmm0, xmm5
    vpxor        xmm2, xmm6, xmm0
    vmovdqu      [rdi + 64], xmm0                           // 5
    vpternlogq   xmm1, xmm4, xmm6, 150
    vmovdqu      [rdi + 80], xmm5                           // 5
    vmovdqu      [rdi + 96], xmm1                           // 5
    vmovdqu      [rdi + 112], xmm2                          // 5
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
    .type gharial_cascadelake_gls254_lookup, %function
    .size gharial_cascadelake_gls254_lookup, . - gharial_cascadelake_gls254_lookup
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
.Lcascadelake_gls254_lookup_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_lookup_c1:
    .quad 0x0000000008000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
