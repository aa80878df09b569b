// SPDX-License-Identifier: 0BSD
//
// r[i] = c = w[i]^2 + w[i] + a, which is never 0.
//
// void gharial_skylake_gls254_map_denominator(gf254 r[], const gls254_chunk w[], size_t count);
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
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     26 instructions (4 vpclmulqdq) with loops counted once, 9 vector registers, no stack,
//          32 bytes of constants
//
// Generated from generator/curves/gls254/svdw.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gls254_map_denominator _gharial_skylake_gls254_map_denominator
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gls254_map_denominator
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gls254_map_denominator
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gls254_map_denominator
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gls254_map_denominator; .scl 2; .type 32; .endef
.endif
gharial_skylake_gls254_map_denominator:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gls254_map_denominator
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 8
    .seh_stackalloc 8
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
    vmovdqu64    xmm16, [rsi]
    vpandq       xmm16, xmm16, [rip + .Lskylake_gls254_map_denominator_c0]
    vmovdqu64    xmm17, [rsi + 16]
    vpandq       xmm17, xmm17, [rip + .Lskylake_gls254_map_denominator_c0]
    // 2: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rsi, 32
    // 3: w^2 + w + A
    vpunpcklqdq  xmm18, xmm16, xmm17
    vpunpckhqdq  xmm19, xmm16, xmm17
    vpsrlq       xmm20, xmm19, 32
    vpxorq       xmm0, xmm19, xmm20
    vpsllq       xmm19, xmm0, 32
    vpclmulqdq   xmm1, xmm0, xmm0, 0
    vpxorq       xmm2, xmm18, xmm19
    vpclmulqdq   xmm0, xmm0, xmm0, 17
    vpclmulqdq   xmm3, xmm2, xmm2, 0
    vpclmulqdq   xmm2, xmm2, xmm2, 17
    vpaddq       xmm18, xmm1, xmm1
    vpaddq       xmm19, xmm0, xmm0
    vpxorq       xmm19, xmm2, xmm19
    vpternlogq   xmm3, xmm19, xmm18, 150
    vpternlogq   xmm19, xmm17, [rip + .Lskylake_gls254_map_denominator_c1], 150
    vpxorq       xmm16, xmm3, xmm16
    // 4: store r
    vmovdqu64    [rdi], xmm16
    vmovdqu64    [rdi + 16], xmm19
    mov          rdi, rax
    dec          rdx
    jnz          21b
.ifc _WIN32, 1
    add          rsp, 8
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
    .type gharial_skylake_gls254_map_denominator, %function
    .size gharial_skylake_gls254_map_denominator, . - gharial_skylake_gls254_map_denominator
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
.Lskylake_gls254_map_denominator_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lskylake_gls254_map_denominator_c1:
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
