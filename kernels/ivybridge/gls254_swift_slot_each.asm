; SPDX-License-Identifier: 0BSD
;
; r[i] = gls254_swift_slot of item i of each operand.
;
; gls254_swift_slot(r, p, candidate, inverse, count):
; r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
;
; gls254_swift_denominator(r, candidate, count):
; r[i] = t + t^2 for the candidate t.
;
; void gharial_ivybridge_gls254_swift_slot_each(gls254_slot r[], const gls254_twins p[],
;     const gls254_chunk candidate[], const gf254 inverse[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_slot[80];
;     A candidate's outcome: 16 bytes of ones if it succeeds, or of zeros; then x and 1/tj.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
; typedef uint8_t gls254_twins[96];
;     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
; typedef uint8_t gls254_chunk[32];
;     A gf254 of degree below 127, with a spare bit on top of each half.
;
; Calling  System V: rdi = r, rsi = p, rdx = candidate, rcx = inverse, r8 = count; any alignment;
;          r may be an operand whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ
; Cost     236 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, 152 bytes
;          of stack, 144 bytes of constants
;
; Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_swift_slot_each:function hidden (..@ivybridge_gls254_swift_slot_each_end - gharial_ivybridge_gls254_swift_slot_each)
%else
global gharial_ivybridge_gls254_swift_slot_each:function (..@ivybridge_gls254_swift_slot_each_end - gharial_ivybridge_gls254_swift_slot_each)
%endif

gharial_ivybridge_gls254_swift_slot_each:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 152
..@ivybridge_gls254_swift_slot_each_at1 equ $ - gharial_ivybridge_gls254_swift_slot_each
..@ivybridge_gls254_swift_slot_each_loop1:
    ; 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rdx]
    vpand        xmm1, xmm0, [rel ..@ivybridge_gls254_swift_slot_each_c0]
    vmovdqu      xmm2, [rdx + 16]
    vpand        xmm2, xmm2, [rel ..@ivybridge_gls254_swift_slot_each_c0]
    ; 2: over_t_plus_1 = t*inverse
    vmovdqu      xmm3, [rcx]
    vmovdqu      xmm4, [rcx + 16]
    vpxor        xmm5, xmm3, xmm4
    ; 3: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  xmm6, xmm3, xmm4
    ; 2: over_t_plus_1 = t*inverse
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
    vpunpckhqdq  xmm3, xmm3, xmm4                           ; 3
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
    ; 4: over_t1 = over_t + t + 1
    vpunpcklqdq  xmm9, xmm1, xmm2
    vpxor        xmm5, xmm5, xmm7                           ; 2
    vpxor        xmm7, xmm8, xmm7                           ; 2
    vpxor        xmm4, xmm10, xmm4                          ; 2
    vpunpckhqdq  xmm8, xmm1, xmm2
    ; 2: over_t_plus_1 = t*inverse
    vpxor        xmm4, xmm4, xmm5
    vpaddq       xmm5, xmm7, xmm7
    vpsrlq       xmm7, xmm7, 63
    vpxor        xmm5, xmm10, xmm5
    vpxor        xmm4, xmm4, xmm7
    ; 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vmovdqu      xmm7, [rsi + 16]
    vpsrad       xmm10, xmm7, 31
    vpxor        xmm6, xmm5, xmm6                           ; 3
    vpxor        xmm3, xmm4, xmm3                           ; 3
    vpshufd      xmm10, xmm10, 255
    vpxor        xmm11, xmm6, xmm9                          ; 4
    vpxor        xmm12, xmm3, xmm8                          ; 4
    ; 6: over_t2 = over_t_plus_1 + t
    vpxor        xmm9, xmm5, xmm9
    vpxor        xmm8, xmm4, xmm8
    vpxor        xmm11, xmm11, [rel ..@ivybridge_gls254_swift_slot_each_c1] ; 4
    ; 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpand        xmm10, xmm10, [rel ..@ivybridge_gls254_swift_slot_each_c2]
    vpxor        xmm6, xmm6, [rel ..@ivybridge_gls254_swift_slot_each_c1]
    vpxor        xmm10, xmm7, xmm10
    vpshufb      xmm13, xmm10, [rel ..@ivybridge_gls254_swift_slot_each_c3]
    vpand        xmm10, xmm10, [rel ..@ivybridge_gls254_swift_slot_each_c1]
    vpand        xmm14, xmm13, [rel ..@ivybridge_gls254_swift_slot_each_c4]
    vpsrlq       xmm13, xmm13, 4
    vmovdqu      xmm15, [rel ..@ivybridge_gls254_swift_slot_each_c5]
    vpshufb      xmm14, xmm15, xmm14
    vpand        xmm13, xmm13, [rel ..@ivybridge_gls254_swift_slot_each_c4]
    vmovdqu      [rsp], xmm7                                ; spill
    vmovdqu      xmm7, [rel ..@ivybridge_gls254_swift_slot_each_c6]
    vpshufb      xmm13, xmm7, xmm13
    vpor         xmm13, xmm14, xmm13
    vmovdqu      xmm14, [rel ..@ivybridge_gls254_swift_slot_each_c7]
    vmovdqu      [rsp + 16], xmm1                           ; spill
    vpunpcklqdq  xmm1, xmm14, xmm13
    vpxor        xmm1, xmm13, xmm1
    vpxor        xmm1, xmm1, xmm10
    vpunpcklqdq  xmm10, xmm11, xmm12
    vpunpckhqdq  xmm13, xmm11, xmm12
    vpand        xmm10, xmm1, xmm10
    vmovdqu      [rsp + 32], xmm12                          ; spill
    vmovdqu      xmm12, [rsi]
    vmovdqu      [rsp + 48], xmm11                          ; spill
    vpsrad       xmm11, xmm12, 31
    vpshufd      xmm11, xmm11, 255
    vpand        xmm11, xmm11, [rel ..@ivybridge_gls254_swift_slot_each_c2]
    vpxor        xmm11, xmm12, xmm11
    vmovdqu      [rsp + 64], xmm12                          ; spill
    vpshufb      xmm12, xmm11, [rel ..@ivybridge_gls254_swift_slot_each_c3]
    vpand        xmm11, xmm11, [rel ..@ivybridge_gls254_swift_slot_each_c1]
    vmovdqu      [rsp + 80], xmm2                           ; spill
    vpand        xmm2, xmm12, [rel ..@ivybridge_gls254_swift_slot_each_c4]
    vpsrlq       xmm12, xmm12, 4
    vpshufb      xmm2, xmm15, xmm2
    vpand        xmm12, xmm12, [rel ..@ivybridge_gls254_swift_slot_each_c4]
    vpshufb      xmm12, xmm7, xmm12
    vpor         xmm2, xmm2, xmm12
    vpunpcklqdq  xmm12, xmm14, xmm2
    vpxor        xmm2, xmm2, xmm12
    vpxor        xmm2, xmm2, xmm11
    ; 7: a mask from the spare bit on top of a half
    vpsrad       xmm0, xmm0, 31
    vpxor        xmm2, xmm2, xmm1                           ; 5
    vpshufd      xmm0, xmm0, 255
    ; 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpand        xmm11, xmm2, xmm13
    vpxor        xmm10, xmm10, xmm11
    vpunpcklqdq  xmm11, xmm9, xmm8
    vpunpckhqdq  xmm12, xmm9, xmm8
    vpand        xmm11, xmm1, xmm11
    vpand        xmm12, xmm2, xmm12
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm5, [rel ..@ivybridge_gls254_swift_slot_each_c1]
    vpunpcklqdq  xmm13, xmm12, xmm4
    vpunpckhqdq  xmm12, xmm12, xmm4
    vpand        xmm13, xmm1, xmm13
    vpand        xmm12, xmm2, xmm12
    vpxor        xmm12, xmm13, xmm12
    vmovdqu      xmm13, [rsi + 80]
    vmovdqu      [rsp + 96], xmm8                           ; spill
    vpsrad       xmm8, xmm13, 31
    vpshufd      xmm8, xmm8, 255
    vpand        xmm8, xmm8, [rel ..@ivybridge_gls254_swift_slot_each_c2]
    vpxor        xmm8, xmm13, xmm8
    vpshufb      xmm13, xmm8, [rel ..@ivybridge_gls254_swift_slot_each_c3]
    vpand        xmm8, xmm8, [rel ..@ivybridge_gls254_swift_slot_each_c1]
    vmovdqu      [rsp + 112], xmm9                          ; spill
    vpand        xmm9, xmm13, [rel ..@ivybridge_gls254_swift_slot_each_c4]
    vpsrlq       xmm13, xmm13, 4
    vpshufb      xmm9, xmm15, xmm9
    vpand        xmm13, xmm13, [rel ..@ivybridge_gls254_swift_slot_each_c4]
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
    vpand        xmm13, xmm13, [rel ..@ivybridge_gls254_swift_slot_each_c2]
    vpxor        xmm9, xmm9, xmm13
    vpshufb      xmm13, xmm9, [rel ..@ivybridge_gls254_swift_slot_each_c3]
    vpand        xmm9, xmm9, [rel ..@ivybridge_gls254_swift_slot_each_c1]
    vmovdqu      [rsp + 128], xmm0                          ; spill
    vpand        xmm0, xmm13, [rel ..@ivybridge_gls254_swift_slot_each_c4]
    vpsrlq       xmm13, xmm13, 4
    vpshufb      xmm0, xmm15, xmm0
    vpand        xmm13, xmm13, [rel ..@ivybridge_gls254_swift_slot_each_c4]
    vpshufb      xmm13, xmm7, xmm13
    vpor         xmm0, xmm0, xmm13
    vpunpcklqdq  xmm13, xmm14, xmm0
    vpxor        xmm0, xmm0, xmm13
    vpxor        xmm0, xmm0, xmm9
    vpxor        xmm0, xmm0, xmm8
    vpand        xmm3, xmm0, xmm3
    vpand        xmm0, xmm0, [rsp + 80]
    ; 8: a mask: whether an element lies in GF(4)
    vmovdqu      xmm9, [rsp + 16]                           ; reload
    vpor         xmm13, xmm9, [rsp + 80]
    vpxor        xmm9, xmm9, [rel ..@ivybridge_gls254_swift_slot_each_c1] ; 5
    vpxor        xmm3, xmm6, xmm3                           ; 5
    vpand        xmm6, xmm13, [rel ..@ivybridge_gls254_swift_slot_each_c8]
    vpand        xmm8, xmm8, xmm9                           ; 5
    vpxor        xmm3, xmm12, xmm3                          ; 5
    ; 9: move to the next items
    mov          rax, rdi
    add          rax, 80
    vpcmpeqq     xmm6, xmm6, [rel ..@ivybridge_gls254_swift_slot_each_c7] ; 8
    ; 5: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm3, xmm3, [rel ..@ivybridge_gls254_swift_slot_each_c1]
    vpunpcklqdq  xmm8, xmm5, xmm4
    vpunpckhqdq  xmm4, xmm5, xmm4
    add          rsi, 96                                    ; 9
    add          rdx, 32                                    ; 9
    vpand        xmm1, xmm1, xmm8
    vpand        xmm2, xmm2, xmm4
    add          rcx, 32                                    ; 9
    vpxor        xmm1, xmm1, xmm2
    ; 10: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm2, xmm10, xmm11
    vpunpckhdq   xmm4, xmm10, xmm11
    vpshufd      xmm5, xmm6, 78                             ; 8
    vpxor        xmm0, xmm1, xmm0                           ; 5
    vpxor        xmm1, xmm2, xmm4
    vpand        xmm2, xmm6, xmm5                           ; 8
    vpxor        xmm0, xmm0, [rel ..@ivybridge_gls254_swift_slot_each_c1] ; 5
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
    vmovdqu      xmm5, [rsp + 128]                          ; reload
    vpandn       xmm6, xmm5, xmm1
    vpxor        xmm8, xmm1, xmm3
    vpand        xmm3, xmm3, xmm4
    vpxor        xmm1, xmm5, xmm1
    vpand        xmm0, xmm8, xmm0
    vpandn       xmm4, xmm1, xmm3
    vpxor        xmm1, xmm1, xmm3
    vpandn       xmm0, xmm1, xmm0
    ; 11: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpxor        xmm1, xmm6, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpand        xmm3, xmm1, [rsp + 48]
    vpand        xmm5, xmm1, [rsp + 32]
    vpand        xmm6, xmm0, [rsp + 112]
    vpand        xmm0, xmm0, [rsp + 96]
    vpxor        xmm1, xmm1, xmm4
    vpxor        xmm3, xmm3, xmm6
    vpxor        xmm0, xmm5, xmm0
    ; 12: store r
    vpandn       xmm1, xmm2, xmm1
    vpunpcklqdq  xmm2, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vmovdqu      [rdi], xmm1
    vmovdqu      xmm1, [rsp + 64]                           ; reload
    vmovdqu      [rdi + 16], xmm1
    vmovdqu      xmm1, [rsp]                                ; reload
    vmovdqu      [rdi + 32], xmm1
    vmovdqu      [rdi + 48], xmm2
    vmovdqu      [rdi + 64], xmm0
    mov          rdi, rax
    dec          r8
    jnz          ..@ivybridge_gls254_swift_slot_each_loop1
    add          rsp, 152
..@ivybridge_gls254_swift_slot_each_at2 equ $ - gharial_ivybridge_gls254_swift_slot_each
    ret
..@ivybridge_gls254_swift_slot_each_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_gls254_swift_slot_each_c0:
    dq 0xffffffffffffffff, 0x7fffffffffffffff
    align 16, db 0
..@ivybridge_gls254_swift_slot_each_c1:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@ivybridge_gls254_swift_slot_each_c2:
    dq 0x8000000000000001, 0x8000000000000000
    align 16, db 0
..@ivybridge_gls254_swift_slot_each_c3:
    dq 0x08090a0b0c0d0e0f, 0x0001020304050607
    align 16, db 0
..@ivybridge_gls254_swift_slot_each_c4:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@ivybridge_gls254_swift_slot_each_c5:
    dq 0xe060a020c0408000, 0xf070b030d0509010
    align 16, db 0
..@ivybridge_gls254_swift_slot_each_c6:
    dq 0x0e060a020c040800, 0x0f070b030d050901
    align 16, db 0
..@ivybridge_gls254_swift_slot_each_c7:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@ivybridge_gls254_swift_slot_each_c8:
    dq 0xfffffffffffffffe, 0xffffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_swift_slot_each_cie:
    dd ..@ivybridge_gls254_swift_slot_each_fde - ..@ivybridge_gls254_swift_slot_each_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_swift_slot_each_fde:
    dd ..@ivybridge_gls254_swift_slot_each_fde_end - ..@ivybridge_gls254_swift_slot_each_fde - 4, ..@ivybridge_gls254_swift_slot_each_fde + 4 - ..@ivybridge_gls254_swift_slot_each_cie
    dd gharial_ivybridge_gls254_swift_slot_each - $
    dd ..@ivybridge_gls254_swift_slot_each_end - gharial_ivybridge_gls254_swift_slot_each
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_gls254_swift_slot_each_at1
    db 0x0e, 160 & 0x7f | 0x80, 160 >> 7 ; the frame has this size
    db 0x04
    dd ..@ivybridge_gls254_swift_slot_each_at2 - ..@ivybridge_gls254_swift_slot_each_at1
    db 0x0e, 8
    align 8, db 0
..@ivybridge_gls254_swift_slot_each_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
