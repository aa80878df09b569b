; r[i] = the c whose half-trace completes candidate[i], or 0 if it is skipped.
;
; inverse[i] inverts gls254_swift_denominator. The result is fully reduced. Such a c has
; Tr(c) = 1, so one bit tells the two cases apart.
;
; void gharial_haswell_gls254_swift_slot(gf254 r[], const gls254_twins p, const gls254_chunk
;     candidate[], const gf254 inverse[], size_t count);
;
; typedef uint8_t gf127[16];
;     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
; typedef uint8_t gf254[32];
;     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
; typedef uint8_t gls254_point[64];
;     x then lambda = x + y/x, each a gf254.
; typedef uint8_t gls254_twins[96];
;     A gls254_point P, then the x of its twin P + T, which is sqrt(b)/x.
; typedef uint8_t gls254_chunk[32];
;     A gf254 of degree below 127, with a spare bit on top of each half.
;
; Calling  System V: rdi = r, rsi = p, rdx = candidate, rcx = inverse, r8 = count; any alignment;
;          r overlaps no operand; count is at least 1
; Timing   no branch or address depends on the value of an operand, except on count
; Needs    AVX, PCLMULQDQ
; Cost     284 instructions (18 vpclmulqdq) with loops counted once, 16 vector registers, 152
;          bytes of stack, 176 bytes of constants
;
; Generated from generator/curves/gls254/swift.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_gls254_swift_slot:function (..@end - gharial_haswell_gls254_swift_slot)
gharial_haswell_gls254_swift_slot:
    endbr64
    sub          rsp, 152
..@framed:
..@loop1:
    vmovdqu      xmm0, [rdx]
    vpand        xmm1, xmm0, [rel ..@c0]
    vmovdqu      xmm2, [rdx + 16]
    vpand        xmm2, xmm2, [rel ..@c0]
    vmovdqu      xmm3, [rcx]
    vmovdqu      xmm4, [rcx + 16]
    vpunpcklqdq  xmm5, xmm3, xmm4                           ; mul 1
    vpunpckhqdq  xmm6, xmm3, xmm4                           ; mul 1
    vpxor        xmm7, xmm3, xmm4                           ; mul 1
    vpunpcklqdq  xmm8, xmm1, xmm2                           ; mul 1
    vpunpckhqdq  xmm9, xmm1, xmm2                           ; mul 1
    vpxor        xmm10, xmm1, xmm2                          ; mul 1
    vpxor        xmm11, xmm5, xmm6                          ; mul 1
    vpshufd      xmm12, xmm7, 78                            ; mul 1
    vpxor        xmm13, xmm8, xmm9                          ; mul 1
    vpshufd      xmm14, xmm10, 78                           ; mul 1
    vpxor        xmm12, xmm7, xmm12                         ; mul 1
    vpxor        xmm14, xmm10, xmm14                        ; mul 1
    vpclmulqdq   xmm15, xmm1, xmm3, 0                       ; mul 1
    vmovdqu      [rsp], xmm0                                ; spill
    vpclmulqdq   xmm0, xmm2, xmm4, 0                        ; mul 1
    vmovdqu      [rsp + 16], xmm9                           ; spill
    vpclmulqdq   xmm9, xmm10, xmm7, 0                       ; mul 1
    vpclmulqdq   xmm3, xmm1, xmm3, 17                       ; mul 1
    vpxor        xmm0, xmm15, xmm0                          ; mul 1
    vpclmulqdq   xmm4, xmm2, xmm4, 17                       ; mul 1
    vpxor        xmm9, xmm15, xmm9                          ; mul 1
    vpclmulqdq   xmm7, xmm10, xmm7, 17                      ; mul 1
    vpclmulqdq   xmm10, xmm14, xmm12, 0                     ; mul 1
    vpxor        xmm4, xmm3, xmm4                           ; mul 1
    vpxor        xmm3, xmm3, xmm7                           ; mul 1
    vpclmulqdq   xmm7, xmm13, xmm11, 0                      ; mul 1
    vpclmulqdq   xmm11, xmm13, xmm11, 17                    ; mul 1
    vpxor        xmm10, xmm7, xmm10                         ; mul 1
    vpxor        xmm7, xmm7, xmm11                          ; mul 1
    vpunpcklqdq  xmm11, xmm0, xmm9                          ; mul 1
    vpunpckhqdq  xmm0, xmm0, xmm9                           ; mul 1
    vpunpcklqdq  xmm9, xmm4, xmm3                           ; mul 1
    vpunpckhqdq  xmm3, xmm4, xmm3                           ; mul 1
    vpunpcklqdq  xmm4, xmm7, xmm10                          ; mul 1
    vpunpckhqdq  xmm7, xmm7, xmm10                          ; mul 1
    vpxor        xmm0, xmm0, xmm9                           ; mul 1
    vpaddq       xmm3, xmm3, xmm3                           ; mul 1
    vmovdqu      xmm9, [rsi + 16]
    vpsrad       xmm10, xmm9, 31
    vpxor        xmm4, xmm4, xmm7                           ; mul 1
    vpxor        xmm0, xmm0, xmm7                           ; mul 1
    vpxor        xmm3, xmm11, xmm3                          ; mul 1
    vpshufd      xmm7, xmm10, 255
    vmovdqu      xmm10, [rsi]
    vpsrad       xmm12, xmm10, 31
    vpxor        xmm3, xmm3, xmm4                           ; mul 1
    vpaddq       xmm4, xmm0, xmm0                           ; mul 1
    vpsrlq       xmm0, xmm0, 63                             ; mul 1
    vpand        xmm7, xmm7, [rel ..@c2]
    vpshufd      xmm12, xmm12, 255
    vpxor        xmm4, xmm11, xmm4                          ; mul 1
    vpxor        xmm0, xmm3, xmm0                           ; mul 1
    vpxor        xmm3, xmm9, xmm7
    vpand        xmm7, xmm12, [rel ..@c2]
    vpxor        xmm5, xmm4, xmm5
    vpxor        xmm6, xmm0, xmm6
    vpxor        xmm11, xmm4, xmm8
    vpxor        xmm7, xmm10, xmm7
    vpxor        xmm8, xmm5, xmm8
    vpxor        xmm12, xmm6, [rsp + 16]
    vpxor        xmm13, xmm0, [rsp + 16]
    vpxor        xmm5, xmm5, [rel ..@c1]
    vpxor        xmm8, xmm8, [rel ..@c1]
    vpshufb      xmm14, xmm3, [rel ..@c3]
    vpand        xmm3, xmm3, [rel ..@c1]
    vpand        xmm15, xmm14, [rel ..@c4]
    vpsrlq       xmm14, xmm14, 4
    vpand        xmm14, xmm14, [rel ..@c4]
    vmovdqu      [rsp + 16], xmm9                           ; spill
    vmovdqu      xmm9, [rel ..@c5]
    vpshufb      xmm15, xmm9, xmm15
    vmovdqu      [rsp + 32], xmm10                          ; spill
    vmovdqu      xmm10, [rel ..@c6]
    vpshufb      xmm14, xmm10, xmm14
    vpor         xmm14, xmm15, xmm14
    vmovdqu      xmm15, [rel ..@c7]
    vmovdqu      [rsp + 48], xmm1                           ; spill
    vpunpcklqdq  xmm1, xmm15, xmm14
    vpxor        xmm1, xmm14, xmm1
    vpxor        xmm1, xmm1, xmm3
    vpunpcklqdq  xmm3, xmm8, xmm12
    vpunpckhqdq  xmm14, xmm8, xmm12
    vpand        xmm3, xmm1, xmm3
    vmovdqu      [rsp + 64], xmm12                          ; spill
    vpshufb      xmm12, xmm7, [rel ..@c3]
    vpand        xmm7, xmm7, [rel ..@c1]
    vmovdqu      [rsp + 80], xmm8                           ; spill
    vpand        xmm8, xmm12, [rel ..@c4]
    vpsrlq       xmm12, xmm12, 4
    vpshufb      xmm8, xmm9, xmm8
    vpand        xmm12, xmm12, [rel ..@c4]
    vpshufb      xmm12, xmm10, xmm12
    vpor         xmm8, xmm8, xmm12
    vpunpcklqdq  xmm12, xmm15, xmm8
    vpxor        xmm8, xmm8, xmm12
    vpxor        xmm7, xmm8, xmm7
    vmovdqu      xmm8, [rsp]                                ; reload
    vpsrad       xmm8, xmm8, 31
    vpxor        xmm7, xmm7, xmm1
    vpshufd      xmm8, xmm8, 255
    vpand        xmm12, xmm7, xmm14
    vpxor        xmm3, xmm3, xmm12
    vpunpcklqdq  xmm12, xmm11, xmm13
    vpunpckhqdq  xmm14, xmm11, xmm13
    vpand        xmm12, xmm1, xmm12
    vpand        xmm14, xmm7, xmm14
    vpxor        xmm12, xmm12, xmm14
    vpxor        xmm14, xmm4, [rel ..@c1]
    vmovdqu      [rsp], xmm13                               ; spill
    vpunpcklqdq  xmm13, xmm14, xmm0
    vpunpckhqdq  xmm14, xmm14, xmm0
    vpand        xmm13, xmm1, xmm13
    vpand        xmm14, xmm7, xmm14
    vpxor        xmm13, xmm13, xmm14
    vmovdqu      xmm14, [rsi + 80]
    vmovdqu      [rsp + 96], xmm11                          ; spill
    vpsrad       xmm11, xmm14, 31
    vpshufd      xmm11, xmm11, 255
    vpand        xmm11, xmm11, [rel ..@c2]
    vpxor        xmm11, xmm14, xmm11
    vpshufb      xmm14, xmm11, [rel ..@c3]
    vpand        xmm11, xmm11, [rel ..@c1]
    vmovdqu      [rsp + 112], xmm8                          ; spill
    vpand        xmm8, xmm14, [rel ..@c4]
    vpsrlq       xmm14, xmm14, 4
    vpshufb      xmm8, xmm9, xmm8
    vpand        xmm14, xmm14, [rel ..@c4]
    vpshufb      xmm14, xmm10, xmm14
    vpor         xmm8, xmm8, xmm14
    vpunpcklqdq  xmm14, xmm15, xmm8
    vpxor        xmm8, xmm8, xmm14
    vpxor        xmm8, xmm8, xmm11
    vpunpcklqdq  xmm11, xmm5, xmm6
    vpunpckhqdq  xmm5, xmm5, xmm6
    vpand        xmm6, xmm8, xmm11
    vmovdqu      xmm11, [rsi + 64]
    vpsrad       xmm14, xmm11, 31
    vpshufd      xmm14, xmm14, 255
    vpand        xmm14, xmm14, [rel ..@c2]
    vpxor        xmm11, xmm11, xmm14
    vpshufb      xmm14, xmm11, [rel ..@c3]
    vpand        xmm11, xmm11, [rel ..@c1]
    vmovdqu      [rsp + 128], xmm3                          ; spill
    vpand        xmm3, xmm14, [rel ..@c4]
    vpsrlq       xmm14, xmm14, 4
    vpshufb      xmm3, xmm9, xmm3
    vpand        xmm9, xmm14, [rel ..@c4]
    vpshufb      xmm9, xmm10, xmm9
    vpor         xmm3, xmm3, xmm9
    vpunpcklqdq  xmm9, xmm15, xmm3
    vpxor        xmm3, xmm3, xmm9
    vpxor        xmm3, xmm3, xmm11
    vpxor        xmm3, xmm3, xmm8
    vpand        xmm5, xmm3, xmm5
    vpand        xmm3, xmm3, xmm2
    vpor         xmm2, xmm2, [rsp + 48]
    vmovdqu      xmm9, [rsp + 48]                           ; reload
    vpxor        xmm9, xmm9, [rel ..@c1]
    vpxor        xmm5, xmm6, xmm5
    vpand        xmm2, xmm2, [rel ..@c8]
    vpand        xmm6, xmm8, xmm9
    vpxor        xmm5, xmm13, xmm5
    vpcmpeqq     xmm2, xmm2, [rel ..@c7]
    vpxor        xmm3, xmm6, xmm3
    vpxor        xmm5, xmm5, [rel ..@c1]
    vpunpcklqdq  xmm6, xmm4, xmm0
    vpunpckhqdq  xmm0, xmm4, xmm0
    vpand        xmm1, xmm1, xmm6
    vpand        xmm0, xmm7, xmm0
    vpxor        xmm0, xmm1, xmm0
    vmovdqu      xmm1, [rsp + 128]                          ; reload
    vpunpckldq   xmm4, xmm1, xmm12
    vpunpckhdq   xmm1, xmm1, xmm12
    vpshufd      xmm6, xmm2, 78
    vpxor        xmm0, xmm0, xmm3
    vmovdqu      xmm3, [rsp + 32]                           ; reload
    vpunpcklqdq  xmm7, xmm3, [rsp + 16]                     ; mul 2
    vpxor        xmm1, xmm4, xmm1
    vpand        xmm2, xmm2, xmm6
    vpxor        xmm0, xmm0, [rel ..@c1]
    vpunpckhqdq  xmm4, xmm3, [rsp + 16]                     ; mul 2
    vpxor        xmm6, xmm3, [rsp + 16]                     ; mul 2
    vpxor        xmm2, xmm2, [rel ..@c9]
    vpunpckldq   xmm8, xmm5, xmm0
    vpunpckhdq   xmm0, xmm5, xmm0
    vpxor        xmm4, xmm7, xmm4                           ; mul 2
    vpshufd      xmm5, xmm6, 78                             ; mul 2
    vpxor        xmm0, xmm8, xmm0
    vpxor        xmm5, xmm6, xmm5                           ; mul 2
    vpunpcklqdq  xmm7, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vpxor        xmm0, xmm7, xmm0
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
    vpshufd      xmm7, xmm0, 85
    vpshufd      xmm8, xmm0, 170
    vpshufd      xmm0, xmm0, 255
    vpand        xmm8, xmm7, xmm8
    vpxor        xmm7, xmm1, xmm7
    mov          rax, rdi
    add          rax, 32
    add          rdx, 32
    add          rcx, 32
    vpand        xmm0, xmm7, xmm0
    vmovdqu      xmm7, [rsp + 112]                          ; reload
    vpandn       xmm9, xmm7, xmm1
    vpxor        xmm1, xmm7, xmm1
    vpandn       xmm7, xmm1, xmm8
    vpxor        xmm1, xmm1, xmm8
    vpandn       xmm0, xmm1, xmm0
    vpxor        xmm1, xmm9, xmm0
    vpxor        xmm0, xmm7, xmm0
    vpand        xmm7, xmm1, [rsp + 80]
    vpand        xmm1, xmm1, [rsp + 64]
    vpand        xmm8, xmm0, [rsp + 96]
    vpand        xmm0, xmm0, [rsp]
    vpxor        xmm7, xmm7, xmm8
    vpxor        xmm0, xmm1, xmm0
    vpand        xmm1, xmm7, xmm2
    vpand        xmm0, xmm0, xmm2
    vpclmulqdq   xmm2, xmm3, xmm1, 0                        ; mul 2
    vpunpcklqdq  xmm7, xmm1, xmm0                           ; mul 2
    vpunpckhqdq  xmm8, xmm1, xmm0                           ; mul 2
    vpxor        xmm9, xmm1, xmm0                           ; mul 2
    vmovdqu      xmm10, [rsp + 16]                          ; reload
    vpclmulqdq   xmm1, xmm10, xmm1, 16                      ; mul 2
    vpxor        xmm7, xmm7, xmm8                           ; mul 2
    vpshufd      xmm8, xmm9, 78                             ; mul 2
    vpclmulqdq   xmm11, xmm6, xmm7, 0                       ; mul 2
    vpxor        xmm8, xmm9, xmm8                           ; mul 2
    vpclmulqdq   xmm3, xmm3, xmm0, 1                        ; mul 2
    vpxor        xmm1, xmm2, xmm1                           ; mul 2
    vpclmulqdq   xmm0, xmm10, xmm0, 17                      ; mul 2
    vpxor        xmm2, xmm2, xmm11                          ; mul 2
    vpclmulqdq   xmm6, xmm6, xmm7, 17                       ; mul 2
    vpunpcklqdq  xmm7, xmm1, xmm2                           ; mul 2
    vpunpckhqdq  xmm1, xmm1, xmm2                           ; mul 2
    vpclmulqdq   xmm2, xmm4, xmm9, 0                        ; mul 2
    vpxor        xmm0, xmm3, xmm0                           ; mul 2
    vpclmulqdq   xmm4, xmm4, xmm9, 17                       ; mul 2
    vpxor        xmm3, xmm3, xmm6                           ; mul 2
    vpclmulqdq   xmm5, xmm5, xmm8, 0                        ; mul 2
    vpunpcklqdq  xmm6, xmm0, xmm3                           ; mul 2
    vpunpckhqdq  xmm0, xmm0, xmm3                           ; mul 2
    vpxor        xmm1, xmm1, xmm6                           ; mul 2
    vpaddq       xmm0, xmm0, xmm0                           ; mul 2
    vpxor        xmm0, xmm7, xmm0                           ; mul 2
    vpxor        xmm3, xmm2, xmm4                           ; mul 2
    vpxor        xmm2, xmm2, xmm5                           ; mul 2
    vpunpcklqdq  xmm4, xmm3, xmm2                           ; mul 2
    vpunpckhqdq  xmm2, xmm3, xmm2                           ; mul 2
    vpxor        xmm1, xmm1, xmm2                           ; mul 2
    vpxor        xmm2, xmm4, xmm2                           ; mul 2
    vpaddq       xmm3, xmm1, xmm1                           ; mul 2
    vpxor        xmm0, xmm0, xmm2                           ; mul 2
    vpsrlq       xmm1, xmm1, 63                             ; mul 2
    vpxor        xmm2, xmm7, xmm3                           ; mul 2
    vpxor        xmm0, xmm0, xmm1                           ; mul 2
    vpand        xmm1, xmm0, [rel ..@c10]                   ; reduce fully 1
    vpsrlq       xmm3, xmm0, 63                             ; reduce fully 1
    vpxor        xmm2, xmm2, xmm1                           ; reduce fully 1
    vpxor        xmm0, xmm0, xmm1                           ; reduce fully 1
    vpxor        xmm1, xmm2, xmm3                           ; reduce fully 1
    vpunpcklqdq  xmm2, xmm1, xmm0
    vpunpckhqdq  xmm0, xmm1, xmm0
    vmovdqu      [rdi], xmm2
    vmovdqu      [rdi + 16], xmm0
    mov          rdi, rax
    dec          r8
    jnz          ..@loop1
    add          rsp, 152
..@unframed:
    ret
..@end:

section .rodata align=64
    align 16, db 0
..@c0:
    dq 0xffffffffffffffff, 0x7fffffffffffffff
    align 16, db 0
..@c2:
    dq 0x8000000000000001, 0x8000000000000000
    align 16, db 0
..@c1:
    dq 0x0000000000000001, 0x0000000000000000
    align 16, db 0
..@c3:
    dq 0x08090a0b0c0d0e0f, 0x0001020304050607
    align 16, db 0
..@c4:
    dq 0x0f0f0f0f0f0f0f0f, 0x0f0f0f0f0f0f0f0f
    align 16, db 0
..@c5:
    dq 0xe060a020c0408000, 0xf070b030d0509010
    align 16, db 0
..@c6:
    dq 0x0e060a020c040800, 0x0f070b030d050901
    align 16, db 0
..@c7:
    dq 0x0000000000000000, 0x0000000000000000
    align 16, db 0
..@c8:
    dq 0xfffffffffffffffe, 0xffffffffffffffff
    align 16, db 0
..@c9:
    dq 0xffffffffffffffff, 0xffffffffffffffff
    align 16, db 0
..@c10:
    dq 0x8000000000000000, 0x8000000000000000

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_haswell_gls254_swift_slot - $
    dd ..@end - gharial_haswell_gls254_swift_slot
    db 0
    db 0x04                                                 ; from here on,
    dd ..@framed - gharial_haswell_gls254_swift_slot
    db 0x0e, 160 & 0x7f | 0x80, 160 >> 7 ; the frame has this size
    db 0x04
    dd ..@unframed - ..@framed
    db 0x0e, 8
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
