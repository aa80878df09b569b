// SPDX-License-Identifier: 0BSD
//
// r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0.
//
// gls254_swift_decode(r, first, second):
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_haswell_gls254_swift_divisors(gls254_divisors r[], const gls254_string string[],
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
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     119 instructions (9 vpclmulqdq) with loops counted once, 14 vector registers, no stack,
//          128 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_swift_divisors _gharial_haswell_gls254_swift_divisors
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_swift_divisors
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_swift_divisors
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_swift_divisors
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_swift_divisors; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_swift_divisors:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_swift_divisors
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
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Lhaswell_gls254_swift_divisors_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_swift_divisors_c0]
    vmovdqu      xmm2, [rsi + 32]
    vpand        xmm2, xmm2, [rip + .Lhaswell_gls254_swift_divisors_c0]
    vmovdqu      xmm3, [rsi + 48]
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_swift_divisors_c0]
    vpxor        xmm4, xmm0, [rip + .Lhaswell_gls254_swift_divisors_c3]
    vpor         xmm5, xmm0, xmm1
    vpxor        xmm6, xmm1, [rip + .Lhaswell_gls254_swift_divisors_c2]
    // 2: c = w^2 + w + A
    vpunpcklqdq  xmm7, xmm2, xmm3
    vpunpckhqdq  xmm8, xmm2, xmm3
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_swift_divisors_c1] // 1
    vpsrlq       xmm9, xmm8, 32
    vpcmpeqq     xmm5, xmm5, [rip + .Lhaswell_gls254_swift_divisors_c2] // 1
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm5, 78                             // 1
    vpsllq       xmm10, xmm8, 32
    vpand        xmm5, xmm5, xmm9                           // 1
    vpand        xmm9, xmm8, [rip + .Lhaswell_gls254_swift_divisors_c4]
    vpsrlq       xmm8, xmm8, 4
    vpxor        xmm7, xmm7, xmm10
    vpand        xmm4, xmm5, xmm4                           // 1
    vpand        xmm5, xmm5, xmm6                           // 1
    vpand        xmm6, xmm8, [rip + .Lhaswell_gls254_swift_divisors_c4]
    vpand        xmm8, xmm7, [rip + .Lhaswell_gls254_swift_divisors_c4]
    vpxor        xmm0, xmm0, xmm4                           // 1
    vpxor        xmm1, xmm1, xmm5                           // 1
    vpsrlq       xmm4, xmm7, 4
    vmovdqu      xmm5, [rip + .Lhaswell_gls254_swift_divisors_c5]
    vpshufb      xmm7, xmm5, xmm8
    vmovdqu      xmm8, [rip + .Lhaswell_gls254_swift_divisors_c6]
    vpshufb      xmm9, xmm8, xmm9
    // 3: e = t^2 + t
    vpunpcklqdq  xmm10, xmm0, xmm1
    vpunpckhqdq  xmm11, xmm0, xmm1
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_swift_divisors_c4] // 2
    vpshufb      xmm6, xmm8, xmm6                           // 2
    vpsrlq       xmm12, xmm11, 32
    vpshufb      xmm4, xmm5, xmm4                           // 2
    vpxor        xmm7, xmm7, xmm9                           // 2
    vpxor        xmm9, xmm11, xmm12
    vpsllq       xmm11, xmm9, 32
    vpand        xmm12, xmm9, [rip + .Lhaswell_gls254_swift_divisors_c4]
    vpsrlq       xmm9, xmm9, 4
    vpxor        xmm4, xmm4, xmm6                           // 2
    vpxor        xmm6, xmm10, xmm11
    vpshufb      xmm10, xmm8, xmm12
    vpand        xmm9, xmm9, [rip + .Lhaswell_gls254_swift_divisors_c4]
    vpunpcklbw   xmm11, xmm7, xmm4                          // 2
    vpand        xmm12, xmm6, [rip + .Lhaswell_gls254_swift_divisors_c4]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm9, xmm8, xmm9
    vpunpckhbw   xmm4, xmm7, xmm4                           // 2
    vpshufb      xmm7, xmm5, xmm12
    vpand        xmm6, xmm6, [rip + .Lhaswell_gls254_swift_divisors_c4]
    // 4: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxor        xmm11, xmm11, xmm4                         // 2
    vpxor        xmm3, xmm4, xmm3                           // 2
    vpshufb      xmm4, xmm5, xmm6                           // 3
    add          rsi, 64
    vpxor        xmm2, xmm11, xmm2                          // 2
    vpxor        xmm6, xmm7, xmm10                          // 3
    vpxor        xmm3, xmm3, [rip + .Lhaswell_gls254_swift_divisors_c7] // 2
    vpxor        xmm4, xmm4, xmm9                           // 3
    // 5: divisors.ec = e*c
    vpxor        xmm7, xmm2, xmm3
    // 3: e = t^2 + t
    vpunpcklbw   xmm9, xmm6, xmm4
    vpunpckhbw   xmm4, xmm6, xmm4
    vpxor        xmm6, xmm9, xmm4
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm0, xmm6, xmm0
    vpblendd     xmm4, xmm1, xmm3, 204                      // 5
    vshufps      xmm6, xmm1, xmm3, 78                       // 5
    vpclmulqdq   xmm9, xmm1, xmm3, 0                        // 5
    // 6: divisors.d = e + 1
    vpxor        xmm10, xmm0, [rip + .Lhaswell_gls254_swift_divisors_c7]
    // 5: divisors.ec = e*c
    vpblendd     xmm11, xmm0, xmm2, 204
    vshufps      xmm12, xmm0, xmm2, 78
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm6, xmm0, xmm1
    vpclmulqdq   xmm13, xmm0, xmm2, 0
    vpxor        xmm11, xmm11, xmm12
    // 7: store r
    vmovdqu      [rdi], xmm10
    vpxor        xmm10, xmm11, xmm4                         // 5
    vpclmulqdq   xmm12, xmm6, xmm7, 0                       // 5
    vmovdqu      [rdi + 16], xmm1
    // 5: divisors.ec = e*c
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpxor        xmm2, xmm13, xmm9
    vpclmulqdq   xmm3, xmm6, xmm7, 17
    vpxor        xmm6, xmm13, xmm12
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpunpcklqdq  xmm9, xmm2, xmm6
    vpunpckhqdq  xmm2, xmm2, xmm6
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm6, xmm10, xmm10, 16
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpxor        xmm1, xmm2, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm9, xmm0
    vpxor        xmm2, xmm7, xmm4
    vpxor        xmm3, xmm7, xmm6
    vpunpcklqdq  xmm4, xmm2, xmm3
    vpunpckhqdq  xmm2, xmm2, xmm3
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm9, xmm3
    vpxor        xmm0, xmm0, xmm1
    // 7: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 32], xmm1
    vmovdqu      [rdi + 48], xmm0
    mov          rdi, rax
    dec          rdx
    jnz          21b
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
    .type gharial_haswell_gls254_swift_divisors, %function
    .size gharial_haswell_gls254_swift_divisors, . - gharial_haswell_gls254_swift_divisors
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
.Lhaswell_gls254_swift_divisors_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lhaswell_gls254_swift_divisors_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_swift_divisors_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_swift_divisors_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Lhaswell_gls254_swift_divisors_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_swift_divisors_c5:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lhaswell_gls254_swift_divisors_c6:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lhaswell_gls254_swift_divisors_c7:
    .quad 0x0000000000000001, 0x0000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
