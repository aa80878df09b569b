// SPDX-License-Identifier: 0BSD
//
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_haswell_gls254_swift_slot(gls254_slot r[], const gls254_twins p,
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
// Needs    AVX, PCLMULQDQ, AVX2
// Cost     229 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, 88 bytes
//          of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_haswell_gls254_swift_slot _gharial_haswell_gls254_swift_slot
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_haswell_gls254_swift_slot
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_haswell_gls254_swift_slot
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_haswell_gls254_swift_slot
.endif
.endif
.ifc _WIN32, 1
    .def gharial_haswell_gls254_swift_slot; .scl 2; .type 32; .endef
.endif
gharial_haswell_gls254_swift_slot:
.ifc _WIN32, 1
    .seh_proc gharial_haswell_gls254_swift_slot
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 248
    .seh_stackalloc 248
    vmovaps      [rsp + 80], xmm6
    .seh_savexmm xmm6, 80
    vmovaps      [rsp + 96], xmm7
    .seh_savexmm xmm7, 96
    vmovaps      [rsp + 112], xmm8
    .seh_savexmm xmm8, 112
    vmovaps      [rsp + 128], xmm9
    .seh_savexmm xmm9, 128
    vmovaps      [rsp + 144], xmm10
    .seh_savexmm xmm10, 144
    vmovaps      [rsp + 160], xmm11
    .seh_savexmm xmm11, 160
    vmovaps      [rsp + 176], xmm12
    .seh_savexmm xmm12, 176
    vmovaps      [rsp + 192], xmm13
    .seh_savexmm xmm13, 192
    vmovaps      [rsp + 208], xmm14
    .seh_savexmm xmm14, 208
    vmovaps      [rsp + 224], xmm15
    .seh_savexmm xmm15, 224
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 304]
.else
    .cfi_startproc
    endbr64
    sub          rsp, 88
    .cfi_def_cfa_offset 96
.endif
    // 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vmovdqu      xmm0, [rsi + 16]
    vpsrad       xmm1, xmm0, 31
    vmovdqu      xmm2, [rsi]
    vpsrad       xmm3, xmm2, 31
    vmovdqu      xmm4, [rsi + 80]
    vpsrad       xmm5, xmm4, 31
    vmovdqu      xmm6, [rsi + 64]
    vpsrad       xmm7, xmm6, 31
    vpshufd      xmm1, xmm1, 255
    vpshufd      xmm3, xmm3, 255
    vpshufd      xmm5, xmm5, 255
    vpshufd      xmm7, xmm7, 255
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_swift_slot_c2]
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_swift_slot_c2]
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_swift_slot_c2]
    vpand        xmm7, xmm7, [rip + .Lhaswell_gls254_swift_slot_c2]
    vpxor        xmm1, xmm0, xmm1
    vpxor        xmm3, xmm2, xmm3
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm6, xmm7
    vpshufb      xmm6, xmm1, [rip + .Lhaswell_gls254_swift_slot_c3]
    vpand        xmm1, xmm1, [rip + .Lhaswell_gls254_swift_slot_c1]
    vpshufb      xmm7, xmm3, [rip + .Lhaswell_gls254_swift_slot_c3]
    vpand        xmm3, xmm3, [rip + .Lhaswell_gls254_swift_slot_c1]
    vpshufb      xmm8, xmm4, [rip + .Lhaswell_gls254_swift_slot_c3]
    vpand        xmm4, xmm4, [rip + .Lhaswell_gls254_swift_slot_c1]
    vpshufb      xmm9, xmm5, [rip + .Lhaswell_gls254_swift_slot_c3]
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_swift_slot_c1]
    vpand        xmm10, xmm6, [rip + .Lhaswell_gls254_swift_slot_c4]
    vpsrlq       xmm6, xmm6, 4
    vpand        xmm11, xmm7, [rip + .Lhaswell_gls254_swift_slot_c4]
    vpsrlq       xmm7, xmm7, 4
    vmovdqu      xmm12, [rip + .Lhaswell_gls254_swift_slot_c5]
    vpshufb      xmm10, xmm12, xmm10
    vpand        xmm6, xmm6, [rip + .Lhaswell_gls254_swift_slot_c4]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm7, xmm7, [rip + .Lhaswell_gls254_swift_slot_c4]
    vpand        xmm13, xmm8, [rip + .Lhaswell_gls254_swift_slot_c4]
    vmovdqu      xmm14, [rip + .Lhaswell_gls254_swift_slot_c6]
    vpshufb      xmm6, xmm14, xmm6
    vpsrlq       xmm8, xmm8, 4
    vpshufb      xmm7, xmm14, xmm7
    vpshufb      xmm13, xmm12, xmm13
    vpand        xmm15, xmm9, [rip + .Lhaswell_gls254_swift_slot_c4]
    vpand        xmm8, xmm8, [rip + .Lhaswell_gls254_swift_slot_c4]
    vpsrlq       xmm9, xmm9, 4
    vpor         xmm6, xmm10, xmm6
    vpshufb      xmm8, xmm14, xmm8
    vpor         xmm7, xmm11, xmm7
    vpand        xmm9, xmm9, [rip + .Lhaswell_gls254_swift_slot_c4]
    vmovdqu      xmm10, [rip + .Lhaswell_gls254_swift_slot_c7]
    vpunpcklqdq  xmm11, xmm10, xmm6
    vpshufb      xmm12, xmm12, xmm15
    vpunpcklqdq  xmm15, xmm10, xmm7
    vpshufb      xmm9, xmm14, xmm9
    vpxor        xmm6, xmm6, xmm11
    vpor         xmm8, xmm13, xmm8
    vpxor        xmm7, xmm7, xmm15
    vpxor        xmm1, xmm6, xmm1
    vpunpcklqdq  xmm6, xmm10, xmm8
    vpxor        xmm3, xmm7, xmm3
    vpor         xmm7, xmm12, xmm9
    vpxor        xmm6, xmm8, xmm6
    vpxor        xmm3, xmm3, xmm1
    vpunpcklqdq  xmm8, xmm10, xmm7
    vpxor        xmm4, xmm6, xmm4
    vpxor        xmm6, xmm7, xmm8
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm5, xmm5, xmm4
    vmovdqu      [rsp], xmm0                                // spill
    vmovdqu      [rsp + 16], xmm4                           // spill
    vmovdqu      [rsp + 32], xmm5                           // spill
21:
    // 2: clear the spare bit on top of each half
    vmovdqu      xmm0, [rdx]
    vpand        xmm4, xmm0, [rip + .Lhaswell_gls254_swift_slot_c0]
    vmovdqu      xmm5, [rdx + 16]
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_swift_slot_c0]
    // 3: over_t_plus_1 = t*inverse
    vmovdqu      xmm6, [rcx]
    vmovdqu      xmm7, [rcx + 16]
    vpxor        xmm8, xmm6, xmm7
    // 4: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  xmm9, xmm6, xmm7
    // 3: over_t_plus_1 = t*inverse
    vpblendd     xmm10, xmm4, xmm6, 204
    vshufps      xmm11, xmm4, xmm6, 78
    vpxor        xmm10, xmm10, xmm11
    vpblendd     xmm11, xmm5, xmm7, 204
    vshufps      xmm12, xmm5, xmm7, 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm10, xmm11
    vpxor        xmm13, xmm4, xmm5
    vpclmulqdq   xmm14, xmm4, xmm6, 0
    vpclmulqdq   xmm15, xmm5, xmm7, 0
    vmovdqu      [rsp + 48], xmm2                           // spill
    vpclmulqdq   xmm2, xmm13, xmm8, 0
    vpclmulqdq   xmm8, xmm13, xmm8, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm13, xmm14, xmm15
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    vpxor        xmm2, xmm14, xmm2
    vpclmulqdq   xmm14, xmm4, xmm6, 17
    vpunpckhqdq  xmm6, xmm6, xmm7                           // 4
    vpclmulqdq   xmm7, xmm5, xmm7, 17
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm11, xmm10, xmm11
    // 5: a mask from the spare bit on top of a half
    vpsrad       xmm0, xmm0, 31
    vpshufd      xmm0, xmm0, 255
    // 3: over_t_plus_1 = t*inverse
    vpxor        xmm8, xmm14, xmm8
    vpxor        xmm7, xmm14, xmm7
    vpxor        xmm10, xmm10, xmm12
    vpunpcklqdq  xmm12, xmm13, xmm2
    vpunpckhqdq  xmm2, xmm13, xmm2
    vpunpcklqdq  xmm13, xmm7, xmm8
    vpunpckhqdq  xmm7, xmm7, xmm8
    vpunpcklqdq  xmm8, xmm11, xmm10
    vpunpckhqdq  xmm10, xmm11, xmm10
    vpxor        xmm2, xmm2, xmm13
    vpaddq       xmm7, xmm7, xmm7
    vpxor        xmm8, xmm8, xmm10
    vpxor        xmm2, xmm2, xmm10
    vpxor        xmm7, xmm12, xmm7
    vpxor        xmm7, xmm7, xmm8
    vpaddq       xmm8, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm8, xmm12, xmm8
    vpxor        xmm2, xmm7, xmm2
    // 6: over_t1 = over_t + t + 1
    vpunpcklqdq  xmm7, xmm4, xmm5
    vpxor        xmm9, xmm8, xmm9                           // 4
    vpxor        xmm6, xmm2, xmm6                           // 4
    vpunpckhqdq  xmm10, xmm4, xmm5
    vpxor        xmm11, xmm9, xmm7
    // 7: over_t2 = over_t_plus_1 + t
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm12, xmm6, xmm10                         // 6
    vpxor        xmm10, xmm2, xmm10
    vpxor        xmm11, xmm11, [rip + .Lhaswell_gls254_swift_slot_c1] // 6
    // 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxor        xmm9, xmm9, [rip + .Lhaswell_gls254_swift_slot_c1]
    vpunpcklqdq  xmm13, xmm11, xmm12
    vpunpckhqdq  xmm14, xmm11, xmm12
    vpand        xmm13, xmm1, xmm13
    vpand        xmm14, xmm3, xmm14
    vpxor        xmm13, xmm13, xmm14
    vpunpcklqdq  xmm14, xmm7, xmm10
    vpunpckhqdq  xmm15, xmm7, xmm10
    vpand        xmm14, xmm1, xmm14
    vpand        xmm15, xmm3, xmm15
    vpxor        xmm14, xmm14, xmm15
    vpxor        xmm15, xmm8, [rip + .Lhaswell_gls254_swift_slot_c1]
    vmovdqu      [rsp + 64], xmm10                          // spill
    vpunpcklqdq  xmm10, xmm15, xmm2
    vpunpckhqdq  xmm15, xmm15, xmm2
    vpand        xmm10, xmm1, xmm10
    vpand        xmm15, xmm3, xmm15
    vpxor        xmm10, xmm10, xmm15
    vpunpcklqdq  xmm15, xmm9, xmm6
    vpunpckhqdq  xmm6, xmm9, xmm6
    vpand        xmm9, xmm15, [rsp + 16]
    vpand        xmm6, xmm6, [rsp + 32]
    vpand        xmm15, xmm5, [rsp + 32]
    // 8: a mask: whether an element lies in GF(4)
    vpor         xmm5, xmm4, xmm5
    vpxor        xmm4, xmm4, [rip + .Lhaswell_gls254_swift_slot_c1] // 1
    vpxor        xmm6, xmm9, xmm6                           // 1
    vpand        xmm5, xmm5, [rip + .Lhaswell_gls254_swift_slot_c8]
    vpand        xmm4, xmm4, [rsp + 16]                     // 1
    vpxor        xmm6, xmm10, xmm6                          // 1
    // 9: move to the next items
    mov          rax, rdi
    add          rax, 80
    vpcmpeqq     xmm5, xmm5, [rip + .Lhaswell_gls254_swift_slot_c7] // 8
    // 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxor        xmm4, xmm4, xmm15
    vpxor        xmm6, xmm6, [rip + .Lhaswell_gls254_swift_slot_c1]
    vpunpcklqdq  xmm9, xmm8, xmm2
    vpunpckhqdq  xmm2, xmm8, xmm2
    add          rdx, 32                                    // 9
    add          rcx, 32                                    // 9
    vpand        xmm8, xmm1, xmm9
    vpand        xmm2, xmm3, xmm2
    vpxor        xmm2, xmm8, xmm2
    // 10: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm8, xmm13, xmm14
    vpunpckhdq   xmm9, xmm13, xmm14
    vpshufd      xmm10, xmm5, 78                            // 8
    vpxor        xmm2, xmm2, xmm4                           // 1
    vpxor        xmm4, xmm8, xmm9
    vpand        xmm5, xmm5, xmm10                          // 8
    vpxor        xmm2, xmm2, [rip + .Lhaswell_gls254_swift_slot_c1] // 1
    vpunpckldq   xmm8, xmm6, xmm2
    vpunpckhdq   xmm2, xmm6, xmm2
    vpxor        xmm2, xmm8, xmm2
    vpunpcklqdq  xmm6, xmm4, xmm2
    vpunpckhqdq  xmm2, xmm4, xmm2
    vpxor        xmm2, xmm6, xmm2
    vpslld       xmm4, xmm2, 16
    vpxor        xmm2, xmm2, xmm4
    vpslld       xmm4, xmm2, 8
    vpxor        xmm2, xmm2, xmm4
    vpslld       xmm4, xmm2, 4
    vpxor        xmm2, xmm2, xmm4
    vpslld       xmm4, xmm2, 2
    vpxor        xmm2, xmm2, xmm4
    vpaddd       xmm4, xmm2, xmm2
    vpxor        xmm2, xmm2, xmm4
    vpsrad       xmm2, xmm2, 31
    vpshufd      xmm4, xmm2, 0
    vpshufd      xmm6, xmm2, 85
    vpshufd      xmm8, xmm2, 170
    vpshufd      xmm2, xmm2, 255
    vpandn       xmm9, xmm0, xmm4
    vpxor        xmm10, xmm4, xmm6
    vpand        xmm6, xmm6, xmm8
    vpxor        xmm0, xmm0, xmm4
    vpand        xmm2, xmm10, xmm2
    vpandn       xmm4, xmm0, xmm6
    vpxor        xmm0, xmm0, xmm6
    vpandn       xmm0, xmm0, xmm2
    // 11: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpxor        xmm2, xmm9, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpand        xmm6, xmm11, xmm2
    vpand        xmm8, xmm12, xmm2
    vpand        xmm7, xmm7, xmm0
    vpand        xmm0, xmm0, [rsp + 64]
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm6, xmm7
    vpxor        xmm0, xmm8, xmm0
    // 12: store r
    vpandn       xmm2, xmm5, xmm2
    vpunpcklqdq  xmm5, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vmovdqu      [rdi], xmm2
    vmovdqu      xmm2, [rsp + 48]                           // reload
    vmovdqu      [rdi + 16], xmm2
    vmovdqu      xmm4, [rsp]                                // reload
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm0
    mov          rdi, rax
    dec          r8
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 80]
    vmovaps      xmm7, [rsp + 96]
    vmovaps      xmm8, [rsp + 112]
    vmovaps      xmm9, [rsp + 128]
    vmovaps      xmm10, [rsp + 144]
    vmovaps      xmm11, [rsp + 160]
    vmovaps      xmm12, [rsp + 176]
    vmovaps      xmm13, [rsp + 192]
    vmovaps      xmm14, [rsp + 208]
    vmovaps      xmm15, [rsp + 224]
    add          rsp, 248
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 88
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_haswell_gls254_swift_slot, %function
    .size gharial_haswell_gls254_swift_slot, . - gharial_haswell_gls254_swift_slot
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
.Lhaswell_gls254_swift_slot_c2:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lhaswell_gls254_swift_slot_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 16
.Lhaswell_gls254_swift_slot_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_swift_slot_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Lhaswell_gls254_swift_slot_c5:
    .quad 0xe060a020c0408000, 0xf070b030d0509010
    .balign 16
.Lhaswell_gls254_swift_slot_c6:
    .quad 0x0e060a020c040800, 0x0f070b030d050901
    .balign 16
.Lhaswell_gls254_swift_slot_c7:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lhaswell_gls254_swift_slot_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Lhaswell_gls254_swift_slot_c8:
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
