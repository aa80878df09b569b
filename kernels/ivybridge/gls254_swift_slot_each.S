// SPDX-License-Identifier: 0BSD
//
// r[i] = gls254_swift_slot of item i of each operand.
//
// gls254_swift_slot(r, p, candidate, inverse, count):
// r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
//
// gls254_swift_denominator(r, candidate, count):
// r[i] = t + t^2 for the candidate t.
//
// void gharial_ivybridge_gls254_swift_slot_each(gls254_slot r[], const gls254_twins p[],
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
//          = count; any alignment; r may be an operand whose items have the same size; count is 1
//          to 64
// Timing   no branch or address depends on the value of an operand, except on count
// Needs    AVX, PCLMULQDQ
// Cost     236 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, 152 bytes
//          of stack, 144 bytes of constants
//
// Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_gls254_swift_slot_each _gharial_ivybridge_gls254_swift_slot_each
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_gls254_swift_slot_each
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_ivybridge_gls254_swift_slot_each
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_ivybridge_gls254_swift_slot_each
.endif
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_gls254_swift_slot_each; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_gls254_swift_slot_each:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_gls254_swift_slot_each
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    sub          rsp, 312
    .seh_stackalloc 312
    vmovaps      [rsp + 144], xmm6
    .seh_savexmm xmm6, 144
    vmovaps      [rsp + 160], xmm7
    .seh_savexmm xmm7, 160
    vmovaps      [rsp + 176], xmm8
    .seh_savexmm xmm8, 176
    vmovaps      [rsp + 192], xmm9
    .seh_savexmm xmm9, 192
    vmovaps      [rsp + 208], xmm10
    .seh_savexmm xmm10, 208
    vmovaps      [rsp + 224], xmm11
    .seh_savexmm xmm11, 224
    vmovaps      [rsp + 240], xmm12
    .seh_savexmm xmm12, 240
    vmovaps      [rsp + 256], xmm13
    .seh_savexmm xmm13, 256
    vmovaps      [rsp + 272], xmm14
    .seh_savexmm xmm14, 272
    vmovaps      [rsp + 288], xmm15
    .seh_savexmm xmm15, 288
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
    mov          rcx, r9
    mov          r8, [rsp + 368]
.else
    .cfi_startproc
    endbr64
    sub          rsp, 152
    .cfi_def_cfa_offset 160
.endif
21:
    // 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rdx]
    vpand        xmm1, xmm0, [rip + .Livybridge_gls254_swift_slot_each_c0]
    vmovdqu      xmm2, [rdx + 16]
    vpand        xmm2, xmm2, [rip + .Livybridge_gls254_swift_slot_each_c0]
    // 2: over_t_plus_1 = t*inverse
    vmovdqu      xmm3, [rcx]
    vmovdqu      xmm4, [rcx + 16]
    vpxor        xmm5, xmm3, xmm4
    // 3: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  xmm6, xmm3, xmm4
    // 2: over_t_plus_1 = t*inverse
    vpblendw     xmm7, xmm1, xmm3, 240
    vshufps      xmm8, xmm1, xmm3, 78
    vpblendw     xmm9, xmm2, xmm4, 240
    vshufps      xmm10, xmm2, xmm4, 78
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm8, xmm1, xmm2
    vpxor        xmm9, xmm9, xmm10
    vpclmulqdq   xmm10, xmm1, xmm3, 0
    vpxor        xmm11, xmm7, xmm9
    vpclmulqdq   xmm12, xmm2, xmm4, 0
    vpclmulqdq   xmm13, xmm8, xmm5, 0
    vpxor        xmm12, xmm10, xmm12
    vpclmulqdq   xmm5, xmm8, xmm5, 17
    vpxor        xmm8, xmm10, xmm13
    vpclmulqdq   xmm10, xmm1, xmm3, 17
    vpunpckhqdq  xmm3, xmm3, xmm4                           // 3
    vpclmulqdq   xmm4, xmm2, xmm4, 17
    vpxor        xmm5, xmm10, xmm5
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm4, xmm10, xmm4
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpclmulqdq   xmm10, xmm11, xmm11, 16
    vpxor        xmm9, xmm7, xmm9
    vpxor        xmm7, xmm7, xmm10
    vpunpcklqdq  xmm10, xmm12, xmm8
    vpunpckhqdq  xmm8, xmm12, xmm8
    vpunpcklqdq  xmm11, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  xmm5, xmm9, xmm7
    vpunpckhqdq  xmm7, xmm9, xmm7
    vpxor        xmm8, xmm8, xmm11
    vpaddq       xmm4, xmm4, xmm4
    // 4: over_t1 = over_t + t + 1
    vpunpcklqdq  xmm9, xmm1, xmm2
    vpxor        xmm5, xmm5, xmm7                           // 2
    vpxor        xmm7, xmm8, xmm7                           // 2
    vpxor        xmm4, xmm10, xmm4                          // 2
    vpunpckhqdq  xmm8, xmm1, xmm2
    // 2: over_t_plus_1 = t*inverse
    vpxor        xmm4, xmm4, xmm5
    vpaddq       xmm5, xmm7, xmm7
    vpsrlq       xmm7, xmm7, 63
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm4, xmm4, xmm7
    // 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vmovdqu      xmm7, [rsi + 16]
    vpsrad       xmm10, xmm7, 31
    vpxor        xmm6, xmm5, xmm6                           // 3
    vpxor        xmm3, xmm4, xmm3                           // 3
    vpshufd      xmm10, xmm10, 255
    vpxor        xmm11, xmm6, xmm9                          // 4
    vpxor        xmm12, xmm3, xmm8                          // 4
    // 6: over_t2 = over_t_plus_1 + t
    vpxor        xmm9, xmm5, xmm9
    vpxor        xmm8, xmm4, xmm8
    vpxor        xmm11, xmm11, [rip + .Livybridge_gls254_swift_slot_each_c1] // 4
    // 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpand        xmm10, xmm10, [rip + .Livybridge_gls254_swift_slot_each_c2]
    vpxor        xmm6, xmm6, [rip + .Livybridge_gls254_swift_slot_each_c1]
    vpxor        xmm10, xmm7, xmm10
    vpshufb      xmm13, xmm10, [rip + .Livybridge_gls254_swift_slot_each_c3]
    vpand        xmm10, xmm10, [rip + .Livybridge_gls254_swift_slot_each_c1]
    vpand        xmm14, xmm13, [rip + .Livybridge_gls254_swift_slot_each_c4]
    vpsrlq       xmm13, xmm13, 4
    vmovdqu      xmm15, [rip + .Livybridge_gls254_swift_slot_each_c5]
    vpshufb      xmm14, xmm15, xmm14
    vpand        xmm13, xmm13, [rip + .Livybridge_gls254_swift_slot_each_c4]
    vmovdqu      [rsp], xmm7                                // spill
    vmovdqu      xmm7, [rip + .Livybridge_gls254_swift_slot_each_c6]
    vpshufb      xmm13, xmm7, xmm13
    vpor         xmm13, xmm14, xmm13
    vmovdqu      xmm14, [rip + .Livybridge_gls254_swift_slot_each_c7]
    vmovdqu      [rsp + 16], xmm1                           // spill
    vpunpcklqdq  xmm1, xmm14, xmm13
    vpxor        xmm1, xmm13, xmm1
    vpxor        xmm1, xmm1, xmm10
    vpunpcklqdq  xmm10, xmm11, xmm12
    vpunpckhqdq  xmm13, xmm11, xmm12
    vpand        xmm10, xmm1, xmm10
    vmovdqu      [rsp + 32], xmm12                          // spill
    vmovdqu      xmm12, [rsi]
    vmovdqu      [rsp + 48], xmm11                          // spill
    vpsrad       xmm11, xmm12, 31
    vpshufd      xmm11, xmm11, 255
    vpand        xmm11, xmm11, [rip + .Livybridge_gls254_swift_slot_each_c2]
    vpxor        xmm11, xmm12, xmm11
    vmovdqu      [rsp + 64], xmm12                          // spill
    vpshufb      xmm12, xmm11, [rip + .Livybridge_gls254_swift_slot_each_c3]
    vpand        xmm11, xmm11, [rip + .Livybridge_gls254_swift_slot_each_c1]
    vmovdqu      [rsp + 80], xmm2                           // spill
    vpand        xmm2, xmm12, [rip + .Livybridge_gls254_swift_slot_each_c4]
    vpsrlq       xmm12, xmm12, 4
    vpshufb      xmm2, xmm15, xmm2
    vpand        xmm12, xmm12, [rip + .Livybridge_gls254_swift_slot_each_c4]
    vpshufb      xmm12, xmm7, xmm12
    vpor         xmm2, xmm2, xmm12
    vpunpcklqdq  xmm12, xmm14, xmm2
    vpxor        xmm2, xmm2, xmm12
    vpxor        xmm2, xmm2, xmm11
    // 7: a mask from the spare bit on top of a half
    vpsrad       xmm0, xmm0, 31
    vpxor        xmm2, xmm2, xmm1                           // 5
    vpshufd      xmm0, xmm0, 255
    // 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpand        xmm11, xmm2, xmm13
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm11, xmm9, xmm8
    vpunpckhqdq  xmm12, xmm9, xmm8
    vpand        xmm11, xmm1, xmm11
    vpand        xmm12, xmm2, xmm12
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm5, [rip + .Livybridge_gls254_swift_slot_each_c1]
    vpunpcklqdq  xmm13, xmm12, xmm4
    vpunpckhqdq  xmm12, xmm12, xmm4
    vpand        xmm13, xmm1, xmm13
    vpand        xmm12, xmm2, xmm12
    vpxor        xmm12, xmm13, xmm12
    vmovdqu      xmm13, [rsi + 80]
    vmovdqu      [rsp + 96], xmm8                           // spill
    vpsrad       xmm8, xmm13, 31
    vpshufd      xmm8, xmm8, 255
    vpand        xmm8, xmm8, [rip + .Livybridge_gls254_swift_slot_each_c2]
    vpxor        xmm8, xmm13, xmm8
    vpshufb      xmm13, xmm8, [rip + .Livybridge_gls254_swift_slot_each_c3]
    vpand        xmm8, xmm8, [rip + .Livybridge_gls254_swift_slot_each_c1]
    vmovdqu      [rsp + 112], xmm9                          // spill
    vpand        xmm9, xmm13, [rip + .Livybridge_gls254_swift_slot_each_c4]
    vpsrlq       xmm13, xmm13, 4
    vpshufb      xmm9, xmm15, xmm9
    vpand        xmm13, xmm13, [rip + .Livybridge_gls254_swift_slot_each_c4]
    vpshufb      xmm13, xmm7, xmm13
    vpor         xmm9, xmm9, xmm13
    vpunpcklqdq  xmm13, xmm14, xmm9
    vpxor        xmm9, xmm9, xmm13
    vpxor        xmm8, xmm9, xmm8
    vpunpcklqdq  xmm9, xmm6, xmm3
    vpunpckhqdq  xmm3, xmm6, xmm3
    vpand        xmm6, xmm8, xmm9
    vmovdqu      xmm9, [rsi + 64]
    vpsrad       xmm13, xmm9, 31
    vpshufd      xmm13, xmm13, 255
    vpand        xmm13, xmm13, [rip + .Livybridge_gls254_swift_slot_each_c2]
    vpxor        xmm9, xmm9, xmm13
    vpshufb      xmm13, xmm9, [rip + .Livybridge_gls254_swift_slot_each_c3]
    vpand        xmm9, xmm9, [rip + .Livybridge_gls254_swift_slot_each_c1]
    vmovdqu      [rsp + 128], xmm0                          // spill
    vpand        xmm0, xmm13, [rip + .Livybridge_gls254_swift_slot_each_c4]
    vpsrlq       xmm13, xmm13, 4
    vpshufb      xmm0, xmm15, xmm0
    vpand        xmm13, xmm13, [rip + .Livybridge_gls254_swift_slot_each_c4]
    vpshufb      xmm13, xmm7, xmm13
    vpor         xmm0, xmm0, xmm13
    vpunpcklqdq  xmm13, xmm14, xmm0
    vpxor        xmm0, xmm0, xmm13
    vpxor        xmm0, xmm0, xmm9
    vpxor        xmm0, xmm0, xmm8
    vpand        xmm3, xmm0, xmm3
    vpand        xmm0, xmm0, [rsp + 80]
    // 8: a mask: whether an element lies in GF(4)
    vmovdqu      xmm9, [rsp + 16]                           // reload
    vpor         xmm13, xmm9, [rsp + 80]
    vpxor        xmm9, xmm9, [rip + .Livybridge_gls254_swift_slot_each_c1] // 5
    vpxor        xmm3, xmm6, xmm3                           // 5
    vpand        xmm6, xmm13, [rip + .Livybridge_gls254_swift_slot_each_c8]
    vpand        xmm8, xmm8, xmm9                           // 5
    vpxor        xmm3, xmm12, xmm3                          // 5
    // 9: move to the next items
    mov          rax, rdi
    add          rax, 80
    vpcmpeqq     xmm6, xmm6, [rip + .Livybridge_gls254_swift_slot_each_c7] // 8
    // 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm3, xmm3, [rip + .Livybridge_gls254_swift_slot_each_c1]
    vpunpcklqdq  xmm8, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    add          rsi, 96                                    // 9
    add          rdx, 32                                    // 9
    vpand        xmm1, xmm1, xmm8
    vpand        xmm2, xmm2, xmm4
    add          rcx, 32                                    // 9
    vpxor        xmm1, xmm1, xmm2
    // 10: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm2, xmm10, xmm11
    vpunpckhdq   xmm4, xmm10, xmm11
    vpshufd      xmm5, xmm6, 78                             // 8
    vpxor        xmm0, xmm1, xmm0                           // 5
    vpxor        xmm1, xmm2, xmm4
    vpand        xmm2, xmm6, xmm5                           // 8
    vpxor        xmm0, xmm0, [rip + .Livybridge_gls254_swift_slot_each_c1] // 5
    vpunpckldq   xmm4, xmm3, xmm0
    vpunpckhdq   xmm0, xmm3, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpunpcklqdq  xmm3, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpxor        xmm0, xmm3, xmm0
    vpslld       xmm1, xmm0, 16
    vpxor        xmm0, xmm0, xmm1
    vpslld       xmm1, xmm0, 8
    vpxor        xmm0, xmm0, xmm1
    vpslld       xmm1, xmm0, 4
    vpxor        xmm0, xmm0, xmm1
    vpslld       xmm1, xmm0, 2
    vpxor        xmm0, xmm0, xmm1
    vpaddd       xmm1, xmm0, xmm0
    vpxor        xmm0, xmm0, xmm1
    vpsrad       xmm0, xmm0, 31
    vpshufd      xmm1, xmm0, 0
    vpshufd      xmm3, xmm0, 85
    vpshufd      xmm4, xmm0, 170
    vpshufd      xmm0, xmm0, 255
    vmovdqu      xmm5, [rsp + 128]                          // reload
    vpandn       xmm6, xmm5, xmm1
    vpxor        xmm8, xmm1, xmm3
    vpand        xmm3, xmm3, xmm4
    vpxor        xmm1, xmm5, xmm1
    vpand        xmm0, xmm8, xmm0
    vpandn       xmm4, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm3
    vpandn       xmm0, xmm1, xmm0
    // 11: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpxor        xmm1, xmm6, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpand        xmm3, xmm1, [rsp + 48]
    vpand        xmm5, xmm1, [rsp + 32]
    vpand        xmm6, xmm0, [rsp + 112]
    vpand        xmm0, xmm0, [rsp + 96]
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm0, xmm5, xmm0
    // 12: store r
    vpandn       xmm1, xmm2, xmm1
    vpunpcklqdq  xmm2, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      xmm1, [rsp + 64]                           // reload
    vmovdqu      [rdi + 16], xmm1
    vmovdqu      xmm1, [rsp]                                // reload
    vmovdqu      [rdi + 32], xmm1
    vmovdqu      [rdi + 48], xmm2
    vmovdqu      [rdi + 64], xmm0
    mov          rdi, rax
    dec          r8
    jnz          21b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp + 144]
    vmovaps      xmm7, [rsp + 160]
    vmovaps      xmm8, [rsp + 176]
    vmovaps      xmm9, [rsp + 192]
    vmovaps      xmm10, [rsp + 208]
    vmovaps      xmm11, [rsp + 224]
    vmovaps      xmm12, [rsp + 240]
    vmovaps      xmm13, [rsp + 256]
    vmovaps      xmm14, [rsp + 272]
    vmovaps      xmm15, [rsp + 288]
    add          rsp, 312
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 152
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_gls254_swift_slot_each, %function
    .size gharial_ivybridge_gls254_swift_slot_each, . - gharial_ivybridge_gls254_swift_slot_each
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
.Livybridge_gls254_swift_slot_each_c0:
    .quad 0xffffffffffffffff, 0x7fffffffffffffff
    .balign 16
.Livybridge_gls254_swift_slot_each_c1:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Livybridge_gls254_swift_slot_each_c2:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Livybridge_gls254_swift_slot_each_c3:
    .quad 0x08090a0b0c0d0e0f, 0x0001020304050607
    .balign 16
.Livybridge_gls254_swift_slot_each_c4:
    .quad 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    .balign 16
.Livybridge_gls254_swift_slot_each_c5:
    .quad 0xe060a020c0408000, 0xf070b030d0509010
    .balign 16
.Livybridge_gls254_swift_slot_each_c6:
    .quad 0x0e060a020c040800, 0x0f070b030d050901
    .balign 16
.Livybridge_gls254_swift_slot_each_c7:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Livybridge_gls254_swift_slot_each_c8:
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
