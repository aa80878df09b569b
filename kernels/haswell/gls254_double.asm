; SPDX-License-Identifier: 0BSD
;
; r[i] = 2*p[i].
;
; void gharial_haswell_gls254_double(gls254_extended r[], const gls254_extended p[],
;     size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = count; any alignment; r may be an operand whose items
;          have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     257 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, 72 bytes
;          of stack, 144 bytes of constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_double:function hidden (..@haswell_gls254_double_end - gharial_haswell_gls254_double)
%else
global gharial_haswell_gls254_double:function (..@haswell_gls254_double_end - gharial_haswell_gls254_double)
%endif

gharial_haswell_gls254_double:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 72
..@haswell_gls254_double_at1 equ $ - gharial_haswell_gls254_double
..@haswell_gls254_double_loop1:
    ; 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rsi + 64]
    vpxor        xmm1, xmm0, xmm1
    vmovdqu      xmm2, [rsi + 16]
    vmovdqu      xmm3, [rsi + 80]
    vpxor        xmm3, xmm2, xmm3
    ; 2: y = b_x2 + (p.s + u*p.t)
    vmovdqu      xmm4, [rsi + 96]
    vmovdqu      xmm5, [rsi + 112]
    vpxor        xmm6, xmm4, xmm5
    vmovdqu      xmm7, [rsi + 32]
    vpxor        xmm7, xmm7, xmm5
    vinserti128  ymm0, ymm1, xmm0, 1                        ; 1
    vinserti128  ymm1, ymm3, xmm2, 1                        ; 1
    vmovdqu      xmm2, [rsi + 48]
    vpxor        xmm2, xmm2, xmm6
    ; 3: z, x = p.t^2, d^2
    vpunpcklqdq  xmm3, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpunpcklqdq  ymm5, ymm0, ymm1                           ; 1
    vpunpckhqdq  ymm0, ymm0, ymm1                           ; 1
    vpunpcklqdq  xmm1, xmm7, xmm2                           ; 2
    vpunpckhqdq  xmm2, xmm7, xmm2                           ; 2
    ; 1: d, b_x2 = B*(p.x + p.z)^2, B*p.x^2
    vpsrlq       ymm6, ymm0, 32
    vpxor        ymm0, ymm0, ymm6
    vpsllq       ymm6, ymm0, 32
    vpand        ymm7, ymm0, [rel ..@haswell_gls254_double_c0]
    vpsrlq       ymm0, ymm0, 4
    vpxor        ymm5, ymm5, ymm6
    vmovdqu      ymm6, [rel ..@haswell_gls254_double_c2]
    vpshufb      ymm7, ymm6, ymm7
    vpand        ymm0, ymm0, [rel ..@haswell_gls254_double_c0]
    vpand        ymm8, ymm5, [rel ..@haswell_gls254_double_c0]
    vpsrlq       ymm5, ymm5, 4
    vpshufb      ymm0, ymm6, ymm0
    vmovdqu      ymm9, [rel ..@haswell_gls254_double_c1]
    vpshufb      ymm8, ymm9, ymm8
    vpand        ymm5, ymm5, [rel ..@haswell_gls254_double_c0]
    vpshufb      ymm5, ymm9, ymm5
    vpxor        ymm7, ymm8, ymm7
    vpxor        ymm0, ymm5, ymm0
    vpunpcklbw   ymm5, ymm7, ymm0
    vpunpckhbw   ymm0, ymm7, ymm0
    vpxor        ymm5, ymm5, ymm0
    vpunpcklqdq  ymm7, ymm5, ymm0
    vpunpckhqdq  ymm0, ymm5, ymm0
    vpsllq       ymm5, ymm7, 27
    vpsrlq       ymm8, ymm0, 37
    vpsllq       ymm10, ymm0, 27
    vpsrlq       ymm11, ymm7, 37
    vpxor        ymm5, ymm7, ymm5
    vpaddq       ymm7, ymm8, ymm8
    vpxor        ymm0, ymm0, ymm10
    vpxor        ymm8, ymm11, ymm8
    vpxor        ymm5, ymm5, ymm7
    vpxor        ymm0, ymm0, ymm8
    vextracti128 xmm7, ymm5, 1
    vinserti128  ymm8, ymm3, xmm5, 1                        ; 3
    vextracti128 xmm10, ymm0, 1
    vinserti128  ymm11, ymm4, xmm0, 1                       ; 3
    vpxor        xmm1, xmm7, xmm1                           ; 2
    vpsrlq       ymm7, ymm11, 32                            ; 3
    vpxor        xmm2, xmm10, xmm2                          ; 2
    ; 4: pair y with x, and y + d + T with z
    vpxor        xmm5, xmm1, xmm5
    vpxor        ymm7, ymm11, ymm7                          ; 3
    vpxor        xmm0, xmm2, xmm0
    ; 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm10, xmm1, xmm2
    vpxor        xmm3, xmm5, xmm3                           ; 4
    vpsllq       ymm5, ymm7, 32                             ; 3
    vpand        ymm11, ymm7, [rel ..@haswell_gls254_double_c0] ; 3
    vpsrlq       ymm7, ymm7, 4                              ; 3
    vpxor        xmm0, xmm0, xmm4                           ; 4
    vpxor        ymm4, ymm8, ymm5                           ; 3
    vpshufb      ymm5, ymm6, ymm11                          ; 3
    vpand        ymm7, ymm7, [rel ..@haswell_gls254_double_c0] ; 3
    vpblendd     xmm8, xmm1, xmm3, 204
    vpand        ymm11, ymm4, [rel ..@haswell_gls254_double_c0] ; 3
    vpsrlq       ymm4, ymm4, 4                              ; 3
    vpshufb      ymm7, ymm6, ymm7                           ; 3
    vshufps      xmm12, xmm1, xmm3, 78
    vpshufb      ymm11, ymm9, ymm11                         ; 3
    vpand        ymm4, ymm4, [rel ..@haswell_gls254_double_c0] ; 3
    vpxor        xmm8, xmm8, xmm12
    vpblendd     xmm12, xmm2, xmm0, 204
    vpshufb      ymm4, ymm9, ymm4                           ; 3
    vshufps      xmm13, xmm2, xmm0, 78
    vpxor        ymm5, ymm11, ymm5                          ; 3
    vpxor        xmm11, xmm3, xmm0
    vpxor        xmm12, xmm12, xmm13
    vpclmulqdq   xmm13, xmm1, xmm3, 0
    vpxor        ymm4, ymm4, ymm7                           ; 3
    vpxor        xmm7, xmm8, xmm12
    vpunpcklbw   ymm14, ymm5, ymm4                          ; 3
    vpunpckhbw   ymm4, ymm5, ymm4                           ; 3
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpxor        ymm3, ymm14, ymm4                          ; 3
    vextracti128 xmm5, ymm4, 1                              ; 3
    vextracti128 xmm14, ymm3, 1                             ; 3
    ; 6: bz = B*z
    vpunpcklqdq  xmm15, xmm3, xmm4
    vpunpckhqdq  xmm6, xmm3, xmm4
    vpclmulqdq   xmm8, xmm8, xmm8, 16                       ; 5
    vpsrlq       xmm9, xmm6, 37
    vmovdqu      [rsp], xmm5                                ; spill
    vpsllq       xmm5, xmm15, 27
    vpclmulqdq   xmm12, xmm12, xmm12, 16                    ; 5
    vpxor        xmm5, xmm15, xmm5
    vmovdqu      [rsp + 16], xmm14                          ; spill
    vpaddq       xmm14, xmm9, xmm9
    vpclmulqdq   xmm7, xmm7, xmm7, 16                       ; 5
    vpxor        xmm5, xmm5, xmm14
    vpsllq       xmm14, xmm6, 27
    vpxor        xmm1, xmm13, xmm1                          ; 5
    vpxor        xmm14, xmm6, xmm14
    vmovdqu      [rsp + 32], xmm6                           ; spill
    vpsrlq       xmm6, xmm15, 37
    vpxor        xmm8, xmm13, xmm8                          ; 5
    vpxor        xmm6, xmm6, xmm9
    vpxor        xmm6, xmm14, xmm6
    ; 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpclmulqdq   xmm9, xmm2, xmm0, 0
    vpclmulqdq   xmm0, xmm2, xmm0, 17
    vpxor        xmm2, xmm9, xmm12
    vpxor        xmm0, xmm9, xmm0
    vpclmulqdq   xmm9, xmm10, xmm11, 0
    vpclmulqdq   xmm10, xmm10, xmm11, 17
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm9, xmm9, xmm10
    vpunpcklqdq  xmm10, xmm1, xmm8
    vpunpckhqdq  xmm1, xmm1, xmm8
    vpunpcklqdq  xmm8, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpunpcklqdq  xmm2, xmm9, xmm7
    vpunpckhqdq  xmm7, xmm9, xmm7
    vpxor        xmm1, xmm1, xmm8
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm2, xmm2, xmm7
    vpxor        xmm1, xmm1, xmm7
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm0, xmm0, xmm2
    vpaddq       xmm2, xmm1, xmm1
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm0, xmm0, xmm1
    vmovdqu      xmm1, [rsp + 16]                           ; reload
    vpblendd     xmm7, xmm1, xmm5, 204
    vshufps      xmm8, xmm1, xmm5, 78
    vpxor        xmm7, xmm7, xmm8
    vmovdqu      xmm8, [rsp]                                ; reload
    vpblendd     xmm9, xmm8, xmm6, 204
    vshufps      xmm10, xmm8, xmm6, 78
    vpxor        xmm9, xmm9, xmm10
    vpxor        xmm10, xmm7, xmm9
    vpxor        xmm11, xmm1, xmm8
    vpxor        xmm12, xmm5, xmm6
    vpclmulqdq   xmm13, xmm1, xmm5, 0
    vpclmulqdq   xmm14, xmm8, xmm5, 16
    vmovdqu      [rsp + 48], xmm5                           ; spill
    vpclmulqdq   xmm5, xmm11, xmm7, 16
    vpclmulqdq   xmm11, xmm11, xmm9, 17
    vpclmulqdq   xmm7, xmm7, xmm12, 0
    vpxor        xmm14, xmm13, xmm14
    vpclmulqdq   xmm9, xmm9, xmm12, 16
    vpxor        xmm5, xmm13, xmm5
    vpclmulqdq   xmm12, xmm1, xmm6, 1
    vpclmulqdq   xmm13, xmm8, xmm6, 17
    vpclmulqdq   xmm10, xmm10, xmm10, 16
    vpxor        xmm9, xmm7, xmm9
    vpxor        xmm11, xmm12, xmm11
    vpxor        xmm12, xmm12, xmm13
    vpxor        xmm7, xmm7, xmm10
    vpunpcklqdq  xmm10, xmm14, xmm5
    vpunpckhqdq  xmm5, xmm14, xmm5
    vpunpcklqdq  xmm13, xmm12, xmm11
    vpunpckhqdq  xmm11, xmm12, xmm11
    vpunpcklqdq  xmm12, xmm9, xmm7
    vpunpckhqdq  xmm7, xmm9, xmm7
    vpxor        xmm5, xmm5, xmm13
    vpaddq       xmm9, xmm11, xmm11
    vpxor        xmm11, xmm12, xmm7
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm7, xmm10, xmm9
    vpxor        xmm7, xmm7, xmm11
    vpaddq       xmm9, xmm5, xmm5
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm9, xmm10, xmm9
    vpxor        xmm5, xmm7, xmm5
    vmovdqu      xmm7, [rsp + 32]                           ; reload
    vpsrlq       xmm10, xmm7, 10
    vpsllq       xmm11, xmm15, 54
    ; 7: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 128
    ; 5: w = y*(y + d + T) + (B^2 + u)*z, beside the product that is the next T
    vpxor        xmm11, xmm15, xmm11
    vpaddq       xmm12, xmm10, xmm10
    vpsrlq       xmm13, xmm15, 10
    vpxor        xmm11, xmm11, xmm12
    vpsllq       xmm12, xmm7, 54
    vpxor        xmm10, xmm13, xmm10
    vpxor        xmm7, xmm7, xmm12
    vpxor        xmm7, xmm7, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm3
    vpunpckhqdq  xmm3, xmm4, xmm3
    vpxor        xmm4, xmm11, xmm10
    vpxor        xmm3, xmm7, xmm3
    ; 8: extended.s = B*(w + x)^2
    vpunpcklqdq  xmm7, xmm1, xmm8
    vpunpckhqdq  xmm10, xmm1, xmm8
    vpxor        xmm2, xmm2, xmm4                           ; 5
    vpxor        xmm0, xmm0, xmm3                           ; 5
    ; 9: store r
    vmovdqu      xmm3, [rsp + 48]                           ; reload
    vpunpcklqdq  xmm4, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpxor        xmm2, xmm2, xmm7                           ; 8
    vpxor        xmm0, xmm0, xmm10                          ; 8
    vpunpcklqdq  xmm6, xmm9, xmm5
    vpunpckhqdq  xmm5, xmm9, xmm5
    vmovdqu      [rdi], xmm4
    vpsrlq       xmm4, xmm0, 32                             ; 8
    vmovdqu      [rdi + 16], xmm3
    ; 8: extended.s = B*(w + x)^2
    vpxor        xmm0, xmm0, xmm4
    vpsllq       xmm3, xmm0, 32
    vpand        xmm4, xmm0, [rel ..@haswell_gls254_double_c3]
    vpsrlq       xmm0, xmm0, 4
    vpxor        xmm2, xmm2, xmm3
    vmovdqu      xmm3, [rel ..@haswell_gls254_double_c5]
    vpshufb      xmm4, xmm3, xmm4
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_double_c3]
    vpand        xmm7, xmm2, [rel ..@haswell_gls254_double_c3]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm0, xmm3, xmm0
    vmovdqu      xmm9, [rel ..@haswell_gls254_double_c4]
    vpshufb      xmm7, xmm9, xmm7
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_double_c3]
    vpshufb      xmm2, xmm9, xmm2
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm0, xmm2, xmm0
    vpunpcklbw   xmm2, xmm4, xmm0
    vpunpckhbw   xmm0, xmm4, xmm0
    vpxor        xmm2, xmm2, xmm0
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vpsllq       xmm2, xmm4, 27
    vpsrlq       xmm7, xmm0, 37
    vpsllq       xmm10, xmm0, 27
    vpsrlq       xmm11, xmm4, 37
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm4, xmm7, xmm7
    vpxor        xmm0, xmm0, xmm10
    vpxor        xmm7, xmm11, xmm7
    vpxor        xmm2, xmm2, xmm4
    vpxor        xmm0, xmm0, xmm7
    ; 9: store r
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm1
    vmovdqu      [rdi + 80], xmm8
    vmovdqu      [rdi + 96], xmm6
    vmovdqu      [rdi + 112], xmm5
    mov          rdi, rax
    dec          rdx
    jnz          ..@haswell_gls254_double_loop1
    vzeroupper
    add          rsp, 72
..@haswell_gls254_double_at2 equ $ - gharial_haswell_gls254_double
    ret
..@haswell_gls254_double_end:

section .rodata align=64
    align 32, db 0
..@haswell_gls254_double_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 32, db 0
..@haswell_gls254_double_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280, 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 32, db 0
..@haswell_gls254_double_c1:
    dq 0x1514111005040100, 0x5554515045444140, 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_double_c3:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_double_c5:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_double_c4:
    dq 0x1514111005040100, 0x5554515045444140

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_double_cie:
    dd ..@haswell_gls254_double_fde - ..@haswell_gls254_double_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_double_fde:
    dd ..@haswell_gls254_double_fde_end - ..@haswell_gls254_double_fde - 4, ..@haswell_gls254_double_fde + 4 - ..@haswell_gls254_double_cie
    dd gharial_haswell_gls254_double - $
    dd ..@haswell_gls254_double_end - gharial_haswell_gls254_double
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_double_at1
    db 0x0e, 80 ; the frame has this size
    db 0x04
    dd ..@haswell_gls254_double_at2 - ..@haswell_gls254_double_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_double_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
