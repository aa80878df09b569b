// SPDX-License-Identifier: 0BSD
//
// r[i] = c = w[i]^2 + w[i] + a, which is never 0.
//
// void gharial_cascadelake_gls254_map_denominator(gf254 r[], const gls254_chunk w[],
//     size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
// typedef uint8_t gls254_chunk[32];
//     A gf254 of degree below 127, with a spare bit on top of each half.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = w, rdx = count; any alignment; r may
//          be an operand whose items have the same size; count is 1 to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     34 instructions with loops counted once, 8 vector registers, no stack, 80 bytes of
//          constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_cascadelake_gls254_map_denominator _gharial_cascadelake_gls254_map_denominator
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_cascadelake_gls254_map_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_cascadelake_gls254_map_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_cascadelake_gls254_map_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_cascadelake_gls254_map_denominator; .scl 2; .type 32; .endef
.endif
gharial_cascadelake_gls254_map_denominator:
.ifc _WIN32, 1
    .seh_proc gharial_cascadelake_gls254_map_denominator
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 40
    .seh_stackalloc 40
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
.endif
21:
    // 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rip + .Lcascadelake_gls254_map_denominator_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rip + .Lcascadelake_gls254_map_denominator_c0]
    // 2: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rsi, 32
    // 3: w^2 + w + A
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm3, xmm0, xmm1
    vpsrlq       xmm4, xmm3, 32
    vpxor        xmm3, xmm3, xmm4
    vpsllq       xmm4, xmm3, 32
    vpand        xmm5, xmm3, [rip + .Lcascadelake_gls254_map_denominator_c1]
    vpsrlq       xmm3, xmm3, 4
    vpxor        xmm2, xmm2, xmm4
    vmovdqu      xmm4, [rip + .Lcascadelake_gls254_map_denominator_c3]
    vpshufb      xmm5, xmm4, xmm5
    vpand        xmm3, xmm3, [rip + .Lcascadelake_gls254_map_denominator_c1]
    vpand        xmm6, xmm2, [rip + .Lcascadelake_gls254_map_denominator_c1]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm3, xmm4, xmm3
    vmovdqu      xmm7, [rip + .Lcascadelake_gls254_map_denominator_c2]
    vpshufb      xmm6, xmm7, xmm6
    vpand        xmm2, xmm2, [rip + .Lcascadelake_gls254_map_denominator_c1]
    vpshufb      xmm2, xmm7, xmm2
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm2, xmm2, xmm3
    vpunpcklbw   xmm3, xmm5, xmm2
    vpunpckhbw   xmm2, xmm5, xmm2
    vpternlogq   xmm0, xmm3, xmm2, 150
    vpternlogq   xmm2, xmm1, [rip + .Lcascadelake_gls254_map_denominator_c4], 150
    // 4: store r
    vmovdqu      [rdi], xmm0
    vmovdqu      [rdi + 16], xmm2
    mov          rdi, rax
    dec          rdx
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    add          rsp, 40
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
    .type gharial_cascadelake_gls254_map_denominator, %function
    .size gharial_cascadelake_gls254_map_denominator, . - gharial_cascadelake_gls254_map_denominator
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
.Lcascadelake_gls254_map_denominator_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lcascadelake_gls254_map_denominator_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lcascadelake_gls254_map_denominator_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 16
.Lcascadelake_gls254_map_denominator_c2:
    .quad 0x1514111005040100, 0x5554515045444140
    .balign 16
.Lcascadelake_gls254_map_denominator_c4:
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
