// SPDX-License-Identifier: 0BSD
//
// r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0.
//
// gls254_swift_decode(r, first, second):
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_zen3_gls254_swift_divisors(gls254_divisors r[], const gls254_string string[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_divisors[64];
//     d and e*c, or their inverses, each a gf254. Here e = t + t^2 = 1 + d and c = w^2 + w + a.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
// typedef uint8_t gls254_string[64];
//     Two gls254_chunk, t and w. A t in GF(4) means t0.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = string, rdx = count; any alignment; r
//          may be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, VPCLMULQDQ
// Cost     135 instructions (9 vpclmulqdq) with loops counted once, 15 vector registers, no stack,
//          256 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_swift_divisors _gharial_zen3_gls254_swift_divisors
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_swift_divisors
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_swift_divisors
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_swift_divisors
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_swift_divisors; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_swift_divisors:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_swift_divisors
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 152
    .seh_stackalloc 152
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
.endif
    mov          rax, rdx
    add          rax, 1
    shr          rax, 1
21:
    // 1: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    add          r10, -1
    mov          r11, r10
    sar          r11, 63
    and          r10, r11
    add          r10, 1
    imul         r10, r10, 64
    // 2: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r10], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r10 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r10 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r10 + 48], 1
    // 3: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_swift_divisors_c0]
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_swift_divisors_c0]
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_swift_divisors_c0]
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_swift_divisors_c0]
    vpor         ymm4, ymm0, ymm1
    // 4: c = w^2 + w + A
    vpunpcklqdq  ymm5, ymm2, ymm3
    vpunpckhqdq  ymm6, ymm2, ymm3
    vpand        ymm4, ymm4, [rip + .Lzen3_gls254_swift_divisors_c1] // 3
    vpsrlq       ymm7, ymm6, 32
    vpcmpeqq     ymm4, ymm4, [rip + .Lzen3_gls254_swift_divisors_c2] // 3
    vpxor        ymm6, ymm6, ymm7
    vpshufd      ymm7, ymm4, 78                             // 3
    vpsllq       ymm8, ymm6, 32
    vpand        ymm4, ymm4, ymm7                           // 3
    vpand        ymm7, ymm6, [rip + .Lzen3_gls254_swift_divisors_c4]
    vpsrlq       ymm6, ymm6, 4
    vpxor        ymm5, ymm5, ymm8
    vpblendvb    ymm0, ymm0, [rip + .Lzen3_gls254_swift_divisors_c3], ymm4 // 3
    vpblendvb    ymm1, ymm1, [rip + .Lzen3_gls254_swift_divisors_c2], ymm4 // 3
    vpand        ymm4, ymm6, [rip + .Lzen3_gls254_swift_divisors_c4]
    vpand        ymm6, ymm5, [rip + .Lzen3_gls254_swift_divisors_c4]
    vpsrlq       ymm5, ymm5, 4
    // 5: e = t^2 + t
    vpunpcklqdq  ymm8, ymm0, ymm1
    vpunpckhqdq  ymm9, ymm0, ymm1
    // 4: c = w^2 + w + A
    vmovdqu      ymm10, [rip + .Lzen3_gls254_swift_divisors_c5]
    vpshufb      ymm6, ymm10, ymm6
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_swift_divisors_c4]
    vmovdqu      ymm11, [rip + .Lzen3_gls254_swift_divisors_c6]
    vpshufb      ymm7, ymm11, ymm7
    vpsrlq       ymm12, ymm9, 32                            // 5
    vpshufb      ymm4, ymm11, ymm4
    vpshufb      ymm5, ymm10, ymm5
    vpxor        ymm9, ymm9, ymm12                          // 5
    vpxor        ymm6, ymm6, ymm7
    vpsllq       ymm7, ymm9, 32                             // 5
    vpand        ymm12, ymm9, [rip + .Lzen3_gls254_swift_divisors_c4] // 5
    vpsrlq       ymm9, ymm9, 4                              // 5
    vpxor        ymm4, ymm5, ymm4
    vpxor        ymm5, ymm8, ymm7                           // 5
    vpshufb      ymm7, ymm11, ymm12                         // 5
    vpand        ymm8, ymm9, [rip + .Lzen3_gls254_swift_divisors_c4] // 5
    vpunpcklbw   ymm9, ymm6, ymm4
    vpand        ymm12, ymm5, [rip + .Lzen3_gls254_swift_divisors_c4] // 5
    vpsrlq       ymm5, ymm5, 4                              // 5
    vpshufb      ymm8, ymm11, ymm8                          // 5
    vpunpckhbw   ymm4, ymm6, ymm4
    vpshufb      ymm6, ymm10, ymm12                         // 5
    vpand        ymm5, ymm5, [rip + .Lzen3_gls254_swift_divisors_c4] // 5
    // 6: move to the next items
    mov          r11, rdi
    add          r11, 128
    vpxor        ymm9, ymm9, ymm4                           // 4
    vpxor        ymm3, ymm4, ymm3                           // 4
    vpshufb      ymm4, ymm10, ymm5                          // 5
    add          rsi, 128
    vpxor        ymm2, ymm9, ymm2                           // 4
    vpxor        ymm5, ymm6, ymm7                           // 5
    vpxor        ymm3, ymm3, [rip + .Lzen3_gls254_swift_divisors_c7] // 4
    add          rdx, -2
    vpxor        ymm4, ymm4, ymm8                           // 5
    // 7: divisors.ec = e*c
    vpxor        ymm6, ymm2, ymm3
    // 5: e = t^2 + t
    vpunpcklbw   ymm7, ymm5, ymm4
    vpunpckhbw   ymm4, ymm5, ymm4
    vpxor        ymm5, ymm7, ymm4
    vpxor        ymm1, ymm4, ymm1
    vpxor        ymm0, ymm5, ymm0
    vpblendd     ymm4, ymm1, ymm3, 204                      // 7
    vshufps      ymm5, ymm1, ymm3, 78                       // 7
    vpclmulqdq   ymm7, ymm1, ymm3, 0                        // 7
    // 8: divisors.d = e + 1
    vpxor        ymm8, ymm0, [rip + .Lzen3_gls254_swift_divisors_c7]
    // 7: divisors.ec = e*c
    vpblendd     ymm9, ymm0, ymm2, 204
    vshufps      ymm12, ymm0, ymm2, 78
    vpxor        ymm4, ymm4, ymm5
    vpxor        ymm5, ymm0, ymm1
    vpclmulqdq   ymm13, ymm0, ymm2, 0
    vpxor        ymm9, ymm9, ymm12
    // 9: store r
    vmovdqu      [rdi], xmm8
    vpxor        ymm12, ymm9, ymm4                          // 7
    vpclmulqdq   ymm14, ymm5, ymm6, 0                       // 7
    vextracti128 [rdi + r10], ymm8, 1
    // 7: divisors.ec = e*c
    vpclmulqdq   ymm0, ymm0, ymm2, 17
    vpxor        ymm2, ymm13, ymm7
    vpclmulqdq   ymm3, ymm1, ymm3, 17
    vpxor        ymm7, ymm13, ymm14
    vmovdqu      [rdi + 16], xmm1                           // 9
    vpclmulqdq   ymm5, ymm5, ymm6, 17
    vpunpcklqdq  ymm6, ymm2, ymm7
    vpunpckhqdq  ymm2, ymm2, ymm7
    vextracti128 [rdi + r10 + 16], ymm1, 1                  // 9
    vpclmulqdq   ymm1, ymm9, ymm9, 16
    vpxor        ymm3, ymm0, ymm3
    vpclmulqdq   ymm4, ymm4, ymm4, 16
    vpxor        ymm0, ymm0, ymm5
    vpclmulqdq   ymm5, ymm12, ymm12, 16
    vpunpcklqdq  ymm7, ymm3, ymm0
    vpunpckhqdq  ymm0, ymm3, ymm0
    vpxor        ymm2, ymm2, ymm7
    vpaddq       ymm0, ymm0, ymm0
    vpxor        ymm3, ymm1, ymm4
    vpxor        ymm0, ymm6, ymm0
    vpxor        ymm1, ymm1, ymm5
    vpunpcklqdq  ymm4, ymm3, ymm1
    vpunpckhqdq  ymm1, ymm3, ymm1
    vpxor        ymm2, ymm2, ymm1
    vpxor        ymm1, ymm4, ymm1
    vpaddq       ymm3, ymm2, ymm2
    vpxor        ymm0, ymm0, ymm1
    vpsrlq       ymm1, ymm2, 63
    vpxor        ymm2, ymm6, ymm3
    vpxor        ymm0, ymm0, ymm1
    // 9: store r
    vpunpcklqdq  ymm1, ymm2, ymm0
    vpunpckhqdq  ymm0, ymm2, ymm0
    vmovdqu      [rdi + 32], xmm1
    vextracti128 [rdi + r10 + 32], ymm1, 1
    vmovdqu      [rdi + 48], xmm0
    vextracti128 [rdi + r10 + 48], ymm0, 1
    mov          rdi, r11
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
    add          rsp, 152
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
    .type gharial_zen3_gls254_swift_divisors, %function
    .size gharial_zen3_gls254_swift_divisors, . - gharial_zen3_gls254_swift_divisors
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
.Lzen3_gls254_swift_divisors_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 32
.Lzen3_gls254_swift_divisors_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 32
.Lzen3_gls254_swift_divisors_c2:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_divisors_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_swift_divisors_c3:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 32
.Lzen3_gls254_swift_divisors_c5:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_swift_divisors_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_swift_divisors_c7:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
