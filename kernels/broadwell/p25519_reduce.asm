; SPDX-License-Identifier: 0BSD
;
; r = a modulo 2^255 - 19.
;
; r is fully reduced: each element is below its modulus.
;
; void gharial_broadwell_p25519_reduce(residue r, const residue a);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Assumes  for x below 2p, x or x - p is below p
; Cost     27 instructions, no vector registers, no stack, 8 bytes of constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_broadwell_p25519_reduce:function (..@broadwell_p25519_reduce_end - gharial_broadwell_p25519_reduce)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_broadwell_p25519_reduce:function hidden
gharial_inner_broadwell_p25519_reduce:
%endif

gharial_broadwell_p25519_reduce:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: r = reduced(a)
    mov          rax, [rsi + 24]
    btr          rax, 63
    mov          r10d, 0
    adc          r10, 0
    imul         r10, r10, 19
    add          r10, [rsi]
    mov          r11, [rsi + 8]
    adc          r11, 0
    mov          r9, [rsi + 16]
    adc          r9, 0
    adc          rax, 0
    mov          r8, r10
    sub          r8, -19
    mov          rcx, r11
    sbb          rcx, -1
    mov          rdx, r9
    sbb          rdx, -1
    mov          rsi, rax
    sbb          rsi, [rel ..@broadwell_p25519_reduce_c0]
    cmovc        r8, r10
    ; 2: store r
    mov          [rdi], r8
    cmovc        rcx, r11                                   ; 1
    mov          [rdi + 8], rcx
    cmovc        rdx, r9                                    ; 1
    mov          [rdi + 16], rdx
    cmovc        rsi, rax                                   ; 1
    mov          [rdi + 24], rsi
    ret
..@broadwell_p25519_reduce_end:

section .rodata align=64
    align 8, db 0
..@broadwell_p25519_reduce_c0:
    dq 0x7fffffffffffffff

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@broadwell_p25519_reduce_cie:
    dd ..@broadwell_p25519_reduce_fde - ..@broadwell_p25519_reduce_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@broadwell_p25519_reduce_fde:
    dd ..@broadwell_p25519_reduce_fde_end - ..@broadwell_p25519_reduce_fde - 4, ..@broadwell_p25519_reduce_fde + 4 - ..@broadwell_p25519_reduce_cie
    dd gharial_broadwell_p25519_reduce - $
    dd ..@broadwell_p25519_reduce_end - gharial_broadwell_p25519_reduce
    db 0
    align 8, db 0
..@broadwell_p25519_reduce_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
