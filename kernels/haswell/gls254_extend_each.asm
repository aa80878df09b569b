; SPDX-License-Identifier: 0BSD
;
; r[i] = gls254_extend of item i of each operand.
;
; gls254_extend(r, p):
; r = p, which is valid or all zeros.
;
; void gharial_haswell_gls254_extend_each(gls254_extended r[], const gls254_point p[],
;     size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = count; any alignment; r may be an operand whose items
;          have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     188 instructions (9 vpclmulqdq) with loops counted once, 16 vector registers, no stack,
;          128 bytes of constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_extend_each:function hidden (..@haswell_gls254_extend_each_end - gharial_haswell_gls254_extend_each)
%else
global gharial_haswell_gls254_extend_each:function (..@haswell_gls254_extend_each_end - gharial_haswell_gls254_extend_each)
%endif

gharial_haswell_gls254_extend_each:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
..@haswell_gls254_extend_each_loop1:
    ; 1: identity = is_zero(p.x)
    vmovdqu      xmm0, [rsi]
    vpsrad       xmm1, xmm0, 31
    vmovdqu      xmm2, [rsi + 16]
    vpsrad       xmm3, xmm2, 31
    ; 2: x = (p.x^2)^2
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm5, xmm0, xmm2
    vpshufd      xmm1, xmm1, 255                            ; 1
    vpshufd      xmm3, xmm3, 255                            ; 1
    ; 3: lam = (p.lam^2)^2
    vmovdqu      xmm6, [rsi + 32]
    vmovdqu      xmm7, [rsi + 48]
    vpunpcklqdq  xmm8, xmm6, xmm7
    vpsrlq       xmm9, xmm5, 32                             ; 2
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_extend_each_c0] ; 1
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_extend_each_c0] ; 1
    vpunpckhqdq  xmm6, xmm6, xmm7
    vpxor        xmm5, xmm5, xmm9                           ; 2
    vpxor        xmm0, xmm0, xmm1                           ; 1
    vpxor        xmm1, xmm2, xmm3                           ; 1
    vpsrlq       xmm2, xmm6, 32
    vpsllq       xmm3, xmm5, 32                             ; 2
    vpand        xmm7, xmm5, [rel ..@haswell_gls254_extend_each_c2] ; 2
    vpor         xmm0, xmm0, xmm1                           ; 1
    ; 2: x = (p.x^2)^2
    vpsrlq       xmm1, xmm5, 4
    vpxor        xmm3, xmm4, xmm3
    vmovdqu      xmm4, [rel ..@haswell_gls254_extend_each_c4]
    vpshufb      xmm5, xmm4, xmm7
    vpcmpeqq     xmm0, xmm0, [rel ..@haswell_gls254_extend_each_c1] ; 1
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_extend_each_c2]
    vpand        xmm7, xmm3, [rel ..@haswell_gls254_extend_each_c2]
    vpsrlq       xmm3, xmm3, 4
    vpshufd      xmm9, xmm0, 78                             ; 1
    vpshufb      xmm1, xmm4, xmm1
    vmovdqu      xmm10, [rel ..@haswell_gls254_extend_each_c3]
    vpshufb      xmm7, xmm10, xmm7
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_extend_each_c2]
    vpand        xmm0, xmm0, xmm9                           ; 1
    vpxor        xmm2, xmm6, xmm2                           ; 3
    vpshufb      xmm3, xmm10, xmm3
    vpsllq       xmm6, xmm2, 32                             ; 3
    vpxor        xmm5, xmm7, xmm5
    vpand        xmm7, xmm2, [rel ..@haswell_gls254_extend_each_c2] ; 3
    vpsrlq       xmm2, xmm2, 4                              ; 3
    vpxor        xmm6, xmm8, xmm6                           ; 3
    vpxor        xmm1, xmm3, xmm1
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_extend_each_c2] ; 3
    vpand        xmm3, xmm6, [rel ..@haswell_gls254_extend_each_c2] ; 3
    vpsrlq       xmm6, xmm6, 4                              ; 3
    vpunpcklbw   xmm8, xmm5, xmm1
    vpunpckhbw   xmm1, xmm5, xmm1
    vpshufb      xmm3, xmm10, xmm3                          ; 3
    vpand        xmm5, xmm6, [rel ..@haswell_gls254_extend_each_c2] ; 3
    vpshufb      xmm6, xmm4, xmm7                           ; 3
    vpxor        xmm7, xmm8, xmm1
    vpshufb      xmm2, xmm4, xmm2                           ; 3
    vpshufb      xmm5, xmm10, xmm5                          ; 3
    vpunpcklqdq  xmm8, xmm7, xmm1
    vpunpckhqdq  xmm1, xmm7, xmm1
    vpxor        xmm3, xmm3, xmm6                           ; 3
    vpsrlq       xmm6, xmm1, 32
    vpxor        xmm2, xmm5, xmm2                           ; 3
    vpxor        xmm1, xmm1, xmm6
    vpunpcklbw   xmm5, xmm3, xmm2                           ; 3
    vpunpckhbw   xmm2, xmm3, xmm2                           ; 3
    vpsllq       xmm3, xmm1, 32
    vpand        xmm6, xmm1, [rel ..@haswell_gls254_extend_each_c2]
    vpsrlq       xmm1, xmm1, 4
    vpxor        xmm5, xmm5, xmm2                           ; 3
    vpxor        xmm3, xmm8, xmm3
    vpshufb      xmm6, xmm4, xmm6
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_extend_each_c2]
    vpunpcklqdq  xmm7, xmm5, xmm2                           ; 3
    vpand        xmm8, xmm3, [rel ..@haswell_gls254_extend_each_c2]
    vpsrlq       xmm3, xmm3, 4
    vpshufb      xmm1, xmm4, xmm1
    vpunpckhqdq  xmm2, xmm5, xmm2                           ; 3
    vpshufb      xmm5, xmm10, xmm8
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_extend_each_c2]
    vpsrlq       xmm8, xmm2, 32                             ; 3
    vpshufb      xmm3, xmm10, xmm3
    vpxor        xmm2, xmm2, xmm8                           ; 3
    vpxor        xmm5, xmm5, xmm6
    ; 4: s = B*(x*(lam + (A + 1)) + identity)
    vpand        xmm6, xmm0, [rel ..@haswell_gls254_extend_each_c5]
    vpsllq       xmm8, xmm2, 32                             ; 3
    vpand        xmm9, xmm2, [rel ..@haswell_gls254_extend_each_c2] ; 3
    vpxor        xmm1, xmm3, xmm1                           ; 2
    vpsrlq       xmm2, xmm2, 4                              ; 3
    vpxor        xmm3, xmm7, xmm8                           ; 3
    vpshufb      xmm7, xmm4, xmm9                           ; 3
    vpunpcklbw   xmm8, xmm5, xmm1                           ; 2
    vpunpckhbw   xmm1, xmm5, xmm1                           ; 2
    vpand        xmm5, xmm3, [rel ..@haswell_gls254_extend_each_c2] ; 3
    vpsrlq       xmm3, xmm3, 4                              ; 3
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_extend_each_c2] ; 3
    vpxor        xmm8, xmm8, xmm1                           ; 2
    vpshufb      xmm5, xmm10, xmm5                          ; 3
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_extend_each_c2] ; 3
    vpshufb      xmm2, xmm4, xmm2                           ; 3
    vpxor        xmm9, xmm8, xmm1
    ; 5: r.x = B & ~identity
    vpxor        xmm0, xmm0, [rel ..@haswell_gls254_extend_each_c7]
    vpshufb      xmm3, xmm10, xmm3                          ; 3
    ; 6: r.z = x + identity
    vpxor        xmm11, xmm8, xmm6
    ; 7: r.t = B*x
    vpunpcklqdq  xmm12, xmm8, xmm1
    vpxor        xmm5, xmm5, xmm7                           ; 3
    vpand        xmm7, xmm0, [rel ..@haswell_gls254_extend_each_c6] ; 5
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_extend_each_c1] ; 5
    vpunpckhqdq  xmm13, xmm8, xmm1
    vpsllq       xmm14, xmm12, 27
    vpxor        xmm2, xmm3, xmm2                           ; 3
    vpsrlq       xmm3, xmm12, 37
    vpsrlq       xmm15, xmm13, 37
    vpxor        xmm12, xmm12, xmm14
    vpunpcklbw   xmm14, xmm5, xmm2                          ; 3
    vpunpckhbw   xmm2, xmm5, xmm2                           ; 3
    vpaddq       xmm5, xmm15, xmm15
    vpxor        xmm3, xmm3, xmm15
    vpsllq       xmm15, xmm13, 27
    vpxor        xmm14, xmm14, xmm2                         ; 3
    vpxor        xmm2, xmm2, [rel ..@haswell_gls254_extend_each_c5] ; 4
    vpxor        xmm5, xmm12, xmm5
    vpxor        xmm12, xmm13, xmm15
    vpxor        xmm13, xmm14, [rel ..@haswell_gls254_extend_each_c5] ; 4
    vpblendd     xmm14, xmm1, xmm2, 204                     ; 4
    vshufps      xmm15, xmm1, xmm2, 78                      ; 4
    vpxor        xmm3, xmm12, xmm3
    vpblendd     xmm12, xmm8, xmm13, 204                    ; 4
    vshufps      xmm4, xmm8, xmm13, 78                      ; 4
    vpxor        xmm14, xmm14, xmm15                        ; 4
    ; 8: store r
    vmovdqu      [rdi], xmm7
    ; 4: s = B*(x*(lam + (A + 1)) + identity)
    vpxor        xmm7, xmm13, xmm2
    vpxor        xmm4, xmm12, xmm4
    vpclmulqdq   xmm12, xmm8, xmm13, 0
    vpxor        xmm15, xmm4, xmm14
    vmovdqu      [rdi + 16], xmm0                           ; 8
    ; 9: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 64
    ; 4: s = B*(x*(lam + (A + 1)) + identity)
    vpclmulqdq   xmm0, xmm1, xmm2, 0
    vpclmulqdq   xmm10, xmm9, xmm7, 0
    vpclmulqdq   xmm8, xmm8, xmm13, 17
    vpclmulqdq   xmm2, xmm1, xmm2, 17
    vpxor        xmm0, xmm12, xmm0
    vpclmulqdq   xmm7, xmm9, xmm7, 17
    vpxor        xmm9, xmm12, xmm10
    vpunpcklqdq  xmm10, xmm5, xmm3                          ; 8
    vpunpckhqdq  xmm3, xmm5, xmm3                           ; 8
    vpclmulqdq   xmm4, xmm4, xmm4, 16
    vpunpcklqdq  xmm5, xmm0, xmm9
    vpunpckhqdq  xmm0, xmm0, xmm9
    vpclmulqdq   xmm9, xmm14, xmm14, 16
    vpxor        xmm2, xmm8, xmm2
    vpclmulqdq   xmm12, xmm15, xmm15, 16
    vpxor        xmm7, xmm8, xmm7
    vpunpcklqdq  xmm8, xmm2, xmm7
    vpunpckhqdq  xmm2, xmm2, xmm7
    vpxor        xmm0, xmm0, xmm8
    vpaddq       xmm2, xmm2, xmm2
    vpxor        xmm2, xmm5, xmm2
    vpxor        xmm7, xmm4, xmm9
    vpxor        xmm4, xmm4, xmm12
    vpunpcklqdq  xmm8, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpxor        xmm0, xmm0, xmm4
    vpxor        xmm4, xmm8, xmm4
    vpaddq       xmm7, xmm0, xmm0
    vpxor        xmm2, xmm2, xmm4
    vpsrlq       xmm0, xmm0, 63
    vpxor        xmm4, xmm5, xmm7
    vpxor        xmm0, xmm2, xmm0
    vpxor        xmm2, xmm4, xmm6
    vpsrlq       xmm4, xmm0, 37
    vpsllq       xmm5, xmm0, 27
    vpsllq       xmm6, xmm2, 27
    vpsrlq       xmm7, xmm2, 37
    vpaddq       xmm8, xmm4, xmm4
    vpxor        xmm0, xmm0, xmm5
    vpxor        xmm2, xmm2, xmm6
    vpxor        xmm4, xmm7, xmm4
    vpxor        xmm2, xmm2, xmm8
    vpxor        xmm0, xmm0, xmm4
    ; 8: store r
    vpunpcklqdq  xmm4, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 32], xmm4
    vmovdqu      [rdi + 48], xmm0
    vmovdqu      [rdi + 64], xmm11
    vmovdqu      [rdi + 80], xmm1
    vmovdqu      [rdi + 96], xmm10
    vmovdqu      [rdi + 112], xmm3
    mov          rdi, rax
    dec          rdx
    jnz          ..@haswell_gls254_extend_each_loop1
    ret
..@haswell_gls254_extend_each_end:

section .rodata align=64
    align 16, db 0
..@haswell_gls254_extend_each_c0:
    dq 0x8000000000000001, 0x8000000000000000
    align 16, db 0
..@haswell_gls254_extend_each_c2:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_extend_each_c4:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_extend_each_c1:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_extend_each_c3:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_extend_each_c5:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@haswell_gls254_extend_each_c7:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@haswell_gls254_extend_each_c6:
    dq 0x0000000008000001, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_extend_each_cie:
    dd ..@haswell_gls254_extend_each_fde - ..@haswell_gls254_extend_each_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_extend_each_fde:
    dd ..@haswell_gls254_extend_each_fde_end - ..@haswell_gls254_extend_each_fde - 4, ..@haswell_gls254_extend_each_fde + 4 - ..@haswell_gls254_extend_each_cie
    dd gharial_haswell_gls254_extend_each - $
    dd ..@haswell_gls254_extend_each_end - gharial_haswell_gls254_extend_each
    db 0
    align 8, db 0
..@haswell_gls254_extend_each_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
