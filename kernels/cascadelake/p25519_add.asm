; SPDX-License-Identifier: 0BSD
;
; r = a + b modulo 2^255 - 19.
;
; void gharial_cascadelake_p25519_add(residue r, const residue a, const residue b);
;
; typedef uint8_t residue[32];
;     Any integer below 2^256, little-endian. It stands for its remainder modulo the prime.
;
; Calling  System V: rdi = r, rsi = a, rdx = b; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Assumes  a sum that carries twice is too small to carry again
; Cost     21 instructions, no vector registers, no stack, 8 bytes of constants
;
; Generated from generator/fields/pseudo_mersenne/kernels.py. Edit that file and run `make generate`.

section .text align=64
global gharial_cascadelake_p25519_add:function (..@cascadelake_p25519_add_end - gharial_cascadelake_p25519_add)
%ifdef GHARIAL_IN_LIBRARY
global gharial_inner_cascadelake_p25519_add:function hidden
gharial_inner_cascadelake_p25519_add:
%endif

gharial_cascadelake_p25519_add:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: r = a + b
    mov          rax, [rsi]
    add          rax, [rdx]
    mov          r10, [rsi + 8]
    adc          r10, [rdx + 8]
    mov          r11, [rsi + 16]
    adc          r11, [rdx + 16]
    mov          r9, [rsi + 24]
    adc          r9, [rdx + 24]
    mov          r8d, 0
    cmovc        r8, [rel ..@cascadelake_p25519_add_c0]
    add          rax, r8
    adc          r10, 0
    ; 2: store r
    mov          [rdi + 8], r10
    adc          r11, 0                                     ; 1
    mov          [rdi + 16], r11
    adc          r9, 0                                      ; 1
    mov          [rdi + 24], r9
    mov          r10d, 0                                    ; 1
    cmovc        r10, [rel ..@cascadelake_p25519_add_c0]    ; 1
    add          rax, r10                                   ; 1
    mov          [rdi], rax
    ret
..@cascadelake_p25519_add_end:

section .rodata align=64
    align 8, db 0
..@cascadelake_p25519_add_c0:
    dq 0x0000000000000026

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@cascadelake_p25519_add_cie:
    dd ..@cascadelake_p25519_add_fde - ..@cascadelake_p25519_add_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@cascadelake_p25519_add_fde:
    dd ..@cascadelake_p25519_add_fde_end - ..@cascadelake_p25519_add_fde - 4, ..@cascadelake_p25519_add_fde + 4 - ..@cascadelake_p25519_add_cie
    dd gharial_cascadelake_p25519_add - $
    dd ..@cascadelake_p25519_add_end - gharial_cascadelake_p25519_add
    db 0
    align 8, db 0
..@cascadelake_p25519_add_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
