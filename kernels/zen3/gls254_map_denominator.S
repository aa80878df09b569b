// SPDX-License-Identifier: 0BSD
//
// r[i] = c = w[i]^2 + w[i] + a, which is never 0.
//
// void gharial_zen3_gls254_map_denominator(gf254 r[], const gls254_chunk w[], size_t count);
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
// Needs    AVX, AVX2
// Cost     54 instructions with loops counted once, 8 vector registers, no stack, 160 bytes of
//          constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_zen3_gls254_map_denominator _gharial_zen3_gls254_map_denominator
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_zen3_gls254_map_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_zen3_gls254_map_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_zen3_gls254_map_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_zen3_gls254_map_denominator; .scl 2; .type 32; .endef
.endif
gharial_zen3_gls254_map_denominator:
.ifc _WIN32, 1
    .seh_proc gharial_zen3_gls254_map_denominator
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
    mov          rax, rdx
    add          rax, 1
    shr          rax, 1
21:
    // 1: the place of each lane's item
    mov          r10, rdx
    add          r10, -1
    // 2: move to the next items
    mov          r11, rdi
    add          r11, 64
    mov          r9, rsi
    add          r9, 64
    add          rdx, -2
    // 1: the place of each lane's item
    add          r10, -1
    mov          r8, r10
    sar          r8, 63
    and          r10, r8
    add          r10, 1
    imul         r10, r10, 32
    // 3: load an item into each lane
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + r10], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + r10 + 16], 1
    // 4: clear the spare bit on top of each half
    vpand        ymm0, ymm0, [rip + .Lzen3_gls254_map_denominator_c0]
    vpand        ymm1, ymm1, [rip + .Lzen3_gls254_map_denominator_c0]
    // 5: w^2 + w + A
    vpunpcklqdq  ymm2, ymm0, ymm1
    vpunpckhqdq  ymm3, ymm0, ymm1
    vpsrlq       ymm4, ymm3, 32
    vpxor        ymm3, ymm3, ymm4
    vpsllq       ymm4, ymm3, 32
    vpand        ymm5, ymm3, [rip + .Lzen3_gls254_map_denominator_c1]
    vpsrlq       ymm3, ymm3, 4
    vpxor        ymm2, ymm2, ymm4
    vmovdqu      ymm4, [rip + .Lzen3_gls254_map_denominator_c3]
    vpshufb      ymm5, ymm4, ymm5
    vpand        ymm3, ymm3, [rip + .Lzen3_gls254_map_denominator_c1]
    vpand        ymm6, ymm2, [rip + .Lzen3_gls254_map_denominator_c1]
    vpsrlq       ymm2, ymm2, 4
    vpshufb      ymm3, ymm4, ymm3
    vmovdqu      ymm7, [rip + .Lzen3_gls254_map_denominator_c2]
    vpshufb      ymm6, ymm7, ymm6
    vpand        ymm2, ymm2, [rip + .Lzen3_gls254_map_denominator_c1]
    vpshufb      ymm2, ymm7, ymm2
    vpxor        ymm5, ymm6, ymm5
    vpxor        ymm2, ymm2, ymm3
    vpunpcklbw   ymm3, ymm5, ymm2
    vpunpckhbw   ymm2, ymm5, ymm2
    vpxor        ymm3, ymm3, ymm2
    vpxor        ymm1, ymm2, ymm1
    vpxor        ymm0, ymm3, ymm0
    vpxor        ymm1, ymm1, [rip + .Lzen3_gls254_map_denominator_c4]
    // 6: store r
    vmovdqu      [rdi], xmm0
    vextracti128 [rdi + r10], ymm0, 1
    vmovdqu      [rdi + 16], xmm1
    vextracti128 [rdi + r10 + 16], ymm1, 1
    mov          rdi, r11
    mov          rsi, r9
    dec          rax
    jnz          21b
    vzeroupper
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
    .type gharial_zen3_gls254_map_denominator, %function
    .size gharial_zen3_gls254_map_denominator, . - gharial_zen3_gls254_map_denominator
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
.Lzen3_gls254_map_denominator_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 32
.Lzen3_gls254_map_denominator_c1:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 32
.Lzen3_gls254_map_denominator_c3:
    .quad 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    .balign 32
.Lzen3_gls254_map_denominator_c2:
    .quad 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    .balign 32
.Lzen3_gls254_map_denominator_c4:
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
