// SPDX-License-Identifier: 0BSD
//
// r = X25519(k, point), as in RFC 7748, ignoring the top bit of the point.
//
// A point of small order gives 0, which is for the caller to refuse.
//
// r is fully reduced: each element is below its modulus.
//
// void gharial_ivybridge_x25519(residue r, const x25519_scalar k, const residue point);
//
// typedef uint8_t residue[32];
//     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
// typedef uint8_t x25519_scalar[32];
//     Any 32 bytes, little-endian. Bits 0, 1, 2 and 255 count as 0, and bit 254 as 1.
//
// Calling  System V (Windows x64 on Windows): rdi = r, rsi = k, rdx = point; any alignment; r may
//          overlap any operand
// Timing   no branch or address depends on the value of an operand
// Needs    x86-64
// Assumes  a sum that carries twice is too small to carry again
//          a difference that borrows twice is too large to borrow again
//          for x below 2p, x or x - p is below p
//          no entry of the matrix of 60 divsteps passes 2^60 in size
// Cost     2191 instructions (209 mul) with loops counted once, no vector registers, 672 bytes of
//          stack, 88 bytes of constants
//
// Generated from generator/curves/x25519.py. Edit that file and run `make generate`.

#if defined(__x86_64__) && !defined(__ILP32__)
// The preprocessor turns _WIN32 or __APPLE__ into 1. Without it, this file is for ELF.
#ifdef __APPLE__
#define gharial_ivybridge_x25519 _gharial_ivybridge_x25519
#define gharial_inner_ivybridge_x25519 _gharial_inner_ivybridge_x25519
#endif

    .intel_syntax noprefix
    .text
    .balign 64
    .globl gharial_ivybridge_x25519
.ifc GHARIAL_IN_LIBRARY, 1
    .globl gharial_inner_ivybridge_x25519
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .hidden gharial_inner_ivybridge_x25519
.endif
.endif
.ifc __APPLE__, 1
    .private_extern gharial_inner_ivybridge_x25519
.endif
gharial_inner_ivybridge_x25519:
.endif
.ifc _WIN32, 1
    .def gharial_ivybridge_x25519; .scl 2; .type 32; .endef
.endif
gharial_ivybridge_x25519:
.ifc _WIN32, 1
    .seh_proc gharial_ivybridge_x25519
    endbr64
    push         rsi
    .seh_pushreg rsi
    push         rdi
    .seh_pushreg rdi
    push         rbx
    .seh_pushreg rbx
    push         rbp
    .seh_pushreg rbp
    push         r12
    .seh_pushreg r12
    push         r13
    .seh_pushreg r13
    push         r14
    .seh_pushreg r14
    push         r15
    .seh_pushreg r15
    sub          rsp, 632
    .seh_stackalloc 632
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
    push         rbp
    .cfi_def_cfa_offset 24
    .cfi_offset rbp, -24
    push         r12
    .cfi_def_cfa_offset 32
    .cfi_offset r12, -32
    push         r13
    .cfi_def_cfa_offset 40
    .cfi_offset r13, -40
    push         r14
    .cfi_def_cfa_offset 48
    .cfi_offset r14, -48
    push         r15
    .cfi_def_cfa_offset 56
    .cfi_offset r15, -56
    sub          rsp, 624
    .cfi_def_cfa_offset 680
.endif
    // 1: clear the top bit
    mov          r10, [rdx + 24]
    btr          r10, 63
    // 2: start from the identity and the point: (1, 1, u + 1, u - 1)
    mov          r11, [rdx]
    mov          r9, [rdx + 8]
    mov          r8, [rdx + 16]
    mov          [rsp + 24], r10                            // spill
    mov          [rsp + 16], r8                             // spill
    mov          [rsp + 8], r9                              // spill
    mov          [rsp], r11                                 // spill
    mov          r10, [rsp]                                 // reload
    add          r10, [rip + .Livybridge_x25519_c0]
    mov          r11, [rsp + 8]                             // reload
    adc          r11, [rip + .Livybridge_x25519_c0 + 8]
    mov          r9, [rsp + 16]                             // reload
    adc          r9, [rip + .Livybridge_x25519_c0 + 16]
    mov          r8, [rsp + 24]                             // reload
    adc          r8, [rip + .Livybridge_x25519_c0 + 24]
    mov          ecx, 0
    cmovc        rcx, [rip + .Livybridge_x25519_c1]
    add          r10, rcx
    adc          r11, 0
    mov          [rsp + 104], r11
    adc          r9, 0
    mov          [rsp + 112], r9
    adc          r8, 0
    mov          [rsp + 120], r8
    mov          r11d, 0
    cmovc        r11, [rip + .Livybridge_x25519_c1]
    add          r10, r11
    mov          [rsp + 96], r10
    mov          r10, [rsp]                                 // reload
    sub          r10, [rip + .Livybridge_x25519_c0]
    mov          r11, [rsp + 8]                             // reload
    sbb          r11, [rip + .Livybridge_x25519_c0 + 8]
    mov          r9, [rsp + 16]                             // reload
    sbb          r9, [rip + .Livybridge_x25519_c0 + 16]
    mov          r8, [rsp + 24]                             // reload
    sbb          r8, [rip + .Livybridge_x25519_c0 + 24]
    mov          ecx, 0
    cmovc        rcx, [rip + .Livybridge_x25519_c1]
    sub          r10, rcx
    sbb          r11, 0
    mov          [rsp + 136], r11
    sbb          r9, 0
    mov          [rsp + 144], r9
    sbb          r8, 0
    mov          [rsp + 152], r8
    mov          r11d, 0
    cmovc        r11, [rip + .Livybridge_x25519_c1]
    sub          r10, r11
    mov          [rsp + 128], r10
    mov          r10, [rip + .Livybridge_x25519_c0]
    mov          [rsp + 32], r10
    mov          r10, [rip + .Livybridge_x25519_c0 + 8]
    mov          [rsp + 40], r10
    mov          r10, [rip + .Livybridge_x25519_c0 + 16]
    mov          [rsp + 48], r10
    mov          r10, [rip + .Livybridge_x25519_c0 + 24]
    mov          [rsp + 56], r10
    mov          r10, [rip + .Livybridge_x25519_c0]
    mov          [rsp + 64], r10
    mov          r10, [rip + .Livybridge_x25519_c0 + 8]
    mov          [rsp + 72], r10
    mov          r10, [rip + .Livybridge_x25519_c0 + 16]
    mov          [rsp + 80], r10
    mov          r10, [rip + .Livybridge_x25519_c0 + 24]
    mov          [rsp + 88], r10
    // 3: clamp k; swaps = k xor (k >> 1)
    mov          r10, [rsi]
    mov          r11, [rsi + 8]
    mov          r9, [rsi + 16]
    mov          r8, [rsi + 24]
    and          r10, -8
    shl          r8, 2
    shr          r8, 2
    mov          rcx, 4611686018427387904
    xor          r8, rcx
    mov          rcx, r10
    shr          rcx, 1
    xor          r10, rcx
    mov          rcx, r11
    shl          rcx, 63
    xor          r10, rcx
    // 4: store the bits that are left
    mov          [rsp + 160], r10
    // 3: clamp k; swaps = k xor (k >> 1)
    mov          r10, r11
    shr          r10, 1
    xor          r11, r10
    mov          r10, r9
    shl          r10, 63
    xor          r11, r10
    mov          [rsp + 168], r11                           // 4
    mov          r10, r9
    shr          r10, 1
    xor          r9, r10
    mov          r10, r8
    shl          r10, 63
    xor          r9, r10
    mov          [rsp + 176], r9                            // 4
    mov          r10, r8
    shr          r10, 1
    xor          r8, r10
    mov          [rsp + 184], r8                            // 4
    mov          r10d, 4
    mov          r11, r10
    mov          [rsp + 384], rdi                           // spill
    mov          [rsp + 392], r10                           // spill
21:
    // 5: take the top word of the bits
    mov          r10, [rsp + 184]
    mov          r9, [rsp]                                  // reload
    mov          r8, [rsp + 8]                              // reload
    mov          rcx, [rsp + 16]                            // reload
    mov          rsi, [rsp + 24]                            // reload
    mov          edi, 64
    mov          [rsp + 400], r11                           // spill
    mov          [rsp + 408], r9                            // spill
    mov          [rsp + 416], r8                            // spill
    mov          [rsp + 424], rcx                           // spill
    mov          [rsp + 432], rsi                           // spill
22:
    // 6: swap = the top bit; the others move up
    add          r10, r10
    // 7: a = second_sum if swap else first_sum
    mov          r11, [rsp + 32]                            // reload
    cmovc        r11, [rsp + 96]
    mov          r9, [rsp + 40]                             // reload
    cmovc        r9, [rsp + 104]
    mov          r8, [rsp + 48]                             // reload
    cmovc        r8, [rsp + 112]
    mov          rcx, [rsp + 56]                            // reload
    cmovc        rcx, [rsp + 120]
    // 8: b = second_difference if swap else first_difference
    mov          rsi, [rsp + 64]                            // reload
    cmovc        rsi, [rsp + 128]
    mov          rbx, [rsp + 72]                            // reload
    cmovc        rbx, [rsp + 136]
    mov          rbp, [rsp + 80]                            // reload
    cmovc        rbp, [rsp + 144]
    mov          r12, [rsp + 88]                            // reload
    cmovc        r12, [rsp + 152]
    // 9: da = second_difference*first_sum
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [rsp + 32]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [rsp + 40]
    mov          r15, rax
    mov          [rsp + 440], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [rsp + 48]
    mov          [rsp + 448], r10                           // spill
    mov          r10, rax
    mov          [rsp + 456], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsp + 128]                           // reload
    mul          qword ptr [rsp + 56]
    add          r14, r15
    adc          r10, rdi
    adc          rbx, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [rsp + 32]
    mov          r15, rax
    mov          [rsp + 464], rbp                           // spill
    mov          rbp, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [rsp + 40]
    mov          [rsp + 472], rsi                           // spill
    mov          rsi, rax
    mov          [rsp + 480], r12                           // spill
    mov          r12, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [rsp + 48]
    mov          [rsp + 488], r9                            // spill
    mov          r9, rax
    mov          [rsp + 496], r8                            // spill
    mov          r8, rdx
    mov          rax, [rsp + 136]                           // reload
    mul          qword ptr [rsp + 56]
    add          rbp, rsi
    adc          r9, r12
    adc          r8, rax
    adc          rdx, 0
    add          r15, r14
    adc          rbp, r10
    adc          r9, rbx
    adc          r8, rdi
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [rsp + 32]
    mov          rsi, rax
    mov          rdi, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [rsp + 40]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [rsp + 48]
    mov          r14, rax
    mov          [rsp + 504], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsp + 144]                           // reload
    mul          qword ptr [rsp + 56]
    add          rdi, rbx
    adc          r14, r12
    adc          r11, rax
    adc          rdx, 0
    add          rsi, rbp
    adc          rdi, r9
    adc          r14, r8
    adc          r11, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [rsp + 32]
    mov          r9, rax
    mov          r8, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [rsp + 40]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [rsp + 48]
    mov          r12, rax
    mov          [rsp + 512], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 152]                           // reload
    mul          qword ptr [rsp + 56]
    add          r8, rbx
    adc          r12, rbp
    adc          rcx, rax
    adc          rdx, 0
    add          r9, rdi
    adc          r8, r14
    adc          r12, r11
    adc          rcx, r10
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r9, rax
    adc          rdx, 0
    btr          r9, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          r8
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 38
    mul          r12
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          rcx
    add          r13, r11
    adc          r15, r8
    adc          rsi, rax
    adc          r9, rdx
    add          r13, r10
    adc          r15, rdi
    adc          rsi, rbx
    adc          r9, 0
    // 10: cb = second_sum*first_difference
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 64]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 72]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 80]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 96]                            // reload
    mul          qword ptr [rsp + 88]
    add          r11, r8
    adc          rdi, rcx
    adc          rbx, rax
    adc          rdx, 0
    mov          r8, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 64]
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 72]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 80]
    mov          [rsp + 520], r9                            // spill
    mov          r9, rax
    mov          [rsp + 528], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [rsp + 104]                           // reload
    mul          qword ptr [rsp + 88]
    add          rbp, r12
    adc          r9, r14
    adc          rsi, rax
    adc          rdx, 0
    add          rcx, r11
    adc          rbp, rdi
    adc          r9, rbx
    adc          rsi, r8
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 64]
    mov          r8, rax
    mov          rdi, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 72]
    mov          rbx, rax
    mov          r12, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 80]
    mov          r14, rax
    mov          [rsp + 536], r15                           // spill
    mov          r15, rdx
    mov          rax, [rsp + 112]                           // reload
    mul          qword ptr [rsp + 88]
    add          rdi, rbx
    adc          r14, r12
    adc          r15, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rdi, r9
    adc          r14, rsi
    adc          r15, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 64]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 72]
    mov          rbx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 80]
    mov          r12, rax
    mov          [rsp + 544], r13                           // spill
    mov          r13, rdx
    mov          rax, [rsp + 120]                           // reload
    mul          qword ptr [rsp + 88]
    add          rsi, rbx
    adc          r12, rbp
    adc          r13, rax
    adc          rdx, 0
    add          r9, rdi
    adc          rsi, r14
    adc          r12, r15
    adc          r13, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r9, rax
    adc          rdx, 0
    btr          r9, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rsi
    mov          rsi, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r12
    mov          rbx, rax
    mov          rbp, rdx
    mov          eax, 38
    mul          r13
    add          r10, rsi
    adc          rcx, rdi
    adc          r8, rax
    adc          r9, rdx
    add          r10, r11
    adc          rcx, rbx
    adc          r8, rbp
    adc          r9, 0
    // 11: aa = a^2
    mov          rax, [rsp + 504]                           // reload
    mul          qword ptr [rsp + 512]
    mov          r11, rax
    mov          rsi, rdx
    mov          rax, [rsp + 504]                           // reload
    mul          qword ptr [rsp + 496]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 488]                           // reload
    mul          qword ptr [rsp + 512]
    add          r11, rbx
    adc          rsi, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsp + 504]                           // reload
    mul          qword ptr [rsp + 488]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 488]                           // reload
    mul          qword ptr [rsp + 496]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 496]                           // reload
    mul          qword ptr [rsp + 512]
    add          rdi, r12
    adc          r11, r13
    adc          rsi, r14
    adc          rbx, rax
    adc          rdx, 0
    mov          r12, rdx
    mov          rax, [rsp + 504]                           // reload
    mul          qword ptr [rsp + 504]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, [rsp + 488]                           // reload
    mul          qword ptr [rsp + 488]
    mov          r15, rax
    mov          [rsp + 488], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsp + 496]                           // reload
    mul          qword ptr [rsp + 496]
    mov          [rsp + 496], r8                            // spill
    mov          r8, rax
    mov          [rsp + 504], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 512]                           // reload
    mul          qword ptr [rsp + 512]
    add          r14, rbp
    adc          r15, rdi
    adc          r9, r11
    adc          r8, rsi
    adc          rcx, rbx
    adc          rax, r12
    adc          rdx, 0
    add          r14, rbp
    adc          r15, rdi
    adc          r9, r11
    adc          r8, rsi
    adc          rcx, rbx
    adc          rax, r12
    adc          rdx, 0
    mov          r11, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          rsi
    add          r9, rax
    adc          rdx, 0
    btr          r9, 63
    adc          rdx, rdx
    imul         rsi, rdx, 19
    mov          eax, 38
    mul          r8
    mov          r8, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          rcx
    mov          rcx, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r11
    add          r13, r8
    adc          r14, rdi
    adc          r15, rax
    adc          r9, rdx
    add          r13, rsi
    adc          r14, rcx
    adc          r15, rbx
    adc          r9, 0
    // 12: bb = b^2
    mov          rax, [rsp + 472]                           // reload
    mul          qword ptr [rsp + 480]
    mov          r11, rax
    mov          r8, rdx
    mov          rax, [rsp + 472]                           // reload
    mul          qword ptr [rsp + 464]
    mov          rcx, rax
    mov          rsi, rdx
    mov          rax, [rsp + 456]                           // reload
    mul          qword ptr [rsp + 480]
    add          r11, rsi
    adc          r8, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 472]                           // reload
    mul          qword ptr [rsp + 456]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 456]                           // reload
    mul          qword ptr [rsp + 464]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 464]                           // reload
    mul          qword ptr [rsp + 480]
    add          rcx, rbx
    adc          r11, rbp
    adc          r8, r12
    adc          rsi, rax
    adc          rdx, 0
    mov          rbx, rdx
    mov          rax, [rsp + 472]                           // reload
    mul          qword ptr [rsp + 472]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 456]                           // reload
    mul          qword ptr [rsp + 456]
    mov          [rsp + 456], r9                            // spill
    mov          r9, rax
    mov          [rsp + 472], r15                           // spill
    mov          r15, rdx
    mov          rax, [rsp + 464]                           // reload
    mul          qword ptr [rsp + 464]
    mov          [rsp + 464], r14                           // spill
    mov          r14, rax
    mov          [rsp + 512], r13                           // spill
    mov          r13, rdx
    mov          rax, [rsp + 480]                           // reload
    mul          qword ptr [rsp + 480]
    add          r12, rdi
    adc          r9, rcx
    adc          r15, r11
    adc          r14, r8
    adc          r13, rsi
    adc          rax, rbx
    adc          rdx, 0
    add          r12, rdi
    adc          r9, rcx
    adc          r15, r11
    adc          r14, r8
    adc          r13, rsi
    adc          rax, rbx
    adc          rdx, 0
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 38
    mul          r8
    add          r15, rax
    adc          rdx, 0
    btr          r15, 63
    adc          rdx, rdx
    imul         r8, rdx, 19
    mov          eax, 38
    mul          r14
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r13
    mov          rdi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r11
    add          rbp, rcx
    adc          r12, rsi
    adc          r9, rax
    adc          r15, rdx
    add          rbp, r8
    adc          r12, rdi
    adc          r9, rbx
    adc          r15, 0
    // 13: plus = da + cb
    mov          r11, [rsp + 544]                           // reload
    add          r11, r10
    mov          r8, [rsp + 536]                            // reload
    adc          r8, [rsp + 504]
    mov          rcx, [rsp + 528]                           // reload
    adc          rcx, [rsp + 496]
    mov          rsi, [rsp + 520]                           // reload
    adc          rsi, [rsp + 488]
    mov          edi, 0
    cmovc        rdi, [rip + .Livybridge_x25519_c1]
    add          r11, rdi
    adc          r8, 0
    adc          rcx, 0
    adc          rsi, 0
    // 14: minus = da - cb
    mov          rdi, [rsp + 544]                           // reload
    sub          rdi, r10
    mov          r10, [rsp + 536]                           // reload
    sbb          r10, [rsp + 504]
    mov          rbx, [rsp + 528]                           // reload
    sbb          rbx, [rsp + 496]
    mov          r13, [rsp + 520]                           // reload
    sbb          r13, [rsp + 488]
    mov          r14d, 0
    cmovc        r14, [rip + .Livybridge_x25519_c1]
    sub          rdi, r14
    sbb          r10, 0
    sbb          rbx, 0
    sbb          r13, 0
    // 15: e = aa - bb
    mov          r14, [rsp + 512]                           // reload
    sub          r14, rbp
    mov          [rsp + 480], rbp                           // spill
    mov          rbp, [rsp + 464]                           // reload
    sbb          rbp, r12
    mov          [rsp + 488], r12                           // spill
    mov          r12, [rsp + 472]                           // reload
    sbb          r12, r9
    mov          [rsp + 496], r9                            // spill
    mov          r9, [rsp + 456]                            // reload
    sbb          r9, r15
    mov          [rsp + 504], r15                           // spill
    mov          r15d, 0
    cmovc        r15, [rip + .Livybridge_x25519_c1]
    sub          r14, r15
    sbb          rbp, 0
    sbb          r12, 0
    sbb          r9, 0
    // 16: w = minus^2
    mov          rax, rdi
    mul          r13
    mov          r15, rax
    mov          [rsp + 520], r8                            // spill
    mov          r8, rdx
    mov          rax, rdi
    mul          rbx
    mov          [rsp + 528], rcx                           // spill
    mov          rcx, rax
    mov          [rsp + 536], r11                           // spill
    mov          r11, rdx
    mov          rax, r10
    mul          r13
    add          r15, r11
    adc          r8, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, rdi
    mul          r10
    mov          [rsp + 544], rsi                           // spill
    mov          rsi, rax
    mov          [rsp + 552], r12                           // spill
    mov          r12, rdx
    mov          rax, r10
    mul          rbx
    mov          [rsp + 560], rbp                           // spill
    mov          rbp, rax
    mov          [rsp + 568], r14                           // spill
    mov          r14, rdx
    mov          rax, rbx
    mul          r13
    add          rcx, r12
    adc          r15, rbp
    adc          r8, r14
    adc          r11, rax
    adc          rdx, 0
    mov          rbp, rdx
    mov          rax, rdi
    mul          rdi
    mov          rdi, rax
    mov          r12, rdx
    mov          rax, r10
    mul          r10
    mov          r10, rax
    mov          r14, rdx
    mov          rax, rbx
    mul          rbx
    mov          rbx, rax
    mov          [rsp + 576], r9                            // spill
    mov          r9, rdx
    mov          rax, r13
    mul          r13
    add          r12, rsi
    adc          r10, rcx
    adc          r14, r15
    adc          rbx, r8
    adc          r9, r11
    adc          rax, rbp
    adc          rdx, 0
    add          r12, rsi
    adc          r10, rcx
    adc          r14, r15
    adc          rbx, r8
    adc          r9, r11
    adc          rax, rbp
    adc          rdx, 0
    mov          r11, rax
    mov          r8, rdx
    mov          eax, 38
    mul          r8
    add          r14, rax
    adc          rdx, 0
    btr          r14, 63
    adc          rdx, rdx
    imul         r8, rdx, 19
    mov          eax, 38
    mul          rbx
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r9
    mov          r9, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r11
    add          rdi, rcx
    adc          r12, rsi
    adc          r10, rax
    adc          r14, rdx
    add          rdi, r8
    adc          r12, r9
    adc          r10, rbx
    adc          r14, 0
    // 17: scaled = aa + A24*e
    mov          eax, 121665
    mul          qword ptr [rsp + 576]
    add          rax, [rsp + 456]
    adc          rdx, 0
    btr          rax, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          r9, rax
    mov          eax, 121665
    mul          qword ptr [rsp + 568]
    mov          r8, rax
    mov          rcx, rdx
    mov          eax, 121665
    mul          qword ptr [rsp + 560]
    mov          rsi, rax
    mov          rbx, rdx
    mov          eax, 121665
    mul          qword ptr [rsp + 552]
    add          r8, [rsp + 512]
    adc          rcx, [rsp + 464]
    adc          rax, [rsp + 472]
    adc          r9, rdx
    add          r8, r11
    adc          rcx, rsi
    adc          rax, rbx
    adc          r9, 0
    // 18: x3 = plus^2
    mov          r11, rax
    mov          rax, [rsp + 536]                           // reload
    mul          qword ptr [rsp + 544]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 536]                           // reload
    mul          qword ptr [rsp + 528]
    mov          rbp, rax
    mov          r13, rdx
    mov          rax, [rsp + 520]                           // reload
    mul          qword ptr [rsp + 544]
    add          rsi, r13
    adc          rbx, rax
    adc          rdx, 0
    mov          r13, rdx
    mov          rax, [rsp + 536]                           // reload
    mul          qword ptr [rsp + 520]
    mov          r15, rax
    mov          [rsp + 584], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsp + 520]                           // reload
    mul          qword ptr [rsp + 528]
    mov          [rsp + 592], r11                           // spill
    mov          r11, rax
    mov          [rsp + 600], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 528]                           // reload
    mul          qword ptr [rsp + 544]
    add          rbp, r9
    adc          rsi, r11
    adc          rbx, rcx
    adc          r13, rax
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 536]                           // reload
    mul          qword ptr [rsp + 536]
    mov          r9, rax
    mov          rcx, rdx
    mov          rax, [rsp + 520]                           // reload
    mul          qword ptr [rsp + 520]
    mov          [rsp + 520], r8                            // spill
    mov          r8, rax
    mov          [rsp + 536], r14                           // spill
    mov          r14, rdx
    mov          rax, [rsp + 528]                           // reload
    mul          qword ptr [rsp + 528]
    mov          [rsp + 528], r10                           // spill
    mov          r10, rax
    mov          [rsp + 608], r12                           // spill
    mov          r12, rdx
    mov          rax, [rsp + 544]                           // reload
    mul          qword ptr [rsp + 544]
    add          rcx, r15
    adc          r8, rbp
    adc          r14, rsi
    adc          r10, rbx
    adc          r12, r13
    adc          rax, r11
    adc          rdx, 0
    add          rcx, r15
    adc          r8, rbp
    adc          r14, rsi
    adc          r10, rbx
    adc          r12, r13
    adc          rax, r11
    adc          rdx, 0
    mov          r11, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          rsi
    add          r14, rax
    adc          rdx, 0
    btr          r14, 63
    adc          rdx, rdx
    imul         rsi, rdx, 19
    mov          eax, 38
    mul          r10
    mov          r10, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r12
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r11
    add          r9, r10
    adc          rcx, rbx
    adc          r8, rax
    adc          r14, rdx
    add          r9, rsi
    adc          rcx, rbp
    adc          r8, r12
    adc          r14, 0
    // 19: x2 = aa*bb
    mov          rax, [rsp + 512]                           // reload
    mul          qword ptr [rsp + 480]
    mov          r10, rax
    mov          r11, rdx
    mov          rax, [rsp + 512]                           // reload
    mul          qword ptr [rsp + 488]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 512]                           // reload
    mul          qword ptr [rsp + 496]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 512]                           // reload
    mul          qword ptr [rsp + 504]
    add          r11, rsi
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 464]                           // reload
    mul          qword ptr [rsp + 480]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsp + 464]                           // reload
    mul          qword ptr [rsp + 488]
    mov          r15, rax
    mov          [rsp + 512], r14                           // spill
    mov          r14, rdx
    mov          rax, [rsp + 464]                           // reload
    mul          qword ptr [rsp + 496]
    mov          [rsp + 544], r8                            // spill
    mov          r8, rax
    mov          [rsp + 616], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 464]                           // reload
    mul          qword ptr [rsp + 504]
    add          r13, r15
    adc          r8, r14
    adc          rcx, rax
    adc          rdx, 0
    add          rbx, r11
    adc          r13, rbp
    adc          r8, r12
    adc          rcx, rsi
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 472]                           // reload
    mul          qword ptr [rsp + 480]
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 472]                           // reload
    mul          qword ptr [rsp + 488]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 472]                           // reload
    mul          qword ptr [rsp + 496]
    mov          r15, rax
    mov          [rsp + 464], r9                            // spill
    mov          r9, rdx
    mov          rax, [rsp + 472]                           // reload
    mul          qword ptr [rsp + 504]
    add          rbp, r12
    adc          r15, r14
    adc          r9, rax
    adc          rdx, 0
    add          rsi, r13
    adc          rbp, r8
    adc          r15, rcx
    adc          r9, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 456]                           // reload
    mul          qword ptr [rsp + 480]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 456]                           // reload
    mul          qword ptr [rsp + 488]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 456]                           // reload
    mul          qword ptr [rsp + 496]
    mov          r14, rax
    mov          [rsp + 472], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [rsp + 456]                           // reload
    mul          qword ptr [rsp + 504]
    add          rcx, r12
    adc          r14, r13
    adc          rdi, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rcx, r15
    adc          r14, r9
    adc          rdi, r11
    adc          rdx, 0
    mov          r11, rdx
    mov          eax, 38
    mul          r11
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r11, rdx, 19
    mov          eax, 38
    mul          rcx
    mov          r9, rax
    mov          rcx, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          rdi
    add          r10, r9
    adc          rbx, rcx
    adc          rsi, rax
    adc          r8, rdx
    add          r10, r11
    adc          rbx, rbp
    adc          rsi, r12
    adc          r8, 0
    // 20: z3 = u*w
    mov          rax, [rsp + 408]                           // reload
    mul          qword ptr [rsp + 472]
    mov          r11, rax
    mov          r9, rdx
    mov          rax, [rsp + 408]                           // reload
    mul          qword ptr [rsp + 608]
    mov          rcx, rax
    mov          rdi, rdx
    mov          rax, [rsp + 408]                           // reload
    mul          qword ptr [rsp + 528]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 408]                           // reload
    mul          qword ptr [rsp + 536]
    add          r9, rcx
    adc          rbp, rdi
    adc          r12, rax
    adc          rdx, 0
    mov          rcx, rdx
    mov          rax, [rsp + 416]                           // reload
    mul          qword ptr [rsp + 472]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, [rsp + 416]                           // reload
    mul          qword ptr [rsp + 608]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 416]                           // reload
    mul          qword ptr [rsp + 528]
    mov          [rsp + 456], r8                            // spill
    mov          r8, rax
    mov          [rsp + 480], rsi                           // spill
    mov          rsi, rdx
    mov          rax, [rsp + 416]                           // reload
    mul          qword ptr [rsp + 536]
    add          r13, r14
    adc          r8, r15
    adc          rsi, rax
    adc          rdx, 0
    add          rdi, r9
    adc          r13, rbp
    adc          r8, r12
    adc          rsi, rcx
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 424]                           // reload
    mul          qword ptr [rsp + 472]
    mov          rcx, rax
    mov          rbp, rdx
    mov          rax, [rsp + 424]                           // reload
    mul          qword ptr [rsp + 608]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 424]                           // reload
    mul          qword ptr [rsp + 528]
    mov          r15, rax
    mov          [rsp + 488], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsp + 424]                           // reload
    mul          qword ptr [rsp + 536]
    add          rbp, r12
    adc          r15, r14
    adc          rbx, rax
    adc          rdx, 0
    add          rcx, r13
    adc          rbp, r8
    adc          r15, rsi
    adc          rbx, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 432]                           // reload
    mul          qword ptr [rsp + 472]
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, [rsp + 432]                           // reload
    mul          qword ptr [rsp + 608]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 432]                           // reload
    mul          qword ptr [rsp + 528]
    mov          r14, rax
    mov          [rsp + 472], r10                           // spill
    mov          r10, rdx
    mov          rax, [rsp + 432]                           // reload
    mul          qword ptr [rsp + 536]
    add          rsi, r12
    adc          r14, r13
    adc          r10, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rsi, r15
    adc          r14, rbx
    adc          r10, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          eax, 38
    mul          r9
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r9, rdx, 19
    mov          eax, 38
    mul          rsi
    mov          rsi, rax
    mov          rbx, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r10
    add          r11, rsi
    adc          rdi, rbx
    adc          rcx, rax
    adc          r8, rdx
    add          r11, r9
    adc          rdi, rbp
    adc          rcx, r12
    adc          r8, 0
    // 21: z2 = e*scaled
    mov          rax, [rsp + 568]                           // reload
    mul          qword ptr [rsp + 520]
    mov          r10, rax
    mov          r9, rdx
    mov          rax, [rsp + 568]                           // reload
    mul          qword ptr [rsp + 600]
    mov          rsi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 568]                           // reload
    mul          qword ptr [rsp + 592]
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 568]                           // reload
    mul          qword ptr [rsp + 584]
    add          r9, rsi
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 560]                           // reload
    mul          qword ptr [rsp + 520]
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsp + 560]                           // reload
    mul          qword ptr [rsp + 600]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 560]                           // reload
    mul          qword ptr [rsp + 592]
    mov          [rsp + 496], r8                            // spill
    mov          r8, rax
    mov          [rsp + 504], rcx                           // spill
    mov          rcx, rdx
    mov          rax, [rsp + 560]                           // reload
    mul          qword ptr [rsp + 584]
    add          r13, r14
    adc          r8, r15
    adc          rcx, rax
    adc          rdx, 0
    add          rbx, r9
    adc          r13, rbp
    adc          r8, r12
    adc          rcx, rsi
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 552]                           // reload
    mul          qword ptr [rsp + 520]
    mov          rsi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 552]                           // reload
    mul          qword ptr [rsp + 600]
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 552]                           // reload
    mul          qword ptr [rsp + 592]
    mov          r15, rax
    mov          [rsp + 528], rdi                           // spill
    mov          rdi, rdx
    mov          rax, [rsp + 552]                           // reload
    mul          qword ptr [rsp + 584]
    add          rbp, r12
    adc          r15, r14
    adc          rdi, rax
    adc          rdx, 0
    add          rsi, r13
    adc          rbp, r8
    adc          r15, rcx
    adc          rdi, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          rax, [rsp + 576]                           // reload
    mul          qword ptr [rsp + 520]
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 576]                           // reload
    mul          qword ptr [rsp + 600]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 576]                           // reload
    mul          qword ptr [rsp + 592]
    mov          r14, rax
    mov          [rsp + 520], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsp + 576]                           // reload
    mul          qword ptr [rsp + 584]
    add          rcx, r12
    adc          r14, r13
    adc          r11, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rcx, r15
    adc          r14, rdi
    adc          r11, r9
    adc          rdx, 0
    mov          r9, rdx
    mov          eax, 38
    mul          r9
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r9, rdx, 19
    mov          eax, 38
    mul          rcx
    mov          rcx, rax
    mov          rdi, rdx
    mov          eax, 38
    mul          r14
    mov          rbp, rax
    mov          r12, rdx
    mov          eax, 38
    mul          r11
    add          r10, rcx
    adc          rbx, rdi
    adc          rsi, rax
    adc          r8, rdx
    add          r10, r9
    adc          rbx, rbp
    adc          rsi, r12
    adc          r8, 0
    // 22: second_sum = x3 + z3
    mov          r11, [rsp + 464]                           // reload
    add          r11, [rsp + 520]
    mov          r9, [rsp + 616]                            // reload
    adc          r9, [rsp + 528]
    mov          rcx, [rsp + 544]                           // reload
    adc          rcx, [rsp + 504]
    mov          rdi, [rsp + 512]                           // reload
    adc          rdi, [rsp + 496]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_x25519_c1]
    add          r11, rbp
    // 23: store curve25519_rungs 0
    mov          [rsp + 96], r11
    adc          r9, 0                                      // 22
    mov          [rsp + 104], r9
    adc          rcx, 0                                     // 22
    mov          [rsp + 112], rcx
    adc          rdi, 0                                     // 22
    mov          [rsp + 120], rdi
    // 24: second_difference = x3 - z3
    mov          r11, [rsp + 464]                           // reload
    sub          r11, [rsp + 520]
    mov          r9, [rsp + 616]                            // reload
    sbb          r9, [rsp + 528]
    mov          rcx, [rsp + 544]                           // reload
    sbb          rcx, [rsp + 504]
    mov          rdi, [rsp + 512]                           // reload
    sbb          rdi, [rsp + 496]
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_x25519_c1]
    sub          r11, rbp
    mov          [rsp + 128], r11                           // 23
    sbb          r9, 0
    mov          [rsp + 136], r9                            // 23
    sbb          rcx, 0
    mov          [rsp + 144], rcx                           // 23
    sbb          rdi, 0
    mov          [rsp + 152], rdi                           // 23
    // 25: first_sum = x2 + z2
    mov          r11, [rsp + 472]                           // reload
    add          r11, r10
    mov          r9, [rsp + 488]                            // reload
    adc          r9, rbx
    mov          rcx, [rsp + 480]                           // reload
    adc          rcx, rsi
    mov          rdi, [rsp + 456]                           // reload
    adc          rdi, r8
    mov          ebp, 0
    cmovc        rbp, [rip + .Livybridge_x25519_c1]
    add          r11, rbp
    mov          [rsp + 32], r11                            // 23
    adc          r9, 0
    mov          [rsp + 40], r9                             // 23
    adc          rcx, 0
    mov          [rsp + 48], rcx                            // 23
    adc          rdi, 0
    mov          [rsp + 56], rdi                            // 23
    // 26: first_difference = x2 - z2
    mov          r11, [rsp + 472]                           // reload
    sub          r11, r10
    mov          r10, [rsp + 488]                           // reload
    sbb          r10, rbx
    mov          r9, [rsp + 480]                            // reload
    sbb          r9, rsi
    mov          rcx, [rsp + 456]                           // reload
    sbb          rcx, r8
    mov          r8d, 0
    cmovc        r8, [rip + .Livybridge_x25519_c1]
    sub          r11, r8
    mov          [rsp + 64], r11                            // 23
    sbb          r10, 0
    mov          [rsp + 72], r10                            // 23
    sbb          r9, 0
    mov          [rsp + 80], r9                             // 23
    sbb          rcx, 0
    mov          [rsp + 88], rcx                            // 23
    mov          rdi, [rsp + 440]                           // reload
    mov          r10, [rsp + 448]                           // reload
    dec          rdi
    jnz          22b
    // 27: move the next word to the top
    mov          r10, [rsp + 160]
    mov          r11, [rsp + 168]
    // 28: store the bits that are left
    mov          [rsp + 168], r10
    mov          r10, [rsp + 176]                           // 27
    mov          [rsp + 184], r10
    mov          [rsp + 176], r11
    mov          r10d, 0
    mov          [rsp + 160], r10
    mov          r11, [rsp + 400]                           // reload
    dec          r11
    jnz          21b
    // 29: x, z = the sum and the difference of the first rung
    mov          r10, [rsp + 32]                            // reload
    add          r10, [rsp + 64]
    mov          r11, [rsp + 40]                            // reload
    adc          r11, [rsp + 72]
    mov          r9, [rsp + 48]                             // reload
    adc          r9, [rsp + 80]
    mov          r8, [rsp + 56]                             // reload
    adc          r8, [rsp + 88]
    mov          ecx, 0
    cmovc        rcx, [rip + .Livybridge_x25519_c1]
    add          r10, rcx
    adc          r11, 0
    mov          [rsp + 200], r11
    adc          r9, 0
    mov          [rsp + 208], r9
    adc          r8, 0
    mov          [rsp + 216], r8
    mov          r11d, 0
    cmovc        r11, [rip + .Livybridge_x25519_c1]
    add          r10, r11
    mov          [rsp + 192], r10
    mov          r10, [rsp + 32]                            // reload
    sub          r10, [rsp + 64]
    mov          r11, [rsp + 40]                            // reload
    sbb          r11, [rsp + 72]
    mov          r9, [rsp + 48]                             // reload
    sbb          r9, [rsp + 80]
    mov          r8, [rsp + 56]                             // reload
    sbb          r8, [rsp + 88]
    mov          ecx, 0
    cmovc        rcx, [rip + .Livybridge_x25519_c1]
    sub          r10, rcx
    sbb          r11, 0
    sbb          r9, 0
    sbb          r8, 0
    mov          ecx, 0
    cmovc        rcx, [rip + .Livybridge_x25519_c1]
    sub          r10, rcx
    // 30: the inverse and the quadratic character, by divsteps
    btr          r8, 63
    mov          ecx, 0
    adc          rcx, 0
    imul         rcx, rcx, 19
    add          r10, rcx
    adc          r11, 0
    adc          r9, 0
    adc          r8, 0
    mov          rcx, r10
    sub          rcx, -19
    mov          rsi, r11
    sbb          rsi, -1
    mov          rdi, r9
    sbb          rdi, -1
    mov          rbx, r8
    sbb          rbx, [rip + .Livybridge_x25519_c7]
    cmovc        rcx, r10
    mov          [rsp + 264], rcx
    cmovc        rsi, r11
    mov          [rsp + 272], rsi
    cmovc        rdi, r9
    mov          [rsp + 280], rdi
    cmovc        rbx, r8
    mov          [rsp + 288], rbx
    mov          r10d, 0
    mov          [rsp + 296], r10
    mov          r10, -19
    mov          [rsp + 224], r10
    mov          r10, -1
    mov          [rsp + 232], r10
    mov          r10, -1
    mov          [rsp + 240], r10
    mov          r10, 9223372036854775807
    mov          [rsp + 248], r10
    mov          r10d, 0
    mov          [rsp + 256], r10
    mov          r10d, 0
    mov          [rsp + 304], r10
    mov          r10d, 0
    mov          [rsp + 312], r10
    mov          r10d, 0
    mov          [rsp + 320], r10
    mov          r10d, 0
    mov          [rsp + 328], r10
    mov          r10d, 0
    mov          [rsp + 336], r10
    mov          r10, 7307159009807384702
    mov          [rsp + 344], r10
    mov          r10, -8022545206571744055
    mov          [rsp + 352], r10
    mov          r10, -8837440009632912620
    mov          [rsp + 360], r10
    mov          r10, 4929710145372446145
    mov          [rsp + 368], r10
    mov          r10d, 0
    mov          [rsp + 376], r10
    mov          r10, -1
    mov          r11d, 0
    mov          r9d, 10
23:
    // 30: the inverse and the quadratic character, by divsteps
    mov          r8, [rsp + 224]
    mov          rcx, [rsp + 264]
    mov          esi, 1
    mov          edi, 0
    mov          ebx, 0
    mov          ebp, 1
    mov          r12, [rsp + 392]                           // reload
    mov          r13, r12
    mov          [rsp + 400], r9                            // spill
24:
    // 31: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r9, r8
    and          r9, 131071
    sar          r9, 1
    add          r9, [rip + .Livybridge_x25519_c2]
    mov          r12, rcx
    and          r12, 131071
    add          r12, [rip + .Livybridge_x25519_c3]
    mov          r14d, 0
    // 32: a divstep, on f and g packed with their rows of the matrix
    mov          r15, r10
    sar          r15, 63
    mov          [rsp + 408], r13                           // spill
    mov          r13, r9
    xor          r13, r15
    sar          r12, 1
    cmovnc       r13, r14
    cmovnc       r15, r14
    adc          r13, r12
    xor          r10, r15
    add          r10, -1
    add          r15, r15
    mov          r15, r9
    cmovc        r15, r12
    // 31: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    mov          r12, r14
    xor          r12, r15
    and          r9, r15
    xor          r9, r14
    // 33: a divstep, on f and g packed with their rows of the matrix
    mov          [rsp + 416], r11                           // spill
    mov          r11, r10
    sar          r11, 63
    mov          [rsp + 424], rbp                           // spill
    mov          rbp, r15
    xor          rbp, r11
    sar          r13, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r13
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r15
    cmovc        r11, r13
    xor          r12, r11                                   // 31
    and          r15, r11                                   // 31
    xor          r9, r15                                    // 31
    // 34: a divstep, on f and g packed with their rows of the matrix
    mov          r13, r10
    sar          r13, 63
    mov          r15, r11
    xor          r15, r13
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r13, r14
    adc          r15, rbp
    xor          r10, r13
    add          r10, -1
    add          r13, r13
    mov          r13, r11
    cmovc        r13, rbp
    xor          r12, r13                                   // 31
    and          r11, r13                                   // 31
    xor          r9, r11                                    // 31
    // 35: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r13
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r13
    cmovc        r11, r15
    xor          r12, r11                                   // 31
    and          r13, r11                                   // 31
    xor          r9, r13                                    // 31
    // 36: a divstep, on f and g packed with their rows of the matrix
    mov          r13, r10
    sar          r13, 63
    mov          r15, r11
    xor          r15, r13
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r13, r14
    adc          r15, rbp
    xor          r10, r13
    add          r10, -1
    add          r13, r13
    mov          r13, r11
    cmovc        r13, rbp
    xor          r12, r13                                   // 31
    and          r11, r13                                   // 31
    xor          r9, r11                                    // 31
    // 37: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r13
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r13
    cmovc        r11, r15
    xor          r12, r11                                   // 31
    and          r13, r11                                   // 31
    xor          r9, r13                                    // 31
    // 38: a divstep, on f and g packed with their rows of the matrix
    mov          r13, r10
    sar          r13, 63
    mov          r15, r11
    xor          r15, r13
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r13, r14
    adc          r15, rbp
    xor          r10, r13
    add          r10, -1
    add          r13, r13
    mov          r13, r11
    cmovc        r13, rbp
    xor          r12, r13                                   // 31
    and          r11, r13                                   // 31
    xor          r9, r11                                    // 31
    // 39: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r13
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r13
    cmovc        r11, r15
    xor          r12, r11                                   // 31
    and          r13, r11                                   // 31
    xor          r9, r13                                    // 31
    // 40: a divstep, on f and g packed with their rows of the matrix
    mov          r13, r10
    sar          r13, 63
    mov          r15, r11
    xor          r15, r13
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r13, r14
    adc          r15, rbp
    xor          r10, r13
    add          r10, -1
    add          r13, r13
    mov          r13, r11
    cmovc        r13, rbp
    xor          r12, r13                                   // 31
    and          r11, r13                                   // 31
    xor          r9, r11                                    // 31
    // 41: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r13
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r13
    cmovc        r11, r15
    xor          r12, r11                                   // 31
    and          r13, r11                                   // 31
    xor          r9, r13                                    // 31
    // 42: a divstep, on f and g packed with their rows of the matrix
    mov          r13, r10
    sar          r13, 63
    mov          r15, r11
    xor          r15, r13
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r13, r14
    adc          r15, rbp
    xor          r10, r13
    add          r10, -1
    add          r13, r13
    mov          r13, r11
    cmovc        r13, rbp
    xor          r12, r13                                   // 31
    and          r11, r13                                   // 31
    xor          r9, r11                                    // 31
    // 43: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r13
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r13
    cmovc        r11, r15
    xor          r12, r11                                   // 31
    and          r13, r11                                   // 31
    xor          r9, r13                                    // 31
    // 44: a divstep, on f and g packed with their rows of the matrix
    mov          r13, r10
    sar          r13, 63
    mov          r15, r11
    xor          r15, r13
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r13, r14
    adc          r15, rbp
    xor          r10, r13
    add          r10, -1
    add          r13, r13
    mov          r13, r11
    cmovc        r13, rbp
    xor          r12, r13                                   // 31
    and          r11, r13                                   // 31
    xor          r9, r11                                    // 31
    // 45: a divstep, on f and g packed with their rows of the matrix
    mov          r11, r10
    sar          r11, 63
    mov          rbp, r13
    xor          rbp, r11
    sar          r15, 1
    cmovnc       rbp, r14
    cmovnc       r11, r14
    adc          rbp, r15
    xor          r10, r11
    add          r10, -1
    add          r11, r11
    mov          r11, r13
    cmovc        r11, r15
    xor          r12, r11                                   // 31
    and          r13, r11                                   // 31
    xor          r9, r13                                    // 31
    // 46: a divstep, on f and g packed with their rows of the matrix
    mov          r13, r10
    sar          r13, 63
    mov          r15, r11
    xor          r15, r13
    sar          rbp, 1
    cmovnc       r15, r14
    cmovnc       r13, r14
    adc          r15, rbp
    xor          r10, r13
    add          r10, -1
    add          r13, r13
    mov          r13, r11
    cmovc        r13, rbp
    // 31: a run of divsteps: pack f and g, count the flips of the symbol, unpack the matrix
    xor          r12, r13
    and          r11, r13
    xor          r9, r11
    mov          r11, r12
    xor          r11, r9
    shl          r12, 62
    xor          r11, r12
    shl          r9, 63
    xor          r11, r9
    mov          r9, r13
    add          r9, 262144
    add          r13, [rip + .Livybridge_x25519_c4]
    shl          r9, 25
    sar          r9, 44
    sar          r13, 39
    mov          rbp, r15
    add          rbp, 524288
    add          r15, [rip + .Livybridge_x25519_c5]
    shl          rbp, 24
    sar          rbp, 44
    sar          r15, 40
    // 47: f, g = u*f + v*g, q*f + r*g, on one word of each
    mov          r12, r9
    imul         r12, r8
    mov          r14, r13
    imul         r14, rcx
    add          r12, r14
    imul         r8, rbp
    imul         rcx, r15
    add          r8, rcx
    sar          r12, 15                                    // 30
    sar          r8, 15                                     // 30
    // 48: the matrix of the batch so far, after this run
    mov          rcx, r9
    imul         rcx, rsi
    mov          r14, r13
    imul         r14, rbx
    add          rcx, r14
    mov          r14, rbp
    imul         r14, rsi
    imul         rbx, r15
    add          r14, rbx
    mov          rbx, r9
    imul         rbx, rdi
    mov          [rsp + 432], r10                           // spill
    mov          r10, r13
    imul         r10, [rsp + 424]
    add          rbx, r10
    imul         rbp, rdi
    imul         r15, [rsp + 424]
    add          rbp, r15
    // 30: the inverse and the quadratic character, by divsteps
    sar          rsi, 63
    add          rdi, rsi
    mov          r10, rcx
    sar          r10, 63
    add          r10, rbx
    sar          r9, 63
    add          r13, r9
    // 49: correct the count of flips of the Jacobi symbol
    xor          rdi, r10
    xor          r10, r13
    and          rdi, r10
    xor          r11, [rsp + 416]                           // 30
    xor          r11, rdi                                   // 30
    mov          r13, [rsp + 408]                           // reload
    mov          r10, [rsp + 432]                           // reload
    mov          rsi, rcx
    mov          rcx, r8
    mov          r8, r12
    mov          rdi, rbx
    mov          rbx, r14
    dec          r13
    jnz          24b
    mov          r9, [rsp + 256]                            // 30
    // 50: f, g = (u*f + v*g)/2^60, (q*f + r*g)/2^60
    mov          r8, [rsp + 224]                            // reload
    add          r8, [rsp + 264]
    mov          rcx, [rsp + 232]                           // reload
    adc          rcx, [rsp + 272]
    mov          r12, [rsp + 240]                           // reload
    adc          r12, [rsp + 280]
    mov          r13, [rsp + 248]                           // reload
    adc          r13, [rsp + 288]
    mov          r14, [rsp + 256]                           // reload
    adc          r14, [rsp + 296]
    mov          r15, rsi
    add          r15, [rip + .Livybridge_x25519_c6]
    mov          [rsp + 408], r10                           // spill
    mov          r10, rdi
    add          r10, [rip + .Livybridge_x25519_c6]
    mov          rax, r15
    mul          qword ptr [rsp + 224]
    mov          [rsp + 416], r11                           // spill
    mov          r11, rax
    mov          [rsp + 424], r9                            // spill
    mov          r9, rdx
    mov          rax, r15
    mul          qword ptr [rsp + 232]
    mov          [rsp + 432], rdi                           // spill
    mov          rdi, rax
    mov          [rsp + 440], rsi                           // spill
    mov          rsi, rdx
    mov          rax, r15
    mul          qword ptr [rsp + 240]
    mov          [rsp + 448], rbp                           // spill
    mov          rbp, rax
    mov          [rsp + 456], rbx                           // spill
    mov          rbx, rdx
    mov          rax, r15
    mul          qword ptr [rsp + 248]
    mov          [rsp + 464], r14                           // spill
    mov          r14, rax
    mov          [rsp + 472], r13                           // spill
    mov          r13, rdx
    mov          rax, r15
    mul          qword ptr [rsp + 256]
    add          r9, rdi
    adc          rbp, rsi
    adc          rbx, r14
    adc          rax, r13
    mov          rsi, rax
    mov          rax, r10
    mul          qword ptr [rsp + 264]
    mov          rdi, rax
    mov          r13, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 272]
    mov          r14, rax
    mov          r15, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 280]
    mov          [rsp + 480], r12                           // spill
    mov          r12, rax
    mov          [rsp + 488], rcx                           // spill
    mov          rcx, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 288]
    mov          [rsp + 496], r8                            // spill
    mov          r8, rax
    mov          [rsp + 504], r8                            // spill
    mov          r8, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 296]
    add          r11, rdi
    adc          r9, r13
    adc          rbp, r12
    adc          rbx, rcx
    adc          rsi, rax
    add          r9, r14
    adc          rbp, r15
    adc          rbx, [rsp + 504]
    adc          rsi, r8
    shr          r11, 60
    mov          r10, r9
    shl          r10, 4
    xor          r11, r10
    shr          r9, 60
    mov          r10, rbp
    shl          r10, 4
    xor          r9, r10
    shr          rbp, 60
    mov          r10, rbx
    shl          r10, 4
    xor          rbp, r10
    shr          rbx, 60
    mov          r10, rsi
    shl          r10, 4
    xor          rbx, r10
    sar          rsi, 60
    sub          r11, [rsp + 496]
    sbb          r9, [rsp + 488]
    sbb          rbp, [rsp + 480]
    sbb          rbx, [rsp + 472]
    sbb          rsi, [rsp + 464]
    mov          r10, [rsp + 456]                           // reload
    add          r10, [rip + .Livybridge_x25519_c6]
    mov          r8, [rsp + 448]                            // reload
    add          r8, [rip + .Livybridge_x25519_c6]
    mov          rax, r10
    mul          qword ptr [rsp + 224]
    mov          [rsp + 224], r11
    mov          r11, rax
    mov          rcx, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 232]
    mov          [rsp + 232], r9
    mov          r9, rax
    mov          rdi, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 240]
    mov          [rsp + 240], rbp
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 248]
    mov          [rsp + 248], rbx
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, r10
    mul          qword ptr [rsp + 256]
    mov          [rsp + 256], rsi
    add          rcx, r9
    adc          rbp, rdi
    adc          r12, rbx
    adc          rax, r13
    mov          r10, rax
    mov          rax, r8
    mul          qword ptr [rsp + 264]
    mov          r9, rax
    mov          rsi, rdx
    mov          rax, r8
    mul          qword ptr [rsp + 272]
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, r8
    mul          qword ptr [rsp + 280]
    mov          r13, rax
    mov          r14, rdx
    mov          rax, r8
    mul          qword ptr [rsp + 288]
    mov          r15, rax
    mov          [rsp + 504], r15                           // spill
    mov          r15, rdx
    mov          rax, r8
    mul          qword ptr [rsp + 296]
    add          r11, r9
    adc          rcx, rsi
    adc          rbp, r13
    adc          r12, r14
    adc          r10, rax
    add          rcx, rdi
    adc          rbp, rbx
    adc          r12, [rsp + 504]
    adc          r10, r15
    shr          r11, 60
    mov          r9, rcx
    shl          r9, 4
    xor          r11, r9
    shr          rcx, 60
    mov          r9, rbp
    shl          r9, 4
    xor          rcx, r9
    shr          rbp, 60
    mov          r9, r12
    shl          r9, 4
    xor          rbp, r9
    shr          r12, 60
    mov          r9, r10
    shl          r9, 4
    xor          r12, r9
    sar          r10, 60
    sub          r11, [rsp + 496]
    mov          [rsp + 264], r11
    sbb          rcx, [rsp + 488]
    mov          [rsp + 272], rcx
    sbb          rbp, [rsp + 480]
    mov          [rsp + 280], rbp
    sbb          r12, [rsp + 472]
    mov          [rsp + 288], r12
    sbb          r10, [rsp + 464]
    mov          [rsp + 296], r10
    // 30: the inverse and the quadratic character, by divsteps
    mov          r10, [rsp + 256]
    mov          r11, [rsp + 440]                           // reload
    sar          r11, 63
    add          r11, [rsp + 432]
    // 51: correct the count of flips of the Jacobi symbol
    mov          r9, [rsp + 424]                            // reload
    xor          r9, r10
    xor          r10, r11
    and          r9, r10
    xor          r9, [rsp + 416]                            // 30
    // 52: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          r10, [rsp + 304]
    mov          r11, [rsp + 312]
    mov          r8, [rsp + 320]
    mov          rcx, [rsp + 328]
    mov          rsi, -38
    sub          rsi, [rsp + 304]
    mov          rdi, -1
    sbb          rdi, [rsp + 312]
    mov          rbx, -1
    sbb          rbx, [rsp + 320]
    mov          rbp, -1
    sbb          rbp, [rsp + 328]
    mov          r12, [rsp + 344]
    mov          r13, [rsp + 352]
    mov          r14, [rsp + 360]
    mov          r15, [rsp + 368]
    mov          [rsp + 416], r9                            // spill
    mov          r9, -38
    sub          r9, [rsp + 344]
    mov          [rsp + 424], r10                           // spill
    mov          r10, -1
    sbb          r10, [rsp + 352]
    mov          [rsp + 464], r11                           // spill
    mov          r11, -1
    sbb          r11, [rsp + 360]
    mov          [rsp + 472], r8                            // spill
    mov          r8, -1
    sbb          r8, [rsp + 368]
    mov          [rsp + 480], rcx                           // spill
    mov          ecx, 2
    mov          [rsp + 488], r15                           // spill
    mov          r15, [rsp + 440]                           // reload
    mov          [rsp + 440], r8                            // spill
    mov          r8, [rsp + 432]                            // reload
    mov          [rsp + 432], r14                           // spill
    mov          r14, [rsp + 456]                           // reload
    mov          [rsp + 456], r11                           // spill
    mov          r11, [rsp + 448]                           // reload
    mov          [rsp + 448], rsi                           // spill
    mov          [rsp + 496], rdi                           // spill
    mov          [rsp + 504], rbx                           // spill
    mov          [rsp + 512], rbp                           // spill
    mov          [rsp + 520], r12                           // spill
    mov          [rsp + 528], r13                           // spill
    mov          [rsp + 536], r9                            // spill
    mov          [rsp + 544], r10                           // spill
25:
    // 52: d, e = u*d + v*e, q*d + r*e modulo the prime
    mov          r10, r15
    sar          r10, 63
    add          r15, r10
    xor          r15, r10
    add          r10, r10
    mov          r10, [rsp + 424]                           // reload
    cmovc        r10, [rsp + 448]
    mov          r9, [rsp + 464]                            // reload
    cmovc        r9, [rsp + 496]
    mov          rsi, [rsp + 472]                           // reload
    cmovc        rsi, [rsp + 504]
    mov          rdi, [rsp + 480]                           // reload
    cmovc        rdi, [rsp + 512]
    mov          rax, r15
    mul          r10
    mov          r10, rax
    mov          rbx, rdx
    mov          rax, r15
    mul          r9
    mov          r9, rax
    mov          rbp, rdx
    mov          rax, r15
    mul          rsi
    mov          rsi, rax
    mov          r12, rdx
    mov          rax, r15
    mul          rdi
    add          rbx, r9
    adc          rsi, rbp
    adc          r12, rax
    adc          rdx, 0
    mov          r9, r8
    sar          r9, 63
    add          r8, r9
    xor          r8, r9
    add          r9, r9
    mov          r9, [rsp + 520]                            // reload
    cmovc        r9, [rsp + 536]
    mov          rdi, [rsp + 528]                           // reload
    cmovc        rdi, [rsp + 544]
    mov          rbp, [rsp + 432]                           // reload
    cmovc        rbp, [rsp + 456]
    mov          r13, [rsp + 488]                           // reload
    cmovc        r13, [rsp + 440]
    mov          r15, rdx
    mov          rax, r8
    mul          r9
    mov          r9, rax
    mov          [rsp + 552], rcx                           // spill
    mov          rcx, rdx
    mov          rax, r8
    mul          rdi
    mov          rdi, rax
    mov          [rsp + 560], r14                           // spill
    mov          r14, rdx
    mov          rax, r8
    mul          rbp
    mov          rbp, rax
    mov          [rsp + 568], r11                           // spill
    mov          r11, rdx
    mov          rax, r8
    mul          r13
    add          rcx, rdi
    adc          rbp, r14
    adc          r11, rax
    adc          rdx, 0
    add          r9, r10
    adc          rcx, rbx
    adc          rbp, rsi
    adc          r11, r12
    adc          rdx, r15
    btr          r11, 63
    mov          r10d, 0
    adc          r10, 0
    imul         r10, r10, 19
    mov          r8, rdx
    mov          eax, 38
    mul          r8
    add          r9, rax
    adc          rcx, rdx
    adc          rbp, 0
    adc          r11, 0
    add          r9, r10
    adc          rcx, 0
    adc          rbp, 0
    adc          r11, 0
    mov          r10, [rsp + 344]
    mov          [rsp + 344], r9
    mov          [rsp + 304], r10
    mov          r10, [rsp + 352]
    mov          [rsp + 352], rcx
    mov          [rsp + 312], r10
    mov          r10, [rsp + 360]
    mov          [rsp + 360], rbp
    mov          [rsp + 320], r10
    mov          r10, [rsp + 368]
    mov          [rsp + 368], r11
    mov          [rsp + 328], r10
    mov          rcx, [rsp + 552]                           // reload
    mov          r15, [rsp + 560]                           // reload
    mov          r8, [rsp + 568]                            // reload
    mov          r14, [rsp + 560]                           // reload
    mov          r11, [rsp + 568]                           // reload
    dec          rcx
    jnz          25b
    mov          r9, [rsp + 400]                            // reload
    mov          r10, [rsp + 408]                           // reload
    mov          r11, [rsp + 416]                           // reload
    dec          r9
    jnz          23b
    // 30: the inverse and the quadratic character, by divsteps
    mov          r10, -38
    sub          r10, [rsp + 304]
    mov          r11, -1
    sbb          r11, [rsp + 312]
    mov          r9, -1
    sbb          r9, [rsp + 320]
    mov          r8, -1
    sbb          r8, [rsp + 328]
    mov          rcx, [rsp + 256]
    add          rcx, rcx
    mov          rcx, [rsp + 304]                           // reload
    cmovc        rcx, r10
    mov          r10, [rsp + 312]                           // reload
    cmovc        r10, r11
    mov          r11, [rsp + 320]                           // reload
    cmovc        r11, r9
    mov          r9, [rsp + 328]                            // reload
    cmovc        r9, r8
    // 53: r = reduced(x[0]*over_z)
    mov          rax, [rsp + 192]                           // reload
    mul          rcx
    mov          r8, rax
    mov          rsi, rdx
    mov          rax, [rsp + 192]                           // reload
    mul          r10
    mov          rdi, rax
    mov          rbx, rdx
    mov          rax, [rsp + 192]                           // reload
    mul          r11
    mov          rbp, rax
    mov          r12, rdx
    mov          rax, [rsp + 192]                           // reload
    mul          r9
    add          rsi, rdi
    adc          rbp, rbx
    adc          r12, rax
    adc          rdx, 0
    mov          rdi, rdx
    mov          rax, [rsp + 200]                           // reload
    mul          rcx
    mov          rbx, rax
    mov          r13, rdx
    mov          rax, [rsp + 200]                           // reload
    mul          r10
    mov          r14, rax
    mov          r15, rdx
    mov          rax, [rsp + 200]                           // reload
    mul          r11
    mov          [rsp + 392], r8                            // spill
    mov          r8, rax
    mov          [rsp + 400], r11                           // spill
    mov          r11, rdx
    mov          rax, [rsp + 200]                           // reload
    mul          r9
    add          r13, r14
    adc          r8, r15
    adc          r11, rax
    adc          rdx, 0
    add          rbx, rsi
    adc          r13, rbp
    adc          r8, r12
    adc          r11, rdi
    adc          rdx, 0
    mov          rsi, rdx
    mov          rax, [rsp + 208]                           // reload
    mul          rcx
    mov          rdi, rax
    mov          rbp, rdx
    mov          rax, [rsp + 208]                           // reload
    mul          r10
    mov          r12, rax
    mov          r14, rdx
    mov          rax, [rsp + 208]                           // reload
    mul          qword ptr [rsp + 400]
    mov          r15, rax
    mov          [rsp + 408], rbx                           // spill
    mov          rbx, rdx
    mov          rax, [rsp + 208]                           // reload
    mul          r9
    add          rbp, r12
    adc          r15, r14
    adc          rbx, rax
    adc          rdx, 0
    add          rdi, r13
    adc          rbp, r8
    adc          r15, r11
    adc          rbx, rsi
    adc          rdx, 0
    mov          r11, rdx
    mov          rax, [rsp + 216]                           // reload
    mul          rcx
    mov          r8, rax
    mov          rcx, rdx
    mov          rax, [rsp + 216]                           // reload
    mul          r10
    mov          r10, rax
    mov          rsi, rdx
    mov          rax, [rsp + 216]                           // reload
    mul          qword ptr [rsp + 400]
    mov          r12, rax
    mov          r13, rdx
    mov          rax, [rsp + 216]                           // reload
    mul          r9
    add          rcx, r10
    adc          r12, rsi
    adc          r13, rax
    adc          rdx, 0
    add          r8, rbp
    adc          rcx, r15
    adc          r12, rbx
    adc          r13, r11
    adc          rdx, 0
    mov          r10, rdx
    mov          eax, 38
    mul          r10
    add          r8, rax
    adc          rdx, 0
    btr          r8, 63
    adc          rdx, rdx
    imul         r10, rdx, 19
    mov          eax, 38
    mul          rcx
    mov          r11, rax
    mov          r9, rdx
    mov          eax, 38
    mul          r12
    mov          rcx, rax
    mov          rsi, rdx
    mov          eax, 38
    mul          r13
    add          r11, [rsp + 392]
    adc          r9, [rsp + 408]
    adc          rdi, rax
    adc          r8, rdx
    add          r11, r10
    adc          r9, rcx
    adc          rdi, rsi
    adc          r8, 0
    btr          r8, 63
    mov          r10d, 0
    adc          r10, 0
    imul         r10, r10, 19
    add          r11, r10
    adc          r9, 0
    adc          rdi, 0
    adc          r8, 0
    mov          r10, r11
    sub          r10, -19
    mov          rcx, r9
    sbb          rcx, -1
    mov          rsi, rdi
    sbb          rsi, -1
    mov          rbx, r8
    sbb          rbx, [rip + .Livybridge_x25519_c7]
    cmovc        r10, r11
    // 54: store r
    mov          r11, [rsp + 384]                           // reload
    mov          [r11], r10
    cmovc        rcx, r9                                    // 53
    mov          [r11 + 8], rcx
    cmovc        rsi, rdi                                   // 53
    mov          [r11 + 16], rsi
    cmovc        rbx, r8                                    // 53
    mov          [r11 + 24], rbx
.ifc _WIN32, 1
    add          rsp, 632
    pop          r15
    pop          r14
    pop          r13
    pop          r12
    pop          rbp
    pop          rbx
    pop          rdi
    pop          rsi
    ret
    .seh_endproc
.else
    add          rsp, 624
    .cfi_def_cfa_offset 56
    pop          r15
    .cfi_def_cfa_offset 48
    pop          r14
    .cfi_def_cfa_offset 40
    pop          r13
    .cfi_def_cfa_offset 32
    pop          r12
    .cfi_def_cfa_offset 24
    pop          rbp
    .cfi_def_cfa_offset 16
    pop          rbx
    .cfi_def_cfa_offset 8
    ret
    .cfi_endproc
.endif
    .att_syntax
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .type gharial_ivybridge_x25519, %function
    .size gharial_ivybridge_x25519, . - gharial_ivybridge_x25519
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
    .balign 32
.Livybridge_x25519_c0:
    .quad 0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
    .balign 8
.Livybridge_x25519_c1:
    .quad 0x0000000000000026
    .balign 8
.Livybridge_x25519_c7:
    .quad 0x7fffffffffffffff
    .balign 8
.Livybridge_x25519_c2:
    .quad 0x0000000400000000
    .balign 8
.Livybridge_x25519_c3:
    .quad 0x0080000000000000
    .balign 8
.Livybridge_x25519_c4:
    .quad 0x0000004000000000
    .balign 8
.Livybridge_x25519_c5:
    .quad 0x0000008000000000
    .balign 8
.Livybridge_x25519_c6:
    .quad 0x1000000000000000
#endif

// Even an object without code must say that it needs no executable stack.
#ifdef __ELF__
.ifnc _WIN32, 1
.ifnc __APPLE__, 1
    .section .note.GNU-stack, "", %progbits
.endif
.endif
#endif
