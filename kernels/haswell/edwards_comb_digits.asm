; SPDX-License-Identifier: 0BSD
;
; r = 51 digits and then zeros. Byte 0 is twice the low 4 bits of k.
;
; Each further 5 bits d give the digit 2d - 31. Bits 254 and 255 are not read.
;
; void gharial_haswell_edwards_comb_digits(odd_digits r, const integer_bytes k);
;
; typedef uint8_t odd_digits[64];
;     Odd digits, lowest first. A byte of 2i stands for 2i + 1, and one of 2i + 1 for -2i - 1.
; typedef uint8_t integer_bytes[32];
;     Any integer below 2^256, little-endian.
;
; Calling  System V: rdi = r, rsi = k; any alignment; r may overlap any operand
; Timing   no branch or address depends on the value of an operand
; Needs    x86-64
; Cost     198 instructions, no vector registers, no stack, 56 bytes of constants
;
; Generated from generator/scalars/digits.py. Edit that file and run `make generate`.

section .text align=64
%ifdef GHARIAL_IN_LIBRARY
global gharial_haswell_edwards_comb_digits:function hidden (..@haswell_edwards_comb_digits_end - gharial_haswell_edwards_comb_digits)
%else
global gharial_haswell_edwards_comb_digits:function (..@haswell_edwards_comb_digits_end - gharial_haswell_edwards_comb_digits)
%endif

gharial_haswell_edwards_comb_digits:
    db 0xf3, 0x0f, 0x1e, 0xfa                               ; endbr64, a label to NASM before 2.15
    ; 1: put a 1 above the first four bits, to make them a positive digit
    mov          rax, [rsi]
    and          rax, 15
    xor          rax, 16
    mov          r10, [rsi]
    shr          r10, 4
    shl          r10, 5
    xor          rax, r10
    ; 2: give each of eight windows a byte
    mov          r10, rax
    and          r10, 1048575
    and          rax, [rel ..@haswell_edwards_comb_digits_c0]
    shl          rax, 12
    xor          r10, rax
    mov          rax, r10
    and          rax, [rel ..@haswell_edwards_comb_digits_c1]
    and          r10, [rel ..@haswell_edwards_comb_digits_c2]
    shl          r10, 6
    xor          rax, r10
    mov          r10, rax
    and          r10, [rel ..@haswell_edwards_comb_digits_c3]
    and          rax, [rel ..@haswell_edwards_comb_digits_c4]
    shl          rax, 3
    xor          r10, rax
    ; 3: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r10
    shr          rax, 4
    and          rax, [rel ..@haswell_edwards_comb_digits_c5]
    xor          rax, [rel ..@haswell_edwards_comb_digits_c5]
    shl          r10, 1
    and          r10, [rel ..@haswell_edwards_comb_digits_c6]
    imul         rax, rax, 31
    xor          r10, rax
    ; 4: so many bits of an integer
    mov          rax, [rsi]
    mov          r11, [rsi + 8]
    shr          rax, 39
    shl          r11, 25
    xor          rax, r11
    ; 5: give each of eight windows a byte
    mov          r11, rax
    and          r11, 1048575
    and          rax, [rel ..@haswell_edwards_comb_digits_c0]
    shl          rax, 12
    xor          r11, rax
    mov          rax, r11
    and          rax, [rel ..@haswell_edwards_comb_digits_c1]
    and          r11, [rel ..@haswell_edwards_comb_digits_c2]
    shl          r11, 6
    xor          rax, r11
    mov          r11, rax
    and          r11, [rel ..@haswell_edwards_comb_digits_c3]
    and          rax, [rel ..@haswell_edwards_comb_digits_c4]
    shl          rax, 3
    xor          r11, rax
    ; 6: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r11
    shr          rax, 4
    and          rax, [rel ..@haswell_edwards_comb_digits_c5]
    xor          rax, [rel ..@haswell_edwards_comb_digits_c5]
    shl          r11, 1
    and          r11, [rel ..@haswell_edwards_comb_digits_c6]
    imul         rax, rax, 31
    xor          r11, rax
    ; 7: so many bits of an integer
    mov          rax, [rsi + 8]
    shr          rax, 15
    ; 8: give each of eight windows a byte
    mov          r9, rax
    and          r9, 1048575
    and          rax, [rel ..@haswell_edwards_comb_digits_c0]
    shl          rax, 12
    xor          r9, rax
    mov          rax, r9
    and          rax, [rel ..@haswell_edwards_comb_digits_c1]
    and          r9, [rel ..@haswell_edwards_comb_digits_c2]
    shl          r9, 6
    xor          rax, r9
    mov          r9, rax
    and          r9, [rel ..@haswell_edwards_comb_digits_c3]
    and          rax, [rel ..@haswell_edwards_comb_digits_c4]
    shl          rax, 3
    xor          r9, rax
    ; 9: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r9
    shr          rax, 4
    and          rax, [rel ..@haswell_edwards_comb_digits_c5]
    xor          rax, [rel ..@haswell_edwards_comb_digits_c5]
    shl          r9, 1
    and          r9, [rel ..@haswell_edwards_comb_digits_c6]
    imul         rax, rax, 31
    xor          r9, rax
    ; 10: so many bits of an integer
    mov          rax, [rsi + 8]
    mov          r8, [rsi + 16]
    shr          rax, 55
    shl          r8, 9
    xor          rax, r8
    ; 11: give each of eight windows a byte
    mov          r8, rax
    and          r8, 1048575
    and          rax, [rel ..@haswell_edwards_comb_digits_c0]
    shl          rax, 12
    xor          r8, rax
    mov          rax, r8
    and          rax, [rel ..@haswell_edwards_comb_digits_c1]
    and          r8, [rel ..@haswell_edwards_comb_digits_c2]
    shl          r8, 6
    xor          rax, r8
    mov          r8, rax
    and          r8, [rel ..@haswell_edwards_comb_digits_c3]
    and          rax, [rel ..@haswell_edwards_comb_digits_c4]
    shl          rax, 3
    xor          r8, rax
    ; 12: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r8
    shr          rax, 4
    and          rax, [rel ..@haswell_edwards_comb_digits_c5]
    xor          rax, [rel ..@haswell_edwards_comb_digits_c5]
    shl          r8, 1
    and          r8, [rel ..@haswell_edwards_comb_digits_c6]
    imul         rax, rax, 31
    xor          r8, rax
    ; 13: so many bits of an integer
    mov          rax, [rsi + 16]
    mov          rcx, [rsi + 24]
    shr          rax, 31
    shl          rcx, 33
    xor          rax, rcx
    ; 14: give each of eight windows a byte
    mov          rcx, rax
    and          rcx, 1048575
    and          rax, [rel ..@haswell_edwards_comb_digits_c0]
    shl          rax, 12
    xor          rcx, rax
    mov          rax, rcx
    and          rax, [rel ..@haswell_edwards_comb_digits_c1]
    and          rcx, [rel ..@haswell_edwards_comb_digits_c2]
    shl          rcx, 6
    xor          rax, rcx
    mov          rcx, rax
    and          rcx, [rel ..@haswell_edwards_comb_digits_c3]
    and          rax, [rel ..@haswell_edwards_comb_digits_c4]
    shl          rax, 3
    xor          rcx, rax
    ; 15: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, rcx
    shr          rax, 4
    and          rax, [rel ..@haswell_edwards_comb_digits_c5]
    xor          rax, [rel ..@haswell_edwards_comb_digits_c5]
    shl          rcx, 1
    and          rcx, [rel ..@haswell_edwards_comb_digits_c6]
    imul         rax, rax, 31
    xor          rcx, rax
    ; 16: so many bits of an integer
    mov          rax, [rsi + 24]
    shr          rax, 7
    ; 17: give each of eight windows a byte
    mov          rdx, rax
    and          rdx, 1048575
    and          rax, [rel ..@haswell_edwards_comb_digits_c0]
    shl          rax, 12
    xor          rdx, rax
    mov          rax, rdx
    and          rax, [rel ..@haswell_edwards_comb_digits_c1]
    and          rdx, [rel ..@haswell_edwards_comb_digits_c2]
    shl          rdx, 6
    xor          rax, rdx
    mov          rdx, rax
    and          rdx, [rel ..@haswell_edwards_comb_digits_c3]
    and          rax, [rel ..@haswell_edwards_comb_digits_c4]
    shl          rax, 3
    xor          rdx, rax
    ; 18: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, rdx
    shr          rax, 4
    and          rax, [rel ..@haswell_edwards_comb_digits_c5]
    xor          rax, [rel ..@haswell_edwards_comb_digits_c5]
    shl          rdx, 1
    and          rdx, [rel ..@haswell_edwards_comb_digits_c6]
    imul         rax, rax, 31
    xor          rdx, rax
    ; 19: so many bits of an integer
    mov          rax, [rsi + 24]
    ; 20: store r
    mov          [rdi + 40], rdx
    mov          [rdi + 32], rcx
    mov          [rdi + 24], r8
    mov          [rdi + 16], r9
    mov          [rdi + 8], r11
    mov          [rdi], r10
    shr          rax, 47                                    ; 19
    ; 21: give each of eight windows a byte
    mov          r10, rax
    and          r10, 1048575
    and          rax, [rel ..@haswell_edwards_comb_digits_c0]
    shl          rax, 12
    xor          r10, rax
    mov          rax, r10
    and          rax, [rel ..@haswell_edwards_comb_digits_c1]
    and          r10, [rel ..@haswell_edwards_comb_digits_c2]
    shl          r10, 6
    xor          rax, r10
    mov          r10, rax
    and          r10, [rel ..@haswell_edwards_comb_digits_c3]
    and          rax, [rel ..@haswell_edwards_comb_digits_c4]
    shl          rax, 3
    xor          r10, rax
    ; 22: a window whose top bit is clear is negative, and its other bits are complemented
    mov          rax, r10
    shr          rax, 4
    and          rax, 65793
    xor          rax, 65793
    shl          r10, 1
    and          r10, 1973790
    imul         rax, rax, 31
    xor          r10, rax
    mov          [rdi + 48], r10                            ; 20
    mov          eax, 0                                     ; 20
    mov          [rdi + 56], rax                            ; 20
    ret
..@haswell_edwards_comb_digits_end:

section .rodata align=64
    align 8, db 0
..@haswell_edwards_comb_digits_c0:
    dq 0x000000fffff00000
    align 8, db 0
..@haswell_edwards_comb_digits_c1:
    dq 0x000003ff000003ff
    align 8, db 0
..@haswell_edwards_comb_digits_c2:
    dq 0x000ffc00000ffc00
    align 8, db 0
..@haswell_edwards_comb_digits_c3:
    dq 0x001f001f001f001f
    align 8, db 0
..@haswell_edwards_comb_digits_c4:
    dq 0x03e003e003e003e0
    align 8, db 0
..@haswell_edwards_comb_digits_c5:
    dq 0x0101010101010101
    align 8, db 0
..@haswell_edwards_comb_digits_c6:
    dq 0x1e1e1e1e1e1e1e1e

; Unwind information, which NASM has no directives for.
section .eh_frame progbits alloc noexec nowrite align=8
..@haswell_edwards_comb_digits_cie:
    dd ..@haswell_edwards_comb_digits_fde - ..@haswell_edwards_comb_digits_cie - 4, 0
    db 1, "zR", 0, 1, 0x78, 16, 1, 0x1b                     ; PC-relative addresses
    db 0x0c, 7, 8, 0x90, 1                                  ; the return address is at [rsp]
    align 8, db 0
..@haswell_edwards_comb_digits_fde:
    dd ..@haswell_edwards_comb_digits_fde_end - ..@haswell_edwards_comb_digits_fde - 4, ..@haswell_edwards_comb_digits_fde + 4 - ..@haswell_edwards_comb_digits_cie
    dd gharial_haswell_edwards_comb_digits - $
    dd ..@haswell_edwards_comb_digits_end - gharial_haswell_edwards_comb_digits
    db 0
    align 8, db 0
..@haswell_edwards_comb_digits_fde_end:

; The code is ready for CET, and needs no executable stack.
%ifndef HAVE_CET_NOTE
%define HAVE_CET_NOTE
section .note.gnu.property note alloc noexec nowrite align=8
    dd 4, 16, 5
    db "GNU", 0
    dd 0xc0000002, 4, 3, 0
%endif
section .note.GNU-stack progbits noalloc noexec nowrite
