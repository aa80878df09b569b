; SPDX-License-Identifier: 0BSD
;
; r = 2p, each as X, Y, Z and T on the curve with a = -1 that is isogenous to Snowshoe.
;
; void gharial_haswell_snowshoe_lanes_double(gaussian_lanes r, const gaussian_lanes p);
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
; Cost     528 instructions, 16 vector registers, 472 bytes of stack, 256 bytes of constants
;
; Generated from generator/curves/snowshoe_lanes.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_snowshoe_lanes_double:function hidden (..@haswell_snowshoe_lanes_double_end - gharial_haswell_snowshoe_lanes_double)
%else
global gharial_haswell_snowshoe_lanes_double:function (..@haswell_snowshoe_lanes_double_end - gharial_haswell_snowshoe_lanes_double)
%endif

gharial_haswell_snowshoe_lanes_double:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    sub          rsp, 472
..@haswell_snowshoe_lanes_double_at1 equ $ - gharial_haswell_snowshoe_lanes_double
    ; 1: the frame, aligned to 32 bytes
    lea          rax, [rsp + 24]
    and          rax, -32
    ; 2: ((X + Y)^2, Y^2, Z^2, X^2)
    vmovdqu      ymm0, [rsi]
    vpermq       ymm1, ymm0, 36
    vmovdqu      ymm2, [rsi + 32]
    vpermq       ymm3, ymm2, 36
    vmovdqu      ymm4, [rsi + 64]
    vpermq       ymm5, ymm4, 36
    vmovdqu      ymm6, [rsi + 96]
    vpermq       ymm7, ymm6, 36
    vmovdqu      ymm8, [rsi + 128]
    vpermq       ymm9, ymm8, 36
    vpshufb      ymm0, ymm0, [rel ..@haswell_snowshoe_lanes_double_c0]
    vpshufb      ymm2, ymm2, [rel ..@haswell_snowshoe_lanes_double_c0]
    vpshufb      ymm4, ymm4, [rel ..@haswell_snowshoe_lanes_double_c0]
    vpshufb      ymm6, ymm6, [rel ..@haswell_snowshoe_lanes_double_c0]
    vpshufb      ymm8, ymm8, [rel ..@haswell_snowshoe_lanes_double_c0]
    vpaddd       ymm0, ymm1, ymm0
    vpaddd       ymm1, ymm3, ymm2
    vpaddd       ymm2, ymm5, ymm4
    vpaddd       ymm3, ymm7, ymm6
    vpaddd       ymm4, ymm9, ymm8
    vpaddd       ymm5, ymm0, ymm0
    vpaddd       ymm6, ymm1, ymm1
    vpaddd       ymm7, ymm2, ymm2
    vpaddd       ymm8, ymm3, ymm3
    vpaddd       ymm9, ymm4, ymm4
    vpshufd      ymm10, ymm0, 177
    vpshufd      ymm11, ymm1, 177
    vpshufd      ymm12, ymm2, 177
    vpshufd      ymm13, ymm3, 177
    vpshufd      ymm14, ymm4, 177
    vpmuldq      ymm15, ymm6, ymm14
    vmovdqu      [rax], ymm4                                ; spill
    vpmuldq      ymm4, ymm7, ymm13
    vpaddq       ymm4, ymm15, ymm4
    vpmuldq      ymm15, ymm8, ymm12
    vpaddq       ymm4, ymm4, ymm15
    vpmuldq      ymm15, ymm9, ymm11
    vpaddq       ymm4, ymm4, ymm15
    vpaddq       ymm4, ymm4, ymm4
    vpmuldq      ymm15, ymm5, ymm10
    vpaddq       ymm4, ymm4, ymm15
    vpmuldq      ymm15, ymm8, ymm13
    vpaddq       ymm15, ymm15, ymm15
    vmovdqu      [rax + 32], ymm4                           ; spill
    vpmuldq      ymm4, ymm5, ymm11
    vpaddq       ymm4, ymm15, ymm4
    vpmuldq      ymm15, ymm6, ymm10
    vpaddq       ymm4, ymm4, ymm15
    vpmuldq      ymm15, ymm7, ymm14
    vpaddq       ymm4, ymm4, ymm15
    vpmuldq      ymm15, ymm9, ymm12
    vpaddq       ymm4, ymm4, ymm15
    vpmuldq      ymm15, ymm6, ymm11
    vmovdqu      [rax + 64], ymm4                           ; spill
    vpmuldq      ymm4, ymm8, ymm14
    vpaddq       ymm4, ymm15, ymm4
    vpmuldq      ymm15, ymm9, ymm13
    vpaddq       ymm4, ymm4, ymm15
    vpaddq       ymm4, ymm4, ymm4
    vpmuldq      ymm15, ymm5, ymm12
    vpaddq       ymm4, ymm4, ymm15
    vpmuldq      ymm15, ymm7, ymm10
    vpaddq       ymm4, ymm4, ymm15
    vpmuldq      ymm15, ymm5, ymm13
    vmovdqu      [rax + 96], ymm4                           ; spill
    vpmuldq      ymm4, ymm6, ymm12
    vpmuldq      ymm6, ymm6, ymm13
    vpmuldq      ymm5, ymm5, ymm14
    vpaddq       ymm4, ymm15, ymm4
    vpmuldq      ymm15, ymm7, ymm11
    vpmuldq      ymm7, ymm7, ymm12
    vpaddq       ymm4, ymm4, ymm15
    vpmuldq      ymm15, ymm8, ymm10
    vpmuldq      ymm8, ymm8, ymm11
    vpaddq       ymm4, ymm4, ymm15
    vpmuldq      ymm15, ymm9, ymm14
    vpaddq       ymm6, ymm6, ymm8
    vpmuldq      ymm8, ymm9, ymm10
    vpaddq       ymm6, ymm6, ymm6
    vpaddq       ymm5, ymm6, ymm5
    vpaddq       ymm4, ymm4, ymm15
    vpaddq       ymm5, ymm5, ymm7
    vpaddq       ymm5, ymm5, ymm8
    vpsubd       ymm6, ymm0, ymm10
    vpsubd       ymm7, ymm1, ymm11
    vpsubd       ymm8, ymm2, ymm12
    vpsubd       ymm9, ymm3, ymm13
    vmovdqu      ymm15, [rax]                               ; reload
    vmovdqu      [rax + 128], ymm5                          ; spill
    vpsubd       ymm5, ymm15, ymm14
    vpaddd       ymm0, ymm0, ymm10
    vpaddd       ymm1, ymm1, ymm11
    vpaddd       ymm2, ymm2, ymm12
    vpaddd       ymm3, ymm3, ymm13
    vpaddd       ymm10, ymm15, ymm14
    vpmuldq      ymm11, ymm1, ymm5
    vpmuldq      ymm12, ymm2, ymm9
    vpaddq       ymm11, ymm11, ymm12
    vpmuldq      ymm12, ymm3, ymm8
    vpaddq       ymm11, ymm11, ymm12
    vpmuldq      ymm12, ymm10, ymm7
    vpaddq       ymm11, ymm11, ymm12
    vpaddq       ymm11, ymm11, ymm11
    vpmuldq      ymm12, ymm0, ymm6
    vpaddq       ymm11, ymm11, ymm12
    vshufps      ymm12, ymm11, [rax + 32], 136
    vshufps      ymm11, ymm11, [rax + 32], 221
    vpsrld       ymm13, ymm12, 26
    vpand        ymm14, ymm11, [rel ..@haswell_snowshoe_lanes_double_c1]
    vpand        ymm12, ymm12, [rel ..@haswell_snowshoe_lanes_double_c2]
    vpsrad       ymm11, ymm11, 19
    vpslld       ymm14, ymm14, 6
    vpor         ymm13, ymm13, ymm14
    vpmuldq      ymm14, ymm3, ymm9
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm0, ymm7
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm1, ymm6
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm2, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm10, ymm8
    vpaddq       ymm14, ymm14, ymm15
    vshufps      ymm15, ymm14, [rax + 64], 136
    vshufps      ymm14, ymm14, [rax + 64], 221
    vmovdqu      [rax], ymm12                               ; spill
    vpsrld       ymm12, ymm15, 25
    vmovdqu      [rax + 32], ymm4                           ; spill
    vpand        ymm4, ymm14, [rel ..@haswell_snowshoe_lanes_double_c1]
    vpand        ymm15, ymm15, [rel ..@haswell_snowshoe_lanes_double_c3]
    vpsrad       ymm14, ymm14, 19
    vpslld       ymm4, ymm4, 7
    vpaddd       ymm13, ymm13, ymm15
    vpor         ymm4, ymm12, ymm4
    vpaddd       ymm4, ymm11, ymm4
    vpmuldq      ymm11, ymm1, ymm7
    vpmuldq      ymm12, ymm3, ymm5
    vpaddq       ymm11, ymm11, ymm12
    vpmuldq      ymm12, ymm10, ymm9
    vpaddq       ymm11, ymm11, ymm12
    vpaddq       ymm11, ymm11, ymm11
    vpmuldq      ymm12, ymm0, ymm8
    vpaddq       ymm11, ymm11, ymm12
    vpmuldq      ymm12, ymm2, ymm6
    vpaddq       ymm11, ymm11, ymm12
    vshufps      ymm12, ymm11, [rax + 96], 136
    vshufps      ymm11, ymm11, [rax + 96], 221
    vpsrld       ymm15, ymm12, 26
    vmovdqu      [rax + 64], ymm13                          ; spill
    vpand        ymm13, ymm11, [rel ..@haswell_snowshoe_lanes_double_c1]
    vpand        ymm12, ymm12, [rel ..@haswell_snowshoe_lanes_double_c2]
    vpsrad       ymm11, ymm11, 19
    vpslld       ymm13, ymm13, 6
    vpaddd       ymm4, ymm4, ymm12
    vpor         ymm12, ymm15, ymm13
    vpshufd      ymm4, ymm4, 216
    vpaddd       ymm12, ymm14, ymm12
    vpmuldq      ymm13, ymm0, ymm9
    vpmuldq      ymm14, ymm1, ymm8
    vpmuldq      ymm1, ymm1, ymm9
    vpmuldq      ymm0, ymm0, ymm5
    vpmuldq      ymm5, ymm10, ymm5
    vpmuldq      ymm8, ymm2, ymm8
    vpmuldq      ymm2, ymm2, ymm7
    vpmuldq      ymm7, ymm3, ymm7
    vpmuldq      ymm3, ymm3, ymm6
    vpmuldq      ymm6, ymm10, ymm6
    vpaddq       ymm9, ymm13, ymm14
    vpaddq       ymm2, ymm9, ymm2
    vpaddq       ymm1, ymm1, ymm7
    vpaddq       ymm2, ymm2, ymm3
    vpaddq       ymm1, ymm1, ymm1
    ; 3: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    vpand        ymm3, ymm4, [rel ..@haswell_snowshoe_lanes_double_c5]
    vpaddq       ymm2, ymm2, ymm5                           ; 2
    vpaddq       ymm0, ymm1, ymm0                           ; 2
    vpaddd       ymm1, ymm4, ymm3
    vpermq       ymm3, ymm4, 255
    vshufps      ymm5, ymm2, [rax + 32], 136                ; 2
    vshufps      ymm2, ymm2, [rax + 32], 221                ; 2
    vpaddq       ymm0, ymm0, ymm8                           ; 2
    vpermq       ymm4, ymm4, 85
    ; 2: ((X + Y)^2, Y^2, Z^2, X^2)
    vpsrld       ymm7, ymm5, 25
    vpand        ymm8, ymm2, [rel ..@haswell_snowshoe_lanes_double_c4]
    vpand        ymm5, ymm5, [rel ..@haswell_snowshoe_lanes_double_c3]
    vpsrad       ymm2, ymm2, 18
    vpaddq       ymm0, ymm0, ymm6
    vpslld       ymm6, ymm8, 7
    vpaddd       ymm5, ymm12, ymm5
    vpaddd       ymm2, ymm2, [rax]
    vshufps      ymm8, ymm0, [rax + 128], 136
    vpor         ymm6, ymm7, ymm6
    vshufps      ymm0, ymm0, [rax + 128], 221
    vpshufd      ymm5, ymm5, 216
    vpsrld       ymm7, ymm8, 25
    vpaddd       ymm6, ymm11, ymm6
    vpand        ymm9, ymm0, [rel ..@haswell_snowshoe_lanes_double_c1]
    vpand        ymm8, ymm8, [rel ..@haswell_snowshoe_lanes_double_c3]
    vpsrad       ymm0, ymm0, 19
    vpand        ymm10, ymm5, [rel ..@haswell_snowshoe_lanes_double_c5] ; 3
    vpslld       ymm9, ymm9, 7
    vpaddd       ymm6, ymm6, ymm8
    vpaddd       ymm0, ymm0, [rax + 64]
    vpaddd       ymm8, ymm5, ymm10                          ; 3
    vpor         ymm7, ymm7, ymm9
    vpshufd      ymm6, ymm6, 216
    vpshufd      ymm0, ymm0, 216
    vpermq       ymm9, ymm5, 255                            ; 3
    vpaddd       ymm2, ymm2, ymm7
    vpand        ymm7, ymm6, [rel ..@haswell_snowshoe_lanes_double_c5] ; 3
    vpand        ymm10, ymm0, [rel ..@haswell_snowshoe_lanes_double_c5] ; 3
    vpermq       ymm11, ymm0, 255                           ; 3
    vpshufd      ymm2, ymm2, 216
    ; 3: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    vpaddd       ymm7, ymm6, ymm7
    vpaddd       ymm10, ymm0, ymm10
    vpermq       ymm12, ymm6, 255
    vpand        ymm13, ymm2, [rel ..@haswell_snowshoe_lanes_double_c5]
    vpsignd      ymm3, ymm3, [rel ..@haswell_snowshoe_lanes_double_c7]
    vpermq       ymm0, ymm0, 85
    vpermq       ymm5, ymm5, 85
    vpaddd       ymm13, ymm2, ymm13
    vpermq       ymm14, ymm2, 255
    vpaddd       ymm1, ymm1, ymm3
    vpermq       ymm2, ymm2, 85
    vpermq       ymm3, ymm6, 85
    vpsignd      ymm4, ymm4, [rel ..@haswell_snowshoe_lanes_double_c9]
    vpaddd       ymm1, ymm1, ymm4
    vpsignd      ymm4, ymm9, [rel ..@haswell_snowshoe_lanes_double_c7]
    ; 4: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm6, ymm1, 30
    ; 3: (E, G, F, H) = ((X + Y)^2 - X^2 - Y^2, Y^2 - X^2, 2*Z^2 - G, X^2 + Y^2)
    vpsignd      ymm9, ymm11, [rel ..@haswell_snowshoe_lanes_double_c7]
    vpaddd       ymm4, ymm8, ymm4
    vpsignd      ymm8, ymm12, [rel ..@haswell_snowshoe_lanes_double_c7]
    vpaddd       ymm9, ymm10, ymm9
    vpsignd      ymm0, ymm0, [rel ..@haswell_snowshoe_lanes_double_c9]
    vpaddd       ymm7, ymm7, ymm8
    vpsignd      ymm5, ymm5, [rel ..@haswell_snowshoe_lanes_double_c9]
    vpsignd      ymm8, ymm14, [rel ..@haswell_snowshoe_lanes_double_c7]
    vpaddd       ymm0, ymm9, ymm0
    vpsignd      ymm2, ymm2, [rel ..@haswell_snowshoe_lanes_double_c9]
    vpsignd      ymm3, ymm3, [rel ..@haswell_snowshoe_lanes_double_c9]
    vpaddd       ymm8, ymm13, ymm8
    vpaddd       ymm4, ymm4, ymm5
    vpermq       ymm5, ymm0, 30                             ; 4
    vpaddd       ymm3, ymm7, ymm3
    vpaddd       ymm2, ymm8, ymm2
    ; 4: (X, Y, Z, T) = (E*F, G*H, F*G, H*E)
    vpermq       ymm7, ymm4, 30
    vpshufd      ymm8, ymm0, 177
    vpermq       ymm9, ymm3, 30
    vpermq       ymm10, ymm2, 30
    vpmuldq      ymm11, ymm4, ymm6
    vpmuldq      ymm12, ymm3, ymm6
    vpmuldq      ymm13, ymm2, ymm6
    vpmuldq      ymm14, ymm0, ymm9
    vpmuldq      ymm15, ymm1, ymm7
    vpaddq       ymm14, ymm14, ymm15
    vpaddq       ymm11, ymm14, ymm11
    vpmuldq      ymm14, ymm3, ymm5
    vpaddq       ymm11, ymm11, ymm14
    vpaddq       ymm11, ymm11, ymm11
    vpmuldq      ymm14, ymm2, ymm10
    vpaddq       ymm11, ymm11, ymm14
    vpmuldq      ymm14, ymm4, ymm7
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm2, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm0, ymm10
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm1, ymm9
    vpaddq       ymm14, ymm14, ymm15
    vpaddq       ymm12, ymm14, ymm12
    vpmuldq      ymm14, ymm0, ymm5
    vpmuldq      ymm15, ymm4, ymm9
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm3, ymm7
    vpaddq       ymm14, ymm14, ymm15
    vpaddq       ymm14, ymm14, ymm14
    vpaddq       ymm13, ymm14, ymm13
    vpmuldq      ymm14, ymm1, ymm10
    vpaddq       ymm13, ymm13, ymm14
    vpmuldq      ymm14, ymm2, ymm7
    vpmuldq      ymm15, ymm0, ymm6
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm1, ymm5
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm4, ymm10
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm3, ymm9
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm0, ymm7
    vmovdqu      [rax], ymm14                               ; spill
    vpmuldq      ymm14, ymm4, ymm5
    vpaddq       ymm14, ymm15, ymm14
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm2, ymm9
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm1, ymm6
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm3, ymm10
    vpaddq       ymm14, ymm14, ymm15
    vpshufd      ymm15, ymm2, 177
    vmovdqu      [rax + 32], ymm14                          ; spill
    vpshufd      ymm14, ymm1, 177
    vmovdqu      [rax + 64], ymm13                          ; spill
    vpshufd      ymm13, ymm4, 177
    vmovdqu      [rax + 96], ymm12                          ; spill
    vpshufd      ymm12, ymm3, 177
    vmovdqu      [rax + 128], ymm11                         ; spill
    vpshufd      ymm11, ymm10, 177
    vmovdqu      [rax + 160], ymm10                         ; spill
    vpshufd      ymm10, ymm5, 177
    vmovdqu      [rax + 192], ymm5                          ; spill
    vpshufd      ymm5, ymm6, 177
    vmovdqu      [rax + 224], ymm6                          ; spill
    vpshufd      ymm6, ymm7, 177
    vmovdqu      [rax + 256], ymm7                          ; spill
    vpshufd      ymm7, ymm9, 177
    vpaddd       ymm2, ymm2, ymm15
    vpaddd       ymm0, ymm0, ymm8
    vpaddd       ymm1, ymm1, ymm14
    vmovdqu      [rax + 288], ymm2                          ; spill
    vpmuldq      ymm2, ymm8, ymm7
    vmovdqu      [rax + 320], ymm1                          ; spill
    vpmuldq      ymm1, ymm14, ymm6
    vpaddd       ymm4, ymm4, ymm13
    vpaddd       ymm3, ymm3, ymm12
    vmovdqu      [rax + 352], ymm3                          ; spill
    vpaddd       ymm3, ymm11, [rax + 160]
    vmovdqu      [rax + 160], ymm3                          ; spill
    vpaddd       ymm3, ymm10, [rax + 192]
    vmovdqu      [rax + 192], ymm3                          ; spill
    vpaddd       ymm3, ymm5, [rax + 224]
    vmovdqu      [rax + 224], ymm4                          ; spill
    vpaddd       ymm4, ymm6, [rax + 256]
    vpaddd       ymm9, ymm9, ymm7
    vpaddq       ymm1, ymm2, ymm1
    vpmuldq      ymm2, ymm13, ymm5
    vpaddq       ymm1, ymm1, ymm2
    vpmuldq      ymm2, ymm12, ymm10
    vpaddq       ymm1, ymm1, ymm2
    vpaddq       ymm1, ymm1, ymm1
    vpmuldq      ymm2, ymm15, ymm11
    vpaddq       ymm1, ymm1, ymm2
    vmovdqu      ymm2, [rax + 128]                          ; reload
    vmovdqu      [rax + 256], ymm3                          ; spill
    vpsubq       ymm3, ymm2, ymm1
    vpaddq       ymm1, ymm2, ymm1
    vpmuldq      ymm2, ymm13, ymm6
    vpaddq       ymm2, ymm2, ymm2
    vmovdqu      [rax + 128], ymm3                          ; spill
    vpmuldq      ymm3, ymm15, ymm10
    vpaddq       ymm2, ymm2, ymm3
    vpmuldq      ymm3, ymm8, ymm11
    vpaddq       ymm2, ymm2, ymm3
    vpmuldq      ymm3, ymm14, ymm7
    vpaddq       ymm2, ymm2, ymm3
    vpmuldq      ymm3, ymm12, ymm5
    vpaddq       ymm2, ymm2, ymm3
    vmovdqu      ymm3, [rax + 96]                           ; reload
    vmovdqu      [rax + 384], ymm1                          ; spill
    vpsubq       ymm1, ymm3, ymm2
    vpaddq       ymm2, ymm3, ymm2
    vpmuldq      ymm3, ymm8, ymm10
    vmovdqu      [rax + 96], ymm1                           ; spill
    vpmuldq      ymm1, ymm13, ymm7
    vpaddq       ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm12, ymm6
    vpaddq       ymm1, ymm1, ymm3
    vpaddq       ymm1, ymm1, ymm1
    vpmuldq      ymm3, ymm15, ymm5
    vpaddq       ymm1, ymm1, ymm3
    vpmuldq      ymm3, ymm14, ymm11
    vpaddq       ymm1, ymm1, ymm3
    vmovdqu      ymm3, [rax + 64]                           ; reload
    vmovdqu      [rax + 416], ymm2                          ; spill
    vpsubq       ymm2, ymm3, ymm1
    vpaddq       ymm1, ymm3, ymm1
    vpmuldq      ymm3, ymm15, ymm6
    vmovdqu      [rax + 64], ymm2                           ; spill
    vpmuldq      ymm2, ymm8, ymm5
    vpmuldq      ymm6, ymm8, ymm6
    vpmuldq      ymm8, ymm15, ymm7
    vpmuldq      ymm7, ymm12, ymm7
    vpmuldq      ymm5, ymm14, ymm5
    vpmuldq      ymm14, ymm14, ymm10
    vpmuldq      ymm10, ymm13, ymm10
    vpmuldq      ymm13, ymm13, ymm11
    vpmuldq      ymm11, ymm12, ymm11
    vpaddq       ymm2, ymm3, ymm2
    vpaddq       ymm2, ymm2, ymm14
    vpaddq       ymm3, ymm6, ymm10
    vpaddq       ymm2, ymm2, ymm13
    vpaddq       ymm3, ymm3, ymm3
    vpaddq       ymm2, ymm2, ymm7
    vpaddq       ymm3, ymm3, ymm8
    vmovdqu      ymm6, [rax]                                ; reload
    vpsubq       ymm7, ymm6, ymm2
    vpaddq       ymm2, ymm6, ymm2
    vpaddq       ymm3, ymm3, ymm5
    vpaddq       ymm3, ymm3, ymm11
    vmovdqu      ymm5, [rax + 32]                           ; reload
    vpsubq       ymm6, ymm5, ymm3
    vpaddq       ymm3, ymm5, ymm3
    vpmuldq      ymm5, ymm0, ymm9
    vpmuldq      ymm8, ymm4, [rax + 320]
    vpaddq       ymm5, ymm5, ymm8
    vmovdqu      ymm8, [rax + 224]                          ; reload
    vpmuldq      ymm10, ymm8, [rax + 256]
    vpaddq       ymm5, ymm5, ymm10
    vmovdqu      ymm10, [rax + 352]                         ; reload
    vpmuldq      ymm11, ymm10, [rax + 192]
    vpaddq       ymm5, ymm5, ymm11
    vpaddq       ymm5, ymm5, ymm5
    vmovdqu      ymm11, [rax + 288]                         ; reload
    vpmuldq      ymm12, ymm11, [rax + 160]
    vpaddq       ymm5, ymm5, ymm12
    vpsubq       ymm5, ymm5, [rax + 384]
    vmovdqu      ymm12, [rax + 128]                         ; reload
    vshufps      ymm13, ymm12, ymm5, 136
    vshufps      ymm5, ymm12, ymm5, 221
    vpsrld       ymm12, ymm13, 26
    vpand        ymm14, ymm5, [rel ..@haswell_snowshoe_lanes_double_c1]
    vpand        ymm13, ymm13, [rel ..@haswell_snowshoe_lanes_double_c2]
    vpsrad       ymm5, ymm5, 19
    vpslld       ymm14, ymm14, 6
    vpor         ymm12, ymm12, ymm14
    vpmuldq      ymm14, ymm8, ymm4
    vpaddq       ymm14, ymm14, ymm14
    vpmuldq      ymm15, ymm11, [rax + 192]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm0, [rax + 160]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm9, [rax + 320]
    vpaddq       ymm14, ymm14, ymm15
    vpmuldq      ymm15, ymm10, [rax + 256]
    vpaddq       ymm14, ymm14, ymm15
    vpsubq       ymm14, ymm14, [rax + 416]
    vmovdqu      ymm15, [rax + 96]                          ; reload
    vmovdqu      [rax], ymm6                                ; spill
    vshufps      ymm6, ymm15, ymm14, 136
    vshufps      ymm14, ymm15, ymm14, 221
    vpsrld       ymm15, ymm6, 25
    vmovdqu      [rax + 32], ymm13                          ; spill
    vpand        ymm13, ymm14, [rel ..@haswell_snowshoe_lanes_double_c1]
    vpand        ymm6, ymm6, [rel ..@haswell_snowshoe_lanes_double_c3]
    vpsrad       ymm14, ymm14, 19
    vpslld       ymm13, ymm13, 7
    vpaddd       ymm6, ymm12, ymm6
    vpor         ymm12, ymm15, ymm13
    vpaddd       ymm5, ymm5, ymm12
    vpmuldq      ymm12, ymm0, [rax + 192]
    vpmuldq      ymm13, ymm8, ymm9
    vpaddq       ymm12, ymm12, ymm13
    vpmuldq      ymm13, ymm10, ymm4
    vpaddq       ymm12, ymm12, ymm13
    vpaddq       ymm12, ymm12, ymm12
    vpmuldq      ymm13, ymm11, [rax + 256]
    vpaddq       ymm12, ymm12, ymm13
    vmovdqu      ymm13, [rax + 320]                         ; reload
    vpmuldq      ymm15, ymm13, [rax + 160]
    vpaddq       ymm12, ymm12, ymm15
    vpsubq       ymm1, ymm12, ymm1
    vmovdqu      ymm12, [rax + 64]                          ; reload
    vshufps      ymm15, ymm12, ymm1, 136
    vshufps      ymm1, ymm12, ymm1, 221
    vpsrld       ymm12, ymm15, 26
    vmovdqu      [rax + 64], ymm6                           ; spill
    vpand        ymm6, ymm1, [rel ..@haswell_snowshoe_lanes_double_c1]
    vpand        ymm15, ymm15, [rel ..@haswell_snowshoe_lanes_double_c2]
    vpsrad       ymm1, ymm1, 19
    vpslld       ymm6, ymm6, 6
    vpaddd       ymm5, ymm5, ymm15
    vpor         ymm6, ymm12, ymm6
    vpshufd      ymm5, ymm5, 216
    vpaddd       ymm6, ymm14, ymm6
    vpmuldq      ymm12, ymm11, ymm4
    vpmuldq      ymm14, ymm0, [rax + 256]
    vpmuldq      ymm0, ymm0, ymm4
    vpmuldq      ymm4, ymm11, ymm9
    vpmuldq      ymm9, ymm10, ymm9
    vpmuldq      ymm11, ymm13, [rax + 256]
    vpmuldq      ymm13, ymm13, [rax + 192]
    vpmuldq      ymm15, ymm8, [rax + 192]
    vpmuldq      ymm8, ymm8, [rax + 160]
    vpmuldq      ymm10, ymm10, [rax + 160]
    vpaddq       ymm12, ymm12, ymm14
    vpaddq       ymm12, ymm12, ymm13
    vpaddq       ymm0, ymm0, ymm15
    vpaddq       ymm8, ymm12, ymm8
    vpaddq       ymm0, ymm0, ymm0
    vpaddq       ymm8, ymm8, ymm9
    vpaddq       ymm0, ymm0, ymm4
    vpsubq       ymm2, ymm8, ymm2
    vpaddq       ymm0, ymm0, ymm11
    vshufps      ymm4, ymm7, ymm2, 136
    vshufps      ymm2, ymm7, ymm2, 221
    vpaddq       ymm0, ymm0, ymm10
    vpsrld       ymm7, ymm4, 25
    vpand        ymm8, ymm2, [rel ..@haswell_snowshoe_lanes_double_c4]
    vpand        ymm4, ymm4, [rel ..@haswell_snowshoe_lanes_double_c3]
    vpsrad       ymm2, ymm2, 18
    vpsubq       ymm0, ymm0, ymm3
    vpslld       ymm3, ymm8, 7
    vpaddd       ymm4, ymm6, ymm4
    vpaddd       ymm2, ymm2, [rax + 32]
    vmovdqu      ymm6, [rax]                                ; reload
    vshufps      ymm8, ymm6, ymm0, 136
    vpor         ymm3, ymm7, ymm3
    vshufps      ymm0, ymm6, ymm0, 221
    vpshufd      ymm4, ymm4, 216
    vpsrld       ymm6, ymm8, 25
    vpaddd       ymm1, ymm1, ymm3
    vpand        ymm3, ymm0, [rel ..@haswell_snowshoe_lanes_double_c1]
    vpand        ymm7, ymm8, [rel ..@haswell_snowshoe_lanes_double_c3]
    vpsrad       ymm0, ymm0, 19
    vpslld       ymm3, ymm3, 7
    vpaddd       ymm1, ymm1, ymm7
    vpaddd       ymm0, ymm0, [rax + 64]
    vpor         ymm3, ymm6, ymm3
    vpshufd      ymm1, ymm1, 216
    vpshufd      ymm0, ymm0, 216
    vpaddd       ymm2, ymm2, ymm3
    vpshufd      ymm2, ymm2, 216
    ; 5: store r
    vmovdqu      [rdi], ymm2
    vmovdqu      [rdi + 32], ymm0
    vmovdqu      [rdi + 64], ymm5
    vmovdqu      [rdi + 96], ymm4
    vmovdqu      [rdi + 128], ymm1
    vzeroupper
    add          rsp, 472
..@haswell_snowshoe_lanes_double_at2 equ $ - gharial_haswell_snowshoe_lanes_double
    ret
..@haswell_snowshoe_lanes_double_end:

section .rodata align=64
    align 32, db 0
..@haswell_snowshoe_lanes_double_c0:
    dq 0x0f0e0d0c0b0a0908, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff
    align 32, db 0
..@haswell_snowshoe_lanes_double_c1:
    dq 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff, 0x0007ffff0007ffff
    align 32, db 0
..@haswell_snowshoe_lanes_double_c2:
    dq 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff, 0x03ffffff03ffffff
    align 32, db 0
..@haswell_snowshoe_lanes_double_c3:
    dq 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff, 0x01ffffff01ffffff
    align 32, db 0
..@haswell_snowshoe_lanes_double_c5:
    dq 0x0000000000000000, 0x0000000000000000, 0xffffffffffffffff, 0x0000000000000000
    align 32, db 0
..@haswell_snowshoe_lanes_double_c4:
    dq 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff, 0x0003ffff0003ffff
    align 32, db 0
..@haswell_snowshoe_lanes_double_c7:
    dq 0xffffffffffffffff, 0xffffffffffffffff, 0x0000000100000001, 0x0000000000000000
    align 32, db 0
..@haswell_snowshoe_lanes_double_c9:
    dq 0xffffffffffffffff, 0x0000000000000000, 0xffffffffffffffff, 0x0000000100000001

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_snowshoe_lanes_double_cie:
    dd ..@haswell_snowshoe_lanes_double_fde - ..@haswell_snowshoe_lanes_double_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_snowshoe_lanes_double_fde:
    dd ..@haswell_snowshoe_lanes_double_fde_end - ..@haswell_snowshoe_lanes_double_fde - 4, ..@haswell_snowshoe_lanes_double_fde + 4 - ..@haswell_snowshoe_lanes_double_cie
    dd gharial_haswell_snowshoe_lanes_double - $
    dd ..@haswell_snowshoe_lanes_double_end - gharial_haswell_snowshoe_lanes_double
    db 0
    db 0x04                                                 ; from here on,
    dd ..@haswell_snowshoe_lanes_double_at1
    db 0x0e, 480 & 0x7f | 0x80, 480 >> 7 ; the frame has this size
    db 0x04
    dd ..@haswell_snowshoe_lanes_double_at2 - ..@haswell_snowshoe_lanes_double_at1
    db 0x0e, 8
    align 8, db 0
..@haswell_snowshoe_lanes_double_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
