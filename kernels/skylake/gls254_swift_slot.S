// SPDX-License-Identifier: 0BSD
//
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_skylake_gls254_swift_slot(gls254_slot r[], const gls254_twins p,
//     const gls254_chunk candidate[], const gf254 inverse[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_slot[80];
//     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
// typedef uint8_t gls254_point[64];
//     x then lambda = x + y/x, each a gf254.
// typedef uint8_t gls254_twins[96];
//     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = p, rdx = candidate, rcx = inverse, r8
//          = count; any alignment; r overlaps no operand; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     196 instructions (9 vpclmulqdq) with loops counted once, 30 vector registers, no stack,
//          144 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_swift_slot _gharial_skylake_gls254_swift_slot
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_swift_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_swift_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_swift_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_swift_slot; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_swift_slot:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_swift_slot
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
    mov          rcx, r9
    mov          r8, [rsp + 192]
.else
    .cfi_startproc
    endbr64
.endif
    // 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vmovdqu64    xmm16, [rsi + 16]
    vpsrad       xmm17, xmm16, 31
    vmovdqu64    xmm18, [rsi]
    vpsrad       xmm19, xmm18, 31
    vmovdqu64    xmm20, [rsi + 80]
    vpsrad       xmm21, xmm20, 31
    vmovdqu64    xmm22, [rsi + 64]
    vpsrad       xmm23, xmm22, 31
    vpshufd      xmm17, xmm17, 255
    vpshufd      xmm19, xmm19, 255
    vpshufd      xmm21, xmm21, 255
    vpshufd      xmm23, xmm23, 255
    vpternlogq   xmm17, xmm16, [rip + .Lskylake_gls254_swift_slot_c2], 108
    vpternlogq   xmm19, xmm18, [rip + .Lskylake_gls254_swift_slot_c2], 108
    vpternlogq   xmm20, xmm21, [rip + .Lskylake_gls254_swift_slot_c2], 120
    vpternlogq   xmm22, xmm23, [rip + .Lskylake_gls254_swift_slot_c2], 120
    vpshufb      xmm21, xmm17, [rip + .Lskylake_gls254_swift_slot_c3]
    vpandq       xmm17, xmm17, [rip + .Lskylake_gls254_swift_slot_c1]
    vpshufb      xmm23, xmm19, [rip + .Lskylake_gls254_swift_slot_c3]
    vpandq       xmm19, xmm19, [rip + .Lskylake_gls254_swift_slot_c1]
    vpshufb      xmm24, xmm20, [rip + .Lskylake_gls254_swift_slot_c3]
    vpandq       xmm20, xmm20, [rip + .Lskylake_gls254_swift_slot_c1]
    vpshufb      xmm25, xmm22, [rip + .Lskylake_gls254_swift_slot_c3]
    vpandq       xmm22, xmm22, [rip + .Lskylake_gls254_swift_slot_c1]
    vpandq       xmm26, xmm21, [rip + .Lskylake_gls254_swift_slot_c4]
    vpsrlq       xmm21, xmm21, 4
    vpandq       xmm27, xmm23, [rip + .Lskylake_gls254_swift_slot_c4]
    vpsrlq       xmm23, xmm23, 4
    vmovdqu64    xmm28, [rip + .Lskylake_gls254_swift_slot_c5]
    vpshufb      xmm26, xmm28, xmm26
    vpandq       xmm21, xmm21, [rip + .Lskylake_gls254_swift_slot_c4]
    vpshufb      xmm27, xmm28, xmm27
    vpandq       xmm23, xmm23, [rip + .Lskylake_gls254_swift_slot_c4]
    vpandq       xmm29, xmm24, [rip + .Lskylake_gls254_swift_slot_c4]
    vmovdqu64    xmm30, [rip + .Lskylake_gls254_swift_slot_c6]
    vpshufb      xmm21, xmm30, xmm21
    vpsrlq       xmm24, xmm24, 4
    vpshufb      xmm23, xmm30, xmm23
    vpshufb      xmm29, xmm28, xmm29
    vpandq       xmm31, xmm25, [rip + .Lskylake_gls254_swift_slot_c4]
    vpandq       xmm24, xmm24, [rip + .Lskylake_gls254_swift_slot_c4]
    vpsrlq       xmm25, xmm25, 4
    vporq        xmm21, xmm26, xmm21
    vpshufb      xmm24, xmm30, xmm24
    vporq        xmm23, xmm27, xmm23
    vpandq       xmm25, xmm25, [rip + .Lskylake_gls254_swift_slot_c4]
    vmovdqu64    xmm26, [rip + .Lskylake_gls254_swift_slot_c7]
    vpunpcklqdq  xmm27, xmm26, xmm21
    vpshufb      xmm28, xmm28, xmm31
    vpunpcklqdq  xmm31, xmm26, xmm23
    vpshufb      xmm25, xmm30, xmm25
    vpternlogq   xmm17, xmm21, xmm27, 150
    vporq        xmm21, xmm29, xmm24
    vpternlogq   xmm19, xmm23, xmm31, 150
    vpunpcklqdq  xmm23, xmm26, xmm21
    vpxorq       xmm19, xmm19, xmm17
    vporq        xmm24, xmm28, xmm25
    vpternlogq   xmm20, xmm21, xmm23, 150
    vpunpcklqdq  xmm21, xmm26, xmm24
    vpternlogq   xmm22, xmm24, xmm21, 150
    vpxorq       xmm21, xmm22, xmm20
21:
    // 2: clear the spare bit on top of each half
    vmovdqu64    xmm22, [rdx]
    vpandq       xmm0, xmm22, [rip + .Lskylake_gls254_swift_slot_c0]
    vmovdqu64    xmm23, [rdx + 16]
    vpandq       xmm1, xmm23, [rip + .Lskylake_gls254_swift_slot_c0]
    // 3: over_t_plus_1 = t*inverse
    vmovdqu      xmm2, [rcx]
    vmovdqu      xmm3, [rcx + 16]
    vpxor        xmm4, xmm2, xmm3
    // 4: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  xmm23, xmm2, xmm3
    // 3: over_t_plus_1 = t*inverse
    vpblendd     xmm5, xmm0, xmm2, 204
    vshufps      xmm24, xmm0, xmm2, 78
    vpblendd     xmm6, xmm1, xmm3, 204
    vshufps      xmm25, xmm1, xmm3, 78
    vpxor        xmm7, xmm0, xmm1
    vpxorq       xmm5, xmm5, xmm24
    vpclmulqdq   xmm8, xmm0, xmm2, 0
    vpxorq       xmm6, xmm6, xmm25
    vpclmulqdq   xmm9, xmm1, xmm3, 0
    vpxor        xmm10, xmm5, xmm6
    vpclmulqdq   xmm11, xmm7, xmm4, 0
    vpclmulqdq   xmm12, xmm0, xmm2, 17
    vpclmulqdq   xmm13, xmm1, xmm3, 17
    vpclmulqdq   xmm4, xmm7, xmm4, 17
    vpclmulqdq   xmm5, xmm5, xmm5, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxorq       xmm24, xmm8, xmm9
    vpclmulqdq   xmm7, xmm10, xmm10, 16
    vpxorq       xmm25, xmm8, xmm11
    vpunpckhqdq  xmm26, xmm2, xmm3                          // 4
    // 5: over_t1 = over_t + t + 1
    vpunpcklqdq  xmm27, xmm0, xmm1
    vpunpckhqdq  xmm28, xmm0, xmm1
    vpunpcklqdq  xmm29, xmm24, xmm25                        // 3
    vpunpckhqdq  xmm24, xmm24, xmm25                        // 3
    vmovdqu64    xmm25, xmm20                               // 1
    vpternlogq   xmm25, xmm0, [rip + .Lskylake_gls254_swift_slot_c1], 96 // 1
    vpxorq       xmm30, xmm12, xmm13                        // 3
    // 6: a mask from the spare bit on top of a half
    vpsrad       xmm22, xmm22, 31
    vpternlogq   xmm25, xmm21, xmm1, 120                    // 1
    vpxorq       xmm31, xmm12, xmm4                         // 3
    vpshufd      xmm22, xmm22, 255
    // 3: over_t_plus_1 = t*inverse
    vpunpcklqdq  xmm2, xmm30, xmm31
    vpunpckhqdq  xmm30, xmm30, xmm31
    vpxorq       xmm31, xmm5, xmm6
    vpaddq       xmm30, xmm30, xmm30
    vpxor        xmm3, xmm5, xmm7
    vpunpcklqdq  xmm4, xmm31, xmm3
    vpunpckhqdq  xmm31, xmm31, xmm3
    vpternlogq   xmm24, xmm31, xmm2, 150
    vpxorq       xmm31, xmm4, xmm31
    vpaddq       xmm2, xmm24, xmm24
    vpternlogq   xmm31, xmm29, xmm30, 150
    vpsrlq       xmm24, xmm24, 63
    vpxorq       xmm29, xmm29, xmm2
    vpxorq       xmm24, xmm31, xmm24
    vpxorq       xmm23, xmm29, xmm23                        // 4
    // 7: over_t2 = over_t_plus_1 + t
    vpxorq       xmm30, xmm29, xmm27
    vpxorq       xmm26, xmm24, xmm26                        // 4
    vpxorq       xmm31, xmm24, xmm28
    vpternlogq   xmm27, xmm23, [rip + .Lskylake_gls254_swift_slot_c1], 150 // 5
    vpxorq       xmm2, xmm29, [rip + .Lskylake_gls254_swift_slot_c1] // 1
    vpxorq       xmm28, xmm26, xmm28                        // 5
    // 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpunpcklqdq  xmm3, xmm30, xmm31
    vpunpckhqdq  xmm4, xmm30, xmm31
    vpxorq       xmm23, xmm23, [rip + .Lskylake_gls254_swift_slot_c1]
    vpunpcklqdq  xmm5, xmm27, xmm28
    vpunpckhqdq  xmm6, xmm27, xmm28
    vpandq       xmm4, xmm19, xmm4
    vpunpcklqdq  xmm7, xmm2, xmm24
    vpunpckhqdq  xmm2, xmm2, xmm24
    vpandq       xmm6, xmm19, xmm6
    vpternlogq   xmm4, xmm17, xmm3, 120
    vpunpcklqdq  xmm3, xmm23, xmm26
    vpandq       xmm2, xmm19, xmm2
    vpternlogq   xmm6, xmm17, xmm5, 120
    vpunpckhqdq  xmm23, xmm23, xmm26
    vpunpcklqdq  xmm26, xmm29, xmm24
    vpternlogq   xmm2, xmm17, xmm7, 120
    vpunpckhqdq  xmm24, xmm29, xmm24
    vpandq       xmm23, xmm21, xmm23
    // 8: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm29, xmm6, xmm4
    vpunpckhdq   xmm4, xmm6, xmm4
    vpandq       xmm24, xmm19, xmm24                        // 1
    vpternlogq   xmm23, xmm20, xmm3, 120                    // 1
    // 9: a mask: whether an element lies in GF(4)
    vpternlogq   xmm0, xmm1, [rip + .Lskylake_gls254_swift_slot_c8], 168
    vpxorq       xmm29, xmm29, xmm4                         // 8
    vpternlogq   xmm24, xmm17, xmm26, 120                   // 1
    vpternlogq   xmm2, xmm23, [rip + .Lskylake_gls254_swift_slot_c1], 150 // 1
    vpcmpeqq     xmm0, xmm0, [rip + .Lskylake_gls254_swift_slot_c7]
    // 10: move to the next items
    mov          rax, rdi
    add          rax, 80
    vpternlogq   xmm24, xmm25, [rip + .Lskylake_gls254_swift_slot_c1], 150 // 1
    add          rdx, 32
    vpshufd      xmm23, xmm0, 78                            // 9
    add          rcx, 32
    // 8: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm25, xmm2, xmm24
    vpunpckhdq   xmm24, xmm2, xmm24
    vpxorq       xmm24, xmm25, xmm24
    vpunpcklqdq  xmm25, xmm29, xmm24
    vpunpckhqdq  xmm24, xmm29, xmm24
    vpxorq       xmm24, xmm25, xmm24
    vpslld       xmm25, xmm24, 16
    vpxorq       xmm24, xmm24, xmm25
    vpslld       xmm25, xmm24, 8
    vpxorq       xmm24, xmm24, xmm25
    vpslld       xmm25, xmm24, 4
    vpxorq       xmm24, xmm24, xmm25
    vpslld       xmm25, xmm24, 2
    vpxorq       xmm24, xmm24, xmm25
    vpaddd       xmm25, xmm24, xmm24
    vpxorq       xmm24, xmm24, xmm25
    vpsrad       xmm24, xmm24, 31
    vpshufd      xmm25, xmm24, 0
    vpshufd      xmm26, xmm24, 85
    vpshufd      xmm29, xmm24, 170
    vpshufd      xmm24, xmm24, 255
    vpxorq       xmm1, xmm22, xmm25
    vpandq       xmm29, xmm26, xmm29
    vpternlogq   xmm24, xmm25, xmm26, 96
    vpandnq      xmm26, xmm1, xmm29
    vpternlogq   xmm24, xmm1, xmm29, 144
    // 11: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpternlogq   xmm22, xmm24, xmm25, 198
    vpxorq       xmm24, xmm26, xmm24
    vpxorq       xmm25, xmm22, xmm26
    vpandq       xmm26, xmm30, xmm24
    vpandq       xmm24, xmm31, xmm24
    vpternlogq   xmm25, xmm0, xmm23, 112
    vpternlogq   xmm26, xmm27, xmm22, 120
    vpternlogq   xmm24, xmm28, xmm22, 120
    // 12: store r
    vmovdqu64    [rdi], xmm25
    vpunpcklqdq  xmm22, xmm26, xmm24
    vpunpckhqdq  xmm23, xmm26, xmm24
    vmovdqu64    [rdi + 16], xmm18
    vmovdqu64    [rdi + 32], xmm16
    vmovdqu64    [rdi + 48], xmm22
    vmovdqu64    [rdi + 64], xmm23
    mov          rdi, rax
    dec          r8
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
    .type gharial_skylake_gls254_swift_slot, %function
    .size gharial_skylake_gls254_swift_slot, . - gharial_skylake_gls254_swift_slot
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
.Lskylake_gls254_swift_slot_c2:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lskylake_gls254_swift_slot_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 16
.Lskylake_gls254_swift_slot_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_slot_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lskylake_gls254_swift_slot_c5:
    .quad 0xe060a020c0408000, 0xf070b030d0509010
    .balign 16
.Lskylake_gls254_swift_slot_c6:
    .quad 0x0e060a020c040800, 0x0f070b030d050901
    .balign 16
.Lskylake_gls254_swift_slot_c7:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gls254_swift_slot_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lskylake_gls254_swift_slot_c8:
    .quad 0xfffffffffffffffe, 0xffffffffffffffff
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
