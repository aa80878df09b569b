// SPDX-License-Identifier: 0BSD
//
// r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0.
//
// gls254_swift_decode(r, first, second):
// r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_icelake_gls254_swift_divisors(gls254_divisors r[], const gls254_string string[],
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ, VPCLMULQDQ, GFNI
// Cost     149 instructions (9 vpclmulqdq) with loops counted once, 13 vector registers, no stack,
//          640 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_icelake_gls254_swift_divisors _gharial_icelake_gls254_swift_divisors
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_icelake_gls254_swift_divisors
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_icelake_gls254_swift_divisors
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_icelake_gls254_swift_divisors
.endif
.endif
.ifc _WIN32, 1
    .def gharial_icelake_gls254_swift_divisors; .scl 2; .type 32; .endef
.endif
gharial_icelake_gls254_swift_divisors:
.ifc _WIN32, 1
    .seh_proc gharial_icelake_gls254_swift_divisors
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 120
    .seh_stackalloc 120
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
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
    mov          rax, rdx
    add          rax, 3
    shr          rax, 2
21:
    // 1: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    mov          r11, r10
    add          r11, -1
    mov          r9, r10
    add          r9, -2
    add          r10, -3
    mov          r8, r11
    sar          r8, 63
    and          r11, r8
    mov          r8, r9
    sar          r8, 63
    add          r11, 1
    and          r9, r8
    mov          r8, r10
    sar          r8, 63
    imul         r11, r11, 64
    add          r9, 2
    and          r10, r8
    imul         r9, r9, 64
    add          r10, 3
    imul         r10, r10, 64
    // 2: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r11], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r11 + 16], 1
    vmovdqu      xmm2, [rsi + 32]
    vinserti128  ymm2, ymm2, [rsi + r11 + 32], 1
    vmovdqu      xmm3, [rsi + 48]
    vinserti128  ymm3, ymm3, [rsi + r11 + 48], 1
    vinserti32x4 zmm0, zmm0, [rsi + r9], 2
    vinserti32x4 zmm1, zmm1, [rsi + r9 + 16], 2
    vinserti32x4 zmm2, zmm2, [rsi + r9 + 32], 2
    vinserti32x4 zmm0, zmm0, [rsi + r10], 3
    vinserti32x4 zmm1, zmm1, [rsi + r10 + 16], 3
    vinserti32x4 zmm2, zmm2, [rsi + r10 + 32], 3
    vinserti32x4 zmm3, zmm3, [rsi + r9 + 48], 2
    // 3: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vpandq       zmm0, zmm0, [rip + .Licelake_gls254_swift_divisors_c0]
    vinserti32x4 zmm3, zmm3, [rsi + r10 + 48], 3            // 2
    vpandq       zmm1, zmm1, [rip + .Licelake_gls254_swift_divisors_c0]
    vpandq       zmm2, zmm2, [rip + .Licelake_gls254_swift_divisors_c0]
    vmovdqu64    zmm4, zmm0
    vpternlogq   zmm4, zmm1, [rip + .Licelake_gls254_swift_divisors_c1], 168
    vpandq       zmm3, zmm3, [rip + .Licelake_gls254_swift_divisors_c0]
    vpshufd      zmm5, zmm4, 78
    // 4: c = w^2 + w + A
    vpunpcklqdq  zmm6, zmm2, zmm3
    vporq        zmm4, zmm4, zmm5                           // 3
    vpunpckhqdq  zmm5, zmm2, zmm3
    vpaddq       zmm7, zmm4, [rip + .Licelake_gls254_swift_divisors_c2] // 3
    vpsrlq       zmm8, zmm5, 32
    vpandnq      zmm4, zmm4, zmm7                           // 3
    vpxorq       zmm5, zmm5, zmm8
    vpsrad       zmm4, zmm4, 31                             // 3
    vpsllq       zmm7, zmm5, 32
    vpshufd      zmm4, zmm4, 85                             // 3
    vpxorq       zmm6, zmm6, zmm7
    vpternlogq   zmm0, zmm4, [rip + .Licelake_gls254_swift_divisors_c3], 184 // 3
    vpternlogq   zmm1, zmm4, [rip + .Licelake_gls254_swift_divisors_c4], 184 // 3
    vgf2p8affineqb zmm4, zmm6, [rip + .Licelake_gls254_swift_divisors_c5], 0
    // 5: e = t^2 + t
    vpunpcklqdq  zmm7, zmm0, zmm1
    vpunpckhqdq  zmm8, zmm0, zmm1
    vgf2p8affineqb zmm6, zmm6, [rip + .Licelake_gls254_swift_divisors_c6], 0 // 4
    vpsrlq       zmm9, zmm8, 32
    vgf2p8affineqb zmm10, zmm5, [rip + .Licelake_gls254_swift_divisors_c7], 0 // 4
    vpxorq       zmm8, zmm8, zmm9
    vgf2p8affineqb zmm5, zmm5, [rip + .Licelake_gls254_swift_divisors_c8], 0 // 4
    vpsllq       zmm9, zmm8, 32
    vgf2p8affineqb zmm11, zmm8, [rip + .Licelake_gls254_swift_divisors_c7], 0
    vpxorq       zmm7, zmm7, zmm9
    vgf2p8affineqb zmm8, zmm8, [rip + .Licelake_gls254_swift_divisors_c8], 0
    vgf2p8affineqb zmm9, zmm7, [rip + .Licelake_gls254_swift_divisors_c5], 0
    vgf2p8affineqb zmm7, zmm7, [rip + .Licelake_gls254_swift_divisors_c6], 0
    vpxorq       zmm4, zmm4, zmm10                          // 4
    vpxorq       zmm5, zmm6, zmm5                           // 4
    vpunpcklbw   zmm6, zmm4, zmm5                           // 4
    vpxorq       zmm9, zmm9, zmm11
    vpxorq       zmm7, zmm7, zmm8
    vpunpckhbw   zmm4, zmm4, zmm5                           // 4
    vpunpcklbw   zmm5, zmm9, zmm7
    vpunpckhbw   zmm7, zmm9, zmm7
    vpternlogq   zmm2, zmm6, zmm4, 150                      // 4
    vpternlogq   zmm0, zmm5, zmm7, 150
    vpxorq       zmm1, zmm7, zmm1
    vpternlogq   zmm4, zmm3, [rip + .Licelake_gls254_swift_divisors_c9], 150 // 4
    // 6: divisors.d = e + 1
    vpxorq       zmm3, zmm0, [rip + .Licelake_gls254_swift_divisors_c9]
    // 7: divisors.ec = e*c
    vpunpcklqdq  zmm5, zmm0, zmm2
    vpunpckhqdq  zmm6, zmm0, zmm2
    vpunpcklqdq  zmm7, zmm1, zmm4
    vpxorq       zmm5, zmm5, zmm6
    vpunpckhqdq  zmm6, zmm1, zmm4
    vpxorq       zmm8, zmm0, zmm1
    vpxorq       zmm6, zmm7, zmm6
    vpxorq       zmm7, zmm2, zmm4
    vpxorq       zmm9, zmm5, zmm6
    vpclmulqdq   zmm10, zmm0, zmm2, 0
    // 8: store r
    vmovdqu      [rdi], xmm3
    // 9: move to the next items
    mov          r8, rdi
    add          r8, 256
    add          rsi, 256
    add          rdx, -4
    vpclmulqdq   zmm11, zmm1, zmm4, 0                       // 7
    vextracti32x4 [rdi + r11], zmm3, 1                      // 8
    vpclmulqdq   zmm12, zmm8, zmm7, 0                       // 7
    vpclmulqdq   zmm0, zmm0, zmm2, 17                       // 7
    vpxorq       zmm2, zmm10, zmm11                         // 7
    vextracti32x4 [rdi + r9], zmm3, 2                       // 8
    // 7: divisors.ec = e*c
    vpclmulqdq   zmm4, zmm1, zmm4, 17
    vpxorq       zmm10, zmm10, zmm12
    vpclmulqdq   zmm7, zmm8, zmm7, 17
    vpunpcklqdq  zmm8, zmm2, zmm10
    vpunpckhqdq  zmm2, zmm2, zmm10
    vpclmulqdq   zmm5, zmm5, zmm5, 16
    vpxorq       zmm4, zmm0, zmm4
    vextracti32x4 [rdi + r10], zmm3, 3                      // 8
    vpclmulqdq   zmm3, zmm6, zmm6, 16
    vpxorq       zmm0, zmm0, zmm7
    vpclmulqdq   zmm6, zmm9, zmm9, 16
    vpunpcklqdq  zmm7, zmm4, zmm0
    vpunpckhqdq  zmm0, zmm4, zmm0
    vmovdqu      [rdi + 16], xmm1                           // 8
    vpaddq       zmm0, zmm0, zmm0
    vpxorq       zmm3, zmm5, zmm3
    vextracti32x4 [rdi + r11 + 16], zmm1, 1                 // 8
    vpxorq       zmm4, zmm5, zmm6
    vpunpcklqdq  zmm5, zmm3, zmm4
    vpunpckhqdq  zmm3, zmm3, zmm4
    vextracti32x4 [rdi + r9 + 16], zmm1, 2                  // 8
    vpternlogq   zmm2, zmm3, zmm7, 150
    vpxorq       zmm3, zmm5, zmm3
    vpaddq       zmm4, zmm2, zmm2
    vpternlogq   zmm3, zmm8, zmm0, 150
    vpxorq       zmm0, zmm8, zmm4
    vpsrlq       zmm2, zmm2, 63
    vextracti32x4 [rdi + r10 + 16], zmm1, 3                 // 8
    vpxorq       zmm1, zmm3, zmm2
    // 8: store r
    vpunpcklqdq  zmm2, zmm0, zmm1
    vpunpckhqdq  zmm0, zmm0, zmm1
    vmovdqu      [rdi + 32], xmm2
    vextracti32x4 [rdi + r11 + 32], zmm2, 1
    vextracti32x4 [rdi + r9 + 32], zmm2, 2
    vextracti32x4 [rdi + r10 + 32], zmm2, 3
    vmovdqu      [rdi + 48], xmm0
    vextracti32x4 [rdi + r11 + 48], zmm0, 1
    vextracti32x4 [rdi + r9 + 48], zmm0, 2
    vextracti32x4 [rdi + r10 + 48], zmm0, 3
    mov          rdi, r8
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
    add          rsp, 120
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
    .type gharial_icelake_gls254_swift_divisors, %function
    .size gharial_icelake_gls254_swift_divisors, . - gharial_icelake_gls254_swift_divisors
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
    .balign 64
.Licelake_gls254_swift_divisors_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 64
.Licelake_gls254_swift_divisors_c1:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .quad 0xfffffffffffffffe, 0xffffffffffffffff, 0xfffffffffffffffe, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_swift_divisors_c2:
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .quad 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    .balign 64
.Licelake_gls254_swift_divisors_c3:
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .quad 0x0000000008000001, 0x0000000000000000, 0x0000000008000001, 0x0000000000000000
    .balign 64
.Licelake_gls254_swift_divisors_c4:
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .quad 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 64
.Licelake_gls254_swift_divisors_c5:
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .quad 0x0100020004000800, 0x0100020004000800, 0x0100020004000800, 0x0100020004000800
    .balign 64
.Licelake_gls254_swift_divisors_c6:
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .quad 0x1000200040008000, 0x1000200040008000, 0x1000200040008000, 0x1000200040008000
    .balign 64
.Licelake_gls254_swift_divisors_c7:
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .quad 0x0001000200040008, 0x0001000200040008, 0x0001000200040008, 0x0001000200040008
    .balign 64
.Licelake_gls254_swift_divisors_c8:
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .quad 0x0010002000400080, 0x0010002000400080, 0x0010002000400080, 0x0010002000400080
    .balign 64
.Licelake_gls254_swift_divisors_c9:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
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
