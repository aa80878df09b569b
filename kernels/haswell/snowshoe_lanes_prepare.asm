; SPDX-License-Identifier: 0BSD
;
; r = Y - X, Y + X, 2Z and 2d*T of p, which is an addend.
;
; void gharial_haswell_snowshoe_lanes_prepare(gaussian_lanes r, const gaussian_lanes p);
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
; Needs    AVX, AVX2
; Assumes  (a + b)*(c + d) - a*c - b*d = a*d + b*c, which has the bound of a*c + b*d
; Cost     295 instructions, 16 vector registers, 472 bytes of stack, 352 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_snowshoe_lanes_prepare:function hidden (..@haswell_snowshoe_lanes_prepare_end - gharial_haswell_snowshoe_lanes_prepare)
%else
global gharial_haswell_snowshoe_lanes_prepare:function (..@haswell_snowshoe_lanes_prepare_end - gharial_haswell_snowshoe_lanes_prepare)
%endif

gharial_haswell_snowshoe_lanes_prepare:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 472
..@haswell_snowshoe_lanes_prepare_at1 equ $ - gharial_haswell_snowshoe_lanes_prepare
    ; 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
    ; 2: (Y - X, Y + X, Z, T)
    vmovdqu      ymm0, [rsi]
    vpsignd      ymm1, ymm0, [rel ..@haswell_snowshoe_lanes_prepare_c1]
    vmovdqu      ymm2, [rsi + 32]
    vpsignd      ymm3, ymm2, [rel ..@haswell_snowshoe_lanes_prepare_c1]
    vmovdqu      ymm4, [rsi + 64]
    vpsignd      ymm5, ymm4, [rel ..@haswell_snowshoe_lanes_prepare_c1]
    vmovdqu      ymm6, [rsi + 96]
    vpsignd      ymm7, ymm6, [rel ..@haswell_snowshoe_lanes_prepare_c1]
    vmovdqu      ymm8, [rsi + 128]
    vpsignd      ymm9, ymm8, [rel ..@haswell_snowshoe_lanes_prepare_c1]
    vpshufb      ymm0, ymm0, [rel ..@haswell_snowshoe_lanes_prepare_c2]
    vpshufb      ymm2, ymm2, [rel ..@haswell_snowshoe_lanes_prepare_c2]
    vpshufb      ymm4, ymm4, [rel ..@haswell_snowshoe_lanes_prepare_c2]
    vpshufb      ymm6, ymm6, [rel ..@haswell_snowshoe_lanes_prepare_c2]
    vpshufb      ymm8, ymm8, [rel ..@haswell_snowshoe_lanes_prepare_c2]
    ; 3: four products in GF(p)[i]
    vpshufd      ymm10, [rel ..@haswell_snowshoe_lanes_prepare_c3], 177
    vpshufd      ymm11, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 32], 177
    vpshufd      ymm12, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 64], 177
    ; 2: (Y - X, Y + X, Z, T)
    vpaddd       ymm0, ymm1, ymm0
    vpaddd       ymm1, ymm3, ymm2
    vpaddd       ymm2, ymm5, ymm4
    vpaddd       ymm3, ymm7, ymm6
    vpaddd       ymm4, ymm9, ymm8
    ; 3: four products in GF(p)[i]
    vpmuldq      ymm5, ymm1, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 128]
    vpmuldq      ymm6, ymm2, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 96]
    vpmuldq      ymm7, ymm3, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 64]
    vpmuldq      ymm8, ymm4, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 32]
    vpmuldq      ymm9, ymm0, [rel ..@haswell_snowshoe_lanes_prepare_c3]
    vpmuldq      ymm13, ymm3, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 96]
    vpaddq       ymm5, ymm5, ymm6
    vpmuldq      ymm6, ymm0, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 32]
    vpaddq       ymm5, ymm5, ymm7
    vpaddq       ymm7, ymm13, ymm13
    vpmuldq      ymm13, ymm1, [rel ..@haswell_snowshoe_lanes_prepare_c3]
    vpaddq       ymm5, ymm5, ymm8
    vpmuldq      ymm8, ymm2, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 128]
    vpaddq       ymm5, ymm5, ymm5
    vpaddq       ymm6, ymm7, ymm6
    vpmuldq      ymm7, ymm4, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 64]
    vpaddq       ymm5, ymm5, ymm9
    vpmuldq      ymm9, ymm1, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 32]
    vpaddq       ymm6, ymm6, ymm13
    vpmuldq      ymm13, ymm3, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 128]
    vpaddq       ymm6, ymm6, ymm8
    vpmuldq      ymm8, ymm4, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 96]
    vpaddq       ymm6, ymm6, ymm7
    vpmuldq      ymm7, ymm0, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 64]
    vpaddq       ymm9, ymm9, ymm13
    vpmuldq      ymm13, ymm2, [rel ..@haswell_snowshoe_lanes_prepare_c3]
    vpaddq       ymm8, ymm9, ymm8
    vpmuldq      ymm9, ymm0, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 96]
    vpaddq       ymm8, ymm8, ymm8
    vpaddq       ymm7, ymm8, ymm7
    vpmuldq      ymm8, ymm1, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 64]
    vpaddq       ymm7, ymm7, ymm13
    vpmuldq      ymm13, ymm2, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 32]
    vpaddq       ymm8, ymm9, ymm8
    vpmuldq      ymm9, ymm3, [rel ..@haswell_snowshoe_lanes_prepare_c3]
    vpaddq       ymm8, ymm8, ymm13
    vpmuldq      ymm13, ymm4, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 128]
    vpaddq       ymm8, ymm8, ymm9
    vpmuldq      ymm9, ymm1, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 96]
    vpaddq       ymm8, ymm8, ymm13
    vpmuldq      ymm13, ymm3, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 32]
    vpaddq       ymm9, ymm9, ymm13
    vpmuldq      ymm13, ymm0, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 128]
    vpaddq       ymm9, ymm9, ymm9
    vpaddq       ymm9, ymm9, ymm13
    vpmuldq      ymm13, ymm2, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 64]
    vpaddq       ymm9, ymm9, ymm13
    vpmuldq      ymm13, ymm4, [rel ..@haswell_snowshoe_lanes_prepare_c3]
    vpaddq       ymm9, ymm9, ymm13
    vpshufd      ymm13, ymm0, 177
    vpshufd      ymm14, ymm1, 177
    vpshufd      ymm15, ymm2, 177
    vmovdqu      [rax], ymm9                                ; spill
    vpshufd      ymm9, ymm3, 177
    vmovdqu      [rax + 32], ymm8                           ; spill
    vpshufd      ymm8, ymm4, 177
    vmovdqu      [rax + 64], ymm7                           ; spill
    vpshufd      ymm7, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 96], 177
    vmovdqu      [rax + 96], ymm6                           ; spill
    vpshufd      ymm6, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 128], 177
    vpaddd       ymm0, ymm0, ymm13
    vpaddd       ymm1, ymm1, ymm14
    vpaddd       ymm2, ymm2, ymm15
    vmovdqu      [rax + 128], ymm0                          ; spill
    vpmuldq      ymm0, ymm14, ymm6
    vmovdqu      [rax + 160], ymm2                          ; spill
    vpmuldq      ymm2, ymm15, ymm7
    vpaddd       ymm3, ymm3, ymm9
    vpaddd       ymm4, ymm4, ymm8
    vmovdqu      [rax + 192], ymm4                          ; spill
    vpaddd       ymm4, ymm10, [rel ..@haswell_snowshoe_lanes_prepare_c3]
    vmovdqu      [rax + 224], ymm4                          ; spill
    vpaddd       ymm4, ymm11, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 32]
    vmovdqu      [rax + 256], ymm4                          ; spill
    vpaddd       ymm4, ymm12, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 64]
    vmovdqu      [rax + 288], ymm3                          ; spill
    vpaddd       ymm3, ymm7, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 96]
    vmovdqu      [rax + 320], ymm4                          ; spill
    vpaddd       ymm4, ymm6, [rel ..@haswell_snowshoe_lanes_prepare_c3 + 128]
    vpaddq       ymm0, ymm0, ymm2
    vpmuldq      ymm2, ymm9, ymm12
    vpaddq       ymm0, ymm0, ymm2
    vpmuldq      ymm2, ymm8, ymm11
    vpaddq       ymm0, ymm0, ymm2
    vpaddq       ymm0, ymm0, ymm0
    vpmuldq      ymm2, ymm13, ymm10
    vpaddq       ymm0, ymm0, ymm2
    vpsubq       ymm2, ymm5, ymm0
    vpaddq       ymm0, ymm5, ymm0
    vpmuldq      ymm5, ymm9, ymm7
    vpaddq       ymm5, ymm5, ymm5
    vmovdqu      [rax + 352], ymm2                          ; spill
    vpmuldq      ymm2, ymm13, ymm11
    vpaddq       ymm2, ymm5, ymm2
    vpmuldq      ymm5, ymm14, ymm10
    vpaddq       ymm2, ymm2, ymm5
    vpmuldq      ymm5, ymm15, ymm6
    vpaddq       ymm2, ymm2, ymm5
    vpmuldq      ymm5, ymm8, ymm12
    vpaddq       ymm2, ymm2, ymm5
    vmovdqu      ymm5, [rax + 96]                           ; reload
    vmovdqu      [rax + 384], ymm0                          ; spill
    vpsubq       ymm0, ymm5, ymm2
    vpaddq       ymm2, ymm5, ymm2
    vpmuldq      ymm5, ymm14, ymm11
    vmovdqu      [rax + 96], ymm0                           ; spill
    vpmuldq      ymm0, ymm9, ymm6
    vpaddq       ymm0, ymm5, ymm0
    vpmuldq      ymm5, ymm8, ymm7
    vpaddq       ymm0, ymm0, ymm5
    vpaddq       ymm0, ymm0, ymm0
    vpmuldq      ymm5, ymm13, ymm12
    vpaddq       ymm0, ymm0, ymm5
    vpmuldq      ymm5, ymm15, ymm10
    vpaddq       ymm0, ymm0, ymm5
    vmovdqu      ymm5, [rax + 64]                           ; reload
    vmovdqu      [rax + 416], ymm2                          ; spill
    vpsubq       ymm2, ymm5, ymm0
    vpaddq       ymm0, ymm5, ymm0
    vpmuldq      ymm5, ymm13, ymm7
    vmovdqu      [rax + 64], ymm2                           ; spill
    vpmuldq      ymm2, ymm14, ymm12
    vpmuldq      ymm7, ymm14, ymm7
    vpmuldq      ymm13, ymm13, ymm6
    vpmuldq      ymm6, ymm8, ymm6
    vpmuldq      ymm12, ymm15, ymm12
    vpmuldq      ymm14, ymm15, ymm11
    vpmuldq      ymm11, ymm9, ymm11
    vpmuldq      ymm9, ymm9, ymm10
    vpmuldq      ymm8, ymm8, ymm10
    vpaddq       ymm2, ymm5, ymm2
    vpaddq       ymm2, ymm2, ymm14
    vpaddq       ymm5, ymm7, ymm11
    vpaddq       ymm2, ymm2, ymm9
    vpaddq       ymm5, ymm5, ymm5
    vpaddq       ymm2, ymm2, ymm6
    vpaddq       ymm5, ymm5, ymm13
    vmovdqu      ymm6, [rax + 32]                           ; reload
    vpsubq       ymm7, ymm6, ymm2
    vpaddq       ymm2, ymm6, ymm2
    vpaddq       ymm5, ymm5, ymm12
    vpaddq       ymm5, ymm5, ymm8
    vmovdqu      ymm6, [rax]                                ; reload
    vpsubq       ymm8, ymm6, ymm5
    vpaddq       ymm5, ymm6, ymm5
    vpmuldq      ymm6, ymm1, ymm4
    vpmuldq      ymm9, ymm3, [rax + 160]
    vpaddq       ymm6, ymm6, ymm9
    vmovdqu      ymm9, [rax + 288]                          ; reload
    vpmuldq      ymm10, ymm9, [rax + 320]
    vpaddq       ymm6, ymm6, ymm10
    vmovdqu      ymm10, [rax + 192]                         ; reload
    vpmuldq      ymm11, ymm10, [rax + 256]
    vpaddq       ymm6, ymm6, ymm11
    vpaddq       ymm6, ymm6, ymm6
    vmovdqu      ymm11, [rax + 128]                         ; reload
    vpmuldq      ymm12, ymm11, [rax + 224]
    vpaddq       ymm6, ymm6, ymm12
    vpsubq       ymm6, ymm6, [rax + 384]
    vmovdqu      ymm12, [rax + 352]                         ; reload
    vshufps      ymm13, ymm12, ymm6, 136
    vshufps      ymm6, ymm12, ymm6, 221
    vpsrld       ymm12, ymm13, 26
    vpand        ymm14, ymm6, [rel ..@haswell_snowshoe_lanes_prepare_c4]
    vpand        ymm13, ymm13, [rel ..@haswell_snowshoe_lanes_prepare_c5]
    vpsrad       ymm6, ymm6, 19
    vpslld       ymm14, ymm14, 6
    vpor         ymm12, ymm12, ymm14
    vpmuldq      ymm14, ymm9, ymm3
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm11, [rax + 256]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm1, [rax + 224]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, [rax + 160]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm10, [rax + 320]
    vpaddq       ymm14, ymm14, ymm15
    vpsubq       ymm14, ymm14, [rax + 416]
    vmovdqu      ymm15, [rax + 96]                          ; reload
    vmovdqu      [rax], ymm8                                ; spill
    vshufps      ymm8, ymm15, ymm14, 136
    vshufps      ymm14, ymm15, ymm14, 221
    vpsrld       ymm15, ymm8, 25
    vmovdqu      [rax + 32], ymm13                          ; spill
    vpand        ymm13, ymm14, [rel ..@haswell_snowshoe_lanes_prepare_c4]
    vpand        ymm8, ymm8, [rel ..@haswell_snowshoe_lanes_prepare_c6]
    vpsrad       ymm14, ymm14, 19
    vpslld       ymm13, ymm13, 7
    vpaddd       ymm8, ymm12, ymm8
    vpor         ymm12, ymm15, ymm13
    vpaddd       ymm6, ymm6, ymm12
    vpmuldq      ymm12, ymm1, [rax + 256]
    vpmuldq      ymm13, ymm9, ymm4
    vpaddq       ymm12, ymm12, ymm13
    vpmuldq      ymm13, ymm10, ymm3
    vpaddq       ymm12, ymm12, ymm13
    vpaddq       ymm12, ymm12, ymm12
    vpmuldq      ymm13, ymm11, [rax + 320]
    vpaddq       ymm12, ymm12, ymm13
    vmovdqu      ymm13, [rax + 160]                         ; reload
    vpmuldq      ymm15, ymm13, [rax + 224]
    vpaddq       ymm12, ymm12, ymm15
    vpsubq       ymm0, ymm12, ymm0
    vmovdqu      ymm12, [rax + 64]                          ; reload
    vshufps      ymm15, ymm12, ymm0, 136
    vshufps      ymm0, ymm12, ymm0, 221
    vpsrld       ymm12, ymm15, 26
    vmovdqu      [rax + 64], ymm8                           ; spill
    vpand        ymm8, ymm0, [rel ..@haswell_snowshoe_lanes_prepare_c4]
    vpand        ymm15, ymm15, [rel ..@haswell_snowshoe_lanes_prepare_c5]
    vpsrad       ymm0, ymm0, 19
    vpslld       ymm8, ymm8, 6
    vpaddd       ymm6, ymm6, ymm15
    vpor         ymm8, ymm12, ymm8
    vpshufd      ymm6, ymm6, 216
    vpaddd       ymm8, ymm14, ymm8
    vpmuldq      ymm12, ymm11, ymm3
    vpmuldq      ymm14, ymm1, [rax + 320]
    vpmuldq      ymm1, ymm1, ymm3
    vpmuldq      ymm3, ymm11, ymm4
    vpmuldq      ymm4, ymm10, ymm4
    vpmuldq      ymm11, ymm13, [rax + 320]
    vpmuldq      ymm13, ymm13, [rax + 256]
    vpmuldq      ymm15, ymm9, [rax + 256]
    vpmuldq      ymm9, ymm9, [rax + 224]
    vpmuldq      ymm10, ymm10, [rax + 224]
    vpaddq       ymm12, ymm12, ymm14
    vpaddq       ymm12, ymm12, ymm13
    vpaddq       ymm1, ymm1, ymm15
    vpaddq       ymm9, ymm12, ymm9
    vpaddq       ymm1, ymm1, ymm1
    vpaddq       ymm4, ymm9, ymm4
    vpaddq       ymm1, ymm1, ymm3
    vpsubq       ymm2, ymm4, ymm2
    vpaddq       ymm1, ymm1, ymm11
    vshufps      ymm3, ymm7, ymm2, 136
    vshufps      ymm2, ymm7, ymm2, 221
    vpaddq       ymm1, ymm1, ymm10
    vpsrld       ymm4, ymm3, 25
    vpand        ymm7, ymm2, [rel ..@haswell_snowshoe_lanes_prepare_c7]
    vpand        ymm3, ymm3, [rel ..@haswell_snowshoe_lanes_prepare_c6]
    vpsrad       ymm2, ymm2, 18
    vpsubq       ymm1, ymm1, ymm5
    vpslld       ymm5, ymm7, 7
    vpaddd       ymm3, ymm8, ymm3
    vpaddd       ymm2, ymm2, [rax + 32]
    vmovdqu      ymm7, [rax]                                ; reload
    vshufps      ymm8, ymm7, ymm1, 136
    vpor         ymm4, ymm4, ymm5
    vshufps      ymm1, ymm7, ymm1, 221
    vpshufd      ymm3, ymm3, 216
    vpsrld       ymm5, ymm8, 25
    vpaddd       ymm0, ymm0, ymm4
    vpand        ymm4, ymm1, [rel ..@haswell_snowshoe_lanes_prepare_c4]
    vpand        ymm7, ymm8, [rel ..@haswell_snowshoe_lanes_prepare_c6]
    vpsrad       ymm1, ymm1, 19
    vpslld       ymm4, ymm4, 7
    vpaddd       ymm0, ymm0, ymm7
    vpaddd       ymm1, ymm1, [rax + 64]
    vpor         ymm4, ymm5, ymm4
    vpshufd      ymm0, ymm0, 216
    vpshufd      ymm1, ymm1, 216
    vpaddd       ymm2, ymm2, ymm4
    vpshufd      ymm2, ymm2, 216
    ; 4: store r
    vmovdqu      [rdi], ymm2
    vmovdqu      [rdi + 32], ymm1
    vmovdqu      [rdi + 64], ymm6
    vmovdqu      [rdi + 96], ymm3
    vmovdqu      [rdi + 128], ymm0
    vzeroupper
    add          rsp, 472
..@haswell_snowshoe_lanes_prepare_at2 equ $ - gharial_haswell_snowshoe_lanes_prepare
    ret
..@haswell_snowshoe_lanes_prepare_end:

section .rodata align=64
    align 32, db 0
..@haswell_snowshoe_lanes_prepare_c3:
    dq 0x0000000000000001, 0x0000000000000001, 0x0000000000000002, 0x0349cceb02e68667
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x00c5b666002ae734
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x03c417c3004390c6
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x004522f90166d709
    dq 0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x009efe4a0172f2e7
    align 32, db 0
..@haswell_snowshoe_lanes_prepare_c1:
    dq 0xffffffffffffffff, 0x0000000100000001, 0x0000000100000001, 0x0000000100000001
    align 32, db 0
..@haswell_snowshoe_lanes_prepare_c2:
    dq 0x0f0e0d0c0b0a0908, 0x0706050403020100, 0xffffffffffffffff, 0xffffffffffffffff
    align 32, db 0
..@haswell_snowshoe_lanes_prepare_c4:
    dq 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    align 32, db 0
..@haswell_snowshoe_lanes_prepare_c5:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 32, db 0
..@haswell_snowshoe_lanes_prepare_c6:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    align 32, db 0
..@haswell_snowshoe_lanes_prepare_c7:
    dq 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_snowshoe_lanes_prepare_cie:
    dd ..@haswell_snowshoe_lanes_prepare_fde - ..@haswell_snowshoe_lanes_prepare_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_snowshoe_lanes_prepare_fde:
    dd ..@haswell_snowshoe_lanes_prepare_fde_end - ..@haswell_snowshoe_lanes_prepare_fde - 4, ..@haswell_snowshoe_lanes_prepare_fde + 4 - ..@haswell_snowshoe_lanes_prepare_cie
    dd gharial_haswell_snowshoe_lanes_prepare - $
    dd ..@haswell_snowshoe_lanes_prepare_end - gharial_haswell_snowshoe_lanes_prepare
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_snowshoe_lanes_prepare_at1
    db 0x0e, 480 & 0x7f | 0x80, 480 >> 7 ; the frame has this size
    db 0x04
    dd ..@haswell_snowshoe_lanes_prepare_at2 - ..@haswell_snowshoe_lanes_prepare_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_snowshoe_lanes_prepare_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
