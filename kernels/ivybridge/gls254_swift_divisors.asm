; SPDX-License-Identifier: 0BSD
;
; r[i] = what gls254_swift_decode inverts for string[i]. Neither is 0.
;
; gls254_swift_decode(r, first, second):
; r = clear(signed(t, w)), for the halves t and w. A t in GF(4) means t0.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_ivybridge_gls254_swift_divisors(gls254_divisors r[], const gls254_string string[],
;     size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_divisors[64];
;     d and e*c, or their inverses, each a gf254. Here e = t + t^2 = 1 + d and c = w^2 + w + a.
; typedef uint8_t gls254_chunk[32];
;     A gf254 of degree below 127, with a spare bit on top of each half.
; typedef uint8_t gls254_string[64];
;     Two gls254_chunk, t and w. A t in GF(4) means t0.
;
; Calling  System V: rdi = r, rsi = string, rdx = count; any alignment; r may be an operand whose
;          items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ
; Cost     119 instructions (9 vpclmulqdq) with loops counted once, 14 vector registers, no stack,
;          128 bytes of constants
;
; Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_ivybridge_gls254_swift_divisors:function hidden (..@ivybridge_gls254_swift_divisors_end - gharial_ivybridge_gls254_swift_divisors)
%else
global gharial_ivybridge_gls254_swift_divisors:function (..@ivybridge_gls254_swift_divisors_end - gharial_ivybridge_gls254_swift_divisors)
%endif

gharial_ivybridge_gls254_swift_divisors:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
..@ivybridge_gls254_swift_divisors_loop1:
    ; 1: t, w = the halves without their spare bits, with t0 for a t in GF(4)
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rel ..@ivybridge_gls254_swift_divisors_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rel ..@ivybridge_gls254_swift_divisors_c0]
    vmovdqu      xmm2, [rsi + 32]
    vpand        xmm2, xmm2, [rel ..@ivybridge_gls254_swift_divisors_c0]
    vmovdqu      xmm3, [rsi + 48]
    vpand        xmm3, xmm3, [rel ..@ivybridge_gls254_swift_divisors_c0]
    vpxor        xmm4, xmm0, [rel ..@ivybridge_gls254_swift_divisors_c3]
    vpor         xmm5, xmm0, xmm1
    vpxor        xmm6, xmm1, [rel ..@ivybridge_gls254_swift_divisors_c2]
    ; 2: c = w^2 + w + A
    vpunpcklqdq  xmm7, xmm2, xmm3
    vpunpckhqdq  xmm8, xmm2, xmm3
    vpand        xmm5, xmm5, [rel ..@ivybridge_gls254_swift_divisors_c1] ; 1
    vpsrlq       xmm9, xmm8, 32
    vpcmpeqq     xmm5, xmm5, [rel ..@ivybridge_gls254_swift_divisors_c2] ; 1
    vpxor        xmm8, xmm8, xmm9
    vpshufd      xmm9, xmm5, 78                             ; 1
    vpsllq       xmm10, xmm8, 32
    vpand        xmm5, xmm5, xmm9                           ; 1
    vpand        xmm9, xmm8, [rel ..@ivybridge_gls254_swift_divisors_c4]
    vpsrlq       xmm8, xmm8, 4
    vpxor        xmm7, xmm7, xmm10
    vpand        xmm4, xmm5, xmm4                           ; 1
    vpand        xmm5, xmm5, xmm6                           ; 1
    vpand        xmm6, xmm8, [rel ..@ivybridge_gls254_swift_divisors_c4]
    vpand        xmm8, xmm7, [rel ..@ivybridge_gls254_swift_divisors_c4]
    vpxor        xmm0, xmm0, xmm4                           ; 1
    vpxor        xmm1, xmm1, xmm5                           ; 1
    vpsrlq       xmm4, xmm7, 4
    vmovdqu      xmm5, [rel ..@ivybridge_gls254_swift_divisors_c5]
    vpshufb      xmm7, xmm5, xmm8
    vmovdqu      xmm8, [rel ..@ivybridge_gls254_swift_divisors_c6]
    vpshufb      xmm9, xmm8, xmm9
    ; 3: e = t^2 + t
    vpunpcklqdq  xmm10, xmm0, xmm1
    vpunpckhqdq  xmm11, xmm0, xmm1
    vpand        xmm4, xmm4, [rel ..@ivybridge_gls254_swift_divisors_c4] ; 2
    vpshufb      xmm6, xmm8, xmm6                           ; 2
    vpsrlq       xmm12, xmm11, 32
    vpshufb      xmm4, xmm5, xmm4                           ; 2
    vpxor        xmm7, xmm7, xmm9                           ; 2
    vpxor        xmm9, xmm11, xmm12
    vpsllq       xmm11, xmm9, 32
    vpand        xmm12, xmm9, [rel ..@ivybridge_gls254_swift_divisors_c4]
    vpsrlq       xmm9, xmm9, 4
    vpxor        xmm4, xmm4, xmm6                           ; 2
    vpxor        xmm6, xmm10, xmm11
    vpshufb      xmm10, xmm8, xmm12
    vpand        xmm9, xmm9, [rel ..@ivybridge_gls254_swift_divisors_c4]
    vpunpcklbw   xmm11, xmm7, xmm4                          ; 2
    vpand        xmm12, xmm6, [rel ..@ivybridge_gls254_swift_divisors_c4]
    vpsrlq       xmm6, xmm6, 4
    vpshufb      xmm9, xmm8, xmm9
    vpunpckhbw   xmm4, xmm7, xmm4                           ; 2
    vpshufb      xmm7, xmm5, xmm12
    vpand        xmm6, xmm6, [rel ..@ivybridge_gls254_swift_divisors_c4]
    ; 4: move to the next items
    mov          rax, rdi
    add          rax, 64
    vpxor        xmm11, xmm11, xmm4                         ; 2
    vpxor        xmm3, xmm4, xmm3                           ; 2
    vpshufb      xmm4, xmm5, xmm6                           ; 3
    add          rsi, 64
    vpxor        xmm2, xmm11, xmm2                          ; 2
    vpxor        xmm6, xmm7, xmm10                          ; 3
    vpxor        xmm3, xmm3, [rel ..@ivybridge_gls254_swift_divisors_c7] ; 2
    vpxor        xmm4, xmm4, xmm9                           ; 3
    ; 5: divisors.ec = e*c
    vpxor        xmm7, xmm2, xmm3
    ; 3: e = t^2 + t
    vpunpcklbw   xmm9, xmm6, xmm4
    vpunpckhbw   xmm4, xmm6, xmm4
    vpxor        xmm6, xmm9, xmm4
    vpxor        xmm1, xmm4, xmm1
    vpxor        xmm0, xmm6, xmm0
    vpblendw     xmm4, xmm1, xmm3, 240                      ; 5
    vshufps      xmm6, xmm1, xmm3, 78                       ; 5
    vpclmulqdq   xmm9, xmm1, xmm3, 0                        ; 5
    ; 6: divisors.d = e + 1
    vpxor        xmm10, xmm0, [rel ..@ivybridge_gls254_swift_divisors_c7]
    ; 5: divisors.ec = e*c
    vpblendw     xmm11, xmm0, xmm2, 240
    vshufps      xmm12, xmm0, xmm2, 78
    vpxor        xmm4, xmm4, xmm6
    vpxor        xmm6, xmm0, xmm1
    ; 7: store r
    vmovdqu      [rdi], xmm10
    vpxor        xmm10, xmm11, xmm12                        ; 5
    vmovdqu      [rdi + 16], xmm1
    ; 5: divisors.ec = e*c
    vpxor        xmm11, xmm10, xmm4
    vpclmulqdq   xmm12, xmm0, xmm2, 0
    vpclmulqdq   xmm13, xmm6, xmm7, 0
    vpxor        xmm9, xmm12, xmm9
    vpclmulqdq   xmm0, xmm0, xmm2, 17
    vpxor        xmm2, xmm12, xmm13
    vpunpcklqdq  xmm12, xmm9, xmm2
    vpunpckhqdq  xmm2, xmm9, xmm2
    vpclmulqdq   xmm1, xmm1, xmm3, 17
    vpclmulqdq   xmm3, xmm6, xmm7, 17
    vpxor        xmm1, xmm0, xmm1
    vpclmulqdq   xmm6, xmm10, xmm10, 16
    vpxor        xmm0, xmm0, xmm3
    vpunpcklqdq  xmm3, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpclmulqdq   xmm1, xmm4, xmm4, 16
    vpxor        xmm2, xmm2, xmm3
    vpaddq       xmm0, xmm0, xmm0
    vpxor        xmm0, xmm12, xmm0
    vpclmulqdq   xmm3, xmm11, xmm11, 16
    vpxor        xmm1, xmm6, xmm1
    vpxor        xmm3, xmm6, xmm3
    vpunpcklqdq  xmm4, xmm1, xmm3
    vpunpckhqdq  xmm1, xmm1, xmm3
    vpxor        xmm2, xmm2, xmm1
    vpxor        xmm1, xmm4, xmm1
    vpaddq       xmm3, xmm2, xmm2
    vpxor        xmm0, xmm0, xmm1
    vpsrlq       xmm1, xmm2, 63
    vpxor        xmm2, xmm12, xmm3
    vpxor        xmm0, xmm0, xmm1
    ; 7: store r
    vpunpcklqdq  xmm1, xmm2, xmm0
    vpunpckhqdq  xmm0, xmm2, xmm0
    vmovdqu      [rdi + 32], xmm1
    vmovdqu      [rdi + 48], xmm0
    mov          rdi, rax
    dec          rdx
    jnz          ..@ivybridge_gls254_swift_divisors_loop1
    ret
..@ivybridge_gls254_swift_divisors_end:

section .rodata align=64
    align 16, db 0
..@ivybridge_gls254_swift_divisors_c0:
    dq 0xffffffffffffffff, 0x7fffffffffffffff
    align 16, db 0
..@ivybridge_gls254_swift_divisors_c3:
    dq 0x0000000008000001, 0x0000000000000000
    align 16, db 0
..@ivybridge_gls254_swift_divisors_c2:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@ivybridge_gls254_swift_divisors_c1:
    dq 0xfffffffffffffffe, 0xffffffffffffffff
    align 16, db 0
..@ivybridge_gls254_swift_divisors_c4:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@ivybridge_gls254_swift_divisors_c5:
    dq 0x1514111005040100, 0x5554515045444140
    align 16, db 0
..@ivybridge_gls254_swift_divisors_c6:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@ivybridge_gls254_swift_divisors_c7:
    dq 0x0000000000000001, 0x0000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@ivybridge_gls254_swift_divisors_cie:
    dd ..@ivybridge_gls254_swift_divisors_fde - ..@ivybridge_gls254_swift_divisors_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@ivybridge_gls254_swift_divisors_fde:
    dd ..@ivybridge_gls254_swift_divisors_fde_end - ..@ivybridge_gls254_swift_divisors_fde - 4, ..@ivybridge_gls254_swift_divisors_fde + 4 - ..@ivybridge_gls254_swift_divisors_cie
    dd gharial_ivybridge_gls254_swift_divisors - $
    dd ..@ivybridge_gls254_swift_divisors_end - gharial_ivybridge_gls254_swift_divisors
    db 0
    align 8, db 0
..@ivybridge_gls254_swift_divisors_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
