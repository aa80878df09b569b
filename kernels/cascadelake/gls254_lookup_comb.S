// SPDX-License-Identifier: 0BSD
//
// r[j] = (p + q*psi)*P. Bits j, j + 4, j + 8 and j + 12 of a are the signs of 1, 16, 256 and
// 4096 in p, and a clear bit means minus. Those of b give q.
//
// Entry i + 8*k of the row is (s(i) + s(k)*psi)*P. There s(i) = 4096 + 256 + 16 + 1, but bits
// 2, 1 and 0 of i each turn a plus into a minus.
//
// void gharial_cascadelake_gls254_lookup_comb(gls254_entry r[], const gls254_slice row[],
//     uint64_t a, uint64_t b);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_entry[64];
//     X and S of a point in extended coordinates with Z = 1, each a gf254.
// typedef uint8_t gls254_slice[64];
//     Four slices hold four gls254_entry. Word 4*j + i of slice k is word 4*j + k of entry i,
//     where a word has 32 bits.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = row, rdx = a, rcx = b; any alignment;
//          r overlaps no operand; r has length 4; row has length 64
// Timing   no branch or address depends on the value of an operand
// Needs    AVX, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     161 instructions with loops counted once, 23 vector registers, no stack, 224 bytes of
//          constants
//
// Generated from generator/curves/gls254/comb.py. Edit that file and run `make generate`.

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
    // 1: put a and b side by side
    vmovq        xmm16, rdx
    vmovq        xmm17, rcx
    // 2: scan the table: keep the entry at each of four indices
    mov          eax, 16
    vpunpcklqdq  xmm16, xmm16, xmm17                        // 1
    // 3: the signs of each column's digit, and the index of its entry
    vpshufb      xmm17, xmm16, [rip + .Lcascadelake_gls254_lookup_comb_c0]
    vpshufb      xmm16, xmm16, [rip + .Lcascadelake_gls254_lookup_comb_c2]
    vpandq       xmm0, xmm17, [rip + .Lcascadelake_gls254_lookup_comb_c1]
    vpandq       xmm1, xmm16, [rip + .Lcascadelake_gls254_lookup_comb_c1]
    vpcmpeqb     xmm0, xmm0, [rip + .Lcascadelake_gls254_lookup_comb_c1]
    vpcmpeqb     xmm1, xmm1, [rip + .Lcascadelake_gls254_lookup_comb_c1]
    vpsrad       xmm16, xmm0, 31
    vpsrad       xmm17, xmm1, 31
    vpxorq       xmm18, xmm0, xmm16
    vpxorq       xmm19, xmm1, xmm17
    vpxorq       xmm16, xmm16, xmm17
    // 4: the unit of a digit with these signs
    vpxorq       xmm17, xmm17, [rip + .Lcascadelake_gls254_lookup_comb_c5]
    // 3: the signs of each column's digit, and the index of its entry
    vmovdqu64    xmm20, xmm16
    vpternlogq   xmm20, xmm19, xmm18, 96
    vpternlogq   xmm18, xmm20, [rip + .Lcascadelake_gls254_lookup_comb_c3], 40
    vpternlogq   xmm19, xmm20, [rip + .Lcascadelake_gls254_lookup_comb_c4], 40
    vpxorq       xmm18, xmm18, xmm19
    vpsrld       xmm19, xmm18, 16
    vpxorq       xmm18, xmm18, xmm19
    vpsrld       xmm19, xmm18, 8
    vpxorq       xmm18, xmm18, xmm19
    // 2: scan the table: keep the entry at each of four indices
    vpandq       xmm19, xmm18, [rip + .Lcascadelake_gls254_lookup_comb_c6]
    vpandq       xmm18, xmm18, [rip + .Lcascadelake_gls254_lookup_comb_c9]
    vpslld       xmm19, xmm19, 2
    vpsrld       xmm18, xmm18, 2
    vpshufb      xmm19, xmm19, [rip + .Lcascadelake_gls254_lookup_comb_c7]
    vinserti32x4 ymm18, ymm18, xmm18, 1
    vpxorq       xmm19, xmm19, [rip + .Lcascadelake_gls254_lookup_comb_c8]
    vinserti32x4 ymm19, ymm19, xmm19, 1
    vpxorq       ymm19, ymm19, [rip + .Lcascadelake_gls254_lookup_comb_c11]
    vmovdqu64    ymm0, ymm18
    vmovdqu64    ymm18, [rip + .Lcascadelake_gls254_lookup_comb_c10]
    vmovdqu64    ymm20, ymm18
    vmovdqu64    ymm21, ymm18
    vmovdqu64    ymm22, ymm18
    vmovdqu64    ymm23, ymm18
    vmovdqu64    ymm24, ymm18
    vmovdqu64    ymm25, ymm18
    vmovdqu64    ymm26, ymm18
21:
    // 2: scan the table: keep the entry at each of four indices
    vpcmpeqd     ymm1, ymm0, [rip + .Lcascadelake_gls254_lookup_comb_c10]
    vpaddd       ymm0, ymm0, [rip + .Lcascadelake_gls254_lookup_comb_c11]
    mov          r10, rsi
    add          r10, 256
    vpxorq       ymm27, ymm1, ymm19
    vmovdqu64    ymm28, [rsi]
    vpshufb      ymm28, ymm28, ymm27
    vmovdqu64    ymm29, [rsi + 64]
    vpshufb      ymm29, ymm29, ymm27
    vmovdqu64    ymm30, [rsi + 128]
    vpshufb      ymm30, ymm30, ymm27
    vmovdqu64    ymm31, [rsi + 192]
    vpshufb      ymm31, ymm31, ymm27
    vmovdqu      ymm1, [rsi + 32]
    vpshufb      ymm1, ymm1, ymm27
    vmovdqu      ymm2, [rsi + 96]
    vpshufb      ymm2, ymm2, ymm27
    vpxorq       ymm20, ymm20, ymm28
    vpxorq       ymm21, ymm21, ymm29
    vpxorq       ymm22, ymm22, ymm30
    vpxorq       ymm23, ymm23, ymm31
    vmovdqu64    ymm28, [rsi + 160]
    vpshufb      ymm28, ymm28, ymm27
    vpxorq       ymm24, ymm24, ymm1
    vpxorq       ymm25, ymm25, ymm2
    vmovdqu64    ymm29, [rsi + 224]
    vpshufb      ymm27, ymm29, ymm27
    vpxorq       ymm26, ymm26, ymm28
    vpxorq       ymm18, ymm18, ymm27
    mov          rsi, r10
    dec          rax
    jnz          21b
    // 2: scan the table: keep the entry at each of four indices
    vpunpckldq   ymm19, ymm20, ymm21
    vpunpckldq   ymm27, ymm22, ymm23
    vpunpckhdq   ymm20, ymm20, ymm21
    vpunpckhdq   ymm21, ymm22, ymm23
    vpunpcklqdq  ymm22, ymm19, ymm27
    vpunpckhqdq  ymm19, ymm19, ymm27
    vpunpckldq   ymm23, ymm24, ymm25
    vpunpcklqdq  ymm27, ymm20, ymm21
    vpunpckhqdq  ymm20, ymm20, ymm21
    vpunpckldq   ymm21, ymm26, ymm18
    vpunpckhdq   ymm24, ymm24, ymm25
    vpunpckhdq   ymm18, ymm26, ymm18
    vpunpcklqdq  ymm25, ymm23, ymm21
    vpunpckhqdq  ymm21, ymm23, ymm21
    vextracti32x4 xmm23, ymm22, 1
    vpunpcklqdq  ymm26, ymm24, ymm18
    vpunpckhqdq  ymm18, ymm24, ymm18
    vextracti32x4 xmm24, ymm25, 1
    vextracti32x4 xmm28, ymm19, 1
    vextracti32x4 xmm29, ymm21, 1
    vextracti32x4 xmm30, ymm27, 1
    vextracti32x4 xmm31, ymm26, 1
    vextracti32x4 xmm0, ymm20, 1
    vextracti32x4 xmm1, ymm18, 1
    // 5: the mask of one column
    vpshufd      xmm2, xmm16, 0
    // 6: the mask of one column
    vpshufd      xmm3, xmm17, 0
    // 7: the mask of one column
    vpshufd      xmm4, xmm16, 85
    vpsrad       xmm2, xmm2, 31                             // 5
    vpsrad       xmm3, xmm3, 31                             // 6
    vpsrad       xmm4, xmm4, 31
    // 8: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   xmm22, xmm23, xmm2, 120
    vpternlogq   xmm25, xmm24, xmm2, 120
    // 9: the mask of one column
    vpshufd      xmm5, xmm17, 85
    // 8: apply psi where the signs of A and B differ, and negate where B's is minus
    vmovdqu      xmm6, xmm2
    vpternlogq   xmm6, xmm22, xmm23, 96
    vpternlogq   xmm24, xmm22, xmm2, 120
    vpandq       xmm2, xmm22, xmm3
    // 10: store gls254_entry 0
    vmovdqu64    [rdi], xmm22
    vpternlogq   xmm24, xmm23, xmm3, 120                    // 8
    vpternlogq   xmm2, xmm25, xmm6, 150                     // 8
    vmovdqu64    [rdi + 16], xmm23
    vpsrad       xmm22, xmm5, 31                            // 9
    // 11: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   xmm19, xmm28, xmm4, 120
    vmovdqu      [rdi + 32], xmm2                           // 10
    vpternlogq   xmm21, xmm29, xmm4, 120
    vmovdqu64    xmm23, xmm4
    vpternlogq   xmm23, xmm19, xmm28, 96
    vmovdqu64    [rdi + 48], xmm24                          // 10
    vpternlogq   xmm29, xmm19, xmm4, 120
    vpandq       xmm24, xmm19, xmm22
    // 12: store gls254_entry 1
    vmovdqu64    [rdi + 64], xmm19
    vpternlogq   xmm29, xmm28, xmm22, 120                   // 11
    // 13: the mask of one column
    vpshufd      xmm19, xmm16, 170
    vpternlogq   xmm24, xmm21, xmm23, 150                   // 11
    vmovdqu64    [rdi + 80], xmm28                          // 12
    // 14: the mask of one column
    vpshufd      xmm21, xmm17, 170
    vpsrad       xmm19, xmm19, 31                           // 13
    // 15: the mask of one column
    vpshufd      xmm16, xmm16, 255
    vmovdqu64    [rdi + 96], xmm24                          // 12
    vpsrad       xmm21, xmm21, 31                           // 14
    // 16: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   xmm27, xmm30, xmm19, 120
    vpternlogq   xmm26, xmm31, xmm19, 120
    vmovdqu64    [rdi + 112], xmm29                         // 12
    vpsrad       xmm16, xmm16, 31                           // 15
    vmovdqu64    xmm22, xmm19
    vpternlogq   xmm22, xmm27, xmm30, 96
    vpternlogq   xmm31, xmm27, xmm19, 120
    vpandq       xmm19, xmm27, xmm21
    // 17: store gls254_entry 2
    vmovdqu64    [rdi + 128], xmm27
    // 18: the mask of one column
    vpshufd      xmm17, xmm17, 255
    vpternlogq   xmm31, xmm30, xmm21, 120                   // 16
    vpternlogq   xmm19, xmm26, xmm22, 150                   // 16
    vmovdqu64    [rdi + 144], xmm30                         // 17
    vpsrad       xmm17, xmm17, 31
    // 19: apply psi where the signs of A and B differ, and negate where B's is minus
    vpternlogq   xmm20, xmm0, xmm16, 120
    vpternlogq   xmm18, xmm1, xmm16, 120
    vmovdqu64    [rdi + 160], xmm19                         // 17
    vmovdqu64    xmm19, xmm16
    vpternlogq   xmm19, xmm20, xmm0, 96
    vpternlogq   xmm1, xmm20, xmm16, 120
    vmovdqu64    [rdi + 176], xmm31                         // 17
    vpandq       xmm16, xmm20, xmm17
    vpternlogq   xmm1, xmm0, xmm17, 120
    // 20: store gls254_entry 3
    vmovdqu64    [rdi + 192], xmm20
    vpternlogq   xmm16, xmm18, xmm19, 150                   // 19
    vmovdqu      [rdi + 208], xmm0
    vmovdqu64    [rdi + 224], xmm16
    vmovdqu      [rdi + 240], xmm1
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
.Lcascadelake_gls254_lookup_comb_c11:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 32
.Lcascadelake_gls254_lookup_comb_c10:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lcascadelake_gls254_lookup_comb_c0:
    .quad 0x0101000001010000, 0x0101000001010000
    .balign 16
.Lcascadelake_gls254_lookup_comb_c2:
    .quad 0x0909080809090808, 0x0909080809090808
    .balign 16
.Lcascadelake_gls254_lookup_comb_c1:
    .quad 0x2002200210011001, 0x8008800840044004
    .balign 16
.Lcascadelake_gls254_lookup_comb_c5:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lcascadelake_gls254_lookup_comb_c3:
    .quad 0x0004020100040201, 0x0004020100040201
    .balign 16
.Lcascadelake_gls254_lookup_comb_c4:
    .quad 0x0020100800201008, 0x0020100800201008
    .balign 16
.Lcascadelake_gls254_lookup_comb_c6:
    .quad 0x0000000300000003, 0x0000000300000003
    .balign 16
.Lcascadelake_gls254_lookup_comb_c9:
    .quad 0x0000003f0000003f, 0x0000003f0000003f
    .balign 16
.Lcascadelake_gls254_lookup_comb_c7:
    .quad 0x0404040400000000, 0x0c0c0c0c08080808
    .balign 16
.Lcascadelake_gls254_lookup_comb_c8:
    .quad 0x0302010003020100, 0x0302010003020100
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
