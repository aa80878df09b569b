; SPDX-License-Identifier: 0BSD
;
; r = X, Y, Z and T of p.
;
; void gharial_haswell_snowshoe_lanes_enter(gaussian_lanes r, const edwards_point p);
;
; typedef uint8_t gaussian_lanes[160];
;     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
;     
;     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
;     2^13
;     in size.
; typedef uint8_t gaussian[32];
;     a + b*i with i^2 = -1, modulo p = 2^127 - 1: a then b, little-endian, each from 0 to p.
; typedef uint8_t edwards_point[128];
;     E, F, G and H of the point (E/G, H/F) on an Edwards curve.
;
; Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2
; Cost     314 instructions, 16 vector registers, 472 bytes of stack, 128 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
global gharial_haswell_snowshoe_lanes_enter:function (..@end - gharial_haswell_snowshoe_lanes_enter)
gharial_haswell_snowshoe_lanes_enter:
    endbr64
    sub          rsp, 472
..@at1 equ $ - $$
    vmovdqu      xmm0, [rsi]
    vinserti128  ymm0, ymm0, [rsi + 32], 1
    vmovdqu      xmm1, [rsi + 16]
    vinserti128  ymm1, ymm1, [rsi + 48], 1
    vmovdqu      xmm2, [rsi + 64]
    vinserti128  ymm2, ymm2, [rsi + 96], 1
    vmovdqu      xmm3, [rsi + 80]
    vinserti128  ymm3, ymm3, [rsi + 112], 1
    vpunpckldq   ymm4, ymm0, ymm1
    vpunpckhdq   ymm0, ymm0, ymm1
    vpunpckldq   ymm1, ymm2, ymm3
    vpunpckhdq   ymm2, ymm2, ymm3
    vpunpcklqdq  ymm3, ymm4, ymm1
    vpunpckhqdq  ymm1, ymm4, ymm1
    vpunpcklqdq  ymm4, ymm0, ymm2
    vpunpckhqdq  ymm0, ymm0, ymm2
    vpsrld       ymm2, ymm3, 26
    vpslld       ymm5, ymm1, 6
    vpsrld       ymm1, ymm1, 19
    vpslld       ymm6, ymm4, 13
    vpsrld       ymm4, ymm4, 13
    vpor         ymm2, ymm2, ymm5
    vpslld       ymm5, ymm0, 19
    vpor         ymm1, ymm1, ymm6
    vpsrld       ymm0, ymm0, 6
    vpand        ymm3, ymm3, [rel ..@c0]
    vpor         ymm4, ymm4, ymm5
    vpand        ymm2, ymm2, [rel ..@c1]
    vpand        ymm1, ymm1, [rel ..@c0]
    vpermq       ymm5, ymm3, 30                             ; pick 1
    vpand        ymm4, ymm4, [rel ..@c1]
    vpermq       ymm6, ymm2, 30                             ; pick 1
    vpermq       ymm7, ymm1, 30                             ; pick 1
    vpermq       ymm8, ymm0, 30                             ; pick 1
    vpermq       ymm9, ymm4, 30                             ; pick 1
    vpshufd      ymm10, ymm3, 177                           ; mul 1
    vpshufd      ymm11, ymm2, 177                           ; mul 1
    vpshufd      ymm12, ymm1, 177                           ; mul 1
    vpshufd      ymm13, ymm4, 177                           ; mul 1
    vpmuldq      ymm14, ymm2, ymm8                          ; mul 1
    vpmuldq      ymm15, ymm1, ymm9                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm4, ymm7                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm0, ymm6                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpaddq       ymm14, ymm14, ymm14                        ; mul 1
    vpmuldq      ymm15, ymm3, ymm5                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm4, ymm9                          ; mul 1
    vpaddq       ymm15, ymm15, ymm15                        ; mul 1
    vmovdqu      [rsp], ymm14                               ; spill
    vpmuldq      ymm14, ymm3, ymm6                          ; mul 1
    vpaddq       ymm14, ymm15, ymm14                        ; mul 1
    vpmuldq      ymm15, ymm2, ymm5                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm1, ymm8                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm0, ymm7                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm2, ymm6                          ; mul 1
    vmovdqu      [rsp + 32], ymm14                          ; spill
    vpmuldq      ymm14, ymm4, ymm8                          ; mul 1
    vpaddq       ymm14, ymm15, ymm14                        ; mul 1
    vpmuldq      ymm15, ymm0, ymm9                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpaddq       ymm14, ymm14, ymm14                        ; mul 1
    vpmuldq      ymm15, ymm3, ymm7                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm1, ymm5                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm3, ymm9                          ; mul 1
    vmovdqu      [rsp + 64], ymm14                          ; spill
    vpmuldq      ymm14, ymm2, ymm7                          ; mul 1
    vpaddq       ymm14, ymm15, ymm14                        ; mul 1
    vpmuldq      ymm15, ymm1, ymm6                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm4, ymm5                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm0, ymm8                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm2, ymm9                          ; mul 1
    vmovdqu      [rsp + 96], ymm14                          ; spill
    vpmuldq      ymm14, ymm4, ymm6                          ; mul 1
    vpaddq       ymm14, ymm15, ymm14                        ; mul 1
    vpaddq       ymm14, ymm14, ymm14                        ; mul 1
    vpmuldq      ymm15, ymm3, ymm8                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm1, ymm7                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm0, ymm5                          ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpshufd      ymm15, ymm0, 177                           ; mul 1
    vmovdqu      [rsp + 128], ymm14                         ; spill
    vpshufd      ymm14, ymm5, 177                           ; mul 1
    vmovdqu      [rsp + 160], ymm5                          ; spill
    vpshufd      ymm5, ymm6, 177                            ; mul 1
    vmovdqu      [rsp + 192], ymm6                          ; spill
    vpshufd      ymm6, ymm7, 177                            ; mul 1
    vmovdqu      [rsp + 224], ymm7                          ; spill
    vpshufd      ymm7, ymm9, 177                            ; mul 1
    vmovdqu      [rsp + 256], ymm9                          ; spill
    vpshufd      ymm9, ymm8, 177                            ; mul 1
    vpaddd       ymm3, ymm3, ymm10                          ; mul 1
    vpaddd       ymm2, ymm2, ymm11                          ; mul 1
    vpaddd       ymm1, ymm1, ymm12                          ; mul 1
    vmovdqu      [rsp + 288], ymm3                          ; spill
    vpmuldq      ymm3, ymm11, ymm9                          ; mul 1
    vmovdqu      [rsp + 320], ymm1                          ; spill
    vpmuldq      ymm1, ymm12, ymm7                          ; mul 1
    vpaddd       ymm4, ymm4, ymm13                          ; mul 1
    vpaddd       ymm0, ymm0, ymm15                          ; mul 1
    vmovdqu      [rsp + 352], ymm0                          ; spill
    vpaddd       ymm0, ymm14, [rsp + 160]                   ; mul 1
    vmovdqu      [rsp + 160], ymm0                          ; spill
    vpaddd       ymm0, ymm5, [rsp + 192]                    ; mul 1
    vmovdqu      [rsp + 192], ymm0                          ; spill
    vpaddd       ymm0, ymm6, [rsp + 224]                    ; mul 1
    vmovdqu      [rsp + 224], ymm4                          ; spill
    vpaddd       ymm4, ymm7, [rsp + 256]                    ; mul 1
    vpaddd       ymm8, ymm8, ymm9                           ; mul 1
    vpaddq       ymm1, ymm3, ymm1                           ; mul 1
    vpmuldq      ymm3, ymm13, ymm6                          ; mul 1
    vpaddq       ymm1, ymm1, ymm3                           ; mul 1
    vpmuldq      ymm3, ymm15, ymm5                          ; mul 1
    vpaddq       ymm1, ymm1, ymm3                           ; mul 1
    vpaddq       ymm1, ymm1, ymm1                           ; mul 1
    vpmuldq      ymm3, ymm10, ymm14                         ; mul 1
    vpaddq       ymm1, ymm1, ymm3                           ; mul 1
    vmovdqu      ymm3, [rsp]                                ; reload
    vmovdqu      [rsp + 256], ymm0                          ; spill
    vpsubq       ymm0, ymm3, ymm1                           ; mul 1
    vpaddq       ymm1, ymm3, ymm1                           ; mul 1
    vpmuldq      ymm3, ymm13, ymm7                          ; mul 1
    vpaddq       ymm3, ymm3, ymm3                           ; mul 1
    vmovdqu      [rsp], ymm0                                ; spill
    vpmuldq      ymm0, ymm10, ymm5                          ; mul 1
    vpaddq       ymm0, ymm3, ymm0                           ; mul 1
    vpmuldq      ymm3, ymm11, ymm14                         ; mul 1
    vpaddq       ymm0, ymm0, ymm3                           ; mul 1
    vpmuldq      ymm3, ymm12, ymm9                          ; mul 1
    vpaddq       ymm0, ymm0, ymm3                           ; mul 1
    vpmuldq      ymm3, ymm15, ymm6                          ; mul 1
    vpaddq       ymm0, ymm0, ymm3                           ; mul 1
    vmovdqu      ymm3, [rsp + 32]                           ; reload
    vmovdqu      [rsp + 384], ymm1                          ; spill
    vpsubq       ymm1, ymm3, ymm0                           ; mul 1
    vpaddq       ymm0, ymm3, ymm0                           ; mul 1
    vpmuldq      ymm3, ymm11, ymm5                          ; mul 1
    vmovdqu      [rsp + 32], ymm1                           ; spill
    vpmuldq      ymm1, ymm13, ymm9                          ; mul 1
    vpaddq       ymm1, ymm3, ymm1                           ; mul 1
    vpmuldq      ymm3, ymm15, ymm7                          ; mul 1
    vpaddq       ymm1, ymm1, ymm3                           ; mul 1
    vpaddq       ymm1, ymm1, ymm1                           ; mul 1
    vpmuldq      ymm3, ymm10, ymm6                          ; mul 1
    vpaddq       ymm1, ymm1, ymm3                           ; mul 1
    vpmuldq      ymm3, ymm12, ymm14                         ; mul 1
    vpaddq       ymm1, ymm1, ymm3                           ; mul 1
    vmovdqu      ymm3, [rsp + 64]                           ; reload
    vmovdqu      [rsp + 416], ymm0                          ; spill
    vpsubq       ymm0, ymm3, ymm1                           ; mul 1
    vpaddq       ymm1, ymm3, ymm1                           ; mul 1
    vpmuldq      ymm3, ymm10, ymm7                          ; mul 1
    vmovdqu      [rsp + 64], ymm0                           ; spill
    vpmuldq      ymm0, ymm11, ymm6                          ; mul 1
    vpmuldq      ymm7, ymm11, ymm7                          ; mul 1
    vpmuldq      ymm10, ymm10, ymm9                         ; mul 1
    vpmuldq      ymm9, ymm15, ymm9                          ; mul 1
    vpmuldq      ymm6, ymm12, ymm6                          ; mul 1
    vpmuldq      ymm11, ymm12, ymm5                         ; mul 1
    vpmuldq      ymm5, ymm13, ymm5                          ; mul 1
    vpmuldq      ymm12, ymm13, ymm14                        ; mul 1
    vpmuldq      ymm13, ymm15, ymm14                        ; mul 1
    vpaddq       ymm0, ymm3, ymm0                           ; mul 1
    vpaddq       ymm0, ymm0, ymm11                          ; mul 1
    vpaddq       ymm3, ymm7, ymm5                           ; mul 1
    vpaddq       ymm0, ymm0, ymm12                          ; mul 1
    vpaddq       ymm3, ymm3, ymm3                           ; mul 1
    vpaddq       ymm0, ymm0, ymm9                           ; mul 1
    vpaddq       ymm3, ymm3, ymm10                          ; mul 1
    vmovdqu      ymm5, [rsp + 96]                           ; reload
    vpsubq       ymm7, ymm5, ymm0                           ; mul 1
    vpaddq       ymm0, ymm5, ymm0                           ; mul 1
    vpaddq       ymm3, ymm3, ymm6                           ; mul 1
    vpaddq       ymm3, ymm3, ymm13                          ; mul 1
    vmovdqu      ymm5, [rsp + 128]                          ; reload
    vpsubq       ymm6, ymm5, ymm3                           ; mul 1
    vpaddq       ymm3, ymm5, ymm3                           ; mul 1
    vpmuldq      ymm5, ymm2, ymm8                           ; mul 1
    vpmuldq      ymm9, ymm4, [rsp + 320]                    ; mul 1
    vpaddq       ymm5, ymm5, ymm9                           ; mul 1
    vmovdqu      ymm9, [rsp + 256]                          ; reload
    vpmuldq      ymm10, ymm9, [rsp + 224]                   ; mul 1
    vpaddq       ymm5, ymm5, ymm10                          ; mul 1
    vmovdqu      ymm10, [rsp + 192]                         ; reload
    vpmuldq      ymm11, ymm10, [rsp + 352]                  ; mul 1
    vpaddq       ymm5, ymm5, ymm11                          ; mul 1
    vpaddq       ymm5, ymm5, ymm5                           ; mul 1
    vmovdqu      ymm11, [rsp + 160]                         ; reload
    vpmuldq      ymm12, ymm11, [rsp + 288]                  ; mul 1
    vpaddq       ymm5, ymm5, ymm12                          ; mul 1
    vpsubq       ymm5, ymm5, [rsp + 384]                    ; mul 1
    vmovdqu      ymm12, [rsp]                               ; reload
    vshufps      ymm13, ymm12, ymm5, 136                    ; mul 1
    vshufps      ymm5, ymm12, ymm5, 221                     ; mul 1
    vpsrld       ymm12, ymm13, 26                           ; mul 1
    vpand        ymm14, ymm5, [rel ..@c2]                   ; mul 1
    vpand        ymm13, ymm13, [rel ..@c0]                  ; mul 1
    vpsrad       ymm5, ymm5, 19                             ; mul 1
    vpslld       ymm14, ymm14, 6                            ; mul 1
    vpor         ymm12, ymm12, ymm14                        ; mul 1
    vpmuldq      ymm14, ymm4, [rsp + 224]                   ; mul 1
    vpaddq       ymm14, ymm14, ymm14                        ; mul 1
    vpmuldq      ymm15, ymm10, [rsp + 288]                  ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm2, ymm11                         ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm8, [rsp + 320]                   ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm9, [rsp + 352]                   ; mul 1
    vpaddq       ymm14, ymm14, ymm15                        ; mul 1
    vpsubq       ymm14, ymm14, [rsp + 416]                  ; mul 1
    vmovdqu      ymm15, [rsp + 32]                          ; reload
    vmovdqu      [rsp], ymm6                                ; spill
    vshufps      ymm6, ymm15, ymm14, 136                    ; mul 1
    vshufps      ymm14, ymm15, ymm14, 221                   ; mul 1
    vpsrld       ymm15, ymm6, 25                            ; mul 1
    vmovdqu      [rsp + 32], ymm13                          ; spill
    vpand        ymm13, ymm14, [rel ..@c2]                  ; mul 1
    vpand        ymm6, ymm6, [rel ..@c1]                    ; mul 1
    vpsrad       ymm14, ymm14, 19                           ; mul 1
    vpslld       ymm13, ymm13, 7                            ; mul 1
    vpaddd       ymm6, ymm12, ymm6                          ; mul 1
    vpor         ymm12, ymm15, ymm13                        ; mul 1
    vpaddd       ymm5, ymm5, ymm12                          ; mul 1
    vpmuldq      ymm12, ymm2, ymm10                         ; mul 1
    vpmuldq      ymm13, ymm8, [rsp + 224]                   ; mul 1
    vpaddq       ymm12, ymm12, ymm13                        ; mul 1
    vpmuldq      ymm13, ymm4, [rsp + 352]                   ; mul 1
    vpaddq       ymm12, ymm12, ymm13                        ; mul 1
    vpaddq       ymm12, ymm12, ymm12                        ; mul 1
    vpmuldq      ymm13, ymm9, [rsp + 288]                   ; mul 1
    vpaddq       ymm12, ymm12, ymm13                        ; mul 1
    vpmuldq      ymm13, ymm11, [rsp + 320]                  ; mul 1
    vpaddq       ymm12, ymm12, ymm13                        ; mul 1
    vpsubq       ymm1, ymm12, ymm1                          ; mul 1
    vmovdqu      ymm12, [rsp + 64]                          ; reload
    vshufps      ymm13, ymm12, ymm1, 136                    ; mul 1
    vshufps      ymm1, ymm12, ymm1, 221                     ; mul 1
    vpsrld       ymm12, ymm13, 26                           ; mul 1
    vpand        ymm15, ymm1, [rel ..@c2]                   ; mul 1
    vpand        ymm13, ymm13, [rel ..@c0]                  ; mul 1
    vpsrad       ymm1, ymm1, 19                             ; mul 1
    vpslld       ymm15, ymm15, 6                            ; mul 1
    vpaddd       ymm5, ymm5, ymm13                          ; mul 1
    vpor         ymm12, ymm12, ymm15                        ; mul 1
    vpshufd      ymm5, ymm5, 216                            ; mul 1
    vpaddd       ymm12, ymm14, ymm12                        ; mul 1
    vpmuldq      ymm13, ymm4, [rsp + 288]                   ; mul 1
    vpmuldq      ymm14, ymm2, ymm9                          ; mul 1
    vpmuldq      ymm2, ymm2, ymm4                           ; mul 1
    vpmuldq      ymm4, ymm8, [rsp + 288]                    ; mul 1
    vpmuldq      ymm8, ymm8, [rsp + 352]                    ; mul 1
    vpmuldq      ymm9, ymm9, [rsp + 320]                    ; mul 1
    vpmuldq      ymm15, ymm10, [rsp + 320]                  ; mul 1
    vpmuldq      ymm10, ymm10, [rsp + 224]                  ; mul 1
    vmovdqu      [rsp + 64], ymm5                           ; spill
    vpmuldq      ymm5, ymm11, [rsp + 224]                   ; mul 1
    vpmuldq      ymm11, ymm11, [rsp + 352]                  ; mul 1
    vpaddq       ymm13, ymm13, ymm14                        ; mul 1
    vpaddq       ymm13, ymm13, ymm15                        ; mul 1
    vpaddq       ymm2, ymm2, ymm10                          ; mul 1
    vpaddq       ymm5, ymm13, ymm5                          ; mul 1
    vpaddq       ymm2, ymm2, ymm2                           ; mul 1
    vpaddq       ymm5, ymm5, ymm8                           ; mul 1
    vpaddq       ymm2, ymm2, ymm4                           ; mul 1
    vpsubq       ymm0, ymm5, ymm0                           ; mul 1
    vpaddq       ymm2, ymm2, ymm9                           ; mul 1
    vshufps      ymm4, ymm7, ymm0, 136                      ; mul 1
    vshufps      ymm0, ymm7, ymm0, 221                      ; mul 1
    vpaddq       ymm2, ymm2, ymm11                          ; mul 1
    vpsrld       ymm5, ymm4, 25                             ; mul 1
    vpand        ymm7, ymm0, [rel ..@c3]                    ; mul 1
    vpand        ymm4, ymm4, [rel ..@c1]                    ; mul 1
    vpsrad       ymm0, ymm0, 18                             ; mul 1
    vpsubq       ymm2, ymm2, ymm3                           ; mul 1
    vpslld       ymm3, ymm7, 7                              ; mul 1
    vpaddd       ymm4, ymm12, ymm4                          ; mul 1
    vpaddd       ymm0, ymm0, [rsp + 32]                     ; mul 1
    vmovdqu      ymm7, [rsp]                                ; reload
    vshufps      ymm8, ymm7, ymm2, 136                      ; mul 1
    vpor         ymm3, ymm5, ymm3                           ; mul 1
    vshufps      ymm2, ymm7, ymm2, 221                      ; mul 1
    vpshufd      ymm4, ymm4, 216                            ; mul 1
    vpsrld       ymm5, ymm8, 25                             ; mul 1
    vpaddd       ymm1, ymm1, ymm3                           ; mul 1
    vpand        ymm3, ymm2, [rel ..@c2]                    ; mul 1
    vpand        ymm7, ymm8, [rel ..@c1]                    ; mul 1
    vpsrad       ymm2, ymm2, 19                             ; mul 1
    vpslld       ymm3, ymm3, 7                              ; mul 1
    vpaddd       ymm1, ymm1, ymm7                           ; mul 1
    vpaddd       ymm2, ymm6, ymm2                           ; mul 1
    vpor         ymm3, ymm5, ymm3                           ; mul 1
    vpshufd      ymm1, ymm1, 216                            ; mul 1
    vpshufd      ymm2, ymm2, 216                            ; mul 1
    vpaddd       ymm0, ymm0, ymm3                           ; mul 1
    vpshufd      ymm0, ymm0, 216                            ; mul 1
    vmovdqu      [rdi], ymm0
    vmovdqu      [rdi + 32], ymm2
    vmovdqu      ymm0, [rsp + 64]                           ; reload
    vmovdqu      [rdi + 64], ymm0
    vmovdqu      [rdi + 96], ymm4
    vmovdqu      [rdi + 128], ymm1
    vzeroupper
    add          rsp, 472
..@at2 equ $ - $$
    ret
..@end:

section .rodata align=64
    align 32, db 0
..@c0:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 32, db 0
..@c1:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    align 32, db 0
..@c2:
    dq 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    align 32, db 0
..@c3:
    dq 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cie:
    dd ..@fde - ..@cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@fde:
    dd ..@fde_end - ..@fde - 4, ..@fde + 4 - ..@cie
    dd gharial_haswell_snowshoe_lanes_enter - $
    dd ..@end - gharial_haswell_snowshoe_lanes_enter
    db 0
    db 0x04                                                 ; from here on,
    dd ..@at1
    db 0x0e, 480 & 0x7f | 0x80, 480 >> 7 ; the frame has this size
    db 0x04
    dd ..@at2 - ..@at1
    db 0x0e, 8
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
