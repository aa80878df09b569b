; SPDX-License-Identifier: 0BSD
;
; r[i] = p[i], given the inverse of gls254_z_product.
;
; gls254_z_product(r, p, q, count):
; r[i] = the product of the Z of p[i] and of q[i].
;
; void gharial_haswell_gls254_normalize(gls254_entry r[], const gls254_extended p[],
;     const gls254_extended q[], const gf254 inverse[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_entry[64];
;     X and S of a point in extended coordinates with Z = 1, each a gf254.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = q, rcx = inverse, r8 = count; any alignment; r may be
;          an operand whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     163 instructions (27 vpclmulqdq) with loops counted once, 16 vector registers, no
;          stack, 48 bytes of constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_normalize:function hidden (..@haswell_gls254_normalize_end - gharial_haswell_gls254_normalize)
%else
global gharial_haswell_gls254_normalize:function (..@haswell_gls254_normalize_end - gharial_haswell_gls254_normalize)
%endif

gharial_haswell_gls254_normalize:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
..@haswell_gls254_normalize_loop1:
    ; 1: over_z = q.z*inverse
    vmovdqu      xmm0, [rdx + 64]
    vmovdqu      xmm1, [rcx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rdx + 80]
    vmovdqu      xmm5, [rcx + 16]
    vpblendd     xmm6, xmm4, xmm5, 204
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    ; 2: r.x = p.x*over_z
    vmovdqu      xmm10, [rsi]
    vmovdqu      xmm11, [rsi + 16]
    vpxor        xmm12, xmm10, xmm11
    ; 1: over_z = q.z*inverse
    vpclmulqdq   xmm13, xmm4, xmm5, 0
    vpclmulqdq   xmm14, xmm8, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm4, xmm5, 17
    vpxor        xmm4, xmm7, xmm13
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm5, xmm7, xmm14
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpunpcklqdq  xmm7, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm6, xmm9, xmm9, 16
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpxor        xmm1, xmm4, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm7, xmm0
    vpxor        xmm3, xmm2, xmm5
    vpxor        xmm2, xmm2, xmm6
    vpunpcklqdq  xmm4, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm7, xmm3
    vpxor        xmm0, xmm0, xmm1
    ; 2: r.x = p.x*over_z
    vpblendd     xmm1, xmm10, xmm2, 204
    vshufps      xmm3, xmm10, xmm2, 78
    vpblendd     xmm4, xmm11, xmm0, 204
    vshufps      xmm5, xmm11, xmm0, 78
    vpxor        xmm6, xmm2, xmm0
    vpxor        xmm1, xmm1, xmm3
    vpclmulqdq   xmm3, xmm10, xmm2, 0
    vpxor        xmm4, xmm4, xmm5
    ; 3: r.s = p.s*over_z^2
    vpsrlq       xmm5, xmm0, 32
    vmovdqu      xmm7, [rsi + 32]
    vmovdqu      xmm8, [rsi + 48]
    vpxor        xmm9, xmm7, xmm8
    vpxor        xmm13, xmm1, xmm4                          ; 2
    vpclmulqdq   xmm14, xmm11, xmm2, 16                     ; 2
    vpxor        xmm5, xmm0, xmm5
    ; 2: r.x = p.x*over_z
    vpclmulqdq   xmm15, xmm12, xmm1, 16
    vpclmulqdq   xmm10, xmm10, xmm0, 1
    vpclmulqdq   xmm0, xmm11, xmm0, 17
    vpxor        xmm11, xmm3, xmm14
    vpclmulqdq   xmm12, xmm12, xmm4, 17
    vpxor        xmm3, xmm3, xmm15
    vpclmulqdq   xmm1, xmm1, xmm6, 0
    vpclmulqdq   xmm4, xmm4, xmm6, 16
    vpxor        xmm0, xmm10, xmm0
    vpclmulqdq   xmm6, xmm13, xmm13, 16
    vpxor        xmm10, xmm10, xmm12
    vpxor        xmm4, xmm1, xmm4
    vpxor        xmm1, xmm1, xmm6
    vpunpcklqdq  xmm6, xmm11, xmm3
    vpunpckhqdq  xmm3, xmm11, xmm3
    vpunpcklqdq  xmm11, xmm0, xmm10
    vpunpckhqdq  xmm0, xmm0, xmm10
    vpunpcklqdq  xmm10, xmm4, xmm1
    vpunpckhqdq  xmm1, xmm4, xmm1
    vpxor        xmm3, xmm3, xmm11
    vpaddq       xmm0, xmm0, xmm0
    vpsllq       xmm4, xmm5, 32                             ; 3
    vpxor        xmm10, xmm10, xmm1
    vpxor        xmm1, xmm3, xmm1
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm2, xmm2, xmm4                           ; 3
    vpand        xmm3, xmm5, [rel ..@haswell_gls254_normalize_c0] ; 3
    vpaddq       xmm4, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm10
    vpsrlq       xmm1, xmm1, 63
    vpand        xmm10, xmm2, [rel ..@haswell_gls254_normalize_c0] ; 3
    vpxor        xmm4, xmm6, xmm4
    vpsrlq       xmm2, xmm2, 4                              ; 3
    vpxor        xmm0, xmm0, xmm1
    ; 3: r.s = p.s*over_z^2
    vmovdqu      xmm1, [rel ..@haswell_gls254_normalize_c1]
    vpshufb      xmm6, xmm1, xmm10
    vpsrlq       xmm5, xmm5, 4
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_normalize_c0]
    vmovdqu      xmm10, [rel ..@haswell_gls254_normalize_c2]
    vpshufb      xmm3, xmm10, xmm3
    ; 4: store r
    vpunpcklqdq  xmm11, xmm4, xmm0
    vpand        xmm5, xmm5, [rel ..@haswell_gls254_normalize_c0] ; 3
    vpshufb      xmm2, xmm1, xmm2                           ; 3
    vpunpckhqdq  xmm0, xmm4, xmm0
    vmovdqu      [rdi], xmm11
    vpshufb      xmm4, xmm10, xmm5                          ; 3
    ; 5: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxor        xmm3, xmm6, xmm3                           ; 3
    vmovdqu      [rdi + 16], xmm0                           ; 4
    add          rsi, 128
    add          rdx, 128
    add          rcx, 32
    ; 3: r.s = p.s*over_z^2
    vpxor        xmm0, xmm2, xmm4
    vpunpcklbw   xmm2, xmm3, xmm0
    vpunpckhbw   xmm0, xmm3, xmm0
    vpxor        xmm2, xmm2, xmm0
    vpblendd     xmm3, xmm8, xmm0, 204
    vshufps      xmm4, xmm8, xmm0, 78
    vpclmulqdq   xmm5, xmm8, xmm0, 0
    vpblendd     xmm6, xmm7, xmm2, 204
    vshufps      xmm11, xmm7, xmm2, 78
    vpxor        xmm3, xmm3, xmm4
    vpxor        xmm4, xmm2, xmm0
    vpclmulqdq   xmm12, xmm7, xmm2, 0
    vpxor        xmm6, xmm6, xmm11
    vpxor        xmm11, xmm6, xmm3
    vpclmulqdq   xmm13, xmm9, xmm4, 0
    vpclmulqdq   xmm2, xmm7, xmm2, 17
    vpclmulqdq   xmm0, xmm8, xmm0, 17
    vpxor        xmm5, xmm12, xmm5
    vpclmulqdq   xmm4, xmm9, xmm4, 17
    vpxor        xmm7, xmm12, xmm13
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpunpcklqdq  xmm8, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm0, xmm2, xmm0
    vpclmulqdq   xmm7, xmm11, xmm11, 16
    vpxor        xmm2, xmm2, xmm4
    vpunpcklqdq  xmm4, xmm0, xmm2
    vpunpckhqdq  xmm0, xmm0, xmm2
    vpxor        xmm2, xmm5, xmm4
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm4, xmm6, xmm7
    vpunpcklqdq  xmm5, xmm3, xmm4
    vpunpckhqdq  xmm3, xmm3, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm5, xmm3
    vpaddq       xmm4, xmm2, xmm2
    vpxor        xmm0, xmm0, xmm3
    vpsrlq       xmm2, xmm2, 63
    vpxor        xmm3, xmm8, xmm4
    vpxor        xmm0, xmm0, xmm2
    ; 4: store r
    vpunpcklqdq  xmm2, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    mov          rdi, rax
    dec          r8
    jnz          ..@haswell_gls254_normalize_loop1
    ret
..@haswell_gls254_normalize_end:

section .rodata align=64
    align 16, db 0
..@haswell_gls254_normalize_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_normalize_c1:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_normalize_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_normalize_cie:
    dd ..@haswell_gls254_normalize_fde - ..@haswell_gls254_normalize_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_normalize_fde:
    dd ..@haswell_gls254_normalize_fde_end - ..@haswell_gls254_normalize_fde - 4, ..@haswell_gls254_normalize_fde + 4 - ..@haswell_gls254_normalize_cie
    dd gharial_haswell_gls254_normalize - $
    dd ..@haswell_gls254_normalize_end - gharial_haswell_gls254_normalize
    db 0
    align 8, db 0
..@haswell_gls254_normalize_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
