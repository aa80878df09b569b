; SPDX-License-Identifier: 0BSD
;
; r[i] = p[i], given the inverse of its d.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_haswell_gls254_resolve(gls254_point r[], const gls254_fraction p[],
;     const gf254 inverse[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
; typedef uint8_t gls254_fraction[128];
;     A point that lacks only an inversion: d, n, s and o, each a gf254.
;     
;     Its x is n/d, and its lambda is s^2/d + o.
;
; Calling  System V: rdi = r, rsi = p, rdx = inverse, rcx = count; any alignment; r may be an
;          operand whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     137 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, no
;          stack, 64 bytes of constants
;
; Generated from generator/curves/gls254/affine.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_resolve:function hidden (..@haswell_gls254_resolve_end - gharial_haswell_gls254_resolve)
%else
global gharial_haswell_gls254_resolve:function (..@haswell_gls254_resolve_end - gharial_haswell_gls254_resolve)
%endif

gharial_haswell_gls254_resolve:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
..@haswell_gls254_resolve_loop1:
    ; 1: point.x = x*inverse
    vmovdqu      xmm0, [rsi + 32]
    vmovdqu      xmm1, [rdx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 48]
    vmovdqu      xmm5, [rdx + 16]
    vpblendd     xmm6, xmm4, xmm5, 204
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    ; 2: point.lam = slope^2*inverse + offset
    vmovdqu      xmm10, [rsi + 64]
    vmovdqu      xmm11, [rsi + 80]
    vpunpcklqdq  xmm12, xmm10, xmm11
    vpunpckhqdq  xmm10, xmm10, xmm11
    ; 1: point.x = x*inverse
    vpclmulqdq   xmm11, xmm4, xmm5, 0
    vpclmulqdq   xmm13, xmm8, xmm3, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm4, xmm4, xmm5, 17
    vpxor        xmm11, xmm7, xmm11
    vpclmulqdq   xmm8, xmm8, xmm3, 17
    vpxor        xmm7, xmm7, xmm13
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm4, xmm0, xmm4
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm0, xmm0, xmm8
    vpxor        xmm6, xmm2, xmm6
    vpxor        xmm2, xmm2, xmm9
    vpunpcklqdq  xmm8, xmm11, xmm7
    vpunpckhqdq  xmm7, xmm11, xmm7
    vpunpcklqdq  xmm9, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpunpcklqdq  xmm4, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpxor        xmm6, xmm7, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpsrlq       xmm7, xmm10, 32                            ; 2
    vpxor        xmm4, xmm4, xmm2
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm0, xmm8, xmm0
    ; 2: point.lam = slope^2*inverse + offset
    vpxor        xmm6, xmm10, xmm7
    vmovdqu      xmm7, [rsi + 96]
    vmovdqu      xmm9, [rsi + 112]
    vpunpcklqdq  xmm10, xmm7, xmm9
    vpunpckhqdq  xmm7, xmm7, xmm9
    vpxor        xmm0, xmm0, xmm4                           ; 1
    vpaddq       xmm4, xmm2, xmm2                           ; 1
    vpsrlq       xmm2, xmm2, 63                             ; 1
    vpsllq       xmm9, xmm6, 32
    vpxor        xmm4, xmm8, xmm4                           ; 1
    vpxor        xmm0, xmm0, xmm2                           ; 1
    vpxor        xmm2, xmm12, xmm9
    vpand        xmm8, xmm6, [rel ..@haswell_gls254_resolve_c0]
    vpsrlq       xmm6, xmm6, 4
    ; 3: point.x = reduced(x)
    vpand        xmm9, xmm0, [rel ..@haswell_gls254_resolve_c3]
    ; 2: point.lam = slope^2*inverse + offset
    vpand        xmm11, xmm2, [rel ..@haswell_gls254_resolve_c0]
    vpsrlq       xmm2, xmm2, 4
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_resolve_c0]
    vmovdqu      xmm12, [rel ..@haswell_gls254_resolve_c2]
    vpshufb      xmm8, xmm12, xmm8
    vmovdqu      xmm13, [rel ..@haswell_gls254_resolve_c1]
    vpshufb      xmm11, xmm13, xmm11
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_resolve_c0]
    vpshufb      xmm6, xmm12, xmm6
    vpxor        xmm4, xmm4, xmm9                           ; 3
    vpsrlq       xmm14, xmm0, 63                            ; 3
    vpshufb      xmm2, xmm13, xmm2
    vpxor        xmm0, xmm0, xmm9                           ; 3
    ; 4: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxor        xmm8, xmm11, xmm8                          ; 2
    vpxor        xmm4, xmm4, xmm14                          ; 3
    add          rsi, 128
    add          rdx, 32
    vpxor        xmm2, xmm2, xmm6                           ; 2
    ; 5: store r
    vpunpcklqdq  xmm6, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpunpcklbw   xmm4, xmm8, xmm2                           ; 2
    vpunpckhbw   xmm2, xmm8, xmm2                           ; 2
    vmovdqu      [rdi], xmm6
    ; 2: point.lam = slope^2*inverse + offset
    vpxor        xmm4, xmm4, xmm2
    vpblendd     xmm6, xmm2, xmm5, 204
    vshufps      xmm8, xmm2, xmm5, 78
    vpclmulqdq   xmm9, xmm2, xmm5, 0
    vpblendd     xmm11, xmm4, xmm1, 204
    vshufps      xmm14, xmm4, xmm1, 78
    vpxor        xmm6, xmm6, xmm8
    vpxor        xmm8, xmm4, xmm2
    vpclmulqdq   xmm15, xmm4, xmm1, 0
    vpxor        xmm11, xmm11, xmm14
    vmovdqu      [rdi + 16], xmm0                           ; 5
    vpxor        xmm0, xmm11, xmm6
    vpclmulqdq   xmm14, xmm8, xmm3, 0
    vpclmulqdq   xmm1, xmm4, xmm1, 17
    vpclmulqdq   xmm2, xmm2, xmm5, 17
    vpxor        xmm4, xmm15, xmm9
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpxor        xmm5, xmm15, xmm14
    vpclmulqdq   xmm8, xmm11, xmm11, 16
    vpunpcklqdq  xmm9, xmm4, xmm5
    vpunpckhqdq  xmm4, xmm4, xmm5
    vpclmulqdq   xmm5, xmm6, xmm6, 16
    vpxor        xmm2, xmm1, xmm2
    vpclmulqdq   xmm0, xmm0, xmm0, 16
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm2, xmm1
    vpunpckhqdq  xmm1, xmm2, xmm1
    vpxor        xmm2, xmm4, xmm3
    vpaddq       xmm1, xmm1, xmm1
    vpxor        xmm1, xmm9, xmm1
    vpxor        xmm3, xmm8, xmm5
    vpxor        xmm0, xmm8, xmm0
    vpunpcklqdq  xmm4, xmm3, xmm0
    vpunpckhqdq  xmm0, xmm3, xmm0
    vpxor        xmm2, xmm2, xmm0
    vpxor        xmm0, xmm4, xmm0
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm1, xmm0
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm9, xmm3
    vpxor        xmm0, xmm0, xmm1
    vpxor        xmm1, xmm2, xmm10
    vpxor        xmm0, xmm0, xmm7
    ; 6: point.lam = reduced(lam)
    vpand        xmm2, xmm0, [rel ..@haswell_gls254_resolve_c3]
    vpsrlq       xmm3, xmm0, 63
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm1, xmm1, xmm3
    ; 5: store r
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi + 32], xmm2
    vmovdqu      [rdi + 48], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          ..@haswell_gls254_resolve_loop1
    ret
..@haswell_gls254_resolve_end:

section .rodata align=64
    align 16, db 0
..@haswell_gls254_resolve_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_resolve_c3:
    dq 0x8000000000000000, 0x8000000000000000
    align 16, db 0
..@haswell_gls254_resolve_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_resolve_c1:
    dq 0x1514111005040100, 0x5554515045444140

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_resolve_cie:
    dd ..@haswell_gls254_resolve_fde - ..@haswell_gls254_resolve_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_resolve_fde:
    dd ..@haswell_gls254_resolve_fde_end - ..@haswell_gls254_resolve_fde - 4, ..@haswell_gls254_resolve_fde + 4 - ..@haswell_gls254_resolve_cie
    dd gharial_haswell_gls254_resolve - $
    dd ..@haswell_gls254_resolve_end - gharial_haswell_gls254_resolve
    db 0
    align 8, db 0
..@haswell_gls254_resolve_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
