; SPDX-License-Identifier: 0BSD
;
; r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
;
; void gharial_icelake_snowshoe_lanes_prepare(gaussian_lanes r, const gaussian_lanes p);
;
; typedef uint8_t gaussian_lanes[160];
;     Four elements of GF(p)[i], for p = 2^127 - 1, as int32_t[5][4][2]: limb, element, part.
;     
;     The limbs are little-endian, start at bits 0, 26, 51, 77 and 102, and are at most 2^27 +
;     2^13
;     in size.
;
; Calling  System V: rdi = r, rsi = p; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    AVX, AVX2, AVX512
; Cost     267 instructions, 30 vector registers, no stack, 352 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
global gharial_icelake_snowshoe_lanes_prepare:function (..@end - gharial_icelake_snowshoe_lanes_prepare)
gharial_icelake_snowshoe_lanes_prepare:
    endbr64
    vmovdqu      ymm0, [rsi]
    vpxor        ymm1, ymm0, [rel ..@c1]                    ; sign 1
    vmovdqu      ymm2, [rsi + 32]
    vpxor        ymm3, ymm2, [rel ..@c1]                    ; sign 1
    vmovdqu      ymm4, [rsi + 64]
    vpxor        ymm5, ymm4, [rel ..@c1]                    ; sign 1
    vmovdqu      ymm6, [rsi + 96]
    vpxor        ymm7, ymm6, [rel ..@c1]                    ; sign 1
    vpsubd       ymm1, ymm1, [rel ..@c1]                    ; sign 1
    vpsubd       ymm3, ymm3, [rel ..@c1]                    ; sign 1
    vpsubd       ymm5, ymm5, [rel ..@c1]                    ; sign 1
    vpsubd       ymm7, ymm7, [rel ..@c1]                    ; sign 1
    vmovdqu      ymm8, [rsi + 128]
    vpxor        ymm9, ymm8, [rel ..@c1]                    ; sign 1
    vpshufb      ymm0, ymm0, [rel ..@c2]                    ; pick 1
    vpshufb      ymm2, ymm2, [rel ..@c2]                    ; pick 1
    vpshufb      ymm4, ymm4, [rel ..@c2]                    ; pick 1
    vpsubd       ymm9, ymm9, [rel ..@c1]                    ; sign 1
    vpshufb      ymm6, ymm6, [rel ..@c2]                    ; pick 1
    vpshufb      ymm8, ymm8, [rel ..@c2]                    ; pick 1
    vpshufd      ymm10, [rel ..@c3], 177                    ; mul 1
    vpshufd      ymm11, [rel ..@c3 + 32], 177               ; mul 1
    vpaddd       ymm0, ymm1, ymm0                           ; add 1
    vpaddd       ymm1, ymm3, ymm2                           ; add 1
    vpaddd       ymm2, ymm5, ymm4                           ; add 1
    vpshufd      ymm3, [rel ..@c3 + 64], 177                ; mul 1
    vpaddd       ymm4, ymm7, ymm6                           ; add 1
    vpaddd       ymm5, ymm9, ymm8                           ; add 1
    vpmuldq      ymm6, ymm1, [rel ..@c3 + 128]              ; mul 1
    vpmuldq      ymm7, ymm2, [rel ..@c3 + 96]               ; mul 1
    vpmuldq      ymm8, ymm4, [rel ..@c3 + 64]               ; mul 1
    vpmuldq      ymm9, ymm5, [rel ..@c3 + 32]               ; mul 1
    vpmuldq      ymm12, ymm0, [rel ..@c3]                   ; mul 1
    vpmuldq      ymm13, ymm4, [rel ..@c3 + 96]              ; mul 1
    vpmuldq      ymm14, ymm0, [rel ..@c3 + 32]              ; mul 1
    vpmuldq      ymm15, ymm1, [rel ..@c3]                   ; mul 1
    vpmuldq      ymm16, ymm2, [rel ..@c3 + 128]             ; mul 1
    vpmuldq      ymm17, ymm5, [rel ..@c3 + 64]              ; mul 1
    vpmuldq      ymm18, ymm1, [rel ..@c3 + 32]              ; mul 1
    vpmuldq      ymm19, ymm4, [rel ..@c3 + 128]             ; mul 1
    vpmuldq      ymm20, ymm5, [rel ..@c3 + 96]              ; mul 1
    vpaddq       ymm6, ymm6, ymm7                           ; mul 1
    vpmuldq      ymm7, ymm0, [rel ..@c3 + 64]               ; mul 1
    vpmuldq      ymm21, ymm2, [rel ..@c3]                   ; mul 1
    vpmuldq      ymm22, ymm0, [rel ..@c3 + 96]              ; mul 1
    vpaddq       ymm6, ymm6, ymm8                           ; mul 1
    vpaddq       ymm8, ymm13, ymm13                         ; mul 1
    vpmuldq      ymm13, ymm1, [rel ..@c3 + 64]              ; mul 1
    vpmuldq      ymm23, ymm2, [rel ..@c3 + 32]              ; mul 1
    vpaddq       ymm6, ymm6, ymm9                           ; mul 1
    vpaddq       ymm8, ymm8, ymm14                          ; mul 1
    vpaddq       ymm9, ymm18, ymm19                         ; mul 1
    vpmuldq      ymm14, ymm4, [rel ..@c3]                   ; mul 1
    vpaddq       ymm6, ymm6, ymm6                           ; mul 1
    vpaddq       ymm8, ymm8, ymm15                          ; mul 1
    vpaddq       ymm9, ymm9, ymm20                          ; mul 1
    vpmuldq      ymm15, ymm5, [rel ..@c3 + 128]             ; mul 1
    vpaddq       ymm6, ymm6, ymm12                          ; mul 1
    vpaddq       ymm8, ymm8, ymm16                          ; mul 1
    vpaddq       ymm9, ymm9, ymm9                           ; mul 1
    vpaddq       ymm12, ymm22, ymm13                        ; mul 1
    vpmuldq      ymm13, ymm1, [rel ..@c3 + 96]              ; mul 1
    vpaddq       ymm8, ymm8, ymm17                          ; mul 1
    vpaddq       ymm7, ymm9, ymm7                           ; mul 1
    vpaddq       ymm9, ymm12, ymm23                         ; mul 1
    vpmuldq      ymm12, ymm4, [rel ..@c3 + 32]              ; mul 1
    vpmuldq      ymm16, ymm0, [rel ..@c3 + 128]             ; mul 1
    vpaddq       ymm7, ymm7, ymm21                          ; mul 1
    vpaddq       ymm9, ymm9, ymm14                          ; mul 1
    vpmuldq      ymm14, ymm2, [rel ..@c3 + 64]              ; mul 1
    vpmuldq      ymm17, ymm5, [rel ..@c3]                   ; mul 1
    vpshufd      ymm18, ymm0, 177                           ; mul 1
    vpaddq       ymm9, ymm9, ymm15                          ; mul 1
    vpshufd      ymm15, ymm1, 177                           ; mul 1
    vpshufd      ymm19, ymm2, 177                           ; mul 1
    vpshufd      ymm20, ymm4, 177                           ; mul 1
    vpshufd      ymm21, ymm5, 177                           ; mul 1
    vpaddq       ymm12, ymm13, ymm12                        ; mul 1
    vpshufd      ymm13, [rel ..@c3 + 96], 177               ; mul 1
    vpshufd      ymm22, [rel ..@c3 + 128], 177              ; mul 1
    vpmuldq      ymm23, ymm20, ymm3                         ; mul 1
    vpaddq       ymm12, ymm12, ymm12                        ; mul 1
    vpmuldq      ymm24, ymm19, ymm13                        ; mul 1
    vpmuldq      ymm25, ymm15, ymm22                        ; mul 1
    vpmuldq      ymm26, ymm21, ymm11                        ; mul 1
    vpaddq       ymm12, ymm12, ymm16                        ; mul 1
    vpmuldq      ymm16, ymm18, ymm10                        ; mul 1
    vpmuldq      ymm27, ymm20, ymm13                        ; mul 1
    vpmuldq      ymm28, ymm18, ymm11                        ; mul 1
    vpaddq       ymm12, ymm12, ymm14                        ; mul 1
    vpmuldq      ymm14, ymm15, ymm10                        ; mul 1
    vpmuldq      ymm29, ymm19, ymm22                        ; mul 1
    vpaddd       ymm0, ymm0, ymm18                          ; mul 1
    vpaddq       ymm12, ymm12, ymm17                        ; mul 1
    vpmuldq      ymm17, ymm21, ymm3                         ; mul 1
    vpaddq       ymm24, ymm25, ymm24                        ; mul 1
    vpmuldq      ymm25, ymm15, ymm11                        ; mul 1
    vpaddd       ymm1, ymm1, ymm15                          ; mul 1
    vpaddd       ymm2, ymm2, ymm19                          ; mul 1
    vpaddq       ymm23, ymm24, ymm23                        ; mul 1
    vpaddq       ymm24, ymm27, ymm27                        ; mul 1
    vpmuldq      ymm27, ymm20, ymm22                        ; mul 1
    vpaddd       ymm4, ymm4, ymm20                          ; mul 1
    vpaddq       ymm23, ymm23, ymm26                        ; mul 1
    vpaddq       ymm24, ymm24, ymm28                        ; mul 1
    vpmuldq      ymm26, ymm21, ymm13                        ; mul 1
    vpmuldq      ymm28, ymm18, ymm3                         ; mul 1
    vpaddq       ymm23, ymm23, ymm23                        ; mul 1
    vpaddq       ymm14, ymm24, ymm14                        ; mul 1
    vpmuldq      ymm24, ymm19, ymm10                        ; mul 1
    vpaddd       ymm5, ymm5, ymm21                          ; mul 1
    vpaddq       ymm16, ymm23, ymm16                        ; mul 1
    vpaddq       ymm14, ymm14, ymm29                        ; mul 1
    vpaddq       ymm23, ymm25, ymm27                        ; mul 1
    vpmuldq      ymm25, ymm18, ymm13                        ; mul 1
    vpsubq       ymm27, ymm6, ymm16                         ; mul 1
    vpaddq       ymm6, ymm6, ymm16                          ; mul 1
    vpaddq       ymm14, ymm14, ymm17                        ; mul 1
    vpaddq       ymm16, ymm23, ymm26                        ; mul 1
    vpmuldq      ymm17, ymm15, ymm3                         ; mul 1
    vpmuldq      ymm23, ymm19, ymm11                        ; mul 1
    vpsubq       ymm26, ymm8, ymm14                         ; mul 1
    vpaddq       ymm8, ymm8, ymm14                          ; mul 1
    vpaddq       ymm14, ymm16, ymm16                        ; mul 1
    vpmuldq      ymm16, ymm20, ymm10                        ; mul 1
    vpmuldq      ymm29, ymm21, ymm22                        ; mul 1
    vpmuldq      ymm15, ymm15, ymm13                        ; mul 1
    vpaddq       ymm14, ymm14, ymm28                        ; mul 1
    vpmuldq      ymm20, ymm20, ymm11                        ; mul 1
    vpmuldq      ymm18, ymm18, ymm22                        ; mul 1
    vpmuldq      ymm19, ymm19, ymm3                         ; mul 1
    vpaddq       ymm14, ymm14, ymm24                        ; mul 1
    vpaddq       ymm17, ymm25, ymm17                        ; mul 1
    vpmuldq      ymm21, ymm21, ymm10                        ; mul 1
    vpaddd       ymm10, ymm10, [rel ..@c3]                  ; mul 1
    vpsubq       ymm24, ymm7, ymm14                         ; mul 1
    vpaddq       ymm7, ymm7, ymm14                          ; mul 1
    vpaddq       ymm14, ymm17, ymm23                        ; mul 1
    vpaddd       ymm11, ymm11, [rel ..@c3 + 32]             ; mul 1
    vpaddd       ymm3, ymm3, [rel ..@c3 + 64]               ; mul 1
    vpaddq       ymm15, ymm15, ymm20                        ; mul 1
    vpaddq       ymm14, ymm14, ymm16                        ; mul 1
    vpaddd       ymm13, ymm13, [rel ..@c3 + 96]             ; mul 1
    vpaddd       ymm16, ymm22, [rel ..@c3 + 128]            ; mul 1
    vpaddq       ymm15, ymm15, ymm15                        ; mul 1
    vpaddq       ymm14, ymm14, ymm29                        ; mul 1
    vpmuldq      ymm17, ymm2, ymm13                         ; mul 1
    vpmuldq      ymm20, ymm1, ymm16                         ; mul 1
    vpaddq       ymm15, ymm15, ymm18                        ; mul 1
    vpsubq       ymm18, ymm9, ymm14                         ; mul 1
    vpaddq       ymm9, ymm9, ymm14                          ; mul 1
    vpmuldq      ymm14, ymm4, ymm3                          ; mul 1
    vpaddq       ymm15, ymm15, ymm19                        ; mul 1
    vpmuldq      ymm19, ymm5, ymm11                         ; mul 1
    vpmuldq      ymm22, ymm0, ymm10                         ; mul 1
    vpmuldq      ymm23, ymm4, ymm13                         ; mul 1
    vpaddq       ymm15, ymm15, ymm21                        ; mul 1
    vpmuldq      ymm21, ymm0, ymm11                         ; mul 1
    vpmuldq      ymm25, ymm1, ymm10                         ; mul 1
    vpaddq       ymm17, ymm20, ymm17                        ; mul 1
    vpsubq       ymm20, ymm12, ymm15                        ; mul 1
    vpaddq       ymm12, ymm12, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm2, ymm16                         ; mul 1
    vpaddq       ymm14, ymm17, ymm14                        ; mul 1
    vpmuldq      ymm17, ymm5, ymm3                          ; mul 1
    vpmuldq      ymm28, ymm1, ymm11                         ; mul 1
    vpmuldq      ymm29, ymm4, ymm16                         ; mul 1
    vpaddq       ymm14, ymm14, ymm19                        ; mul 1
    vpaddq       ymm19, ymm23, ymm23                        ; mul 1
    vpmuldq      ymm23, ymm5, ymm13                         ; mul 1
    vpaddq       ymm14, ymm14, ymm14                        ; mul 1
    vpaddq       ymm19, ymm19, ymm21                        ; mul 1
    vpmuldq      ymm21, ymm0, ymm3                          ; mul 1
    vpaddq       ymm14, ymm14, ymm22                        ; mul 1
    vpaddq       ymm19, ymm19, ymm25                        ; mul 1
    vpmuldq      ymm22, ymm2, ymm10                         ; mul 1
    vpaddq       ymm25, ymm28, ymm29                        ; mul 1
    vpsubq       ymm6, ymm14, ymm6                          ; mul 1
    vpaddq       ymm14, ymm19, ymm15                        ; mul 1
    vpmuldq      ymm15, ymm0, ymm13                         ; mul 1
    vpaddq       ymm19, ymm25, ymm23                        ; mul 1
    vshufps      ymm23, ymm27, ymm6, 136                    ; mul 1
    vshufps      ymm6, ymm27, ymm6, 221                     ; mul 1
    vpaddq       ymm14, ymm14, ymm17                        ; mul 1
    vpaddq       ymm17, ymm19, ymm19                        ; mul 1
    vpsrld       ymm19, ymm23, 26                           ; mul 1
    vpandq       ymm25, ymm6, [rel ..@c4]                   ; mul 1
    vpandq       ymm23, ymm23, [rel ..@c5]                  ; mul 1
    vpsrad       ymm6, ymm6, 19                             ; mul 1
    vpsubq       ymm8, ymm14, ymm8                          ; mul 1
    vpslld       ymm14, ymm25, 6                            ; mul 1
    vpaddq       ymm17, ymm17, ymm21                        ; mul 1
    vpmuldq      ymm21, ymm1, ymm3                          ; mul 1
    vshufps      ymm25, ymm26, ymm8, 136                    ; mul 1
    vporq        ymm14, ymm19, ymm14                        ; mul 1
    vshufps      ymm8, ymm26, ymm8, 221                     ; mul 1
    vpaddq       ymm17, ymm17, ymm22                        ; mul 1
    vpsrld       ymm19, ymm25, 25                           ; mul 1
    vpandq       ymm22, ymm25, [rel ..@c6]                  ; mul 1
    vpandq       ymm25, ymm8, [rel ..@c4]                   ; mul 1
    vpsrad       ymm8, ymm8, 19                             ; mul 1
    vpsubq       ymm7, ymm17, ymm7                          ; mul 1
    vpaddd       ymm14, ymm14, ymm22                        ; mul 1
    vpslld       ymm17, ymm25, 7                            ; mul 1
    vpaddq       ymm15, ymm15, ymm21                        ; mul 1
    vshufps      ymm21, ymm24, ymm7, 136                    ; mul 1
    vshufps      ymm7, ymm24, ymm7, 221                     ; mul 1
    vporq        ymm17, ymm19, ymm17                        ; mul 1
    vpmuldq      ymm19, ymm2, ymm11                         ; mul 1
    vpsrld       ymm22, ymm21, 26                           ; mul 1
    vpandq       ymm24, ymm7, [rel ..@c4]                   ; mul 1
    vpaddd       ymm6, ymm6, ymm17                          ; mul 1
    vpandq       ymm17, ymm21, [rel ..@c5]                  ; mul 1
    vpsrad       ymm7, ymm7, 19                             ; mul 1
    vpslld       ymm21, ymm24, 6                            ; mul 1
    vpmuldq      ymm24, ymm4, ymm10                         ; mul 1
    vpaddd       ymm6, ymm6, ymm17                          ; mul 1
    vpmuldq      ymm17, ymm5, ymm16                         ; mul 1
    vporq        ymm21, ymm22, ymm21                        ; mul 1
    vpmuldq      ymm1, ymm1, ymm13                          ; mul 1
    vpaddq       ymm13, ymm15, ymm19                        ; mul 1
    vpmuldq      ymm4, ymm4, ymm11                          ; mul 1
    vpaddd       ymm8, ymm8, ymm21                          ; mul 1
    vpmuldq      ymm0, ymm0, ymm16                          ; mul 1
    vpmuldq      ymm2, ymm2, ymm3                           ; mul 1
    vpmuldq      ymm3, ymm5, ymm10                          ; mul 1
    vpshufd      ymm5, ymm6, 216                            ; mul 1
    vpaddq       ymm6, ymm13, ymm24                         ; mul 1
    vpaddq       ymm6, ymm6, ymm17                          ; mul 1
    vpaddq       ymm1, ymm1, ymm4                           ; mul 1
    vpsubq       ymm4, ymm6, ymm9                           ; mul 1
    vpaddq       ymm1, ymm1, ymm1                           ; mul 1
    vshufps      ymm6, ymm18, ymm4, 136                     ; mul 1
    vshufps      ymm4, ymm18, ymm4, 221                     ; mul 1
    vpaddq       ymm0, ymm1, ymm0                           ; mul 1
    vpsrld       ymm1, ymm6, 25                             ; mul 1
    vpand        ymm9, ymm4, [rel ..@c7]                    ; mul 1
    vpand        ymm6, ymm6, [rel ..@c6]                    ; mul 1
    vpsrad       ymm4, ymm4, 18                             ; mul 1
    vpaddq       ymm0, ymm0, ymm2                           ; mul 1
    vpslld       ymm2, ymm9, 7                              ; mul 1
    vpaddd       ymm6, ymm8, ymm6                           ; mul 1
    vpaddd       ymm4, ymm23, ymm4                          ; mul 1
    vpaddq       ymm0, ymm0, ymm3                           ; mul 1
    vpor         ymm1, ymm1, ymm2                           ; mul 1
    vpshufd      ymm2, ymm6, 216                            ; mul 1
    vpsubq       ymm0, ymm0, ymm12                          ; mul 1
    vpaddd       ymm1, ymm7, ymm1                           ; mul 1
    vshufps      ymm3, ymm20, ymm0, 136                     ; mul 1
    vshufps      ymm0, ymm20, ymm0, 221                     ; mul 1
    vpsrld       ymm6, ymm3, 25                             ; mul 1
    vpand        ymm7, ymm0, [rel ..@c4]                    ; mul 1
    vpand        ymm3, ymm3, [rel ..@c6]                    ; mul 1
    vpsrad       ymm0, ymm0, 19                             ; mul 1
    vpslld       ymm7, ymm7, 7                              ; mul 1
    vpaddd       ymm1, ymm1, ymm3                           ; mul 1
    vpaddd       ymm0, ymm14, ymm0                          ; mul 1
    vpor         ymm3, ymm6, ymm7                           ; mul 1
    vpshufd      ymm1, ymm1, 216                            ; mul 1
    vpshufd      ymm0, ymm0, 216                            ; mul 1
    vpaddd       ymm3, ymm4, ymm3                           ; mul 1
    vpshufd      ymm3, ymm3, 216                            ; mul 1
    vmovdqu      [rdi], ymm3
    vmovdqu      [rdi + 32], ymm0
    vmovdqu      [rdi + 64], ymm5
    vmovdqu      [rdi + 96], ymm2
    vmovdqu      [rdi + 128], ymm1
    vzeroupper
    ret
..@end:

section .rodata align=64
    align 32, db 0
..@c3:
    dq 0x0000000000000001, 0x0000000000000001, 0x0000000000000002, 0x0349cceb02e68667
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x00c5b666002ae734
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x03c417c3004390c6
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x004522f90166d709
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x009efe4a0172f2e7
    align 32, db 0
..@c1:
    dq 0xffffffffffffffff, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    align 32, db 0
..@c2:
    dq 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    align 32, db 0
..@c4:
    dq 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    align 32, db 0
..@c5:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 32, db 0
..@c6:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    align 32, db 0
..@c7:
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
    dd gharial_icelake_snowshoe_lanes_prepare - $
    dd ..@end - gharial_icelake_snowshoe_lanes_prepare
    db 0
    align 8, db 0
..@fde_end:

; The code is ready for CET, and needs no executable stack.
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
section .note.GNU-stack progbits noalloc noexec nowrite
