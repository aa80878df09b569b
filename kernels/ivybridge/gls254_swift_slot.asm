; SPDX-License-Identifier: 0BSD
;
; r[i] = the outcome of candidate[i] for p. inverse[i] inverts gls254_swift_denominator.
;
; gls254_swift_denominator(r, candidate, count):
; r[i] = t + t^2 for the candidate t.
;
; void gharial_ivybridge_gls254_swift_slot(gls254_slot r[], const gls254_twins p,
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
;          r overlaps no operand; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ
; Cost     229 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, 88 bytes
;          of stack, 144 bytes of constants
;
; Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_swift_slot:function hidden (..@ivybridge_gls254_swift_slot_end - gharial_ivybridge_gls254_swift_slot)
%else
global gharial_ivybridge_gls254_swift_slot:function (..@ivybridge_gls254_swift_slot_end - gharial_ivybridge_gls254_swift_slot)
%endif

gharial_ivybridge_gls254_swift_slot:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 88
..@ivybridge_gls254_swift_slot_at1 equ $ - gharial_ivybridge_gls254_swift_slot
    ; 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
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
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_swift_slot_c2]
    vpand        xmm3, xmm3, [rel ..@ivybridge_gls254_swift_slot_c2]
    vpand        xmm5, xmm5, [rel ..@ivybridge_gls254_swift_slot_c2]
    vpand        xmm7, xmm7, [rel ..@ivybridge_gls254_swift_slot_c2]
    vpxor        xmm1, xmm0, xmm1
    vpxor        xmm3, xmm2, xmm3
    vpxor        xmm4, xmm4, xmm5
    vpxor        xmm5, xmm6, xmm7
    vpshufb      xmm6, xmm1, [rel ..@ivybridge_gls254_swift_slot_c3]
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_swift_slot_c1]
    vpshufb      xmm7, xmm3, [rel ..@ivybridge_gls254_swift_slot_c3]
    vpand        xmm3, xmm3, [rel ..@ivybridge_gls254_swift_slot_c1]
    vpshufb      xmm8, xmm4, [rel ..@ivybridge_gls254_swift_slot_c3]
    vpand        xmm4, xmm4, [rel ..@ivybridge_gls254_swift_slot_c1]
    vpshufb      xmm9, xmm5, [rel ..@ivybridge_gls254_swift_slot_c3]
    vpand        xmm5, xmm5, [rel ..@ivybridge_gls254_swift_slot_c1]
    vpand        xmm10, xmm6, [rel ..@ivybridge_gls254_swift_slot_c4]
    vpsrlq       xmm6, xmm6, 4
    vpand        xmm11, xmm7, [rel ..@ivybridge_gls254_swift_slot_c4]
    vpsrlq       xmm7, xmm7, 4
    vmovdqu      xmm12, [rel ..@ivybridge_gls254_swift_slot_c5]
    vpshufb      xmm10, xmm12, xmm10
    vpand        xmm6, xmm6, [rel ..@ivybridge_gls254_swift_slot_c4]
    vpshufb      xmm11, xmm12, xmm11
    vpand        xmm7, xmm7, [rel ..@ivybridge_gls254_swift_slot_c4]
    vpand        xmm13, xmm8, [rel ..@ivybridge_gls254_swift_slot_c4]
    vmovdqu      xmm14, [rel ..@ivybridge_gls254_swift_slot_c6]
    vpshufb      xmm6, xmm14, xmm6
    vpsrlq       xmm8, xmm8, 4
    vpshufb      xmm7, xmm14, xmm7
    vpshufb      xmm13, xmm12, xmm13
    vpand        xmm15, xmm9, [rel ..@ivybridge_gls254_swift_slot_c4]
    vpand        xmm8, xmm8, [rel ..@ivybridge_gls254_swift_slot_c4]
    vpsrlq       xmm9, xmm9, 4
    vpor         xmm6, xmm10, xmm6
    vpshufb      xmm8, xmm14, xmm8
    vpor         xmm7, xmm11, xmm7
    vpand        xmm9, xmm9, [rel ..@ivybridge_gls254_swift_slot_c4]
    vmovdqu      xmm10, [rel ..@ivybridge_gls254_swift_slot_c7]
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
    vmovdqu      [rsp], xmm0                                ; spill
    vmovdqu      [rsp + 16], xmm4                           ; spill
    vmovdqu      [rsp + 32], xmm5                           ; spill
..@ivybridge_gls254_swift_slot_loop1:
    ; 2: clear the spare bit on top of each half
    vmovdqu      xmm0, [rdx]
    vpand        xmm4, xmm0, [rel ..@ivybridge_gls254_swift_slot_c0]
    vmovdqu      xmm5, [rdx + 16]
    vpand        xmm5, xmm5, [rel ..@ivybridge_gls254_swift_slot_c0]
    ; 3: over_t_plus_1 = t*inverse
    vmovdqu      xmm6, [rcx]
    vmovdqu      xmm7, [rcx + 16]
    vpxor        xmm8, xmm6, xmm7
    ; 4: over_t = over_t_plus_1 + inverse
    vpunpcklqdq  xmm9, xmm6, xmm7
    ; 3: over_t_plus_1 = t*inverse
    vpblendw     xmm10, xmm4, xmm6, 240
    vshufps      xmm11, xmm4, xmm6, 78
    vpxor        xmm10, xmm10, xmm11
    vpblendw     xmm11, xmm5, xmm7, 240
    vshufps      xmm12, xmm5, xmm7, 78
    vpxor        xmm11, xmm11, xmm12
    vpxor        xmm12, xmm10, xmm11
    vpxor        xmm13, xmm4, xmm5
    vpclmulqdq   xmm14, xmm4, xmm6, 0
    vpclmulqdq   xmm15, xmm5, xmm7, 0
    vmovdqu      [rsp + 48], xmm2                           ; spill
    vpclmulqdq   xmm2, xmm13, xmm8, 0
    vpxor        xmm15, xmm14, xmm15
    vpclmulqdq   xmm8, xmm13, xmm8, 17
    vpxor        xmm2, xmm14, xmm2
    vpclmulqdq   xmm13, xmm4, xmm6, 17
    vpunpckhqdq  xmm6, xmm6, xmm7                           ; 4
    vpclmulqdq   xmm7, xmm5, xmm7, 17
    vpxor        xmm8, xmm13, xmm8
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm7, xmm13, xmm7
    vpclmulqdq   xmm11, xmm11, xmm11, 16
    ; 5: a mask from the spare bit on top of a half
    vpsrad       xmm0, xmm0, 31
    vpshufd      xmm0, xmm0, 255
    ; 3: over_t_plus_1 = t*inverse
    vpclmulqdq   xmm12, xmm12, xmm12, 16
    vpxor        xmm11, xmm10, xmm11
    vpxor        xmm10, xmm10, xmm12
    vpunpcklqdq  xmm12, xmm15, xmm2
    vpunpckhqdq  xmm2, xmm15, xmm2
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
    ; 6: over_t1 = over_t + t + 1
    vpunpcklqdq  xmm7, xmm4, xmm5
    vpxor        xmm9, xmm8, xmm9                           ; 4
    vpxor        xmm6, xmm2, xmm6                           ; 4
    vpunpckhqdq  xmm10, xmm4, xmm5
    vpxor        xmm11, xmm9, xmm7
    ; 7: over_t2 = over_t_plus_1 + t
    vpxor        xmm7, xmm8, xmm7
    vpxor        xmm12, xmm6, xmm10                         ; 6
    vpxor        xmm10, xmm2, xmm10
    vpxor        xmm11, xmm11, [rel ..@ivybridge_gls254_swift_slot_c1] ; 6
    ; 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxor        xmm9, xmm9, [rel ..@ivybridge_gls254_swift_slot_c1]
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
    vpxor        xmm15, xmm8, [rel ..@ivybridge_gls254_swift_slot_c1]
    vmovdqu      [rsp + 64], xmm10                          ; spill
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
    ; 8: a mask: whether an element lies in GF(4)
    vpor         xmm5, xmm4, xmm5
    vpxor        xmm4, xmm4, [rel ..@ivybridge_gls254_swift_slot_c1] ; 1
    vpxor        xmm6, xmm9, xmm6                           ; 1
    vpand        xmm5, xmm5, [rel ..@ivybridge_gls254_swift_slot_c8]
    vpand        xmm4, xmm4, [rsp + 16]                     ; 1
    vpxor        xmm6, xmm10, xmm6                          ; 1
    ; 9: move to the next items
    mov          rax, rdi
    add          rax, 80
    vpcmpeqq     xmm5, xmm5, [rel ..@ivybridge_gls254_swift_slot_c7] ; 8
    ; 1: the tests: Tr(x/t1), Tr(x/t2), Tr(g(x*t1/t2)) and Tr(g(x*t1/t3))
    vpxor        xmm4, xmm4, xmm15
    vpxor        xmm6, xmm6, [rel ..@ivybridge_gls254_swift_slot_c1]
    vpunpcklqdq  xmm9, xmm8, xmm2
    vpunpckhqdq  xmm2, xmm8, xmm2
    add          rdx, 32                                    ; 9
    add          rcx, 32                                    ; 9
    vpand        xmm8, xmm1, xmm9
    vpand        xmm2, xmm3, xmm2
    vpxor        xmm2, xmm8, xmm2
    ; 10: masks for j = 1, 2, 3: whether j gives the slot at this index
    vpunpckldq   xmm8, xmm13, xmm14
    vpunpckhdq   xmm9, xmm13, xmm14
    vpshufd      xmm10, xmm5, 78                            ; 8
    vpxor        xmm2, xmm2, xmm4                           ; 1
    vpxor        xmm4, xmm8, xmm9
    vpand        xmm5, xmm5, xmm10                          ; 8
    vpxor        xmm2, xmm2, [rel ..@ivybridge_gls254_swift_slot_c1] ; 1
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
    ; 11: over_tj = (over_t1 & (first xor third)) + (over_t2 & (second xor third))
    vpxor        xmm2, xmm9, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpand        xmm6, xmm11, xmm2
    vpand        xmm8, xmm12, xmm2
    vpand        xmm7, xmm7, xmm0
    vpand        xmm0, xmm0, [rsp + 64]
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm4, xmm6, xmm7
    vpxor        xmm0, xmm8, xmm0
    ; 12: store r
    vpandn       xmm2, xmm5, xmm2
    vpunpcklqdq  xmm5, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vmovdqu      [rdi], xmm2
    vmovdqu      xmm2, [rsp + 48]                           ; reload
    vmovdqu      [rdi + 16], xmm2
    vmovdqu      xmm4, [rsp]                                ; reload
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm5
    vmovdqu      [rdi + 64], xmm0
    mov          rdi, rax
    dec          r8
    jnz          ..@ivybridge_gls254_swift_slot_loop1
    add          rsp, 88
..@ivybridge_gls254_swift_slot_at2 equ $ - gharial_ivybridge_gls254_swift_slot
    ret
..@ivybridge_gls254_swift_slot_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_gls254_swift_slot_c2:
    dq 0x8000000000000001, 0x8000000000000000
    align 16, db 0
..@ivybridge_gls254_swift_slot_c3:
    dq 0x08090a0b0c0d0e0f, 0x0001020304050607
    align 16, db 0
..@ivybridge_gls254_swift_slot_c1:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@ivybridge_gls254_swift_slot_c4:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@ivybridge_gls254_swift_slot_c5:
    dq 0xe060a020c0408000, 0xf070b030d0509010
    align 16, db 0
..@ivybridge_gls254_swift_slot_c6:
    dq 0x0e060a020c040800, 0x0f070b030d050901
    align 16, db 0
..@ivybridge_gls254_swift_slot_c7:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@ivybridge_gls254_swift_slot_c0:
    dq 0xffffffffffffffff, 0x7fffffffffffffff
    align 16, db 0
..@ivybridge_gls254_swift_slot_c8:
    dq 0xfffffffffffffffe, 0xffffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_swift_slot_cie:
    dd ..@ivybridge_gls254_swift_slot_fde - ..@ivybridge_gls254_swift_slot_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_swift_slot_fde:
    dd ..@ivybridge_gls254_swift_slot_fde_end - ..@ivybridge_gls254_swift_slot_fde - 4, ..@ivybridge_gls254_swift_slot_fde + 4 - ..@ivybridge_gls254_swift_slot_cie
    dd gharial_ivybridge_gls254_swift_slot - $
    dd ..@ivybridge_gls254_swift_slot_end - gharial_ivybridge_gls254_swift_slot
    db 0
    db 0x04                                                 ; from here on,
    dd ..@ivybridge_gls254_swift_slot_at1
    db 0x0e, 96 ; the frame has this size
    db 0x04
    dd ..@ivybridge_gls254_swift_slot_at2 - ..@ivybridge_gls254_swift_slot_at1
    db 0x0e, 8
    align 8, db 0
..@ivybridge_gls254_swift_slot_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
