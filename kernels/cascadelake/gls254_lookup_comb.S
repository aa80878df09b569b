// SPDX-License-Identifier: 0BSD
//
// r[0] = (a*P, b*psi(P)) and r[1] = (c*P, d*psi(P)). The table holds P to 32P.
//
// a, b, c and d are the low bytes of digits, lowest first.
//
// Each of the low 4 bytes of digits must be from -32 to 32.
//
// void gharial_cascadelake_gls254_lookup_comb(gls254_pair r[], const gls254_slice table[],
//     uint64_t digits);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_pair[128];
//     Two gls254_entry.
// typedef uint8_t gls254_slice[64];
//     Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
//     where a word has 32 bits.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = table, rdx = digits; any alignment; r
//          overlaps no operand; r has length 2; table has length 32
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     284 instructions, 24 vector registers, no stack, 352 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_lookup_comb _gharial_cascadelake_gls254_lookup_comb
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_lookup_comb
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_lookup_comb
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_lookup_comb
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_lookup_comb; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_lookup_comb:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_lookup_comb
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
.else
    .cfi_startproc
    endbr64
.endif
    // 1: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovq        xmm0, rdx
    vpshufb      xmm0, xmm0, [rip + .Lcascadelake_gls254_lookup_comb_c0]
    vpsrad       xmm0, xmm0, 24
    vpabsd       xmm1, xmm0
    vpaddd       xmm1, xmm1, [rip + .Lcascadelake_gls254_lookup_comb_c1]
    vpand        xmm2, xmm1, [rip + .Lcascadelake_gls254_lookup_comb_c2]
    vpsrad       xmm1, xmm1, 31
    vpslld       xmm2, xmm2, 2
    vinserti128  ymm1, ymm1, xmm1, 1
    vpshufb      xmm2, xmm2, [rip + .Lcascadelake_gls254_lookup_comb_c3]
    vpxor        xmm2, xmm2, [rip + .Lcascadelake_gls254_lookup_comb_c4]
    vinserti128  ymm2, ymm2, xmm2, 1
    vpxor        ymm3, ymm2, [rip + .Lcascadelake_gls254_lookup_comb_c5]
    vpxor        ymm4, ymm2, [rip + .Lcascadelake_gls254_lookup_comb_c7]
    vpxor        ymm5, ymm2, [rip + .Lcascadelake_gls254_lookup_comb_c8]
    vpaddd       ymm3, ymm3, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpxor        ymm6, ymm2, [rip + .Lcascadelake_gls254_lookup_comb_c9]
    vpaddd       ymm4, ymm4, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpaddd       ymm5, ymm5, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpor         ymm3, ymm3, ymm1
    vpaddd       ymm6, ymm6, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpor         ymm4, ymm4, ymm1
    vpor         ymm5, ymm5, ymm1
    vpxor        ymm7, ymm2, [rip + .Lcascadelake_gls254_lookup_comb_c10]
    vpor         ymm6, ymm6, ymm1
    vpxor        ymm8, ymm2, [rip + .Lcascadelake_gls254_lookup_comb_c11]
    vpxor        ymm9, ymm2, [rip + .Lcascadelake_gls254_lookup_comb_c12]
    vpaddd       ymm7, ymm7, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpxor        ymm2, ymm2, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpaddd       ymm8, ymm8, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpaddd       ymm9, ymm9, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpor         ymm7, ymm7, ymm1
    vpaddd       ymm2, ymm2, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpor         ymm8, ymm8, ymm1
    vpor         ymm9, ymm9, ymm1
    vmovdqu      ymm10, [rsi]
    vpshufb      ymm10, ymm10, ymm3
    vpor         ymm1, ymm2, ymm1
    vmovdqu      ymm2, [rsi + 256]
    vpshufb      ymm2, ymm2, ymm4
    vmovdqu      ymm11, [rsi + 512]
    vpshufb      ymm11, ymm11, ymm5
    vmovdqu      ymm12, [rsi + 768]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu      ymm13, [rsi + 1024]
    vpshufb      ymm13, ymm13, ymm7
    vmovdqu      ymm14, [rsi + 1280]
    vpshufb      ymm14, ymm14, ymm8
    vmovdqu      ymm15, [rsi + 1536]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu64    ymm16, [rsi + 1792]
    vpshufb      ymm16, ymm16, ymm1
    vmovdqu64    ymm17, [rsi + 64]
    vpshufb      ymm17, ymm17, ymm3
    vmovdqu64    ymm18, [rsi + 320]
    vpshufb      ymm18, ymm18, ymm4
    vpxor        ymm11, ymm11, ymm12
    vmovdqu      ymm12, [rsi + 576]
    vpshufb      ymm12, ymm12, ymm5
    vmovdqu64    ymm19, [rsi + 832]
    vpshufb      ymm19, ymm19, ymm6
    vmovdqu64    ymm20, [rsi + 1088]
    vpshufb      ymm20, ymm20, ymm7
    vpternlogq   ymm11, ymm10, ymm2, 150
    vpxorq       ymm2, ymm15, ymm16
    vmovdqu      ymm10, [rsi + 1344]
    vpshufb      ymm10, ymm10, ymm8
    vmovdqu      ymm15, [rsi + 1600]
    vpshufb      ymm15, ymm15, ymm9
    vmovdqu64    ymm16, [rsi + 1856]
    vpshufb      ymm16, ymm16, ymm1
    vpternlogq   ymm2, ymm13, ymm14, 150
    vpxorq       ymm12, ymm12, ymm19
    vmovdqu      ymm13, [rsi + 128]
    vpshufb      ymm13, ymm13, ymm3
    vmovdqu      ymm14, [rsi + 384]
    vpshufb      ymm14, ymm14, ymm4
    vpxor        ymm2, ymm11, ymm2
    vpternlogq   ymm12, ymm17, ymm18, 150
    vpxorq       ymm11, ymm15, ymm16
    vmovdqu      ymm15, [rsi + 640]
    vpshufb      ymm15, ymm15, ymm5
    vmovdqu64    ymm16, [rsi + 896]
    vpshufb      ymm16, ymm16, ymm6
    vpternlogq   ymm11, ymm20, ymm10, 150
    vmovdqu      ymm10, [rsi + 1152]
    vpshufb      ymm10, ymm10, ymm7
    vmovdqu64    ymm17, [rsi + 1408]
    vpshufb      ymm17, ymm17, ymm8
    vpxor        ymm11, ymm12, ymm11
    vmovdqu      ymm12, [rsi + 1664]
    vpshufb      ymm12, ymm12, ymm9
    vmovdqu64    ymm18, [rsi + 1920]
    vpshufb      ymm18, ymm18, ymm1
    vpxorq       ymm15, ymm15, ymm16
    vmovdqu64    ymm16, [rsi + 192]
    vpshufb      ymm16, ymm16, ymm3
    vmovdqu64    ymm19, [rsi + 448]
    vpshufb      ymm19, ymm19, ymm4
    vpternlogq   ymm15, ymm13, ymm14, 150
    vmovdqu      ymm13, [rsi + 704]
    vpshufb      ymm13, ymm13, ymm5
    vpxorq       ymm12, ymm12, ymm18
    vmovdqu      ymm14, [rsi + 960]
    vpshufb      ymm14, ymm14, ymm6
    vmovdqu64    ymm18, [rsi + 1216]
    vpshufb      ymm18, ymm18, ymm7
    vpternlogq   ymm12, ymm10, ymm17, 150
    vmovdqu      ymm10, [rsi + 1472]
    vpshufb      ymm10, ymm10, ymm8
    vmovdqu64    ymm17, [rsi + 1728]
    vpshufb      ymm17, ymm17, ymm9
    vpxor        ymm12, ymm15, ymm12
    vmovdqu      ymm15, [rsi + 1984]
    vpshufb      ymm15, ymm15, ymm1
    vpxor        ymm13, ymm13, ymm14
    vpunpckldq   ymm14, ymm2, ymm11
    vpunpckhdq   ymm2, ymm2, ymm11
    vpternlogq   ymm13, ymm16, ymm19, 150
    vmovdqu      ymm11, [rsi + 32]
    vpshufb      ymm11, ymm11, ymm3
    vpxorq       ymm15, ymm17, ymm15
    vmovdqu64    ymm16, [rsi + 288]
    vpshufb      ymm16, ymm16, ymm4
    vmovdqu64    ymm17, [rsi + 544]
    vpshufb      ymm17, ymm17, ymm5
    vpternlogq   ymm15, ymm18, ymm10, 150
    vmovdqu      ymm10, [rsi + 800]
    vpshufb      ymm10, ymm10, ymm6
    vmovdqu64    ymm18, [rsi + 1056]
    vpshufb      ymm18, ymm18, ymm7
    vpxor        ymm13, ymm13, ymm15
    vmovdqu      ymm15, [rsi + 1312]
    vpshufb      ymm15, ymm15, ymm8
    vmovdqu64    ymm19, [rsi + 1568]
    vpshufb      ymm19, ymm19, ymm9
    vpunpckldq   ymm20, ymm12, ymm13
    vpunpckhdq   ymm12, ymm12, ymm13
    vmovdqu      ymm13, [rsi + 1824]
    vpshufb      ymm13, ymm13, ymm1
    vpunpcklqdq  ymm21, ymm14, ymm20
    vpunpckhqdq  ymm14, ymm14, ymm20
    vpunpcklqdq  ymm20, ymm2, ymm12
    vpunpckhqdq  ymm2, ymm2, ymm12
    vpxorq       ymm10, ymm17, ymm10
    vpxorq       ymm12, ymm19, ymm13
    vmovdqu      ymm13, [rsi + 96]
    vpshufb      ymm13, ymm13, ymm3
    vpternlogq   ymm10, ymm11, ymm16, 150
    vpternlogq   ymm12, ymm18, ymm15, 150
    vmovdqu      ymm11, [rsi + 352]
    vpshufb      ymm11, ymm11, ymm4
    vmovdqu      ymm15, [rsi + 608]
    vpshufb      ymm15, ymm15, ymm5
    vpxor        ymm10, ymm10, ymm12
    vmovdqu      ymm12, [rsi + 864]
    vpshufb      ymm12, ymm12, ymm6
    vmovdqu64    ymm16, [rsi + 1120]
    vpshufb      ymm16, ymm16, ymm7
    vmovdqu64    ymm17, [rsi + 1376]
    vpshufb      ymm17, ymm17, ymm8
    vmovdqu64    ymm18, [rsi + 1632]
    vpshufb      ymm18, ymm18, ymm9
    vmovdqu64    ymm19, [rsi + 1888]
    vpshufb      ymm19, ymm19, ymm1
    vmovdqu64    ymm22, [rsi + 160]
    vpshufb      ymm22, ymm22, ymm3
    vpxor        ymm12, ymm15, ymm12
    vmovdqu      ymm15, [rsi + 416]
    vpshufb      ymm15, ymm15, ymm4
    vmovdqu64    ymm23, [rsi + 672]
    vpshufb      ymm23, ymm23, ymm5
    vpternlogq   ymm12, ymm13, ymm11, 150
    vpxorq       ymm11, ymm18, ymm19
    vmovdqu      ymm13, [rsi + 928]
    vpshufb      ymm13, ymm13, ymm6
    vmovdqu64    ymm18, [rsi + 1184]
    vpshufb      ymm18, ymm18, ymm7
    vpternlogq   ymm11, ymm16, ymm17, 150
    vmovdqu64    ymm16, [rsi + 1440]
    vpshufb      ymm16, ymm16, ymm8
    vmovdqu64    ymm17, [rsi + 1696]
    vpshufb      ymm17, ymm17, ymm9
    vpxor        ymm11, ymm12, ymm11
    vmovdqu      ymm12, [rsi + 1952]
    vpshufb      ymm12, ymm12, ymm1
    vpxorq       ymm13, ymm23, ymm13
    vmovdqu64    ymm19, [rsi + 224]
    vpshufb      ymm3, ymm19, ymm3
    vmovdqu64    ymm19, [rsi + 480]
    vpshufb      ymm4, ymm19, ymm4
    vpternlogq   ymm13, ymm22, ymm15, 150
    vmovdqu      ymm15, [rsi + 736]
    vpshufb      ymm5, ymm15, ymm5
    vpxorq       ymm12, ymm17, ymm12
    vmovdqu      ymm15, [rsi + 992]
    vpshufb      ymm6, ymm15, ymm6
    vmovdqu      ymm15, [rsi + 1248]
    vpshufb      ymm7, ymm15, ymm7
    vpternlogq   ymm12, ymm18, ymm16, 150
    vmovdqu      ymm15, [rsi + 1504]
    vpshufb      ymm8, ymm15, ymm8
    vmovdqu      ymm15, [rsi + 1760]
    vpshufb      ymm9, ymm15, ymm9
    vpxor        ymm12, ymm13, ymm12
    vmovdqu      ymm13, [rsi + 2016]
    vpshufb      ymm1, ymm13, ymm1
    vpxor        ymm5, ymm5, ymm6
    vpunpckldq   ymm6, ymm10, ymm11
    vpunpckhdq   ymm10, ymm10, ymm11
    vpternlogq   ymm5, ymm3, ymm4, 150
    vextracti32x4 xmm3, ymm21, 1
    vpxor        ymm1, ymm9, ymm1
    vpshufd      xmm4, xmm0, 0
    vextracti128 xmm9, ymm14, 1
    vpternlogq   ymm1, ymm7, ymm8, 150
    vpshufd      xmm7, xmm0, 85
    vextracti32x4 xmm8, ymm20, 1
    vpxor        ymm1, ymm5, ymm1
    vpshufd      xmm5, xmm0, 170
    vextracti128 xmm11, ymm2, 1
    vpunpckldq   ymm13, ymm12, ymm1
    vpunpckhdq   ymm1, ymm12, ymm1
    vpshufd      xmm0, xmm0, 255
    vpunpcklqdq  ymm12, ymm6, ymm13
    vpunpckhqdq  ymm6, ymm6, ymm13
    vpunpcklqdq  ymm13, ymm10, ymm1
    vpunpckhqdq  ymm1, ymm10, ymm1
    vextracti128 xmm10, ymm12, 1
    vextracti128 xmm15, ymm6, 1
    vextracti32x4 xmm16, ymm13, 1
    vextracti32x4 xmm17, ymm1, 1
    // 2: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpabsd       xmm18, xmm4
    vpsrad       xmm4, xmm4, 31
    vpabsd       xmm19, xmm7
    vpsrad       xmm7, xmm7, 31
    vpaddd       xmm18, xmm18, [rip + .Lcascadelake_gls254_lookup_comb_c1]
    vpabsd       xmm22, xmm5
    vpternlogq   xmm10, xmm3, xmm4, 120
    vpaddd       xmm19, xmm19, [rip + .Lcascadelake_gls254_lookup_comb_c1]
    vpsrad       xmm18, xmm18, 31
    vpternlogq   xmm15, xmm9, xmm7, 120
    vpaddd       xmm22, xmm22, [rip + .Lcascadelake_gls254_lookup_comb_c1]
    vpsrad       xmm19, xmm19, 31
    vpternlogq   xmm12, xmm18, [rip + .Lcascadelake_gls254_lookup_comb_c13], 120
    vpsrad       xmm5, xmm5, 31
    vpsrad       xmm18, xmm22, 31
    vpternlogq   xmm6, xmm19, [rip + .Lcascadelake_gls254_lookup_comb_c13], 120
    vpternlogq   xmm12, xmm21, xmm4, 120
    vpternlogq   xmm16, xmm8, xmm5, 120
    vpternlogq   xmm13, xmm18, [rip + .Lcascadelake_gls254_lookup_comb_c13], 120
    vpternlogq   xmm6, xmm14, xmm7, 120
    vpabsd       xmm4, xmm0
    vpsrad       xmm0, xmm0, 31
    vpternlogq   xmm13, xmm20, xmm5, 120
    // 3: x = conj(p.x)
    vpxor        xmm5, xmm14, xmm9
    vpaddd       xmm4, xmm4, [rip + .Lcascadelake_gls254_lookup_comb_c1] // 2
    vpternlogq   xmm17, xmm11, xmm0, 120                    // 2
    // 4: store gls254_pair 0
    vmovdqu64    [rdi], xmm21
    // 5: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm7, xmm5, xmm9
    vpsrad       xmm4, xmm4, 31                             // 2
    vpxor        xmm14, xmm15, xmm5
    vmovdqu      [rdi + 16], xmm3                           // 4
    vpternlogq   xmm7, xmm6, xmm15, 150
    vpternlogq   xmm1, xmm4, [rip + .Lcascadelake_gls254_lookup_comb_c13], 120 // 2
    // 6: x = conj(p.x)
    vpxor        xmm3, xmm2, xmm11
    vmovdqu      [rdi + 32], xmm12                          // 4
    vpternlogq   xmm1, xmm2, xmm0, 120                      // 2
    // 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm0, xmm3, xmm11
    vmovdqu      [rdi + 48], xmm10                          // 4
    vpxorq       xmm2, xmm17, xmm3
    vpternlogq   xmm0, xmm1, xmm17, 150
    // 4: store gls254_pair 0
    vmovdqu      [rdi + 64], xmm5
    vmovdqu      [rdi + 80], xmm9
    vmovdqu      [rdi + 96], xmm7
    vmovdqu      [rdi + 112], xmm14
    // 8: store gls254_pair 1
    vmovdqu64    [rdi + 128], xmm20
    vmovdqu      [rdi + 144], xmm8
    vmovdqu      [rdi + 160], xmm13
    vmovdqu64    [rdi + 176], xmm16
    vmovdqu      [rdi + 192], xmm3
    vmovdqu      [rdi + 208], xmm11
    vmovdqu      [rdi + 224], xmm0
    vmovdqu      [rdi + 240], xmm2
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
    .type gharial_cascadelake_gls254_lookup_comb, %function
    .size gharial_cascadelake_gls254_lookup_comb, . - gharial_cascadelake_gls254_lookup_comb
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
.Lcascadelake_gls254_lookup_comb_c5:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lcascadelake_gls254_lookup_comb_c7:
    .quad 0x1010101010101010, 0x1010101010101010, 0x1010101010101010, 0x1010101010101010
    .balign 32
.Lcascadelake_gls254_lookup_comb_c8:
    .quad 0x2020202020202020, 0x2020202020202020, 0x2020202020202020, 0x2020202020202020
    .balign 32
.Lcascadelake_gls254_lookup_comb_c6:
    .quad 0x7070707070707070, 0x7070707070707070, 0x7070707070707070, 0x7070707070707070
    .balign 32
.Lcascadelake_gls254_lookup_comb_c9:
    .quad 0x3030303030303030, 0x3030303030303030, 0x3030303030303030, 0x3030303030303030
    .balign 32
.Lcascadelake_gls254_lookup_comb_c10:
    .quad 0x4040404040404040, 0x4040404040404040, 0x4040404040404040, 0x4040404040404040
    .balign 32
.Lcascadelake_gls254_lookup_comb_c11:
    .quad 0x5050505050505050, 0x5050505050505050, 0x5050505050505050, 0x5050505050505050
    .balign 32
.Lcascadelake_gls254_lookup_comb_c12:
    .quad 0x6060606060606060, 0x6060606060606060, 0x6060606060606060, 0x6060606060606060
    .balign 16
.Lcascadelake_gls254_lookup_comb_c0:
    .quad 0x0101010100000000, 0x0303030302020202
    .balign 16
.Lcascadelake_gls254_lookup_comb_c1:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_lookup_comb_c2:
    .quad 0x0000001f0000001f, 0x0000001f0000001f
    .balign 16
.Lcascadelake_gls254_lookup_comb_c3:
    .quad 0x0404040400000000, 0x0c0c0c0c08080808
    .balign 16
.Lcascadelake_gls254_lookup_comb_c4:
    .quad 0x0302010003020100, 0x0302010003020100
    .balign 16
.Lcascadelake_gls254_lookup_comb_c13:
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
