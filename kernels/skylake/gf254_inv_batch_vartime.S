// SPDX-License-Identifier: 0BSD
//
// r[i] = 1/a[i], or 0 if a[i] is 0; not fully reduced. Takes one inversion in all.
//
// void gharial_skylake_gf254_inv_batch_vartime(gf254 r[], const gf254 a[], size_t count);
//
// typedef uint8_t gf127[16];
//     A polynomial in z of degree up to 127, little-endian, modulo z^127 + z^63 + 1.
// typedef uint8_t gf254[32];
//     x0 + x1*u modulo u^2 + u + 1: x0 then x1, each a gf127.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = a, rdx = count; any alignment; r
//          overlaps no operand; count is 1 to 4; r has length count; a has length count
// Timing   VARIABLE: the operands choose which table entries are read
// Needs    AVX, PCLMULQDQ, AVX2, AVX512F, AVX512VL, AVX512BW, AVX512DQ
// Cost     731 instructions (86 vpclmulqdq) with loops counted once, 19 vector registers, 8 bytes
//          of stack, 32848 bytes of constants
//
// Generated from generator/fields/binary/kernels.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_skylake_gf254_inv_batch_vartime _gharial_skylake_gf254_inv_batch_vartime
#define gharial_table_frobenius8_nibbles _gharial_table_frobenius8_nibbles
#define gharial_table_frobenius16_nibbles _gharial_table_frobenius16_nibbles
#define gharial_table_frobenius32_nibbles _gharial_table_frobenius32_nibbles
#define gharial_table_frobenius64_nibbles _gharial_table_frobenius64_nibbles
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_skylake_gf254_inv_batch_vartime
.ifc GHARIAL_IN_LIBRARY, 1
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_skylake_gf254_inv_batch_vartime
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_skylake_gf254_inv_batch_vartime
.endif
.endif
.ifc _WIN32, 1
    .def gharial_skylake_gf254_inv_batch_vartime; .scl 2; .type 32; .endef
.endif
gharial_skylake_gf254_inv_batch_vartime:
.ifc _WIN32, 1
    .seh_proc gharial_skylake_gf254_inv_batch_vartime
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    sub          rsp, 80
    .seh_stackalloc 80
    vmovaps      [rsp], xmm6
    .seh_savexmm xmm6, 0
    vmovaps      [rsp + 16], xmm7
    .seh_savexmm xmm7, 16
    vmovaps      [rsp + 32], xmm8
    .seh_savexmm xmm8, 32
    vmovaps      [rsp + 48], xmm9
    .seh_savexmm xmm9, 48
    vmovaps      [rsp + 64], xmm10
    .seh_savexmm xmm10, 64
    .seh_endprologue
    mov          rdi, rcx
    mov          rsi, rdx
    mov          rdx, r8
.else
    .cfi_startproc
    endbr64
    push         rbx
    .cfi_def_cfa_offset 16
    .cfi_offset rbx, -16
.endif
    mov          rax, rdx
    vmovdqu64    xmm16, [rip + .Lskylake_gf254_inv_batch_vartime_c0]
    vmovdqu64    xmm0, xmm16
21:
    // 1: the norm of an element, or 1 for a zero
    vmovdqu      xmm1, [rsi]
    vmovdqu      xmm2, [rsi + 16]
    vpclmulqdq   xmm3, xmm1, xmm2, 16
    vpclmulqdq   xmm4, xmm1, xmm2, 1
    vpclmulqdq   xmm5, xmm1, xmm2, 17
    vpclmulqdq   xmm6, xmm1, xmm2, 0
    vpxor        xmm7, xmm1, xmm2
    vpsrad       xmm16, xmm1, 31
    vpsrad       xmm17, xmm2, 31
    // 2: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu      [rdi], xmm0
    // 1: the norm of an element, or 1 for a zero
    vpclmulqdq   xmm8, xmm7, xmm7, 17
    vpclmulqdq   xmm7, xmm7, xmm7, 0
    vpshufd      xmm16, xmm16, 255
    vpshufd      xmm17, xmm17, 255
    mov          r10, rdi                                   // 2
    add          r10, 32                                    // 2
    add          rsi, 32                                    // 2
    vpternlogq   xmm1, xmm16, [rip + .Lskylake_gf254_inv_batch_vartime_c3], 120
    vpternlogq   xmm2, xmm17, [rip + .Lskylake_gf254_inv_batch_vartime_c3], 120
    vpor         xmm1, xmm1, xmm2
    vpcmpeqq     xmm1, xmm1, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpshufd      xmm16, xmm1, 78
    vpxorq       xmm17, xmm5, xmm8
    vpternlogq   xmm1, xmm16, [rip + .Lskylake_gf254_inv_batch_vartime_c0], 128
    vpternlogq   xmm3, xmm17, xmm4, 150
    vpsrlq       xmm16, xmm17, 63
    vpunpckhqdq  xmm18, xmm3, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpandq       xmm19, xmm3, [rip + .Lskylake_gf254_inv_batch_vartime_c2]
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm17, xmm18
    vpternlogq   xmm19, xmm6, xmm7, 150
    vmovdqu64    xmm18, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm19, xmm16, 150
    vpxorq       xmm1, xmm17, xmm1
    // 2: keep the product so far and the norm in r[i]; product = product*norm
    vmovdqu      [rdi + 16], xmm1
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm3, xmm0, xmm1, 1
    vpclmulqdq   xmm4, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpternlogq   xmm2, xmm4, xmm3, 150
    vpsrlq       xmm16, xmm4, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm4, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm0, xmm16, 150
    mov          rdi, r10
    vmovdqu64    xmm0, xmm17
    dec          rax
    jnz          21b
    // 3: chain = x*x^2
    vpclmulqdq   xmm1, xmm0, xmm0, 17
    vpclmulqdq   xmm2, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vmovdqu64    xmm18, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm2, xmm17, 150
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm3, xmm0, xmm1, 1
    vpclmulqdq   xmm4, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm0, xmm1, 0
    vpternlogq   xmm2, xmm4, xmm3, 150
    vpsrlq       xmm16, xmm4, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm4, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm2, xmm1, xmm16, 150
    // 4: power = chain^(2^run)
    vpclmulqdq   xmm1, xmm2, xmm2, 17
    vpclmulqdq   xmm3, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm1, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm1, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm1, xmm18, xmm16
    vpternlogq   xmm1, xmm3, xmm17, 150
    vpclmulqdq   xmm3, xmm1, xmm1, 17
    vpclmulqdq   xmm1, xmm1, xmm1, 0
    vpunpckhqdq  xmm16, xmm3, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm3, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm3, xmm18, xmm16
    vpternlogq   xmm3, xmm1, xmm17, 150
    // 5: chain, product = chain*power, product*power
    vpclmulqdq   xmm1, xmm2, xmm3, 16
    vpclmulqdq   xmm4, xmm2, xmm3, 1
    vpclmulqdq   xmm5, xmm2, xmm3, 17
    vpclmulqdq   xmm2, xmm2, xmm3, 0
    vpclmulqdq   xmm6, xmm0, xmm3, 16
    vpclmulqdq   xmm7, xmm0, xmm3, 1
    vpclmulqdq   xmm8, xmm0, xmm3, 17
    vpclmulqdq   xmm0, xmm0, xmm3, 0
    vpternlogq   xmm1, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm1, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm2, xmm1, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm1, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    // 6: power = chain^(2^run)
    lea          rax, [rip + gharial_table_frobenius8_nibbles]
    // 7: power = chain^(2^run)
    vpclmulqdq   xmm2, xmm1, xmm1, 17
    vpunpckhqdq  xmm17, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c1] // 5
    vpternlogq   xmm0, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120 // 5
    vpxorq       xmm16, xmm6, xmm16                         // 5
    vpclmulqdq   xmm3, xmm1, xmm1, 0
    // 5: chain, product = chain*power, product*power
    vpxorq       xmm17, xmm8, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm4, xmm17, xmm17
    vpternlogq   xmm4, xmm0, xmm16, 150
    // 7: power = chain^(2^run)
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm3, xmm17, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm18, xmm16
    vpternlogq   xmm2, xmm0, xmm17, 150
    vpclmulqdq   xmm0, xmm2, xmm2, 17
    vpclmulqdq   xmm2, xmm2, xmm2, 0
    vpunpckhqdq  xmm16, xmm0, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm0, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm0, xmm18, xmm16
    vpternlogq   xmm0, xmm2, xmm17, 150
    vpclmulqdq   xmm2, xmm0, xmm0, 17
    vpclmulqdq   xmm0, xmm0, xmm0, 0
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpxorq       xmm16, xmm2, xmm16
    vpaddq       xmm17, xmm16, xmm16
    vpunpcklqdq  xmm2, xmm18, xmm16
    vpternlogq   xmm2, xmm0, xmm17, 150
    // 8: chain, product = chain*power, product*power
    vpclmulqdq   xmm0, xmm1, xmm2, 16
    vpclmulqdq   xmm3, xmm1, xmm2, 1
    vpclmulqdq   xmm5, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpclmulqdq   xmm6, xmm4, xmm2, 16
    vpclmulqdq   xmm7, xmm4, xmm2, 1
    vpclmulqdq   xmm8, xmm4, xmm2, 17
    vpclmulqdq   xmm2, xmm4, xmm2, 0
    vpternlogq   xmm0, xmm5, xmm3, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm0, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm0, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm0, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm0, xmm17, xmm17
    vpternlogq   xmm0, xmm1, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpsllq       xmm17, xmm0, 4                             // 6
    vpunpckhqdq  xmm19, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm2, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpandq       xmm17, xmm17, [rip + .Lskylake_gf254_inv_batch_vartime_c4] // 6
    vpxorq       xmm19, xmm8, xmm19
    vpandq       xmm20, xmm0, [rip + .Lskylake_gf254_inv_batch_vartime_c4] // 6
    vpunpcklqdq  xmm16, xmm18, xmm16
    vmovq        r10, xmm17                                 // 6
    vpaddq       xmm1, xmm19, xmm19
    vpextrq      r11, xmm17, 1                              // 6
    vmovq        r9, xmm20                                  // 6
    vpextrq      r8, xmm20, 1                               // 6
    vpternlogq   xmm1, xmm2, xmm16, 150
    // 6: power = chain^(2^run)
    movzx        ecx, r10b
    shr          r10, 8
    movzx        ebx, r9b
    vmovdqu64    xmm16, [rax + rcx]
    shr          r9, 8
    movzx        ecx, r11b
    shr          r11, 8
    vmovdqu64    xmm17, [rax + rbx + 256]
    movzx        ebx, r8b
    vmovdqu64    xmm19, [rax + rcx + 4096]
    shr          r8, 8
    movzx        ecx, r10b
    vmovdqu64    xmm20, [rax + rbx + 4352]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 512]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 4608]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 768]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 4864]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 1024]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 5120]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 1280]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 5376]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 1536]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 5632]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 1792]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 5888]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 2048]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 6144]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 2304]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 6400]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 2560]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 6656]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 2816]
    shr          r8, 8
    movzx        ecx, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 6912]
    shr          r10, 8
    movzx        ebx, r11b
    vpxorq       xmm16, xmm16, [rax + rcx + 3072]
    shr          r11, 8
    movzx        ecx, r9b
    vpxorq       xmm19, xmm19, [rax + rbx + 7168]
    shr          r9, 8
    movzx        ebx, r8b
    vpxorq       xmm17, xmm17, [rax + rcx + 3328]
    shr          r8, 8
    movzx        r10d, r10b
    vpxorq       xmm20, xmm20, [rax + rbx + 7424]
    movzx        r11d, r11b
    movzx        r9d, r9b
    movzx        r8d, r8b
    // 9: power = chain^(2^run)
    lea          rcx, [rip + gharial_table_frobenius16_nibbles]
    // 6: power = chain^(2^run)
    vpxorq       xmm19, xmm19, [rax + r11 + 7680]
    vpxorq       xmm20, xmm20, [rax + r8 + 7936]
    vpternlogq   xmm19, xmm16, [rax + r10 + 3584], 150
    vpternlogq   xmm20, xmm17, [rax + r9 + 3840], 150
    vpxorq       xmm2, xmm19, xmm20
    // 10: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm0, xmm2, 16
    vpclmulqdq   xmm4, xmm0, xmm2, 1
    vpclmulqdq   xmm5, xmm0, xmm2, 17
    vpclmulqdq   xmm0, xmm0, xmm2, 0
    vpclmulqdq   xmm6, xmm1, xmm2, 16
    vpclmulqdq   xmm7, xmm1, xmm2, 1
    vpclmulqdq   xmm8, xmm1, xmm2, 17
    vpclmulqdq   xmm1, xmm1, xmm2, 0
    vpternlogq   xmm3, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm3, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm2, xmm17, xmm17
    vpternlogq   xmm2, xmm0, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpsllq       xmm17, xmm2, 4                             // 9
    vpunpckhqdq  xmm19, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpandq       xmm17, xmm17, [rip + .Lskylake_gf254_inv_batch_vartime_c4] // 9
    vpxorq       xmm19, xmm8, xmm19
    vpandq       xmm20, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c4] // 9
    vpunpcklqdq  xmm16, xmm18, xmm16
    vmovq        rax, xmm17                                 // 9
    vpaddq       xmm0, xmm19, xmm19
    vpextrq      r10, xmm17, 1                              // 9
    vmovq        r11, xmm20                                 // 9
    vpextrq      r9, xmm20, 1                               // 9
    vpternlogq   xmm0, xmm1, xmm16, 150
    // 9: power = chain^(2^run)
    movzx        r8d, al
    shr          rax, 8
    movzx        ebx, r11b
    vmovdqu64    xmm16, [rcx + r8]
    shr          r11, 8
    movzx        r8d, r10b
    shr          r10, 8
    vmovdqu64    xmm17, [rcx + rbx + 256]
    movzx        ebx, r9b
    vmovdqu64    xmm19, [rcx + r8 + 4096]
    shr          r9, 8
    movzx        r8d, al
    vmovdqu64    xmm20, [rcx + rbx + 4352]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 512]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 4608]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 768]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 4864]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 1024]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 5120]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 1280]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 5376]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 1536]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 5632]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 1792]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 5888]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 2048]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 6144]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 2304]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 6400]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 2560]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 6656]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 2816]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 6912]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 3072]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 7168]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 3328]
    shr          r9, 8
    movzx        eax, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 7424]
    movzx        r10d, r10b
    movzx        r11d, r11b
    movzx        r9d, r9b
    // 11: power = chain^(2^run)
    lea          r8, [rip + gharial_table_frobenius32_nibbles]
    // 9: power = chain^(2^run)
    vpxorq       xmm19, xmm19, [rcx + r10 + 7680]
    vpxorq       xmm20, xmm20, [rcx + r9 + 7936]
    vpternlogq   xmm19, xmm16, [rcx + rax + 3584], 150
    vpternlogq   xmm20, xmm17, [rcx + r11 + 3840], 150
    vpxorq       xmm1, xmm19, xmm20
    // 12: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm2, xmm1, 16
    vpclmulqdq   xmm4, xmm2, xmm1, 1
    vpclmulqdq   xmm5, xmm2, xmm1, 17
    vpclmulqdq   xmm2, xmm2, xmm1, 0
    vpclmulqdq   xmm6, xmm0, xmm1, 16
    vpclmulqdq   xmm7, xmm0, xmm1, 1
    vpclmulqdq   xmm8, xmm0, xmm1, 17
    vpclmulqdq   xmm0, xmm0, xmm1, 0
    vpternlogq   xmm3, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm2, xmm3, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm1, xmm17, xmm17
    vpternlogq   xmm1, xmm2, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpsllq       xmm17, xmm1, 4                             // 11
    vpunpckhqdq  xmm19, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpandq       xmm17, xmm17, [rip + .Lskylake_gf254_inv_batch_vartime_c4] // 11
    vpxorq       xmm19, xmm8, xmm19
    vpandq       xmm20, xmm1, [rip + .Lskylake_gf254_inv_batch_vartime_c4] // 11
    vpunpcklqdq  xmm16, xmm18, xmm16
    vmovq        rax, xmm17                                 // 11
    vpaddq       xmm2, xmm19, xmm19
    vpextrq      r10, xmm17, 1                              // 11
    vmovq        r11, xmm20                                 // 11
    vpextrq      r9, xmm20, 1                               // 11
    vpternlogq   xmm2, xmm0, xmm16, 150
    // 11: power = chain^(2^run)
    movzx        ecx, al
    shr          rax, 8
    movzx        ebx, r11b
    vmovdqu64    xmm16, [r8 + rcx]
    shr          r11, 8
    movzx        ecx, r10b
    shr          r10, 8
    vmovdqu64    xmm17, [r8 + rbx + 256]
    movzx        ebx, r9b
    vmovdqu64    xmm19, [r8 + rcx + 4096]
    shr          r9, 8
    movzx        ecx, al
    vmovdqu64    xmm20, [r8 + rbx + 4352]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [r8 + rcx + 512]
    shr          r10, 8
    movzx        ecx, r11b
    vpxorq       xmm19, xmm19, [r8 + rbx + 4608]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [r8 + rcx + 768]
    shr          r9, 8
    movzx        ecx, al
    vpxorq       xmm20, xmm20, [r8 + rbx + 4864]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [r8 + rcx + 1024]
    shr          r10, 8
    movzx        ecx, r11b
    vpxorq       xmm19, xmm19, [r8 + rbx + 5120]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [r8 + rcx + 1280]
    shr          r9, 8
    movzx        ecx, al
    vpxorq       xmm20, xmm20, [r8 + rbx + 5376]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [r8 + rcx + 1536]
    shr          r10, 8
    movzx        ecx, r11b
    vpxorq       xmm19, xmm19, [r8 + rbx + 5632]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [r8 + rcx + 1792]
    shr          r9, 8
    movzx        ecx, al
    vpxorq       xmm20, xmm20, [r8 + rbx + 5888]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [r8 + rcx + 2048]
    shr          r10, 8
    movzx        ecx, r11b
    vpxorq       xmm19, xmm19, [r8 + rbx + 6144]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [r8 + rcx + 2304]
    shr          r9, 8
    movzx        ecx, al
    vpxorq       xmm20, xmm20, [r8 + rbx + 6400]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [r8 + rcx + 2560]
    shr          r10, 8
    movzx        ecx, r11b
    vpxorq       xmm19, xmm19, [r8 + rbx + 6656]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [r8 + rcx + 2816]
    shr          r9, 8
    movzx        ecx, al
    vpxorq       xmm20, xmm20, [r8 + rbx + 6912]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [r8 + rcx + 3072]
    shr          r10, 8
    movzx        ecx, r11b
    vpxorq       xmm19, xmm19, [r8 + rbx + 7168]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [r8 + rcx + 3328]
    shr          r9, 8
    movzx        eax, al
    vpxorq       xmm20, xmm20, [r8 + rbx + 7424]
    movzx        r10d, r10b
    movzx        r11d, r11b
    movzx        r9d, r9b
    // 13: product*chain^(2^last)
    lea          rcx, [rip + gharial_table_frobenius64_nibbles]
    // 11: power = chain^(2^run)
    vpxorq       xmm19, xmm19, [r8 + r10 + 7680]
    vpxorq       xmm20, xmm20, [r8 + r9 + 7936]
    vpternlogq   xmm19, xmm16, [r8 + rax + 3584], 150
    vpternlogq   xmm20, xmm17, [r8 + r11 + 3840], 150
    vpxorq       xmm0, xmm19, xmm20
    // 14: chain, product = chain*power, product*power
    vpclmulqdq   xmm3, xmm1, xmm0, 16
    vpclmulqdq   xmm4, xmm1, xmm0, 1
    vpclmulqdq   xmm5, xmm1, xmm0, 17
    vpclmulqdq   xmm1, xmm1, xmm0, 0
    vpclmulqdq   xmm6, xmm2, xmm0, 16
    vpclmulqdq   xmm7, xmm2, xmm0, 1
    vpclmulqdq   xmm8, xmm2, xmm0, 17
    vpclmulqdq   xmm0, xmm2, xmm0, 0
    vpternlogq   xmm3, xmm5, xmm4, 150
    vpsrlq       xmm16, xmm5, 63
    vpunpckhqdq  xmm17, xmm3, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm3, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm3, xmm16
    vpxorq       xmm17, xmm5, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm1, xmm16, 150
    vpternlogq   xmm6, xmm8, xmm7, 150
    vpsrlq       xmm16, xmm8, 63
    vpsllq       xmm19, xmm17, 4                            // 13
    vpunpckhqdq  xmm20, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm6, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm6, xmm16
    vpandq       xmm19, xmm19, [rip + .Lskylake_gf254_inv_batch_vartime_c4] // 13
    vpxorq       xmm20, xmm8, xmm20
    vpandq       xmm17, xmm17, [rip + .Lskylake_gf254_inv_batch_vartime_c4] // 13
    vpunpcklqdq  xmm16, xmm18, xmm16
    vmovq        rax, xmm19                                 // 13
    vpaddq       xmm1, xmm20, xmm20
    vpextrq      r10, xmm19, 1                              // 13
    vmovq        r11, xmm17                                 // 13
    vpextrq      r9, xmm17, 1                               // 13
    vpternlogq   xmm1, xmm0, xmm16, 150
    // 13: product*chain^(2^last)
    movzx        r8d, al
    shr          rax, 8
    movzx        ebx, r11b
    vmovdqu64    xmm16, [rcx + r8]
    shr          r11, 8
    movzx        r8d, r10b
    shr          r10, 8
    vmovdqu64    xmm17, [rcx + rbx + 256]
    movzx        ebx, r9b
    vmovdqu64    xmm19, [rcx + r8 + 4096]
    shr          r9, 8
    movzx        r8d, al
    vmovdqu64    xmm20, [rcx + rbx + 4352]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 512]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 4608]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 768]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 4864]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 1024]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 5120]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 1280]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 5376]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 1536]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 5632]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 1792]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 5888]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 2048]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 6144]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 2304]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 6400]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 2560]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 6656]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 2816]
    shr          r9, 8
    movzx        r8d, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 6912]
    shr          rax, 8
    movzx        ebx, r10b
    vpxorq       xmm16, xmm16, [rcx + r8 + 3072]
    shr          r10, 8
    movzx        r8d, r11b
    vpxorq       xmm19, xmm19, [rcx + rbx + 7168]
    shr          r11, 8
    movzx        ebx, r9b
    vpxorq       xmm17, xmm17, [rcx + r8 + 3328]
    shr          r9, 8
    movzx        eax, al
    vpxorq       xmm20, xmm20, [rcx + rbx + 7424]
    movzx        r10d, r10b
    movzx        r11d, r11b
    movzx        r9d, r9b
    vpxorq       xmm19, xmm19, [rcx + r10 + 7680]
    vpxorq       xmm20, xmm20, [rcx + r9 + 7936]
    vpternlogq   xmm19, xmm16, [rcx + rax + 3584], 150
    vpternlogq   xmm20, xmm17, [rcx + r11 + 3840], 150
    vpxorq       xmm0, xmm19, xmm20
    vpclmulqdq   xmm2, xmm1, xmm0, 16
    vpclmulqdq   xmm3, xmm1, xmm0, 1
    vpclmulqdq   xmm4, xmm1, xmm0, 17
    vpclmulqdq   xmm0, xmm1, xmm0, 0
    vpternlogq   xmm2, xmm4, xmm3, 150
    vpsrlq       xmm16, xmm4, 63
    vpunpckhqdq  xmm17, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm16, xmm2, xmm16
    vpxorq       xmm17, xmm4, xmm17
    vpunpcklqdq  xmm16, xmm18, xmm16
    vpaddq       xmm17, xmm17, xmm17
    vpternlogq   xmm17, xmm0, xmm16, 150
    vmovdqu64    xmm0, xmm17
22:
    // 15: following = inverse*norm
    vmovdqu      xmm1, [rdi - 16]
    vpclmulqdq   xmm2, xmm0, xmm1, 16
    vpclmulqdq   xmm3, xmm0, xmm1, 1
    vpclmulqdq   xmm4, xmm0, xmm1, 17
    vpclmulqdq   xmm1, xmm0, xmm1, 0
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vmovdqu64    xmm16, [rsi - 32]
    vmovdqu      xmm5, [rsi - 16]
    vpxorq       xmm6, xmm16, xmm5
    vmovdqu      xmm7, [rdi - 32]
    vpclmulqdq   xmm8, xmm0, xmm7, 16
    vpclmulqdq   xmm9, xmm0, xmm7, 1
    vpclmulqdq   xmm10, xmm0, xmm7, 17
    vpclmulqdq   xmm0, xmm0, xmm7, 0
    vpblendd     xmm7, xmm6, xmm5, 204
    vshufps      xmm16, xmm6, xmm5, 78
    mov          rax, rdi
    add          rax, -32
    vpternlogq   xmm2, xmm4, xmm3, 150                      // 15
    vpsrlq       xmm17, xmm4, 63                            // 15
    vpxorq       xmm3, xmm7, xmm16
    add          rsi, -32
    // 15: following = inverse*norm
    vpunpckhqdq  xmm16, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm1, xmm2, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm17, xmm2, xmm17
    vpxorq       xmm16, xmm4, xmm16
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm16, xmm16, xmm16
    vpternlogq   xmm16, xmm1, xmm17, 150
    // 16: r[i] = conj(a[i])*inverse*product, and i goes down
    vpternlogq   xmm8, xmm10, xmm9, 150
    vpsrlq       xmm17, xmm10, 63
    vpunpckhqdq  xmm19, xmm8, [rip + .Lskylake_gf254_inv_batch_vartime_c1]
    vpternlogq   xmm0, xmm8, [rip + .Lskylake_gf254_inv_batch_vartime_c2], 120
    vpxorq       xmm17, xmm8, xmm17
    vpxorq       xmm19, xmm10, xmm19
    vpunpcklqdq  xmm17, xmm18, xmm17
    vpaddq       xmm1, xmm19, xmm19
    vpternlogq   xmm1, xmm0, xmm17, 150
    vpshufd      xmm17, xmm1, 78
    vpclmulqdq   xmm0, xmm6, xmm1, 0
    vpxorq       xmm2, xmm1, xmm17
    vpclmulqdq   xmm4, xmm6, xmm1, 17
    vpclmulqdq   xmm6, xmm3, xmm2, 0
    vpclmulqdq   xmm7, xmm5, xmm1, 0
    vpclmulqdq   xmm1, xmm5, xmm1, 17
    vpclmulqdq   xmm2, xmm3, xmm2, 1
    vpunpcklqdq  xmm17, xmm0, xmm7
    vpunpckhqdq  xmm19, xmm0, xmm7
    vpunpcklqdq  xmm20, xmm4, xmm1
    vpunpckhqdq  xmm21, xmm4, xmm1
    vpunpcklqdq  xmm22, xmm6, xmm2
    vpunpckhqdq  xmm23, xmm6, xmm2
    vpaddq       xmm21, xmm21, xmm21
    vpternlogq   xmm19, xmm23, xmm20, 150
    vpxorq       xmm20, xmm22, xmm23
    vpaddq       xmm22, xmm19, xmm19
    vpternlogq   xmm20, xmm17, xmm21, 150
    vpsrlq       xmm19, xmm19, 63
    vpxorq       xmm17, xmm17, xmm22
    vpxorq       xmm19, xmm20, xmm19
    vpunpcklqdq  xmm20, xmm17, xmm19
    vpunpckhqdq  xmm17, xmm17, xmm19
    vmovdqu64    [rdi - 32], xmm20
    vmovdqu64    [rdi - 16], xmm17
    mov          rdi, rax
    vmovdqu64    xmm0, xmm16
    dec          rdx
    jnz          22b
.ifc _WIN32, 1
    vmovaps      xmm6, [rsp]
    vmovaps      xmm7, [rsp + 16]
    vmovaps      xmm8, [rsp + 32]
    vmovaps      xmm9, [rsp + 48]
    vmovaps      xmm10, [rsp + 64]
    add          rsp, 80
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_skylake_gf254_inv_batch_vartime, %function
    .size gharial_skylake_gf254_inv_batch_vartime, . - gharial_skylake_gf254_inv_batch_vartime
// The code is ready for CET.
.ifndef .Lcet_note
    .set .Lcet_note, 1
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long 0xc0000002, 4, 3, 0
.endif
.endif
.endif

.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .rodata
.endif
.endif
.ifc __APPLE__, 1
    .section __TEXT, __const
.endif
.ifc _WIN32, 1
    .section .rdata, "dr"
.endif
    .balign 16
.Lskylake_gf254_inv_batch_vartime_c0:
    .quad 0x0000000000000001, 0x0000000000000000
    .balign 16
.Lskylake_gf254_inv_batch_vartime_c3:
    .quad 0x8000000000000001, 0x8000000000000000
    .balign 16
.Lskylake_gf254_inv_batch_vartime_c1:
    .quad 0x0000000000000000, 0x0000000000000000
    .balign 16
.Lskylake_gf254_inv_batch_vartime_c2:
    .quad 0x0000000000000000, 0xffffffffffffffff
    .balign 16
.Lskylake_gf254_inv_batch_vartime_c4:
    .quad 0xf0f0f0f0f0f0f0f0, 0xf0f0f0f0f0f0f0f0
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
