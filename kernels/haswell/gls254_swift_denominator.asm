; SPDX-License-Identifier: 0BSD
;
; r[i] = t + t^2 for the candidate t.
;
; void gharial_haswell_gls254_swift_denominator(gf254 r[], const gls254_chunk candidate[],
;     size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_chunk[32];
;     A gf254 of degree below 127, with a spare bit on top of each half.
;
; Calling  System V: rdi = r, rsi = candidate, rdx = count; any alignment; r may be an operand
;          whose items have the same size; count is 1 to 64
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX
; Cost     35 instructions with loops counted once, 8 vector registers, no stack, 64 bytes of
;          constants
;
; Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_gls254_swift_denominator:function hidden (..@haswell_gls254_swift_denominator_end - gharial_haswell_gls254_swift_denominator)
%else
global gharial_haswell_gls254_swift_denominator:function (..@haswell_gls254_swift_denominator_end - gharial_haswell_gls254_swift_denominator)
%endif

gharial_haswell_gls254_swift_denominator:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
..@haswell_gls254_swift_denominator_loop1:
    ; 1: clear the spare bit on top of each half
    vmovdqu      xmm0, [rsi]
    vpand        xmm0, xmm0, [rel ..@haswell_gls254_swift_denominator_c0]
    vmovdqu      xmm1, [rsi + 16]
    vpand        xmm1, xmm1, [rel ..@haswell_gls254_swift_denominator_c0]
    ; 2: move to the next items
    mov          rax, rdi
    add          rax, 32
    add          rsi, 32
    ; 3: r = t^2 + t
    vpunpcklqdq  xmm2, xmm0, xmm1
    vpunpckhqdq  xmm3, xmm0, xmm1
    vpsrlq       xmm4, xmm3, 32
    vpxor        xmm3, xmm3, xmm4
    vpsllq       xmm4, xmm3, 32
    vpand        xmm5, xmm3, [rel ..@haswell_gls254_swift_denominator_c1]
    vpsrlq       xmm3, xmm3, 4
    vpxor        xmm2, xmm2, xmm4
    vmovdqu      xmm4, [rel ..@haswell_gls254_swift_denominator_c3]
    vpshufb      xmm5, xmm4, xmm5
    vpand        xmm3, xmm3, [rel ..@haswell_gls254_swift_denominator_c1]
    vpand        xmm6, xmm2, [rel ..@haswell_gls254_swift_denominator_c1]
    vpsrlq       xmm2, xmm2, 4
    vpshufb      xmm3, xmm4, xmm3
    vmovdqu      xmm7, [rel ..@haswell_gls254_swift_denominator_c2]
    vpshufb      xmm6, xmm7, xmm6
    vpand        xmm2, xmm2, [rel ..@haswell_gls254_swift_denominator_c1]
    vpshufb      xmm2, xmm7, xmm2
    vpxor        xmm5, xmm6, xmm5
    vpxor        xmm2, xmm2, xmm3
    vpunpcklbw   xmm3, xmm5, xmm2
    vpunpckhbw   xmm2, xmm5, xmm2
    vpxor        xmm3, xmm3, xmm2
    vpxor        xmm1, xmm2, xmm1
    vpxor        xmm0, xmm3, xmm0
    ; 4: store r
    vmovdqu      [rdi], xmm0
    vmovdqu      [rdi + 16], xmm1
    mov          rdi, rax
    dec          rdx
    jnz          ..@haswell_gls254_swift_denominator_loop1
    ret
..@haswell_gls254_swift_denominator_end:

section .rodata align=64
    align 16, db 0
..@haswell_gls254_swift_denominator_c0:
    dq 0xffffffffffffffff, 0x7fffffffffffffff
    align 16, db 0
..@haswell_gls254_swift_denominator_c1:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@haswell_gls254_swift_denominator_c3:
    dq 0x2a2822200a080200, 0xaaa8a2a08a888280
    align 16, db 0
..@haswell_gls254_swift_denominator_c2:
    dq 0x1514111005040100, 0x5554515045444140

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_gls254_swift_denominator_cie:
    dd ..@haswell_gls254_swift_denominator_fde - ..@haswell_gls254_swift_denominator_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_gls254_swift_denominator_fde:
    dd ..@haswell_gls254_swift_denominator_fde_end - ..@haswell_gls254_swift_denominator_fde - 4, ..@haswell_gls254_swift_denominator_fde + 4 - ..@haswell_gls254_swift_denominator_cie
    dd gharial_haswell_gls254_swift_denominator - $
    dd ..@haswell_gls254_swift_denominator_end - gharial_haswell_gls254_swift_denominator
    db 0
    align 8, db 0
..@haswell_gls254_swift_denominator_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
