// SPDX-License-Identifier: 0BSD
//
// r = (first*P, second*psi(P)). The table holds P to 8P.
//
// first must be from -8 to 8. second must be from -8 to 8.
//
// void gharial_skylake_gls254_lookup(gls254_pair r, const gls254_entry table[], uint64_t first,
//     uint64_t second);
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
// Cost     173 instructions, 32 vector registers, 264 bytes of stack, 32 bytes of constants
//
// Generated from generator/curves/gls254/lookup.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_lookup _gharial_skylake_gls254_lookup
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_lookup
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_lookup
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_lookup
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_lookup; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_lookup:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_lookup
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 440
    .seh_stackalloc 440
    vmovaps      [rsp + 272], xmm6
    .seh_savexmm xmm6, 272
    vmovaps      [rsp + 288], xmm7
    .seh_savexmm xmm7, 288
    vmovaps      [rsp + 304], xmm8
    .seh_savexmm xmm8, 304
    vmovaps      [rsp + 320], xmm9
    .seh_savexmm xmm9, 320
    vmovaps      [rsp + 336], xmm10
    .seh_savexmm xmm10, 336
    vmovaps      [rsp + 352], xmm11
    .seh_savexmm xmm11, 352
    vmovaps      [rsp + 368], xmm12
    .seh_savexmm xmm12, 368
    vmovaps      [rsp + 384], xmm13
    .seh_savexmm xmm13, 384
    vmovaps      [rsp + 400], xmm14
    .seh_savexmm xmm14, 400
    vmovaps      [rsp + 416], xmm15
    .seh_savexmm xmm15, 416
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
.else
    .cfi_startproc
    endbr64
    sub          rsp, 264
    .cfi_def_cfa_offset 272
.endif
    // 1: copy a digit to every word
    vmovq        xmm0, rdx
    // 2: copy a digit to every word
    vmovq        xmm1, rcx
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vmovdqu      xmm2, [rsi]
    vpxor        xmm3, xmm2, [rsi + 64]
    vmovdqu      xmm4, [rsi + 16]
    vpxor        xmm5, xmm4, [rsi + 80]
    vmovdqu      xmm6, [rsi + 32]
    vpxor        xmm7, xmm6, [rsi + 96]
    vmovdqu      xmm8, [rsi + 48]
    vpxor        xmm9, xmm8, [rsi + 112]
    vmovdqu      xmm10, [rsi + 128]
    vpxor        xmm11, xmm10, [rsi + 192]
    vmovdqu      xmm12, [rsi + 144]
    vpxor        xmm13, xmm12, [rsi + 208]
    vmovdqu      xmm14, [rsi + 160]
    vpxor        xmm15, xmm14, [rsi + 224]
    vmovdqu64    xmm16, [rsi + 176]
    vpxorq       xmm17, xmm16, [rsi + 240]
    vmovdqu64    xmm18, [rsi + 256]
    vpxorq       xmm19, xmm18, [rsi + 320]
    vmovdqu64    xmm20, [rsi + 272]
    vpxorq       xmm21, xmm20, [rsi + 336]
    vmovdqu64    xmm22, [rsi + 288]
    vpxorq       xmm23, xmm22, [rsi + 352]
    vmovdqu64    xmm24, [rsi + 304]
    vpxorq       xmm25, xmm24, [rsi + 368]
    vmovdqu64    xmm26, [rsi + 384]
    vpxorq       xmm27, xmm26, [rsi + 448]
    vmovdqu64    xmm28, [rsi + 400]
    vpxorq       xmm29, xmm28, [rsi + 464]
    vpshufd      xmm0, xmm0, 0                              // 1
    vpshufd      xmm1, xmm1, 0                              // 2
    vpabsd       xmm30, xmm0
    vpaddd       xmm30, xmm30, [rip + .Lskylake_gls254_lookup_c0]
    vpabsd       xmm31, xmm1
    vpaddd       xmm31, xmm31, [rip + .Lskylake_gls254_lookup_c0]
    vmovdqu64    [rsp], xmm31                               // spill
    vpslld       xmm31, xmm30, 31
    vpsrad       xmm31, xmm31, 31
    vmovdqu      [rsp + 16], xmm1                           // spill
    vmovdqu      xmm1, xmm2
    vpternlogq   xmm1, xmm31, xmm3, 120
    vmovdqu      [rsp + 32], xmm2                           // spill
    vmovdqu      xmm2, xmm4
    vpternlogq   xmm2, xmm31, xmm5, 120
    vmovdqu      [rsp + 48], xmm4                           // spill
    vmovdqu      xmm4, xmm6
    vpternlogq   xmm4, xmm31, xmm7, 120
    vmovdqu      [rsp + 64], xmm6                           // spill
    vmovdqu      xmm6, xmm8
    vpternlogq   xmm6, xmm31, xmm9, 120
    vmovdqu      [rsp + 80], xmm8                           // spill
    vmovdqu      xmm8, xmm10
    vpternlogq   xmm8, xmm31, xmm11, 120
    vmovdqu      [rsp + 96], xmm10                          // spill
    vmovdqu      xmm10, xmm12
    vpternlogq   xmm10, xmm31, xmm13, 120
    vmovdqu      [rsp + 112], xmm12                         // spill
    vmovdqu      xmm12, xmm14
    vpternlogq   xmm12, xmm31, xmm15, 120
    vmovdqu      [rsp + 128], xmm14                         // spill
    vmovdqu64    xmm14, xmm16
    vpternlogq   xmm14, xmm31, xmm17, 120
    vmovdqu64    [rsp + 144], xmm16                         // spill
    vpslld       xmm16, xmm30, 30
    vpsrad       xmm16, xmm16, 31
    vpternlogq   xmm1, xmm16, xmm8, 184
    vpternlogq   xmm2, xmm16, xmm10, 184
    vpternlogq   xmm4, xmm16, xmm12, 184
    vpternlogq   xmm6, xmm16, xmm14, 184
    vmovdqu64    xmm8, xmm18
    vpternlogq   xmm8, xmm31, xmm19, 120
    vmovdqu64    xmm10, xmm20
    vpternlogq   xmm10, xmm31, xmm21, 120
    vmovdqu64    xmm12, xmm22
    vpternlogq   xmm12, xmm31, xmm23, 120
    vmovdqu64    xmm14, xmm24
    vpternlogq   xmm14, xmm31, xmm25, 120
    vmovdqu64    [rsp + 160], xmm24                         // spill
    vmovdqu64    xmm24, xmm26
    vpternlogq   xmm24, xmm31, xmm27, 120
    vmovdqu64    [rsp + 176], xmm26                         // spill
    vmovdqu64    xmm26, xmm28
    vpternlogq   xmm26, xmm31, xmm29, 120
    vmovdqu64    [rsp + 192], xmm28                         // spill
    vmovdqu64    xmm28, [rsi + 416]
    vmovdqu64    [rsp + 208], xmm29                         // spill
    vpxorq       xmm29, xmm28, [rsi + 480]
    // 4: entry.s = p.s + is_zero(digit)*B + (p.x & is_negative(digit))
    vpsrad       xmm0, xmm0, 31
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpternlogq   xmm8, xmm16, xmm24, 184
    vpternlogq   xmm10, xmm16, xmm26, 184
    vmovdqu64    xmm24, xmm28
    vpternlogq   xmm24, xmm31, xmm29, 120
    vmovdqu64    xmm26, [rsi + 432]
    vmovdqu64    [rsp + 224], xmm28                         // spill
    vpxorq       xmm28, xmm26, [rsi + 496]
    vmovdqu64    [rsp + 240], xmm29                         // spill
    vmovdqu64    xmm29, [rsp + 16]                          // reload
    vpsrad       xmm29, xmm29, 31                           // 4
    vpternlogq   xmm12, xmm16, xmm24, 184
    vpternlogq   xmm31, xmm26, xmm28, 108
    vpternlogq   xmm14, xmm16, xmm31, 184
    vpslld       xmm16, xmm30, 29
    vpsrad       xmm24, xmm30, 31
    vpsrad       xmm16, xmm16, 31
    vpternlogq   xmm1, xmm16, xmm8, 184
    vpternlogq   xmm2, xmm16, xmm10, 184
    vpternlogq   xmm4, xmm16, xmm12, 184
    vpternlogq   xmm6, xmm16, xmm14, 184
    vpandnq      xmm1, xmm24, xmm1
    vpandnq      xmm2, xmm24, xmm2
    vmovdqu      xmm8, [rsp]                                // reload
    vpslld       xmm10, xmm8, 31
    // 5: store r
    vmovdqu      [rdi], xmm1
    vpsrad       xmm10, xmm10, 31                           // 3
    vmovdqu      [rdi + 16], xmm2
    vpand        xmm2, xmm2, xmm0                           // 4
    // 3: scan the table: keep entry |d| - 1 for each digit d, or zeros for 0
    vpternlogq   xmm3, xmm10, [rsp + 32], 106
    vpternlogq   xmm5, xmm10, [rsp + 48], 106
    vpternlogq   xmm7, xmm10, [rsp + 64], 106
    vpternlogq   xmm9, xmm10, [rsp + 80], 106
    vpternlogq   xmm11, xmm10, [rsp + 96], 106
    vpternlogq   xmm13, xmm10, [rsp + 112], 106
    vpternlogq   xmm15, xmm10, [rsp + 128], 106
    vpternlogq   xmm17, xmm10, [rsp + 144], 106
    vpslld       xmm12, xmm8, 30
    vpternlogq   xmm18, xmm10, xmm19, 120
    vpternlogq   xmm20, xmm10, xmm21, 120
    vpternlogq   xmm22, xmm10, xmm23, 120
    vpsrad       xmm12, xmm12, 31
    vpternlogq   xmm25, xmm10, [rsp + 160], 106
    vpternlogq   xmm27, xmm10, [rsp + 176], 106
    vmovdqu      xmm14, [rsp + 192]                         // reload
    vpternlogq   xmm14, xmm10, [rsp + 208], 120
    vpternlogq   xmm3, xmm12, xmm11, 184
    vpternlogq   xmm5, xmm12, xmm13, 184
    vpternlogq   xmm7, xmm12, xmm15, 184
    vpternlogq   xmm9, xmm12, xmm17, 184
    vmovdqu      xmm11, [rsp + 224]                         // reload
    vpternlogq   xmm11, xmm10, [rsp + 240], 120
    vpternlogq   xmm26, xmm10, xmm28, 120
    vpternlogq   xmm18, xmm12, xmm27, 184
    vpternlogq   xmm20, xmm12, xmm14, 184
    vpternlogq   xmm22, xmm12, xmm11, 184
    vpternlogq   xmm25, xmm12, xmm26, 184
    vpslld       xmm10, xmm8, 29
    vpsrad       xmm8, xmm8, 31
    vpandq       xmm11, xmm24, [rip + .Lskylake_gls254_lookup_c1] // 4
    vpternlogq   xmm2, xmm24, xmm6, 210                     // 4
    vpsrad       xmm6, xmm10, 31
    vpand        xmm10, xmm8, [rip + .Lskylake_gls254_lookup_c1] // 4
    vpternlogq   xmm11, xmm24, xmm4, 210                    // 4
    vpternlogq   xmm3, xmm6, xmm18, 184
    vpternlogq   xmm5, xmm6, xmm20, 184
    vpternlogq   xmm7, xmm6, xmm22, 184
    vpternlogq   xmm9, xmm6, xmm25, 184
    vpandn       xmm3, xmm8, xmm3
    vpandn       xmm4, xmm8, xmm5
    vpternlogq   xmm11, xmm1, xmm0, 120                     // 4
    vpternlogq   xmm10, xmm8, xmm7, 210                     // 4
    vpandq       xmm0, xmm4, xmm29                          // 4
    // 6: x = conj(p.x)
    vpxor        xmm1, xmm3, xmm4
    vpternlogq   xmm10, xmm3, xmm29, 120                    // 4
    vmovdqu      [rdi + 32], xmm11                          // 5
    vpternlogq   xmm0, xmm8, xmm9, 210                      // 4
    // 7: entry.s = conj(p.s) + (u + 1)*x
    vpxor        xmm3, xmm1, xmm4
    vmovdqu      [rdi + 48], xmm2                           // 5
    vpxor        xmm2, xmm0, xmm1
    vpternlogq   xmm3, xmm10, xmm0, 150
    // 5: store r
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 80], xmm4
    vmovdqu      [rdi + 96], xmm3
    vmovdqu      [rdi + 112], xmm2
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 272]
    vmovaps      xmm7, [rsp + 288]
    vmovaps      xmm8, [rsp + 304]
    vmovaps      xmm9, [rsp + 320]
    vmovaps      xmm10, [rsp + 336]
    vmovaps      xmm11, [rsp + 352]
    vmovaps      xmm12, [rsp + 368]
    vmovaps      xmm13, [rsp + 384]
    vmovaps      xmm14, [rsp + 400]
    vmovaps      xmm15, [rsp + 416]
    add          rsp, 440
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 264
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gls254_lookup, %function
    .size gharial_skylake_gls254_lookup, . - gharial_skylake_gls254_lookup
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
.Lskylake_gls254_lookup_c0:
    .quad 0xffffffffffffffff, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_lookup_c1:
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
