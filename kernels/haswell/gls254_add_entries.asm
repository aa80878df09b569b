; SPDX-License-Identifier: 0BSD
;
; r[i] = p[i] + q[i].
;
; void gharial_haswell_gls254_add_entries(gls254_extended r[], const gls254_entry p[],
;     const gls254_entry q[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_extended[128];
;     A point of the group in extended coordinates: X, S, Z and T, each a gf254.
; typedef uint8_t gls254_entry[64];
;     X and S of a point in extended coordinates with Z = 1, each a gf254.
;
; Calling  System V: rdi = r, rsi = p, rdx = q, rcx = count; any alignment; r may be an operand
;          whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ, AVX2
; Cost     296 instructions (45 vpclmulqdq) with loops counted once, 16 vector registers, 56 bytes
;          of stack, 64 bytes of constants
;
; Generated from generator/curves/gls254/extended.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_add_entries:function hidden (..@haswell_gls254_add_entries_end - gharial_haswell_gls254_add_entries)
%else
global gharial_haswell_gls254_add_entries:function (..@haswell_gls254_add_entries_end - gharial_haswell_gls254_add_entries)
%endif

gharial_haswell_gls254_add_entries:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 56
..@haswell_gls254_add_entries_at1 equ $ - gharial_haswell_gls254_add_entries
..@haswell_gls254_add_entries_loop1:
    ; 1: xx = p.x*q.x
    vmovdqu      xmm0, [rsi]
    vmovdqu      xmm1, [rdx]
    vpblendd     xmm2, xmm0, xmm1, 204
    vshufps      xmm3, xmm0, xmm1, 78
    vmovdqu      xmm4, [rsi + 16]
    vmovdqu      xmm5, [rdx + 16]
    vpblendd     xmm6, xmm4, xmm5, 204
    vshufps      xmm7, xmm4, xmm5, 78
    vpxor        xmm8, xmm0, xmm4
    vpxor        xmm2, xmm2, xmm3
    vpxor        xmm3, xmm1, xmm5
    vpxor        xmm6, xmm6, xmm7
    vpclmulqdq   xmm7, xmm0, xmm1, 0
    vpxor        xmm9, xmm2, xmm6
    ; 2: ss = p.s*q.s
    vmovdqu      xmm10, [rsi + 32]
    vmovdqu      xmm11, [rdx + 32]
    vpblendd     xmm12, xmm10, xmm11, 204
    ; 1: xx = p.x*q.x
    vpclmulqdq   xmm13, xmm4, xmm5, 0
    vpclmulqdq   xmm14, xmm8, xmm3, 0
    vpclmulqdq   xmm3, xmm8, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 16
    vpxor        xmm8, xmm7, xmm13
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpxor        xmm7, xmm7, xmm14
    vpclmulqdq   xmm13, xmm0, xmm1, 17
    vpclmulqdq   xmm14, xmm4, xmm5, 17
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm6, xmm2, xmm6
    vpxor        xmm3, xmm13, xmm3
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm2, xmm2, xmm9
    vpunpcklqdq  xmm9, xmm8, xmm7
    vpunpckhqdq  xmm7, xmm8, xmm7
    vpunpcklqdq  xmm8, xmm13, xmm3
    vpunpckhqdq  xmm3, xmm13, xmm3
    vpunpcklqdq  xmm13, xmm6, xmm2
    vpunpckhqdq  xmm2, xmm6, xmm2
    vpxor        xmm6, xmm7, xmm8
    vpaddq       xmm3, xmm3, xmm3
    vpxor        xmm7, xmm13, xmm2
    vpxor        xmm2, xmm6, xmm2
    vpxor        xmm3, xmm9, xmm3
    vshufps      xmm6, xmm10, xmm11, 78                     ; 2
    vpxor        xmm3, xmm3, xmm7
    vpaddq       xmm7, xmm2, xmm2
    vpsrlq       xmm2, xmm2, 63
    ; 2: ss = p.s*q.s
    vpxor        xmm6, xmm12, xmm6
    vmovdqu      xmm8, [rsi + 48]
    vmovdqu      xmm12, [rdx + 48]
    vpblendd     xmm13, xmm8, xmm12, 204
    vpxor        xmm7, xmm9, xmm7                           ; 1
    vpxor        xmm2, xmm3, xmm2                           ; 1
    vshufps      xmm3, xmm8, xmm12, 78
    vpxor        xmm3, xmm13, xmm3
    vpxor        xmm9, xmm6, xmm3
    vpxor        xmm13, xmm10, xmm8
    vpxor        xmm14, xmm11, xmm12
    vpclmulqdq   xmm15, xmm10, xmm11, 0
    vmovdqu      [rsp], xmm7                                ; spill
    vpclmulqdq   xmm7, xmm8, xmm12, 0
    ; 3: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm0, xmm10, xmm0
    vpxor        xmm4, xmm8, xmm4
    vpxor        xmm1, xmm11, xmm1
    vpxor        xmm5, xmm12, xmm5
    ; 2: ss = p.s*q.s
    vmovdqu      [rsp + 16], xmm4                           ; spill
    vpclmulqdq   xmm4, xmm13, xmm14, 0
    vpclmulqdq   xmm10, xmm10, xmm11, 17
    vpclmulqdq   xmm8, xmm8, xmm12, 17
    vpxor        xmm7, xmm15, xmm7
    vpclmulqdq   xmm11, xmm13, xmm14, 17
    vpxor        xmm4, xmm15, xmm4
    vpclmulqdq   xmm6, xmm6, xmm6, 16
    vpclmulqdq   xmm3, xmm3, xmm3, 16
    vpxor        xmm8, xmm10, xmm8
    vpclmulqdq   xmm9, xmm9, xmm9, 16
    vpxor        xmm10, xmm10, xmm11
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm6, xmm6, xmm9
    vpunpcklqdq  xmm9, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpunpcklqdq  xmm7, xmm8, xmm10
    vpunpckhqdq  xmm8, xmm8, xmm10
    vpunpcklqdq  xmm10, xmm3, xmm6
    vpunpckhqdq  xmm3, xmm3, xmm6
    vpxor        xmm4, xmm4, xmm7
    vpaddq       xmm6, xmm8, xmm8
    ; 4: f = B*xx^2
    vpsrlq       xmm7, xmm2, 32
    vpxor        xmm8, xmm10, xmm3                          ; 2
    vpxor        xmm3, xmm4, xmm3                           ; 2
    vpxor        xmm4, xmm9, xmm6                           ; 2
    vpxor        xmm6, xmm2, xmm7
    ; 5: e = (u + 1)*xx
    vmovdqu      xmm7, [rsp]                                ; reload
    vpunpcklqdq  xmm10, xmm7, xmm2
    vpunpckhqdq  xmm2, xmm7, xmm2
    vpxor        xmm4, xmm4, xmm8                           ; 2
    vpaddq       xmm8, xmm3, xmm3                           ; 2
    vpsrlq       xmm3, xmm3, 63                             ; 2
    vpxor        xmm2, xmm10, xmm2
    vpxor        xmm8, xmm9, xmm8                           ; 2
    vpxor        xmm3, xmm4, xmm3                           ; 2
    ; 4: f = B*xx^2
    vpsllq       xmm4, xmm6, 32
    vpand        xmm9, xmm6, [rel ..@haswell_gls254_add_entries_c0]
    vpsrlq       xmm6, xmm6, 4
    vpxor        xmm4, xmm7, xmm4
    vmovdqu      xmm7, [rel ..@haswell_gls254_add_entries_c2]
    vpshufb      xmm9, xmm7, xmm9
    vpand        xmm6, xmm6, [rel ..@haswell_gls254_add_entries_c0]
    vpblendd     xmm11, xmm0, xmm1, 204                     ; 3
    vpand        xmm12, xmm4, [rel ..@haswell_gls254_add_entries_c0]
    vpsrlq       xmm4, xmm4, 4
    vpshufb      xmm6, xmm7, xmm6
    vmovdqu      xmm13, [rel ..@haswell_gls254_add_entries_c1]
    vpshufb      xmm12, xmm13, xmm12
    vpand        xmm4, xmm4, [rel ..@haswell_gls254_add_entries_c0]
    vpshufb      xmm4, xmm13, xmm4
    vshufps      xmm14, xmm0, xmm1, 78                      ; 3
    vpxor        xmm9, xmm12, xmm9
    ; 3: d = (p.s + p.x)*(q.s + q.x)
    vmovdqu      xmm12, [rsp + 16]                          ; reload
    vpblendd     xmm15, xmm12, xmm5, 204
    vpxor        xmm11, xmm11, xmm14
    vshufps      xmm14, xmm12, xmm5, 78
    vpxor        xmm4, xmm4, xmm6                           ; 4
    vpxor        xmm6, xmm0, xmm12
    vpxor        xmm14, xmm15, xmm14
    vpxor        xmm15, xmm1, xmm5
    ; 4: f = B*xx^2
    vpunpcklbw   xmm7, xmm9, xmm4
    vpunpckhbw   xmm4, xmm9, xmm4
    vpxor        xmm7, xmm7, xmm4
    vpunpcklqdq  xmm9, xmm7, xmm4
    vpunpckhqdq  xmm4, xmm7, xmm4
    vpsrlq       xmm7, xmm4, 37
    vpsllq       xmm13, xmm9, 27
    vpxor        xmm13, xmm9, xmm13
    vmovdqu      [rsp], xmm3                                ; spill
    vpaddq       xmm3, xmm7, xmm7
    vpsrlq       xmm9, xmm9, 37
    vpxor        xmm3, xmm13, xmm3
    vpsllq       xmm13, xmm4, 27
    vpxor        xmm7, xmm9, xmm7
    vpxor        xmm4, xmm4, xmm13
    vpxor        xmm4, xmm4, xmm7
    ; 3: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm7, xmm11, xmm14
    vpclmulqdq   xmm9, xmm0, xmm1, 0
    vpclmulqdq   xmm13, xmm12, xmm5, 0
    vmovdqu      [rsp + 32], xmm8                           ; spill
    vpclmulqdq   xmm8, xmm6, xmm15, 0
    vpclmulqdq   xmm0, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm12, xmm5, 17
    vpxor        xmm5, xmm9, xmm13
    vpclmulqdq   xmm6, xmm6, xmm15, 17
    vpxor        xmm8, xmm9, xmm8
    vpclmulqdq   xmm9, xmm11, xmm11, 16
    vpclmulqdq   xmm11, xmm14, xmm14, 16
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm7, xmm7, xmm7, 16
    vpxor        xmm0, xmm0, xmm6
    vpunpcklqdq  xmm6, xmm5, xmm8
    vpunpckhqdq  xmm5, xmm5, xmm8
    ; 6: z = f + B
    vpxor        xmm8, xmm3, [rel ..@haswell_gls254_add_entries_c3]
    ; 3: d = (p.s + p.x)*(q.s + q.x)
    vpxor        xmm11, xmm9, xmm11
    vpxor        xmm7, xmm9, xmm7
    vpunpcklqdq  xmm9, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    ; 7: extended.s = (d + e)*f + B*(ss + e)
    vpunpcklqdq  xmm1, xmm2, xmm10
    ; 3: d = (p.s + p.x)*(q.s + q.x)
    vpunpcklqdq  xmm12, xmm11, xmm7
    vpunpckhqdq  xmm7, xmm11, xmm7
    vpxor        xmm5, xmm5, xmm9
    vpaddq       xmm0, xmm0, xmm0
    vpunpckhqdq  xmm2, xmm2, xmm10                          ; 7
    vpxor        xmm9, xmm12, xmm7
    vpxor        xmm5, xmm5, xmm7
    vpxor        xmm0, xmm6, xmm0
    vpxor        xmm7, xmm3, xmm4                           ; 7
    vpxor        xmm10, xmm1, [rsp + 32]                    ; 7
    vpaddq       xmm11, xmm5, xmm5
    vpxor        xmm0, xmm0, xmm9
    vpsrlq       xmm5, xmm5, 63
    vpxor        xmm9, xmm2, [rsp]                          ; 7
    vpxor        xmm6, xmm6, xmm11
    vpsllq       xmm11, xmm10, 27                           ; 7
    vpxor        xmm0, xmm0, xmm5
    vpsrlq       xmm5, xmm9, 37                             ; 7
    ; 8: x = d + ss
    vpxor        xmm12, xmm6, [rsp + 32]
    vpxor        xmm1, xmm6, xmm1                           ; 7
    vpxor        xmm6, xmm0, [rsp]
    ; 7: extended.s = (d + e)*f + B*(ss + e)
    vpxor        xmm0, xmm0, xmm2
    vpxor        xmm2, xmm10, xmm11
    vpblendd     xmm11, xmm1, xmm3, 204
    vshufps      xmm13, xmm1, xmm3, 78
    vpsrlq       xmm10, xmm10, 37
    vpxor        xmm11, xmm11, xmm13
    vpblendd     xmm13, xmm0, xmm4, 204
    vshufps      xmm14, xmm0, xmm4, 78
    vpxor        xmm10, xmm10, xmm5
    vpaddq       xmm5, xmm5, xmm5
    vpxor        xmm13, xmm13, xmm14
    vpxor        xmm2, xmm2, xmm5
    vpxor        xmm5, xmm1, xmm0
    vpxor        xmm14, xmm11, xmm13
    vpclmulqdq   xmm15, xmm1, xmm3, 0
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpclmulqdq   xmm3, xmm11, xmm11, 16
    vpclmulqdq   xmm11, xmm13, xmm13, 16
    vpclmulqdq   xmm13, xmm14, xmm14, 16
    vpxor        xmm1, xmm15, xmm1
    vpxor        xmm3, xmm15, xmm3
    vpclmulqdq   xmm14, xmm0, xmm4, 0
    vpclmulqdq   xmm0, xmm0, xmm4, 17
    vpxor        xmm11, xmm14, xmm11
    vpxor        xmm0, xmm14, xmm0
    vpclmulqdq   xmm14, xmm5, xmm7, 0
    vpclmulqdq   xmm5, xmm5, xmm7, 17
    vpxor        xmm7, xmm14, xmm13
    vpxor        xmm5, xmm14, xmm5
    vpunpcklqdq  xmm13, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm0, xmm11
    vpunpckhqdq  xmm0, xmm0, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm7
    vpunpckhqdq  xmm5, xmm5, xmm7
    vpxor        xmm1, xmm1, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpsllq       xmm3, xmm9, 27
    vpxor        xmm7, xmm11, xmm5
    vpxor        xmm1, xmm1, xmm5
    vpxor        xmm0, xmm13, xmm0
    vpxor        xmm3, xmm9, xmm3
    ; 9: extended.t = x*z
    vpblendd     xmm5, xmm12, xmm8, 204
    ; 7: extended.s = (d + e)*f + B*(ss + e)
    vpaddq       xmm9, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm7
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm3, xmm3, xmm10
    vpxor        xmm7, xmm13, xmm9
    vshufps      xmm9, xmm12, xmm8, 78                      ; 9
    vpxor        xmm0, xmm0, xmm1
    vpblendd     xmm1, xmm6, xmm4, 204                      ; 9
    vpxor        xmm2, xmm7, xmm2
    vpxor        xmm5, xmm5, xmm9                           ; 9
    vpxor        xmm0, xmm0, xmm3
    ; 9: extended.t = x*z
    vshufps      xmm3, xmm6, xmm4, 78
    vpxor        xmm7, xmm12, xmm6
    vpxor        xmm9, xmm8, xmm4
    vpclmulqdq   xmm10, xmm12, xmm8, 0
    vpxor        xmm1, xmm1, xmm3
    ; 10: store r
    vpunpcklqdq  xmm3, xmm12, xmm6
    vpunpckhqdq  xmm11, xmm12, xmm6
    vpunpcklqdq  xmm13, xmm2, xmm0
    vpxor        xmm14, xmm5, xmm1                          ; 9
    vpclmulqdq   xmm12, xmm12, xmm8, 17                     ; 9
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi], xmm3
    vpunpcklqdq  xmm2, xmm8, xmm4
    vpunpckhqdq  xmm3, xmm8, xmm4
    vpclmulqdq   xmm5, xmm5, xmm5, 16                       ; 9
    vmovdqu      [rdi + 16], xmm11
    ; 11: move to the next items
    mov          rax, rdi
    add          rax, 128
    add          rsi, 64
    add          rdx, 64
    vpclmulqdq   xmm8, xmm6, xmm4, 0                        ; 9
    vmovdqu      [rdi + 32], xmm13                          ; 10
    vpclmulqdq   xmm4, xmm6, xmm4, 17                       ; 9
    vpxor        xmm6, xmm10, xmm12                         ; 9
    vmovdqu      [rdi + 48], xmm0                           ; 10
    vpclmulqdq   xmm0, xmm1, xmm1, 16                       ; 9
    vpxor        xmm1, xmm10, xmm5                          ; 9
    vmovdqu      [rdi + 64], xmm2                           ; 10
    vpclmulqdq   xmm2, xmm7, xmm9, 0                        ; 9
    vpunpcklqdq  xmm5, xmm6, xmm1                           ; 9
    vpunpckhqdq  xmm1, xmm6, xmm1                           ; 9
    vmovdqu      [rdi + 80], xmm3                           ; 10
    ; 9: extended.t = x*z
    vpclmulqdq   xmm3, xmm7, xmm9, 17
    vpxor        xmm4, xmm8, xmm4
    vpclmulqdq   xmm6, xmm14, xmm14, 16
    vpxor        xmm0, xmm8, xmm0
    vpunpcklqdq  xmm7, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpxor        xmm1, xmm1, xmm7
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm5, xmm0
    vpxor        xmm3, xmm2, xmm3
    vpxor        xmm2, xmm2, xmm6
    vpunpcklqdq  xmm4, xmm3, xmm2
    vpunpckhqdq  xmm2, xmm3, xmm2
    vpxor        xmm1, xmm1, xmm2
    vpxor        xmm2, xmm4, xmm2
    vpaddq       xmm3, xmm1, xmm1
    vpxor        xmm0, xmm0, xmm2
    vpsrlq       xmm1, xmm1, 63
    vpxor        xmm2, xmm5, xmm3
    vpxor        xmm0, xmm0, xmm1
    ; 10: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 96], xmm1
    vmovdqu      [rdi + 112], xmm0
    mov          rdi, rax
    dec          rcx
    jnz          ..@haswell_gls254_add_entries_loop1
    add          rsp, 56
..@haswell_gls254_add_entries_at2 equ $ - gharial_haswell_gls254_add_entries
    ret
..@haswell_gls254_add_entries_end:

section .rodata align=64
    align 16, db 0
..@haswell_gls254_add_entries_c0:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_add_entries_c2:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_add_entries_c1:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@haswell_gls254_add_entries_c3:
    dq 0x0000000008000001, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_add_entries_cie:
    dd ..@haswell_gls254_add_entries_fde - ..@haswell_gls254_add_entries_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_add_entries_fde:
    dd ..@haswell_gls254_add_entries_fde_end - ..@haswell_gls254_add_entries_fde - 4, ..@haswell_gls254_add_entries_fde + 4 - ..@haswell_gls254_add_entries_cie
    dd gharial_haswell_gls254_add_entries - $
    dd ..@haswell_gls254_add_entries_end - gharial_haswell_gls254_add_entries
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_gls254_add_entries_at1
    db 0x0e, 64 ; the frame has this size
    db 0x04
    dd ..@haswell_gls254_add_entries_at2 - ..@haswell_gls254_add_entries_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_gls254_add_entries_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
