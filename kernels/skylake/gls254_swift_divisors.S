// SPDX-License-Identifier: 0BSD
//
// r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0.
//
// gls254_swift_decode(r, first, second):
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_skylake_gls254_swift_divisors(gls254_divisors r[], const gls254_string string[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     96 instructions (17 vpclmulqdq) with loops counted once, 19 vector registers, no stack,
//          80 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_swift_divisors _gharial_skylake_gls254_swift_divisors
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_swift_divisors
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_swift_divisors
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_swift_divisors
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_swift_divisors; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_swift_divisors:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_swift_divisors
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
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm0, xmm16, [rip + .Lskylake_gls254_swift_divisors_c0]
    vmovdqu64    xmm16, [rsi + 16]
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_swift_divisors_c0]
    vmovdqu64    xmm17, [rsi + 32]
    vpandq       xmm17, xmm17, [rip + .Lskylake_gls254_swift_divisors_c0]
    vmovdqu64    xmm18, [rsi + 48]
    vpandq       xmm18, xmm18, [rip + .Lskylake_gls254_swift_divisors_c0]
    vmovdqu      xmm1, xmm0
    vpternlogq   xmm1, xmm16, [rip + .Lskylake_gls254_swift_divisors_c1], 168
    // 2: c = w^2 + w + A
    vpunpcklqdq  xmm19, xmm17, xmm18
    vpunpckhqdq  xmm20, xmm17, xmm18
    vpcmpeqq     xmm1, xmm1, [rip + .Lskylake_gls254_swift_divisors_c2] // 1
    vpsrlq       xmm21, xmm20, 32
    vpshufd      xmm22, xmm1, 78                            // 1
    vpxorq       xmm2, xmm20, xmm21
    vpandq       xmm20, xmm1, xmm22                         // 1
    vpsllq       xmm21, xmm2, 32
    vpternlogq   xmm0, xmm20, [rip + .Lskylake_gls254_swift_divisors_c3], 184 // 1
    vpternlogq   xmm16, xmm20, [rip + .Lskylake_gls254_swift_divisors_c2], 184 // 1
    vpclmulqdq   xmm1, xmm2, xmm2, 0
    // 3: e = t^2 + t
    vpunpcklqdq  xmm20, xmm0, xmm16
    vpunpckhqdq  xmm22, xmm0, xmm16
    vpxorq       xmm3, xmm19, xmm21                         // 2
    vpclmulqdq   xmm2, xmm2, xmm2, 17                       // 2
    vpsrlq       xmm19, xmm22, 32
    vpclmulqdq   xmm4, xmm3, xmm3, 0                        // 2
    vpxorq       xmm5, xmm22, xmm19
    vpclmulqdq   xmm3, xmm3, xmm3, 17                       // 2
    vpsllq       xmm19, xmm5, 32
    vpclmulqdq   xmm6, xmm5, xmm5, 0
    vpxorq       xmm7, xmm20, xmm19
    vpclmulqdq   xmm5, xmm5, xmm5, 17
    vpclmulqdq   xmm8, xmm7, xmm7, 0
    vpclmulqdq   xmm7, xmm7, xmm7, 17
    vpaddq       xmm19, xmm1, xmm1                          // 2
    vpaddq       xmm20, xmm2, xmm2                          // 2
    // 4: move to the next items
    mov          rax, rdi
    add          rax, 64
    add          rsi, 64
    vpxorq       xmm1, xmm3, xmm20                          // 2
    vpternlogq   xmm4, xmm1, xmm19, 150                     // 2
    vpaddq       xmm19, xmm6, xmm6                          // 3
    vpternlogq   xmm1, xmm18, [rip + .Lskylake_gls254_swift_divisors_c4], 150 // 2
    vpxorq       xmm2, xmm4, xmm17                          // 2
    vpaddq       xmm17, xmm5, xmm5                          // 3
    // 5: divisors.ec = e*c
    vpxor        xmm3, xmm2, xmm1
    // 3: e = t^2 + t
    vpxorq       xmm17, xmm7, xmm17
    vpternlogq   xmm8, xmm17, xmm19, 150
    vpxorq       xmm4, xmm17, xmm16
    vpxor        xmm0, xmm8, xmm0
    vpblendd     xmm5, xmm4, xmm1, 204                      // 5
    vshufps      xmm16, xmm4, xmm1, 78                      // 5
    vpclmulqdq   xmm6, xmm4, xmm1, 0                        // 5
    // 6: divisors.d = e + 1
    vpxorq       xmm17, xmm0, [rip + .Lskylake_gls254_swift_divisors_c4]
    // 5: divisors.ec = e*c
    vpblendd     xmm7, xmm0, xmm2, 204
    vshufps      xmm18, xmm0, xmm2, 78
    vpxorq       xmm5, xmm5, xmm16
    vpxor        xmm8, xmm0, xmm4
    vpclmulqdq   xmm9, xmm0, xmm2, 0
    vpxorq       xmm7, xmm7, xmm18
    vpclmulqdq   xmm10, xmm8, xmm3, 0
    vpxor        xmm11, xmm7, xmm5
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpclmulqdq   xmm1, xmm4, xmm1, 17
    vpclmulqdq   xmm2, xmm8, xmm3, 17
    vpclmulqdq   xmm3, xmm7, xmm7, 16
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpxorq       xmm16, xmm9, xmm6
    vpclmulqdq   xmm6, xmm11, xmm11, 16
    vpxorq       xmm18, xmm9, xmm10
    // 7: store r
    vmovdqu64    [rdi], xmm17
    vpunpcklqdq  xmm17, xmm16, xmm18                        // 5
    vpunpckhqdq  xmm16, xmm16, xmm18                        // 5
    vmovdqu      [rdi + 16], xmm4
    // 5: divisors.ec = e*c
    vpxorq       xmm18, xmm0, xmm1
    vpxorq       xmm19, xmm0, xmm2
    vpunpcklqdq  xmm20, xmm18, xmm19
    vpunpckhqdq  xmm18, xmm18, xmm19
    vpxorq       xmm19, xmm3, xmm5
    vpaddq       xmm18, xmm18, xmm18
    vpxorq       xmm21, xmm3, xmm6
    vpunpcklqdq  xmm22, xmm19, xmm21
    vpunpckhqdq  xmm19, xmm19, xmm21
    vpternlogq   xmm16, xmm19, xmm20, 150
    vpxorq       xmm19, xmm22, xmm19
    vpaddq       xmm20, xmm16, xmm16
    vpternlogq   xmm19, xmm17, xmm18, 150
    vpsrlq       xmm16, xmm16, 63
    vpxorq       xmm17, xmm17, xmm20
    vpxorq       xmm16, xmm19, xmm16
    // 7: store r
    vpunpcklqdq  xmm18, xmm17, xmm16
    vpunpckhqdq  xmm16, xmm17, xmm16
    vmovdqu64    [rdi + 32], xmm18
    vmovdqu64    [rdi + 48], xmm16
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
    .type gharial_skylake_gls254_swift_divisors, %function
    .size gharial_skylake_gls254_swift_divisors, . - gharial_skylake_gls254_swift_divisors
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
.Lskylake_gls254_swift_divisors_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lskylake_gls254_swift_divisors_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 16
.Lskylake_gls254_swift_divisors_c2:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_divisors_c3:
    .quad 0x0000000008000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_divisors_c4:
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
